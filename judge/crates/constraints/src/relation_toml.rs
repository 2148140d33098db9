//! Spells a relation in the notation, to state it or to deny it.

use crate::{Direction, Elements, Relation, Sequence};

/// Lines for `[constraints]`, in which `…` stands for what the table already has there.
impl Relation {
    pub fn stating_toml(&self) -> String {
        let (one, other) = self.sequences();
        let (name, source) = (&one.name, &other.name);
        match (self, one.elements) {
            (Self::DrawnFrom(..), Elements::Whole) => format!("{name} = {{ from = \"{}\" }}", other.expression()),
            (Self::DrawnFrom(..), Elements::Items) => {
                format!("{name} = {{ …, each = {{ from = \"{}\" }} }}", other.expression())
            }
            (Self::DrawnFrom(..), _) => {
                format!("where = [\"all(x in {} for x in {})\"]", other.expression(), one.expression())
            }
            (Self::PartOf(..), _) => format!("{name} = {{ …, part_of = \"{source}\" }}"),
            (Self::EqualLengths(..), _) => format!("{name} = {{ …, len = \"len({source})\" }}"),
            (Self::LengthOf(..), _) => format!("{source} = {{ …, len = \"{name}\" }}"),
            (Self::Distinct(_), _) => format!("{name} = {{ …, distinct = true }}"),
            (Self::Sorted(_, Direction::Ascending), _) => format!("{name} = {{ …, sorted = true }}"),
            (Self::Sorted(_, Direction::Descending), _) => format!("{name} = {{ …, sorted = \"descending\" }}"),
        }
    }

    pub fn denying_toml(&self) -> String {
        let (Sequence { name, elements, .. }, Sequence { name: source, .. }) = self.sequences();
        match self {
            Self::Distinct(_) => format!("{name} = {{ …, distinct = false }}"),
            Self::Sorted(..) => format!("{name} = {{ …, sorted = false }}"),
            // A number's description is seldom a table.
            _ if *elements == Elements::Whole => format!("{source} = {{ …, unrelated = \"{name}\" }}"),
            _ => format!("{name} = {{ …, unrelated = \"{source}\" }}"),
        }
    }
}

impl Sequence {
    fn expression(&self) -> String {
        let name = &self.name;
        match self.elements {
            Elements::Column(at) => format!("[row[{at}] for row in {name}]"),
            Elements::Word(at) => format!("[split(row, ' ')[{at}] for row in {name}]"),
            _ => name.clone(),
        }
    }
}
