//! A sample table → parameters and values: which columns count, and what each cell means.

use std::ops::Range;

use crate::blocks::Rows;
use crate::{Note, PageError};
use judge_model::value::{ParseError, ParseFault, Value, parse_value};

pub struct Calls {
    /// The names of the parameters; empty when the page does not name them all.
    pub params: Vec<String>,
    /// The arguments and the returned value.
    pub calls: Vec<(Vec<Value>, Value)>,
}

pub fn is_answer_header(name: &str) -> bool {
    pattern!(r"(?i)^(result|return|answer|output|expected|결과|출력|정답|기댓|기대|리턴|반환)\s*값?$").is_match(name)
}

pub fn is_header(row: &[String]) -> bool {
    !row.iter().any(|cell| parse_value(cell).is_ok() || has_thousands_commas(cell) || is_quoted(cell))
}

/// Whether this is one case, written as a name and a value a row.
pub fn is_name_value(rows: &Rows) -> bool {
    rows.len() > 2 && rows.iter().all(|row| row.len() == 2) && rows.last().is_some_and(|row| is_answer_header(&row[0]))
}

/// Turns one name/value table a case into one table with a row a case.
pub fn transposed(tables: &[&Rows]) -> Rows {
    let column = |rows: &Rows, index: usize| {
        let has_header = pattern!(r"(?i)^(값|value)$").is_match(&rows[0][1]);
        rows.iter().skip(usize::from(has_header)).map(|row| row[index].clone()).collect()
    };
    std::iter::once(column(tables[0], 0)).chain(tables.iter().map(|rows| column(rows, 1))).collect()
}

pub fn read(rows: &Rows, notes: &mut Vec<Note>) -> Result<Calls, PageError> {
    let mut rows: Vec<_> = rows.iter().filter(|row| row.iter().any(|cell| !cell.is_empty())).collect();
    let unnamed = vec![String::new(); rows.first().map_or(0, |row| row.len())];
    let header = if rows.first().is_none_or(|row| !is_header(row)) { &unnamed } else { rows.remove(0) };
    rows.retain(|row| *row != header);
    if rows.is_empty() || header.len() < 2 {
        return Err(PageError::NoSamples);
    } else if let Some(at) = rows.iter().position(|row| row.len() != header.len()) {
        return Err(PageError::RowWidth {
            row: at + 1,
            text: rows[at].join(" | "),
            found: rows[at].len(),
            wanted: header.len(),
        });
    }
    if *header == unnamed {
        check_headless(&rows, notes)?;
    }
    let cells = |column: usize| rows.iter().map(|row| row[column].as_str()).collect::<Vec<_>>();
    let first = usize::from(header.len() > 2 && is_label_column(&header[0], &cells(0)));
    let (argument_columns, answer_column) = roles(header, first).ok_or(PageError::NoSamples)?;
    let dropped = (0..header.len()).filter(|column| *column != answer_column && !argument_columns.contains(column));
    notes.extend(dropped.map(|column| Note::DroppedColumn(header[column].clone())));
    if !is_answer_header(&header[answer_column]) {
        notes.push(Note::LastColumnIsAnswer);
    }
    let mut calls = vec![(Vec::new(), Value::Null); rows.len()];
    for column in argument_columns.clone().chain([answer_column]) {
        let name = if header[column].is_empty() { format!("#{}", column + 1) } else { header[column].clone() };
        for ((arguments, answer), value) in calls.iter_mut().zip(read_column(&name, &cells(column), notes)?) {
            if column == answer_column { *answer = value } else { arguments.push(value) }
        }
    }
    let params = header[argument_columns].iter().map(|name| param_name(name)).collect::<Option<Vec<_>>>();
    notes.extend(params.is_none().then_some(Note::UnnamedParams));
    Ok(Calls { params: params.unwrap_or_default(), calls })
}

/// The arguments' columns and the answer's, among those from `first` on.
fn roles(header: &[String], first: usize) -> Option<(Range<usize>, usize)> {
    let is_remark = |name: &str| pattern!(r"(?i)설명|비고|^(notes?|explanation|comments?)$").is_match(name);
    let last = (first + 1..header.len()).rfind(|column| !is_remark(&header[*column]))?;
    let is_result = |column: &usize| ["result", "return"].iter().any(|name| header[*column].eq_ignore_ascii_case(name));
    Some(match (first..last).find(is_result).filter(|_| !is_answer_header(&header[last])) {
        None => (first..last, last),
        Some(answer) if answer == first => (first + 1..last + 1, answer),
        Some(answer) => (first..answer, answer),
    })
}

fn is_label_column(name: &str, cells: &[&str]) -> bool {
    let numbered = |(index, cell): (usize, &&str)| {
        let found = pattern!(r"(?i)^(입출력 ?예|예제?|예시|ex|case|테스트)?\s*#?\s*(\d+)[.)번]?$").captures(cell);
        found.is_some_and(|found| found[2].parse() == Ok(index + 1))
    };
    let labelled = cells[0].starts_with(['예', '입', '#']);
    (labelled || pattern!(r"(?i)^(no\.?|#|번호|예|예제|예시|case)$").is_match(name))
        && cells.iter().enumerate().all(numbered)
}

