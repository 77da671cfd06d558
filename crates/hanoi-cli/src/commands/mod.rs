//! One file for each command.

mod completions;
mod count;
mod show;
mod solve;

use crate::failure::{Result, Status};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    Solve(solve::Solve),
    Count(count::Count),
    Show(show::Show),
    Completions(completions::Completions),
}

impl Command {
    pub(crate) fn run(self) -> Result<Status> {
        match self {
            Self::Solve(command) => command.run(),
            Self::Count(command) => command.run(),
            Self::Show(command) => command.run(),
            Self::Completions(command) => command.run(),
        }
    }
}
