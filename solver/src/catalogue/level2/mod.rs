//! The problems of level 2.

mod p12899;
mod p12902;
mod p12913;
mod p12936;
mod p12946;
mod p12953;
mod p12981;
mod p17680;
mod p17683;
mod p1829;
mod p42577;
mod p42586;
mod p72412;
mod p92341;

/// By id.
pub static ENTRIES: &[&super::Entry] = &[
    &p1829::ENTRY,
    &p12899::ENTRY,
    &p12902::ENTRY,
    &p12913::ENTRY,
    &p12936::ENTRY,
    &p12946::ENTRY,
    &p12953::ENTRY,
    &p12981::ENTRY,
    &p17680::ENTRY,
    &p17683::ENTRY,
    &p42577::ENTRY,
    &p42586::ENTRY,
    &p72412::ENTRY,
    &p92341::ENTRY,
];
