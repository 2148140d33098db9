//! One description, such as `{ len = "n", each = "1..9" }`, and the samples at its place → a spec.

use super::entry::{Read, TableEntry};
use super::guess;
use crate::expr::{Expr, Names, Operation, closest};
use crate::spec::{Direction, Distinct, Form, Graph, GraphKind, Guess, List, Range, Row, RowWidths, Spec, Text};
use crate::{ConstraintFault, Expected, values};
use judge_model::value::Value;

#[derive(Clone, Copy, PartialEq)]
enum ValueType {
    Int,
    Float,
    Bool,
    Choice,
    Text,
    List,
    Row,
}

const TYPES: [(&str, ValueType); 5] = [
    ("int", ValueType::Int),
    ("float", ValueType::Float),
    ("bool", ValueType::Bool),
    ("string", ValueType::Text),
    ("array", ValueType::List),
];

/// Each key, with the types that it suits; none listed means all.
const KEYS: [(&str, &[ValueType]); 22] = [
    ("one_of", &[ValueType::Choice]),
    ("from", &[ValueType::Choice]),
    ("cols", &[ValueType::Row]),
    ("join", &[ValueType::Row]),
    ("each", &[ValueType::List]),
    ("graph", &[ValueType::List]),
    ("nodes", &[ValueType::List]),
    ("rectangular", &[ValueType::List]),
    ("chars", &[ValueType::Text]),
    ("pattern", &[ValueType::Text]),
    ("step", &[ValueType::Int]),
    ("range", &[ValueType::Int, ValueType::Float]),
    ("len", &[ValueType::List, ValueType::Text]),
    ("distinct", &[ValueType::List, ValueType::Text]),
    ("sorted", &[ValueType::List, ValueType::Text]),
    ("contains", &[ValueType::List, ValueType::Text]),
    ("once", &[ValueType::List, ValueType::Text]),
    ("part_of", &[ValueType::List, ValueType::Text]),
    ("unrelated", &[]),
    ("type", &[]),
    ("name", &[]),
    ("where", &[]),
];

struct Keys<'a>(Vec<(&'a str, TableEntry<'a>)>);

impl<'a> Keys<'a> {
    fn of(entry: Option<&TableEntry<'a>>) -> Read<Self> {
        let Some(entry) = entry else { return Ok(Self(Vec::new())) };
        let members = match entry.value {
            toml::Value::Table(_) => entry.members()?,
            toml::Value::String(_) | toml::Value::Integer(_) | toml::Value::Float(_) => vec![("range", entry.clone())],
            _ => return Err(entry.expected(Expected::Description)),
        };
        let known = || KEYS.iter().map(|(key, _)| *key);
        match members.iter().find(|(key, _)| !known().any(|known| known == *key)) {
            Some((key, entry)) => Err(entry.fault(ConstraintFault::UnknownKey { suggestion: closest(key, known()) })),
            None => Ok(Self(members)),
        }
    }

