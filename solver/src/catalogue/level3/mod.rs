//! The problems of level 3.

mod p12927;
mod p12979;
mod p1832;
mod p1838;
mod p42579;
mod p42884;
mod p42898;
mod p43164;
mod p43238;
mod p451808;
mod p60059;
mod p60062;
mod p67258;
mod p67259;
mod p81303;

/// By id.
pub static ENTRIES: &[&super::Entry] = &[
    &p1832::ENTRY,
    &p1838::ENTRY,
    &p12927::ENTRY,
    &p12979::ENTRY,
    &p42579::ENTRY,
    &p42884::ENTRY,
    &p42898::ENTRY,
    &p43164::ENTRY,
    &p43238::ENTRY,
    &p60059::ENTRY,
    &p60062::ENTRY,
    &p67258::ENTRY,
    &p67259::ENTRY,
    &p81303::ENTRY,
    &p451808::ENTRY,
];
