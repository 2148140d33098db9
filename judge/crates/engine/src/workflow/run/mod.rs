//! `judge run`.

mod plan;

pub use plan::*;
