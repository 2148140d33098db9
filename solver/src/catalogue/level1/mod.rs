//! The problems of level 1.

mod p12903;
mod p12910;
mod p12915;
mod p12917;
mod p12919;
mod p12922;
mod p12926;
mod p12930;
mod p12932;
mod p12934;
mod p12937;
mod p12943;
mod p12947;
mod p12950;
mod p12969;
mod p12977;
mod p1845;
mod p42576;

/// By id.
pub static ENTRIES: &[&super::Entry] = &[
    &p1845::ENTRY,
    &p12903::ENTRY,
    &p12910::ENTRY,
    &p12915::ENTRY,
    &p12917::ENTRY,
    &p12919::ENTRY,
    &p12922::ENTRY,
    &p12926::ENTRY,
    &p12930::ENTRY,
    &p12932::ENTRY,
    &p12934::ENTRY,
    &p12937::ENTRY,
    &p12943::ENTRY,
    &p12947::ENTRY,
    &p12950::ENTRY,
    &p12969::ENTRY,
    &p12977::ENTRY,
    &p42576::ENTRY,
];
