//! Edits that make values simpler. They aim at zero; conforming then stops each at its own bound.

use std::collections::HashSet;
use std::iter::{once, successors};
use std::rc::Rc;

use super::cuts::{descend, inner_paths};
use super::{Candidates, Sites, spans, spans_of, widths};
use crate::spec::Spec;
use crate::{Constraints, values};
use judge_model::value::Value;

/// Applies `edit` to each leaf, with its place in reading order.
fn edited(args: &[Value], mut edit: impl FnMut(usize, &mut Value)) -> Vec<Value> {
    let (mut args, mut place) = (args.to_vec(), 0);
    values::for_each_leaf_mut(&mut args, &mut |leaf| {
        edit(place, leaf);
        place += 1;
    });
    args
}

/// Sets whole runs of leaves to their simplest, which clears most of a grid in a few tries.
pub fn runs<'a>(constraints: &'a Constraints, args: &'a [Value]) -> Sites<'a> {
    let leaves: Rc<[_]> = constraints.leaves(args).into();
    Box::new(widths(leaves.len()).filter(|width| *width > 2).map(move |width| {
        let leaves = leaves.clone();
        Box::new(spans_of(width, leaves.len()).map(move |span| {
            edited(args, |place, leaf| {
                if span.contains(&place)
                    && let Some(simplest) = simpler(leaves[place].0, leaves[place].1).next()
                {
                    *leaf = simplest;
                }
            })
        })) as Candidates
    }))
}

/// Lowers a number, a string or a letter everywhere it occurs.
pub fn equal_values<'a>(constraints: &'a Constraints, args: &'a [Value]) -> Sites<'a> {
    let leaves = constraints.leaves(args);
    let mut letters_seen = HashSet::new();
    let letters =
        leaves.iter().flat_map(|(spec, leaf)| leaf.as_str().unwrap_or("").chars().map(move |letter| (*spec, letter)));
    let letters: Vec<_> = letters.filter(|(_, letter)| letters_seen.insert(*letter)).collect();
    let letter_sites = letters.into_iter().map(move |(spec, letter)| {
        Box::new(earlier_letters(spec, letter).flat_map(move |earlier| {
            // Trading places keeps different letters different.
            let traded = move |other| {
                if other == letter {
                    earlier
                } else if other == earlier {
                    letter
                } else {
                    other
                }
            };
            let merged = move |other| if other == letter { earlier } else { other };
            [with_letters(args, merged), with_letters(args, traded)]
        })) as Candidates
    });
    let mut seen = HashSet::new();
    let repeated: Vec<bool> = leaves.iter().map(|(_, leaf)| !seen.insert(values::HashKey(leaf))).collect();
    seen.clear();
    let repeated =
        leaves.into_iter().zip(repeated).filter(move |((_, leaf), again)| *again && seen.insert(values::HashKey(leaf)));
    Box::new(letter_sites.chain(repeated.map(move |((spec, old), _)| {
        Box::new(simpler(spec, old).flat_map(move |new| {
            [false, true].map(|trades_places| {
                edited(args, |_, leaf| {
                    if leaf == old {
                        *leaf = new.clone();
                    } else if trades_places && *leaf == new {
                        *leaf = old.clone();
                    }
                })
            })
        })) as Candidates
    })))
}

fn with_letters(args: &[Value], change: impl Fn(char) -> char) -> Vec<Value> {
    edited(args, |_, leaf| {
        if let Value::Str(text) = leaf {
            *text = text.chars().map(&change).collect();
        }
    })
}

/// Lowers many integers at once, keeping their order, their ratios or their differences.
pub fn all_numbers<'a>(constraints: &'a Constraints, args: &'a [Value]) -> Sites<'a> {
    let leaves = constraints.leaves(args);
    let numbers: Rc<[Option<i64>]> =
        leaves.iter().map(|(_, leaf)| values::integer(leaf).filter(|_| leaf.is_number())).collect();
    let count = numbers.len();
    let neighbours = (2..=count).map(|end| end - 2..end);
    Box::new(once(0..count).chain(neighbours).map(move |span| {
        let mut sorted: Vec<i64> = numbers[span.clone()].iter().flatten().copied().collect();
        sorted.sort_unstable();
        sorted.dedup();
        let nearest =
            sorted.iter().copied().min_by_key(|number| number.unsigned_abs()).filter(|_| sorted.len() > 1).unwrap_or(0);
        let changed = move |change: &dyn Fn(i64) -> i64| {
            edited(args, |place, leaf| match leaf {
                Value::Int(number) if span.contains(&place) => *number = change(*number),
                _ => {}
            })
        };
        let shift = changed.clone();
        let rank = move |number| sorted.partition_point(|other| *other < number) as i64;
        let reshaped = (0..3).filter(move |_| nearest != 0).map(move |way| match way {
            0 | 1 => changed(&|number| rank(number) + way),
            _ => changed(&|number| number / 2),
        });
        let shifted =
            nearer_zero(nearest).map(move |to| shift(&|number| number.saturating_sub(nearest.saturating_sub(to))));
        Box::new(reshaped.chain(shifted)) as Candidates
    }))
}

