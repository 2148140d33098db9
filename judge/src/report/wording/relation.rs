use super::Words;
use judge_constraints::{Direction, Elements, Relation, Sequence};

impl Words for Relation {
    fn words(&self) -> String {
        let (one, other) = self.sequences();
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

impl Words for Sequence {
    fn words(&self) -> String {
        let name = &self.name;
        match self.elements {
            Elements::Column(at) => t!("column {} of {name}", "{name}의 {}번째 열", at + 1),
            Elements::Word(at) => t!("word {} of each of {name}", "{name} 각 원소의 {}번째 단어", at + 1),
            _ => name.clone(),
        }
    }
}
