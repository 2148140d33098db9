use super::Words;
use crate::constraints::{Direction, Elements, Place, Relation};

impl Words for Relation {
    fn words(&self) -> String {
        let (one, other) = self.places();
        let (one, other) = (one.words(), other.words());
        match self {
            Self::DrawnFrom(..) => {
                t!("in every sample, {one} is drawn from {other}", "모든 예제에서 {one}의 값은 {other}에 들어 있습니다")
            }
            Self::PartOf(..) => t!(
                "in every sample, {one} is drawn from {other}, with no element used twice",
                "모든 예제에서 {one}은(는) {other}의 일부를 골라낸 것입니다"
            ),
            Self::EqualLengths(..) => {
                t!(
                    "in every sample, {one} is as long as {other}",
                    "모든 예제에서 {one}와(과) {other}의 길이가 같습니다"
                )
            }
            Self::LengthOf(..) => {
                t!("in every sample, {one} is the length of {other}", "모든 예제에서 {one}은(는) {other}의 길이입니다")
            }
            Self::Distinct(_) => {
                t!("in every sample, {one} has no repeats", "모든 예제에서 {one}에는 중복된 원소가 없습니다")
            }
            Self::Sorted(_, Direction::Ascending) => {
                t!("in every sample, {one} is sorted", "모든 예제에서 {one}은(는) 오름차순입니다")
            }
            Self::Sorted(_, Direction::Descending) => {
                t!("in every sample, {one} is in descending order", "모든 예제에서 {one}은(는) 내림차순입니다")
            }
        }
    }
}

impl Words for Place {
    fn words(&self) -> String {
        let name = &self.name;
        match self.elements {
            Elements::Column(at) => t!("column {} of {name}", "{name}의 {}번째 열", at + 1),
            Elements::Word(at) => t!("word {} of each of {name}", "{name} 각 원소의 {}번째 단어", at + 1),
            _ => name.clone(),
        }
    }
}

/// Lines for `[constraints]`, in which `…` stands for what the table already has there.
impl Relation {
    pub fn stating_toml(&self) -> String {
        let (one, other) = self.places();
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
        let (Place { name, elements, .. }, Place { name: source, .. }) = self.places();
        match self {
            Self::Distinct(_) => format!("{name} = {{ …, distinct = false }}"),
            Self::Sorted(..) => format!("{name} = {{ …, sorted = false }}"),
            // A number's description is seldom a table.
            _ if *elements == Elements::Whole => format!("{source} = {{ …, unrelated = \"{name}\" }}"),
            _ => format!("{name} = {{ …, unrelated = \"{source}\" }}"),
        }
    }
}

impl Place {
    fn expression(&self) -> String {
        let name = &self.name;
        match self.elements {
            Elements::Column(at) => format!("[row[{at}] for row in {name}]"),
            Elements::Word(at) => format!("[split(row, ' ')[{at}] for row in {name}]"),
            _ => name.clone(),
        }
    }
}
