//! Runs the pages in `spec/`, and the vectors of the same kind.

use hanoi_core::{CheckOptions, FirstPeg, Grader, Puzzle, PuzzleBuilder};
use serde_json::Value;

use crate::samples::*;

const PAGES: [&str; 7] = [
    include_str!("spec/forms.md"),
    include_str!("spec/names.md"),
    include_str!("spec/positions.md"),
    include_str!("spec/flaws.md"),
    include_str!("spec/choice.md"),
    include_str!("spec/replies.md"),
    include_str!("spec/pattern.md"),
];

/// The title and the texts of each block.
fn blocks() -> impl Iterator<Item = (&'static str, Vec<String>)> {
    let all = PAGES.iter().flat_map(|page| page.split("\n~~~").skip(1).step_by(2));
    all.map(|block| {
        let (title, body) = block.split_once('\n').unwrap();
        let plain = |line: &str| line.replace('⏎', "\n").replace('⇥', "\t").replace('␛', "\u{1b}");
        match title.strip_prefix("reply ") {
            Some(title) => (title, vec![body.to_owned()]),
            None => (title, body.lines().map(plain).collect()),
        }
    })
}

pub(crate) fn titled(wanted: &str) -> impl Iterator<Item = Vec<String>> {
    blocks().filter(move |(title, _)| *title == wanted).map(|(_, texts)| texts)
}

/// Applies one option, of the puzzle or of the check.
fn set(
    (puzzle, options): (PuzzleBuilder, CheckOptions),
    name: &str,
    value: &str,
) -> (PuzzleBuilder, CheckOptions) {
    match name {
        "disks" => (puzzle.disks(value.parse().unwrap()), options),
        "pegs" => (puzzle.pegs(value.parse().unwrap()), options),
        "start" => (puzzle.start(value), options),
        "goal" => (puzzle.goal(value), options),
        "first_peg" => (
            puzzle,
            options.first_peg([FirstPeg::Zero, FirstPeg::One][value.parse::<usize>().unwrap()]),
        ),
        "peg_names" => (puzzle, options.peg_names(value.split(','))),
        "disk_names" => (puzzle, options.disk_names(value.split(','))),
        "strict" => (puzzle, options.strict(value.parse().unwrap())),
        "final" => (puzzle, options.final_block(true)),
        "as_game" => (puzzle, options.as_game(true)),
        "pattern" => (puzzle, options.pattern(value)),
        "says" => (puzzle, options),
        _ => panic!("no option {name}"),
    }
}

#[test]
fn each_text_gets_the_report_in_its_title() {
    let mut misses = Misses::default();
    for (title, texts) in blocks().filter(|(title, _)| title.contains(' ')) {
        let mut parts = title.split("; ");
        let wanted = parts.next().unwrap();
        let settings: Vec<_> = parts.map(|it| it.split_once('=').unwrap_or((it, ""))).collect();
        let defaults = (Puzzle::builder().disks(3), CheckOptions::new());
        let (puzzle, options) = settings.iter().fold(defaults, |all, it| set(all, it.0, it.1));
        let says = settings.iter().find(|it| it.0 == "says").map_or("", |it| it.1);
        for text in texts.iter().map(|text| expand(text, &RIGHT)) {
            let report = puzzle.clone().build().unwrap().check(&text, &options).unwrap();
            let message = report.error().map_or("", |fault| fault.message());
            misses.unless(gist(&report) == wanted && message.contains(says), &report, &text);
        }
    }
    misses.assert_none();
}

#[test]
fn each_form_is_read() {
    let mut misses = Misses::default();
    for form in titled("forms").flatten() {
        for (moves, wanted) in [(RIGHT, SOLVED), (WRONG, ON_WRONG_PEG)] {
            for ending in ["\n", "\r\n", "\r", "\n\n"] {
                let text = Form::new(&form).write(&moves).replace('\n', ending);
                // A blank line ends a record.
                if ending != "\n\n" || !form.contains('\n') {
                    let report = check(&text);
                    misses.unless(gist(&report).replace(" merged", "") == wanted, &report, &text);
                }
            }
        }
    }
    misses.assert_none();
}

#[test]
fn place_decides_whichever_list_is_right() {
    let mut misses = Misses::default();
    for (answer, other, wanted) in
        [(RIGHT, WRONG, SOLVED), (WRONG, RIGHT, ON_WRONG_PEG), (RIGHT, RIGHT, SOLVED)]
    {
        for (frame, form) in titled("frames")
            .flatten()
            .flat_map(|it| USUAL.map(|form| (it.clone(), Form::new(form))))
        {
            let text = frame.replace('@', &form.write(&answer)).replace('~', &form.write(&other));
            let report = check(&text);
            misses.unless(gist(&report) == wanted, &report, &text);
        }
    }
    misses.assert_none();
}

#[test]
fn a_slip_is_refused_on_its_line() {
    let mut misses = Misses::default();
    for lines in titled("slips") {
        let (before, after) =
            (write(&RIGHT[..3], 1, &lines[0], "\n"), write(&RIGHT[3..], 5, &lines[0], "\n"));
        let wrappers = if lines[0].ends_with(',') { &["@", "moves = [@]"][..] } else { &["@"] };
        for (slip, wrapper) in
            lines[1..].iter().flat_map(|it| wrappers.iter().map(move |wrapper| (it, wrapper)))
        {
            let text = wrapper.replace('@', &format!("{before}\n{slip}\n{after}"));
            let report = check(&text);
            let line = report.error().and_then(|fault| fault.line());
            // A stray bracket makes two lists, and then no one line is at fault.
            let is_placed =
                line == Some(4) || slip.matches('[').count() != slip.matches(']').count();
            misses.unless(gist(&report).starts_with("unreadable") && is_placed, &report, &text);
        }
    }
    misses.assert_none();
}

#[test]
fn the_vectors() {
    let mut misread = Vec::new();
    for line in include_str!("../../../../tests/vectors/reading.jsonl").lines() {
        let row: Value = serde_json::from_str(line).unwrap();
        let settings =
            ["puzzle", "options"].iter().filter_map(|key| row[key].as_object()).flatten();
        let (puzzle, options) = settings
            .fold((Puzzle::builder(), CheckOptions::new()), |all, (name, value)| {
                set(all, name, &value.to_string().replace(['"', '[', ']'], ""))
            });
        let graded = crate::samples::graded(&Grader::new(puzzle, options), line);
        let report = &serde_json::from_str::<Value>(&graded).unwrap()["report"];
        for (name, value) in row["expect"].as_object().unwrap() {
            let holds = match (name.as_str(), value) {
                ("solved", _) => (report["verdict"] == "solved") == *value,
                ("verdict_in", Value::Array(verdicts)) => verdicts.contains(&report["verdict"]),
                ("notes", Value::Array(notes)) if !notes.is_empty() => {
                    notes.iter().all(|note| report[name].as_array().unwrap().contains(note))
                }
                _ => report[name] == *value,
            };
            misread.extend((!holds).then(|| format!("{} <= {}", report, row["answer"])));
        }
    }
    assert!(misread.is_empty(), "misread:\n{}", misread.join("\n"));
}
