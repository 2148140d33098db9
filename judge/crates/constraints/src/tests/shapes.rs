//! Inputs keep the shape of the samples.

use super::*;

/// Drawn, mutated, fully shrunk and largest inputs.
fn inputs(table: &str, samples: &[&str]) -> Vec<Vec<Value>> {
    let constraints = try_parse("", table, samples).unwrap();
    let stored: Vec<_> = samples.iter().map(|sample| args(sample)).collect();
    let mut inputs: Vec<_> = (0..200).filter_map(|index| constraints.input(5, index, &stored)).collect();
    assert!(inputs.len() >= 190, "{} inputs like {samples:?}", inputs.len());
    for start in inputs.clone().drain(180..185) {
        inputs.push(constraints.shrink(start, &mut |_| Some(0)));
    }
    let arrangements = [Arrangement::Sorted, Arrangement::Equal, Arrangement::Random];
    inputs.extend(arrangements.map(|arrangement| constraints.largest(arrangement, 1, 1).unwrap()));
    inputs
}

fn rows(value: &Value) -> &[Value] {
    value.as_list().unwrap()
}

#[test]
fn strings_keep_their_format() {
    let time = r"([01]\d|2[0-3]):[0-5]\d";
    let formats = [
        (r#"["07:10", "21:45"]"#, time.to_owned()),
        (
            r#"["07:10 0042 ON", "09:00 7310 OFF", "11:31 0042 OFF", "12:00 5555 ON"]"#,
            format!(r"{time} \d{{4}} (ON|OFF)"),
        ),
        (r#"["Push 31", "Pop", "Push -4", "Pop"]"#, r"Push -?[1-9]\d?|Pop".into()),
        (r#"["1999.11.03 k", "2004.02.17 m"]"#, r"(1999|200\d)\.(0[1-9]|1[0-2])\.(0[1-9]|[12]\d) [km]".into()),
        (r#"["4 8 15", "16 23"]"#, r"[1-9]\d?( [1-9]\d?)+".into()),
        (r#"["(1,(2,3))", "((4))"]"#, r"\([1-9],\([1-9],[1-9]\)\)|\(\([1-9]\)\)".into()),
        (r#"["red", "green", "red", "red", "green", "red"]"#, "red|green".into()),
    ];
    for (sample, format) in formats {
        let matcher = regex::Regex::new(&format!("^({format})$")).unwrap();
        let inputs = inputs("arg1 = { len = '1..50' }", &[sample]);
        for item in inputs.iter().flat_map(|input| rows(&input[0])) {
            assert!(matcher.is_match(item.as_str().unwrap()), "{item} is unlike {sample}");
        }
        assert!(inputs.iter().filter(|input| **input != args(sample)).count() > 150);
    }
}

#[test]
fn a_stated_alphabet_gives_way_to_a_format_only_while_a_line_is_unread() {
    let table = "arg1 = { len = 5, chars = '0-9:' }";
    let are_times = |table: &str| {
        inputs(table, &["\"07:10\"", "\"21:45\""]).iter().all(|input| input[0].as_str().unwrap().find(':') == Some(2))
    };
    assert!(!are_times(table) && are_times(&format!("{table}\nunread = ['a time of day']")));
}

#[test]
fn columns_keep_their_own_ranges() {
    for input in inputs("arg1 = '2..50'", &["4, [[1,2,700],[4,2,950],[3,4,810]]", "3, [[3,1,900],[2,3,880]]"]) {
        let nodes = 1..=numbers(&input[0])[0];
        assert!(!rows(&input[1]).is_empty());
        for edge in rows(&input[1]).iter().map(numbers) {
            let [from, to, cost] = edge[..] else { panic!("{edge:?}") };
            assert!(nodes.contains(&from) && nodes.contains(&to) && from != to && cost >= 700, "{input:?}");
        }
    }
}

#[test]
fn grids_keep_their_size_and_markers() {
    for input in inputs("", &[r#"2, 4, ["@..#", ".#.$"]"#, r##"3, 3, ["#$.", "...", "@##"]"##]) {
        let [height, width] = [0, 1].map(|index| numbers(&input[index])[0] as usize);
        assert!(rows(&input[2]).len() == height && spec::RowWidths::Width(width).fits(rows(&input[2])), "{input:?}");
        assert!(["@", "$"].iter().all(|marker| input[2].to_string().matches(marker).count() == 1), "{input:?}");
    }
}

#[test]
fn a_grid_with_stated_bounds_stays_rectangular_while_a_line_is_unread() {
    let is_jagged = |input: &Vec<Value>| !spec::RowWidths::Rectangular.fits(rows(&input[0]));
    for (each, sample) in [("chars = 'A-Z'", r#"["QWE", "RTY", "UIO"]"#), ("each = '1..9'", "[[1, 2], [3, 4], [5, 6]]")]
    {
        let table = format!("arg1 = {{ len = '2..9', each = {{ len = '2..9', {each} }} }}");
        assert!(inputs(&table, &[sample]).iter().any(is_jagged));
        assert!(!inputs(&format!("{table}\nunread = ['?']"), &[sample]).iter().any(is_jagged));
    }
}

#[test]
fn words_stay_shared_between_parameters() {
    for input in inputs("", &[r#"["ann", "bob", "cyd"], ["ann bob", "cyd ann", "bob cyd"]"#]) {
        let mut words = rows(&input[1]).iter().flat_map(|pair| pair.as_str().unwrap().split(' '));
        assert!(words.all(|word| rows(&input[0]).contains(&Value::Str(word.into()))), "{input:?}");
    }
}

#[test]
fn nothing_is_empty_or_zero_unless_a_sample_or_the_table_has_it() {
    let has_empty = |input: &Vec<Value>| values::length(&input[0]) == Some(0) || values::length(&input[1]) == Some(0);
    let has_zero = |input: &Vec<Value>| numbers(&input[0]).iter().any(|number| *number <= 0);
    let sample = ["[4, 7], \"go\""];
    assert!(!inputs("", &sample).iter().any(|input| has_empty(input) || has_zero(input)));
    let allowed = inputs("arg1 = { len = '0..9', each = '0..9' }", &sample);
    assert!(allowed.iter().any(has_empty) && allowed.iter().any(has_zero));
}
