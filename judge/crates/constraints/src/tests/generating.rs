//! Generated inputs are valid and varied.

use proptest::prelude::*;

use super::*;
use crate::tests::seeded;

fn inputs(constraints: &Constraints, count: u64, stored: &[Vec<Value>]) -> Vec<Vec<Value>> {
    (0..count).filter_map(|index| constraints.input(7, index, stored)).collect()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn an_input_is_valid_and_depends_only_on_its_arguments(table in 0..TABLES.len(), seed: u64, index in 0..100_000u64) {
        let (params, table) = TABLES[table];
        let constraints = parse(params, table);
        let stored: Vec<_> = (50..53).filter_map(|index| constraints.input(seed, index, &[])).collect();
        let input = constraints.input(seed, index, &stored);
        prop_assert_eq!(input.as_ref().map(|input| constraints.check(input)), Some(Ok(())));
        prop_assert_eq!(input, parse(params, table).input(seed, index, &stored));
    }

    #[test]
    fn any_text_is_a_rule_or_a_fault(rule in "(a|n|[0-9]|[-+*/%^<=,:()\\[\\]' ]|len|sum| for | in |not ){0,14}") {
        let table = format!("a = {{ len = '0..3', each = '-2..2' }}\nn = '-2..2'\nwhere = \"{rule}\"");
        match try_parse("a n", &table, &[]) {
            Ok(constraints) => prop_assert!(constraints.input(1, 99, &[]).is_none_or(|input| constraints.check(&input).is_ok())),
            Err(error) => prop_assert_eq!(error.key, "where"),
        }
    }
}

#[test]
fn every_table_yields_varied_inputs_at_nearly_every_index() {
    for (params, table) in TABLES {
        let constraints = parse(params, table);
        let inputs = inputs(&constraints, 300, &[]);
        let different: std::collections::HashSet<_> = inputs.iter().map(|input| values::fingerprint(input)).collect();
        assert!(constraints.is_trusted(), "{table}");
        assert!(inputs.len() >= 295 && different.len() >= 120, "{} and {}: {table}", inputs.len(), different.len());
    }
}

#[test]
fn the_mix_is_mostly_small_with_boundaries_extremes_and_repeats() {
    let constraints = parse("a", "a = { len = '1..10^5', each = '-10^9..10^9' }");
    let arrays: Vec<Vec<i64>> = inputs(&constraints, 2000, &[]).iter().map(|input| numbers(&input[0])).collect();
    let share = |test: fn(&[i64]) -> bool| arrays.iter().filter(|array| test(array)).count() * 100 / arrays.len();
    assert_eq!(arrays[0], [0]);
    assert!(arrays[..8].iter().all(|array| array.len() <= 3));
    assert!(share(|array| array.len() <= 8) >= 80);
    assert!(arrays.iter().any(|array| array.len() > 40));
    assert!(share(|array| array.contains(&-1_000_000_000)) >= 2);
    assert!(share(|array| array.len() <= 5 && array.iter().sum::<i64>() > i32::MAX.into()) >= 2);
    assert!(
        share(|array| array.windows(2).any(|pair| pair[0] == pair[1] && pair[0] > 99 && pair[0] < 999_999_000)) >= 1
    );
}

#[test]
fn the_mix_reaches_round_numbers_and_their_neighbours() {
    let prices: Vec<_> = inputs(&parse("price", "price = '1..10^6'"), 20_000, &[]).concat();
    for price in [299_999, 300_000, 300_001, 4096] {
        assert!(prices.contains(&Value::Int(price)), "{price}");
    }
}

#[test]
fn grids_come_sparse_and_dense() {
    let locks: Vec<_> =
        inputs(&parse("key lock", LOCK_AND_KEY), 1000, &[]).iter().map(|input| numbers(&input[1])).collect();
    let filled = |lock: &&Vec<i64>| lock.iter().sum::<i64>() * 100 / lock.len() as i64;
    assert!(locks.iter().filter(|lock| filled(lock) <= 20).count() >= 50);
    assert!(locks.iter().filter(|lock| filled(lock) >= 80).count() >= 50);
}

