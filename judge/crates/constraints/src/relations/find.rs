//! Finds the relations that hold in every sample, and would hardly do so by chance.

use super::{Elements, Relation, Sequence, tally};
use crate::spec::{Direction, Form, Spec};
use crate::{Constraints, Slot, values};
use judge_model::value::Value;

/// A relation is believed when the odds against its holding by chance reach this.
const ODDS: f64 = 100.0;
/// The odds against a word or a row turning up twice.
const SHARED_WORD: f64 = 10.0;
/// The odds against two lengths agreeing.
const SHARED_LENGTH: f64 = 10.0;
const WIDEST_ROW: usize = 6;

impl Constraints {
    /// The relations that hold in every sample, in the order in which they can be imposed.
    pub(crate) fn find_relations(&self, samples: &[&[Value]]) -> Vec<Relation> {
        let sequences: Vec<Sequence> =
            (0..self.params.len()).flat_map(|param| self.sequences(param, samples)).collect();
        let pairs = || {
            let all = sequences.iter().flat_map(|one| sequences.iter().map(move |other| (one.clone(), other.clone())));
            all.filter(|(one, other)| one.param != other.param)
        };
        let holds = |relation: &Relation| samples.iter().all(|args| relation.holds(args));
        let lengths = pairs().filter_map(|(one, other)| match (one.elements, other.elements) {
            (Elements::Whole, Elements::Items | Elements::Letters) => Some(Relation::LengthOf(one, other)),
            (Elements::Items | Elements::Letters, Elements::Items | Elements::Letters) if one.param > other.param => {
                Some(Relation::EqualLengths(one, other))
            }
            _ => None,
        });
        let drawn = pairs().filter_map(|(part, whole)| match (part.elements, whole.elements) {
            (_, Elements::Whole) => None,
            (Elements::Items, Elements::Items) | (Elements::Letters, Elements::Letters) => {
                Some(Relation::PartOf(part.clone(), whole.clone()))
                    .filter(holds)
                    .or(Some(Relation::DrawnFrom(part, whole)))
            }
            (Elements::Letters, _) | (_, Elements::Letters) => None,
            // What rows refer to is a key, and so has no repeats.
            _ => holds(&Relation::Distinct(whole.clone())).then_some(Relation::DrawnFrom(part, whole)),
        });
        let arrays = || sequences.iter().filter(|sequence| sequence.elements == Elements::Items).cloned();
        let sorted = [Direction::Ascending, Direction::Descending]
            .into_iter()
            .flat_map(|direction| arrays().map(move |array| Relation::Sorted(array, direction)));
        (arrays().map(Relation::Distinct).chain(lengths).chain(drawn).chain(sorted))
            .filter(|relation| self.leaves_open(relation) && holds(relation) && relation.odds(samples) >= ODDS)
            .collect()
    }

    fn sequences(&self, param: usize, samples: &[&[Value]]) -> Vec<Sequence> {
        let items = || samples.iter().filter_map(|args| args[param].as_list()).flatten();
        let kinds = match samples.first().map(|args| &args[param]) {
            Some(Value::Int(_)) => vec![Elements::Whole],
            Some(Value::Str(_)) => vec![Elements::Whole, Elements::Letters],
            Some(Value::List(_)) => {
                let columns = items().map(|row| row.as_list().map_or(0, <[_]>::len)).min().unwrap_or(0);
                let words = items().map(|row| row.as_str().map_or(0, |text| text.split(' ').count())).min();
                let words = words.filter(|words| *words > 1).unwrap_or(0);
                let columns = (0..columns.min(WIDEST_ROW)).map(Elements::Column);
                columns.chain((0..words.min(WIDEST_ROW)).map(Elements::Word)).chain([Elements::Items]).collect()
            }
            _ => Vec::new(),
        };
        kinds.into_iter().map(|elements| Sequence { param, name: self.params[param].name.clone(), elements }).collect()
    }

