//! Times every strategy on one fixed set of hard 20×20 inputs, and fails unless
//! bitboard's slowest is 50 times faster than each other strategy's slowest.

use std::hint::black_box;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use solver::{Puzzle, Strategy};

const SIZE: usize = 20;
const TARGET_RATIO: f64 = 50.0;
const BATCHES: usize = 31;
const MIN_BATCH_TIME: Duration = Duration::from_millis(1);

type Cells = Vec<Vec<u8>>;

fn grid(is_bump: impl Fn(usize, usize) -> bool) -> Cells {
    (0..SIZE).map(|row| (0..SIZE).map(|column| u8::from(is_bump(row, column))).collect()).collect()
}

fn lock_with(grooves: &[(usize, usize)]) -> Cells {
    grid(|row, column| !grooves.contains(&(row, column)))
}

/// A fixed pattern with about half its cells set.
fn noise(salt: usize) -> Cells {
    grid(|row, column| {
        let cell = (salt * SIZE + row) * SIZE + column;
        (cell as u64).pow(3).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 63 == 1
    })
}

/// All are false, so no search ends early. Sparse keys over late grooves make a
/// cell-by-cell scan go far; dense keys over few grooves give bitboard the most
/// candidates, and stripes and checks make each of them fail late.
fn hard_inputs() -> Vec<(&'static str, Cells, Cells)> {
    let solid = || grid(|_, _| true);
    let checks = || grid(|row, column| (row + column) % 2 == 0);
    let stripes = || grid(|_, column| column % 2 == 0);
    vec![
        ("blank key, last groove", grid(|_, _| false), lock_with(&[(19, 19)])),
        ("one bump, last two grooves", grid(|row, column| (row, column) == (9, 9)), lock_with(&[(19, 18), (19, 19)])),
        ("diagonal key, last two grooves", grid(|row, column| row == column), lock_with(&[(19, 18), (19, 19)])),
        ("solid key, centre groove", solid(), lock_with(&[(10, 10)])),
        ("solid key, bottom groove", solid(), lock_with(&[(19, 10)])),
        ("solid key, notched block", solid(), grid(|row, column| row >= 10 || column >= 10 || (row, column) == (9, 9))),
        ("solid key, notched lock", solid(), grid(|row, column| (row, column) == (19, 19))),
        ("solid key, stepped corner", solid(), lock_with(&[(0, 0), (0, 1), (1, 0)])),
        ("striped key, side groove", stripes(), lock_with(&[(10, 0)])),
        ("checked key, centre groove", checks(), lock_with(&[(10, 10)])),
        ("noisy key, centre groove", noise(1), lock_with(&[(10, 10)])),
        ("noisy key, noisy lock", noise(2), noise(3)),
    ]
}

/// Microseconds a call, in the fastest batch: other load only ever adds time.
fn measure(strategy: Strategy, puzzle: &Puzzle) -> f64 {
    let batch = |calls: u32| {
        let start = Instant::now();
        for _ in 0..calls {
            black_box(strategy.solve(black_box(puzzle)));
        }
        start.elapsed()
    };
    let mut calls = 1;
    while batch(calls) < MIN_BATCH_TIME {
        calls *= 2;
    }
    let fastest = (0..BATCHES).map(|_| batch(calls)).min().unwrap();
    fastest.as_secs_f64() * 1e6 / f64::from(calls)
}

fn print_row(label: &str, columns: [String; 4]) {
    println!("{label:<32}{}", columns.map(|text| format!("{text:>10}")).concat());
}

fn main() -> ExitCode {
    print_row("µs a call", Strategy::ALL.map(|strategy| strategy.name().to_owned()));
    let mut slowest = [0f64; 4];
    for (name, key, lock) in hard_inputs() {
        let puzzle = Puzzle::new(&key, &lock).unwrap();
        assert_eq!(Strategy::Offset.solve(&puzzle), None, "{name} must be false");
        let times = Strategy::ALL.map(|strategy| measure(strategy, &puzzle));
        print_row(name, times.map(|time| format!("{time:.1}")));
        for (worst, time) in slowest.iter_mut().zip(times) {
            *worst = worst.max(time);
        }
    }
    let ratios = slowest.map(|time| time / slowest[0]);
    print_row("slowest", slowest.map(|time| format!("{time:.1}")));
    print_row("against bitboard", ratios.map(|ratio| format!("{ratio:.0}×")));
    if ratios[1..].iter().any(|&ratio| ratio < TARGET_RATIO) {
        eprintln!("bitboard misses its target of {TARGET_RATIO}×");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
