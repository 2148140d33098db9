//! Programmers problem 60059, lock and key: can some turn and shift of the key
//! fill every groove of the lock without meeting a bump?
//!
//! ```
//! use solver::{Placement, Puzzle, Strategy};
//!
//! let input = "[[0,0,0],[1,0,0],[0,1,1]], [[1,1,1],[1,1,0],[1,0,1]]";
//! let puzzle = Puzzle::read_single(input.as_bytes())?;
//! assert_eq!(
//!     Strategy::Bitboard.solve(&puzzle),
//!     Some(Placement { turns: 1, down: 1, right: 1 })
//! );
//! # Ok::<(), solver::InputError>(())
//! ```

#[doc(hidden)]
pub mod catalogue;
mod error;
mod explain;
mod grid;
mod input;
mod json;
mod puzzle;
mod strategy;

pub use error::InputError;
pub use explain::explain;
pub use puzzle::{Placement, Puzzle};
pub use strategy::Strategy;
