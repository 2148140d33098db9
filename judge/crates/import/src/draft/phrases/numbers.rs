//! Phrases about numbers and lengths: bounds, multiples and options.

use super::{Clause, toml_array};
use crate::draft::facts::{Claim, PlaceKind, Quantity, Term};
use crate::draft::formulas::numeric;
use judge_model::value::Value;

/// Which numbers of its subject a phrase is about.
#[derive(Clone, Copy, PartialEq)]
enum Measure {
    Length,
    Values,
}

impl Clause<'_, '_> {
    fn measure(&self) -> Measure {
        if self.text.contains("길이") { Measure::Length } else { Measure::Values }
    }

    /// The numbers that the clause is about: lengths, or the values at the bottom of the subject.
    fn numbers(&mut self, measure: Measure) -> Option<Vec<Quantity>> {
        let number = |quantity: &Quantity| match quantity {
            Quantity::Value(place) if measure == Measure::Length && self.page.has_length(place) => {
                Some(Quantity::Length(place.clone()))
            }
            Quantity::Value(place) => {
                let leaf = self.page.leaf(place);
                matches!(self.page.kind(&leaf), PlaceKind::Int | PlaceKind::Float).then_some(Quantity::Value(leaf))
            }
            _ => Some(quantity.clone()),
        };
        self.subject.quantities.iter().map(number).collect()
    }

    fn terms(&mut self, measure: Measure) -> Option<Vec<Term>> {
        Some(self.numbers(measure)?.iter().map(|quantity| self.page.term(quantity)).collect())
    }

    /// `1 이상 n 이하인 자연수`, `길이가 10을 넘지 않는`, `0부터 9까지`, `n보다 작은`
    pub fn range(&mut self) -> Option<()> {
        let bound = grammar!(
            r"({TERM}) ({COUNTER}|글자|자리|자|원|초|분|시간|일|번|회|점|칸|층|살|세|년|%|[kc]?[gm])? (?:(이상|초과|이하|미만|이내)|",
            "(?:보다|[과와]) (크거나 같|같거나 [크큰큽]|작거나 같|같거나 [작적]|[크큰큽]|작)|[을를] (넘지|초과하지) 않)",
        );
        let span = grammar!("({TERM}) (?:(?:부터|에서|~|과|와) ({TERM}) (?:까지|사이)|~ ({TERM}))");
        let extreme = grammar!("(최소|최대) ({TERM}) ({COUNTER}|글자|자리|자)?(?:까지)?");
        let says_length = grammar!("길이|크기").is_match(self.text);
        let mut found: Vec<(Term, bool, i64)> = Vec::new();
        let (mut counts, mut counts_letters) = (false, false);
        while let Some(groups) = self.take(bound) {
            let word = format!("{}{}{}", groups[3], groups[4], groups[5]);
            let is_strict = !grammar!("^이|같|지$").is_match(&word);
            found.push((groups[1].clone(), grammar!("이상|초과$|[크큰큽]").is_match(&word), i64::from(is_strict)));
            counts |= grammar!("{COUNTER}|자").is_match(&groups[2]);
            counts_letters |= groups[2].contains('자');
            self.take(grammar!("최소|최대"));
        }
        if let Some(groups) = self.take(span) {
            found.extend([(groups[1].clone(), true, 0), (format!("{}{}", groups[2], groups[3]), false, 0)]);
        }
        while let Some(groups) = self.take(extreme) {
            found.push((groups[2].clone(), groups[1] == "최소", 0));
            counts |= !groups[3].is_empty();
            counts_letters |= groups[3].contains('자');
        }
        if self.take(grammar!("int 범위|int형 범위")).is_some() {
            found.extend([("-2^31".into(), true, 0), ("2^31 - 1".into(), false, 0)]);
        }
        if self.take(grammar!("빈 (?:배열|문자열)[이은] 아[닙닌니]|비어 있지 않")).is_some() {
            found.push(("1".into(), true, 0));
            counts = true;
        }
        if let Some(groups) = self.take(grammar!("^ (한|두|세|네) 자리의? (자연수|양의 정수)")) {
            let digits = ["한", "두", "세", "네"].iter().position(|word| *word == groups[1])?;
            found.extend([(format!("10^{digits}"), true, 0), (format!("10^{}", digits + 1), false, 1)]);
        }
        if self.take(grammar!("음이 아닌|음수가 아닌")).is_some() {
            found.push(("0".into(), true, 0));
        }
        let is_natural = self.take(grammar!("자연수|양의 정수|양수")).is_some();
        if found.is_empty() && !is_natural {
            return Some(());
        }
        let measure = if !found.is_empty() && (says_length || counts) { Measure::Length } else { Measure::Values };
        if counts {
            // `3개 이상의 단어가 있습니다`
            self.take(grammar!(r"의\x20[가-힣]+[이가]\x20(?:있|주어[집지]|담겨|들어)"));
        }
        let numbers = if counts_letters || (counts && self.lists_letters()) {
            self.strings()?.into_iter().map(Quantity::Length).collect()
        } else {
            self.numbers(measure)?
        };
        for quantity in numbers {
            let it = self.page.term(&quantity);
            for (term, is_lower, gap) in &found {
                let (term, it, gap) = (self.side(term, &quantity), it.clone(), *gap);
                self.claims.push(if *is_lower {
                    Claim::AtMost { low: term, high: it, gap }
                } else {
                    Claim::AtMost { low: it, high: term, gap }
                });
            }
            match quantity {
                Quantity::Length(place)
                    if is_natural && self.subject.quantities.contains(&Quantity::Value(place.clone())) =>
                {
                    // In `3개 이하의 자연수`, the word is about the elements.
                    let leaf = self.page.leaf(&place);
                    (self.page.kind(&leaf) == PlaceKind::Int)
                        .then(|| self.claims.push(Claim::Natural(Quantity::Value(leaf))))?;
                }
                quantity if is_natural => self.claims.push(Claim::Natural(quantity)),
                _ => {}
            }
        }
        Some(())
    }