    fn get(&self, key: &str) -> Option<&TableEntry<'a>> {
        self.0.iter().find(|(name, _)| *name == key).map(|(_, entry)| entry)
    }

    fn read<T>(&self, key: &str, read: impl FnOnce(&TableEntry<'a>) -> Read<T>) -> Read<Option<T>> {
        self.get(key).map(read).transpose()
    }

    /// The type that is declared, or else the one that the keys and the samples agree on.
    fn value_type(&self, seen: &[&Value]) -> Read<Option<ValueType>> {
        let limiting = || {
            KEYS.iter().filter(|(_, types)| !types.is_empty()).filter_map(|(key, types)| Some((self.get(key)?, *types)))
        };
        let sampled = sampled_type(seen);
        let implied = match (limiting().next(), sampled) {
            (Some((_, [only @ (ValueType::Choice | ValueType::Row)])), _) => Some(*only),
            (Some((entry, [ValueType::List, ValueType::Text])), None) if self.get("type").is_none() => {
                return Err(entry.fault(ConstraintFault::UnknownType));
            }
            (Some((_, types)), None) => Some(types[0]),
            _ => sampled,
        };
        let declared = self.read("type", |entry| entry.option(&TYPES))?;
        let chosen =
            implied.filter(|implied| matches!(implied, ValueType::Choice | ValueType::Row)).or(declared).or(implied);
        let Some(chosen) = chosen else { return Ok(None) };
        let type_name = match chosen {
            ValueType::Choice => "one_of/from",
            _ => TYPES.iter().find(|(_, known)| *known == chosen).map_or("cols", |(name, _)| name),
        };
        match limiting().find(|(_, types)| !types.contains(&chosen)) {
            Some((entry, _)) => Err(entry.fault(ConstraintFault::Misplaced { type_name })),
            None => Ok(Some(chosen)),
        }
    }

    fn direction(&self) -> Read<Option<Direction>> {
        let (up, down) = (Some(Direction::Ascending), Some(Direction::Descending));
        let options = [("true", up), ("false", None), ("ascending", up), ("descending", down)];
        Ok(self.read("sorted", |entry| entry.option(&options))?.flatten())
    }

    fn column_names(&self) -> Read<Vec<String>> {
        let columns = self.read("cols", |entry| entry.items(Expected::Columns))?.unwrap_or_default();
        Ok(columns.iter().map(|column| column.label().unwrap_or_default().to_owned()).collect())
    }
}

fn sampled_type(seen: &[&Value]) -> Option<ValueType> {
    seen.iter().find_map(|value| match value {
        Value::Null => None,
        Value::Bool(_) => Some(ValueType::Bool),
        Value::Str(_) => Some(ValueType::Text),
        Value::List(_) => Some(ValueType::List),
        _ if seen.iter().any(|other| matches!(other, Value::Float(_))) => Some(ValueType::Float),
        _ => Some(ValueType::Int),
    })
}

/// The keys of a description, with their entries.
pub fn keys<'a>(entry: Option<&TableEntry<'a>>) -> Read<Vec<(&'a str, TableEntry<'a>)>> {
    Ok(Keys::of(entry)?.0)
}

#[derive(Default)]
pub struct Describer {
    ranges_made: usize,
}

impl Describer {
    pub fn spec(&mut self, entry: Option<&TableEntry>, seen: &[&Value], names: Names) -> Read<Spec> {
        let keys = Keys::of(entry)?;
        if let Some(inner) = ["part_of", "unrelated"].iter().find_map(|key| keys.get(key))
            && !names.params.iter().any(|param| entry.is_some_and(|entry| entry.key == *param))
        {
            return Err(inner.fault(ConstraintFault::OnlyForParameters));
        }
        let columns = keys.column_names()?;
        let form = match keys.value_type(seen)? {
            None => Form::Anything,
            Some(ValueType::Bool) => Form::Bool,
            Some(number @ (ValueType::Int | ValueType::Float)) => self.number(&keys, number, seen, names)?,
            Some(ValueType::Choice) => Form::Choice(choice(&keys, names)?),
            Some(ValueType::Text) => Form::Text(self.text(&keys, seen, names)?),
            Some(ValueType::List) => Form::List(Box::new(self.list(&keys, seen, names)?)),
            Some(ValueType::Row) => Form::Row(self.row(&keys, seen, names, &columns)?),
        };
        let columns = if columns.is_empty() { names.columns } else { &columns };
        Ok(Spec {
            contains: keys.read("contains", TableEntry::values)?.unwrap_or_default(),
            once: keys.read("once", TableEntry::values)?.unwrap_or_default(),
            rules: keys
                .read("where", |rules| rules.rules(Names { columns, has_it: true, ..names }))?
                .unwrap_or_default(),
            ..Spec::of(form)
        })
    }

    pub fn range(&mut self, entry: Option<&TableEntry>, guess: Guess, names: Names) -> Read<Range> {
        let (low, high) = entry.map_or(Ok((None, None)), |entry| entry.bounds(names))?;
        self.ranges_made += 1;
        Ok(Range { low, high, guess, id: self.ranges_made })
    }

