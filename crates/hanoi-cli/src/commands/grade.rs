use std::{
    io::{self, IsTerminal, Read},
    path::{Path, PathBuf},
    time::Instant,
};

use hanoi_core::{Error, Grader, Summary, glue::Given};
use indicatif::{ProgressBar, ProgressStyle};
use same_file::Handle;

use crate::{
    answer_args::{AnswerArgs, Input, ReportArgs},
    failure::{Failure, Result, Status, tell},
    output::{self, PATIENCE, ordinary},
};

/// Judge many answers, and write them as JSON Lines
#[derive(clap::Args)]
#[command(after_help = "\
The input is JSON Lines, an array in a file named .json, or a table with a header in one named .csv.
It may be gzipped. Each row has an `answer`, and a null one is a failed try. The row's `disks`,
`pegs`, `rules`, `start`, `goal`, `first_peg`, `peg_names` and `disk_names` override the flags.
It is written back in order, without `answer` and with `report`. A bad row gets a null `report` and
an `error`, and the run goes on. A table of verdicts goes to standard error.

Examples:
  hanoi grade answers.jsonl > graded.jsonl
  hanoi grade samples.jsonl --final --by model --summary summary.jsonl > graded.jsonl
  hanoi grade answers.csv.gz --first-peg 1 --distances

Exit status: 0 if any row was graded; 2 if none was, or the file is malformed.")]
pub(crate) struct Grade {
    #[command(flatten)]
    answers: AnswerArgs,
    #[command(flatten)]
    report: ReportArgs,
    /// Group the table by this field of the rows, and add pass@k and where answers first fail
    #[arg(long, value_name = "FIELD")]
    by: Option<String>,
    /// Also write the table to this file as JSON Lines, with the share of each kind of failure
    #[arg(long, value_name = "FILE")]
    summary: Option<PathBuf>,
}

impl Grade {
    pub(crate) fn run(self) -> Result<Status> {
        let (disks, file) = self.answers.disks_and_file()?;
        let options = self.report.added_to(self.answers.options(self.answers.search.search()));
        let grader = Grader::new(self.answers.puzzle.builder(disks), options)
            .given(self.by.as_ref(), Grader::by);
        grader.check_names()?;
        let Input { reader, name } = Input::open(file)?;
        let (rows, graded) = (ordinary(file, Handle::stdin), ordinary(None, Handle::stdout));
        let table = self.summary.as_deref().and_then(|it| ordinary(Some(it), Handle::stdout));
        if table.is_some() && [&rows, &graded].contains(&&table) {
            return Err(Failure::bad_input(
                "the summary would replace the rows: give it a file of its own",
            ));
        }
        // Rows that are added to the input would be graded again without end.
        if rows.is_some() && rows == graded {
            let advice = "write the graded rows to another file";
            return Err(Failure::bad_input(format!("{name} is also the output: {advice}")));
        }
        let bar = progress_bar(
            file.and_then(|path| path.metadata().ok()).filter(|it| it.is_file()).map(|it| it.len()),
        );
        let unreadable = |error| Failure::io(format_args!("cannot read {name}"), &error);
        let reader = Grader::json_lines(file.unwrap_or(Path::new("")), bar.wrap_read(reader));
        let mut input = Watched { reader: reader.map_err(unreadable)?, error: None };
        let (began, mut outcome) = (Instant::now(), Ok(Summary::default()));

        let written = output::write(None, |out| {
            // Rows on a terminal show the progress themselves.
            let mut waits = !io::stdout().is_terminal();
            let graded = grader.grade(&mut input, out, |so_far| {
                if waits && began.elapsed() > PATIENCE {
                    bar.set_draw_target(indicatif::ProgressDrawTarget::stderr());
                    waits = false;
                }
                bar.set_message(so_far.rows().to_string());
            });
            outcome = match graded {
                Ok(summary) => Ok(summary),
                Err(error) => Err(error.downcast::<Error>()?),
            };
            Ok(())
        });
        bar.finish_and_clear();
        if let Some(error) = input.error {
            return Err(unreadable(error));
        }
        written?;
        let summary = outcome?;
        tell(summary.to_string().trim_end());
        if summary.rows() > summary.bad_rows() {
            if let Some(path) = &self.summary {
                output::write(Some(path), |out| out.write_all(summary.to_json_lines().as_bytes()))?;
            }
            return Ok(Status::Done);
        }
        if summary.rows() > 0 {
            tell("note: rows are JSON Lines, an array in a .json file or a table in a .csv file");
        }
        Ok(Status::BadInput)
    }
}

/// A bar that is not drawn yet.
fn progress_bar(file_bytes: Option<u64>) -> ProgressBar {
    let template = match file_bytes {
        Some(_) => "{wide_bar} {percent}%, {msg} rows, {eta} left",
        None => "{spinner} {msg} rows",
    };
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    ProgressBar::with_draw_target(file_bytes, indicatif::ProgressDrawTarget::hidden())
        .with_style(style)
}

/// Keeps a failure to read apart from a failure to write.
struct Watched {
    reader: Box<dyn Read + Send>,
    error: Option<io::Error>,
}

impl Read for Watched {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.reader.read(buffer).map_err(|error| {
            let kind = error.kind();
            self.error = (kind != io::ErrorKind::Interrupted).then_some(error);
            kind.into()
        })
    }
}
