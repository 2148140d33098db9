//! The command line: puzzles on stdin, answers on stdout.

use std::cell::RefCell;
use std::io::{self, BufReader, BufWriter, ErrorKind, Read, Write};
use std::process::ExitCode;

use clap::{Arg, ArgAction, Command};
use solver::{Puzzle, Strategy, explain};

struct Options {
    strategy: Strategy,
    explain: bool,
    stream: bool,
}

enum Failure {
    Input(String),
    Output(io::Error),
}

fn main() -> ExitCode {
    let options = parse_options();
    let output = RefCell::new(BufWriter::new(io::stdout().lock()));
    let answered =
        if options.stream { answer_stream(&options, &output) } else { answer_one(&options, &mut *output.borrow_mut()) };
    let flushed = output.borrow_mut().flush().map_err(Failure::Output);
    // The flush is heard first: in a stream, a failed write also shows up as a failed read.
    match flushed.and(answered) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Output(error)) => eprintln!("solver: cannot write the answer: {error}"),
        Err(Failure::Input(message)) => eprintln!("solver: {message}"),
    }
    ExitCode::from(2)
}

fn parse_options() -> Options {
    let switch = |name| Arg::new(name).long(name).action(ArgAction::SetTrue);
    let matches = Command::new("solver")
        .version(env!("CARGO_PKG_VERSION"))
        .about(
            "Programmers 60059, lock and key: \
             reads key and lock as JSON arrays on stdin, prints true or false",
        )
        .args([
            Arg::new("strategy")
                .long("strategy")
                .value_name("NAME")
                .value_parser(Strategy::ALL.map(Strategy::name))
                .default_value(Strategy::default().name())
                .help("The search method"),
            switch("explain").help("Also print the turn and shift, and draw the key on the lock"),
            switch("stream").help("Answer input after input until the end of stdin"),
        ])
        .get_matches();
    let name = matches.get_one::<String>("strategy").map(String::as_str);
    Options {
        strategy: Strategy::ALL
            .into_iter()
            .find(|strategy| Some(strategy.name()) == name)
            .expect("clap admits only the listed names"),
        explain: matches.get_flag("explain"),
        stream: matches.get_flag("stream"),
    }
}

fn answer_one(options: &Options, output: &mut impl Write) -> Result<(), Failure> {
    let puzzle = Puzzle::read_single(io::stdin().lock()).map_err(|error| Failure::Input(error.to_string()))?;
    answer(&puzzle, options, output).map_err(Failure::Output)
}

fn answer_stream(options: &Options, output: &RefCell<impl Write>) -> Result<(), Failure> {
    let mut input = BufReader::with_capacity(1 << 16, FlushingStdin { output });
    let mut number = 1u64;
    while let Some(puzzle) =
        Puzzle::read_next(&mut input).map_err(|error| Failure::Input(format!("input {number}: {error}")))?
    {
        answer(&puzzle, options, &mut *output.borrow_mut()).map_err(Failure::Output)?;
        number += 1;
    }
    Ok(())
}

fn answer(puzzle: &Puzzle, options: &Options, output: &mut impl Write) -> io::Result<()> {
    let opening = options.strategy.solve(puzzle);
    writeln!(output, "{}", opening.is_some())?;
    if options.explain {
        writeln!(output, "{}", explain(puzzle, opening))?;
    }
    Ok(())
}

/// Flushes the answers just before each read that could block: a waiting caller
/// gets every answer at once, and a file costs one write per buffer of input.
struct FlushingStdin<'a, W> {
    output: &'a RefCell<W>,
}

impl<W: Write> Read for FlushingStdin<'_, W> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.output.borrow_mut().flush()?;
        io::stdin().read(buffer)
    }
}