    fn length(&mut self, keys: &Keys, seen: &[&Value], names: Names) -> Read<Range> {
        self.range(keys.get("len"), guess::lengths(seen.iter().filter_map(|value| values::length(value))), names)
    }

    fn number(&mut self, keys: &Keys, number: ValueType, seen: &[&Value], names: Names) -> Read<Form> {
        let range = self.range(keys.get("range"), guess::numbers(seen), names)?;
        let has_point = range.low.iter().chain(&range.high).any(|end| matches!(end.constant(), Some(Value::Float(_))));
        let step = keys.read("step", |entry| {
            entry.value.as_integer().filter(|step| *step > 0).ok_or_else(|| entry.expected(Expected::PositiveInteger))
        })?;
        let is_float = number == ValueType::Float || (has_point && step.is_none() && keys.get("type").is_none());
        Ok(if is_float { Form::Float(range) } else { Form::Int { range, step: step.unwrap_or(1) } })
    }

    fn text(&mut self, keys: &Keys, seen: &[&Value], names: Names) -> Read<Text> {
        let alphabet = keys.read("chars", TableEntry::alphabet)?;
        Ok(Text {
            length: self.length(keys, seen, names)?,
            alphabet_is_guessed: alphabet.is_none(),
            seen_letters: guess::letters(seen),
            examples: if alphabet.is_none() { guess::examples(seen) } else { Vec::new() },
            alphabet: alphabet.unwrap_or_else(|| guess::alphabet(seen)),
            format: None,
            pattern: keys.read("pattern", TableEntry::pattern)?,
            distinct: keys.read("distinct", TableEntry::flag)?.unwrap_or(false),
            sorted: keys.direction()?,
        })
    }

    fn list(&mut self, keys: &Keys, seen: &[&Value], names: Names) -> Read<List> {
        let mut length = self.length(keys, seen, names)?;
        let graph = self.graph(keys, names)?;
        let items: Vec<&Value> = seen.iter().filter_map(|value| value.as_list()).flatten().collect();
        let mut each = self.spec(keys.get("each"), &items, names)?;
        if let Some(Graph { kind, nodes: Range { low: Some(low), high: Some(high), .. } }) = &graph {
            if keys.get("len").is_none() && *kind == GraphKind::Tree {
                length.low = Some(Expr::Apply(Operation::Subtract, vec![high.clone(), low.clone()]));
                length.high = length.low.clone();
            }
            if keys.get("each").is_none() && items.iter().all(|edge| values::length(edge) == Some(2)) {
                let range = || Range { low: Some(low.clone()), high: Some(high.clone()), ..Range::default() };
                let columns = [(); 2].map(|()| Spec::of(Form::Int { range: range(), step: 1 })).into();
                each = Spec::of(Form::Row(Row { columns, separator: None }));
            }
        }
        if matches!(each.form, Form::Anything) {
            each.form = Form::Int { range: self.range(None, guess::numbers(&[]), names)?, step: 1 };
        }
        let columns = Keys::of(keys.get("each"))?.column_names()?;
        let mut options = vec![("true", Some(Distinct::Items)), ("false", None)];
        let named = columns.iter().enumerate().filter(|(_, name)| !name.is_empty());
        options.extend(named.map(|(index, name)| (name.as_str(), Some(Distinct::Column(index)))));
        let has_open_rows = each.length().is_some_and(|row| row.low.is_none() && row.high.is_none());
        let row_widths = guess::row_widths(seen)
            .filter(|_| has_open_rows && !matches!(&each.form, Form::Text(text) if text.pattern.is_some()));
        if let (Form::List(row), Some(width)) = (&mut each.form, guess::row_width(&items))
            && row.each.is_guessed()
            && (matches!(row_widths, Some(RowWidths::Width(_)))
                || row.length.exact().is_some_and(|exact| exact.constant().is_some()))
        {
            row.columns = self.columns(Keys::of(keys.get("each"))?.get("each"), &items, width, names)?;
        }
        Ok(List {
            distinct: keys.read("distinct", |entry| entry.option(&options))?.flatten(),
            sorted: keys.direction()?,
            rectangular: keys.read("rectangular", TableEntry::flag)?.unwrap_or(false),
            row_widths,
            ends: None,
            markers: Vec::new(),
            columns: Vec::new(),
            length,
            each,
            graph,
        })
    }

