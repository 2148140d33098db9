//! Rebuilds a sample table whose tabs were lost in copying, where that can be done without doubt.

use std::collections::HashSet;

use super::table::is_answer_header;
use crate::blocks::{Block, Rows, split};
use crate::{Note, PageError};

/// The table among `blocks`, if any. `statement` supplies the parameters' names, to split a header such as `keylockresult`.
pub fn rebuild(blocks: &[Block], statement: &str, notes: &mut Vec<Note>) -> Result<Option<Rows>, PageError> {
    let lines: Vec<_> = blocks
        .iter()
        .map_while(|block| if *block == Block::Gap { Some("") } else { block.text() })
        .skip_while(|line| line.is_empty())
        .collect();
    if let Some(rows) = cell_a_line(&lines)? {
        return Ok(Some(rows));
    }
    let header = pattern!(r"^[A-Za-z_][A-Za-z0-9_ \u{a0}]*([Rr]esult|[Rr]eturn|[Aa]nswer)$");
    let Some(at) = lines.iter().position(|line| header.is_match(line)) else { return Ok(None) };
    let names = split::at_spaces(lines[at]);
    let body = body(&lines[at + 1..], names.len());
    if body.is_empty() {
        return Ok(None);
    } else if names.len() > 1 {
        let rows = body.iter().map(|line| spaced_cells(line, names.len()));
        return Ok(Some(std::iter::once(owned(names.clone())).chain(rows).collect()));
    }
    let rows: Vec<_> = body.iter().map(|line| split::glued(line)).collect();
    let named = split_header(lines[at], statement);
    let certain = rows.iter().find(|row| row.iter().all(|cell| is_one_cell(cell)));
    let width = certain.map(Vec::len).or(named.as_ref().map(Vec::len));
    if let Some(doubtful) = rows.iter().position(|row| Some(row.len()) != width || row.len() < 2) {
        return Err(PageError::LostTabs(body[doubtful].clone()));
    }
    let names = named.filter(|names| names.len() == rows[0].len()).unwrap_or_else(|| {
        // The table's reader reports that the parameters have no names.
        [vec![""; rows[0].len() - 1], vec!["result"]].concat()
    });
    notes.push(Note::SplitAtBrackets);
    Ok(Some(std::iter::once(names).chain(rows).map(owned).collect()))
}

fn owned(cells: Vec<&str>) -> Vec<String> {
    cells.into_iter().map(Into::into).collect()
}

/// The rows under a header of `width` words, up to the first line of prose.
fn body(mut lines: &[&str], width: usize) -> Vec<String> {
    let mut rows = Vec::new();
    while let Some(skipped) = lines.iter().position(|line| !line.is_empty()) {
        let (row, length) = split::whole_row(&lines[skipped..]);
        let prose = split::glued(&row).iter().any(|cell| pattern!(r#"^[^\["“]*[가-힣]"#).is_match(cell));
        let bare_words = (skipped == 0 || rows.is_empty()) && split::at_spaces(&row).len() >= width;
        let editor = pattern!(r"^[Ss]olution\.[a-z]+$").is_match(&row);
        if prose || editor || !(split::starts_like_a_value(&row) || bare_words) {
            break;
        }
        rows.push(row);
        lines = &lines[skipped + length..];
    }
    rows
}

/// The cells of a row whose tabs became spaces. An unquoted string may hold single spaces, so wider gaps are tried second.
fn spaced_cells(line: &str, width: usize) -> Vec<String> {
    let narrow = split::at_spaces(line);
    let wide: Vec<_> = pattern!(r"\s{2,}").split(line).collect();
    owned(if narrow.len() != width && wide.len() == width { wide } else { narrow })
}

/// Reads a table with each cell on a line of its own, as some editors paste it.
fn cell_a_line(lines: &[&str]) -> Result<Option<Rows>, PageError> {
    let lines: Vec<_> = lines.iter().copied().filter(|line| !line.is_empty()).collect();
    let mut names = lines.iter().take_while(|line| pattern!(r"^[A-Za-z_][A-Za-z0-9_]*$").is_match(line));
    let Some(last @ 1..) = names.position(|name| is_answer_header(name)) else { return Ok(None) };
    let cells = body(&lines[last + 1..], 1);
    if !cells.len().is_multiple_of(last + 1) {
        return Err(PageError::LostTabs(cells.join(" ")));
    }
    let rows = cells.chunks(last + 1).map(<[_]>::to_vec);
    Ok(Some(std::iter::once(owned(lines[..=last].to_vec())).chain(rows).collect()))
}

/// Whether the text is certainly one cell. `35` could be two; `[3,5]` and `3` cannot.
fn is_one_cell(cell: &str) -> bool {
    pattern!(r#"^([\[{"“]|-?[0-9]$|true$|false$)"#).is_match(cell)
}

/// The only way to spell `header` with words from the statement, if there is exactly one.
fn split_header<'a>(header: &'a str, statement: &str) -> Option<Vec<&'a str>> {
    const ANSWER_HEADER_LENGTH: usize = "result".len();
    let (names, answer) = header.split_at(header.len() - ANSWER_HEADER_LENGTH);
    let words: HashSet<_> =
        pattern!(r"[A-Za-z_][A-Za-z0-9_]*").find_iter(statement).map(|word| word.as_str()).collect();
    // For each prefix of the header, up to two ways to spell it.
    let mut ways: Vec<Vec<Vec<&str>>> = vec![vec![Vec::new()]];
    for end in 1..=names.len().min(200) {
        let starts = (0..end).filter(|start| words.contains(&names[*start..end]));
        let longer = starts.flat_map(|start| ways[start].iter().map(move |way| (way, &names[start..end])));
        let distinct = longer.filter(|(way, word)| !way.contains(word));
        let found = distinct.map(|(way, word)| [&way[..], &[word]].concat()).take(2).collect();
        ways.push(found);
    }
    match &ways.get(names.len())?[..] {
        [only] => Some([&only[..], &[answer]].concat()),
        _ => None,
    }
}
