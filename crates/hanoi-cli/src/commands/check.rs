use std::{
    fs::File,
    io::{self, IsTerminal, Read},
    path::{Path, PathBuf},
};

use hanoi_core::{
    CheckOptions, Checker, Note, Puzzle, Report, Search, Verdict, notation::Notation,
};

use crate::{
    failure::{Failure, Result, Status, tell},
    output,
    puzzle_args::{self, PuzzleFlags},
    search_args::SearchArgs,
};

/// A pipe's usual size.
const PIECE_BYTES: usize = 64 << 10;

/// The limit on a text that is read whole.
const MOST_BYTES: u64 = 256 << 20;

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
    /// Also give the distance to the goal after every legal move
    #[arg(long)]
    distances: bool,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    /// Print every candidate solution in the text, thinking included, as JSON Lines
    #[arg(long)]
    all: bool,
}

/// The arguments that `check`, `grade` and `diagnose` share.
#[derive(clap::Args)]
pub(super) struct AnswerArgs {
    /// The number of disks; may be left out where a position or a row gives it
    #[arg(allow_negative_numbers = true)]
    disks: Option<PathBuf>,
    /// The file to read [default: standard input]
    file: Option<PathBuf>,
    /// Take this notation and nothing else
    #[arg(long, value_name = "NOTATION", value_parser = super::solve::notation())]
    strict: Option<Notation>,
    /// How a move is written, as in 'Ring {disk}: {source} > {target}'; {} is any text
    #[arg(long, conflicts_with = "strict", allow_hyphen_values = true)]
    pattern: Option<String>,
    /// What the answer calls the pegs, from A on, as in src,tmp,dst
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    peg_names: Option<Vec<String>>,
    /// What the answer calls the disks, smallest first; 3,2,1 makes disk 1 the largest
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    disk_names: Option<Vec<String>>,
    /// Take only an <answer> block that ends the text, and every move in it
    #[arg(long = "final")]
    final_block: bool,
    #[command(flatten)]
    pub(super) puzzle: PuzzleFlags,
    #[command(flatten)]
    pub(super) search: SearchArgs,
}

/// What to read, and what to call it in a message.
pub(super) struct Input {
    pub(super) reader: Box<dyn Read + Send>,
    pub(super) name: String,
}

impl AnswerArgs {
    /// A lone argument is the number of disks if it is all digits, and otherwise the file.
    pub(super) fn disks_and_file(&self) -> Result<(Option<u32>, Option<&Path>)> {
        let Some(first) = &self.disks else { return Ok((None, None)) };
        let text = first.to_string_lossy();
        let digits = text.strip_prefix('-').unwrap_or(&text);
        if self.file.is_none()
            && (digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()))
        {
            return Ok((None, Some(first)));
        }
        let disks = puzzle_args::disks(&text)
            .map_err(|error| Failure::bad_input(format!("DISKS: {error}")))?;
        Ok((Some(disks), self.file.as_deref()))
    }

    pub(super) fn options(&self, search: Search) -> CheckOptions {
        let mut options = CheckOptions::new().final_block(self.final_block).search(search);
        if let Some(names) = &self.peg_names {
            options = options.peg_names(names);
        }
        if let Some(names) = &self.disk_names {
            options = options.disk_names(names);
        }
        if let Some(pattern) = &self.pattern {
            options = options.pattern(pattern);
        }
        if let Some(notation) = self.strict {
            options = options.strict(notation);
        }
        if let Some(first_peg) = self.puzzle.first_peg {
            options = options.first_peg(first_peg);
        }
        options
    }
}

impl Input {
    pub(super) fn open(file: Option<&Path>) -> Result<Self> {
        let Some(path) = file.filter(|path| *path != Path::new("-")) else {
            if io::stdin().is_terminal() {
                tell("Reading from the keyboard. End with Ctrl-D.");
            }
            return Ok(Self { reader: Box::new(io::stdin()), name: "standard input".to_owned() });
        };
        let name = format!("{path:?}");
        let file = File::open(path)
            .map_err(|error| Failure::io(format_args!("cannot read {name}"), &error))?;
        Ok(Self { reader: Box::new(file), name })
    }

    /// All of the text, or enough of it to be refused as too long.
    pub(super) fn whole(self) -> Result<Vec<u8>> {
        let mut text = Vec::new();
        (self.reader.take(MOST_BYTES + 1).read_to_end(&mut text))
            .map_err(|error| Failure::io(format_args!("cannot read {}", self.name), &error))?;
        Ok(text)
    }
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
        self.answers.options(search).distances(self.distances)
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

/// Escapes whatever could drive a terminal.
fn printable(text: &str) -> String {
    let shown = |letter: char| match letter {
        '"' | '\'' | '\\' | '\t' => letter.to_string(),
        _ => letter.escape_debug().to_string(),
    };
    text.chars().map(shown).collect()
}
