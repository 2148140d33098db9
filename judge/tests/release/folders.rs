//! Saved folders open whole, and are left as they are.

use serde_json::json;

use crate::common::{Folder, Run, workspace};
use crate::{copy_of, files_under};

/// Each folder, its right solution, and its cases. A `?` marks one with no answer.
const FOLDERS: [(&str, &str, &[&str]); 6] = [
    (
        "90101-가장-높은-탑",
        "tallest",
        &["case-1", "counterexample-1", "counterexample-2?", "edge/한-개", "largest-1", "sample-1", "sample-2"],
    ),
    ("90102-평균-기록", "laps", &["case-1?", "disputed/counterexample-1", "sample-1", "sample-2"]),
    ("90103-번호-잇기", "glue", &["case-1", "sample-1", "sample-2"]),
    ("90104-계단-그리기", "steps", &["case-1", "counterexample-1", "sample-1"]),
    ("lengths", "lengths", &["case-1", "case-2"]),
    ("every-key", "every-key", &["sample-1"]),
];

fn solution(name: &str) -> String {
    format!("{}/judge/tests/release/solutions/{name}.py", workspace().display())
}

/// Runs a command on one saved folder, and sees that it wrote nothing.
fn judge(folder: &Folder, problem: &str, arguments: &[&str]) -> Run {
    let before = files_under(&folder.path(""));
    let run = folder.judge(&[arguments, &["--cases", problem, "--format", "json"]].concat());
    assert!(files_under(&folder.path("")) == before, "{arguments:?} changed {problem}");
    run
}

#[test]
fn every_case_is_judged_as_it_should_be() {
    let folder = copy_of("cases");
    assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), FOLDERS.len());
    for (problem, right, cases) in FOLDERS {
        for (name, verdict, code) in [(right, "AC", 0), ("wrong", "WA", 1)] {
            let expected = cases.iter().map(|case| {
                let verdict = if case.ends_with('?') { "NA" } else { verdict };
                json!([case.trim_end_matches('?'), verdict, !case.starts_with("disputed/")])
            });
            let report = judge(&folder, problem, &["run", &solution(name)]).exits(code).json();
            let judged = report["cases"].as_array().unwrap().iter();
            let judged = judged.map(|case| json!([case["name"], case["verdict"], case["counts"]]));
            assert_eq!(judged.collect::<Vec<_>>(), expected.collect::<Vec<_>>(), "{name} on {problem}");
        }
    }
}

#[test]
fn saved_constraints_still_drive_the_search() {
    let folder = copy_of("cases");
    for (problem, right, unread) in [
        ("90101-가장-높은-탑", "tallest", json!([])),
        ("90102-평균-기록", "laps", json!(["비가 온 날에는 기록이 홀수로만 남습니다."])),
        ("90103-번호-잇기", "glue", json!([])),
        ("every-key", "every-key", json!([])),
    ] {
        let report = judge(&folder, problem, &["stress", &solution(right), "--runs", "10"]).exits(0).json();
        assert_eq!([&report["unread"], &report["guessed"], &report["invalid"]], [&unread, &json!([]), &json!(0)]);
        assert!(report["runs"].as_u64() > Some(0), "{report}");
    }
}

#[test]
fn a_finding_keeps_to_the_saved_bounds() {
    let folder = copy_of("cases");
    folder.file("a.py", "def solution(heights, lift): return max(heights) + (lift if lift != 8 else 0)");
    let arguments = ["stress", "a.py", "--against", &solution("tallest"), "--seed", "1", "--runs", "2000", "--no-save"];
    let finding = &judge(&folder, "90101-가장-높은-탑", &arguments).exits(1).json()["counterexample"];
    assert_eq!([&finding["input"], &finding["trusted"]], [&json!("[1]\n8\n"), &json!(true)]);
}

#[test]
fn the_saved_reference_and_limits_apply() {
    let folder = copy_of("cases");
    let input = folder.read("every-key/sample-1.in").replace("0.25", "0.5");
    folder.judge(&["add", "--cases", "every-key", "--input", &input]).exits(0);
    assert_eq!(folder.read("every-key/case-1.out"), "[3.0,1.0]\n");
    for (body, verdict) in [("print('x' * 2_000_000)", "OLE"), ("return len(b'x' * 300_000_000)", "MLE")] {
        folder.file("a.py", format!("def solution(*arguments): {body}"));
        judge(&folder, "every-key", &["run", "a.py", "--filter", "sample"]).verdicts(&[verdict]);
    }
}
