//! Shrinking finds small inputs that stay valid.

use proptest::prelude::*;

use super::*;
use crate::tests::seeded;

/// The result, and how many candidates had to be run.
fn shrink(constraints: &Constraints, start: Vec<Value>, fails: impl Fn(&[Value]) -> bool) -> (Vec<Value>, usize) {
    let mut runs = 0;
    let smallest = constraints.shrink(start, &mut |batch| {
        assert!(batch.iter().all(|candidate| constraints.check(candidate).is_ok()));
        batch.iter().inspect(|_| runs += 1).position(|candidate| fails(candidate))
    });
    (smallest, runs)
}

/// Every failing input among the first few hundred must shrink to `minimum`, in few runs.
#[track_caller]
fn assert_minimum((params, table): (&str, &str), fails: impl Fn(&[Value]) -> bool, minimum: &str) {
    let constraints = parse(params, table);
    let failing = (200..3000).filter_map(|index| constraints.input(3, index, &[])).filter(|input| fails(input));
    let starts: Vec<_> = failing.take(8).collect();
    assert_eq!(starts.len(), 8);
    for start in starts {
        let (smallest, runs) = shrink(&constraints, start.clone(), &fails);
        assert_eq!(smallest, args(minimum), "from {start:?}");
        assert!(runs <= 400, "{runs} runs from {start:?}");
    }
}

const ARRAY: (&str, &str) = ("a", "a = { len = '1..1000', each = '-10^9..10^9' }");

#[test]
fn numbers_reach_their_threshold() {
    assert_minimum(ARRAY, |input| numbers(&input[0]).iter().any(|number| *number >= 12_345), "[12345]");
    assert_minimum(ARRAY, |input| numbers(&input[0]).iter().any(|number| *number < -7), "[-8]");
    assert_minimum(ARRAY, |input| !numbers(&input[0]).iter().map(|number| number.abs()).is_sorted(), "[1, 0]");
    assert_minimum(TABLES[2], |input| numbers(&input[0])[0] > 95, "100, 0.0, false");
}

#[test]
fn equal_values_shrink_together() {
    let repeats = |input: &[Value]| numbers(&input[0]).windows(2).any(|pair| pair[0] == pair[1] && pair[0] > 10);
    assert_minimum(ARRAY, repeats, "[11, 11]");
    assert_minimum(TABLES[12], |input| input[1].to_string().contains('q'), r#"["aaa", "aaq"], ["aaq"]"#);
}

#[test]
fn letters_become_the_earliest() {
    let has_three =
        |input: &[Value]| input[0].as_str().unwrap().chars().collect::<std::collections::HashSet<_>>().len() >= 3;
    assert_minimum(("s", "s = { len = '1..99', chars = 'a-z' }"), has_three, "\"abc\"");
}

#[test]
fn dependent_sizes_shrink_together() {
    assert_minimum(TABLES[3], |input| numbers(&input[0])[0] >= 3, r#"3, ["a", "b", "c"]"#);
    assert_minimum(TABLES[4], |input| !numbers(&input[0]).is_sorted(), "[2, 1]");
    assert_minimum(TABLES[5], |input| numbers(&input[0])[numbers(&input[1])[0] as usize] > 50, "[51], 0");
    assert_minimum(TABLES[6], |input| numbers(&input[1]).chunks(3).any(|edge| edge[2] >= 7), "2, [[1, 2, 7]]");
    let ends_in_a_bump = |input: &[Value]| numbers(&input[1]).last() == Some(&1);
    assert_minimum(TABLES[0], ends_in_a_bump, "[[0,0,0],[0,0,0],[0,0,0]], [[0,0,0],[0,0,0],[0,0,1]]");
}

#[test]
fn guessed_bounds_do_not_block() {
    let constraints = try_parse("n a s", "", &["3, [50, 60, 70], \"xyz\""]).unwrap();
    let fails = |input: &[Value]| {
        numbers(&input[0])[0] == numbers(&input[1]).len() as i64 && numbers(&input[1]).iter().any(|n| *n > 999)
    };
    assert_eq!(shrink(&constraints, args("4, [5, 7000, -3, 8], \"Hello\""), fails).0, args("1, [1000], \"\""));
    let unknown = try_parse("", "", &[]).unwrap();
    assert_eq!(
        shrink(&unknown, args("[[4, 5], [6]], 2.75"), |input| !numbers(&input[0]).is_empty()).0,
        args("[[0]], 0.0")
    );
}

#[test]
fn a_large_input_that_will_not_shrink_costs_few_runs() {
    let constraints = parse("a", "a = { len = '1..10^5', each = '1..10^9' }");
    let start = constraints.largest(Arrangement::Random, 1, 1).unwrap();
    let (smallest, runs) = shrink(&constraints, start.clone(), |_| false);
    assert!(smallest == start && runs < 150, "{runs} runs");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

    #[test]
    fn the_result_fails_and_is_a_fixed_point(table in 0..TABLES.len(), seed: u64) {
        let constraints = parse(TABLES[table].0, TABLES[table].1);
        let start = constraints.input(seed, 40, &[]).unwrap();
        let fails = |input: &[Value]| values::fingerprint(input) % 3 == values::fingerprint(&start) % 3;
        let (smallest, _) = shrink(&constraints, start.clone(), fails);
        prop_assert!(fails(&smallest) && values::weight(&smallest) <= values::weight(&start));
        prop_assert_eq!(shrink(&constraints, smallest.clone(), fails).0, smallest);
    }
}
