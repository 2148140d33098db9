//! A few lines of a text of any size, around one place in it.

use std::io::BufRead;

use crate::blob::Blob;

const LINES_BEFORE: usize = 2;
const LINES_AFTER: usize = 40;
const LINE_BYTES: usize = 400;
const WINDOW_BYTES: u64 = 4096;

#[derive(Clone, Debug, Default)]
pub struct Excerpt {
    /// The place, counted from 1; the column is in characters.
    pub line: u64,
    pub column: u64,
    pub lines_before: Vec<Vec<u8>>,
    /// The end of what comes before the place on its line.
    pub head: Vec<u8>,
    /// The start of the rest of that line.
    pub tail: Vec<u8>,
    pub lines_after: Vec<Vec<u8>>,
    /// The place is the end of the text.
    pub at_end: bool,
    /// The text goes on after these lines.
    pub continues: bool,
}

impl Excerpt {
    pub fn around(text: &Blob, offset: u64) -> Self {
        let start = offset.saturating_sub(WINDOW_BYTES);
        let window = text.slice(start, 2 * WINDOW_BYTES as usize);
        let mut split = ((offset - start) as usize).min(window.len());
        let lowest = split.saturating_sub(3);
        while split > lowest && window.get(split).is_some_and(|byte| is_continuation(*byte)) {
            split -= 1;
        }
        let (before, after) = window.split_at(split);
        let (line, column) = position(text, start + split as u64);
        let mut earlier = before.split(|byte| *byte == b'\n').collect::<Vec<_>>();
        let head = earlier.pop().unwrap_or_default();
        // The window may open in the middle of a line.
        let earlier = earlier.get(usize::from(start > 0).max(earlier.len().saturating_sub(LINES_BEFORE))..);
        let mut later = after.strip_suffix(b"\n").unwrap_or(after).split(|byte| *byte == b'\n').map(line_start);
        Self {
            line,
            column,
            lines_before: earlier.unwrap_or_default().iter().copied().map(line_start).collect(),
            head: head[head.len().saturating_sub(LINE_BYTES)..].to_vec(),
            tail: later.next().unwrap_or_default(),
            lines_after: later.by_ref().take(LINES_AFTER).collect(),
            at_end: after.is_empty(),
            continues: later.next().is_some() || start + (window.len() as u64) < text.len(),
        }
    }
}

fn line_start(line: &[u8]) -> Vec<u8> {
    line[..line.len().min(LINE_BYTES)].to_vec()
}

fn is_continuation(byte: u8) -> bool {
    byte & 0xc0 == 0x80
}

fn position(text: &Blob, offset: u64) -> (u64, u64) {
    let (mut line, mut column) = (1, 1);
    let mut reader = std::io::Read::take(text.reader(), offset);
    while let Ok(chunk @ [_, ..]) = reader.fill_buf() {
        let last_newline = memchr::memrchr(b'\n', chunk);
        if last_newline.is_some() {
            line += memchr::memchr_iter(b'\n', chunk).count() as u64;
            column = 1;
        }
        let last_line = &chunk[last_newline.map_or(0, |newline| newline + 1)..];
        column += last_line.iter().filter(|byte| !is_continuation(**byte)).count() as u64;
        let len = chunk.len();
        reader.consume(len);
    }
    (line, column)
}
