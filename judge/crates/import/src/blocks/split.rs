//! Cuts a line into cells without cutting through a string or an array.

const MAX_ROW_LINES: usize = 200;

/// Follows strings and brackets through a line.
#[derive(Default)]
struct Nesting {
    closing_quote: Option<char>,
    brackets: usize,
    escaped: bool,
}

impl Nesting {
    fn is_outside(&self) -> bool {
        self.closing_quote.is_none() && self.brackets == 0 && !self.escaped
    }

    fn step(&mut self, character: char) {
        match (std::mem::take(&mut self.escaped), self.closing_quote, character) {
            // Markdown escapes brackets, and they still count.
            (true, None, '[') | (false, None, '[' | '{') => self.brackets += 1,
            (true, None, ']') | (false, None, ']' | '}') => self.brackets = self.brackets.saturating_sub(1),
            (true, ..) => {}
            (_, _, '\\') => self.escaped = true,
            (_, Some(closer), _) if closer == character => self.closing_quote = None,
            (_, None, '"' | '\'') => self.closing_quote = Some(character),
            (_, None, '“') => self.closing_quote = Some('”'),
            _ => {}
        }
    }

    fn after(text: &str) -> Self {
        let mut nesting = Self::default();
        text.chars().for_each(|character| nesting.step(character));
        nesting
    }
}

/// The trimmed pieces between separators. Where a quote or bracket is never closed, every separator cuts.
pub fn at(line: &str, is_separator: impl Fn(char) -> bool) -> Vec<&str> {
    let balanced = Nesting::after(line).is_outside();
    let mut nesting = Nesting::default();
    let cuts = |character| {
        let cut = (nesting.is_outside() || !balanced) && is_separator(character);
        nesting.step(character);
        cut
    };
    line.split(cuts).map(str::trim).collect()
}

pub fn at_spaces(line: &str) -> Vec<&str> {
    at(line, char::is_whitespace).into_iter().filter(|cell| !cell.is_empty()).collect()
}

/// The cells of a row that has lost its tabs: each array, each string, and each run of text between them.
pub fn glued(line: &str) -> Vec<&str> {
    let mut nesting = Nesting::default();
    let mut cuts = vec![0];
    for (offset, character) in line.char_indices() {
        let was_outside = nesting.is_outside();
        nesting.step(character);
        match (was_outside, nesting.is_outside()) {
            (true, false) => cuts.push(offset),
            (false, true) => cuts.push(offset + character.len_utf8()),
            _ => {}
        }
    }
    cuts.push(line.len());
    let pieces = cuts.windows(2).flat_map(|ends| at_spaces(&line[ends[0]..ends[1]]));
    pieces.flat_map(number_and_truth).collect()
}

/// Parts a number from a truth value: `12true` is two cells.
fn number_and_truth(piece: &str) -> Vec<&str> {
    let token = pattern!(r"true|false|-?[0-9][0-9.,]*");
    let tokens: Vec<_> = token.find_iter(piece).map(|found| found.as_str()).collect();
    if tokens.concat() == piece && piece.contains('e') { tokens } else { vec![piece] }
}

/// The first row of `lines` and how many lines it takes: an array may be spread over several.
pub fn whole_row(lines: &[&str]) -> (String, usize) {
    let mut nesting = Nesting::default();
    for (index, line) in lines.iter().take(MAX_ROW_LINES).enumerate() {
        line.chars().for_each(|character| nesting.step(character));
        if nesting.is_outside() {
            let later = lines[1..=index].iter().map(|line| line.trim_start());
            return (std::iter::once(lines[0]).chain(later).collect::<Vec<_>>().join(" "), index + 1);
        } else if nesting.closing_quote.is_some() || !line.trim_end().ends_with([',', '[', ']', '"']) && index == 0 {
            break;
        }
    }
    (lines[0].into(), 1)
}

/// How many of `lines` it takes to close every bracket that the first opens. A string ends on its own line.
pub fn closed_length(lines: &[&str]) -> Option<usize> {
    let mut nesting = Nesting::default();
    let last = lines.iter().position(|line| {
        line.chars().for_each(|character| nesting.step(character));
        nesting.is_outside() || nesting.closing_quote.is_some()
    })?;
    nesting.is_outside().then_some(last + 1)
}

/// What stands before and after the first arrow outside strings and arrays.
pub fn at_arrow(line: &str) -> Option<(&str, &str)> {
    let (mut nesting, mut read) = (Nesting::default(), 0);
    let arrow = pattern!(r"\s*(->|=>|→)\s*").find_iter(line).find(|arrow| {
        line[read..arrow.start()].chars().for_each(|character| nesting.step(character));
        read = arrow.start();
        nesting.is_outside()
    })?;
    Some((&line[..arrow.start()], &line[arrow.end()..]))
}

/// The value that opens with `start`, and goes on over as many of `later` as it needs.
pub fn whole_value<'a>(start: &str, later: &mut impl Iterator<Item = &'a str>) -> Option<String> {
    let mut value = start.to_owned();
    while value.is_empty() || !Nesting::after(&value).is_outside() {
        value.push_str(later.next()?);
    }
    Some(value)
}

pub fn starts_like_a_value(line: &str) -> bool {
    pattern!(r#"^\s*(\[[^가-힣]|["“]|[-−]?[0-9]+([^0-9.가-힣]|\.[0-9]|$)|true|false)"#).is_match(line)
}
