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

/// These end the command early, repeat another flag, or change what one does.
const TRIED_ALONE: [&str; 10] =
    ["", "--help", "-h", "--version", "-V", "-j", "--checker", "--tolerance", "--debug", "--generator"];

/// Has every value of every flag once. The other flags share runs: their first values, then their second, and so on.
fn flags_of_each_run(flags: &BTreeMap<String, Vec<String>>) -> Vec<Vec<&str>> {
    let (mut alone, mut shared) = (Vec::new(), Vec::<Vec<&str>>::new());
    for (flag, values) in flags {
        for (index, value) in values.iter().map(String::as_str).chain(values.is_empty().then_some("")).enumerate() {
            let words = [flag, value].into_iter().filter(|word| !word.is_empty());
            if TRIED_ALONE.contains(&flag.as_str()) {
                alone.push(words.collect());
            } else if let Some(run) = shared.get_mut(index) {
                run.extend(words);
            } else {
                shared.push(words.collect());
            }
        }
    }
    [alone, shared].concat()
}

#[test]
fn every_command_works_with_every_flag_and_value() {
    std::thread::scope(|scope| {
        for Usage { commands, flags } in promised::<Vec<Usage>>("usage") {
            scope.spawn(move || {
                for flags in flags_of_each_run(&flags) {
                    commands.iter().for_each(|command| assert_exit(&[&words(command), &flags[..]].concat(), 0));
                }
            });
        }
    });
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
