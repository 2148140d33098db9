//! Reads one line, clause by clause.

use regex::Captures;

use super::facts::{Claim, PageFacts, Place, PlaceKind, Quantity, RowLayout};
use super::mentions::{self, Matching};
use super::subjects::{self, Opening, Subject};
use super::{formulas, phrases, remarks, text};

pub struct Reading {
    /// The claims of the clauses that were read in full.
    pub claims: Vec<Claim>,
    pub is_complete: bool,
    /// Some subject was matched by its meaning and not by its name.
    pub is_guess: bool,
    pub topic: Option<Place>,
}

struct ClauseReader<'a, 'b> {
    page: &'a mut PageFacts<'b>,
    matching: Matching,
    subject: Option<Subject>,
    /// The subject of this sentence could not be told, so its later clauses have none.
    is_lost: bool,
    reading: Reading,
}

pub fn read(page: &mut PageFacts, line: &str, topic: Option<Place>, matching: Matching) -> Reading {
    let line = mentions::prepare(page, line);
    let line = mentions::lift_asides(page, &line);
    let reading = Reading { claims: Vec::new(), is_complete: true, is_guess: false, topic };
    let mut reader = ClauseReader { page, matching, subject: None, is_lost: false, reading };
    let mut before = 0;
    for sentence in text::sentences(&line) {
        reader.is_lost = false;
        let mut clauses = text::clauses(&sentence);
        if remarks::is_advice(&sentence) {
            clauses.pop();
            clauses.truncate(clauses.iter().take_while(|clause| states_a_fact(reader.page, clause)).count());
        }
        // `즉, …` follows from the rule before it, so it matters only if that one was not read.
        let is_restated =
            sentence.starts_with('즉') && reader.reading.is_complete && reader.reading.claims.len() > before;
        before = reader.reading.claims.len();
        clauses.iter().for_each(|clause| reader.clause(clause));
        reader.reading.is_complete |= is_restated;
    }
    reader.reading
}

/// Advice may open with a rule, as in `s는 소문자로 이루어져 있으며, …로 간주합니다`.
fn states_a_fact(page: &PageFacts, clause: &str) -> bool {
    let subject = grammar!("^([A-Za-z_0-9]+)(?:의 [가-힣]+)?[은는].*(?:며|므로|지만)$").captures(clause);
    subject.is_some_and(|found| page.params.iter().any(|param| *param == found[1]))
}

/// Also reads the words before a name, as in `소문자로 이루어진 문자열 s가 주어질 때`.
pub fn read_statement(page: &mut PageFacts, sentence: &str) -> Vec<Claim> {
    if !page.params.iter().any(|param| sentence.contains(param.as_str())) && !sentence.contains('[') {
        return Vec::new();
    }
    // The statement's numbers are mostly examples, so only what it says of a form counts.
    let mut claims = read(page, sentence, None, Matching::ByName).claims;
    claims.retain(Claim::is_form);
    let described = grammar!(
        r#"(?:^|[,과와]\x20)((?:["'“‘][^"'”’]["'”’],?|[^,A-Za-z])*(?:이루어진|이뤄진|구성된)) (?:두 )?(?:[12]차원 )?"#,
        "(?:(?:문자열|정수) (?:배열|리스트)|문자열|배열|리스트|단어) ([A-Za-z_0-9]+(?:{AND}[A-Za-z_0-9]+)*)",
    );
    for found in described.captures_iter(sentence) {
        // After `과`, the description may be only the last item of a list.
        let start = found.get(0).map_or(0, |all| all.start());
        if start == 0 || sentence[..start].ends_with(|letter: char| letter.is_ascii_alphanumeric()) {
            claims.extend(
                read(page, &format!("{}는 {} 문자열입니다", &found[2], &found[1]), None, Matching::ByName).claims,
            );
        }
    }
    let natural = grammar!(
        "(?:자연수|양의 정수)(?:(?:[가로]|들[이로]) (?:담긴|들어 있는|이루어진))? (?:배열 |리스트 )?([A-Za-z_0-9]+(?:{AND}[A-Za-z_0-9]+)*)"
    );
    for found in natural.captures_iter(sentence) {
        claims.extend(read(page, &format!("{}는 자연수입니다", &found[1]), None, Matching::ByName).claims);
    }
    claims
}

