//! `run`, `stress`, `check` and `add` on problems that are on no disk, and whose helpers are all built in.
//!
//! It has no harness, because a solution is launched through a second run of this executable.

use std::path::Path;
use std::process::{Command, ExitCode};
use std::sync::{Arc, Mutex};

use judge_engine::event::Event;
use judge_engine::run::{Exit, Options, Submission, Verdict};
use judge_engine::workflow::add::AddTarget;
use judge_engine::workflow::check::{CheckOptions, check};
use judge_engine::workflow::run::{Job, Plan};
use judge_engine::workflow::stress::{StressOptions, stress};
use judge_model::problem::{BuiltInError, Case, CaseFiles, Helper, IfExists, Kind, Manifest, Problem};
use judge_model::value::Value;

/// Only the checker accepts its last place, and only the validator keeps zeros from it.
const RIGHT: &str = "def solution(a):\n    assert 0 not in a\n    return max(range(len(a)), key=lambda i: (a[i], i))\n";
const WRONG: &str = "def solution(a):\n    return a.index(max(a, key=abs))\n";

fn main() -> ExitCode {
    judge_process::supervise_if_asked();
    if std::env::var_os("JUDGE_CACHE_DIR").is_none() {
        let mut again = Command::new(std::env::current_exe().unwrap());
        again.env("JUDGE_CACHE_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("judge-cache"));
        return if again.status().unwrap().success() { ExitCode::SUCCESS } else { ExitCode::FAILURE };
    }
    for test in [
        run_asks_the_checker,
        stress_saves_a_valid_counterexample,
        check_calls_a_right_solution_ready,
        add_takes_the_references_answer,
        a_reference_that_fails_is_a_judge_error,
        a_stdio_problem_is_one_string,
    ] {
        test(tempfile::tempdir().unwrap().path());
    }
    ExitCode::SUCCESS
}

fn numbers(arguments: &[Value]) -> Vec<i64> {
    arguments[0].as_list().unwrap().iter().map(|number| number.to_string().parse().unwrap()).collect()
}

fn first_largest(arguments: &[Value]) -> Result<Value, BuiltInError> {
    let numbers = numbers(arguments);
    Ok(Value::Int(numbers.iter().position(|number| Some(number) == numbers.iter().max()).unwrap() as i64))
}

fn problem(folder: &Path, manifest: Manifest, [input, answer]: [&str; 2]) -> Problem {
    let files = CaseFiles::InMemory { input: input.into(), answer: Some(answer.into()) };
    let cases = vec![Case { name: "sample-1".into(), files }];
    Problem {
        name: "built-in".into(),
        manifest,
        cases,
        drafter: None,
        catalogue: None,
        save_folder: folder.join("saved"),
    }
}

/// Any place of the largest number, in a list with no zero.
fn largest(folder: &Path) -> Problem {
    let generate = |seed: u64, size: u64| {
        vec![Value::List((0..size.min(8)).map(|place| Value::Int((seed >> (3 * place) & 7) as i64 - 4)).collect())]
    };
    let validate = |arguments: &[Value]| if numbers(arguments).contains(&0) { Err("a zero".into()) } else { Ok(()) };
    let accept = |arguments: &[Value], expected: &Value, actual: &Value| {
        let at = |place: &Value| numbers(arguments).get(place.to_string().parse::<usize>().ok()?).copied();
        if at(expected) == at(actual) { Ok(()) } else { Err("not the largest".into()) }
    };
    let manifest = Manifest {
        kind: Some(Kind::Function),
        params: vec!["a".into()],
        constraints: r#"a = { len = "1..8", each = "-4..3" }"#.parse().unwrap(),
        reference: Some(Helper::BuiltIn { name: "reference".into(), call: Arc::new(first_largest) }),
        generator: Some(Helper::BuiltIn { name: "generator".into(), call: Arc::new(generate) }),
        validator: Some(Helper::BuiltIn { name: "validator".into(), call: Arc::new(validate) }),
        checker: Some(Helper::BuiltIn { name: "checker".into(), call: Arc::new(accept) }),
        ..Manifest::default()
    };
    problem(folder, manifest, ["[3, 1, 3]", "0"])
}

fn job(folder: &Path, problem: Problem, code: &str) -> Job {
    let path = folder.join("solution.py");
    std::fs::write(&path, code).unwrap();
    Job { submission: Submission::open(&path).unwrap(), problem }
}

fn search() -> StressOptions {
    StressOptions { seed: Some(1), runs: Some(200), ..StressOptions::default() }
}

fn stressed(mut job: Job) -> Verdict {
    let verdict = Mutex::new(None);
    let emit = |event: Event<'_>| {
        if let Event::Stressed(_, Ok(result)) = event {
            *verdict.lock().unwrap() = Some(result.verdict());
        }
    };
    stress(&mut job, &Options::default(), &search(), &emit).unwrap();
    verdict.into_inner().unwrap().unwrap()
}

