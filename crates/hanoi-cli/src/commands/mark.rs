use std::{
    ffi::OsStr,
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use hanoi_core::{
    CheckOptions, Puzzle, Search,
    glue::{counted, printable},
};
use hanoi_explain::{Cause, Diagnosis, Ending, Language, diagnose_run};
use indicatif::{ProgressBar, ProgressStyle};

use crate::{
    answer_args::ReadingArgs,
    failure::{Failure, Result, Status, tell},
    named_arg, output,
    program::{self, Finished, Limits, Template},
    puzzle_args::{self, PuzzleFlags},
    search_args,
    signals::Postponed,
};

/// What is added to a file's name, for its diagnosis.
const DIAGNOSIS: &str = ".diagnosis.txt";
/// A compiler may be slower than a program, but a student's file can make it hang too.
const BUILD_LIMITS: Limits = Limits { time: Duration::from_secs(120), bytes: 16 << 20 };

/// Run and mark a class's programs
#[derive(clap::Args)]
#[command(after_help = "\
The programs run with your rights, and can do whatever you can. Use an account or a container that
holds nothing of value.

Each program gets the number of disks on its standard input. In --run and --build, {file} is the
student's file, {disks} the number of disks, and {dir} a scratch folder for that student. No shell
runs them. The table is CSV, and each file's diagnosis is written beside it, as FILE.diagnosis.txt.

Examples:
  hanoi mark handed-in/*.py --run 'python3 {file} {disks}' -o marks.csv
  hanoi mark handed-in/*.c --build 'cc {file} -o {dir}/towers' --run '{dir}/towers {disks}'
  hanoi mark handed-in/*/Hanoi.java --run 'java {file}' --disks 1,4,5

Exit status: 0 if every file was marked, whatever the marks.")]
pub(crate) struct Mark {
    /// The students' files, or folders
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// The command that runs one program
    #[arg(long, value_name = "COMMAND")]
    run: Template,
    /// The command that builds one program first
    #[arg(long, value_name = "COMMAND")]
    build: Option<Template>,
    /// The numbers of disks to try; a wrong direction may show only in an odd or an even one
    #[arg(long, value_name = "N,N", default_value = "3,4", value_delimiter = ',', value_parser = puzzle_args::disks)]
    disks: Vec<u32>,
    /// The most time for one run
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = search_args::seconds)]
    timeout: Duration,
    /// The language of the lines to compare with [default: that of each file, or python]
    #[arg(long, ignore_case = true, value_parser = named_arg::parser(Language::ALL))]
    language: Option<Language>,
    /// Write the table to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    reading: ReadingArgs,
    #[command(flatten)]
    puzzle: PuzzleFlags,
}