/// `cacheSize` from `크기(cacheSize)`.
fn param_name(header: &str) -> Option<String> {
    let bracketed = pattern!(r"\(([A-Za-z_]\w*)\)$").captures(header).map(|found| found[1].to_owned());
    bracketed.or_else(|| (!header.is_empty()).then(|| header.into()))
}

/// The values of a column. It has one type, so unquoted words make a string of a `12` among them too.
fn read_column(name: &str, cells: &[&str], notes: &mut Vec<Note>) -> Result<Vec<Value>, PageError> {
    let mut note = |note: Note| notes.extend((!notes.contains(&note)).then_some(note).into_iter().collect::<Vec<_>>());
    if cells.iter().any(|cell| pattern!(r#"^[^"]*("[^"]*"[^"]*)*"[^"]*\u{a0}"#).is_match(cell)) {
        note(Note::NoBreakSpaces(name.into()));
    }
    let cells: Vec<_> =
        cells.iter().map(|cell| cell.replace('\u{a0}', " ").replace(['\u{200b}', '\u{feff}'], "")).collect();
    let has_bare_word = |cell: &String| {
        let fault = parse_value(cell).err().map(|error| error.fault);
        is_unquoted_array(cell)
            && matches!(fault, Some(ParseFault::BareWord(word)) if word.contains(char::is_alphabetic))
    };
    let bare_strings = cells.iter().any(|cell| is_bare_string(cell)) && !cells.iter().any(|cell| cell.starts_with('['));
    let bare_items = cells.iter().any(has_bare_word);
    if bare_strings || bare_items {
        if let Some(at) = prose_cell(&cells) {
            return Err(PageError::Prose { row: at + 1, column: name.into(), text: cells[at].clone() });
        }
        note(Note::QuotedStrings(name.into()));
    } else if cells.iter().any(|cell| has_thousands_commas(cell)) {
        note(Note::ThousandsCommas(name.into()));
    }
    let read_cell = |cell: &str| -> Result<Value, ParseError> {
        if bare_strings && !cell.is_empty() && !is_quoted(cell) {
            Ok(Value::Str(cell.into()))
        } else if bare_items && is_unquoted_array(cell) {
            parse_value(&array_item().replace_all(cell, "\"$0\""))
        } else if has_thousands_commas(cell) {
            parse_value(&cell.replace(',', ""))
        } else {
            parse_value(cell)
        }
    };
    let located = |(index, cell): (usize, &String)| {
        read_cell(cell).map_err(|error| PageError::Cell {
            row: index + 1,
            column: name.into(),
            text: cell.clone(),
            fault: error.fault,
        })
    };
    cells.iter().enumerate().map(located).collect()
}

fn array_item() -> &'static regex::Regex {
    pattern!(r"[^\[\],\s]([^\[\],]*[^\[\],\s])?")
}

/// The first cell whose unquoted text is more likely a remark than a string, going by the rest of its column.
fn prose_cell(cells: &[String]) -> Option<usize> {
    let mut items = Vec::new();
    for (row, cell) in cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
        if is_unquoted_array(cell) {
            items.extend(array_item().find_iter(cell).map(|item| (row, item.as_str())));
        } else {
            items.push((row, cell));
        }
    }
    let (texts, values): (Vec<_>, Vec<_>) = items.into_iter().partition(|(_, item)| is_bare_string(item));
    let has_quotes = values.iter().any(|(_, item)| item.contains(['"', '\'', '“', '‘']));
    // `007` shows that the column's digits are text.
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let mostly_numbers = !has_quotes && values.len() >= texts.len() && !texts.iter().any(|(_, text)| is_digits(text));
    let is_prose = |text: &str| {
        mostly_numbers
            || pattern!("참고|참조|생략").is_match(text)
            || (!values.is_empty() && pattern!("[가-힣]").is_match(text))
            || (has_quotes && (text.contains(' ') || !text.contains(char::is_alphanumeric)))
    };
    texts.iter().find(|(_, text)| is_prose(text)).map(|(row, _)| *row)
}

fn has_thousands_commas(cell: &str) -> bool {
    pattern!(r"^[-−]?[1-9][0-9]{0,2}(,[0-9]{3})+(\.[0-9]+)?$").is_match(cell)
}

fn is_quoted(cell: &str) -> bool {
    cell.starts_with(['"', '\'', '“', '”', '‘', '’'])
}

fn is_unquoted_array(cell: &str) -> bool {
    cell.starts_with('[') && !cell.contains(['"', '\'', '“', '‘', '\\', '…']) && !cell.contains("...")
}

fn is_bare_string(cell: &str) -> bool {
    // The literal parser would read `(())` as an array, and `1#2` as a number and a comment.
    let literal =
        parse_value(cell).is_ok() && !cell.contains(['#', '/']) && (!cell.starts_with('(') || cell.contains(','));
    // `1 500` and `2,5` are more likely numbers in another spelling than strings; `007` is not.
    let numeric = pattern!(r"^[-−]?(\d+[.,\s][\d.,\s]*|[\d--0]\d*)$").is_match(cell);
    !(literal || numeric || cell.is_empty() || is_quoted(cell) || cell.starts_with('['))
}

/// Refuses a likely export of a spreadsheet: with no header, quoted cells may be an export or real strings.
fn check_headless(rows: &[&Vec<String>], notes: &mut Vec<Note>) -> Result<(), PageError> {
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
