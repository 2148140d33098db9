//! Events and errors become terminal text, JSON or JUnit here, and nowhere else.

pub mod wording;
