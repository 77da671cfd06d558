use std::io::{self, Read};

use hanoi_core::{CheckOptions, Checker, Note, Puzzle, Report, Search, Verdict, glue::printable};

use crate::{
    answer_args::{AnswerArgs, Input, ReportArgs},
    failure::{Failure, Result, Status, tell},
    output,
};

/// A pipe's usual size.
const PIECE_BYTES: usize = 64 << 10;

/// Judge one answer, as a person or a language model wrote it
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi check 3 answer.txt
  echo 'A->B, A->C, B->C' | hanoi check 2
  hanoi check --start ABB --goal BAA answer.txt --json
  hanoi check 3 --peg-names Rome,Oslo,Lima answer.txt
  hanoi check 3 trace.txt --all
  hanoi solve 20 --notation csv | hanoi check 20 --strict csv

Exit status: 0 solved; 1 incomplete, illegal or unreadable.")]
pub(crate) struct Check {
    #[command(flatten)]
    answers: AnswerArgs,
    #[command(flatten)]
    report: ReportArgs,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    /// Print every candidate solution in the text, thinking included, as JSON Lines
    #[arg(long, conflicts_with = "as_game")]
    all: bool,
}

impl Check {
    pub(crate) fn run(self) -> Result<Status> {
        let (disks, file) = self.answers.disks_and_file()?;
        let puzzle = self.answers.puzzle.builder(disks).build()?;
        let input = Input::open(file)?;
        if self.all {
            return self.list_attempts(&puzzle, input);
        }
        let report = self
            .answers
            .search
            .watched(|search| check(input, puzzle.checker(&self.options(search))))?;
        if report.notes().contains(&Note::Unproven) {
            tell(
                "note: some distances are not proven, and are left out; --exact, or more --max-memory or --timeout, may prove them",
            );
        }
        conclude(
            report.verdict() == Verdict::Solved,
            if self.json { report.to_json() + "\n" } else { describe(&report) },
        )
    }

    fn options(&self, search: Search) -> CheckOptions {
        self.report.added_to(self.answers.options(search))
    }

    /// The status is that of the answer, as without `--all`.
    fn list_attempts(&self, puzzle: &Puzzle, input: Input) -> Result<Status> {
        let text = input.whole()?;
        let (attempts, report) = self.answers.search.watched(|search| {
            let options = self.options(search);
            Ok::<_, Failure>((puzzle.attempts(&text, &options)?, puzzle.check(&text, &options)?))
        })?;
        conclude(
            report.verdict() == Verdict::Solved,
            attempts.iter().map(|attempt| attempt.to_json() + "\n").collect(),
        )
    }
}

/// The status is the verdict, whether or not anyone reads the text.
pub(super) fn conclude(is_right: bool, text: String) -> Result<Status> {
    match output::print(text) {
        Ok(()) | Err(Failure::ClosedPipe) if is_right => Ok(Status::Done),
        Ok(()) | Err(Failure::ClosedPipe) => Ok(Status::NotSolved),
        Err(failure) => Err(failure),
    }
}

fn check(Input { mut reader, name }: Input, mut checker: Checker) -> Result<Report> {
    let mut piece = vec![0; PIECE_BYTES];
    loop {
        match reader.read(&mut piece) {
            Ok(0) => return Ok(checker.report()?),
            Ok(length) => checker.feed(&piece[..length])?,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(Failure::io(format_args!("cannot read {name}"), &error)),
        }
    }
}

/// The verdict, the line at fault, the board where the moves stopped, and what else is known.
fn describe(report: &Report) -> String {
    let mut paragraphs = vec![format!("{report}\n")];
    if let Some((line, text)) = report.error().and_then(|fault| fault.line().zip(fault.excerpt())) {
        paragraphs.push(format!("  {line} | {}\n", printable(text)));
    }
    if matches!(report.verdict(), Verdict::Incomplete | Verdict::Illegal) {
        paragraphs.push(report.position().to_board());
    }

    let mut facts = Vec::new();
    // An answer may have failed because the wrong part of the text was taken for it.
    match report.lines().filter(|_| report.verdict() != Verdict::Solved) {
        None | Some((1, 1)) => {}
        Some((first, last)) if first == last => facts.push(format!("Read from line {first}")),
        Some((first, last)) => facts.push(format!("Read from lines {first} to {last}")),
    }
    if report.verdict() == Verdict::Illegal {
        facts.push(format!("Legal moves: {} of {}", report.legal_moves(), report.moves()));
        facts.extend(report.remaining().map(|moves| format!("Moves to go from here: {moves:?}")));
    }
    facts.extend(report.first_detour().map(|number| format!("First detour: move {number}")));
    if let Some(distances) = report.distances() {
        let each: Vec<_> = distances
            .iter()
            .map(|it| it.as_ref().map_or("?".to_owned(), ToString::to_string))
            .collect();
        facts.push(format!("Distance after each move: {}", each.join(" ")));
    }
    facts.extend(
        report.notes().iter().filter_map(|&note| explain(note)).map(|note| format!("Note: {note}")),
    );
    facts.extend(report.relabelling().map(|mapping| format!("Note: in this answer {mapping}")));
    if !facts.is_empty() {
        paragraphs.push(facts.join("\n") + "\n");
    }
    paragraphs.join("\n")
}

fn explain(note: Note) -> Option<&'static str> {
    Some(match note {
        Note::Truncated => "the answer is cut off",
        Note::Elided => "the answer leaves moves out, and is judged up to there",
        Note::PassedGoal => "the moves reach the goal and go on",
        Note::Unreachable => "the goal cannot be reached from here",
        Note::Merged => "a move in two forms was counted once, or a row replaced the one above it",
        Note::FromThinking => "the answer was found only inside the thinking",
        _ => return None,
    })
}