    /// Whether the table neither states nor denies the relation.
    fn leaves_open(&self, relation: &Relation) -> bool {
        let (one, other) = relation.sequences();
        let either = |test: &dyn Fn(usize, usize) -> bool| test(one.param, other.param) || test(other.param, one.param);
        let ties_length = |one: usize, other: usize| match &self.spec(one).form {
            Form::Int { range, .. } => range.mentions().contains(&Slot::Param(other)),
            _ => self.spec(one).length().is_some_and(|length| length.mentions().contains(&Slot::Param(other))),
        };
        let has_options = |spec: &&Spec| matches!(&spec.form, Form::Choice(options) if options.constant().is_some());
        let param = &self.params[one.param];
        !either(&|one, other| self.params[one].unrelated.contains(&other))
            && match relation {
                Relation::Distinct(_) => !param.keys.iter().any(|key| key == "distinct" || key == "graph"),
                Relation::Sorted(..) => !param.keys.iter().any(|key| key == "sorted"),
                Relation::EqualLengths(..) | Relation::LengthOf(..) => !either(&ties_length),
                // Values from a short list of options meet by themselves.
                Relation::DrawnFrom(..) | Relation::PartOf(..) => {
                    !param.keys.iter().any(|key| key == "part_of")
                        && ![&param.spec, param.spec.child(0)].iter().any(has_options)
                }
            }
    }
}

impl Relation {
    /// Roughly, the odds against its holding in all of `samples` by chance.
    fn odds(&self, samples: &[&[Value]]) -> f64 {
        let (one, other) = self.sequences();
        // Samples often repeat an argument, which is no further evidence.
        let is_new = |(index, args): &(usize, &&[Value])| {
            !samples[..*index].iter().any(|earlier| match self {
                Self::EqualLengths(..) | Self::LengthOf(..) => other.length(earlier) == other.length(args),
                _ => earlier[one.param] == args[one.param],
            })
        };
        let each = samples.iter().enumerate().filter(is_new).map(|(_, args)| match self {
            Self::DrawnFrom(..) | Self::PartOf(..) => drawn_odds(&one.read(args), &other.read(args), one.elements),
            Self::EqualLengths(..) | Self::LengthOf(..) => match other.length(args) {
                0 | 1 => 2.0,
                2..5 => SHARED_LENGTH,
                _ => SHARED_LENGTH * 2.0,
            },
            // People write tidy examples, so one sample is never enough for these.
            Self::Distinct(_) => distinct_odds(&one.read(args)),
            Self::Sorted(..) => sorted_odds(&one.read(args)).min(ODDS / 4.0),
        });
        each.product()
    }
}

/// How many integers lie from the least to the greatest, if all are integers.
fn span<'a>(elements: impl Iterator<Item = &'a Value>) -> Option<f64> {
    let number = |element: &Value| values::integer(element).or_else(|| element.as_str()?.parse().ok());
    let numbers: Vec<i64> = elements.map(number).collect::<Option<_>>()?;
    Some(numbers.iter().max()?.abs_diff(*numbers.iter().min()?) as f64 + 1.0)
}

fn drawn_odds(part: &[Value], whole: &[Value], elements: Elements) -> f64 {
    let offered = tally(whole).len() as f64;
    let each = match span(whole.iter()) {
        Some(span) => (span / offered).min(SHARED_WORD / 3.0),
        None if elements == Elements::Letters => 1.3,
        None => SHARED_WORD,
    };
    each.powi(tally(part).len().min(64) as i32)
}

/// The odds against these elements having no repeats. `1, 2, 3, 4` is what anyone writes first, and shows nothing.
fn is_counting(elements: &[Value]) -> bool {
    let steps: Vec<_> =
        elements.windows(2).map(|pair| values::integer(&pair[1])?.checked_sub(values::integer(&pair[0])?)).collect();
    steps.iter().all(|step| step.is_some() && *step == steps[0])
}

fn distinct_odds(elements: &[Value]) -> f64 {
    let is_telling = !is_counting(elements) && elements.iter().all(|element| element.as_list().is_none());
    let count = if is_telling { elements.len() } else { 0 };
    // Words are taken to come from a stock of a few times as many.
    let stock = span(elements.iter()).unwrap_or(count as f64 * 3.0).max(count as f64);
    let odds: f64 = (0..count).map(|taken| stock / (stock - taken as f64)).product();
    // It takes two permutations, or three samples of another kind.
    odds.min(if stock == count as f64 { 10.0 } else { 5.0 })
}

fn sorted_odds(elements: &[Value]) -> f64 {
    let count = if is_counting(elements) { 0 } else { tally(elements).len() };
    (1..=count).map(|choices| choices as f64).product()
}