impl Mark {
    pub(crate) fn run(self) -> Result<Status> {
        // A second run over `handed-in/*` would otherwise mark the first one's diagnoses.
        let is_work = |file: &&PathBuf| !file.to_string_lossy().ends_with(DIAGNOSIS);
        let files = Vec::from_iter(self.files.iter().filter(is_work));
        let (puzzles, options) = (self.puzzles()?, self.reading.options(self.puzzle.first_peg));
        self.check_before_running(&files, &puzzles, &options)?;
        tell("note: the programs run with your rights, and can do whatever you can");

        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} files, {eta} left");
        let bar = ProgressBar::new(files.len() as u64).with_style(style.expect("it is valid"));
        let (mut rows, mut unwritten) =
            (vec![["file", "passed", "of", "cause", "summary"].map(String::from)], Ok(()));
        for file in files {
            bar.tick();
            let diagnoses =
                self.diagnoses(file, &puzzles, &options).inspect_err(|_| bar.finish_and_clear())?;
            unwritten = unwritten.and(write_beside(file, &puzzles, &diagnoses));
            rows.push(row(file, &puzzles, &diagnoses));
            bar.inc(1);
        }
        bar.finish_and_clear();
        output::write(self.output.as_deref(), |out| {
            let mut table = csv::Writer::from_writer(out);
            rows.iter().try_for_each(|row| table.write_record(row.iter().map(|it| as_text(it))))?;
            table.flush()
        })?;
        unwritten.map(|()| Status::Done)
    }

    fn has(&self, place: &str) -> bool {
        self.build.iter().chain([&self.run]).any(|it| it.has(place))
    }

    fn puzzles(&self) -> hanoi_core::Result<Vec<Puzzle>> {
        self.disks.iter().map(|&disks| self.puzzle.builder(Some(disks)).build()).collect()
    }

    /// Refuses the teacher's own mistakes, which would otherwise fail the whole class.
    fn check_before_running(
        &self,
        files: &[&PathBuf],
        puzzles: &[Puzzle],
        options: &CheckOptions,
    ) -> Result<()> {
        if !self.has("{file}") {
            return Err(Failure::bad_input(
                "--run or --build must name the student's file as {file}",
            ));
        }
        for file in files {
            file.metadata()
                .map_err(|error| Failure::io(format_args!("cannot read {file:?}"), &error))?;
            if self.output.iter().any(|it| {
                it.is_file() && file.is_file() && same_file::is_same_file(it, file).unwrap_or(false)
            }) {
                return Err(Failure::bad_input(format!("{file:?} is also the output")));
            }
        }
        let empty =
            |puzzle| hanoi_explain::diagnose(puzzle, "", options, &Search::new().max_memory(0));
        Ok(puzzles.iter().try_for_each(|puzzle| empty(puzzle).map(drop))?)
    }

    /// One for each puzzle.
    fn diagnoses(
        &self,
        file: &Path,
        puzzles: &[Puzzle],
        options: &CheckOptions,
    ) -> Result<Vec<Diagnosis>> {
        // It is dropped last, so a signal ends the command only once the scratch folder is gone.
        let signals = Postponed::begin();
        let scratch = tempfile::tempdir()
            .map_err(|error| Failure::io("cannot make a scratch folder", &error))?;
        // A name that begins with `-` or `@` would be taken for an option.
        let path = Path::new(".").join(file);
        let language = self.language.or(Language::of_file(file)).unwrap_or_default();
        let (mut diagnoses, mut unbuilt) = (Vec::new(), None);
        for puzzle in puzzles {
            let disks = puzzle.disks().to_string();
            let values = [
                ("{file}", path.as_os_str()),
                ("{dir}", scratch.path().as_os_str()),
                ("{disks}", OsStr::new(&disks)),
            ];
            let run = |template: &Template, input: &str, limits: &Limits| {
                let words = template.filled(&values);
                program::run(&words, input, limits, &signals)
                    .or_else(|error| not_started(template, &words[0], &error))
            };
            if let Some(build) = &self.build
                && (diagnoses.is_empty() || build.has("{disks}"))
            {
                let built = run(build, "", &BUILD_LIMITS)?;
                unbuilt = (built.ending != Ending::Success)
                    .then_some(Finished { ending: Ending::NotBuilt, ..built });
            }
            let diagnose = |finished: &Finished, lacks_argument| {
                let run = finished.as_run(language, lacks_argument);
                diagnose_run(puzzle, &run, options, &Search::new())
            };
            diagnoses.push(match &unbuilt {
                Some(build) => diagnose(build, false)?,
                None => {
                    let limits = Limits::for_solving(puzzle, self.timeout);
                    diagnose(
                        &run(&self.run, &format!("{disks}\n"), &limits)?,
                        !self.has("{disks}"),
                    )?
                }
            });
        }
        Ok(diagnoses)
    }
}

/// If the student's own file cannot be started, that is their failure. If a tool cannot, nobody can
/// be marked.
fn not_started(template: &Template, program: &OsStr, error: &io::Error) -> Result<Finished> {
    if template.runs_what_is_given() && error.kind() != io::ErrorKind::Interrupted {
        let ending = Ending::Failure(format!("it cannot be started: {error}"));
        return Ok(Finished { streams: Default::default(), ending });
    }
    Err(Failure::io(format_args!("cannot run {program:?}"), error))
}

fn with_disks(puzzle: &Puzzle) -> String {
    format!("With {}", counted(puzzle.disks(), "disk"))
}

fn write_beside(file: &Path, puzzles: &[Puzzle], diagnoses: &[Diagnosis]) -> Result<()> {
    let mut name = file.components().as_path().as_os_str().to_owned();
    name.push(DIAGNOSIS);
    // What students hand in may include a link of this name, to any file of the teacher's.
    if Path::new(&name).is_symlink() {
        return Err(Failure::bad_input(format!("cannot write {name:?}: it is a link")));
    }
    let parts = puzzles
        .iter()
        .zip(diagnoses)
        .map(|(puzzle, it)| format!("== {} ==\n\n{it}", with_disks(puzzle)));
    output::write(Some(name.as_ref()), |out| {
        out.write_all(Vec::from_iter(parts).join("\n").as_bytes())
    })
}

/// The cause and the summary are those of the first size that fails.
fn row(file: &Path, puzzles: &[Puzzle], diagnoses: &[Diagnosis]) -> [String; 5] {
    let failed =
        Vec::from_iter(puzzles.iter().zip(diagnoses).filter(|it| it.1.cause() != Cause::None));
    let (cause, summary) = match failed.first() {
        Some((puzzle, it)) => (it.cause(), format!("{}, {}", with_disks(puzzle), it.headline())),
        None => (Cause::None, "Nothing is wrong".to_owned()),
    };
    let [passed, of] = [puzzles.len() - failed.len(), puzzles.len()].map(|it| it.to_string());
    [printable(&file.to_string_lossy()), passed, of, cause.to_string(), summary]
}

/// Puts an apostrophe before whatever a spreadsheet would take for a formula. Some begin a new
/// cell at a semicolon or a tab too.
fn as_text(cell: &str) -> String {
    let guarded =
        |part: &str| match part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']) {
            true => format!("'{part}"),
            false => part.to_owned(),
        };
    cell.split_inclusive([';', '\t']).map(guarded).collect()
}
