//! The problems of level 2.

mod p12899;
mod p17680;
mod p72412;
mod p92341;

/// By id.
pub static ENTRIES: &[&super::Entry] = &[&p12899::ENTRY, &p17680::ENTRY, &p72412::ENTRY, &p92341::ENTRY];
