//! Phrases about arrays: their contents, shape and order.

use super::{Clause, toml_array};
use crate::draft::facts::{Claim, Place, PlaceKind, PlaceStep, Quantity};
use crate::draft::formulas::numeric;
use crate::draft::table::quoted;
use judge_model::value::Value;

impl Clause<'_, '_> {
    /// The arrays whose elements the clause compares with each other.
    fn containers(&self) -> Option<Vec<Place>> {
        let container = |quantity: &Quantity| {
            let place = quantity.place();
            match (quantity, place.parent()) {
                // After an element's length, either the element or the array may be meant.
                (Quantity::Length(_), Some(_)) if !self.subject.is_implied => None,
                (_, Some(_)) if self.subject.is_container && self.page.has_length(&place) => Some(place),
                (_, Some(parent)) => Some(parent),
                (_, None) => self.page.has_length(&place).then_some(place),
            }
        };
        self.subject.quantities.iter().map(container).collect()
    }

    /// `'1'이 적어도 하나 포함되어`, `"S"와 "E"는 한 번씩 등장합니다`
    pub fn occurrence(&mut self) -> Option<()> {
        let phrase = grammar!(
            "(?:적어도 (?:한 개|하나)씩?의 )?({VALUE}(?:{AND}{VALUE})*|숫자|알파벳|[대소]문자|단어|짝수와 홀수|",
            "짝수|홀수)(?: 문자)?[이가은는을를] (?:항상 |반드시 |각각 )*({Q} (?:안)?에 )?",
            "((?:적어도|최소한?)? (?:하나|[한1] [개번])(?: 이상)?|(?:정확히 |단 |딱 |오직 )?(?:하나|",
            "[한1] [개번])(?:씩만|씩|만))? (?:포함[되하됩합]어?|존재[합하]|등장[합하]|나타[납나]|들어 있|있)",
        );
        let has_amount = |found: regex::Match| {
            grammar!("적어도|최소|이상|반드시|항상|[씩만]|정확히|단 [하한1]|딱|오직").is_match(found.as_str())
        };
        if !phrase.find(self.text).is_some_and(has_amount) {
            return Some(());
        }
        let found = self.take(phrase)?;
        let is_once = grammar!("[씩만]|정확히|단|딱|오직").is_match(&found[3]);
        let named = self.page.quantities_in(&found[2]).first().map(|quantity| vec![quantity.place()]);
        for place in named.or_else(|| self.places())? {
            let place = if self.subject.is_implied { Place::root(place.param) } else { place };
            let kind = self.page.kind(&self.page.leaf(&place));
            match found[1].as_str() {
                class @ ("숫자" | "알파벳" | "소문자" | "대문자" | "단어") => {
                    let test = match class {
                        "숫자" => "c in '0123456789'",
                        "소문자" => "'a' <= c <= 'z'",
                        "대문자" => "'A' <= c <= 'Z'",
                        "알파벳" => "'a' <= c <= 'z' or 'A' <= c <= 'Z'",
                        _ => "c != ' '",
                    };
                    (!is_once && self.page.kind(&place) == PlaceKind::Text).then_some(())?;
                    self.rule(vec![place], &format!("any({test} for c in \0)"))
                }
                parities if parities.contains('수') && !is_once && kind == PlaceKind::Int => {
                    for (_, rest) in [("짝", 0), ("홀", 1)].iter().filter(|(word, _)| parities.contains(word)) {
                        self.rule(vec![place.clone()], &format!("any(x % 2 == {rest} for x in \0)"));
                    }
                }
                items => {
                    let items = self.values(items, kind).filter(|items| !items.is_empty())?;
                    self.claims.push(Claim::Key(place, if is_once { "once" } else { "contains" }, toml_array(&items)));
                }
            }
        }
        Some(())
    }

