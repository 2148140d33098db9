//! A spreadsheet's export quotes its cells, and those quotes do not make strings of them.

use std::borrow::Cow;

use super::document::{Section, section_named};
use super::table::is_answer_header;
use super::{Note, PageError};
use judge_model::value::{Value, parse_value};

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

/// With no header, a table of quoted cells may be an export or real strings. The likely exports are refused.
pub fn check_headless(rows: &[&Vec<String>], notes: &mut Vec<Note>) -> Result<(), PageError> {
    let cells = || rows.iter().copied().flatten();
    let inner = |cell: &String| parse_value(&cell.strip_prefix('"')?.strip_suffix('"')?.replace("\"\"", "\"")).ok();
    if !cells().all(|cell| cell.starts_with('"')) || cells().all(|cell| inner(cell).is_none()) {
        return Ok(());
    }
    let holds_items =
        |value: Value| value.as_list().is_some_and(|items| items.iter().any(|item| item.as_list().is_none()));
    let names_above_values = rows[0].iter().all(|cell| inner(cell).is_none())
        && (0..rows[0].len()).any(|column| rows[1..].iter().all(|row| inner(&row[column]).is_some()));
    if names_above_values || cells().filter_map(inner).any(holds_items) {
        return Err(PageError::EveryCellQuoted);
    }
    notes.push(Note::QuotedNumbers);
    Ok(())
}
