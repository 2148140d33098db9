//! Replaces each mention, such as `arr의 각 원소의 길이` or `board[i][j]`, by the symbol of its quantity.

use regex::Captures;

use super::facts::{Claim, PageFacts, Place, PlaceKind, PlaceStep, Quantity, RowLayout};
use super::{paraphrases, remarks, text};

/// Sets quoted strings aside, and gives one spelling to the rest.
pub fn prepare(page: &mut PageFacts, line: &str) -> String {
    let line = text::normalise(line);
    let line = grammar!(r#"([0-9])'([0-9]{3})"#).replace_all(&line, "$1$2");
    let line = grammar!(r#""([0-9]+\x20[xX]\x20[0-9]+)""#).replace_all(&line, "$1");
    let line = grammar!(r#""([^"]*)"|'([^']*)'"#).replace_all(&line, |found: &Captures| {
        page.literal_symbol(found.get(1).or(found.get(2)).map_or("", |inner| inner.as_str())).to_string()
    });
    let line = quote_options(page, &line);
    paraphrases::apply(&text::normalise_numbers(&line))
}

/// Sets aside the bare words of `… 는 up, down, - 중 하나`, unless one of them is a name.
fn quote_options(page: &mut PageFacts, line: &str) -> String {
    let word = grammar!("[A-Za-z][A-Za-z0-9_]*|[-+*/#]");
    let options = grammar!(
        r"([은는]\x20)((?:[A-Za-z][A-Za-z0-9_]*|[-+*/#])(?:{AND}(?:[A-Za-z][A-Za-z0-9_]*|[-+*/#]))+)( (?:둘 |셋 )?중에?서? 하나)"
    );
    let quoted = options.replace_all(line, |found: &Captures| {
        if word.find_iter(&found[2]).any(|word| named(page, word.as_str(), Matching::ByName).is_some()) {
            return found[0].to_owned();
        }
        let words = word.replace_all(&found[2], |word: &Captures| page.literal_symbol(&word[0]).to_string());
        format!("{}{words}{}", &found[1], &found[3])
    });
    quoted.into()
}

/// Drops the brackets that only gloss a word. Those that may state a rule become sentences of their own.
pub fn lift_asides(page: &PageFacts, line: &str) -> String {
    // In `작업의 개수(a의 길이)`, the brackets hold the exact name.
    let line = &*grammar!(r"^[가-힣\x20]+\(([A-Za-z_][A-Za-z0-9_,\x20]*(?:배열)?의 길이)\)").replace(line, "$1");
    let mut asides = String::new();
    let bracketed = grammar!(r"(min|max|[-+*/≤<=≠] )?\(([^()]*)\)( (?:[-+*/≤<=≠]|이상|이하|미만))?");
    let rest = bracketed.replace_all(line, |found: &Captures| {
        let group = |index| found.get(index).map_or("", |group| group.as_str());
        let (before, inner, after) = (group(1), group(2).trim(), group(3));
        let name = inner.trim_start_matches(['=', ' ']);
        let lead = &line[..found.get(0).map_or(0, |all| all.start())];
        let follows_a_length = grammar!("(?:길이|크기|개수) $").is_match(lead);
        let is_name = grammar!("^[A-Za-z_][A-Za-z0-9_]*$").is_match(name);
        if is_name && (follows_a_length || inner.starts_with('=')) && name.len() == 1 {
            format!("{before} @{name}{after}")
        } else if is_name && page.params.iter().any(|param| param == name) {
            format!("{before} {name}{after}")
        } else if grammar!("^(?:a [-~] z|A [-~] Z|0 [-~] 9)$").is_match(inner)
            && grammar!("(?:문자|알파벳|숫자) $").is_match(lead)
            || grammar!(r"^= [가-힣\x20]+$").is_match(inner)
        {
            after.to_owned()
        } else if !before.is_empty() && inner.contains('=') {
            format!("{before}{inner}{after}")
        } else if !before.is_empty()
            || grammar!("^[^가-힣≤<=≠]*[-+*/,][^가-힣≤<=≠]*$|^[^가-힣]*의 길이 [-+]").is_match(inner)
        {
            found[0].to_owned()
        } else {
            if remarks::may_restrict(inner) {
                asides = format!("{asides}. {inner}");
            }
            after.to_owned()
        }
    });
    format!("{}{asides}", rest.replace("  ", " "))
}

/// How the words of a line are matched with parameters.
#[derive(Clone, Copy, PartialEq)]
pub enum Matching {
    ByName,
    /// Also by what a word seems to mean, which is a guess.
    ByMeaning,
}

/// Puts a symbol in place of each mention of a quantity.
pub fn replace(page: &mut PageFacts, sentence: &str, matching: Matching) -> String {
    let (mut done, mut rest) = (String::new(), sentence);
    // Earlier bare names in `a, b의 길이`, which share the last one's suffix.
    let mut waiting: Vec<Place> = Vec::new();
    while let Some(first) = rest.chars().next() {
        let starts_word = !done.ends_with(|letter: char| letter.is_alphanumeric() || letter == '@');
        let name = grammar!("^[A-Za-z_][A-Za-z0-9_]*").find(rest).map(|name| name.as_str());
        let found = match name {
            Some(name) if !grammar!("{Q} @$").is_match(&done) => {
                named(page, name, matching).map(|found| (found, name.len()))
            }
            None if starts_word => korean_column(page, rest).or_else(|| {
                column_by_last_word(page, rest).filter(|_| matching == Matching::ByMeaning && done.is_empty())
            }),
            _ => None,
        };
        let Some((mut quantities, width)) = found else {
            let width = name.map_or(first.len_utf8(), str::len);
            done.push_str(&rest[..width]);
            rest = &rest[width..];
            continue;
        };
        rest = &rest[width..];
        if let Some(Quantity::Value(place)) = quantities.last().cloned() {
            // One column name may belong to several parameters.
            waiting.extend(quantities.iter().rev().skip(1).map(Quantity::place));
            let joint = grammar!("^{AND}([A-Za-z_][A-Za-z0-9_]*)").captures(rest);
            let is_alike = |name: &str| {
                named(page, name, Matching::ByName).is_some_and(|next| page.kind(&next[0].place()) == page.kind(&place))
            };
            if let Some(next) =
                joint.and_then(|joint| joint.get(1)).filter(|next| page.has_length(&place) && is_alike(next.as_str()))
            {
                waiting.push(place);
                rest = &rest[next.start()..];
                continue;
            }
            let suffix = rest;
            quantities.clear();
            for place in waiting.drain(..).chain([place]) {
                rest = suffix;
                quantities.extend(follow(page, place, &mut rest));
            }
        }
        let symbols: Vec<String> =
            waiting.drain(..).map(Quantity::Value).chain(quantities).map(|quantity| page.term(&quantity)).collect();
        done.truncate(done.trim_end_matches('@').len());
        done.push_str(&symbols.join(", "));
    }
    done
}

fn named(page: &PageFacts, name: &str, matching: Matching) -> Option<Vec<Quantity>> {
    let param = |index| vec![Quantity::Value(Place::root(index))];
    let columns = columns_named(page, name);
    if !columns.is_empty() {
        return Some(columns);
    } else if let Some(index) = page.params.iter().position(|param| param == name) {
        return Some(param(index));
    } else if let Some((_, quantity)) = page.aliases.iter().find(|(alias, _)| alias == name) {
        return Some(vec![quantity.clone()]);
    } else if matching == Matching::ByName
        || grammar!("^(?:[ijxy]|return|int|long|true|false|min|max|string|answer|result)$").is_match(name)
    {
        return None;
    }
    let plain = |name: &str| name.to_lowercase().replace('_', "");
    let is_misspelling = |param: &String| {
        let (ours, theirs) = (plain(name), plain(param));
        let is_unused = !page
            .section
            .split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_')
            .any(|word| word == param);
        ours == theirs
            || (ours.len() > 3 && strsim::osa_distance(&ours, &theirs) == 1)
            || (ours.len() > 2 && theirs.len() > 2 && ours.starts_with(&theirs))
            || (is_unused && page.params.len() == 1 && !page.has_length(&Place::root(0)) && ours == "n")
            || (is_unused && ours.len() > 1 && (page.params.len() == 1 || strsim::jaro_winkler(&ours, &theirs) > 0.8))
    };
    let likely: Vec<usize> = (0..page.params.len()).filter(|index| is_misspelling(&page.params[*index])).collect();
    (likely.len() == 1).then(|| param(likely[0]))
}

fn columns_named(page: &PageFacts, name: &str) -> Vec<Quantity> {
    let column = |(row, layout): (&Place, &RowLayout)| {
        Some(Quantity::Value(row.child(PlaceStep::Column(layout.names.iter().position(|known| known == name)?))))
    };
    page.layouts.iter().filter_map(column).collect()
}

fn korean_column(page: &PageFacts, text: &str) -> Option<(Vec<Quantity>, usize)> {
    let first = text.chars().next()?;
    let (name, width) = page.literal(first).map(|quoted| (quoted, first.len_utf8())).or_else(|| {
        let names =
            page.layouts.values().flat_map(|layout| &layout.names).filter(|name| !name.is_empty() && !name.is_ascii());
        let name = names
            .filter(|name| text.strip_prefix(name.as_str()).is_some_and(ends_word))
            .max_by_key(|name| name.len())?;
        Some((name.as_str(), name.len()))
    })?;
    Some((columns_named(page, name), width)).filter(|(columns, _)| !columns.is_empty() && !name.is_ascii())
}

/// `이름은 …` of the one column called `과목의 이름`.
fn column_by_last_word(page: &PageFacts, text: &str) -> Option<(Vec<Quantity>, usize)> {
    let word = grammar!(r"^([가-힣]{2,})[은는]\x20").captures(text)?.get(1)?.as_str();
    let names = page.layouts.values().flat_map(|layout| &layout.names);
    let matching: Vec<_> = names.filter(|name| name.rsplit(' ').next() == Some(word)).collect();
    let is_measure = grammar!("길이|크기|개수").is_match(word);
    (matching.len() == 1 && !is_measure).then(|| (columns_named(page, matching[0]), word.len()))
}

fn ends_word(rest: &str) -> bool {
    grammar!("^(?:$|[^가-힣]|(?:은|는|이|가|을|를|의|와|과|에는|에서|에|도|로만|으?로|만)(?:$|[^가-힣])|보다|입니|이[며고다하상]|미만|중)").is_match(rest)
}

/// Follows the words after a name down to the quantities that they mean.
pub fn follow(page: &mut PageFacts, mut place: Place, rest: &mut &str) -> Vec<Quantity> {
    let mut last_index = String::new();
    loop {
        if let Some(found) =
            grammar!("^ (?:의|을 모두|를 모두|들의|들? 중)? (?:총 합|합|곱|더한 값|곱한 값|최[댓대솟소] 값)")
                .find(rest)
                .filter(|found| ends_word(&rest[found.end()..]))
            && page.kind(&Place::root(place.param)) == PlaceKind::List
            && place.steps.iter().all(|step| *step == PlaceStep::Each)
            && (place.steps.is_empty() || page.kind(&place) == PlaceKind::Int)
        {
            *rest = &rest[found.end()..];
            let functions = [("곱", "product"), ("최댓", "max"), ("최대", "max"), ("최", "min")];
            let function =
                functions.iter().find(|(word, _)| found.as_str().contains(word)).map_or("sum", |pair| pair.1);
            return vec![Quantity::Derived(place.param, format!("{function}({})", page.params[place.param]))];
        }
        if let Some(found) = grammar!(r"^ \[ ([a-z]|[0-9]{1,2}) \]").captures(rest) {
            match (found[1].parse(), page.kind(&place)) {
                // `a[i][i]` is only the diagonal.
                (Err(_), _) if std::mem::replace(&mut last_index, found[1].to_owned()) == found[1] => break,
                (Err(_), PlaceKind::List) => place = place.each(),
                (Err(_), PlaceKind::Text) => {}
                (Ok(index), PlaceKind::List) if has_column(page, &place, index) => {
                    place = place.child(PlaceStep::Column(index))
                }
                (Ok(index), PlaceKind::List) if place.steps.is_empty() => {
                    *rest = &rest[found[0].len()..];
                    return vec![Quantity::Derived(place.param, format!("{}[{index}]", page.params[place.param]))];
                }
                _ => break,
            }
            *rest = &rest[found[0].len()..];
            continue;
        }
        let link = grammar!(
            "^ (?:배열|리스트)? (?:의|에 들어 있는|에 담긴|에 담겨 있는|에 있는|안의|내의|[을를] (?:이루는|구성하는))? (각각의|각|모든)? ",
            "(?:(행과 열|가로와 세로|가로, 세로|행|세로|로우|열|가로|컬럼)의? (?:길이|크기|개수|수)|([가-힣]+))",
        );
        let Some(found) = link.captures(rest) else { break };
        let (is_each, kind) = (found.get(1).is_some(), page.kind(&place));
        if let Some(axis) = found.get(2).filter(|_| kind == PlaceKind::List) {
            let (rows, columns) = (Quantity::Length(place.clone()), Quantity::Length(place.each()));
            *rest = &rest[found[0].len()..];
            return match axis.as_str() {
                "행" | "세로" | "로우" if !is_each => vec![rows],
                axis if axis.contains(' ') => vec![rows, columns],
                _ => vec![columns],
            };
        }
        let Some(word) = found.get(3) else { break };
        let known = grammar!(
            "^(?:원소|요소|성분|항목|숫자|문자열|단어|정수|자릿수|길이|크기|개수|범위|배열|문자|글자|값|행|칸|수)들?"
        )
        .find(word.as_str());
        let other = || grammar!("^([가-힣]{2,}?)들?[은는의]$").captures(word.as_str())?.get(1).filter(|_| is_each);
        let Some(noun) = known.or_else(other).filter(|noun| ends_word(&rest[word.start() + noun.end()..])) else {
            break;
        };
        let after = &rest[word.start() + noun.end()..];
        let length = match (noun.as_str().trim_end_matches('들'), kind) {
            ("개수", _) if place.steps.last() == Some(&PlaceStep::Each) => place.parent(),
            ("길이" | "크기" | "개수", PlaceKind::List) | ("길이" | "크기" | "자릿수", PlaceKind::Text) => {
                Some(place.clone())
            }
            ("수", _) if place.steps.last() == Some(&PlaceStep::Each) && !is_each && kind != PlaceKind::List => {
                place.parent()
            }
            ("범위" | "배열", _)
            | ("값" | "크기", PlaceKind::Int | PlaceKind::Float)
            | ("값" | "원소" | "문자열" | "문자" | "글자", PlaceKind::Text) => None,
            ("길이" | "자릿수", _) => break,
            ("문자열" | "단어" | "숫자" | "정수" | "수" | "칸", PlaceKind::List) => {
                place = page.leaf(&place);
                None
            }
            (_, PlaceKind::List) => {
                place = place.each();
                None
            }
            _ => break,
        };
        *rest = after;
        if let Some(place) = length {
            return vec![Quantity::Length(place)];
        }
    }
    vec![Quantity::Value(place)]
}

/// Whether `place[index]` is a column. Rows get unnamed columns the first time one is mentioned.
fn has_column(page: &mut PageFacts, place: &Place, index: usize) -> bool {
    let length = page.term(&Quantity::Length(place.clone()));
    let Some(width) = page.width(place).filter(|width| index < *width && *width <= 8) else { return false };
    let is_fixed = !place.steps.is_empty() || page.claims.contains(&Claim::Equal(length, width.to_string()));
    if is_fixed {
        page.layouts.entry(place.clone()).or_insert(RowLayout { names: vec![String::new(); width], is_joined: false });
    }
    page.layouts.contains_key(place)
}
