//! How many different sums the runs of a circular sequence have.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 131701,
    title: "연속 부분 수열 합의 개수",
    level: 2,
    set: "연습문제",
    signature: "int solution(int[] elements)",
    constraints: r#"elements = { len = "3..1000", each = "1..1000" }"#,
    samples: r#"
        [7,9,1,1,4] -> 18
    "#,
    edges: r#"
        all-equal: [1,1,1]
        no-two-sums-alike: [1,2,4,8,16,32]
        runs-of-other-lengths-tie: [1,2,3]
        largest-values: [1000,1000,999]
    "#,
    needs: "O(n²)",
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| (random.list(size.min(50) + 2, |random| random.value(1..=1000) as usize),))
            .worst("many-different-sums", 1000, |random, count| (random.list(count, |random| random.count(1..=1000)),))
            .worst("largest-sum", 1000, |_, count| (vec![1000; count],))
            .done()
    }),
    ..Entry::USUAL
};

/// Marks the running sums of one lap from each start.
fn solve(elements: Vec<usize>) -> usize {
    let mut is_sum = vec![false; elements.iter().sum::<usize>() + 1];
    for start in 0..elements.len() {
        let mut sum = 0;
        for element in elements[start..].iter().chain(&elements[..start]) {
            sum += element;
            is_sum[sum] = true;
        }
    }
    is_sum.into_iter().filter(|is_sum| *is_sum).count()
}

#[test]
fn is_proved() {
    /// The sums of the runs, once the first `repeated` elements are written again at the end.
    fn sums(elements: &[usize], repeated: usize) -> HashSet<usize> {
        let line = [elements, &elements[..repeated]].concat();
        (1..=elements.len()).flat_map(|length| line.windows(length)).map(|run| run.iter().sum()).collect()
    }
    prove(&ENTRY, solve)
        .brute_force(|elements| (elements.len() <= 30).then(|| sums(&elements, elements.len()).len()))
        .wrong("wraps-only-half-way", |elements| sums(&elements, elements.len() / 2).len())
        .wrong("sizes-its-table-for-one-element", |elements| {
            sums(&elements, elements.len()).into_iter().filter(|sum| *sum <= 1000).count()
        })
        .holds();
}
