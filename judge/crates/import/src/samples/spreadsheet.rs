//! Takes a spreadsheet's quotes off the cells of its export, so that they are not read as strings.

use std::borrow::Cow;

use super::table::is_answer_header;
use crate::Note;
use crate::blocks::{Section, section_named};

/// Rewrites an export as a plain table with tabs. It is known by a quoted header, first or under the samples' heading.
pub fn unquoted<'a>(source: &'a str, notes: &mut Vec<Note>) -> Cow<'a, str> {
    let (mut start, mut may_be_header) = (0, true);
    for line in source.split_inclusive('\n') {
        if may_be_header && let Some(separator) = header_separator(line.trim()) {
            notes.push(Note::SpreadsheetQuotes);
            return format!("{}{}", &source[..start], with_tabs(&source[start..], separator)).into();
        } else if !line.trim().is_empty() {
            may_be_header = section_named(line) == Some(Section::Samples);
        }
        start += line.len();
    }
    source.into()
}

fn header_separator(line: &str) -> Option<char> {
    let separator = pattern!(r#"^"[^"]+"(?:([\t,;])"[^"]+")+$"#).captures(line)?[1].chars().next()?;
    line.split(separator).skip(1).any(|name| is_answer_header(name.trim_matches('"'))).then_some(separator)
}

fn with_tabs(export: &str, separator: char) -> String {
    let rewrite = |found: &regex::Captures| match found.get(1) {
        Some(cell) => cell.as_str().replace("\"\"", "\"").replace(['\r', '\n'], " "),
        None => found[0].replace(separator, "\t"),
    };
    pattern!(r#""((?:[^"]|"")*)"|[,;]"#).replace_all(export, rewrite).into_owned()
}
