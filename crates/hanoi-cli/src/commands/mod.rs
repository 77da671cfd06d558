//! One file for each command.

mod census;
mod check;
mod completions;
mod count;
mod diagnose;
mod draw;
mod explain;
mod generate;
mod grade;
mod graph;
mod mark;
mod play;
mod quiz;
mod show;
mod solve;

use crate::failure::{Result, Status};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    Solve(solve::Solve),
    Count(count::Count),
    Census(census::Census),
    Graph(graph::Graph),
    Show(show::Show),
    Explain(explain::Explain),
    Draw(draw::Draw),
    Play(play::Play),
    Quiz(quiz::Quiz),
    Diagnose(diagnose::Diagnose),
    Mark(mark::Mark),
    Check(check::Check),
    Grade(grade::Grade),
    Generate(generate::Generate),
    Completions(completions::Completions),
}

impl Command {
    pub(crate) fn run(self) -> Result<Status> {
        match self {
            Self::Solve(command) => command.run(),
            Self::Count(command) => command.run(),
            Self::Census(command) => command.run(),
            Self::Graph(command) => command.run(),
            Self::Show(command) => command.run(),
            Self::Explain(command) => command.run(),
            Self::Draw(command) => command.run(),
            Self::Play(command) => command.run(),
            Self::Quiz(command) => command.run(),
            Self::Diagnose(command) => command.run(),
            Self::Mark(command) => command.run(),
            Self::Check(command) => command.run(),
            Self::Grade(command) => command.run(),
            Self::Generate(command) => command.run(),
            Self::Completions(command) => command.run(),
        }
    }
}
