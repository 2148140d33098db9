//! Why a valid input may be doubted.

use super::*;

const LENT: &str = "lent = { len = '1..1000', each = { len = '1..9', chars = 'a-z' } }
    back = { len = 'len(lent) - 1', each = { len = '1..9', chars = 'a-z' } }";
const LOANS: [&str; 2] = [r#"["kim", "lee", "park"], ["park", "kim"]"#, r#"["cho", "cho"], ["cho"]"#];
const ARRAYS: &str = "a = { len = '1..99', each = '-99..99' }\nb = { len = '1..99', each = '-99..99' }\nn = '1..99'";

#[test]
fn a_guess_is_a_doubt_only_beyond_the_samples() {
    let table = "digits = { len = '2..500' }\na = { len = '1..', each = '0..' }\ntime = { len = 5 }";
    let samples = [r#""407", [5, 9], "09:30", 3"#, r#""21", [2, 30, 4], "18:05", 8"#];
    let constraints = try_parse("digits a time n", table, &samples).unwrap();
    let guessed = |input| constraints.doubts(&args(input)).guessed.join(" ");
    assert_eq!(guessed(r#""7777777012", [0], "09:30", 8"#), "");
    assert_eq!(guessed(r#""79", [31], "09:35", 5"#), "digits a time n");
    assert_eq!(guessed(r#""77", [1, 1, 1, 1], "18:05", 3"#), "a");
    assert_eq!(parse("n", "n = '1..9'\nunread = ['odd']").doubts(&args("3")).unread, ["odd"]);
}

#[test]
fn a_relation_is_a_doubt_until_its_line_states_or_denies_it() {
    let cases: [(&[&str], &str, &str); 7] = [
        (&["[9,40,70], [70,9,9], 1", "[5,-30,22,1], [22,5], 7"], "[1,2], [3], 1", r#"each = { from = "a" }"#),
        (&["[9,40,70], [70,9], 1", "[5,-30,22,1], [22,5,1], 7"], "[1,2], [1,1], 1", r#"part_of = "a""#),
        (&["[1,1], [2,2], 9", "[1,1,1], [2,2,2], 9"], "[1], [2,2], 9", r#"len = "len(a)""#),
        (&["[1], [2,2], 2", "[1], [2,2,2], 3"], "[1], [2], 2", r#"len = "n""#),
        (&["[1], [3,1,4,2], 9", "[1], [5,3,1,2,4], 9"], "[1], [2,2], 9", "distinct = true"),
        (&["[2], [1,1,4,6,15], 9", "[2], [-3,0,0,7,8], 9"], "[2], [3,1], 9", "sorted = true"),
        (&["[2], [15,6,4,4,1], 9", "[2], [8,7,0,-3], 9"], "[2], [1,3], 9", r#"sorted = "descending""#),
    ];
    for (samples, input, stating) in cases {
        let (constraints, input) = (try_parse("a b n", ARRAYS, samples).unwrap(), args(input));
        let [relation] = &constraints.doubts(&input).relations[..] else { panic!("{:?}", constraints.doubts(&input)) };
        assert_eq!(relation.stating_toml(), format!("b = {{ …, {stating} }}"));
        let amended = |line: String| {
            let mut table: toml::Table = ARRAYS.parse().unwrap();
            let line: toml::Table = line.replace("…,", "").parse().unwrap();
            table["b"].as_table_mut().unwrap().extend(line["b"].as_table().unwrap().clone());
            try_parse("a b n", &table.to_string(), samples).unwrap()
        };
        assert!(amended(relation.stating_toml()).check(&input).is_err(), "{stating}");
        assert!(amended(relation.denying_toml()).doubts(&input).is_empty(), "{stating}");
    }
}

#[test]
fn tidy_little_samples_show_no_relation() {
    for samples in [
        &["[1,2,3,4,5,6], [1,2,3], 3"][..],
        &["[1,2,3,4,5], [2,4], 5", "[2,4,6,8], [4], 1"],
        &["[3,-5,4,-1,2], [7], 1", "[1,2,3], [8], 2"],
    ] {
        assert_eq!(try_parse("a b n", ARRAYS, samples).unwrap().relations, [], "{samples:?}");
    }
}

#[test]
fn about_half_of_the_inputs_and_all_the_largest_keep_the_relations() {
    let constraints = try_parse("lent back", LENT, &LOANS).unwrap();
    let inputs = (100..500).filter_map(|index| constraints.input(1, index, &[]));
    let doubtful = inputs.filter(|input| !constraints.doubts(input).is_empty()).count();
    assert!((80..=200).contains(&doubtful), "{doubtful}");
    for arrangement in [Arrangement::Sorted, Arrangement::Equal, Arrangement::Random] {
        let largest = constraints.largest(arrangement, 1, 1).unwrap();
        assert!(constraints.doubts(&largest).is_empty() && values::length(&largest[0]) == Some(1000));
    }
}

#[test]
fn a_stated_part_is_drawn_and_shrunk() {
    let constraints = parse("lent back", &LENT.replace("- 1',", "- 1', part_of = 'lent',"));
    let inputs: Vec<_> = (100..200).filter_map(|index| constraints.input(1, index, &[])).collect();
    assert_eq!(inputs.len(), 100);
    let start = args(r#"["x", "kim", "lee", "oh"], ["lee", "oh", "x"]"#);
    let smallest =
        constraints.shrink(start, &mut |batch| batch.iter().position(|input| values::length(&input[1]) > Some(0)));
    assert_eq!(smallest, args(r#"["a", "a"], ["a"]"#));
    let fault = |table| try_parse("a b", table, &["[[1]], [1]"]).unwrap_err().fault;
    assert_eq!(fault("a = { each = { part_of = 'b' } }"), ConstraintFault::OnlyForParameters);
    assert!(matches!(fault("a = { unrelated = 'c' }"), ConstraintFault::UnknownParameter { .. }));
}
