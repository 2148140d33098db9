//! Markdown or copied text → blocks.
//!
//! Cells are cut from the source, not from rendered Markdown, which would turn `"2*3*4"` into `"234"`
//! and drop what follows a `|` inside a string.

use super::{Block, markup, section_named, split, stream_label};

pub fn blocks(source: &str) -> Vec<Block> {
    let lines: Vec<_> = source.lines().flat_map(|line| line.split('\r')).collect();
    let mut blocks = Vec::new();
    let mut indents = Vec::new();
    let mut rest = &lines[..];
    while let Some(line) = rest.first() {
        let follows_label = blocks.iter().rev().find(|block| **block != Block::Gap).and_then(stream_label).is_some();
        let (block, used) = if line.trim().is_empty() {
            (Block::Gap, 1)
        } else if let Some(fenced) = fenced_code(rest) {
            fenced
        } else if follows_label && !ends_stream(line) {
            bare_code(rest)
        } else {
            table(rest).unwrap_or_else(|| (prose(line, &mut indents), 1))
        };
        if block != Block::Gap || blocks.last() != Some(&Block::Gap) {
            blocks.push(block);
        }
        rest = &rest[used..];
    }
    blocks
}

fn fenced_code(lines: &[&str]) -> Option<(Block, usize)> {
    let fence = ["```", "~~~"].into_iter().find(|fence| lines[0].trim_start().starts_with(fence))?;
    let length = lines[1..].iter().position(|line| line.trim() == fence)?;
    Some((Block::Code(lines[1..=length].join("\n")), length + 2))
}

/// The text under `입력 #1` in a copy, where nothing but the next label or heading marks its end.
fn bare_code(lines: &[&str]) -> (Block, usize) {
    let end = lines.iter().position(|line| ends_stream(line)).unwrap_or(lines.len());
    let before_label = lines.get(end).is_some_and(|line| stream_label(&prose(line, &mut Vec::new())).is_some());
    let first_gap = lines[..end].iter().position(|line| line.trim().is_empty());
    let length = first_gap.filter(|_| !before_label).unwrap_or(end);
    (Block::Code(lines[..length].join("\n").trim_end_matches('\n').into()), length)
}

fn ends_stream(line: &str) -> bool {
    let block = prose(line, &mut Vec::new());
    // On the site, a notice or the editor's file name follows the samples.
    stream_label(&block).is_some()
        || section_named(line).is_some()
        || pattern!(r"^(※|[Ss]olution\.[a-z]+$)").is_match(line.trim())
}

fn table(lines: &[&str]) -> Option<(Block, usize)> {
    let (first, _) = split::whole_row(lines);
    let separator =
        if first.trim_start().starts_with('|') || lines.get(1).is_some_and(|line| is_ruler(line)) { '|' } else { '\t' };
    let is_row = |line: &str| line.trim_matches([' ', '\t']).contains(separator);
    if !is_row(&first) || bullet(&first).is_some() {
        return None;
    }
    let mut rows = Vec::new();
    let mut used = 0;
    while let Some(skipped) = lines[used..].iter().position(|line| !line.trim().is_empty()) {
        let (line, length) = split::whole_row(&lines[used + skipped..]);
        // A row that has lost its separators must be reported, not taken for the table's end.
        let damaged_row = skipped == 0 && split::starts_like_a_value(&line) && section_named(&line).is_none();
        let next_table = lines.get(used + skipped + 1).is_some_and(|line| is_ruler(line));
        if !(is_row(&line) || damaged_row) || (used > 0 && skipped > 0 && next_table) {
            break;
        }
        used += skipped + length;
        if !is_ruler(&line) {
            rows.push(cells(&line, separator));
        }
    }
    (used > 0).then_some((Block::Table(rows), used))
}

pub fn is_ruler(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.chars().all(|character| "|-: \t".contains(character))
}

/// The cells of a row parted by `|` or by tabs.
pub fn cells(line: &str, separator: char) -> Vec<String> {
    let line = line.trim();
    if separator == '\t' {
        return split::at(line, |character| character == '\t').into_iter().map(Into::into).collect();
    }
    let inner = line.strip_prefix('|').unwrap_or(line);
    let inner = inner.strip_suffix('|').unwrap_or(inner);
    split::at(inner, |character| character == '|').into_iter().map(markdown_cell).collect()
}

fn markdown_cell(cell: &str) -> String {
    let coloured = pattern!(r"^<(?:span|font|mark)\b[^>]*>(.*)</(?:span|font|mark)>$").captures(cell);
    let cell = coloured.and_then(|found| found.get(1)).map_or(cell, |inner| inner.as_str().trim());
    let unwrap = |cell: &'_ str, mark: &str| Some(cell.strip_prefix(mark)?.strip_suffix(mark)?.trim().to_owned());
    let cell = unwrap(cell, "**").filter(|inner| !inner.trim_matches('*').is_empty()).unwrap_or_else(|| cell.into());
    match unwrap(&cell, "`") {
        Some(code) => code.replace("\\|", "|"),
        // An escaped backslash or quote is left for the literal's own parser.
        None => without_tags(&pattern!(r"(\\\\)|\\([\[\]|*_~#<>.+()!`-])").replace_all(&cell, "$1$2")),
    }
}

fn without_tags(text: &str) -> String {
    let markup = pattern!(r"</?(code|sup|sub|br|b|strong|em|q)\s*/?>|&(#\d+|#x[0-9a-fA-F]+|[a-z]+);");
    if !markup.is_match(text) {
        return text.into();
    }
    // Any other `<` is the text's own.
    let escape = |found: &regex::Captures| found.get(1).map_or("&lt;", |tag| tag.as_str()).to_owned();
    markup::fragment_text(&pattern!(r"(</?(?:code|sup|sub|br|b|strong|em|q)\s*/?>)|<").replace_all(text, escape))
}

fn bullet(line: &str) -> Option<&str> {
    Some(&line[pattern!(r"^\s*(?:[-*+]\s+|[•◦▪·○■]\s*)").find(line)?.end()..])
}

/// Takes Markdown's marks off a line. It may be a row that has lost its tabs, so its strings stay as they are.
fn plain(text: &str) -> String {
    let marks = pattern!(r#"("(?:[^"\\]|\\.)*")|(^|\s)\*\*([^*"]+)\*\*|`"#);
    let text = marks.replace_all(text, "$1$2$3");
    let untagged =
        |found: &regex::Captures| found.get(1).map_or_else(|| without_tags(&found[0]), |string| string.as_str().into());
    pattern!(r#"("(?:[^"\\]|\\.)*"?)|[^"]+"#).replace_all(&text, untagged).trim().into()
}

/// A heading or a line. `indents` are those of the list items that are still open.
fn prose(line: &str, indents: &mut Vec<usize>) -> Block {
    let line = line.strip_prefix("> ").unwrap_or(line);
    if let Some(marks) = pattern!(r"^#{1,6}\s+").find(line) {
        indents.clear();
        return Block::Heading(plain(&line[marks.end()..]));
    }
    let indent = line.len() - line.trim_start().len();
    let item = bullet(line);
    indents.retain(|open| *open < indent);
    let depth = indents.len();
    if item.is_some() {
        indents.push(indent);
    }
    Block::Line { text: plain(item.unwrap_or(line)), depth }
}
