//! Phrases about times of day and durations.

use super::Clause;
use crate::draft::facts::{Claim, Quantity};
use crate::draft::remarks;

const BELOW_SIXTY: &str = "[0-5][0-9]";

impl Clause<'_, '_> {
    /// `"HH:MM" 형식`, `09:00부터 18:00까지`
    pub fn clock(&mut self) -> Option<()> {
        let spelt = |letter: char| self.page.literal(letter).filter(|text| is_time(text)).map(str::to_owned);
        let text: String = self.text.chars().map(|letter| spelt(letter).unwrap_or(letter.into())).collect();
        if !text.contains(':') && !text.contains("24시간") {
            return Some(());
        }
        let original = std::mem::replace(self.text, text);
        let form =
            self.take(grammar!(r"(?:\[ )?((?i:hh:mm:ss|hh:mm|mm:ss))((?:, [HMShms:]+)+ \])? 의? (?:형식|형태|꼴)"));
        let span = self.take(grammar!("({TIME}) (?:부터|에서|~|이상) ({TIME}) (?:까지|사이|이하)?"));
        let has_day_hours = self.take(grammar!("24시간(?: 표기법|제)(?:[을를] 따[르릅른])?")).is_some();
        if form.is_none() && span.is_none() && !has_day_hours {
            *self.text = original;
            return Some(());
        }
        // `배가 떠나는 시각이` only says what the times stand for.
        let meaning = grammar!(r"^[가-힣\x20]*(?:시각|시간)[이을]\x20");
        if meaning.find(self.text).is_some_and(|words| !remarks::may_restrict(words.as_str())) {
            self.take(meaning);
        }
        self.take(grammar!("24시간|(?:시각|시간)"));
        let places = self.strings()?;
        if let Some(form) = &form {
            let format = form[1].to_lowercase();
            let others: Vec<String> = form[2].split([',', ' ', ']']).map(str::to_lowercase).collect();
            others.iter().all(|other| other.is_empty() || *other == format).then_some(())?;
            for place in places.iter().filter(|_| !form[2].is_empty()) {
                let width = self.page.term(&Quantity::Length(place.parent()?));
                self.claims.push(Claim::Equal(width, (form[2].matches(',').count() + 1).to_string()));
            }
        }
        let has_pattern = |claims: &[Claim]| {
            places.iter().all(|place| {
                let is_here = |other| self.page.spread(other).contains(place) || other == place;
                claims.iter().any(|claim| matches!(claim, Claim::Key(other, "pattern", _) if is_here(other)))
            })
        };
        let format = match (form, &span) {
            (Some(form), _) => Some(form[1].to_lowercase()),
            (None, Some(_)) if has_pattern(&self.page.claims) => None,
            (None, Some(span)) => Some("hh:mm:ss".get(..span[1].len())?.to_owned()),
            (None, None) => None,
        };
        // A duration may last longer than a day, and then the page says up to when.
        let mut latest = grammar!(r#"{TIME}["'”’]? (?:이하|까지|사이)"#).find_iter(&self.page.section);
        let is_long = latest.any(|time| time.as_str() >= "24");
        if let Some(format) = format {
            let hours = if is_long { "[0-9][0-9]" } else { "([01][0-9]|2[0-3])" };
            let pattern = format.replace("hh", hours).replace("mm", BELOW_SIXTY).replace("ss", BELOW_SIXTY);
            self.claims
                .extend(places.iter().map(|place| Claim::Key(place.clone(), "pattern", format!("\"{pattern}\""))));
        }
        let is_the_whole_day = |span: &Vec<String>| {
            !is_long && span[1..] == ["00:00", "23:59"] && !self.page.section.to_lowercase().contains("mm:ss")
        };
        if let Some(span) = span.filter(|span| !is_the_whole_day(span)) {
            // Times of one width compare as strings do.
            (span[1].len() == span[2].len()).then_some(())?;
            self.rule(places, &format!("'{}' <= \0 <= '{}'", span[1], span[2]));
        }
        Some(())
    }
}

fn is_time(text: &str) -> bool {
    grammar!("^(?:{TIME}|(?i:hh:mm:ss|hh:mm|mm:ss))$").is_match(text)
}
