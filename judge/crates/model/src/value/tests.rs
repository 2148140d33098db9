//! Values survive printing and parsing.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;

pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(60059), failure_persistence: None, ..Config::default() }
}

pub fn any_value() -> impl Strategy<Value = Value> {
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::Bool),
        any::<i64>().prop_map(Value::Int),
        (-3i64..3).prop_map(Value::Int),
        "-?[1-9][0-9]{20,40}".prop_map(|digits| Value::BigInt(digits.into())),
        any::<f64>().prop_map(Value::Float),
        prop::collection::vec(any::<char>(), 0..8).prop_map(|text| Value::Str(text.into_iter().collect())),
    ];
    leaf.prop_recursive(3, 32, 5, |inner| prop::collection::vec(inner, 0..5).prop_map(Value::List))
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn printed_values_read_back(value in any_value()) {
        prop_assert_eq!(parse_value(&value.to_string()), Ok(value));
    }

    #[test]
    fn printed_arguments_read_back(arguments in prop::collection::vec(any_value(), 0..4)) {
        prop_assert_eq!(parse_args(&arguments_text(&arguments)), Ok(arguments));
    }

    #[test]
    fn any_text_gives_values_or_a_place_inside_it(text in "[\\[\\]{}(),\"'“”\\\\u0-9a-f.e+−\\-#/ \n\t한]{0,24}") {
        for error in [parse_args(&text).err(), parse_output(&text).err(), parse_value_as_text(&text).err()].into_iter().flatten() {
            prop_assert!(error.line <= text.split('\n').count() && error.column <= text.chars().count() + 1);
        }
    }
}

#[test]
fn faults_are_named_with_their_place() {
    let faults = [
        ("1 2", 1, 3, ParseFault::SpaceSeparated),
        ("[1,\n 2 3]", 2, 4, ParseFault::MissingComma(']')),
        ("1,000", 1, 3, ParseFault::LeadingZero("000".into())),
        ("[[1]", 1, 1, ParseFault::Unclosed('[')),
        ("\"한\\q\"", 1, 3, ParseFault::BadEscape),
        ("abc", 1, 1, ParseFault::BareWord("abc".into())),
        ("1e999", 1, 1, ParseFault::OutOfRange("1e999".into())),
        ("[1,,2]", 1, 4, ParseFault::Unexpected(',')),
    ];
    for (text, line, column, fault) in faults {
        assert_eq!(parse_args(text), Err(ParseError { line, column, fault }), "{text}");
    }
}

#[test]
fn numbers_keep_their_text_where_strings_are_meant() {
    assert_eq!(parse_value_as_text("[007, 1.50]").unwrap().to_string(), r#"["007","1.50"]"#);
}

#[test]
fn a_printed_point_zero_loses_no_digit() {
    assert_eq!(parse_output("9007199254740993.00"), Ok(Value::Int(9_007_199_254_740_993)));
}