    /// Whether the clause names letters and nothing else that it could count, as in `8개 이하의 소문자로 이루어져`.
    fn lists_letters(&self) -> bool {
        let is_a_word = |place| self.page.lengths(place).iter().any(|length| *length > 1);
        self.claims.iter().any(|claim| matches!(claim, Claim::Alphabet(place, _) if is_a_word(place)))
            && !grammar!("문자열|단어|원소|배열|리스트").is_match(self.text)
    }

    /// The size `5 * 5` of a grid bounds its side, and makes it a square.
    fn side(&mut self, term: &str, quantity: &Quantity) -> Term {
        match (term.split_once(" * "), quantity) {
            (Some((rows, columns)), Quantity::Length(grid))
                if rows == columns && self.page.has_length(&grid.each()) =>
            {
                self.claims
                    .push(Claim::Equal(self.page.term(quantity), self.page.term(&Quantity::Length(grid.each()))));
                rows.into()
            }
            _ => numeric(self.page, term),
        }
    }

    /// `홀수`, `10의 배수`, `n의 약수`, `10원 단위`, `2의 거듭제곱`
    pub fn divisibility(&mut self) -> Option<()> {
        if self.take(grammar!("2의 (?:거듭 제곱|지수 승|제곱)수?")).is_some() {
            for it in self.terms(self.measure())? {
                self.claims.push(Claim::Rule(format!("{it} > 0 and 2^62 % {it} == 0")));
            }
        }
        let Some(found) =
            self.take(grammar!("(홀수|짝수)|({TERM})(?:의 (배 수|약수)개?|[가-힣]? 단위|으?로 나누어 떨어[지집])"))
        else {
            return Some(());
        };
        let other = numeric(self.page, &found[2]);
        let other = if grammar!("[-+*/]").is_match(&other) { format!("({other})") } else { other };
        for quantity in self.numbers(self.measure())? {
            let it = self.page.term(&quantity);
            self.claims.push(match (found[1].as_str(), found[3].as_str(), quantity) {
                ("홀수", ..) => Claim::Rule(format!("{it} % 2 == 1")),
                ("짝수", ..) => Claim::Rule(format!("{it} % 2 == 0")),
                (_, "약수", _) => Claim::Rule(format!("{other} % {it} == 0")),
                (.., Quantity::Value(place)) if other.parse::<u32>().is_ok() => {
                    Claim::Key(place, "step", other.clone())
                }
                _ => Claim::Rule(format!("{it} % {other} == 0")),
            });
        }
        Some(())
    }

