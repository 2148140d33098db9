//! Strings in the format that the samples show.

use super::{Builder, Chooser, NumberRole};
use crate::expr::Scope;
use crate::spec::{Range, StringFormat, StringLayout};

impl<C: Chooser> Builder<C> {
    pub fn formatted(&mut self, format: &StringFormat, length: &Range, scope: &Scope) -> Option<String> {
        let (shortest, longest) = length.stated(scope)?;
        let room = if matches!(format.layout, StringLayout::Repeated { .. }) { self.length(length, scope)? } else { 0 };
        self.retrying(|builder| {
            let mut text = String::new();
            builder.append(&format.layout, room, &mut text)?;
            builder.spend(text.len())?;
            (shortest..=longest).contains(&(text.chars().count() as i64)).then_some(text)
        })
    }

    /// Draws text of this layout. A repetition stops before the text outgrows `room` bytes.
    fn append(&mut self, layout: &StringLayout, room: usize, text: &mut String) -> Option<()> {
        match layout {
            StringLayout::Number { low, high, width, may_be_zero } => {
                let number = self.integer(NumberRole::Element, &Range::default(), *low, *high);
                let number = if number == 0 && !may_be_zero { *high } else { number };
                text.push_str(&format!("{number:0width$}"));
            }
            StringLayout::OneOf(words) => text.push_str(self.pick(words)?),
            StringLayout::Word { examples, .. } if self.failed_tries == 0 && !self.chooser.random().one_in(4) => {
                text.push_str(self.pick(examples)?);
            }
            StringLayout::Word { letters, shortest, longest, .. } => {
                let length = self.chooser.random().between(*shortest as i64, *longest as i64);
                text.extend((0..length).filter_map(|_| self.pick(letters)));
            }
            StringLayout::Copy(originals) => {
                let mut digits = *b"123456789";
                if self.failed_tries > 0 || self.chooser.random().one_in(3) {
                    self.chooser.random().shuffle(&mut digits);
                }
                let rename = |letter: char| match letter {
                    '1'..='9' => char::from(digits[usize::from(letter as u8 - b'1')]),
                    _ => letter,
                };
                text.extend(self.pick(originals)?.chars().map(rename));
            }
            StringLayout::Fields { separator, fields, is_interval } => {
                let parts = self.retrying(|builder| {
                    let mut parts = vec![String::new(); fields.len()];
                    fields.iter().zip(&mut parts).try_for_each(|(field, part)| builder.append(field, 0, part))?;
                    (!is_interval || parts[0] < parts[1]).then_some(parts)
                })?;
                text.push_str(&parts.join(separator.encode_utf8(&mut [0; 4])));
            }
            StringLayout::Repeated { separator, each, fewest } => {
                for count in 0.. {
                    let before = text.len();
                    text.extend((count > 0).then_some(separator));
                    self.append(each, 0, text)?;
                    if text.len() > room && count >= *fewest {
                        text.truncate(before);
                        break;
                    }
                }
            }
            StringLayout::Either(layouts) => {
                let layout = self.chooser.random().pick(layouts)?;
                self.append(layout, room, text)?;
            }
        }
        Some(())
    }
}
