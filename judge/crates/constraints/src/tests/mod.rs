//! The tables and samples that the tests share.

mod doubts;
mod generating;
mod notation;
mod shapes;
mod shrinking;

use super::*;
use judge_model::value::parse_args;

const LOCK_AND_KEY: &str = r#"
    let = { M = "3..N", N = "3..20" }
    key = { len = "M", each = { len = "M", each = "0..1" } }
    lock = { len = "N", each = { len = "N", each = "0..1" } }
    where = ["0 in lock or key[0][0] + key[0][-1] + key[-1][0] + key[-1][-1] < 4"]"#;

fn args(text: &str) -> Vec<Value> {
    parse_args(text).unwrap()
}

fn try_parse(params: &str, table: &str, samples: &[&str]) -> Result<Constraints, ConstraintError> {
    let params: Vec<String> = params.split_whitespace().map(str::to_owned).collect();
    let samples: Vec<_> = samples.iter().map(|sample| args(sample)).collect();
    Constraints::parse(&table.parse().unwrap(), &params, &samples)
}

fn parse(params: &str, table: &str) -> Constraints {
    try_parse(params, table, &[]).unwrap()
}

fn numbers(value: &Value) -> Vec<i64> {
    let mut found = Vec::new();
    values::for_each_leaf(std::slice::from_ref(value), &mut |leaf| found.extend(values::integer(leaf)));
    found
}

/// Between them, these use every key of the notation.
const TABLES: [(&str, &str); 16] = [
    ("key lock", LOCK_AND_KEY),
    ("a b", "a = '1..b'\nb = '-5..10^18'\nwhere = 'a != b'"),
    ("price x flag", "price = { range = '10..1e6', step = 10 }\nx = '-1.5..2.25'\nflag = { type = 'bool' }"),
    ("n names", "n = '1..10^5'\nnames = { len = 'n', distinct = true, each = { len = '1..10', chars = 'a-z' } }"),
    ("order", "let = { N = '1..10^4' }\norder = { len = 'N', each = '1..N', distinct = true }"),
    ("a k", "a = { len = '1..10^4', each = '-99..99', sorted = 'descending' }\nk = '0..len(a) - 1'"),
    (
        "n edges",
        "n = '2..100'\nedges = { graph = 'tree', nodes = '1..n', each = { cols = ['a: 1..n - 1', 'b: a + 1..n', '1..9'] } }",
    ),
    ("n edges", "n = '2..100'\nedges = { len = '1..500', graph = 'connected', nodes = '0..n - 1' }"),
    ("n edges", "n = '2..100'\nedges = { len = '1..500', graph = 'dag', nodes = '1..n' }"),
    (
        "board",
        "board = { len = '2..50', rectangular = true, once = ['S', 'E'], each = { len = '2..50', chars = '.#SE' } }",
    ),
    ("words", "words = { len = '1..99', contains = 'Kim', each = { len = '1..5', chars = 'a-zA-Z' } }"),
    (
        "time sum",
        "time = { pattern = '([01]\\d|2[0-3]):[0-5]\\d' }\nsum = { len = '1..99', pattern = '[1-9]+( [+-] [1-9]+)*' }",
    ),
    (
        "pool calls",
        "pool = { len = '2..99', distinct = true, each = { len = 3, chars = 'a-z' } }\ncalls = { len = '1..999', each = { from = 'pool' } }",
    ),
    (
        "moves",
        "moves = { len = '1..4', distinct = 'way', each = { join = ' ', cols = [{ name = 'way', one_of = ['N', 'S', 'E', 'W'] }, '1..9'] } }",
    ),
    ("a", "a = { len = '1..99', each = { range = '-5..5', where = 'it != 0' } }\nwhere = 'len(a) % 2 == 1'"),
    ("s", "s = { len = '1..26', chars = 'A-Z', distinct = true, sorted = true }"),
];

pub fn seeded() -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(60059);
    proptest::test_runner::Config { rng_seed, failure_persistence: None, ..Default::default() }
}
