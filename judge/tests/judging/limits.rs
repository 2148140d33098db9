use super::*;

#[test]
fn looping_sleeping_and_blocking_are_tle() {
    for how in ["burn 20000", "sleep", "block", "orphan-burns"] {
        let run = run_misbehaving(&one_case(), how, &["--time-limit", "50ms"]);
        run.exits(1).verdicts(&["TLE"]).says(if how.contains("burn") { "of CPU time" } else { "asleep" });
    }
}

#[test]
fn a_timeout_ends_every_descendant() {
    let folder = one_case();
    let under_shell = format!("sh -c \"{}; true\"", misbehave("stubborn"));
    folder.run_json(&["--cmd", &under_shell, "--time-limit", "300ms"]).verdicts(&["TLE"]);
    let pids = noted_pids(&folder);
    assert!(pids.len() == 2 && !pids.iter().any(|pid| is_alive(pid)), "{pids:?}");
}

#[test]
fn a_child_that_holds_stdout_neither_delays_nor_outlives_the_answer() {
    let folder = one_case();
    run_misbehaving(&folder, "orphan", &["--time-limit", "5s"]).exits(0).verdicts(&["AC"]);
    assert!(!is_alive(&noted_pids(&folder)[0]));
}

#[test]
fn a_flood_on_either_stream_is_ole() {
    for how in ["flood 200", "flood-stderr 200"] {
        run_misbehaving(&one_case(), how, &[]).exits(1).verdicts(&["OLE"]).says("64 MiB");
    }
    run_misbehaving(&one_case(), "nothing", &["--output-limit", "2B"]).verdicts(&["OLE"]);
    run_misbehaving(&one_case(), "nothing", &["--output-limit", "3B"]).verdicts(&["AC"]);
}

#[test]
fn large_streams_do_not_deadlock() {
    let folder = Folder::new();
    let text = "0123456789\n".repeat(1_000_000);
    folder.case("1", &text, &text).run_json(&["--cmd", "cat"]).verdicts(&["AC"]);
    folder.case("1", text.repeat(5), "ok\n");
    run_misbehaving(&folder, "flood-stderr 1", &[]).verdicts(&["AC"]);
}

#[test]
fn memory_is_limited_over_the_whole_tree_and_stopped_near_the_limit() {
    let run = run_misbehaving(&one_case(), "hold 2000", &["--memory-limit", "64M"]);
    assert!(run.exits(1).verdicts(&["MLE"]).json()["cases"][0]["memory_kib"].as_u64().unwrap() < 1000 << 10);
    run_misbehaving(&one_case(), "children-hold 50", &["--memory-limit", "80"]).verdicts(&["MLE"]);
    run_misbehaving(&one_case(), "hold 50", &["--memory-limit", "80"]).verdicts(&["AC"]);
}

#[test]
fn pages_shared_with_a_fork_count_once() {
    run_misbehaving(&one_case(), "share 50", &["--memory-limit", "80"]).verdicts(&["AC"]);
}

#[test]
fn a_crash_is_re_and_names_its_cause() {
    let crashes = [
        ("abort", "SIGABRT"),
        ("segfault", "SIGSEGV"),
        ("descend 100000", "SIGSEGV"),
        ("exit 3", "code 3"),
        ("kill-group", "SIGKILL"),
    ];
    for (how, cause) in crashes {
        run_misbehaving(&one_case(), how, &["--memory-limit", "64M"]).exits(1).verdicts(&["RE"]).says(cause);
    }
}

#[test]
fn a_flag_beats_problem_toml_which_beats_the_default() {
    let folder = one_case();
    run_misbehaving(&folder, "descend 20000", &[]).verdicts(&["RE"]);
    folder.file("problem.toml", "[limits]\nstack = \"64M\"\ntime = 0.1\n");
    run_misbehaving(&folder, "descend 20000", &["--time-limit", "5"]).verdicts(&["AC"]);
    run_misbehaving(&folder, "descend 20000", &["--time-limit", "5", "--stack-limit", "1M"]).verdicts(&["RE"]);
    run_misbehaving(&folder, "burn 300", &[]).verdicts(&["TLE"]);
}

#[test]
fn a_tiny_solution_is_not_charged_the_judges_memory() {
    let folder = Folder::new();
    // The judge holds over 100 MiB of values for this case.
    folder.case("1", format!("[{}1]", "1,".repeat(4_000_000)), "1");
    folder.run_json(&["--cmd", "echo 1", "--kind", "function", "--memory-limit", "32M"]).verdicts(&["AC"]);
}

#[test]
fn many_jobs_do_not_change_a_verdict() {
    let folder = Folder::new();
    (0..8).for_each(|number| _ = folder.case(&number.to_string(), "x", "ok"));
    // These stand in for load: the first outlasts the limit on the clock, and the second finishes only when alone.
    for how in ["nap 3", "starves-beside-others 50"] {
        run_misbehaving(&folder, how, &["--time-limit", "2900ms", "--jobs", "8"]).exits(0).verdicts(&["AC"; 8]);
    }
}

#[test]
fn a_timeout_beside_other_cases_is_run_again_alone() {
    let folder = Folder::new();
    folder.case("1", "slow", "ok").case("2", "x", "ok");
    run_misbehaving(&folder, "slow-once", &["--time-limit", "2s", "--jobs", "2"]).verdicts(&["AC", "AC"]);
    assert!(folder.path("slowed").exists());
}

#[test]
fn a_function_is_judged_on_its_return_value_alone() {
    if common::lacks("python3") {
        return;
    }
    let folder = Folder::new();
    let source = "import os, sys, time\ncalls = 0\ndef solution(how):\n    global calls\n    calls += 1\n    print('no newline', end='')\n    if how == 'close': sys.stdout.close(); os.close(1)\n    if how == 'exit': os._exit(0)\n    if how == 'fork' and os.fork() == 0:\n        os.setsid(); time.sleep(20); os._exit(0)\n    return calls\n";
    for how in ["close", "exit", "fork", "plain"] {
        folder.case(how, format!("'{how}'"), "1");
    }
    folder
        .file("s.py", source)
        .run_json(&["s.py", "--jobs", "1"])
        .verdicts(&["AC", "RE", "AC", "AC"])
        .says("before solution returned");
}
