//! What a clause is about, also when it names no parameter.

use super::facts::{PageFacts, Place, PlaceKind, Quantity};
use super::mentions::{self, Matching};
use super::remarks;

pub struct Subject {
    pub quantities: Vec<Quantity>,
    /// Marked by `에` or `에는`: the clause is about what is inside.
    pub is_container: bool,
    pub is_guess: bool,
    /// Taken from the text before, as the clause has no subject of its own.
    pub is_implied: bool,
}

pub enum Opening {
    /// The clause goes on about the last subject.
    Absent,
    /// Holds the words after the subject.
    Unknown(String),
    Known(Subject),
}

/// Removes the subject from the front of `clause`. `topic` is what the text before it was about.
pub fn take(page: &mut PageFacts, clause: &mut String, topic: Option<&Place>, matching: Matching) -> Opening {
    let named = grammar!(
        r"^([^\x{E000}-\x{EFFF}]*?)({Q}(?:{AND}(?:[가-힣]+\x20)?{Q})*) (?:@?[a-zA-Z] )?(?:배열|리스트|문자열)?(?:들|모두|각각)? ",
        r"(?:(에는|에서|안에는|안에|에)|은|는|이|가|:|모두)(?:\x20|$|([0-9]))",
    );
    if let Some(found) = named.captures(clause)
        && !remarks::may_restrict(&found[1])
        && !grammar!(r"[0-9]|(?:[가-힣]{2}[은는]|:)\x20")
            .is_match(&grammar!("(?:있|하|지|되|내|던)는|[12]차원").replace_all(&found[1], ""))
    {
        let subject = Subject {
            quantities: page.quantities_in(&found[2]),
            is_container: found.get(3).is_some(),
            is_guess: false,
            is_implied: false,
        };
        clause.drain(..found.get(4).map_or(found[0].len(), |digit| digit.start()));
        return Opening::Known(subject);
    }
    // `s의 시작과 끝에는 …` is about `s`.
    if let Some(found) =
        grammar!("^({Q}|문자열)의 (시작|처음|맨 앞|맨 뒤|첫 (?:번째 )?[글문]자|마지막 [글문]자)").captures(clause)
    {
        let quantities = Some(page.quantities_in(&found[1]))
            .filter(|named| !named.is_empty())
            .or_else(|| strings(page, "문자열", topic));
        let start = found.get(2).map_or(0, |word| word.start());
        clause.drain(..start);
        return quantities.map_or(Opening::Absent, |quantities| {
            Opening::Known(Subject { quantities, is_container: true, is_guess: false, is_implied: false })
        });
    }
    let unnamed = grammar!(
        r"^(?:단, |또한,? |즉, )?([가-힣\x20,]*?(?:[가-힣&&[^있하지되내던없않같적많작담또혹]]))(?: @?([A-Za-z]))?(?:(에는)|은|는| :)\x20"
    );
    // In `배를 기다리는 사람은 1명 이상`, the first `는` ends a verb.
    let described = grammar!(r"^([가-힣\x20]+[을를데]\x20[가-힣]+는\x20[가-힣\x20]*?[가-힣])[은는]\x20[0-9]");
    let described = described.captures(clause).and_then(|found| found.get(1)).map(|noun| noun.end());
    if let Some(end) = described {
        *clause = clause[..end].replace("는 ", " ") + &clause[end..];
    }
    let Some(found) = unnamed.captures(clause).filter(|found| !remarks::may_restrict(&found[1]) && &found[1] != "공백")
    else {
        return Opening::Absent;
    };
    let (noun, is_container, predicate) =
        (found[1].to_owned(), found.get(3).is_some(), clause[found[0].len()..].to_owned());
    let alias = found.get(2).map(|letter| letter.as_str().to_owned());
    let plain = part_of_topic(page, &noun, topic)
        .or_else(|| strings(page, &noun, topic))
        .or_else(|| arrays(page, &noun))
        .or_else(|| times(page, &noun));
    let is_guess = plain.is_none();
    let Some(quantities) =
        plain.or_else(|| guess(page, &noun, &predicate, topic).filter(|_| matching == Matching::ByMeaning))
    else {
        return Opening::Unknown(predicate);
    };
    if let (Some(alias), [length @ Quantity::Length(_)]) = (alias, &quantities[..]) {
        page.aliases.push((alias, length.clone()));
    }
    *clause = predicate;
    Opening::Known(Subject { quantities, is_container, is_guess, is_implied: false })
}

