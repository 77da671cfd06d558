//! Answers for three disks, written from templates.

use hanoi_core::{CheckOptions, Grader, Puzzle, Report};

pub(crate) type Triple = (u32, u8, u8);

pub(crate) const RIGHT: [Triple; 7] =
    [(1, 0, 2), (2, 0, 1), (1, 2, 1), (3, 0, 2), (1, 1, 0), (2, 1, 2), (1, 0, 2)];

/// Legal, but it builds the tower on B.
pub(crate) const WRONG: [Triple; 7] =
    [(1, 0, 1), (2, 0, 2), (1, 1, 2), (3, 0, 1), (1, 2, 0), (2, 2, 1), (1, 0, 1)];

/// The forms that answers most often have.
pub(crate) const USUAL: [&str; 5] = [
    "moves = [⟦[%d, %0, %1]‖, ⟧]",
    "Move disk %d from peg %S to peg %T",
    "%n. Move disk %d from %0 to %1",
    "%S -> %T",
    "disk,from,to\n⟦%d,%0,%1⟧",
];

/// A way to write a whole answer, in the signs that `spec/README.md` explains.
#[derive(Clone)]
pub(crate) struct Form {
    before: String,
    pub(crate) entry: String,
    pub(crate) between: String,
    after: String,
}

impl Form {
    pub(crate) fn new(form: &str) -> Self {
        let (before, rest) = form.split_once('⟦').unwrap_or(("", form));
        let (inner, after) = rest.split_once('⟧').unwrap_or((rest, ""));
        let (entry, between) = inner.split_once('‖').unwrap_or((inner, "\n"));
        Self {
            before: before.into(),
            entry: entry.into(),
            between: between.into(),
            after: after.into(),
        }
    }

    pub(crate) fn entries(&self, moves: &[Triple]) -> Vec<String> {
        entries(moves, 1, &self.entry)
    }

    pub(crate) fn around(&self, entries: &str) -> String {
        [&self.before, entries, &self.after].concat()
    }

    pub(crate) fn write(&self, moves: &[Triple]) -> String {
        self.around(&self.entries(moves).join(&self.between))
    }
}

/// The text, with the moves written into it if it has a place for them.
pub(crate) fn expand(text: &str, moves: &[Triple]) -> String {
    if text.contains('⟦') { Form::new(text).write(moves) } else { text.to_owned() }
}

fn entries(moves: &[Triple], first: usize, template: &str) -> Vec<String> {
    let mut pegs = [0; 3];
    let entry = |(&(disk, source, target), number): (&Triple, usize)| {
        pegs[(disk as usize - 1) % 3] = target;
        let stack = |peg| (1..=3).rev().filter(|disk| pegs[disk - 1] == peg).collect::<Vec<_>>();
        let mut parts = template.split('%');
        let mut text = parts.next().unwrap().to_owned();
        for (sign, rest) in parts.map(|part| part.split_at(1)) {
            let peg = if "Ss02".contains(sign) { source } else { target };
            text += &match sign {
                "S" | "T" => char::from(b'A' + peg).to_string(),
                "s" | "t" => char::from(b'a' + peg).to_string(),
                "0" | "1" => peg.to_string(),
                "2" | "3" => (peg + 1).to_string(),
                "d" => disk.to_string(),
                "n" => number.to_string(),
                _ => format!("{:?}", stack(sign.as_bytes()[0] - b'a')),
            };
            text += rest;
        }
        text
    };
    moves.iter().zip(first..).map(entry).collect()
}

/// Writes each move by the template, with numbers from `first`.
pub(crate) fn write(moves: &[Triple], first: usize, template: &str, separator: &str) -> String {
    entries(moves, first, template).join(separator)
}

pub(crate) fn list(moves: &[Triple]) -> String {
    format!("[{}]", write(moves, 1, "[%d, %0, %1]", ", "))
}

pub(crate) fn check(text: impl AsRef<[u8]>) -> Report {
    Puzzle::classic(3).unwrap().check(text, &CheckOptions::new()).unwrap()
}

/// One row as the grader gives it back.
pub(crate) fn graded(grader: &Grader, row: impl AsRef<[u8]>) -> String {
    let mut line = Vec::new();
    grader.grade(row.as_ref(), &mut line, |_| ()).unwrap();
    String::from_utf8(line).unwrap()
}

/// The verdict, the number of moves, the position, the kind of error and the notes.
pub(crate) fn gist(report: &Report) -> String {
    let kind = report.error().map(|fault| fault.kind().name());
    let remarks: Vec<_> =
        kind.into_iter().chain(report.notes().iter().map(|note| note.name())).collect();
    format!("{} {} {} {}", report.verdict(), report.moves(), report.position(), remarks.join(" "))
        .trim_end()
        .to_owned()
}

pub(crate) const SOLVED: &str = "solved 7 CCC";
pub(crate) const ON_WRONG_PEG: &str = "incomplete 7 BBB wrong_peg";

/// Gathers the texts that were misread, so that a failure shows them all.
#[derive(Default)]
pub(crate) struct Misses {
    tried: usize,
    found: Vec<String>,
}

impl Misses {
    pub(crate) fn unless(&mut self, is_right: bool, report: &Report, text: &str) {
        self.tried += 1;
        self.found.extend((!is_right).then(|| format!("{} <= {text:?}", gist(report))));
    }

    pub(crate) fn assert_none(self) {
        assert!(self.tried > 0, "no text was tried");
        assert!(self.found.is_empty(), "misread:\n{}", self.found.join("\n"));
    }
}

pub(crate) fn expect<T: AsRef<str>>(wanted: &str, texts: impl IntoIterator<Item = T>) {
    let mut misses = Misses::default();
    for text in texts {
        let report = check(text.as_ref());
        misses.unless(gist(&report) == wanted, &report, text.as_ref());
    }
    misses.assert_none();
}
