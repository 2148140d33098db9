//! What a page holds, whichever form it was saved in, and the headings that divide it.

pub mod html;
pub mod markup;
pub mod split;
pub mod text;

use std::ops::Range;

/// The text of each cell, row by row. The first row is the header.
pub type Rows = Vec<Vec<String>>;

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Heading(String),
    /// `depth` is 0 in a paragraph and in an outermost list.
    Line {
        text: String,
        depth: usize,
    },
    Table(Rows),
    Code(String),
    /// An empty line of plain text.
    Gap,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Section {
    Statement,
    Constraints,
    InputFormat,
    Samples,
    /// A heading such as `예시`, which also stands above mere illustrations.
    Examples,
    Other,
}

impl Block {
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Heading(text) | Self::Line { text, .. } => Some(text),
            _ => None,
        }
    }

    /// The section that this block opens. Pages also write headings as plain paragraphs.
    pub fn opens(&self) -> Option<Section> {
        section_named(self.text()?).or(matches!(self, Self::Heading(_)).then_some(Section::Other))
    }

    pub fn plain_lines(&self) -> Vec<String> {
        match self {
            Self::Heading(text) => vec![text.clone()],
            Self::Line { text, depth } => vec![format!("{}{text}", "  ".repeat(*depth))],
            Self::Table(rows) => rows.iter().map(|row| row.join("\t")).collect(),
            Self::Code(text) => text.lines().map(Into::into).collect(),
            Self::Gap => Vec::new(),
        }
    }
}

pub fn section_named(text: &str) -> Option<Section> {
    const LONGEST_HEADING_BYTES: usize = 80;
    if text.len() > LONGEST_HEADING_BYTES || text.starts_with(['"', '\'']) {
        return None;
    }
    let letters = text.chars().filter(|character| character.is_alphanumeric()).collect::<String>().to_lowercase();
    let name = letters.trim_start_matches(|character: char| character.is_ascii_digit());
    Some(match name {
        "문제설명" | "문제" | "description" | "problemdescription" => Section::Statement,
        "제한" | "조건" | "constraints" => Section::Constraints,
        // The tighter limits of the accuracy tests are not the problem's.
        _ if name.starts_with("정확성테스트") => Section::Other,
        _ if ["제한사항", "재한사항", "제한조건", "제약사항", "제약조건"].iter().any(|end| name.ends_with(end)) => {
            Section::Constraints
        }
        "입력형식" => Section::InputFormat,
        "입출력예" | "입출력예제" | "입출력예시" | "예제입출력" | "입출력" => Section::Samples,
        "예시" | "예제" | "example" | "examples" => Section::Examples,
        "출력형식" | "제한시간안내" | "테스트케이스구성안내" | "풀이" | "문제풀이" => {
            Section::Other
        }
        _ if name.starts_with("입출력") || (name.starts_with("예제") && name.ends_with("설명")) => {
            Section::Other
        }
        _ => return None,
    })
}

/// The blocks under each heading of the `wanted` kind.
pub fn sections(blocks: &[Block], wanted: Section) -> impl Iterator<Item = Range<usize>> {
    (0..blocks.len()).filter(move |at| blocks[*at].opens() == Some(wanted)).map(move |at| {
        let ends = |block: &Block| block.opens().is_some() && !(wanted == Section::Samples && numbers_a_case(block));
        at + 1..(at + 1..blocks.len()).find(|next| ends(&blocks[*next])).unwrap_or(blocks.len())
    })
}

/// `예제 2` and `입력 #1` stay within the samples, even when they are set as headings.
fn numbers_a_case(block: &Block) -> bool {
    let text = block.text().unwrap_or_default();
    pattern!(r"^(예제|예시|입력|출력|예제 ?[입출]력)\s*#?\d*$").is_match(text)
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stream {
    Input,
    Output,
}

/// The stream that a label stands above: `입력 #1`, `출력 예시`, `예제 입력 2`.
pub fn stream_label(block: &Block) -> Option<Stream> {
    let label =
        pattern!(r"(?i)^\[?(?:예제|sample)?\s*(?:(입력|input)|출력|output)\s*(?:예시|예제|예)?\s*#?\s*\d*\]?:?$");
    let text = block.text()?;
    // Unadorned, the English words are a table's header.
    let found = label.captures(text).filter(|_| !text.chars().all(|letter| letter.is_ascii_alphabetic()))?;
    Some(if found.get(1).is_some() { Stream::Input } else { Stream::Output })
}

pub fn tables(blocks: &[Block]) -> impl Iterator<Item = &Rows> {
    blocks.iter().filter_map(|block| if let Block::Table(rows) = block { Some(rows) } else { None })
}