impl ClauseReader<'_, '_> {
    fn clause(&mut self, original: &str) {
        let mut clause = original.to_owned();
        let layout = self.take_layout(&mut clause);
        let mut clause = mentions::replace(self.page, &clause, self.matching);
        let mentioned = self.page.quantities_in(&clause);
        let mut claims = self.take_aliases(&mut clause);
        let is_read = if remarks::is_permission(&clause) || restates_a_clock(self.page, &clause) {
            true
        } else if remarks::is_explanation(&clause) {
            // Only its subject and its layout matter: `1 ~ 9는 …을 의미합니다` sets no range.
            let needs_a_layout = layout.is_some();
            self.predicate(clause, layout, &mut Vec::new()).is_some() || !needs_a_layout
        } else {
            let is_narration = layout.is_none() && remarks::is_narration(&clause);
            let rest = self.predicate(clause, layout, &mut claims);
            rest.is_some_and(|rest| is_harmless(&rest, &claims)) || (claims.is_empty() && is_narration)
        };
        if let Some(first) = self.subject.iter().flat_map(|subject| &subject.quantities).chain(&mentioned).next() {
            self.reading.topic = Some(first.place());
        }
        self.reading.is_complete &= is_read;
        if is_read {
            self.reading.claims.extend(claims);
        }
    }

    /// Reads what it can, and gives the words that are left.
    fn predicate(&mut self, mut clause: String, layout: Option<RowLayout>, claims: &mut Vec<Claim>) -> Option<String> {
        if let Some(found) = grammar!("^(?:[가-힣]+ )?i, j에 대해,? i ≠ j 이면,? ({Q}) ≠ ({Q})")
            .captures(&clause)
            .filter(|found| found[1] == found[2])
        {
            claims.push(Claim::flag(self.page.quantities_in(&found[1]).first()?.place().parent()?, "distinct"));
            return Some(clause[found[0].len()..].into());
        }
        if layout.is_some() {
            clause = grammar!("^({Q}) =").replace(&clause, "${1}는 ").into();
        }
        // `fees[0] = 기본 시간` only gives a name.
        if grammar!("^{Q} = [가-힣\x20]+$").is_match(&clause) && !remarks::may_restrict(&clause) {
            return Some(String::new());
        }
        formulas::reword_unnamed(&mut clause);
        while let Some(chain) = formulas::take_chain(self.page, &mut clause) {
            claims.extend(chain);
        }
        let mut clause = clause.trim_start_matches([' ', ',']).to_owned();
        match subjects::take(self.page, &mut clause, self.reading.topic.as_ref(), self.matching) {
            Opening::Known(subject) => {
                self.reading.is_guess |= subject.is_guess;
                (self.subject, self.is_lost) = (Some(subject), false);
            }
            Opening::Unknown(predicate)
                if layout.is_none()
                    && grammar!("^(?:모두 )?(?:정수|문자열)(?:입니다|이며|이다)$").is_match(&predicate) =>
            {
                return Some(predicate);
            }
            Opening::Unknown(_) => (self.subject, self.is_lost) = (None, true),
            Opening::Absent => {}
        }
        let implied = || {
            let place = self.reading.topic.clone().or_else(|| subjects::only_container(self.page))?;
            Some(Subject {
                quantities: vec![Quantity::Value(place)],
                is_container: false,
                is_guess: true,
                is_implied: true,
            })
        };
        let implied = implied().filter(|_| !self.is_lost);
        let Some(subject) = self.subject.as_ref().or(implied.as_ref()) else {
            return (layout.is_none() && !remarks::may_restrict(&clause)).then_some(clause);
        };
        if let Some(layout) = layout {
            subject.quantities.iter().try_for_each(|quantity| lay_out(self.page, quantity.place(), &layout))?;
            text::take(&mut clause, grammar!("(?:[0-9]개의|두|세|네) (?:정수|자연수|문자열)"));
            text::take(&mut clause, grammar!("^ 각 [가-힣]+의|[과와] 같은"));
        }
        let found = phrases::read(self.page, subject, &mut clause)?;
        self.reading.is_guess |= subject.is_guess && !found.is_empty();
        claims.extend(found);
        Some(clause)
    }

    /// Removes `[a, b]`, `"op n" 형태` or `차례대로 a, b, c라고 할 때`.
    fn take_layout(&self, clause: &mut String) -> Option<RowLayout> {
        let bracketed = grammar!(
            r"(?:^|\x20)\[((?:[가-힣A-Za-z][가-힣A-Za-z0-9_\x20]*|{S})(?:, (?:[가-힣A-Za-z][가-힣A-Za-z0-9_\x20]*|{S}))+)\]"
        );
        let listed = grammar!("(?:차례|순서)대로 ([a-z](?:, [a-z])+)라고 할 때");
        let mut rest = Some(clause.clone()).filter(|clause| !clause.contains("[["))?;
        let layout = if let Some(found) = text::take(&mut rest, bracketed).or_else(|| text::take(&mut rest, listed)) {
            let name =
                |name: &str| name.chars().find_map(|first| self.page.literal(first)).unwrap_or(name).trim().to_owned();
            RowLayout { names: found[1].split(',').map(name).collect(), is_joined: false }
        } else {
            let found = text::take(&mut rest, grammar!("({S})(?:[과와] 같은|의)? (?:형태|형식|구조|꼴)"))?;
            let format = self.page.literal(found[1].chars().next()?).filter(|text| {
                grammar!(r"^[A-Za-z]+(?:\x20[A-Za-z]+)+$").is_match(text) || names_columns(self.page, text)
            })?;
            RowLayout { names: format.split(' ').map(str::to_owned).collect(), is_joined: true }
        };
        let is_name = |name: &String| grammar!("^[가-힣A-Za-z][가-힣A-Za-z0-9_\x20]*$").is_match(name);
        layout.names.iter().all(is_name).then(|| {
            *clause = grammar!(r"[을를]\x20+$").replace(&rest, "는 ").into();
            layout
        })
    }

