//! Commands, flags and exit codes.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use rustix::process::{Pid, Signal, kill_process};

use crate::{copy_of, promised, words};

#[derive(serde::Deserialize)]
struct Usage {
    commands: Vec<String>,
    flags: BTreeMap<String, Vec<String>>,
}

#[track_caller]
fn assert_exit(arguments: &[&str], code: i32) {
    let run = copy_of("scripting").judge(arguments);
    assert_eq!(run.code, code, "judge {}\n{}{}", arguments.join(" "), run.stdout, run.stderr);
}

#[test]
fn every_command_works_with_every_flag_and_value() {
    for Usage { commands, flags } in promised::<Vec<Usage>>("usage") {
        for (flag, values) in &flags {
            for value in values.iter().map(String::as_str).chain(values.is_empty().then_some("")) {
                for command in &commands {
                    let mut arguments = words(command);
                    arguments.extend([flag, value].into_iter().filter(|word| !word.is_empty()));
                    assert_exit(&arguments, 0);
                }
            }
        }
    }
}

#[test]
fn exit_codes_keep_their_meaning() {
    for (code, commands) in promised::<BTreeMap<String, Vec<String>>>("exits") {
        commands.iter().for_each(|command| assert_exit(&words(command), code.parse().unwrap()));
    }
}

#[test]
fn watch_reports_and_ends_with_130() {
    let folder = copy_of("scripting");
    let mut command = folder.command(&words("run right.py --cases double --watch --format json"));
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut report = String::new();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut report).unwrap();
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_eq!(serde_json::from_str::<serde_json::Value>(&report).unwrap()["verdict"], "AC");
}
