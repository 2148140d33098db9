//! Samples that stand under labels instead of in a table.

use super::document::{Block, Rows};
use super::table::is_answer_header;
use super::{PageError, Sample, split};

#[derive(Clone, Copy, PartialEq)]
pub enum Stream {
    Input,
    Output,
}

/// `입력 #1`, `출력 예시`, `예제 입력 2`.
pub fn stream_label(block: &Block) -> Option<Stream> {
    let label =
        pattern!(r"(?i)^\[?(?:예제|sample)?\s*(?:(입력|input)|출력|output)\s*(?:예시|예제|예)?\s*#?\s*\d*\]?:?$");
    let text = block.text()?;
    // Unadorned, the English words are a table's header.
    let found = label.captures(text).filter(|_| !text.chars().all(|letter| letter.is_ascii_alphabetic()))?;
    Some(if found.get(1).is_some() { Stream::Input } else { Stream::Output })
}

/// The samples of a stdin/stdout problem. With `needs_number`, a bare `입력` is taken to head a description.
pub fn streams(blocks: &[Block], needs_number: bool) -> Result<Vec<Sample>, PageError> {
    let blocks: Vec<_> = blocks.iter().filter(|block| **block != Block::Gap).collect();
    let mut samples = Vec::new();
    let mut input = None;
    for pair in blocks.windows(2) {
        let (Some(stream), Block::Code(text)) = (stream_label(pair[0]), pair[1]) else { continue };
        let is_bare = matches!(pair[0].text(), Some("입력" | "출력"));
        if is_bare && (needs_number || (stream == Stream::Output && input.is_none())) {
            continue;
        }
        let text = text.replace('\u{a0}', " ");
        let text = if text.is_empty() || text.ends_with('\n') { text } else { text + "\n" };
        match stream {
            Stream::Input if input.is_some() => return Err(PageError::NoOutput(samples.len() + 1)),
            Stream::Input => input = Some(text),
            Stream::Output => samples.push(Sample { input: input.take().unwrap_or_default(), answer: text }),
        }
    }
    if input.is_some() { Err(PageError::NoOutput(samples.len() + 1)) } else { Ok(samples) }
}

/// A function's samples written as `name: value` lines, each case ending with its answer, as a table.
pub fn named_values(blocks: &[Block]) -> Option<Rows> {
    let lines: Vec<_> = blocks.iter().flat_map(Block::plain_lines).collect();
    let mut lines = lines.iter().map(|line| line.trim());
    let mut rows = Rows::new();
    let (mut names, mut values) = (Vec::new(), Vec::new());
    while let Some(line) = lines.next() {
        let Some(found) = pattern!(r"^([A-Za-z_][A-Za-z0-9_]*|입력|출력)\s*:\s*(.*)$").captures(line) else {
            continue;
        };
        let mut value = found[2].to_owned();
        while value.is_empty() || !split::is_closed(&value) {
            value.push_str(lines.next()?);
        }
        if &found[1] == "입력" {
            let arguments = split::at(&value, |character| character == ',');
            names.extend(arguments.iter().map(|_| String::new()));
            values.extend(arguments.into_iter().map(Into::into));
            continue;
        }
        names.push(found[1].to_owned());
        values.push(value);
        if is_answer_header(&found[1]) {
            let header = std::mem::take(&mut names);
            rows.extend(rows.is_empty().then_some(header));
            rows.push(std::mem::take(&mut values));
        }
    }
    (!rows.is_empty()).then_some(rows)
}