pub fn single_values<'a>(constraints: &'a Constraints, args: &'a [Value]) -> Sites<'a> {
    Box::new(constraints.leaves(args).into_iter().enumerate().map(move |(at, (spec, old))| {
        Box::new(simpler(spec, old).map(move |new| {
            edited(args, |place, leaf| {
                if place == at {
                    *leaf = new.clone();
                }
            })
        })) as Candidates
    }))
}

/// Puts the simpler of two neighbours first.
pub fn swaps<'a>(_: &'a Constraints, args: &'a [Value]) -> Sites<'a> {
    Box::new(inner_paths(args).into_iter().filter_map(move |(path, value)| {
        let items = value.as_list()?;
        let differing = (1..items.len()).filter(move |index| items[index - 1] != items[*index]);
        Some(Box::new(differing.map(move |index| {
            let mut args = args.to_vec();
            if let Some(Value::List(items)) = descend(&mut args, &path) {
                items.swap(index - 1, index);
            }
            args
        })) as Candidates)
    }))
}

/// Replacements for a leaf, simplest first.
fn simpler<'a>(spec: &'a Spec, leaf: &'a Value) -> Box<dyn Iterator<Item = Value> + 'a> {
    match leaf {
        _ if !spec.options().is_empty() => Box::new(spec.options().iter().cloned()),
        Value::Bool(true) => Box::new(once(Value::Bool(false))),
        Value::Int(number) => Box::new(nearer_zero(*number).map(Value::Int)),
        Value::BigInt(digits) => {
            let limit = if digits.starts_with('-') { i64::MIN } else { i64::MAX };
            Box::new([0, limit].into_iter().map(Value::Int))
        }
        Value::Float(number) => {
            let wholes = nearer_zero(*number as i64).map(|whole| whole as f64 + number.fract());
            let rounded = [1.0, 10.0, 100.0]
                .into_iter()
                .flat_map(move |scale| [(number * scale).trunc() / scale, (number * scale).ceil() / scale]);
            Box::new(
                once(0.0).chain(rounded).chain(wholes).map(|number| Value::Float((number * 1e6).round() / 1e6 + 0.0)),
            )
        }
        Value::Str(text) => {
            let letters: Rc<[char]> = text.chars().collect();
            let descents: Vec<usize> =
                (1..letters.len()).filter(|index| letters[*index] < letters[index - 1]).collect();
            let swapped = descents.into_iter().map(move |index| {
                let mut letters: Vec<char> = text.chars().collect();
                letters.swap(index - 1, index);
                Value::Str(letters.into_iter().collect())
            });
            // A cut alone may only give a string that is already taken.
            let single_letters = spec.alphabet().iter().take(if letters.len() > 1 { 6 } else { 0 });
            let single_letters = single_letters.map(|letter| Value::Str(letter.to_string()));
            let lowered = spans(letters.len()).flat_map(move |span| {
                let letters = letters.clone();
                let ways = if span.len() == 1 { earlier_letters(spec, letters[span.start]).count() } else { 1 };
                (0..ways).map(move |way| {
                    let lower = |(index, letter): (usize, &char)| {
                        span.contains(&index)
                            .then(|| earlier_letters(spec, *letter).nth(way))
                            .flatten()
                            .unwrap_or(*letter)
                    };
                    Value::Str(letters.iter().enumerate().map(lower).collect())
                })
            });
            Box::new(lowered.chain(swapped).chain(single_letters))
        }
        _ => Box::new(std::iter::empty()),
    }
}

/// Zero and its neighbours, then a binary approach to `number` itself.
fn nearer_zero(number: i64) -> impl Iterator<Item = i64> {
    let smallest = [0, 1, 2, 3].map(|small| small * number.signum());
    let steps = successors(Some(number / 2), |step| Some(step / 2)).take_while(|step| *step != 0);
    let approach = steps.chain([2 * number.signum()]).map(move |step| number - step);
    let nearer = smallest.into_iter().chain(approach).filter(move |other| other.unsigned_abs() < number.unsigned_abs());
    nearer.chain((number < 0).then(|| number.saturating_neg()))
}

/// The letters that come before this one. With no stated alphabet, a letter stays in its class: `a-z`, `A-Z` or `0-9`.
fn earlier_letters(spec: &Spec, letter: char) -> impl Iterator<Item = char> {
    let class = ['a'..='z', 'A'..='Z', '0'..='9'].into_iter().find(|class| class.contains(&letter));
    let class_start = class.map_or(letter, |class| *class.start());
    let alphabet = spec.alphabet();
    let position = alphabet.iter().position(|known| *known == letter);
    let stated = nearer_zero(position.unwrap_or(0) as i64).map(|earlier| alphabet[earlier as usize]);
    let in_class =
        nearer_zero(letter as i64 - class_start as i64).map(move |offset| (class_start as u8 + offset as u8) as char);
    stated.chain(in_class.filter(move |earlier| alphabet.is_empty() || alphabet.contains(earlier)))
}
