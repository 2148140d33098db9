//! `cargo xtask bench`: the judge beside `oj` and a bare spawn loop, on the same solutions and cases.

mod lab;
mod measure;
mod rows;

use std::ffi::OsString;

use crate::Result;
use crate::workspace::Workspace;
use lab::Lab;

/// One line of the table.
struct Figure {
    work: String,
    judge: String,
    beside: String,
    result: String,
    target: String,
    is_met: bool,
}

/// Measures the named rows, or all, and prints a Markdown table.
pub fn run(workspace: &Workspace, names: &[OsString]) -> Result<()> {
    let known: Vec<_> = rows::ALL.iter().map(|(name, _)| *name).collect();
    if let Some(unknown) = names.iter().find(|name| !known.iter().any(|known| *name == known)) {
        return Err(format!("no benchmark is named {unknown:?}; the names are {}", known.join(", ")));
    }
    let lab = Lab::new(workspace)?;
    println!("| work | judge | beside | result | target | met |\n|---|---|---|---|---|---|");
    for (_, measure) in rows::ALL.iter().filter(|(row, _)| names.is_empty() || names.iter().any(|name| name == row)) {
        for Figure { work, judge, beside, result, target, is_met } in measure(&lab)? {
            println!(
                "| {work} | {judge} | {beside} | {result} | {target} | {} |",
                if is_met { "yes" } else { "**no**" }
            );
        }
    }
    Ok(())
}
