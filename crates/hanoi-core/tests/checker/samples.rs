//! Answers for three disks, written from templates.

use hanoi_core::{CheckOptions, Puzzle, Report};

pub(crate) type Triple = (u32, u8, u8);

pub(crate) const RIGHT: [Triple; 7] =
    [(1, 0, 2), (2, 0, 1), (1, 2, 1), (3, 0, 2), (1, 1, 0), (2, 1, 2), (1, 0, 2)];

/// Legal, but it builds the tower on B.
pub(crate) const WRONG: [Triple; 7] =
    [(1, 0, 1), (2, 0, 2), (1, 1, 2), (3, 0, 1), (1, 2, 0), (2, 2, 1), (1, 0, 1)];

/// Writes each move by the template. `%d` is the disk and `%n` the move's number, from `first`.
/// The source and target are `%S %T` in capitals, `%s %t` in small letters, `%0 %1` counted from
/// 0, and `%2 %3` counted from 1.
pub(crate) fn write(moves: &[Triple], first: usize, template: &str, separator: &str) -> String {
    let entries = moves.iter().zip(first..).map(|(&(disk, source, target), number)| {
        let letter = |base: u8, peg: u8| char::from(base + peg).to_string();
        let fields = [
            ("%S", letter(b'A', source)),
            ("%T", letter(b'A', target)),
            ("%s", letter(b'a', source)),
            ("%t", letter(b'a', target)),
            ("%0", source.to_string()),
            ("%1", target.to_string()),
            ("%2", (source + 1).to_string()),
            ("%3", (target + 1).to_string()),
            ("%d", disk.to_string()),
            ("%n", number.to_string()),
        ];
        fields.iter().fold(template.to_owned(), |text, (name, value)| text.replace(name, value))
    });
    entries.collect::<Vec<_>>().join(separator)
}

pub(crate) fn lines(moves: &[Triple], template: &str) -> String {
    write(moves, 1, template, "\n")
}

pub(crate) fn list(moves: &[Triple]) -> String {
    format!("[{}]", write(moves, 1, "[%d, %0, %1]", ", "))
}

pub(crate) fn check(text: impl AsRef<[u8]>) -> Report {
    Puzzle::classic(3).unwrap().check(text, &CheckOptions::new()).unwrap()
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

/// Asserts each text's gist, and lists all that differ.
#[track_caller]
pub(crate) fn expect<T: AsRef<str>>(wanted: &str, texts: impl IntoIterator<Item = T>) {
    let misses: Vec<_> = texts
        .into_iter()
        .filter_map(|text| {
            let found = gist(&check(text.as_ref()));
            (found != wanted).then(|| format!("{found} <= {:?}", text.as_ref()))
        })
        .collect();
    assert!(misses.is_empty(), "expected {wanted}:\n{}", misses.join("\n"));
}