#[test]
fn stored_inputs_are_mutated() {
    let constraints = parse("s", "s = { len = '1..99', chars = 'a-z' }");
    let near = inputs(&constraints, 600, &[args("\"onetwothreefour\"")]);
    assert!(
        near.iter().filter(|input| ["onetwo", "four"].iter().any(|part| input[0].to_string().contains(part))).count()
            >= 30
    );
}

#[test]
fn an_empty_table_follows_the_samples() {
    let sample = "[[0,1,0],[1,1,0],[0,0,1]], [[1,2],[2,3],[1,3]], \"LRRL\"";
    let constraints = try_parse("", "", &[sample]).unwrap();
    assert_eq!(constraints.unbounded(), ["arg1", "arg2", "arg3"]);
    let inputs = inputs(&constraints, 300, &[args(sample)]);
    assert_eq!(inputs.len(), 300);
    for input in inputs {
        assert!(
            spec::RowWidths::Square.fits(input[0].as_list().unwrap())
                && spec::RowWidths::Width(2).fits(input[1].as_list().unwrap())
        );
        assert!(numbers(&input[0]).iter().all(|cell| (0..=1).contains(cell)));
        assert!(input[2].as_str().unwrap().chars().all(|letter| "LR".contains(letter)));
    }
}

#[test]
fn impossible_rules_yield_nothing() {
    let constraints = parse("a", "a = { len = 3, each = '1..2', distinct = true }");
    assert_eq!((constraints.input(1, 50, &[]), constraints.largest(Arrangement::Random, 1, 1)), (None, None));
}

#[test]
fn every_table_has_largest_inputs() {
    for (params, table) in TABLES {
        let constraints = parse(params, &table.replace("10^5", "10^3"));
        for arrangement in [Arrangement::Sorted, Arrangement::Equal, Arrangement::Random] {
            let [whole, quarter] = [1, 4].map(|divisor| constraints.largest(arrangement, divisor, 1).expect(table));
            assert_eq!((constraints.check(&whole), constraints.check(&quarter)), (Ok(()), Ok(())));
            assert!(values::weight(&quarter) <= values::weight(&whole), "{table}");
        }
    }
}

#[test]
fn the_divisor_applies_to_what_drives_the_work() {
    let largest = |params, table, arrangement, divisor| parse(params, table).largest(arrangement, divisor, 1).unwrap();
    let table = "n = '1..1000'\nwords = { len = 'n', each = { len = '1..8', chars = 'a-z' } }\nk = '1..10^9'";
    let quarter = largest("n words k", table, Arrangement::Equal, 4);
    assert_eq!(
        quarter,
        [Value::Int(250), Value::List(vec![Value::Str("a".repeat(8)); 250]), Value::Int(1_000_000_000)]
    );
    assert_eq!(largest("n base", "n = '1..10^6'\nbase = '2..10'", Arrangement::Random, 4), args("250000, 10"));
    let grids = largest("key lock", LOCK_AND_KEY, Arrangement::Random, 1);
    assert_eq!(grids.iter().map(values::length).collect::<Vec<_>>(), [Some(20); 2]);
    let sorted = numbers(&largest("a", "a = { len = '1..500', each = '1..99' }", Arrangement::Sorted, 1)[0]);
    assert!(sorted.len() == 500 && sorted.is_sorted() && sorted[0] < sorted[499]);
}

#[test]
fn a_huge_input_is_capped() {
    let constraints = parse("grid", "grid = { len = '1..10^5', each = { len = '1..10^5', chars = 'ab' } }");
    let weight = values::weight(&constraints.largest(Arrangement::Equal, 1, 1).unwrap());
    assert!((1_000_000..=3_000_000).contains(&weight), "{weight}");
}