    /// `players의 원소로만 이루어져`
    pub fn source(&mut self) -> Option<()> {
        let phrase = grammar!(
            "^ (?:모두 |항상 )?({Q}(?:{AND}{Q})*) (?:로만 (?:이루어|구성)[져되]어?|중 하나|이며|입니다|에 (?:(?:들어 )?있는|포함된|존재하는) (?:값|문자열|원소|이름|단어|숫자|수)|에 (?:반드시 |항상 )?(?:포함[되됩]어?|존재[합하]|들어 있))"
        );
        let Some(found) = phrase.captures(self.text) else { return Some(()) };
        let sources: Vec<Place> = self
            .page
            .quantities_in(&found[1])
            .iter()
            .filter(|source| matches!(source, Quantity::Value(_)))
            .map(Quantity::place)
            .collect();
        let is_list = |source: &Place| self.page.kind(&Place::root(source.param)) == PlaceKind::List;
        let are_options = sources.len() > 1 && found[0].contains('중') && !sources.iter().any(is_list);
        if sources.is_empty() || !(are_options || sources.iter().all(is_list)) {
            return Some(());
        }
        self.take(phrase);
        let names: Vec<&str> = sources.iter().map(|source| self.page.params[source.param].as_str()).collect();
        let source = quoted(&if are_options { format!("[{}]", names.join(", ")) } else { names.join(" + ") });
        for place in self.places()? {
            self.claims.push(Claim::Key(self.page.leaf(&place), "from", source.clone()));
        }
        Some(())
    }

    /// `직사각형`, `정사각형`, `길이는 모두 같습니다`
    pub fn shape(&mut self) -> Option<()> {
        let square = self
            .take(grammar!("정사각형?|정방 행렬|행과 열의 (?:크기|길이|개수)[가는] (?:서로 )?(?:같|동일[합하])"))
            .is_some();
        if square || self.take(grammar!("직사각형")).is_some() {
            for grid in self.places()?.iter().map(|place| Place::root(place.param)) {
                self.claims.push(Claim::flag(grid.clone(), "rectangular"));
                if square {
                    let [rows, columns] =
                        [grid.clone(), grid.each()].map(|place| self.page.term(&Quantity::Length(place)));
                    self.claims.push(Claim::Equal(rows, columns));
                }
            }
        }
        let Some(found) = self.take(grammar!(
            "^ (길이[가는] )?(?:모두 |서로 |항상 )*(?:같(?:습니다|으며|고|다)|동일(?:합니다|하며|하고|하다))"
        )) else {
            return Some(());
        };
        let as_length = |quantity: &Quantity| {
            (!found[1].is_empty() || matches!(quantity, Quantity::Length(_))).then(|| quantity.place())
        };
        match &self.subject.quantities.iter().map(as_length).collect::<Option<Vec<Place>>>()?[..] {
            [rows] => self.claims.push(Claim::flag(rows.parent()?, "rectangular")),
            several => {
                let terms: Vec<_> =
                    several.iter().map(|place| self.page.term(&Quantity::Length(place.clone()))).collect();
                self.claims.extend(terms.windows(2).map(|pair| Claim::Equal(pair[0].clone(), pair[1].clone())));
            }
        }
        Some(())
    }

    /// `1 이상 n 이하의 모든 정수가 한 번씩 등장합니다`
    pub fn permutation(&mut self) -> Option<()> {
        let phrase = grammar!(
            "1번? (?:이상|부터) ({TERM})번? (?:이하|까지)의 (?:모든 )?(?:정수|자연수|수|숫자|번호)가 (?:모두 )?(?:한 번|하나)씩 (?:등장[합하]|들어 있|담겨 있)"
        );
        let Some(found) = self.take(phrase) else { return Some(()) };
        let last = numeric(self.page, &found[1]);
        for list in self.containers()? {
            let (length, it) =
                (self.page.term(&Quantity::Length(list.clone())), self.page.term(&Quantity::Value(list.each())));
            self.claims.extend((length != last).then(|| Claim::Equal(length, last.clone())));
            self.claims.push(Claim::AtMost { low: "1".into(), high: it.clone(), gap: 0 });
            self.claims.extend([Claim::AtMost { low: it, high: last.clone(), gap: 0 }, Claim::flag(list, "distinct")]);
        }
        Some(())
    }

