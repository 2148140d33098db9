//! Cases as people post them: the site's `입력값 〉` blocks, named values or table rows, often as comments in code.

mod assignments;
mod comments;

use crate::blocks::{Rows, split, text};
use crate::samples::labelled::{self, BareLabel};
use crate::samples::{spreadsheet, table};
use crate::{Note, PageError, Sample};
use comments::{split_mark, uncommented, uncommented_rows, under_mark};
use judge_model::value::parse_args;

#[derive(Default)]
pub struct Pasted {
    /// The text of each case's input and answer. It is for the caller to check them against the problem.
    pub cases: Vec<(String, Option<String>)>,
    /// The arguments' names, where the text gives them.
    pub params: Vec<String>,
    pub notes: Vec<Note>,
}

impl Pasted {
    pub fn of(cases: Vec<(String, Option<String>)>) -> Self {
        Self { cases, ..Self::default() }
    }
}

/// The cases of a stdio problem. Text that is in none of the posted forms is one input.
pub fn read_pasted_streams(source: &str) -> Result<Pasted, PageError> {
    let blocks = result_blocks(source, stream_under_label);
    if !blocks.is_empty() {
        // The site shows a stream between quotes.
        let stream = |text: String| {
            let text = text.trim_end();
            format!("{}\n", text.strip_prefix('"').and_then(|inner| inner.strip_suffix('"')).unwrap_or(text).trim_end())
        };
        return Ok(Pasted::of(blocks.into_iter().map(|(input, answer)| (stream(input), answer.map(stream))).collect()));
    }
    let samples = labelled::streams(&text::blocks(source), BareLabel::Description)?;
    Ok(Pasted::of(if samples.is_empty() { vec![(source.into(), None)] } else { with_answers(samples) }))
}

/// The cases of a function. `params` and `arity` are the problem's names and number of arguments, as far as they are known.
pub fn read_pasted_calls(source: &str, params: &[String], arity: Option<usize>) -> Result<Pasted, PageError> {
    let mut notes = Vec::new();
    let source = &spreadsheet::unquoted(source, &mut notes).replace('\r', "\n");
    let blocks = result_blocks(source, value_under_label);
    let arguments = parse_args(source).ok().map(|arguments| arguments.len());
    let is_one_input = arguments.is_some() && arguments == arity;
    let rows = if is_one_input || !blocks.is_empty() { Rows::new() } else { rows(source, arity) };
    // Beside a whole input, named values can only be comments.
    let may_be_named = arguments.is_none_or(|count| count == 0) && !has_answers(&blocks);
    let lines: Vec<_> = source.lines().map(uncommented).collect();
    let named = may_be_named.then(|| assignments::read(&lines, params)).flatten();
    // Among rows, a line such as `ps: thanks` is only a remark.
    let reads =
        |named: &Pasted| named.cases.iter().all(|(input, _)| parse_args(input).is_ok_and(|all| !all.is_empty()));
    let is_best = |named: &Pasted| match (has_answers(&named.cases), rows.is_empty()) {
        (true, no_rows) => no_rows || reads(named),
        (false, no_rows) => no_rows && blocks.is_empty(),
    };
    if let Some(named) = named.filter(is_best) {
        return Ok(named);
    } else if !blocks.is_empty() {
        return Ok(Pasted::of(blocks));
    }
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

fn has_answers(cases: &[(String, Option<String>)]) -> bool {
    cases.iter().any(|(_, answer)| answer.is_some())
}

/// The text after a label, from the label's comment mark, the rest of its line, and the lines up to the next label.
type UnderLabel = fn(&str, &str, &[&str]) -> String;

fn stream_under_label(mark: &str, first: &str, later: &[&str]) -> String {
    std::iter::once(first)
        .chain(under_mark(mark, later))
        .skip_while(|line| line.is_empty())
        .collect::<Vec<_>>()
        .join("\n")
}

/// The value after a label. It goes on over lines while a bracket is open, or after a comma.
fn value_under_label(_mark: &str, first: &str, later: &[&str]) -> String {
    let lines = std::iter::once(first).chain(later.iter().map(|line| uncommented(line)));
    let lines: Vec<_> = lines.filter(|line| !line.trim().is_empty()).collect();
    let mut end = 0;
    while end < lines.len() && (end == 0 || lines[end - 1].trim_end().ends_with(',')) {
        end += split::closed_length(&lines[end..]).unwrap_or(lines.len() - end);
    }
    lines[..end].join("\n")
}

/// Reads `입력값 〉` and `기댓값 〉`.
fn result_blocks(source: &str, under_label: UnderLabel) -> Vec<(String, Option<String>)> {
    let label =
        pattern!(r"^(?:(입력값|기댓값|기대값|정답|실행 ?결과|출력)\s*[〉〉>›:]\s*|테스트 ?[0-9]+\s*(?:$|[〉〉>]))");
    let mut fields: Vec<(&str, &str, &str, Vec<&str>)> = Vec::new();
    for line in source.lines() {
        let (mark, bare) = split_mark(line);
        let found = label.captures(bare).map(|found| (found.get(1).map_or("", |name| name.as_str()), found[0].len()));
        // A program may print `정답: 3` too.
        let is_printed = |name| name == "정답" && fields.last().is_none_or(|(last, ..)| *last != "입력값");
        if let Some((name, length)) = found.filter(|(name, _)| !is_printed(*name)) {
            fields.push((name, mark, &bare[length..], Vec::new()));
        } else if let Some((.., later)) = fields.last_mut() {
            later.push(line);
        }
    }
    let mut cases: Vec<(String, Option<String>)> = Vec::new();
    for (name, mark, first, later) in fields {
        let value = under_label(mark, first, &later);
        match (name, cases.last_mut()) {
            ("입력값", _) => cases.push((value, None)),
            ("기댓값" | "기대값" | "정답", Some((_, answer @ None))) => *answer = Some(value),
            ("기댓값" | "기대값", _) => cases.push((String::new(), Some(value))),
            _ => {}
        }
    }
    cases
}

/// The rows of a table; none unless some line is clearly a row. Remarks between them are dropped.
/// Damaged rows are kept, to be reported.
fn rows(source: &str, mut arity: Option<usize>) -> Rows {
    let lines = uncommented_rows(&source.lines().filter(|line| !text::is_ruler(line)).collect::<Vec<_>>());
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
    if let Some((arguments, answer)) = split::at_arrow(line).filter(|_| split::starts_like_a_value(line)) {
        return Some(owned([split::at(arguments, |character| character == ','), vec![answer]].concat()));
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
