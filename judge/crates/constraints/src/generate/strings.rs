//! Draws strings, from an alphabet or a pattern.

use regex_syntax::hir::{Class, Hir, HirKind};

use super::{Builder, Chooser, Likeness};
use crate::expr::Scope;
use crate::spec::Text;

impl<C: Chooser> Builder<C> {
    pub fn text(&mut self, form: &Text, length: Option<usize>, scope: &Scope) -> Option<String> {
        if let Some(pattern) = &form.pattern {
            let mut text = String::new();
            let room = length.or_else(|| self.length(&form.length, scope))?;
            self.matching(&pattern.syntax, room, &mut text)?;
            return Some(text);
        }
        if let Some(format) = &form.format {
            return self.formatted(format, &form.length, scope);
        }
        let (low, high) = form.length.drawn(scope)?;
        if self.chooser.reuses_examples()
            && let Some(example) = self.chooser.random().pick(&form.examples)
            && let example_length = example.chars().count()
            && length.map_or((low..=high).contains(&(example_length as i64)), |length| length == example_length)
        {
            return Some(example.clone());
        }
        let keeps_letters =
            form.alphabet_is_guessed && self.likeness == Likeness::Close && !form.seen_letters.is_empty();
        let alphabet = if keeps_letters { &form.seen_letters } else { &form.alphabet };
        let high = if form.distinct { high.min(alphabet.len() as i64) } else { high };
        let length = length.or_else(|| self.length_between(&form.length, low, high))?;
        self.spend(length)?;
        if !form.distinct && form.sorted.is_none() {
            let mut text = String::with_capacity(length);
            text.extend((0..length).map(|_| alphabet[self.position(alphabet.len())]));
            return Some(text);
        }
        let mut unused = alphabet.clone();
        let mut letters = Vec::with_capacity(length);
        while letters.len() < length && !unused.is_empty() {
            let position = self.position(unused.len());
            letters.push(if form.distinct { unused.remove(position) } else { unused[position] });
        }
        if let Some(direction) = form.sorted {
            letters.sort_by(|left, right| direction.apply(left.cmp(right)));
        }
        Some(letters.into_iter().collect())
    }

    /// Appends a match of `syntax`. Open-ended repetitions stop once the text fills `room` bytes.
    fn matching(&mut self, syntax: &Hir, room: usize, text: &mut String) -> Option<()> {
        self.spend(1)?;
        match syntax.kind() {
            HirKind::Empty | HirKind::Look(_) => {}
            HirKind::Literal(literal) => text.push_str(str::from_utf8(&literal.0).ok()?),
            HirKind::Class(class) => text.push(self.member(class)?),
            HirKind::Capture(group) => self.matching(&group.sub, room, text)?,
            HirKind::Concat(parts) => {
                let least = |part: &Hir| part.properties().minimum_len().unwrap_or(0);
                let mut reserved: usize = parts.iter().map(least).sum();
                for part in parts {
                    reserved -= least(part);
                    self.matching(part, room.saturating_sub(reserved), text)?;
                }
            }
            HirKind::Alternation(branches) => {
                let branch = self.chooser.random().pick(branches)?;
                self.matching(branch, room, text)?;
            }
            HirKind::Repetition(repetition) => {
                let random = self.chooser.random();
                let most = repetition.max.map(|most| random.between(repetition.min.into(), most.into()) as u32);
                // An inner repetition that filled the room would leave the outer one a single turn.
                let is_word = repetition.sub.properties().maximum_len().is_some_and(|longest| longest <= 4);
                let room = if is_word && !random.one_in(3) { room.min(text.len() + 1 + random.below(6)) } else { room };
                let step = repetition.sub.properties().minimum_len()?.max(1);
                let mut turns = 0;
                while turns < repetition.min || most.map_or(text.len() + step <= room, |most| turns < most) {
                    self.matching(&repetition.sub, room, text)?;
                    turns += 1;
                }
            }
        }
        Some(())
    }

    /// Draws a character of the class: printable ASCII if it has any, so that `.` and `\d` give what people expect.
    fn member(&mut self, class: &Class) -> Option<char> {
        let Class::Unicode(class) = class else { return None };
        let printable = class.ranges().iter().map(|run| run.start().max(' ')..=run.end().min('~'));
        match printable.clone().map(Iterator::count).sum() {
            0 => self.pick(class.ranges()).and_then(|run| {
                char::from_u32(self.chooser.random().between(run.start() as i64, run.end() as i64) as u32)
            }),
            count => printable.flatten().nth(self.position(count)),
        }
    }
}
