//! What each mode of comparison accepts.

use std::io::BufReader;

use proptest::prelude::*;

use super::*;
use crate::value::tests::{any_value, seeded};
use crate::value::{Value, parse_value};

fn texts_agree(expected: &str, actual: &str, mode: Mode, tolerance: Option<f64>) -> bool {
    // Tiny, unequal buffers put a chunk boundary everywhere.
    let (expected, actual) =
        (BufReader::with_capacity(2, expected.as_bytes()), BufReader::with_capacity(3, actual.as_bytes()));
    compare_text(expected, actual, &Rules::new(mode, tolerance)).unwrap().is_none()
}

fn values_agree(expected: &Value, actual: &Value, mode: Mode, tolerance: Option<f64>) -> bool {
    compare_values(expected, actual, &Rules::new(mode, tolerance)).is_none()
}

fn some_order_agrees(expected: &[Value], actual: &[Value]) -> bool {
    let Some((first, rest)) = expected.split_first() else { return actual.is_empty() };
    (0..actual.len()).any(|index| {
        values_agree(first, &actual[index], Mode::Value, Some(0.1))
            && some_order_agrees(rest, &[&actual[..index], &actual[index + 1..]].concat())
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, ..seeded() })]

    #[test]
    fn text_modes_match_their_definitions(expected in "[a \n\r]{0,5}", actual in "[a \n\r]{0,5}") {
        let lines = |text: &str| text.trim_end().split('\n').map(|line| line.trim_end().to_owned()).collect::<Vec<_>>();
        prop_assert_eq!(texts_agree(&expected, &actual, Mode::Exact, None), expected == actual);
        prop_assert_eq!(texts_agree(&expected, &actual, Mode::Lines, None), lines(&expected) == lines(&actual));
        prop_assert_eq!(texts_agree(&expected, &actual, Mode::Tokens, None), expected.split_whitespace().eq(actual.split_whitespace()));
    }

    #[test]
    fn unordered_finds_a_pairing_whenever_there_is_one(points in prop::collection::vec([0..4u8, 0..4u8, 0..4u8, 0..4u8], 0..5)) {
        let side = |at: usize| -> Vec<Value> {
            points.iter().map(|point| Value::List(point[at..at + 2].iter().map(|tenths| Value::Float(f64::from(*tenths) / 10.0)).collect())).collect()
        };
        let agree = values_agree(&Value::List(side(0)), &Value::List(side(2)), Mode::Unordered, Some(0.1));
        prop_assert_eq!(agree, some_order_agrees(&side(0), &side(2)));
    }

    #[test]
    fn an_error_of_exactly_the_tolerance_passes_and_no_more(millionths in 0..999_000u32) {
        let expected = format!("0.{millionths:06}");
        let (edge, beyond) = (format!("0.{:06}", millionths + 1), format!("0.{:06}00000000000000001", millionths + 1));
        prop_assert!(texts_agree(&expected, &edge, Mode::Tokens, Some(1e-6)));
        prop_assert!(!texts_agree(&expected, &beyond, Mode::Tokens, Some(1e-6)));
        prop_assert!(values_agree(&parse_value(&expected).unwrap(), &parse_value(&edge).unwrap(), Mode::Value, Some(1e-6)));
    }

    #[test]
    fn a_difference_can_always_be_sketched(expected in any_value(), actual in any_value()) {
        prop_assert!(values_agree(&expected, &expected, Mode::Unordered, None));
        if let Some(difference) = compare_values(&expected, &actual, &Rules::new(Mode::Value, None)) {
            let Marked { before, mark, after } = Sketch::of_difference(&expected, &actual, &difference)[1].line.clone();
            prop_assert!(!mark.is_empty() && actual.to_string().contains(&format!("{before}{mark}")), "{after}");
        }
    }
}

#[test]
fn numbers_at_the_edges() {
    let rows = [
        ("1", "1.0", true),
        ("0.0", "-0.0", true),
        ("1", "1.0000001", false),
        ("1000.0", "1000.001", true),
        ("1000.0", "1000.0010001", false),
        ("1.0", "NaN", false),
        ("1e308", "Infinity", false),
        ("1e308", "-1e308", false),
        ("NaN", "NaN", true),
        ("Infinity", "-Infinity", false),
        ("9007199254740993", "9007199254740992", false),
        ("9007199254740993", "9007199254740992.0", false),
        ("100000000000000000000000001", "100000000000000000000000000", false),
        ("5e-324", "0", true),
    ];
    for (expected, actual, agree) in rows {
        let value = |text| parse_value(text).unwrap();
        assert_eq!(
            values_agree(&value(expected), &value(actual), Mode::Value, Some(1e-6)),
            agree,
            "{expected} {actual}"
        );
        assert_eq!(texts_agree(expected, actual, Mode::Tokens, Some(1e-6)), agree, "{expected} {actual}");
    }
    let huge = "9".repeat(400);
    assert!(!texts_agree(&huge, &format!("{}8", &huge[1..]), Mode::Tokens, Some(1e-6)));
    assert!(!texts_agree("007", "7", Mode::Tokens, Some(1e-6)));
}
