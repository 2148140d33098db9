//! The problems of level 1.

mod p12969;
mod p42576;

/// By id.
pub static ENTRIES: &[&super::Entry] = &[&p12969::ENTRY, &p42576::ENTRY];
