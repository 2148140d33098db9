//! Makes any bytes safe to show, and fits text to columns.

use std::fmt::Write;

use textwrap::core::display_width;
use unicode_width::UnicodeWidthChar;

use super::terminal::screen;

/// For answers: escapes all that could not be told apart by eye.
pub fn visible(bytes: impl AsRef<[u8]>) -> String {
    escaped(bytes.as_ref(), |character| {
        // Split Hangul looks just like the composed kind, and U+3164 like a space.
        let is_lookalike = matches!(character, '\u{1100}'..='\u{11ff}' | '\u{3164}' | '\u{2800}');
        character != ' ' && (character.is_whitespace() || is_lookalike || character.width().unwrap_or(0) == 0)
    })
}

/// For prints, names and messages: escapes only what would drive the terminal or break XML.
pub fn harmless(bytes: impl AsRef<[u8]>) -> String {
    let is_unsafe =
        |character: char| character.is_control() || reorders(character) || matches!(character, '\u{fffe}' | '\u{ffff}');
    escaped(bytes.as_ref(), |character| is_unsafe(character) && !matches!(character, '\n' | '\t')).replace('\t', "    ")
}

/// For whole lines, colours and all: escapes only what would show text out of its order.
pub fn in_reading_order(line: &str) -> String {
    escaped(line.as_bytes(), reorders)
}

/// Unicode's direction controls, and its line and paragraph separators.
fn reorders(character: char) -> bool {
    matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn escaped(bytes: &[u8], needs_escape: impl Fn(char) -> bool) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        for character in chunk.valid().chars() {
            match character {
                _ if !needs_escape(character) => text.push(character),
                '\t' | '\r' | '\n' => text.extend(character.escape_default()),
                '\0'..='\x7f' => _ = write!(text, "\\x{:02x}", character as u32),
                _ => text.extend(character.escape_unicode()),
            }
        }
        chunk.invalid().iter().for_each(|byte| _ = write!(text, "\\x{byte:02x}"));
    }
    text
}

/// In columns, not counting colour codes.
pub fn width(text: &str) -> usize {
    display_width(text)
}

pub fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

/// Keeps the start of uncoloured text.
pub fn clip_end(text: &str, columns: usize) -> String {
    if width(text) <= columns { text.into() } else { fitting(text.chars(), columns).chain(['…']).collect() }
}

/// Keeps the end of uncoloured text.
pub fn clip_start(text: &str, columns: usize) -> String {
    if width(text) <= columns {
        return text.into();
    }
    let kept: Vec<char> = fitting(text.chars().rev(), columns).chain(['…']).collect();
    kept.into_iter().rev().collect()
}

/// Leaves one column for the ellipsis.
fn fitting(characters: impl Iterator<Item = char>, columns: usize) -> impl Iterator<Item = char> {
    characters.scan(0, move |used, character| {
        *used += character.width().unwrap_or(0);
        (*used < columns).then_some(character)
    })
}

/// Wraps on a terminal only, so that a script finds each message on one line.
pub fn wrapped(text: &str, first_indent: &str, indent: &str) -> Vec<String> {
    let screen = screen();
    let options = textwrap::Options::new(if screen.is_terminal { screen.columns } else { usize::MAX / 2 })
        .initial_indent(first_indent)
        .subsequent_indent(indent)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(Into::into).collect()
}

/// A heading that is too wide breaks after its subject, not inside a figure.
pub fn wrapped_heading(text: &str) -> Vec<String> {
    let lines = wrapped(text, "", "  ");
    match text.rsplit_once(": ").filter(|_| lines.len() > 1) {
        Some((subject, facts)) => [wrapped(&format!("{subject}:"), "", "  "), wrapped(facts, "  ", "  ")].concat(),
        None => lines,
    }
}

/// At most `rows` lines: the first and the last ones, around a line of `…`.
pub fn elide_middle(mut lines: Vec<String>, rows: usize) -> Vec<String> {
    let rows = rows.max(2);
    if lines.len() > rows {
        lines.splice((rows - 1) / 2..lines.len() - rows / 2, ["…".to_owned()]);
    }
    lines
}

/// Blocks of lines set side by side.
pub fn beside(blocks: &[Vec<String>], gap: usize) -> Vec<String> {
    let widths: Vec<_> =
        blocks.iter().map(|block| block.iter().map(|line| width(line)).max().unwrap_or(0) + gap).collect();
    let row = |index: usize| {
        let cells = blocks
            .iter()
            .zip(&widths)
            .map(|(block, columns)| pad(block.get(index).map_or("", String::as_str), *columns));
        cells.collect::<String>().trim_end().to_owned()
    };
    (0..blocks.iter().map(Vec::len).max().unwrap_or(0)).map(row).collect()
}
