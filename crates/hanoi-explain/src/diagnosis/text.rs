//! A diagnosis in words. Its first line stands by itself, for a table of marks.

use hanoi_core::{Game, Method, Note, Puzzle, Verdict, WrittenAnswer, WrittenMove};
use textwrap::Options;

use super::{Cause, Diagnosis, Mistake, Run};
use crate::{Language, listing::Listing, pegs::spelled, phrases::counted, tower::Tower};

const WIDTH: usize = 79;

/// All that the text is made from. Pegs are called what the output calls them.
pub(super) struct Page<'a> {
    pub(super) diagnosis: &'a Diagnosis,
    /// It stands just before the first wrong move.
    pub(super) game: &'a Game,
    pub(super) answer: &'a WrittenAnswer,
    pub(super) run: &'a Run<'a>,
}

impl Page<'_> {
    /// The headline and the whole text. `failure` says how the run itself failed, if it did.
    pub(super) fn render(&self, failure: Option<String>) -> (String, String) {
        let Diagnosis { report, move_number, solves, mistakes, .. } = self.diagnosis;
        let (cause, has_failed) = (self.diagnosis.cause(), failure.is_some());
        let mut paragraphs = Vec::new();
        let headline = match (failure, solves, *move_number) {
            (Some(failure), ..) => failure,
            (_, Some(other), _) => {
                paragraphs.push(wrapped(&self.how_to_ask_for(other), ""));
                format!(
                    "this is a shortest solution for {}, and not for {}",
                    self.tower(other),
                    self.asked()
                )
            }
            _ if cause == Cause::None => format!("nothing is wrong; {report}"),
            _ if cause == Cause::NoOutput => "the program printed no moves".to_owned(),
            (.., Some(number)) => self.fate(number),
            _ if report.verdict() == Verdict::Unreadable => {
                paragraphs
                    .extend(report.error().map(|it| wrapped(&format!("The reason: {it}."), "")));
                "the moves cannot be read, so the program may be right or wrong".to_owned()
            }
            _ => report.to_string(),
        };
        match *move_number {
            Some(number) if !self.answer.moves.is_empty() => {
                if has_failed || solves.is_some() {
                    let lead = if has_failed { "In what it printed" } else { "Otherwise" };
                    paragraphs.push(format!("{lead}, {}.\n", self.fate(number)));
                }
                paragraphs.extend(self.wrong_move(number));
            }
            None if has_failed && report.optimal() == Some(true) => {
                paragraphs.push("The moves that it printed are all right.\n".to_owned());
            }
            _ => {}
        }
        if let Some(mapping) = report.relabelling().filter(|_| cause == Cause::None) {
            paragraphs.push(wrapped(&format!("In this output, {mapping}."), ""));
        }
        let has_not_begun = matches!(cause, Cause::Crash | Cause::Timeout | Cause::NoOutput)
            && self.answer.moves.is_empty();
        if has_not_begun && self.run.lacks_argument {
            let text = "The number of disks was on its standard input. If it expects an argument, \
                the program may be right: add {disks} to the command that runs it.";
            paragraphs.push(wrapped(text, ""));
        }
        paragraphs.extend(self.verdict().map(|it| wrapped(it, "")));
        paragraphs.extend(mistakes.iter().map(|it| self.described(it)));
        let text =
            paragraphs.iter().fold(format!("{cause}: {headline}\n"), |text, it| text + "\n" + it);
        (headline, text)
    }

    fn name(&self, peg: u8) -> &str {
        self.answer.peg_names.get(usize::from(peg)).map_or("?", String::as_str)
    }

    fn tower(&self, puzzle: &Puzzle) -> String {
        let [source, target] =
            [puzzle.start(), puzzle.goal()].map(|it| self.name(it.peg_of(1).unwrap_or(0)));
        format!("{} from {source} to {target}", counted(puzzle.disks(), "disk"))
    }

    fn asked(&self) -> String {
        let puzzle = self.game.puzzle();
        Tower::of(puzzle, "").map_or("the puzzle that was given".to_owned(), |_| self.tower(puzzle))
    }

    fn how_to_ask_for(&self, other: &Puzzle) -> String {
        let (asked, disks) = (self.game.puzzle(), other.disks());
        let (mut flags, mut keywords) = (String::new(), String::new());
        for (name, now, was) in
            [("start", other.start(), asked.start()), ("goal", other.goal(), asked.goal())]
        {
            if let Some(peg) = now.tower_peg().filter(|&it| Some(it) != was.tower_peg()) {
                let letter = char::from(b'A' + peg);
                flags += &format!(" --{name} {letter}");
                keywords += &format!(", {name}=\"{letter}\"");
            }
        }
        format!(
            "If that is the puzzle that the program is meant to solve, nothing is wrong with it. Ask \
             for that puzzle: `hanoi diagnose {disks}{flags}`, or in Python Puzzle({disks}{keywords})."
        )
    }

    fn written(&self, number: u64) -> Option<&WrittenMove> {
        self.answer.moves.get(number as usize - 1)
    }

    fn is_missing(&self, number: u64) -> bool {
        self.written(number).is_none() && self.diagnosis.report.verdict() != Verdict::Illegal
    }

    fn fate(&self, number: u64) -> String {
        let fate =
            if self.is_missing(number) { "is missing" } else { "is the first that goes wrong" };
        format!("move {number} {fate}")
    }

    /// What was printed and what was expected, why that is wrong, and the board.
    fn wrong_move(&self, number: u64) -> Vec<String> {
        let printed = self.written(number).map_or("no move".to_owned(), |it| {
            format!(
                "{} (line {} of the output)",
                self.sentence(it.disk, it.source, it.target),
                it.line
            )
        });
        let expected = match self.diagnosis.expected {
            Some(it) => self.sentence(Some(it.disk()), Some(it.source()), it.target()),
            None if self.game.is_solved() => "no more moves, since the puzzle is solved".to_owned(),
            None => "no way to the goal is known from here".to_owned(),
        };
        let mut paragraphs = vec![format!("  Printed:   {printed}\n  Expected:  {expected}\n")];
        if self.answer.disks_from_zero {
            paragraphs.push("The output counts its disks from 0, and this text from 1.\n".into());
        }
        if !self.is_missing(number) || self.diagnosis.cause() == Cause::Unknown {
            paragraphs.push(wrapped(&self.objection(number), ""));
        }
        let board = self.game.position().to_named_board(|peg| self.name(peg).to_owned());
        paragraphs
            .extend([format!("The board before move {number}:\n"), textwrap::indent(&board, "  ")]);
        paragraphs
    }

    fn sentence(&self, disk: Option<u32>, source: Option<u8>, target: u8) -> String {
        let disk = disk.map_or("a disk".to_owned(), |disk| format!("disk {disk}"));
        let source = source.map(|peg| format!(" from peg {}", self.name(peg))).unwrap_or_default();
        format!("{disk}{source} to peg {}", self.name(target))
    }

    fn objection(&self, number: u64) -> String {
        let report = &self.diagnosis.report;
        match report.error() {
            Some(fault) if fault.move_number() == Some(number) => {
                let own_words = self.written(number).and_then(|written| {
                    written.why_illegal(fault.kind(), &self.game.position(), |peg| {
                        self.name(peg).to_owned()
                    })
                });
                format!("It is illegal: {}.", own_words.as_deref().unwrap_or(fault.message()))
            }
            _ if self.game.is_solved() => "It leaves the goal again.".to_owned(),
            _ if report.first_detour() == Some(number) => {
                "It is legal, but brings the goal no nearer.".into()
            }
            Some(fault) => format!("The output cannot be read: {fault}."),
            None if report.notes().contains(&Note::Unproven) => {
                "The moves so far are legal, but they stop short of the goal.".to_owned()
            }
            None => "The moves so far are right, but they stop short of the goal.".to_owned(),
        }
    }

    fn verdict(&self) -> Option<&'static str> {
        Some(match (self.diagnosis.mistakes.len(), self.diagnosis.cause()) {
            (_, Cause::None) => return None,
            (_, Cause::Crash | Cause::Timeout | Cause::NoOutput) => "What to look for:",
            (1, _) => "The likely mistake:",
            (2.., _) => "Each of these mistakes prints just these moves, so look for any of them:",
            _ if self.diagnosis.report.verdict() == Verdict::Unreadable => return None,
            _ if Tower::classic(self.game.puzzle()).is_none() => {
                "Mistakes are recognised only for a tower on 3 pegs with free moves."
            }
            _ => {
                "None of the known mistakes prints just these moves, so there may be more than one. \
                 Try 2 or 3 disks, and compare each step with `hanoi explain recursion`."
            }
        })
    }

    fn described(&self, mistake: &Mistake) -> String {
        let mut text = wrapped(&mistake.description, "  ");
        if let Some((method, line)) = mistake.line
            && let Ok(listing) = Listing::of(method, self.game.puzzle(), self.run.language)
        {
            let topic = if method == Method::Recursive { "recursion" } else { method.name() };
            let flag = match self.run.language {
                Language::Python => String::new(),
                language => format!(" --language {language}"),
            };
            let code = spelled(listing.line(line), None);
            text += &format!(
                "  Compare line {line} in `hanoi explain {topic}{flag}`:\n\n      {code}\n"
            );
        }
        text
    }
}

/// A call or a command stays on one line.
fn wrapped(text: &str, indent: &str) -> String {
    let options = Options::new(WIDTH).initial_indent(indent).subsequent_indent(indent);
    let (mut depth, mut is_code) = (0, false);
    let tied = text.chars().map(|it| {
        depth += i32::from(it == '(') - i32::from(it == ')');
        is_code ^= it == '`';
        if it == ' ' && (depth > 0 || is_code) { '\u{a0}' } else { it }
    });
    let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(&tied.collect::<String>(), options).replace('\u{a0}', " ") + "\n"
}