    /// `중복된 원소는 없습니다`, `서로 다릅니다`
    pub fn distinctness(&mut self) -> Option<()> {
        let phrase = grammar!(
            r"(?:(?:서로 )?중복(?:된|되는)|같은|동일한) (?:원소|값|숫자|수|문자열|단어|번호|이름|",
            r"문자|정수|알파벳|구간|좌표|튜플)[은는이가을를] (?:(?:두|2) [번개] 이상 |여러 번 |중복(?:해서|되어|으로)? )?(?:되지 않|",
            "없|(?:존재하|들어 있|들어가 있|들어가|담겨 있|포함되어 있|가지고 있|나오|갖|가지|나타나|등장하|주어지|포함되|포함하)지 않)|",
            "(?:서로 )?중복(?:[은이] 없| 없이|(?:되|(?:해서?|되어|하여) (?:들어 있|주어지|등장하))지 않)|",
            "(?:서로|모두) (?:다[릅르]|다른)|(?:유일|고유)[합하]|같지 않|같은 경우는 (?:없|주어지지 않)",
        );
        // In an array of single values, any noun can only mean an element.
        let with_any_noun = grammar!(
            r"^ (?:(?:같은|동일한|중복된|중복되는)\x20[가-힣]+[은는이가] (?:중복(?:해서|되어)? )?(?:없|(?:들어 있|주어지|존재하)지 않)|",
            r"(?:서로 )?겹치지 않|[가-힣]+[이가] 같은\x20[가-힣]+[은는] (?:없|존재하지 않)|서로 다른 두 [가-힣\x20]+[이가] 같은 경우는 (?:없|주어지지 않))",
        );
        let places: Vec<Place> = self.subject.quantities.iter().map(Quantity::place).collect();
        let is_flat = matches!(&places[..], [only] if self.page.leaf(only).steps == [PlaceStep::Each]);
        if !(is_flat && self.take(with_any_noun).is_some()) && self.take(phrase).is_none() {
            return Some(());
        }
        let is_single = |place: &Place| {
            self.page.kind(place) != PlaceKind::List && (place.steps.is_empty() || place.column().is_some())
        };
        if places.len() > 1 && places.iter().all(is_single) {
            let terms: Vec<_> = places.into_iter().map(|place| self.page.term(&Quantity::Value(place))).collect();
            let pairs = terms
                .iter()
                .enumerate()
                .flat_map(|(index, left)| terms[index + 1..].iter().map(move |right| (left, right)));
            self.claims.extend(pairs.map(|(left, right)| Claim::Rule(format!("{left} != {right}"))));
            return Some(());
        }
        for (place, container) in places.iter().zip(self.containers()?) {
            self.claims.push(match (place.column(), container.steps.last()) {
                (Some(column), Some(PlaceStep::Each)) => {
                    let name = self.page.column_name(&container, column)?;
                    Claim::Key(container.parent()?, "distinct", format!("\"{name}\""))
                }
                _ => Claim::flag(container, "distinct"),
            });
        }
        Some(())
    }

    /// `…은 트리 형태입니다`, of rows that start with two nodes, on a page whose one integer counts the nodes.
    pub fn tree(&mut self) -> Option<()> {
        let phrase = grammar!(
            r"^[가-힣\x20]*트리 (?:형태|구조)?(?:입니다|로만 주어집니다|가 아닌 경우는 (?:입력으로 )?(?:주어지지 않|없)습니다)$"
        );
        if self.take(phrase).is_none() {
            return Some(());
        }
        let edges = Place::root(self.subject.quantities.first()?.place().param);
        let integers: Vec<Place> = self.page.roots().filter(|root| self.page.kind(root) == PlaceKind::Int).collect();
        let [count] = &integers[..] else { return None };
        let count = &self.page.params[count.param];
        let has_zero =
            (0..2).any(|end| self.page.seen(&edges.each().child(PlaceStep::Column(end))).contains(&Value::Int(0)));
        let nodes = if has_zero { format!("\"0..{count} - 1\"") } else { format!("\"1..{count}\"") };
        self.claims.extend([Claim::Key(edges.clone(), "graph", "\"tree\"".into()), Claim::Key(edges, "nodes", nodes)]);
        Some(())
    }

    /// `오름차순으로 정렬되어`
    pub fn order(&mut self) -> Option<()> {
        let Some(found) = self.take(grammar!("(비내림|비오름|오름|내림)차순(?:으로)?(?: 정렬(?:되어|된|돼))?"))
        else {
            return Some(());
        };
        let direction = if matches!(found[1].as_str(), "오름" | "비내림") { "true" } else { "\"descending\"" };
        for list in self.containers()? {
            self.claims.push(Claim::Key(list, "sorted", direction.into()));
        }
        Some(())
    }
}
