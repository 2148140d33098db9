use super::Failure;
use crate::report::terminal::say;
use judge_engine::run::Exit;

#[derive(clap::Args)]
pub struct Arguments {
    shell: clap_complete::Shell,
}

pub fn execute(arguments: &Arguments) -> Result<Exit, Failure> {
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut super::command(), "judge", &mut script);
    say(String::from_utf8_lossy(&script).trim_end());
    Ok(Exit::Passed)
}
