//! One file for each command.

mod completions;
mod count;
mod draw;
mod explain;
mod play;
mod show;
mod solve;

use crate::failure::{Result, Status};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    Solve(solve::Solve),
    Count(count::Count),
    Show(show::Show),
    Explain(explain::Explain),
    Draw(draw::Draw),
    Play(play::Play),
    Completions(completions::Completions),
}

impl Command {
    pub(crate) fn run(self) -> Result<Status> {
        match self {
            Self::Solve(command) => command.run(),
            Self::Count(command) => command.run(),
            Self::Show(command) => command.run(),
            Self::Explain(command) => command.run(),
            Self::Draw(command) => command.run(),
            Self::Play(command) => command.run(),
            Self::Completions(command) => command.run(),
        }
    }
}
