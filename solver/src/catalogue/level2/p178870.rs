//! The shortest run of a sorted sequence with a given sum, and the first of those.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 178870,
    title: "연속된 부분 수열의 합",
    level: 2,
    set: "연습문제",
    signature: "int[] solution(int[] sequence, int k)",
    constraints: r#"
        sequence = { len = "5..1000000", each = "1..1000", sorted = true }
        k = "5..10^9"
    "#,
    samples: r#"
        [1,2,3,4,5], 7 -> [2,3]
        [1,1,1,2,3,4,5], 5 -> [6,6]
        [2,2,2,2,2], 6 -> [0,2]
    "#,
    edges: r#"
        whole-sequence: [1,1,1,1,1], 5
        only-the-first-element: [5,6,7,8,9], 5
        first-of-equal-elements: [1,5,5,5,6], 5
        run-ends-at-the-last-element: [1,1,1,3,4], 7
        run-starts-among-equal-elements: [2,2,2,3,9], 5
        shorter-run-comes-later: [1,2,3,3,7], 6
    "#,
    needs: "O(n)",
    code: Some(|| {
        Code::new(solve)
            .valid("some-run-has-the-sum", |sequence, k| !runs(&sequence, k).is_empty())
            .generate(generate)
            .worst("long-run-in-the-middle", 1_000_000, |random, count| {
                let sequence = sorted(random.values(count, 1..=1000));
                let k = sequence[count / 4..count * 3 / 4].iter().sum();
                (sequence, k)
            })
            .worst("many-runs-tie", 1_000_000, |_, count| (vec![1; count], count as i64 / 2))
            .worst("largest-sum", 1_000_000, |_, count| (vec![1000; count], 1000 * count as i64))
            .done()
    }),
    ..Entry::USUAL
};

fn solve(sequence: Vec<i64>, k: i64) -> [usize; 2] {
    runs(&sequence, k).into_iter().min_by_key(|[first, last]| last - first).expect("some run has the sum")
}

/// The ends of each run with the sum `k`, from the left, by two pointers.
fn runs(sequence: &[i64], k: i64) -> Vec<[usize; 2]> {
    let (mut first, mut sum, mut runs) = (0, 0, Vec::new());
    for (last, value) in sequence.iter().enumerate() {
        sum += value;
        while sum > k {
            sum -= sequence[first];
            first += 1;
        }
        if sum == k {
            runs.push([first, last]);
        }
    }
    runs
}

fn generate(random: &mut Random, size: usize) -> (Vec<i64>, i64) {
    let least = random.pick(&[1, 1, 2, 4]);
    let sequence = sorted(random.values(size + 4, least..=1000));
    let ends = sorted(random.list(2, |random| random.below(sequence.len())));
    let k = sequence[ends[0]..=ends[1]].iter().sum();
    (sequence, k)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|sequence, k| {
            (1..=sequence.len()).find_map(|length| {
                let first = sequence.windows(length).position(|run| run.iter().sum::<i64>() == k)?;
                Some([first, first + length - 1])
            })
        })
        .wrong("starts-with-the-whole-length-as-the-best", |sequence, k| {
            let shorter = runs(&sequence, k).into_iter().filter(|[first, last]| last - first + 1 < sequence.len());
            shorter.min_by_key(|[first, last]| last - first).unwrap_or([0, 0])
        })
        .wrong("slides-the-last-run-left-while-its-start-repeats", |sequence, k| {
            let [first, last] = runs(&sequence, k).pop().unwrap();
            let start = sequence.partition_point(|value| *value < sequence[first]);
            [start, start + last - first]
        })
        .holds();
}
