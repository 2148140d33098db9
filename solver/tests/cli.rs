//! The real binary, through its pipes.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

const KEY: &str = "[[0,0,0],[1,0,0],[0,1,1]]";
const LOCK: &str = "[[1,1,1],[1,1,0],[1,0,1]]";
const SHUT_LOCK: &str = "[[0,0,0],[0,0,0],[0,0,0]]";

/// The exit code, stdout and stderr.
type Outcome = (i32, String, String);

fn spawn(arguments: &[&str]) -> Child {
    Command::new(env!("CARGO_BIN_EXE_solver"))
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn finish(mut child: Child, input: &[u8]) -> Outcome {
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        // The solver may refuse an input before reading all of it.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Outcome {
    finish(spawn(arguments), input.as_ref())
}

fn success(stdout: &str) -> Outcome {
    (0, stdout.to_owned(), String::new())
}

fn ones(rows: usize, columns: usize) -> String {
    format!("{:?}", vec![vec![1; columns]; rows])
}

#[track_caller]
fn assert_refused(input: impl AsRef<[u8]>, message: &str) {
    assert_eq!(run(&[], input), (2, String::new(), format!("solver: {message}\n")));
}

#[test]
fn every_strategy_answers() {
    for name in ["bitboard", "padded", "offset", "in-place"] {
        let arguments = ["--strategy", name];
        assert_eq!(run(&arguments, format!("{KEY}\n{LOCK}\n")), success("true\n"));
        assert_eq!(run(&arguments, format!("{KEY}\n{SHUT_LOCK}\n")), success("false\n"));
    }
}

#[test]
fn an_unknown_strategy_lists_the_known_ones() {
    let (code, stdout, stderr) = run(&["--strategy", "guess"], "");
    assert_eq!((code, stdout.as_str()), (2, ""));
    assert!(stderr.contains("bitboard, padded, offset, in-place"), "{stderr}");
}

#[test]
fn pasted_forms_are_read() {
    for start in ["", "\u{feff}", "\n "] {
        for separator in ["\n", "\r\n", ",", ", ", ",\r\n", "\t", ""] {
            for end in ["", "\r\n"] {
                let input = format!("{start}{KEY}{separator}{LOCK}{end}");
                assert_eq!(run(&[], &input), success("true\n"), "{input:?}");
            }
        }
    }
}

#[test]
fn missing_and_extra_arguments_are_refused() {
    let missing = "missing argument; expected key and lock as JSON arrays";
    assert_refused("", &format!("key: {missing}"));
    assert_refused(KEY, &format!("lock: {missing}"));
    assert_refused(format!("{KEY},\n"), &format!("lock: {missing}"));
    for extra in [LOCK, "true"] {
        assert_refused(format!("{KEY}\n{LOCK}\n{extra}"), "after lock: extra argument; expected only key and lock");
    }
}

#[test]
fn wrong_shapes_are_refused() {
    assert_refused(format!("{KEY}[[1,1,1],[1,1],[1,1,1]]"), "lock[1]: expected 3 cells, as there are 3 rows, got 2");
    assert_refused(ones(3, 4) + LOCK, "key[0]: expected 3 cells, as there are 3 rows, got 4");
    assert_refused(format!("[1,0,1]{LOCK}"), "key[0]: expected an array of cells, got 1");
}

#[test]
fn sizes_outside_the_constraints_are_refused() {
    assert_refused(format!("[]{LOCK}"), "key: expected 3 to 20 rows, got 0");
    assert_refused(ones(2, 2) + LOCK, "key: expected 3 to 20 rows, got 2");
    assert_refused(ones(3, 3) + &ones(21, 20), "lock: more than 20 rows");
    assert_refused(ones(3, 3) + &ones(21, 21), "lock[0]: more than 20 cells");
    assert_refused(ones(4, 4) + LOCK, "key: 4×4 is larger than the 3×3 lock");
}

#[test]
fn other_cells_are_refused() {
    let cells = [("2", "2"), ("256", "256"), ("-1", "-1"), ("1.0", "1.0"), ("true", "true"), (r#""1\n""#, "a string")];
    for (cell, found) in cells {
        assert_refused(
            format!("{KEY}[[1,1,1],[1,1,1],[1,{cell},1]]"),
            &format!("lock[2][1]: expected 0 or 1, got {found}"),
        );
    }
}

#[test]
fn deep_nesting_is_refused() {
    assert_refused("[".repeat(1_000_000), "key[0][0]: expected 0 or 1, got an array");
}

#[test]
fn broken_text_is_refused() {
    assert_refused("[[0,0,0],[1,", "key[1][1]: the input ends before the closing `]`");
    assert_refused("[[0,0 0]]", "key[0][2]: expected `,` or `]`");
    assert_refused(format!("{KEY},,{LOCK}"), "lock: expected `[`, got `,`");
    assert_refused(b"\xff\xfe[\0", r"key: expected `[`, got `\xff`");
    assert_refused(b"\xef\xbb", r"key: expected `[`, got `\xef`");
}

#[test]
fn explain_draws_the_key_on_the_lock() {
    let expected = "\
true
Turn the key 90° clockwise, then shift it 1 down and 1 right.

# # #
# # @ .
# @ # .
  o . .

# lock bump   @ key bump in a groove   o key bump outside   . key groove outside
";
    assert_eq!(run(&["--explain"], format!("{KEY}{LOCK}")), success(expected));
}

#[test]
fn explain_draws_an_overhang_up_and_left() {
    let (_, stdout, _) = run(&["--explain"], ones(3, 3) + "[[0,0,1],[1,1,1],[1,1,1]]");
    let expected = "2 up and 1 left.\n\no o o\no o o\no @ @ #\n  # # #\n  # # #\n";
    assert!(stdout.contains(expected), "{stdout}");
}

#[test]
fn explain_says_when_nothing_fits() {
    assert_eq!(
        run(&["--explain"], format!("{KEY}{SHUT_LOCK}")),
        success("false\nNo turn and shift fills every groove without meeting a bump.\n")
    );
}

#[test]
fn stream_answers_a_long_input_in_order() {
    let input = format!("\u{feff}{KEY}\r\n{LOCK}\r\n\r\n{KEY},{SHUT_LOCK}").repeat(5_000);
    assert_eq!(run(&["--stream"], input), success(&"true\nfalse\n".repeat(5_000)));
    assert_eq!(run(&["--stream"], ""), success(""));
}

#[test]
fn stream_answers_a_caller_that_waits() {
    let mut child = spawn(&["--stream"]);
    let mut stdin = child.stdin.take().unwrap();
    let stdout = BufReader::new(child.stdout.take().unwrap());
    let (sender, answers) = mpsc::channel();
    thread::spawn(move || stdout.lines().try_for_each(|line| sender.send(line.unwrap())));
    let exchanges = [
        (format!("{KEY}\n{LOCK}\n"), "true"),
        (format!("{KEY}\t{SHUT_LOCK}"), "false"),
        (format!("{KEY}{LOCK}\n[[0,"), "true"),
        (format!("0,0],[0,0,0],[0,0,0]]\n{LOCK}\n"), "false"),
    ];
    for (input, expected) in exchanges {
        stdin.write_all(input.as_bytes()).unwrap();
        assert_eq!(answers.recv_timeout(Duration::from_secs(30)).unwrap(), expected);
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn stream_stops_at_a_bad_input() {
    let outcome = run(&["--stream"], format!("{KEY}{LOCK}\n{KEY}[[7]]\n{KEY}{LOCK}\n"));
    let message = "solver: input 2: lock[0][0]: expected 0 or 1, got 7\n";
    assert_eq!(outcome, (2, "true\n".to_owned(), message.to_owned()));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = spawn(&["--stream"]);
    drop(child.stdout.take());
    assert_eq!(finish(child, format!("{KEY}{LOCK}").repeat(5_000).as_bytes()), success(""));
}
