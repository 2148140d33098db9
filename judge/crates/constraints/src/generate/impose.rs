//! Edits a drawn input so that a relation holds. The result still needs a check.

use super::Random;
use crate::expr::Scope;
use crate::spec::{Form, Range};
use crate::{Constraints, Elements, Relation, Sequence, values};
use judge_model::value::Value;

impl Constraints {
    pub(super) fn impose(&self, relation: &Relation, args: &mut [Value], random: &mut Random) {
        if relation.holds(args) {
            return;
        }
        match relation {
            Relation::DrawnFrom(part, whole) | Relation::PartOf(part, whole) => {
                let (mut offered, count) = (whole.read(args).into_owned(), part.read(args).len());
                let is_distinct = matches!(&self.spec(part.param).form, Form::List(list) if list.distinct.is_some())
                    || self.relations.contains(&Relation::Distinct(part.clone()));
                if is_distinct || matches!(relation, Relation::PartOf(..)) {
                    random.shuffle(&mut offered);
                    offered.truncate(count);
                } else {
                    offered = (0..count).filter_map(|_| random.pick(&offered).cloned()).collect();
                }
                part.write(args, offered);
            }
            Relation::EqualLengths(one, other) => {
                let excess = one.length(args).min(other.length(args))..usize::MAX;
                [one, other].iter().for_each(|sequence| values::cut(&mut args[sequence.param], 0, &excess));
            }
            Relation::LengthOf(number, array) => {
                let Form::Int { range, .. } = &self.spec(number.param).form else { return };
                let most = range.stated(&Scope::new(args, &self.measure_sizes(args))).map_or(0, |(_, most)| most);
                values::cut(&mut args[array.param], 0, &(most.max(0) as usize..usize::MAX));
                args[number.param] = Value::Int(array.length(args) as i64);
                self.conform(args, Range::stated);
            }
            // Arrays are already drawn without repeats.
            Relation::Distinct(_) => {}
            Relation::Sorted(sequence, direction) => {
                if let Value::List(items) = &mut args[sequence.param] {
                    items.sort_by(|left, right| direction.apply(values::sort_order(left, right)));
                }
            }
        }
    }
}

impl Sequence {
    fn write(&self, args: &mut [Value], new: Vec<Value>) {
        match (self.elements, &mut args[self.param]) {
            (Elements::Whole, value) => new.into_iter().for_each(|element| *value = element),
            (Elements::Letters, Value::Str(text)) => *text = new.iter().filter_map(Value::as_str).collect(),
            (Elements::Items, Value::List(items)) => *items = new,
            (Elements::Column(at) | Elements::Word(at), Value::List(rows)) => {
                rows.truncate(new.len());
                for (row, element) in rows.iter_mut().zip(new) {
                    match (row, element) {
                        (Value::List(cells), element) if at < cells.len() => cells[at] = element,
                        (Value::Str(text), Value::Str(new)) => {
                            let word = |(index, old)| if index == at { new.as_str() } else { old };
                            *text = text.split(' ').enumerate().map(word).collect::<Vec<_>>().join(" ");
                        }
                        _ => {}
                    }
                }
            }
            _ => {}
        }
    }
}
