//! `JUDGE_LOG`.

use super::*;

/// `judge run` on a C function, with a cache of the folder's own.
fn logged(folder: &Folder, level: &str) -> Run {
    let mut command = folder.command(&["run", "--format", "json", "double.c"]);
    Run::of(command.env("JUDGE_LOG", level).env("JUDGE_CACHE_DIR", folder.path("cache")))
}

#[test]
fn the_log_tells_the_commands_the_cache_and_the_problem() {
    let folder = Folder::new();
    folder.case("1", "2\n", "4\n").case("2", "0\n", "0\n");
    folder.file("double.c", "#include <stdlib.h>\nint solution(int n) { if (!n) abort(); return 2 * n; }\n");
    let cold = logged(&folder, "debug");
    cold.verdicts(&["AC", "RE"]).says("] cache miss: ").says("] problem ").says("] start: ");
    cold.says("] end (exit code 0, ").says("] end of a fork (killed by SIGABRT, ");
    assert!(cold.stderr.lines().all(|line| line.starts_with("[debug ")), "{}", cold.stderr);
    logged(&folder, "debug").says("] cache hit: ").never_says("cache miss");
    for quiet in ["", "off"] {
        assert_eq!(logged(&folder, quiet).verdicts(&["AC", "RE"]).stderr, "");
    }
}

#[test]
fn a_bad_log_level_is_refused() {
    logged(&Folder::new(), "loud").exits(2).says(r#"JUDGE_LOG is "loud"; set it to debug or off"#);
}
