//! The last round reached in a game where each round takes two cards that add up to n + 1, and a new card costs a coin.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 258707,
    title: "n + 1 카드게임",
    level: 3,
    set: "2024 KAKAO WINTER INTERNSHIP",
    signature: "int solution(int coin, int[] cards)",
    constraints: r#"
        let = { N = "6..996" }
        coin = "0..N"
        cards = { len = "N", each = "1..N", distinct = true }
        where = ["N % 6 == 0"]
    "#,
    samples: r#"
        4, [3,6,7,2,1,10,5,9,8,12,11,4] -> 5
        3, [1,2,3,4,5,8,6,7,9,10,11,12] -> 2
        2, [5,8,1,2,9,4,12,11,3,10,6,7] -> 4
        10, [1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18] -> 1
    "#,
    edges: r#"
        no-coins: 0, [1,6,2,5,3,4]
        one-coin-for-two-new-cards: 1, [1,2,3,4,5,6]
        last-two-coins-buy-a-pair: 2, [1,2,3,4,5,6]
        deck-runs-out: 6, [1,2,5,6,3,4]
        pair-drawn-in-two-rounds: 3, [1,12,2,3,4,5,9,6,7,8,10,11]
        saves-coins-for-cheaper-pairs: 2, [1,12,2,3,4,9,11,10,5,6,7,8]
    "#,
    needs: "O(n²)",
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| {
                let n = 6 * random.count(1..=1 + size / 2);
                let most = random.pick(&[n / 3, n / 2, n]);
                (random.count(0..=most), random.shuffled(1..=n))
            })
            .worst("plays-the-whole-deck", 166, |random, sixes| (6 * sixes, random.shuffled(1..=6 * sixes)))
            .worst("runs-out-of-coins", 166, |random, sixes| (sixes + 1, random.shuffled(1..=6 * sixes)))
            .done()
    }),
    ..Entry::USUAL
};

fn solve(coin: usize, cards: Vec<usize>) -> usize {
    last_round(coin, &cards, |price, coin| price <= coin)
}

/// Pays for a card only when it is played, and plays the cheapest pair.
fn last_round(mut coin: usize, cards: &[usize], can_pay: fn(usize, usize) -> bool) -> usize {
    let (n, mut prices) = (cards.len(), BinaryHeap::new());
    let place: HashMap<_, usize> = cards.iter().copied().zip(0..).collect();
    for (at, card) in cards.iter().enumerate() {
        let partner = place[&(n + 1 - card)];
        if partner < at {
            prices.push(Reverse(usize::from(partner >= n / 3) + usize::from(at >= n / 3)));
        }
        if at >= n / 3 && at % 2 == 1 {
            match prices.pop() {
                Some(Reverse(price)) if can_pay(price, coin) => coin -= price,
                _ => return (at + 1 - n / 3) / 2,
            }
        }
    }
    n / 3 + 1
}

#[test]
fn is_proved() {
    /// Tries every purchase in every round.
    fn by_every_purchase(coin: usize, hand: &[usize], deck: &[usize], sum: usize) -> usize {
        let Some((drawn, deck)) = deck.split_at_checked(2) else { return 1 };
        let play = |bought: Vec<usize>| {
            let (coin, mut hand) = (coin.checked_sub(bought.len())?, [hand, &bought].concat());
            let played = *hand.iter().find(|card| hand.contains(&(sum - *card)))?;
            hand.retain(|card| ![played, sum - played].contains(card));
            Some(by_every_purchase(coin, &hand, deck, sum))
        };
        1 + subsets(drawn).filter_map(play).max().unwrap_or(0)
    }
    prove(&ENTRY, solve)
        .brute_force(|coin, cards| {
            let (hand, deck) = cards.split_at(cards.len() / 3);
            (cards.len() <= 18).then(|| by_every_purchase(coin, hand, deck, cards.len() + 1))
        })
        .wrong("stops-when-the-coins-run-out", |coin, cards| {
            last_round(coin, &cards, |price, coin| price.max(1) <= coin)
        })
        .wrong("wants-more-than-two-coins-for-a-pair", |coin, cards| {
            last_round(coin, &cards, |price, coin| if price == 2 { coin > 2 } else { price <= coin })
        })
        .holds();
}
