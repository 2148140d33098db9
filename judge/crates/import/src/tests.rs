//! No text makes a reader panic, or gives cases that do not fit together.

use proptest::prelude::*;

use super::{Kind, read_page, read_pasted_calls};

/// Pieces of pages, to be joined in any order.
const PIECES: [&str; 36] = [
    "\n",
    "\n",
    "\n\n",
    "\t",
    "|",
    " ",
    "\u{a0}",
    "입출력 예\n",
    "입력 #1\n",
    "출력",
    "입력값 〉",
    "기댓값 〉",
    "result",
    "result\n",
    "reſult\n",
    "\u{212a}",
    "n",
    "값",
    ": ",
    "[",
    "]",
    "\"",
    "'",
    "\\",
    "1",
    ",",
    "**",
    "```\n",
    "|---|\n",
    "# ",
    "->",
    "<table><tr><td>",
    "<td>",
    "<tr>",
    "</td></table>",
    "<p>",
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, ..seeded() })]

    #[test]
    fn any_text_is_refused_or_gives_calls_of_one_length(pieces in prop::collection::vec(prop::sample::select(&PIECES[..]), 0..24)) {
        let text = pieces.concat();
        if let Ok(page) = read_page(&text) && matches!(page.kind, Kind::Function) {
            let calls = page.calls();
            prop_assert_eq!(calls.len(), page.samples.len());
            prop_assert!(calls.iter().all(|(arguments, _)| arguments.len() == calls[0].0.len()));
        }
        for arity in [None, Some(1)] {
            prop_assert!(read_pasted_calls(&text, &[], arity).map_or(true, |pasted| !pasted.cases.is_empty()));
        }
    }
}

pub fn seeded() -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(60059);
    proptest::test_runner::Config { rng_seed, failure_persistence: None, ..Default::default() }
}
