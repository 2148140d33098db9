//! Samples that stand under labels instead of in a table.

use super::table::is_answer_header;
use crate::blocks::{Block, Rows, Stream, split, stream_label};
use crate::{PageError, Sample};

/// What stands under a bare `입력` or `출력`, which has no number.
#[derive(Clone, Copy, PartialEq)]
pub enum BareLabel {
    Sample,
    Description,
}

/// The samples of a stdin/stdout problem.
pub fn streams(blocks: &[Block], bare_label: BareLabel) -> Result<Vec<Sample>, PageError> {
    let blocks: Vec<_> = blocks.iter().filter(|block| **block != Block::Gap).collect();
    let mut samples = Vec::new();
    let mut input = None;
    for pair in blocks.windows(2) {
        let (Some(stream), Block::Code(text)) = (stream_label(pair[0]), pair[1]) else { continue };
        let is_bare = matches!(pair[0].text(), Some("입력" | "출력"));
        if is_bare && (bare_label == BareLabel::Description || (stream == Stream::Output && input.is_none())) {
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
        let value = split::whole_value(&found[2], &mut lines)?;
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
