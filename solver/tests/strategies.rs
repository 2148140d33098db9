//! Every strategy against the oracle.

mod support;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use solver::{Placement, Puzzle};
use support::{Cells, assert_strategies_answer, landings, oracle};

#[test]
fn all_3x3_pairs() {
    let grid = |bits: u32| -> Cells {
        (0..3).map(|row| (0..3).map(|column| (bits >> (3 * row + column) & 1) as u8).collect()).collect()
    };
    let grids: Vec<Cells> = (0..512).map(grid).collect();
    let mut opened = 0;
    for key in &grids {
        for lock in &grids {
            let expected = oracle(key, lock);
            assert_strategies_answer(key, lock, expected);
            opened += u32::from(expected);
        }
    }
    assert_eq!(opened, 20_470);
}

#[test]
fn a_puzzle_cannot_be_built_from_other_cells() {
    let key = vec![vec![0; 3]; 3];
    let lock = vec![vec![1, 1, 1], vec![1, 1, 2], vec![1, 1, 1]];
    let error = Puzzle::new(&key, &lock).unwrap_err();
    assert_eq!(error.to_string(), "lock[1][2]: expected 0 or 1, got 2");
}

/// A key, and a lock cut so that one placement of it fits. Random pairs would nearly all be false.
fn fitting_pair() -> impl Strategy<Value = (Cells, Cells)> {
    let sizes = prop_oneof![
        4 => (3..=20usize).prop_flat_map(|n| (3..=n, Just(n))),
        1 => Just((20, 20)),
    ];
    (sizes, 0.05..0.95).prop_flat_map(|((m, n), density)| {
        let key = vec(vec(prop::bool::weighted(density).prop_map(u8::from), m), m);
        let shift = 1 - m as isize..n as isize;
        (key, 0..4u8, shift.clone(), shift).prop_map(move |(key, turns, down, right)| {
            let mut lock = vec![vec![1; n]; n];
            for (row, column) in landings(&key, n, Placement { turns, down, right }) {
                lock[row as usize][column as usize] = 0;
            }
            (key, lock)
        })
    })
}

fn flip(grid: &mut Cells, cell: Index) {
    let size = grid.len();
    let cell = cell.index(size * size);
    grid[cell / size][cell % size] ^= 1;
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(60059),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_lock_cut_to_fit_opens((key, lock) in fitting_pair()) {
        prop_assert!(oracle(&key, &lock));
        assert_strategies_answer(&key, &lock, true);
    }

    #[test]
    fn a_lock_one_cell_off_agrees_with_the_oracle((key, mut lock) in fitting_pair(), cell: Index) {
        flip(&mut lock, cell);
        assert_strategies_answer(&key, &lock, oracle(&key, &lock));
    }

    #[test]
    fn a_key_one_cell_off_agrees_with_the_oracle((mut key, lock) in fitting_pair(), cell: Index) {
        flip(&mut key, cell);
        assert_strategies_answer(&key, &lock, oracle(&key, &lock));
    }
}
