use std::process::Stdio;

use super::*;

/// The first case passes and the second hangs, with a `setsid` grandchild and a temporary file.
fn start_hanging(folder: &Folder, format: &str) -> Child {
    folder.case("1", "x", "ok").case("2", "hang", "ok");
    std::fs::create_dir(folder.path("tmp")).unwrap();
    let mut command = folder.command(&["run", "--cmd", &misbehave("hang-on-h"), "--jobs", "1", "--format", format]);
    let child = command.env("TMPDIR", folder.path("tmp")).stdout(Stdio::piped()).spawn().unwrap();
    wait_until(|| noted_pids(folder).len() == 2);
    child
}

fn is_clean(folder: &Folder) -> bool {
    !noted_pids(folder).iter().any(|pid| is_alive(pid)) && std::fs::read_dir(folder.path("tmp")).unwrap().count() == 0
}

#[test]
fn an_interrupt_prints_the_results_so_far_and_leaves_nothing() {
    for (name, format, so_far) in [("INT", "human", "Interrupted: 1 AC"), ("TERM", "json", r#""interrupted":true"#)] {
        let folder = Folder::new();
        let child = start_hanging(&folder, format);
        signal(&child, name);
        Run::from(child.wait_with_output().unwrap()).exits(130).says(so_far);
        assert!(is_clean(&folder));
    }
}

#[test]
fn killing_the_judge_leaves_nothing() {
    let folder = Folder::new();
    let mut child = start_hanging(&folder, "human");
    child.kill().unwrap();
    child.wait().unwrap();
    wait_until(|| is_clean(&folder));
}

#[test]
fn a_closed_pipe_keeps_the_exit_code() {
    let folder = one_case();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    assert_eq!(Run::of(folder.command(&["run", "--cmd", "cat"]).stdout(writer)).exits(1).stderr, "");
}