    /// One description, read anew for the samples' cells in each column.
    fn columns(&mut self, entry: Option<&TableEntry>, rows: &[&Value], width: usize, names: Names) -> Read<Vec<Spec>> {
        let cells = |index: usize| rows.iter().filter_map(|row| row.as_list()?.get(index)).collect::<Vec<_>>();
        let has_one_type = (0..width).all(|index| sampled_type(&cells(index)) == sampled_type(&cells(0)));
        (0..width).filter(|_| has_one_type).map(|index| self.spec(entry, &cells(index), names)).collect()
    }

    fn graph(&mut self, keys: &Keys, names: Names) -> Read<Option<Graph>> {
        match (keys.get("graph"), keys.get("nodes")) {
            (None, None) => Ok(None),
            (Some(kind), None) => Err(kind.fault(ConstraintFault::Needs("nodes"))),
            (None, Some(nodes)) => Err(nodes.fault(ConstraintFault::Needs("graph"))),
            (Some(kind), Some(entry)) => {
                let nodes = self.range(Some(entry), Guess::default(), names)?;
                if nodes.is_guessed() {
                    return Err(entry.expected(Expected::Range));
                }
                Ok(Some(Graph { kind: kind.option(&GraphKind::NAMED)?, nodes }))
            }
        }
    }

    fn row(&mut self, keys: &Keys, seen: &[&Value], names: Names, labels: &[String]) -> Read<Row> {
        if let (Some(join), None) = (keys.get("join"), keys.get("cols")) {
            return Err(join.fault(ConstraintFault::Needs("cols")));
        }
        let separator = keys.read("join", TableEntry::text)?.map(str::to_owned);
        let split = |text: &str| {
            let part = |part: &str| part.parse().map_or_else(|_| Value::Str(part.into()), Value::Int);
            Some(Value::List(text.split(separator.as_deref()?).map(part).collect()))
        };
        let joined: Vec<Value> = seen.iter().filter_map(|row| split(row.as_str()?)).collect();
        let mut columns = Vec::new();
        for (index, entry) in keys.read("cols", |cols| cols.items(Expected::Columns))?.iter().flatten().enumerate() {
            let is_text = ["chars", "pattern", "len"].iter().any(|key| entry.value.get(key).is_some());
            // Digits in a joined string are a number only where the column does not describe a string.
            let rows = seen.iter().copied().chain(&joined);
            let cells = rows.filter_map(|row| row.as_list()?.get(index));
            let as_text = |cell: &Value| {
                if is_text && cell.is_number() && separator.is_some() {
                    Value::Str(cell.to_string())
                } else {
                    cell.clone()
                }
            };
            let cells: Vec<Value> = cells.map(as_text).collect();
            let cells: Vec<&Value> = cells.iter().collect();
            columns.push(self.spec(Some(entry), &cells, Names { columns: &labels[..index], ..names })?);
        }
        Ok(Row { columns, separator })
    }
}

fn choice(keys: &Keys, names: Names) -> Read<Expr> {
    match (keys.get("from"), keys.get("one_of")) {
        (Some(source), None) => source.expr(source.text()?, names),
        (Some(source), Some(_)) => Err(source.fault(ConstraintFault::Misplaced { type_name: "one_of" })),
        (None, _) => Ok(Expr::Constant(Value::List(keys.read("one_of", TableEntry::values)?.unwrap_or_default()))),
    }
}
