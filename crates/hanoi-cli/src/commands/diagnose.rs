use std::{ffi::OsString, path::Path};

use hanoi_core::Puzzle;
use hanoi_explain::{Cause, Ending, Language, diagnose_run};

use super::check::conclude;
use crate::{
    answer_args::{AnswerArgs, Input},
    failure::{Failure, Result, Status},
    named_arg,
    program::{self, DEFAULT_TIMEOUT, Finished, Limits},
    signals::Postponed,
};

/// Say why a program, or its output, is wrong
#[derive(clap::Args)]
#[command(after_help = "\
A COMMAND is run with your rights. It gets the number of disks on its standard input, and in place of
an argument {disks}. It is ended after --timeout, which is then 10 seconds unless given.

Examples:
  hanoi diagnose 4 -- python3 towers.py
  hanoi diagnose 4 --language c -- ./towers {disks}
  hanoi diagnose 4 output.txt --json
  hanoi diagnose 4 output.txt --goal B --peg-names Rome,Oslo,Lima

Exit status: 0 nothing is wrong; 1 something is.")]
pub(crate) struct Diagnose {
    #[command(flatten)]
    answers: AnswerArgs,
    /// The program to run, and its arguments
    #[arg(last = true, conflicts_with = "file")]
    command: Vec<OsString>,
    /// The language of the lines to compare with [default: that of a file in COMMAND, or python]
    #[arg(long, ignore_case = true, value_parser = named_arg::parser(Language::ALL))]
    language: Option<Language>,
    /// Print `cause`, `causes`, `move`, `expected` and `text` as JSON
    #[arg(long)]
    json: bool,
}

impl Diagnose {
    pub(crate) fn run(self) -> Result<Status> {
        let (disks, file) = self.answers.disks_and_file()?;
        let puzzle = self.answers.puzzle.builder(disks).build()?;
        let finished = match (self.command.is_empty(), file) {
            (true, Some(file)) if Language::of_file(file).is_some() => {
                return Err(Failure::bad_input(format!(
                    "{file:?} is a program, and not its output: give the command that runs it \
                     after --, as in `hanoi diagnose 3 -- python3 mine.py`"
                )));
            }
            (true, _) => {
                let output = Input::open(file)?.whole()?;
                Finished { streams: [output, Vec::new()], ending: Ending::Unknown }
            }
            (false, None) => self.run_command(&puzzle)?,
            (false, Some(_)) => {
                return Err(Failure::bad_input("give a file or a command, not both"));
            }
        };
        let of_a_file = || self.command.iter().find_map(|word| Language::of_file(Path::new(word)));
        let language = self.language.or_else(of_a_file).unwrap_or_default();
        let is_the_size = |word: &OsString| {
            word.to_str()
                .is_some_and(|it| it.contains("{disks}") || it.parse() == Ok(puzzle.disks()))
        };
        let lacks_argument = !self.command.is_empty() && !self.command.iter().any(is_the_size);
        let diagnosis = self.answers.search.watched(|search| {
            let options = self.answers.options(search.clone());
            diagnose_run(&puzzle, &finished.as_run(language, lacks_argument), &options, &search)
        })?;
        let text = if self.json { diagnosis.to_json() + "\n" } else { diagnosis.to_string() };
        conclude(diagnosis.cause() == Cause::None, text)
    }

    fn run_command(&self, puzzle: &Puzzle) -> Result<Finished> {
        let disks = puzzle.disks().to_string();
        let filled = |word: &OsString| {
            word.to_str().map_or(word.clone(), |it| it.replace("{disks}", &disks).into())
        };
        let words = Vec::from_iter(self.command.iter().map(filled));
        let limits =
            Limits::for_solving(puzzle, self.answers.search.timeout.unwrap_or(DEFAULT_TIMEOUT));
        program::run(&words, &format!("{disks}\n"), &limits, &Postponed::begin())
            .map_err(|error| Failure::io(format_args!("cannot run {:?}", words[0]), &error))
    }
}
