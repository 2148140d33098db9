//! Every language against every value type and verdict, then what is particular to each.

#[path = "../common/mod.rs"]
mod common;

mod cache;
mod commands;
mod matrix;
mod rows;
mod shapes;

use std::io::Write;

use common::{Folder, Run};

/// Whether one of `tools` is on PATH. Skipping is announced past the test harness, which hides prints.
fn installed(tools: &[&str]) -> bool {
    if tools.iter().any(|tool| which::which(tool).is_ok()) {
        return true;
    }
    let missing = tools.join(" or ");
    assert!(std::env::var_os("JUDGE_REQUIRE_TOOLCHAINS").is_none(), "{missing} is not installed");
    let test = std::thread::current().name().unwrap_or_default().to_owned();
    writeln!(std::io::stderr(), "skipped {test}: {missing} is not installed").unwrap();
    false
}

/// A function problem with these cases, named 1, 2, …, and one solution.
fn problem(name: &str, source: &str, cases: &[(&str, &str)]) -> Folder {
    let folder = Folder::new();
    folder.file("problem.toml", "kind = \"function\"\n").file(name, source);
    for (number, (input, answer)) in (1..).zip(cases) {
        folder.case(&format!("{number}"), input, answer);
    }
    folder
}

#[track_caller]
fn passes(name: &str, source: &str, cases: &[(&str, &str)]) {
    problem(name, source, cases).run_json(&[name]).exits(0).verdicts(&vec!["AC"; cases.len()]);
}

fn judged(name: &str, source: &str, input: &str, answer: &str) -> Run {
    problem(name, source, &[(input, answer)]).judge(&["run", name])
}
