//! What recurs from entry to entry.

mod clock;
mod graph;
mod grid;
mod sequences;

pub use clock::*;
pub use graph::*;
pub use grid::*;
pub use sequences::*;
