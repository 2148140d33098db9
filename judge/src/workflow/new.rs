//! `judge new`: puts a starter file in an imported problem's folder.

use std::path::PathBuf;

use super::import::Imported;
use crate::constraints::{Arrangement, Constraints};
use crate::language::Starter;
use crate::problem::{Kind, Manifest, WriteError, write_whole};
use crate::value::Value;

/// The largest inputs miss a bound that is far below zero; this many ordinary ones reach it.
const ORDINARY_INPUTS: u64 = 200;

pub struct Started {
    pub path: PathBuf,
    /// The file was there already, and is untouched.
    pub kept: bool,
}

/// `remark` becomes the starter's one comment.
pub fn write_starter(imported: &Imported, starter: Starter, remark: &str) -> Result<Started, WriteError> {
    let page = &imported.page;
    let text = match page.kind {
        Kind::Function => {
            let mut calls = page.calls();
            calls.extend(wide_arguments(imported).map(|arguments| (arguments, Value::Null)));
            starter.function(&page.params, &calls, page.returns, remark)
        }
        Kind::Stdio => starter.stdio(remark),
    };
    let path = imported.folder.join(starter.file_name());
    match write_whole(&path, &text, false) {
        Ok(()) => Ok(Started { path, kept: false }),
        Err(WriteError::Exists(_)) => Ok(Started { path, kept: true }),
        Err(error) => Err(error),
    }
}

/// For each parameter, a number beyond 32 bits that the constraints allow in it, or else a null, which has no type.
fn wide_arguments(imported: &Imported) -> Option<Vec<Value>> {
    let manifest = Manifest::read(&imported.folder).ok().filter(|manifest| !manifest.constraints.is_empty())?;
    let samples: Vec<_> = imported.page.calls().into_iter().map(|(arguments, _)| arguments).collect();
    let constraints = Constraints::parse(&manifest.constraints, &manifest.params, &samples).ok()?;
    let largest = [Arrangement::Equal, Arrangement::Random].into_iter().map(|order| constraints.largest(order, 1, 0));
    let ordinary = (0..ORDINARY_INPUTS).map(|index| constraints.input(0, index, &[]));
    let mut widest = vec![Value::Null; samples.first()?.len()];
    for input in largest.chain(ordinary).flatten() {
        for (widest, argument) in widest.iter_mut().zip(&input) {
            if let Some(number) = beyond_32_bits(argument) {
                *widest = number.clone();
            }
        }
    }
    Some(widest)
}

fn beyond_32_bits(value: &Value) -> Option<&Value> {
    match value {
        Value::Int(number) => i32::try_from(*number).is_err().then_some(value),
        _ => value.as_list()?.iter().find_map(beyond_32_bits),
    }
}
