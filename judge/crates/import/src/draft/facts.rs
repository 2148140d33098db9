//! What is known of a page: its parameters, the places inside them, and the claims read so far.

use std::collections::BTreeMap;

use super::text::{FIRST_LITERAL, FIRST_QUANTITY, symbol, symbol_index};
use judge_model::value::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PlaceStep {
    Each,
    Column(usize),
}

/// A parameter, or the values at some depth inside it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub param: usize,
    pub steps: Vec<PlaceStep>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Quantity {
    Value(Place),
    Length(Place),
    /// Something computed from a parameter, as the notation spells it: `a[0]` or `sum(a)`.
    Derived(usize, String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlaceKind {
    Int,
    Float,
    Bool,
    Text,
    List,
}

/// An expression of the notation in which each quantity is one private-use character.
pub type Term = String;

#[derive(Clone, Debug, PartialEq)]
pub enum Claim {
    /// `low + gap <= high`
    AtMost {
        low: Term,
        high: Term,
        gap: i64,
    },
    Equal(Term, Term),
    /// At least 1, unless another lower bound is given.
    Natural(Quantity),
    Rule(Term),
    Alphabet(Place, Vec<char>),
    /// Any other key of the notation, with its value as TOML.
    Key(Place, &'static str, String),
}

/// The names that the page gives to the columns of a row.
#[derive(Clone)]
pub struct RowLayout {
    pub names: Vec<String>,
    /// The row is one string, with spaces between its columns.
    pub is_joined: bool,
}

pub struct PageFacts<'a> {
    pub params: &'a [String],
    pub samples: Vec<Vec<Value>>,
    pub section: String,
    pub statement: &'a str,
    pub claims: Vec<Claim>,
    pub layouts: BTreeMap<Place, RowLayout>,
    /// Names for lengths, as in `길이(= N)`.
    pub aliases: Vec<(String, Quantity)>,
    quantities: Vec<Quantity>,
    literals: Vec<String>,
}

impl Place {
    pub fn root(param: usize) -> Self {
        Self { param, steps: Vec::new() }
    }

    pub fn child(&self, step: PlaceStep) -> Self {
        Self { param: self.param, steps: [&self.steps[..], &[step]].concat() }
    }

    pub fn each(&self) -> Self {
        self.child(PlaceStep::Each)
    }

    pub fn parent(&self) -> Option<Self> {
        Some(Self { param: self.param, steps: self.steps.split_last()?.1.to_vec() })
    }

    pub fn column(&self) -> Option<usize> {
        match self.steps.last()? {
            PlaceStep::Column(index) => Some(*index),
            PlaceStep::Each => None,
        }
    }
}

impl Quantity {
    pub fn place(&self) -> Place {
        match self {
            Self::Value(place) | Self::Length(place) => place.clone(),
            Self::Derived(param, _) => Place::root(*param),
        }
    }
}

impl Claim {
    /// Whether, if a sample breaks the claim, the page is more likely at fault than the reading.
    pub fn is_hard_to_misread(&self) -> bool {
        matches!(self, Self::AtMost { .. } | Self::Natural(_) | Self::Alphabet(..))
    }

    pub fn is_form(&self) -> bool {
        matches!(self, Self::Alphabet(..) | Self::Key(..))
    }

    pub fn flag(place: Place, key: &'static str) -> Self {
        Self::Key(place, key, "true".into())
    }
}

impl<'a> PageFacts<'a> {
    pub fn new(params: &'a [String], samples: &[Vec<Value>], lines: &[String], statement: &'a str) -> Self {
        Self {
            params,
            samples: samples.iter().filter(|sample| sample.len() == params.len()).cloned().collect(),
            section: lines.join("\n"),
            statement,
            claims: Vec::new(),
            layouts: BTreeMap::new(),
            aliases: Vec::new(),
            quantities: Vec::new(),
            literals: Vec::new(),
        }
    }

    pub fn symbol(&mut self, quantity: &Quantity) -> char {
        symbol(FIRST_QUANTITY, intern(&mut self.quantities, quantity))
    }

    pub fn term(&mut self, quantity: &Quantity) -> Term {
        self.symbol(quantity).into()
    }

    pub fn quantity(&self, symbol: char) -> Option<&Quantity> {
        self.quantities.get(symbol_index(FIRST_QUANTITY, symbol)?)
    }

    pub fn quantities_in(&self, text: &str) -> Vec<Quantity> {
        text.chars().filter_map(|symbol| self.quantity(symbol).cloned()).collect()
    }

    pub fn literal_symbol(&mut self, text: &str) -> char {
        symbol(FIRST_LITERAL, intern(&mut self.literals, &text.to_owned()))
    }

    pub fn literal(&self, symbol: char) -> Option<&str> {
        self.literals.get(symbol_index(FIRST_LITERAL, symbol)?).map(String::as_str)
    }

    /// What the samples hold at a place.
    pub fn seen(&self, place: &Place) -> Vec<Value> {
        let Some(parent) = place.parent() else {
            return self.samples.iter().map(|sample| sample[place.param].clone()).collect();
        };
        let cells = |row: Value| match row {
            Value::List(items) => items,
            Value::Str(text) if place.column().is_some() => {
                // `007` is a code, not a number.
                let number = |word: &str| word.parse().ok().filter(|number: &i64| number.to_string() == word);
                text.split(' ').map(|word| number(word).map_or_else(|| Value::Str(word.into()), Value::Int)).collect()
            }
            _ => Vec::new(),
        };
        let rows = self.seen(&parent).into_iter().map(cells);
        match place.column() {
            Some(index) => rows.filter_map(|row| row.into_iter().nth(index)).collect(),
            None => rows.flatten().collect(),
        }
    }

    pub fn kind(&self, place: &Place) -> PlaceKind {
        let seen = self.seen(place);
        let any = |test: fn(&Value) -> bool| seen.iter().any(test);
        match seen.first() {
            Some(Value::List(_)) => PlaceKind::List,
            Some(Value::Bool(_)) => PlaceKind::Bool,
            _ if any(|value| value.as_str().is_some()) => PlaceKind::Text,
            _ if any(|value| matches!(value, Value::Float(_))) => PlaceKind::Float,
            _ => PlaceKind::Int,
        }
    }

    /// Whether the samples hold strings here, and nothing but strings that match.
    pub fn holds_only(&self, place: &Place, form: &regex::Regex) -> bool {
        let seen = self.seen(place);
        !seen.is_empty() && seen.iter().all(|value| value.as_str().is_some_and(|text| form.is_match(text)))
    }

    pub fn has_length(&self, place: &Place) -> bool {
        matches!(self.kind(place), PlaceKind::List | PlaceKind::Text)
    }

    /// The numbers or strings at the bottom of a place.
    pub fn leaf(&self, place: &Place) -> Place {
        if self.kind(place) == PlaceKind::List { self.leaf(&place.each()) } else { place.clone() }
    }

    pub fn lengths(&self, place: &Place) -> Vec<usize> {
        self.seen(place).iter().filter_map(length).collect()
    }

    /// The length that all the samples have here.
    pub fn width(&self, place: &Place) -> Option<usize> {
        let lengths = self.lengths(place);
        lengths.first().copied().filter(|first| lengths.iter().all(|length| length == first))
    }

    /// Whether, within each sample, all the rows at this place have one length.
    pub fn is_rectangular(&self, rows: &Place) -> bool {
        let is_even = |rows: &[Value]| rows.windows(2).all(|pair| length(&pair[0]) == length(&pair[1]));
        rows.parent().is_some_and(|grid| self.seen(&grid).iter().filter_map(Value::as_list).all(is_even))
    }

    /// The places that an `Each` stands for once rows have columns.
    pub fn spread(&self, place: &Place) -> Vec<Place> {
        let (Some(parent), Some(step)) = (place.parent(), place.steps.last()) else { return vec![place.clone()] };
        let children = |parent: Place| match self.layouts.get(&parent) {
            Some(layout) if *step == PlaceStep::Each => {
                (0..layout.names.len()).map(|at| parent.child(PlaceStep::Column(at))).collect()
            }
            _ => vec![parent.child(*step)],
        };
        self.spread(&parent).into_iter().flat_map(children).collect()
    }

    /// Whether some claim already sets an upper bound or the options.
    pub fn is_bounded(&self, quantity: &Quantity) -> bool {
        let is_it = |term: &Term| term.chars().count() == 1 && self.quantities_in(term).contains(quantity);
        self.claims.iter().any(|claim| match claim {
            Claim::AtMost { low, .. } => is_it(low),
            // A length that equals `n` takes its bounds from `n`, and gives it none.
            Claim::Equal(left, right) => {
                let is_a_length = |term| matches!(self.quantities_in(term)[..], [Quantity::Length(_)]);
                let bounds = |other| matches!(quantity, Quantity::Length(_)) || !is_a_length(other);
                (is_it(left) && bounds(right)) || (is_it(right) && bounds(left))
            }
            Claim::Key(place, "one_of" | "from", _) => *place == quantity.place(),
            _ => false,
        })
    }

    pub fn alphabet(&self, place: &Place) -> Option<&[char]> {
        self.claims.iter().find_map(|claim| match claim {
            Claim::Alphabet(other, letters) if other == place => Some(&letters[..]),
            _ => None,
        })
    }

    /// The page's name for a column, made fit for an expression.
    pub fn column_name(&self, row: &Place, column: usize) -> Option<String> {
        let name = self.layouts.get(row)?.names.get(column)?;
        Some(if name.is_empty() { format!("c{column}") } else { name.replace(' ', "_") })
    }

    pub fn roots(&self) -> impl Iterator<Item = Place> + use<> {
        (0..self.params.len()).map(Place::root)
    }
}

pub fn length(value: &Value) -> Option<usize> {
    value.as_list().map(<[_]>::len).or(value.as_str().map(|text| text.chars().count()))
}

fn intern<T: PartialEq + Clone>(known: &mut Vec<T>, item: &T) -> usize {
    known.iter().position(|other| other == item).unwrap_or_else(|| {
        known.push(item.clone());
        known.len() - 1
    })
}
