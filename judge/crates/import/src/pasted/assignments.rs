//! Cases posted as `name = value` or `name: value`, each ending with its answer: `return = 6`, `정답: 6`, `-> 6`.

use super::Pasted;
use crate::blocks::split;
use crate::samples::table;
use judge_model::value::parse_args;

#[derive(Clone, PartialEq)]
enum ValueLabel {
    Parameter(String),
    /// `입력`, which stands before all the arguments.
    Input,
    Answer,
    /// Nothing, or words that name nothing: the value is input if it looks like one.
    Other,
    /// What the poster's own code gave.
    Actual,
}

#[derive(Default)]
struct PostedCase {
    arguments: Vec<(ValueLabel, String)>,
    answer: Option<String>,
}

/// The cases, if some value has a name. Arguments are put in the order of `params`, or else of the first case.
pub fn read(lines: &[&str], params: &[String]) -> Option<Pasted> {
    let mut cases = vec![PostedCase::default()];
    for (label, value) in fields(lines)? {
        let repeats =
            |case: &PostedCase| label != ValueLabel::Other && case.arguments.iter().any(|(seen, _)| *seen == label);
        if cases.last().is_some_and(|case| case.answer.is_some() || repeats(case)) {
            cases.push(PostedCase::default());
        }
        match (label, cases.last_mut()?) {
            (ValueLabel::Answer, case) => case.answer = Some(value),
            (label, case) => case.arguments.push((label, value)),
        }
    }
    let name = |(label, _): &(ValueLabel, String)| {
        if let ValueLabel::Parameter(name) = label { Some(name.clone()) } else { None }
    };
    let first_names = || cases[0].arguments.iter().map(name).collect::<Option<_>>().unwrap_or_default();
    let params: Vec<String> = if params.is_empty() { first_names() } else { params.into() };
    let texts = cases.into_iter().map(|PostedCase { mut arguments, answer }| {
        let place = |argument: &_| params.iter().position(|param| Some(param) == name(argument).as_ref());
        if arguments.iter().all(|argument| place(argument).is_some()) {
            arguments.sort_by_key(place);
        }
        (arguments.into_iter().map(|(_, value)| value + "\n").collect(), answer)
    });
    Some(Pasted { cases: texts.collect(), params, notes: Vec::new() })
}

/// Each value with its label, and no remarks.
fn fields(mut lines: &[&str]) -> Option<Vec<(ValueLabel, String)>> {
    let (mut fields, mut any_name) = (Vec::<(ValueLabel, String)>::new(), false);
    while !lines.is_empty() {
        let (statement, rest) = lines.split_at(split::closed_length(lines).unwrap_or(1));
        let statement = statement.join("\n");
        let (named, answer) =
            split::at_arrow(&statement).map_or((&*statement, None), |(left, right)| (left, Some(right)));
        let on_this_line = labelled_values(named);
        let has_value = on_this_line.iter().any(|(label, value)| !value.is_empty() && !is_remark(label, value));
        for (label, value) in on_this_line.into_iter().filter(|(label, value)| !is_remark(label, value)) {
            any_name |= !matches!(label, ValueLabel::Other | ValueLabel::Actual);
            match fields.last_mut() {
                // A value may stand on the line below its label.
                Some((_, awaited)) if awaited.is_empty() && label == ValueLabel::Other => *awaited = value.into(),
                _ => fields.push((label, value.into())),
            }
        }
        fields.extend(
            answer.filter(|answer| has_value || is_value(answer)).map(|answer| (ValueLabel::Answer, answer.into())),
        );
        lines = rest;
    }
    fields.retain(|(label, value)| *label != ValueLabel::Actual && (!value.is_empty() || *label == ValueLabel::Answer));
    (any_name && !fields.is_empty()).then_some(fields)
}

/// Cuts a line into values, each with its label: the last word before a `=` or `:`.
fn labelled_values(statement: &str) -> Vec<(ValueLabel, &str)> {
    let last_word =
        pattern!(r"(?i)(?:^|[\s,;(])((?:(?:실행|실제|내|제|my|actual|예상|기대|expected) ?)?[\w]+(?: 값)?)$");
    let pieces = split::at(statement, |character| matches!(character, '=' | ':'));
    let (mut values, mut label) = (Vec::new(), ValueLabel::Other);
    for (index, piece) in pieces.iter().enumerate() {
        let word = last_word.captures(piece).filter(|_| index + 1 < pieces.len()).and_then(|found| found.get(1));
        let value = piece[..word.map_or(piece.len(), |word| word.start())].trim_end().trim_end_matches([',', ';']);
        values.push((label, value));
        label = word.map_or(ValueLabel::Other, |word| label_of(word.as_str()));
    }
    values
}

fn label_of(word: &str) -> ValueLabel {
    if pattern!(r"(?i)^((실행|실제|내|제) ?(결과|결괏|출력|답)|my |actual)").is_match(word) {
        ValueLabel::Actual
    } else if table::is_answer_header(word)
        || pattern!(r"(?i)^((예상|기대|expected ).*|답|결괏값|expect)$").is_match(word)
    {
        ValueLabel::Answer
    } else if pattern!(r"(?i)^(입력 ?값?|input)$").is_match(word) {
        ValueLabel::Input
    } else if pattern!(r"^[A-Za-z_][A-Za-z0-9_]*$").is_match(word) {
        ValueLabel::Parameter(word.into())
    } else {
        ValueLabel::Other
    }
}

/// Whether the text is prose. A damaged value is not: it is kept, to be reported.
fn is_remark(label: &ValueLabel, value: &str) -> bool {
    match label {
        ValueLabel::Other => !is_value(value),
        ValueLabel::Parameter(_) => !is_value(value) && (value.contains(' ') || value.starts_with("//")),
        ValueLabel::Input | ValueLabel::Answer | ValueLabel::Actual => false,
    }
}

fn is_value(text: &str) -> bool {
    let is_numbering = pattern!(r"^[0-9]+[.)](\s|$)").is_match(text);
    !is_numbering && (split::starts_like_a_value(text) || parse_args(text).is_ok_and(|values| !values.is_empty()))
}