    /// Learns the names in `길이(= N)`, `길이 = n ≤ 100` and `N * M 크기`.
    fn take_aliases(&mut self, clause: &mut String) -> Vec<Claim> {
        let page = &mut *self.page;
        *clause =
            grammar!("({Q}[은는] )([A-Za-z]|{Q}) 행,? ([A-Za-z]|{Q}) 열[의인]?").replace(clause, "$1$2 * $3 ").into();
        let mut claims = Vec::new();
        if let Some(found) = grammar!(
            r"^[^\x{E000}-\x{EFFF}]*({Q})[은는] (?:크기가 )?(([A-Za-z]|{Q}) \* ([A-Za-z]|{Q}) (?:크기[의인]?)?)"
        )
        .captures(clause)
            && let [Quantity::Value(grid)] = &page.quantities_in(&found[1])[..]
            && page.kind(grid) == PlaceKind::List
        {
            claims.extend(name_length(page, &found[3], Quantity::Length(grid.clone())));
            claims.extend(name_length(page, &found[4], Quantity::Length(grid.each())));
            claims.push(Claim::flag(grid.clone(), "rectangular"));
            *clause = clause.replacen(&found[2], "", 1);
        }
        let aliased = grammar!(r"({Q}) (?:@|= )([A-Za-z])(?-u:\b)( [-+*/])?|({Q}) = [가-힣\x20]+수( [≤<])")
            .replace_all(clause, |found: &Captures| {
                match (found.get(1).map(|symbol| page.quantities_in(symbol.as_str())).as_deref(), found.get(3)) {
                    (None, _) => format!("{}{}", &found[4], &found[5]),
                    (Some([length @ Quantity::Length(_)]), None) => {
                        claims.extend(name_length(page, &found[2], length.clone()));
                        found[1].to_owned()
                    }
                    _ => found[0].to_owned(),
                }
            });
        *clause = aliased.into_owned();
        claims
    }
}

/// Korean words may be only a sketch of a format. They are its columns when the page lists the options of one.
fn names_columns(page: &PageFacts, format: &str) -> bool {
    let mut with_options = grammar!("([가-힣]+)[은는] .* 중 하나").captures_iter(&page.section);
    grammar!(r"^[가-힣]+(?:\x20[가-힣]+)+$").is_match(format)
        && with_options.any(|found| format.split(' ').any(|name| *name == found[1]))
}

/// `0 ≤ mm ≤ 59`, after the form of a time has been read.
fn restates_a_clock(page: &PageFacts, clause: &str) -> bool {
    grammar!("^00? ≤ (?i:(?:mm|ss)(?:, (?:mm|ss))? (?:≤ 59|< 60)|hh (?:≤ 23|< 24))$").is_match(clause)
        && page.claims.iter().any(|claim| matches!(claim, Claim::Key(_, "pattern", _)))
}

fn is_harmless(rest: &str, claims: &[Claim]) -> bool {
    remarks::is_filler(&remarks::drop_description(rest))
        || (!claims.is_empty() && grammar!("나타|의미").is_match(rest) && remarks::is_explanation(rest.trim()))
}

/// A new name becomes an alias of the length. A known one is claimed to equal it.
fn name_length(page: &mut PageFacts, name: &str, length: Quantity) -> Option<Claim> {
    let known = mentions::replace(page, name, Matching::ByName);
    let term = page.term(&length);
    if page.quantities_in(&known).is_empty() {
        page.aliases.push((name.into(), length));
        return None;
    }
    (known != term).then_some(Claim::Equal(term, known))
}

/// Gives the columns to the innermost rows at or near `place`, if the samples have that many there.
fn lay_out(page: &mut PageFacts, place: Place, layout: &RowLayout) -> Option<()> {
    let leaf = page.leaf(&place);
    let row = if layout.is_joined { leaf } else { leaf.parent()? };
    let width = |row: &judge_model::value::Value| match row.as_str() {
        Some(text) if layout.is_joined => Some(text.split(' ').count()),
        _ => row.as_list().map(<[_]>::len),
    };
    let seen = page.seen(&row);
    (!seen.is_empty() && seen.iter().all(|row| width(row) == Some(layout.names.len()))).then(|| {
        page.layouts
            .entry(row)
            .and_modify(|known| {
                if known.names[0].is_empty() {
                    *known = layout.clone()
                }
            })
            .or_insert(layout.clone());
    })
}