    /// `0이 아닙니다`, `모두 1인 경우는 없습니다`
    pub fn exclusion(&mut self) -> Option<()> {
        let phrase = grammar!(
            "({TERM})[이가] 아[닙닌니]|(모두 )?({TERM})인 (?:경우|입력)[은는] (?:입력으로 )?(?:없|주어지지 않)"
        );
        let Some(found) = self.take(phrase).filter(|found| !found[0].is_empty()) else { return Some(()) };
        let rules: Vec<Term> =
            self.terms(Measure::Values)?.iter().map(|it| format!("{it} != {}{}", found[1], found[3])).collect();
        if found[2].is_empty() {
            self.claims.extend(rules.into_iter().map(Claim::Rule));
        } else {
            (rules.len() > 1).then(|| self.claims.push(Claim::Rule(rules.join(" or "))))?;
        }
        Some(())
    }

    /// `"left" 또는 "right"`, `1, 2, 3 중 하나`, `0과 1로만 이루어져`
    pub fn options(&mut self) -> Option<()> {
        let Some(found) = self
            .take(grammar!("({VALUE}(?:{AND}{VALUE})+) (?:(?:둘|셋|넷)? 중에?서? (?:하나|한 가지)|만 (?:존재[합하]|포함[합하됩되]어?)|의 [두세네] (?:가지|종류|문자열|값))?"))
        else {
            return Some(());
        };
        for place in self.places()? {
            let leaf = self.page.leaf(&place);
            let values = self.values(&found[1], self.page.kind(&leaf))?;
            let numbers: Option<Vec<i64>> = values.iter().map(|value| value.to_string().parse().ok()).collect();
            let it = self.page.term(&Quantity::Value(leaf.clone()));
            match numbers.as_ref().and_then(|numbers| Some((numbers.iter().min()?, numbers.iter().max()?))) {
                Some((low, high)) if high.abs_diff(*low) == values.len() as u64 - 1 => self.claims.extend([
                    Claim::AtMost { low: low.to_string(), high: it.clone(), gap: 0 },
                    Claim::AtMost { low: it, high: high.to_string(), gap: 0 },
                ]),
                _ if matches!(values[0], Value::Bool(_)) => {}
                _ => self.claims.push(Claim::Key(leaf, "one_of", toml_array(&values))),
            }
        }
        Some(())
    }

    /// `3입니다`, `길이가 n - 1인`, `a의 길이와 같습니다`
    pub fn equality(&mut self) -> Option<()> {
        let phrase = grammar!(
            "(?:(길이|크기)[가는]?|^(?: 항상| 모두)?) ({TERM}) (?:개|글자|자리)? (?:[과와] (?:같|동일[합하])|입니다|이[며고다]|인|으?로 주어|$)"
        );
        if let Some(found) =
            self.take(grammar!("^ (?:정수|자연수|문자열) ([0-9]+) 개로|^ ([0-9]+) 개의 (?:정수|문자열|원소)[로를]"))
        {
            for it in self.terms(Measure::Length)? {
                self.claims.push(Claim::Equal(it, format!("{}{}", found[1], found[2])));
            }
        }
        let Some(found) = self.take(phrase) else { return Some(()) };
        let other = numeric(self.page, &found[2]);
        let measure =
            if !found[1].is_empty() || found[0].contains("글자") { Measure::Length } else { Measure::Values };
        for it in self.terms(measure)? {
            self.claims.push(Claim::Equal(it, other.clone()));
        }
        Some(())
    }
}