/// The only array, or else the only string, among the parameters.
pub fn only_container(page: &PageFacts) -> Option<Place> {
    let of_kind = |kind| page.roots().filter(|root| page.kind(root) == kind).collect::<Vec<_>>();
    let found =
        Some(of_kind(PlaceKind::List)).filter(|lists| !lists.is_empty()).unwrap_or_else(|| of_kind(PlaceKind::Text));
    (found.len() == 1).then(|| found[0].clone())
}

/// `길이`, `각 원소`, `행의 개수`
fn part_of_topic(page: &mut PageFacts, noun: &str, topic: Option<&Place>) -> Option<Vec<Quantity>> {
    if !grammar!("^(?:각|모든)? (?:길이|크기|원소|요소|배열|행|열|가로|세로)").is_match(noun) {
        return None;
    }
    let topic = topic.cloned().or_else(|| only_container(page))?;
    let start = if grammar!("^(?:길이|크기)").is_match(noun) { topic } else { Place::root(topic.param) };
    let mut rest = noun;
    let quantities = mentions::follow(page, start, &mut rest);
    rest.trim().is_empty().then_some(quantities)
}

/// `모든 문자열`, `문자열의 길이`
fn strings(page: &PageFacts, noun: &str, topic: Option<&Place>) -> Option<Vec<Quantity>> {
    let found = grammar!("^(?:모든|각|두|주어지는|입력)? (문자열|단어)들?(의? 길이)?$").captures(noun)?;
    let all: Vec<Place> =
        page.roots().map(|root| page.leaf(&root)).filter(|leaf| page.kind(leaf) == PlaceKind::Text).collect();
    // A word may be only a part of a sentence.
    let has_spaces =
        |place: &Place| page.seen(place).iter().any(|text| text.as_str().is_some_and(|text| text.contains(' ')));
    if &found[1] == "단어" && (all.iter().any(has_spaces) || page.section.contains("공백")) {
        return None;
    }
    let of_topic: Vec<Place> =
        all.iter().filter(|leaf| topic.is_some_and(|topic| topic.param == leaf.param)).cloned().collect();
    // `각 문자열` means several, so a topic that is one string does not narrow it.
    let is_plural = grammar!("^(?:모든|각|두)").is_match(noun);
    let places = if of_topic.iter().all(|leaf| is_plural && leaf.steps.is_empty()) { all } else { of_topic };
    let quantity = if found.get(2).is_some() { Quantity::Length } else { Quantity::Value };
    (!places.is_empty()).then(|| places.into_iter().map(quantity).collect())
}

/// `두 배열의 길이`, `각 배열의 원소`
fn arrays(page: &mut PageFacts, noun: &str) -> Option<Vec<Quantity>> {
    let opening = grammar!("^(?:두|모든|각) (?:배열|리스트)").find(noun)?;
    let lists: Vec<Place> = page.roots().filter(|root| page.kind(root) == PlaceKind::List).collect();
    if lists.len() < 2 || lists.iter().any(|list| page.kind(&list.each()) == PlaceKind::List) {
        return None;
    }
    let mut quantities = Vec::new();
    for list in lists {
        let mut rest = &noun[opening.end()..];
        quantities.extend(mentions::follow(page, list, &mut rest));
        rest.trim().is_empty().then_some(())?;
    }
    Some(quantities)
}

/// `시각` is every time in the input. `도착 시각` may be only some, so there must be no others.
fn times(page: &PageFacts, noun: &str) -> Option<Vec<Quantity>> {
    let leaves = page.roots().map(|root| page.leaf(&root));
    let times: Vec<Place> = leaves.filter(|leaf| page.holds_only(leaf, grammar!("^{TIME}$"))).collect();
    let is_alone = noun.ends_with("시각") && matches!(&times[..], [only] if only.steps.len() < 2);
    let is_all = grammar!("^(?:모든|각)? 시각$").is_match(noun) && !times.is_empty();
    (is_alone || is_all).then(|| times.into_iter().map(Quantity::Value).collect())
}

