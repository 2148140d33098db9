//! Finds the samples among a page's blocks, in each of the forms that pages give them.

pub mod labelled;
pub mod spreadsheet;
pub mod table;
mod untabbed;
mod worked;

use crate::blocks::{Block, Rows, Section, sections, tables};
use crate::{Note, PageError, Sample};
use labelled::BareLabel;
use table::Calls;

pub enum FoundSamples {
    Calls(Calls),
    Streams(Vec<Sample>),
}

/// The first samples that can be found. `described` is the statement and the constraints, which may name the parameters.
pub fn find_samples(blocks: &[Block], described: &str, notes: &mut Vec<Note>) -> Result<FoundSamples, PageError> {
    // A post's table of contents repeats the heading with nothing under it.
    for section in sections(blocks, Section::Samples) {
        let section = &blocks[section];
        let streams = labelled::streams(section, BareLabel::Sample)?;
        if !streams.is_empty() {
            return Ok(FoundSamples::Streams(streams));
        }
        let rows = match first_table(section) {
            Some(rows) => Some(rows),
            None => untabbed::rebuild(section, described, notes)?.or_else(|| labelled::named_values(section)),
        };
        if let Some(rows) = rows {
            return table::read(&rows, notes).map(FoundSamples::Calls);
        }
    }
    if sections(blocks, Section::Samples).next().is_none()
        && let Some(rows) = table_without_heading(blocks, described, notes)?
    {
        return table::read(&rows, notes).map(FoundSamples::Calls);
    }
    let examples = sections(blocks, Section::Examples).next();
    let bare_label = if examples.is_some() { BareLabel::Sample } else { BareLabel::Description };
    let streams = labelled::streams(&blocks[examples.as_ref().map_or(0, |range| range.start)..], bare_label)?;
    if !streams.is_empty() {
        return Ok(FoundSamples::Streams(streams));
    }
    let rows = worked::table(blocks).ok_or(PageError::NoSamples)?;
    notes.push(Note::AnswersInProse);
    table::read(&rows, notes).map(FoundSamples::Calls)
}

fn first_table(blocks: &[Block]) -> Option<Rows> {
    // In a copy, nothing parts one name/value table from the next but its header.
    let first = tables(blocks).next()?;
    if !table::is_name_value(first) {
        return Some(first.clone());
    }
    let parts = tables(blocks).flat_map(|rows| rows.split_inclusive(|row| table::is_answer_header(&row[0])));
    let cases: Vec<Rows> = parts.map(<[_]>::to_vec).take_while(table::is_name_value).collect();
    (!cases.is_empty()).then(|| table::transposed(&cases.iter().collect::<Vec<_>>()))
}

fn table_without_heading(blocks: &[Block], described: &str, notes: &mut Vec<Note>) -> Result<Option<Rows>, PageError> {
    let alone = blocks.iter().all(|block| matches!(block, Block::Table(_) | Block::Gap));
    let has_answers = |block: &Block| match block {
        Block::Table(rows) => {
            table::is_name_value(rows)
                || rows.iter().take(1).flatten().skip(1).any(|name| table::is_answer_header(name))
        }
        _ => false,
    };
    match blocks.iter().position(|block| alone || has_answers(block)) {
        Some(at) => {
            notes.extend((!alone).then_some(Note::NoHeading));
            Ok(first_table(&blocks[at..]))
        }
        None => untabbed::rebuild(blocks, described, notes),
    }
}
