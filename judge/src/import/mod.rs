//! A problem's page, or pasted text, becomes a problem: source → blocks → sample table → values.

/// A regular expression that is compiled once, when it is first used.
macro_rules! pattern {
    ($source:literal) => {{
        static PATTERN: std::sync::LazyLock<regex::Regex> =
            std::sync::LazyLock::new(|| regex::Regex::new($source).expect("patterns are constants"));
        &*PATTERN
    }};
}

mod document;
mod draft;
mod html;
mod identity;
mod labelled;
mod page;
mod saved;
mod split;
mod table;
mod text;
mod untabbed;

pub use draft::{Draft, draft_constraints};
pub use page::read_page;
pub use saved::{SavedPageError, problem_from_saved_page, saved_page};

use crate::problem::{Kind, Returns};
use crate::value::ParseFault;

#[derive(Clone, Debug)]
pub struct Page {
    pub id: Option<String>,
    pub title: Option<String>,
    pub url: Option<String>,
    pub kind: Kind,
    pub params: Vec<String>,
    pub returns: Option<Returns>,
    pub samples: Vec<Sample>,
    /// An item a line, with two leading spaces for each level of nesting, `10^9` for a power, and tabs between cells.
    pub constraint_lines: Vec<String>,
    pub statement: String,
    pub notes: Vec<Note>,
}

/// The text of a case's two files.
#[derive(Clone, Debug, PartialEq)]
pub struct Sample {
    pub input: String,
    pub answer: String,
}

/// A guess that was made in reading. Those that hold a string name a column.
#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    ThousandsCommas(String),
    QuotedStrings(String),
    NoBreakSpaces(String),
    DroppedColumn(String),
    LastColumnIsAnswer,
    UnnamedParams,
    SplitAtBrackets,
    NoHeading,
    Returns(Returns),
}

#[derive(Clone, Debug, PartialEq)]
pub enum PageError {
    Empty,
    Sql,
    OtherSite(&'static str),
    /// The solution is handed this function, which only the site has.
    Callback(String),
    NoSamples,
    /// This sample has an input and no output.
    NoOutput(usize),
    /// A row whose cells ran together.
    LostTabs(String),
    RowWidth {
        row: usize,
        text: String,
        found: usize,
        wanted: usize,
    },
    Cell {
        row: usize,
        column: String,
        text: String,
        fault: ParseFault,
    },
}