/// Matches a noun such as `선수의 수` with the words that the statement puts before each parameter, among the quantities
/// that still lack what the predicate gives.
fn guess(page: &PageFacts, noun: &str, predicate: &str, topic: Option<&Place>) -> Option<Vec<Quantity>> {
    let is_count = grammar!(r"(?:\x20수|개수|대수|갯수|인원)$").is_match(noun)
        && !grammar!(r"^(?:두|세|각|모든)\x20수$").is_match(noun)
        || grammar!("[0-9] {COUNTER} 이[상하]|최대 [0-9]+ {COUNTER}").is_match(predicate);
    let is_alphabet = grammar!("[대소영]문자|알파벳|숫자로").is_match(predicate) && !noun.ends_with("길이");
    let is_bound = grammar!("이상|이하|미만|이내|최대|[0-9] (?:부터|~|중 하나|또는|보다)").is_match(predicate);
    let is_arrangement = !is_alphabet && !is_bound && grammar!("중복|(?:서로|모두) 다|차순|사각형").is_match(predicate);
    if !is_alphabet && !is_bound && !is_arrangement {
        return None;
    }
    let mut candidates = Vec::new();
    for root in page.roots().filter(|root| topic.is_none_or(|topic| topic.param == root.param)) {
        let leaf = page.leaf(&root);
        match (page.kind(&root), page.kind(&leaf)) {
            (_, PlaceKind::Text) if is_alphabet => {
                candidates.extend(page.alphabet(&leaf).is_none().then_some(Quantity::Value(leaf)))
            }
            (PlaceKind::List, _) if is_arrangement && (leaf.steps.len() == 1 || predicate.contains("사각형")) => {
                candidates.push(Quantity::Value(leaf));
            }
            (PlaceKind::Text, _) if is_arrangement && topic.is_some() => candidates.push(Quantity::Value(leaf)),
            _ if is_alphabet || is_arrangement => {}
            (PlaceKind::List, _) if is_count => {
                candidates.extend((!page.layouts.contains_key(&root)).then_some(Quantity::Length(root)));
            }
            (PlaceKind::List, _) if noun.ends_with("배열의 길이") || noun.ends_with("배열의 크기") => {
                candidates.push(Quantity::Length(root))
            }
            (_, PlaceKind::Text) if noun.ends_with("길이") || grammar!("[0-9] (?:글자|자)").is_match(predicate) => {
                candidates.push(Quantity::Length(leaf))
            }
            (_, PlaceKind::Int | PlaceKind::Float)
                if page
                    .spread(&leaf)
                    .iter()
                    .all(|cell| *cell == leaf || !page.is_bounded(&Quantity::Value(cell.clone()))) =>
            {
                candidates.push(Quantity::Value(leaf));
            }
            _ => {}
        }
    }
    candidates.retain(|candidate| is_alphabet || is_arrangement || !page.is_bounded(candidate));
    let stems: Vec<String> =
        noun.split(' ').filter(|word| !grammar!("^(?:각|모든|수|개수|길이|두|세)$").is_match(word)).map(stem).collect();
    let score = |candidate: &Quantity| {
        let gloss = gloss(page, candidate.place().param);
        stems.iter().filter(|stem| gloss.contains(stem.as_str())).count()
    };
    let best = candidates.iter().map(score).max()?;
    let is_alone = candidates.len() == 1 && (best > 0 || topic.is_some() || page.params.len() == 1 || stems.is_empty());
    let is_plural = grammar!(r"^(?:각|모든|두|세)\x20").is_match(noun) && (best > 0 || stems.is_empty());
    // Arrays that run side by side share their count.
    let lengths = |candidate: &Quantity| page.lengths(&candidate.place());
    let are_parallel = is_count
        && best > 0
        && candidates.iter().all(|one| matches!(one, Quantity::Length(_)) && lengths(one) == lengths(&candidates[0]));
    // `이름은 소문자로` is about every array that the statement says holds names.
    let head = stems.last().filter(|head| is_alphabet && head.chars().count() > 1);
    let all_hold = |head: &String| candidates.iter().all(|one| gloss(page, one.place().param).contains(head.as_str()));
    let are_alike = head.is_some_and(all_hold) && candidates.iter().all(|candidate| score(candidate) == best);
    if are_parallel || are_alike {
        return Some(candidates);
    }
    // `각 단어` is about every word, however often the statement calls each one so.
    candidates.retain(|candidate| score(candidate) == best || (is_plural && is_alphabet));
    (is_alone || is_plural || (best > 0 && candidates.len() == 1)).then_some(candidates)
}

fn stem(word: &str) -> String {
    grammar!("들?(?:의|을|를|이|가|에|은|는|,)?$")
        .replace(word, "")
        .chars()
        .take(3)
        .collect::<String>()
        .replace(char::is_whitespace, "")
}

/// The words that lead up to a parameter's name in the statement.
fn gloss(page: &PageFacts, param: usize) -> String {
    let (mut gloss, mut start) = (String::new(), 0);
    for word in grammar!(r"[A-Za-z_][A-Za-z0-9_]*|\n|\.\x20").find_iter(page.statement) {
        if word.as_str() == page.params[param] {
            gloss.push_str(&page.statement[start..word.start()]);
        }
        if word.as_str().starts_with(['\n', '.']) || page.params.iter().any(|name| name == word.as_str()) {
            start = word.end();
        }
    }
    gloss
}
