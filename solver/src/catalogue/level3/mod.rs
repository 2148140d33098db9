//! The problems of level 3.

mod p43164;
mod p451808;
mod p60059;
mod p67259;
mod p81303;

/// By id.
pub static ENTRIES: &[&super::Entry] =
    &[&p43164::ENTRY, &p60059::ENTRY, &p67259::ENTRY, &p81303::ENTRY, &p451808::ENTRY];
