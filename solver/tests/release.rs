//! The library and the flags that commit 815cc89 released keep working.

use std::fmt::Debug;
use std::io::Write;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::process::{Command, Stdio};

use solver::{InputError, Placement, Puzzle, Strategy, explain};

const INPUT: &str = "[[0,0,0],[1,0,0],[0,1,1]]\n[[1,1,1],[1,1,0],[1,0,1]]\n";
const STRATEGIES: [&str; 4] = ["bitboard", "padded", "offset", "in-place"];

type Rows = [Vec<u8>];
const _: fn(&Rows, &Rows) -> Result<Puzzle, InputError> = Puzzle::new;
const _: fn(&Puzzle, Option<Placement>) -> String = explain;
const _: fn(Strategy, &Puzzle) -> Option<Placement> = Strategy::solve;
const _: fn(Strategy) -> &'static str = Strategy::name;
const _: fn(Placement) -> (u8, isize, isize) = |Placement { turns, down, right }| (turns, down, right);
const _: fn(Strategy) = |(Strategy::Bitboard | Strategy::Padded | Strategy::Offset | Strategy::InPlace)| ();

fn is_plain<T: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>(_: &T) {}
fn is_copy_and_eq(_: impl Copy + Eq) {}
fn is_error(_: &impl std::error::Error) {}

#[test]
fn the_library_keeps_its_items() {
    let puzzle: Puzzle = Puzzle::read_single(INPUT.as_bytes()).unwrap();
    let next: Option<Puzzle> = Puzzle::read_next(INPUT.as_bytes()).unwrap();
    let error: InputError = Puzzle::new(&[], &[]).unwrap_err();
    let placement = Placement { turns: 1, down: 1, right: 1 };
    let all: [Strategy; 4] = Strategy::ALL;
    assert_eq!(all.map(Strategy::name), STRATEGIES);
    assert_eq!(Strategy::default(), Strategy::Bitboard);
    assert_eq!(Strategy::Bitboard.solve(&next.unwrap()), Some(placement));
    is_error(&error);
    is_copy_and_eq((placement, all));
    is_plain(&(Puzzle::clone(&puzzle), error, placement, all));
}

/// The exit code and stdout.
fn solve(arguments: &[&str], input: &str) -> (i32, String) {
    let (reader, mut writer) = std::io::pipe().unwrap();
    writer.write_all(input.as_bytes()).unwrap();
    drop(writer);
    let output =
        Command::new(env!("CARGO_BIN_EXE_solver")).args(arguments).stdin(Stdio::from(reader)).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

#[test]
fn the_program_keeps_its_flags_and_exit_codes() {
    assert_eq!(solve(&[], INPUT), (0, "true\n".into()));
    for name in STRATEGIES {
        assert_eq!(solve(&["--strategy", name], INPUT), (0, "true\n".into()));
    }
    assert_eq!(solve(&["--stream"], &INPUT.repeat(2)), (0, "true\ntrue\n".into()));
    for flag in ["--explain", "--help", "-h", "--version", "-V"] {
        assert_eq!(solve(&[flag], INPUT).0, 0, "{flag}");
    }
    assert_eq!(solve(&[], "[]"), (2, String::new()));
}
