//! `judge list`: the built-in problems that match.

use crate::catalogue::{Entry, Signature, entries};
use crate::locate::clues::plain;

/// `text` is sought in the id, title, set and parameters, whatever its spacing and letter case.
pub fn list(text: &str, level: Option<u8>) -> Vec<&'static Entry> {
    let text = plain(text);
    let matches = |entry: &&Entry| {
        let facts = [entry.id.to_string(), entry.title.into(), entry.set.into()];
        facts.into_iter().chain(Signature::parse(entry.signature).names()).any(|fact| plain(&fact).contains(&text))
    };
    entries().filter(|entry| level.is_none_or(|level| entry.level == level)).filter(matches).collect()
}
