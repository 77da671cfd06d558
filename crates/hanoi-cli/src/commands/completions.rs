use clap::CommandFactory;
use clap_complete::Shell;

use crate::{
    Cli,
    failure::{Result, Status},
    output,
};

/// Print a completion script for a shell
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  source <(hanoi completions bash)
  hanoi completions fish > ~/.config/fish/completions/hanoi.fish")]
pub(crate) struct Completions {
    /// The shell to write it for
    shell: Shell,
}

impl Completions {
    pub(crate) fn run(self) -> Result<Status> {
        // The generator panics if a write fails, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "hanoi", &mut script);
        output::write(None, |out| out.write_all(&script))?;
        Ok(Status::Done)
    }
}
