//! The checks that every commit must pass.

use crate::workspace::Workspace;
use crate::{Result, command};

/// Quickest first. The last is the README's test command.
const CHECKS: [&str; 3] =
    ["fmt --all --check", "clippy --workspace --all-targets --locked -- -D warnings", "test --workspace --locked"];

pub fn run(workspace: &Workspace) -> Result<()> {
    CHECKS.iter().try_for_each(|check| {
        eprintln!("$ cargo {check}");
        command::run(workspace.cargo().args(check.split(' ')))
    })
}
