//! Cases as people post them: the site's `입력값 〉` blocks or table rows, often as comments in code.

use super::document::Rows;
use super::{Note, PageError, Sample, labelled, split, spreadsheet, table, text};
use crate::value::parse_args;

#[derive(Default)]
pub struct Pasted {
    /// The text of each case's input and answer. It is for the caller to check them against the problem.
    pub cases: Vec<(String, Option<String>)>,
    /// The names in a table's header.
    pub params: Vec<String>,
    pub notes: Vec<Note>,
}

impl Pasted {
    pub fn of(cases: Vec<(String, Option<String>)>) -> Self {
        Self { cases, ..Self::default() }
    }
}

/// Text that is in none of the posted forms is one input.
pub fn read_pasted_streams(source: &str) -> Result<Pasted, PageError> {
    let blocks = result_blocks(source, |_| false);
    if !blocks.is_empty() {
        // The site shows a stream between quotes.
        let stream = |text: String| {
            let text = text.trim_end();
            format!("{}\n", text.strip_prefix('"').and_then(|inner| inner.strip_suffix('"')).unwrap_or(text).trim_end())
        };
        return Ok(Pasted::of(blocks.into_iter().map(|(input, answer)| (stream(input), answer.map(stream))).collect()));
    }
    let samples = labelled::streams(&text::blocks(source), true)?;
    Ok(Pasted::of(if samples.is_empty() { vec![(source.into(), None)] } else { with_answers(samples) }))
}

/// `arity` is the number of arguments that the problem takes, if that is known.
pub fn read_pasted_calls(source: &str, arity: Option<usize>) -> Result<Pasted, PageError> {
    let mut notes = Vec::new();
    let source = &spreadsheet::unquoted(source, &mut notes).replace('\r', "\n");
    let blocks = result_blocks(source, |value| !value.trim().is_empty() && split::is_closed(value));
    if !blocks.is_empty() {
        return Ok(Pasted::of(blocks));
    }
    let arguments = parse_args(source).ok().map(|arguments| arguments.len());
    let rows = if arguments.is_some() && arguments == arity { Rows::new() } else { rows(source, arity) };
    let Some(first) = rows.first() else { return Ok(Pasted::of(vec![(source.into(), None)])) };
    let has_header = table::is_header(first) && first.iter().skip(1).any(|name| table::is_answer_header(name));
    let unnamed = (!has_header).then(|| vec![String::new(); arity.map_or(first.len(), |arity| arity + 1)]);
    let table::Calls { params, calls } = table::read(&unnamed.into_iter().chain(rows).collect(), &mut notes)?;
    notes.retain(|note| *note != Note::UnnamedParams && (arity.is_none() || *note != Note::LastColumnIsAnswer));
    let samples = calls.iter().map(|(arguments, answer)| Sample::of(arguments, answer)).collect();
    Ok(Pasted { cases: with_answers(samples), params, notes })
}

fn with_answers(samples: Vec<Sample>) -> Vec<(String, Option<String>)> {
    samples.into_iter().map(|sample| (sample.input, Some(sample.answer))).collect()
}

fn uncommented(line: &str) -> &str {
    let start = pattern!(r#"^\s*(//+|/\*+|#+|\*+/?|--\s|>|"""|'''|```\w*)?[ \u{a0}]*"#).find(line);
    let line = &line[start.map_or(0, |marks| marks.end())..];
    line.trim_end().strip_suffix("*/").unwrap_or(line)
}

/// Reads `입력값 〉` and `기댓값 〉`. A value goes on over the next lines until it `is_whole` or a label follows.
fn result_blocks(source: &str, is_whole: fn(&str) -> bool) -> Vec<(String, Option<String>)> {
    let label = pattern!(r"^(?:(입력값|기댓값|기대값|실행 ?결과|출력)\s*[〉〉>›:]\s*|테스트 ?[0-9]+\s*(?:$|[〉〉>]))");
    let mut fields: Vec<(&str, String, bool)> = Vec::new();
    for line in source.lines() {
        let bare = uncommented(line);
        if let Some(found) = label.captures(bare) {
            let name = found.get(1).map_or("", |name| name.as_str());
            fields.push((name, bare[found[0].len()..].into(), bare != line.trim_start()));
        } else if let Some((_, value, commented)) = fields.last_mut().filter(|(_, value, _)| !is_whole(value)) {
            // Only under a commented label is a leading `#` or `*` a comment mark.
            value.extend([if value.is_empty() { "" } else { "\n" }, if *commented { bare } else { line }]);
        }
    }
    let mut cases: Vec<(String, Option<String>)> = Vec::new();
    for (name, value, _) in fields {
        match (name, cases.last_mut()) {
            ("입력값", _) => cases.push((value, None)),
            ("기댓값" | "기대값", Some((_, answer @ None))) => *answer = Some(value),
            ("기댓값" | "기대값", _) => cases.push((String::new(), Some(value))),
            _ => {}
        }
    }
    cases
}

/// Empty unless some line is clearly a row. Remarks between the rows are dropped; damaged rows are kept, to be reported.
fn rows(source: &str, mut arity: Option<usize>) -> Rows {
    let lines: Vec<_> = source.lines().filter(|line| !text::is_ruler(line)).map(uncommented).collect();
    let (mut rest, mut rows, mut any_row) = (&lines[..], Rows::new(), false);
    while !rest.is_empty() {
        let (line, length) = split::whole_row(rest);
        rest = &rest[length..];
        if let Some(cells) = row(line.trim(), arity).filter(|_| !text::is_ruler(&line)) {
            arity = arity.or(Some(cells.len().saturating_sub(1)));
            any_row = true;
            rows.push(cells);
        } else if split::starts_like_a_value(&line) {
            rows.push(vec![line]);
        }
    }
    if any_row { rows } else { Rows::new() }
}

fn row(line: &str, arity: Option<usize>) -> Option<Vec<String>> {
    let owned = |cells: Vec<&str>| cells.into_iter().map(String::from).collect::<Vec<_>>();
    if let Some(separator) = ['|', '\t'].into_iter().find(|mark| split::at(line, |found| found == *mark).len() > 1) {
        return Some(text::cells(line, separator));
    }
    let arrow = pattern!(r"\s*(->|=>|→)\s*").find_iter(line).find(|arrow| split::is_closed(&line[..arrow.start()]));
    if let Some(arrow) = arrow.filter(|_| split::starts_like_a_value(line)) {
        let arguments = split::at(&line[..arrow.start()], |character| character == ',');
        return Some(owned([arguments, vec![&line[arrow.end()..]]].concat()));
    }
    let words = split::at_spaces(line);
    if words.len() > 1 && table::is_header(&owned(words.clone())) && line.is_ascii() {
        return words.last().is_some_and(|last| table::is_answer_header(last)).then(|| owned(words));
    }
    // `1, 2, 3` is a list of arguments, never a row.
    let cells = split::glued(line);
    let fits = Some(cells.len()) == arity.map(|arity| arity + 1) && !cells.iter().any(|cell| cell.ends_with(','));
    (fits && cells.len() > 1 && split::starts_like_a_value(line)).then(|| owned(cells))
}
