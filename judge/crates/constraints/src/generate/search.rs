//! The chooser for one input of a search: how long the input is, and what its values are like.

use super::{Chooser, NumberRole, Random};
use crate::spec::Range;

const REMEMBERED: usize = 8;

#[derive(Clone, Copy)]
enum ValueStyle {
    /// Near zero, so that values collide.
    Small,
    Uniform,
    /// Each count of digits is as likely as another.
    Spread,
    Boundaries,
    /// At or next to a number such as 300,000 or 256, where a statement puts its thresholds.
    Round,
    /// All near the top, where sums overflow.
    Extreme,
    /// A few values, again and again.
    Repeats,
    /// Mostly the least value: a sparse grid.
    Sparse,
    /// Mostly the greatest.
    Dense,
    /// Each value in a style of its own.
    Mixed,
}

const ELEMENT_STYLES: [(usize, ValueStyle); 10] = {
    use ValueStyle::*;
    [
        (8, Small),
        (3, Uniform),
        (2, Spread),
        (2, Boundaries),
        (1, Round),
        (1, Extreme),
        (2, Repeats),
        (3, Sparse),
        (3, Dense),
        (2, Mixed),
    ]
};

pub struct SearchChooser {
    is_early: bool,
    random: Random,
    /// How far past its minimum a length may go.
    growth: i64,
    /// How far from zero a small value may be.
    reach: i64,
    style: ValueStyle,
    scalar_style: ValueStyle,
    /// One in this many cells of a sparse or dense grid differs.
    rarity: usize,
    /// The few letters or options that the input keeps to, if it does.
    few_options: Option<(usize, usize)>,
    recent: [i64; REMEMBERED],
    drawn: usize,
}

impl SearchChooser {
    /// `age` is how far the search has come; the earliest inputs are the smallest.
    pub fn new(mut random: Random, age: u64) -> Self {
        use ValueStyle::*;
        let ceiling = i64::try_from(if age < 256 { age.isqrt() } else { age / 8 }).unwrap_or(i64::MAX);
        let growth = random.weighted([(200, 1), (200, 2), (250, 4), (200, 7), (110, 12), (35, 30), (5, 120)]);
        let reach = random.weighted([(2, 1), (3, 3), (3, 9), (2, 30), (1, 120)]);
        let scalar_styles = [
            (10, Small),
            (3, Uniform),
            (5, Spread),
            (2, Boundaries),
            (3, Round),
            (1, Extreme),
            (3, Repeats),
            (2, Mixed),
        ];
        let (style, scalar_style) = (random.weighted(ELEMENT_STYLES), random.weighted(scalar_styles));
        let is_early = age < 8;
        let stride = if random.one_in(2) { 0 } else { random.below(1 << 16) };
        Self {
            growth: growth.min(ceiling),
            reach: if is_early { reach.min(age as i64 * 2) } else { reach },
            style: if is_early { Small } else { style },
            scalar_style: if is_early { Small } else { scalar_style },
            rarity: random.weighted([(2, 3), (2, 5), (1, 12)]),
            few_options: random
                .weighted([(1, Some(1)), (4, Some(2)), (3, Some(3)), (2, Some(5)), (6, None)])
                .map(|size| (size, stride)),
            recent: [0; REMEMBERED],
            drawn: 0,
            is_early,
            random,
        }
    }

    fn styled(&mut self, style: ValueStyle, low: i64, high: i64) -> i64 {
        let random = &mut self.random;
        match style {
            ValueStyle::Small => random.near_zero(low, high, self.reach),
            ValueStyle::Uniform => random.between(low, high),
            ValueStyle::Spread => {
                let bits = random.between(1, i64::from(high.abs_diff(low).max(1).ilog2() + 1).min(62));
                random.near_zero(low, high, 1 << bits)
            }
            ValueStyle::Boundaries => {
                let near =
                    [(3, low), (1, low.saturating_add(1)), (1, high.saturating_sub(1)), (3, high), (1, 0), (1, -1)];
                random.weighted(near).clamp(low, high)
            }
            ValueStyle::Round => {
                let near = self.styled(ValueStyle::Spread, low, high);
                let base: i64 = self.random.weighted([(3, 10), (1, 2)]);
                let unit = base.pow(near.saturating_abs().max(1).ilog(base));
                (near / unit * unit).saturating_add(self.random.weighted([(2, 0), (1, -1), (1, 1)])).clamp(low, high)
            }
            ValueStyle::Extreme => high.saturating_sub(random.between(0, self.reach.min(3))).max(low),
            ValueStyle::Repeats => match random.pick(&self.recent[..self.drawn.min(REMEMBERED)]) {
                Some(&earlier) if (low..=high).contains(&earlier) && !random.one_in(3) => earlier,
                _ => self.styled(ValueStyle::Spread, low, high),
            },
            ValueStyle::Sparse if random.one_in(self.rarity) => {
                random.near_zero(low.saturating_add(1).min(high), high, self.reach)
            }
            ValueStyle::Sparse => 0.clamp(low, high),
            ValueStyle::Dense if random.one_in(self.rarity) => random.between(low, high.saturating_sub(1).max(low)),
            ValueStyle::Dense => high,
            ValueStyle::Mixed => {
                let style = random.weighted([
                    (3, ValueStyle::Small),
                    (1, ValueStyle::Spread),
                    (2, ValueStyle::Boundaries),
                    (1, ValueStyle::Repeats),
                ]);
                self.styled(style, low, high)
            }
        }
    }
}

impl Chooser for SearchChooser {
    fn random(&mut self) -> &mut Random {
        &mut self.random
    }

    /// Lets one grid be sparse while the next is dense.
    fn begin_argument(&mut self) {
        if !self.is_early && self.random.one_in(2) {
            self.style = self.random.weighted(ELEMENT_STYLES);
        }
    }

    fn integer(&mut self, role: NumberRole, _: &Range, low: i64, high: i64) -> i64 {
        let number = match role {
            NumberRole::Length => {
                let longest = high.min(low.saturating_add(self.growth));
                if longest == high && self.random.one_in(4) {
                    return high;
                }
                return self.random.between(low, longest).max(self.random.between(low, longest));
            }
            NumberRole::Scalar => self.styled(self.scalar_style, low, high),
            NumberRole::Element => self.styled(self.style, low, high),
        };
        self.recent[self.drawn % REMEMBERED] = number;
        self.drawn += 1;
        number
    }

    fn position(&mut self, count: usize) -> usize {
        match (self.style, self.few_options) {
            (ValueStyle::Sparse | ValueStyle::Dense | ValueStyle::Boundaries, _) => {
                self.styled(self.style, 0, count as i64 - 1) as usize
            }
            (_, Some((size, 0))) => self.random.below(size.min(count)),
            (_, Some((size, stride))) if size < count => {
                let turn = self.random.below(size) + 1;
                (turn * stride + turn * turn * (stride >> 8)) % count
            }
            _ => self.random.below(count),
        }
    }

    fn repeats_item(&mut self) -> bool {
        matches!(self.style, ValueStyle::Repeats | ValueStyle::Mixed) && self.random.one_in(2)
    }

    fn reuses_examples(&mut self) -> bool {
        self.few_options.is_none() && !self.random.one_in(8)
    }

    fn budget(&self) -> usize {
        50_000
    }
}
