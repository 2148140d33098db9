//! Puzzles from text: the two arguments and what may stand around them.

use std::io::{self, BufRead};

use crate::grid::Grid;
use crate::json::read_grid;
use crate::{InputError, Puzzle};

const BYTE_ORDER_MARK: [u8; 3] = [0xEF, 0xBB, 0xBF];

impl Puzzle {
    /// Reads an input that holds one puzzle and nothing more.
    pub fn read_single(mut input: impl BufRead) -> Result<Self, InputError> {
        let puzzle = Self::read_next(&mut input)?.ok_or_else(|| missing("key"))?;
        match peek_past_space(&mut input).map_err(unreadable("lock"))? {
            None => Ok(puzzle),
            Some(_) => Err(InputError::new("after lock", "extra argument; expected only key and lock")),
        }
    }

    /// Reads the next puzzle, or `None` at the end of the input.
    ///
    /// It stops at the lock's closing bracket, so it never waits for bytes that
    /// a caller would only send after hearing the answer.
    pub fn read_next(mut input: impl BufRead) -> Result<Option<Self>, InputError> {
        skip_byte_order_mark(&mut input)?;
        let Some(key) = read_argument("key", &mut input)? else {
            return Ok(None);
        };
        if peek_past_space(&mut input).map_err(unreadable("lock"))? == Some(b',') {
            input.consume(1);
        }
        let lock = read_argument("lock", &mut input)?.ok_or_else(|| missing("lock"))?;
        Self::from_grids(key, lock).map(Some)
    }
}

fn read_argument(name: &str, input: &mut impl BufRead) -> Result<Option<Grid>, InputError> {
    match peek_past_space(input).map_err(unreadable(name))? {
        None => Ok(None),
        Some(b'[') => read_grid(name, input).map(Some),
        Some(byte) => Err(not_an_array(name, byte)),
    }
}

fn skip_byte_order_mark(input: &mut impl BufRead) -> Result<(), InputError> {
    if peek_past_space(input).map_err(unreadable("key"))? == Some(BYTE_ORDER_MARK[0]) {
        let mut mark = [0; 3];
        if input.read_exact(&mut mark).is_err() || mark != BYTE_ORDER_MARK {
            return Err(not_an_array("key", BYTE_ORDER_MARK[0]));
        }
    }
    Ok(())
}

fn peek_past_space(input: &mut impl BufRead) -> io::Result<Option<u8>> {
    loop {
        match input.fill_buf()?.first().copied() {
            Some(byte) if byte.is_ascii_whitespace() => input.consume(1),
            next => return Ok(next),
        }
    }
}

fn missing(name: &str) -> InputError {
    InputError::new(name, "missing argument; expected key and lock as JSON arrays")
}

fn not_an_array(name: &str, first_byte: u8) -> InputError {
    let found = first_byte.escape_ascii();
    InputError::new(name, format!("expected `[`, got `{found}`"))
}

fn unreadable(name: &str) -> impl Fn(io::Error) -> InputError {
    move |error| InputError::new(name, format!("cannot read the input: {error}"))
}
