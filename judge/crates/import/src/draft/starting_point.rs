//! A line of TOML from which a user can state what the draft could not read.

use toml::Table;

use super::facts::length;
use super::table::{inline, quoted, spell_alphabet};
use judge_model::value::Value;

/// Keys that say all there is to say of a value's form.
const COMPLETE: [&str; 5] = ["one_of", "from", "cols", "pattern", "graph"];

#[derive(Clone, Debug, PartialEq)]
pub struct StartingPoint {
    pub toml: String,
    /// It is a `where` whose last rule only shows the notation, and says nothing of the unread line.
    pub has_example_rule: bool,
}

/// The line of the one parameter that `unread` mentions, or else the table's `where` with an example rule. It keeps
/// what `constraints` states, so it can replace the line with the same key. The samples give the example bounds.
pub fn starting_point(unread: &str, params: &[String], constraints: &Table, samples: &[Vec<Value>]) -> StartingPoint {
    let seen = |param: usize| samples.iter().filter_map(|sample| sample.get(param)).collect::<Vec<_>>();
    let words = || unread.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
    let mentioned: Vec<usize> = (0..params.len()).filter(|param| words().any(|word| word == params[*param])).collect();
    if let [only] = mentioned[..] {
        let description = describe(constraints.get(&params[only]), &seen(only));
        let toml = format!("{} = {}", toml_edit::Key::new(&params[only]), description.unwrap_or(quoted("1..100")));
        return StartingPoint { toml, has_example_rule: false };
    }
    // A parameter as a number that a rule can compare, with that number in each sample.
    let measure = |param: usize| {
        let (name, seen) = (params.get(param)?, seen(param));
        let name = if seen.iter().any(|value| length(value).is_some()) { format!("len({name})") } else { name.clone() };
        Some((name, seen.into_iter().filter_map(size).collect::<Vec<_>>()))
    };
    let first = measure(mentioned.first().copied().unwrap_or(0));
    let example =
        first.map_or("true".into(), |(left, lefts)| match mentioned.get(1).and_then(|param| measure(*param)) {
            Some((right, rights)) if lefts.iter().zip(&rights).all(|(one, other)| one <= other) => {
                format!("{left} <= {right}")
            }
            Some((right, rights)) if lefts.iter().zip(&rights).all(|(one, other)| one >= other) => {
                format!("{left} >= {right}")
            }
            _ => format!("{left} >= {}", lefts.into_iter().reduce(f64::min).unwrap_or(1.0)),
        });
    let stated = constraints.get("where").map(|rules| rules.as_array().cloned().unwrap_or(vec![rules.clone()]));
    let rules: Vec<String> = stated.iter().flatten().map(on_one_line).chain([quoted(&example)]).collect();
    StartingPoint { toml: format!("where = [{}]", rules.join(", ")), has_example_rule: true }
}

fn on_one_line(value: &toml::Value) -> String {
    match value {
        toml::Value::String(text) => quoted(text),
        toml::Value::Array(items) => format!("[{}]", items.iter().map(on_one_line).collect::<Vec<_>>().join(", ")),
        toml::Value::Table(keys) => inline(keys.iter().map(|(key, value)| (key.as_str(), on_one_line(value)))),
        _ => value.to_string(),
    }
}

/// `known`, with what it leaves open filled in from the values `seen`.
fn describe(known: Option<&toml::Value>, seen: &[&Value]) -> Option<String> {
    let mut known = match known {
        Some(toml::Value::Table(keys)) => keys.clone(),
        range => range.map(|range| ("range".to_owned(), range.clone())).into_iter().collect(),
    };
    let is_complete = COMPLETE.iter().any(|key| known.contains_key(*key));
    let seen = if is_complete { &[] } else { seen };
    let all = |test: fn(&Value) -> bool| !seen.is_empty() && seen.iter().all(|value| test(value));
    let sizes = || seen.iter().filter_map(|value| size(value));
    let span = sizes().reduce(f64::min).zip(sizes().reduce(f64::max));
    let span = span.map(|(least, most)| quoted(&format!("{}..{}", least.min(1.0), most.max(10.0))));
    let mut letters: Vec<char> = seen.iter().filter_map(|value| value.as_str()).flat_map(str::chars).collect();
    letters.sort_unstable();
    let items: Vec<&Value> = seen.iter().filter_map(|value| value.as_list()).flatten().collect();
    let each = known.remove("each");
    let each = (each.is_some() || all(|value| value.as_list().is_some())).then(|| describe(each.as_ref(), &items));
    let has_floats = all(Value::is_number) && seen.iter().any(|value| matches!(value, Value::Float(_)));
    let examples = [
        ("len", span.clone().filter(|_| all(|value| length(value).is_some()))),
        ("range", span.filter(|_| all(Value::is_number))),
        ("chars", (all(|value| value.as_str().is_some()) && !letters.is_empty()).then(|| alphabet(&letters))),
        ("type", has_floats.then(|| quoted("float"))),
        ("one_of", all(|value| matches!(value, Value::Bool(_))).then(|| "[false, true]".into())),
    ];
    let stated_first = |(key, example)| Some((key, known.remove(key).as_ref().map(on_one_line).or(example)?));
    let mut keys: Vec<(&str, String)> = examples.into_iter().filter_map(stated_first).collect();
    keys.extend(known.iter().map(|(key, value)| (key.as_str(), on_one_line(value))));
    keys.extend(each.flatten().map(|each| ("each", each)));
    match &keys[..] {
        [] => None,
        [("range", range)] => Some(range.clone()),
        _ => Some(inline(keys)),
    }
}

/// A letter or a digit stands for all of its kind.
fn alphabet(letters: &[char]) -> String {
    let kinds = ['a'..='z', 'A'..='Z', '0'..='9'];
    let kinds = kinds.into_iter().filter(|kind| letters.iter().any(|letter| kind.contains(letter)));
    quoted(&spell_alphabet(&kinds.flatten().chain(letters.iter().copied()).collect::<Vec<_>>()))
}

/// A number itself, or the length of an array or a string.
fn size(value: &Value) -> Option<f64> {
    match value {
        Value::Int(number) => Some(*number as f64),
        Value::Float(number) => Some(*number),
        _ => length(value).map(|length| length as f64),
    }
}
