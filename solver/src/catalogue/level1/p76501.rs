//! The sum of numbers whose sizes and signs are listed apart.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 76501,
    title: "음양 더하기",
    level: 1,
    set: "월간 코드 챌린지 시즌2",
    signature: "int solution(int[] absolutes, boolean[] signs)",
    constraints: r#"
        absolutes = { len = "1..1000", each = "1..1000" }
        signs = { len = "len(absolutes)", each = { type = "bool" } }
    "#,
    samples: r#"
        [4,7,12], [true,false,true] -> 9
        [1,2,3], [false,false,true] -> 0
    "#,
    edges: r#"
        one-negative-number: [1], [false]
        same-size-with-both-signs: [2,2], [true,false]
    "#,
    code: Some(|| Code::new(solve).done()),
    ..Entry::USUAL
};

fn solve(absolutes: Vec<i64>, signs: Vec<bool>) -> i64 {
    absolutes.into_iter().zip(signs).map(|(size, is_positive)| if is_positive { size } else { -size }).sum()
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("keeps-signs-in-a-map", |absolutes, signs| {
            let (absolutes, signs) = BTreeMap::from_iter(absolutes.into_iter().zip(signs)).into_iter().unzip();
            solve(absolutes, signs)
        })
        .holds();
}
