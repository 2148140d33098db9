//! Guessing a number from the replies of a function that only the site has.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 451808,
    title: "숫자 야구",
    level: 3,
    set: "연습문제",
    signature: "int solution(int n, Function submit)",
    obstacle: Some(Obstacle::Callback),
    ..Entry::USUAL
};
