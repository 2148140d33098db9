//! Takes comment marks off pasted text, and leaves a `#` or `*` that is data.

use crate::blocks::split;
use crate::samples::table;
use judge_model::value::parse_value;

/// The line's leading mark with the spaces around it, and the rest.
pub fn split_mark(line: &str) -> (&str, &str) {
    let mark = pattern!(r#"^\s*(//+|/\*+|#+|\*+/?|--\s|>|"""|'''|```\w*)?[ \u{a0}]*"#).find(line);
    let (mark, rest) = line.split_at(mark.map_or(0, |mark| mark.end()));
    (mark, rest.trim_end().strip_suffix("*/").unwrap_or(rest))
}

/// For a line that cannot begin with unquoted text.
pub fn uncommented(line: &str) -> &str {
    split_mark(line).1
}

/// A table's first cell may be unquoted text such as `#.#`, so its rows lose their marks only when all have one.
pub fn uncommented_rows<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let is_row = |line: &str| line.trim().contains(['\t', '|']);
    let all_are_comments = lines.iter().filter(|line| is_row(line)).all(|line| looks_commented(line));
    let bare = |line: &&'a str| {
        let (mark, rest) = split_mark(line);
        let is_commented_out = is_spaced(mark) && split::starts_like_a_value(rest);
        if all_are_comments || !is_row(line) || mark.trim().is_empty() || is_commented_out { rest } else { line }
    };
    lines.iter().map(bare).collect()
}

fn is_spaced(mark: &str) -> bool {
    mark.ends_with(char::is_whitespace) || mark.trim_start().starts_with("/*")
}

fn looks_commented(row: &str) -> bool {
    let (mark, rest) = split_mark(row);
    let cells = split::at(rest, |character| matches!(character, '\t' | '|'));
    let starts_with_literal = rest.trim_start().starts_with(['[', '|'])
        || (parse_value(cells[0]).is_ok() && split::at(cells[0], |character| character == '#').len() == 1);
    let is_header = cells.iter().any(|cell| table::is_answer_header(cell));
    !mark.trim().is_empty() && (is_spaced(mark) || starts_with_literal || is_header)
}

/// Text under a label that has this `mark`. Its lines lose that mark, and only when all have it.
pub fn under_mark<'a>(mark: &str, mut lines: &[&'a str]) -> Vec<&'a str> {
    if let Some(end) = lines.iter().position(|line| line.trim() == "*/").filter(|_| mark.contains('*')) {
        lines = &lines[..end];
    }
    let mark = mark.replace("/*", " *");
    let bare = |line: &&'a str| if mark.starts_with(line) { Some("") } else { line.strip_prefix(&mark) };
    lines.iter().map(bare).collect::<Option<_>>().unwrap_or_else(|| lines.into())
}