/// Passes only what is ready.
fn checked(mut job: Job) -> Exit {
    check(&mut job, &Options::default(), &CheckOptions { stress: search(), is_strict: true }, &|_| ()).unwrap()
}

fn saved(folder: &Path, file: &str) -> String {
    std::fs::read_to_string(folder.join("saved").join(file)).unwrap()
}

fn run_asks_the_checker(folder: &Path) {
    for (code, exit) in [(RIGHT, Exit::Passed), ("def solution(a):\n    return 1\n", Exit::Failed)] {
        let plan = Plan { jobs: vec![job(folder, largest(folder), code)], ..Plan::default() };
        assert_eq!(plan.execute(None, &Options::default(), &|_| ()).unwrap(), exit);
    }
}

fn stress_saves_a_valid_counterexample(folder: &Path) {
    assert_eq!(stressed(job(folder, largest(folder), RIGHT)), Verdict::Accepted);
    assert!(!folder.join("saved").exists());
    assert_eq!(stressed(job(folder, largest(folder), WRONG)), Verdict::WrongAnswer);
    let input = judge_model::value::parse_args(&saved(folder, "counterexample-1.in")).unwrap();
    assert!(numbers(&input).len() == 2 && !numbers(&input).contains(&0), "{input:?}");
    assert_eq!(saved(folder, "counterexample-1.out"), format!("{}\n", first_largest(&input).ok().unwrap()));
    assert!(saved(folder, "counterexample-1.origin").contains(r#"["reference"]"#));
}

fn check_calls_a_right_solution_ready(folder: &Path) {
    assert_eq!(checked(job(folder, largest(folder), RIGHT)), Exit::Passed);
    assert_eq!(checked(job(folder, largest(folder), WRONG)), Exit::Failed);
}

fn add_takes_the_references_answer(folder: &Path) {
    let mut target = AddTarget::new(largest(folder), None);
    target.add(&target.read_pasted("[1, 2, 3, 3]").unwrap(), None, IfExists::Refuse).unwrap();
    assert_eq!(saved(folder, "case-1.out"), "2\n");
}

fn a_reference_that_fails_is_a_judge_error(folder: &Path) {
    let mut problem = largest(folder);
    let call = |arguments: &[Value]| {
        if numbers(arguments).len() == 5 { Err(BuiltInError::Failed("five".into())) } else { first_largest(arguments) }
    };
    problem.manifest.reference = Some(Helper::BuiltIn { name: "reference".into(), call: Arc::new(call) });
    assert_eq!(stressed(job(folder, problem.clone(), RIGHT)), Verdict::JudgeError);
    assert_eq!(checked(job(folder, problem.clone(), RIGHT)), Exit::Error);
    let mut target = AddTarget::new(problem, None);
    assert!(target.add(&target.read_pasted("[1, 1, 1, 1, 1]").unwrap(), None, IfExists::Refuse).is_err());
    assert!(!folder.join("saved").exists());
}

fn a_stdio_problem_is_one_string(folder: &Path) {
    let shout = |text: &[Value]| Ok(Value::Str(text[0].as_str().unwrap().to_uppercase()));
    let generate = |_, size| vec![Value::Str("ab".repeat(size as usize))];
    let manifest = Manifest {
        kind: Some(Kind::Stdio),
        reference: Some(Helper::BuiltIn { name: "reference".into(), call: Arc::new(shout) }),
        generator: Some(Helper::BuiltIn { name: "generator".into(), call: Arc::new(generate) }),
        ..Manifest::default()
    };
    let problem = problem(folder, manifest, ["a\n", "A\n"]);
    assert_eq!(stressed(job(folder, problem, "print(input().upper()[:3])\n")), Verdict::WrongAnswer);
    assert_eq!([saved(folder, "counterexample-1.in"), saved(folder, "counterexample-1.out")], ["abab\n", "ABAB\n"]);
}
