//! One JSON grid, read cell by cell so that an error knows its place and an
//! oversized or deeply nested input is refused as soon as it shows.

use std::fmt;
use std::io::Read;

use serde::de::{self, DeserializeSeed, Deserializer, SeqAccess, Visitor};

use crate::InputError;
use crate::grid::{Grid, MAX_SIZE};

/// What each level of nesting must be.
const LEVELS: [&str; 3] = ["an array of rows", "an array of cells", "0 or 1"];
const CELL_LEVEL: usize = 2;

/// Reads the argument `name`, and not a byte past its closing bracket.
pub fn read_grid(name: &str, input: impl Read) -> Result<Grid, InputError> {
    let mut builder = Builder::default();
    match builder.deserialize(&mut serde_json::Deserializer::from_reader(input)) {
        Ok(()) => Grid::new(name, &builder.rows),
        Err(error) => {
            let indices: String = builder.path.iter().map(|index| format!("[{index}]")).collect();
            Err(InputError::new(format!("{name}{indices}"), reason(&error)))
        }
    }
}

fn reason(error: &serde_json::Error) -> String {
    if error.is_eof() {
        return "the input ends before the closing `]`".to_owned();
    }
    // The line and column count from the start of this argument, so they would mislead.
    let position = format!(" at line {} column {}", error.line(), error.column());
    error.to_string().replace(&position, "")
}

#[derive(Default)]
struct Builder {
    rows: Vec<Vec<u8>>,
    /// The indices of the value being read; an error leaves them in place.
    path: Vec<usize>,
}

impl Builder {
    fn refuse<E: de::Error>(&self, found: impl fmt::Display) -> E {
        E::custom(format_args!("expected {}, got {found}", LEVELS[self.path.len()]))
    }
}

impl<'de> DeserializeSeed<'de> for &mut Builder {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &mut Builder {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(LEVELS[self.path.len()])
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let item_name = match self.path.len() {
            0 => "rows",
            CELL_LEVEL => return Err(self.refuse("an array")),
            _ => {
                self.rows.push(Vec::with_capacity(MAX_SIZE));
                "cells"
            }
        };
        for index in 0..=MAX_SIZE {
            self.path.push(index);
            let item = items.next_element_seed(&mut *self)?;
            self.path.pop();
            if item.is_none() {
                return Ok(());
            }
        }
        Err(de::Error::custom(format_args!("more than {MAX_SIZE} {item_name}")))
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<(), E> {
        match self.path[..] {
            [row, _] if number <= 1 => {
                self.rows[row].push(number as u8);
                Ok(())
            }
            _ => Err(self.refuse(number)),
        }
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<(), E> {
        Err(self.refuse(number))
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<(), E> {
        Err(self.refuse(format_args!("{number:?}")))
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<(), E> {
        Err(self.refuse(value))
    }

    // The default message would quote the whole string, however long.
    fn visit_str<E: de::Error>(self, _: &str) -> Result<(), E> {
        Err(self.refuse("a string"))
    }
}
