//! What holds for every way of writing an answer.

use fastrand::Rng;
use hanoi_core::{Note, Verdict};

use crate::{samples::*, spec::titled};

const REMARKS: [&str; 16] = [
    "The small disks are now on B.",
    "No mistake so far.",
    "Good, keep going.",
    "Now for the big one:",
    "Disk 2 is free to move.",
    "That was move 3 of 7.",
    "Next, we need to clear peg A.",
    "(4 moves left)",
    "Das ist erlaubt.",
    "Let me continue with the sequence.",
    "Check: A holds disk 3, B holds disks 2 and 1.",
    "# phase two",
    "Note: the largest disk has to go to C.",
    "Soon we will have to move disk 3 from A to C.",
    "Wait a moment, I am checking.",
    "This is part of the solution.",
];

fn forms() -> impl Iterator<Item = Form> {
    titled("forms").flatten().map(|form| Form::new(&form))
}

/// The forms with a line or more for each move.
fn forms_in_lines() -> impl Iterator<Item = Form> {
    forms().filter(|form| form.between == "\n")
}

/// A few ordinary words, as a sentence or a heading.
fn remark(random: &mut Rng) -> String {
    let frames = ["@.", "@:", "@", "@!", "**@**", "## @", "(@)", "- @", "@, @.", "@: @"];
    let frame = random.choice(frames).unwrap().split('@').map(str::to_owned);
    frame.reduce(|all, next| all + &words(random) + &next).unwrap()
}

fn words(random: &mut Rng) -> String {
    let all: Vec<_> = include_str!("words.txt").split_whitespace().collect();
    let text =
        Vec::from_iter((0..random.usize(3..9)).map(|_| all[random.usize(..all.len())])).join(" ");
    text[..1].to_uppercase() + &text[1..]
}

/// Holds the form to its own report, wherever `change` puts other text among its entries.
fn assert_nothing_is_lost(mut change: impl FnMut(&Form, Vec<String>, &mut Rng) -> Option<String>) {
    let (mut misses, mut random) = (Misses::default(), Rng::with_seed(1));
    for form in forms_in_lines() {
        let wanted = gist(&check(form.write(&RIGHT)));
        for text in (0..40).filter_map(|_| change(&form, form.entries(&RIGHT), &mut random)) {
            let report = check(&text);
            misses.unless(gist(&report) == wanted, &report, &text);
        }
    }
    misses.assert_none();
}

#[test]
fn a_remark_between_any_two_moves_changes_nothing() {
    assert_nothing_is_lost(|form, entries, random| {
        let (at, gap) = (random.usize(1..7), random.choice(["\n", "\n\n"])?);
        let remark =
            if random.bool() { remark(random) } else { random.choice(REMARKS)?.to_owned() };
        Some(form.around(&[entries[..at].join("\n"), remark, entries[at..].join("\n")].join(gap)))
    });
}

#[test]
fn a_prompt_before_the_first_move_changes_nothing() {
    assert_nothing_is_lost(|form, entries, random| {
        let prompt = words(random) + random.choice([" disks", " to move", " please", " tower"])?;
        let prompt = prompt + random.choice([": ", "? ", ":", " = ", " > ", ": 3\n", "?\n"])?;
        // A key of a record and a comment need their line to themselves.
        let is_one_line = !form.entry.contains('\n') && form.around("").is_empty();
        (is_one_line || prompt.ends_with('\n')).then(|| prompt + &form.around(&entries.join("\n")))
    });
}

#[test]
fn a_closing_sentence_changes_nothing() {
    let closings = [
        "The answer is 7 moves, from A to C.",
        "Final answer: 7 moves are needed to move the tower from A to C.",
        "Answer: A → C in 7 moves.",
        "So all 3 disks go from peg A to peg C.",
        "**Answer: 7**",
    ];
    assert_nothing_is_lost(|form, entries, random| {
        let closing =
            if random.bool() { remark(random) } else { random.choice(closings)?.to_owned() };
        Some([form.around(&entries.join("\n")), closing].join(random.choice(["\n", "\n\n"])?))
    });
}

#[test]
fn an_illegal_move_in_any_form_under_any_heading_is_never_solved() {
    let (mut misses, mut random) = (Misses::default(), Rng::with_seed(2));
    let others = [
        "Move disk %d from peg %S to peg %T",
        "Move disk %d from %S to %T",
        "%S -> %T",
        "%S to %T",
        "Disk %d: %S → %T",
        "(%S, %T)",
        "[%d, %0, %1]",
        "%d,%S,%T",
        "{\"from\": \"%S\", \"to\": \"%T\"}",
        "Mueve el disco %d de %S a %T",
    ];
    for form in forms_in_lines().flat_map(|form| std::iter::repeat_n(form, 40)) {
        let (entries, at) = (form.entries(&RIGHT), random.usize(0..=7));
        let top = |peg| {
            let place = |disk| RIGHT[..at].iter().rfind(|it| it.0 == disk).map_or(0, |it| it.2);
            (1..=3).find(|&disk| place(disk) == peg).unwrap_or(4)
        };
        // A neighbour said again is no second move.
        let neighbours = &RIGHT[at.saturating_sub(1)..7.min(at + 1)];
        let is_illegal = |&(source, target): &(u8, u8)| {
            top(source) > top(target)
                && neighbours.iter().all(|it| (it.1, it.2) != (source, target))
        };
        let pairs = [(0, 1), (1, 0), (1, 2), (2, 0), (2, 1)].into_iter().filter(is_illegal);
        let Some((source, target)) = random.choice(Vec::from_iter(pairs)) else { continue };
        let wording = if random.bool() { &form.entry } else { random.choice(others).unwrap() };
        let illegal = write(&[(top(source).min(3), source, target)], at + 1, wording, "");
        let gap = random.choice(["\n", "\n\n"]).unwrap();
        let spoiled = [entries[..at].join("\n"), remark(&mut random), illegal].join(gap);
        let text = form.around(&[spoiled, entries[at..].join("\n")].join("\n"));
        // In a paragraph of its own, one line in another language shows no pattern.
        if !(wording.starts_with("Mueve") && at == 7 && gap == "\n\n") {
            let report = check(&text);
            misses.unless(report.verdict() != Verdict::Solved, &report, &text);
        }
    }
    misses.assert_none();
}

#[test]
fn renaming_the_pegs_changes_only_the_note() {
    let families = [
        ["left", "middle", "right"],
        ["Leftmost", "Center", "Rightmost"],
        ["source", "aux", "dst"],
        ["start", "spare", "end"],
        ["L", "M", "R"],
        ["S", "A", "D"],
        ["S", "H", "D"],
        ["X", "Y", "Z"],
    ];
    // Names need something between them, and from a role or a number; positions have their own.
    let can_rename = |form: &Form| {
        form.entry.contains("%S")
            && ![
                "%S%T",
                "Peg%S",
                "%T %d",
                "source %S",
                "source: %S",
                "move %S %T",
                "%n. %S→%T",
                "'dan",
                "%a",
                "A: [",
            ]
            .iter()
            .any(|it| form.entry.contains(it))
    };
    let mut misses = Misses::default();
    for (form, names) in
        forms().filter(can_rename).flat_map(|form| families.map(|names| (form.clone(), names)))
    {
        let mut marked = form.clone();
        marked.entry = form.entry.replace("%S", "«%S»").replace("%T", "«%T»");
        for moves in [RIGHT, WRONG] {
            let renamed = ["«A»", "«B»", "«C»"].iter().zip(names);
            let text =
                renamed.fold(marked.write(&moves), |text, (old, new)| text.replace(old, new));
            let (report, plain) = (check(&text), check(form.write(&moves)));
            let is_noted = report.notes().contains(&Note::Relabelled);
            misses.unless(
                is_noted && gist(&report).replace(" relabelled", "") == gist(&plain),
                &report,
                &text,
            );
        }
    }
    misses.assert_none();
}

#[test]
fn spoiling_any_one_move_is_never_solved() {
    let mut misses = Misses::default();
    // In these the disk is only in a comment or a position, which is passed over.
    let has_disk_aside = |form: &Form| ["// disk", "%a"].iter().any(|it| form.entry.contains(it));
    for form in forms().filter(|form| !has_disk_aside(form)) {
        for (at, &(disk, source, target)) in RIGHT.iter().enumerate() {
            let other = 3 - source - target;
            let spoilt: [&[Triple]; 7] = [
                &[],
                &[(disk, source, source)],
                &[(disk, source, other)],
                &[(disk, source, 7)],
                &[(disk, other, target)],
                &[(disk % 3 + 1, source, target)],
                &[(disk, source, source), RIGHT[at]],
            ];
            for moves in spoilt.map(|moves| [&RIGHT[..at], moves, &RIGHT[at + 1..]].concat()) {
                let text = form.write(&moves);
                let (report, is_same) = (check(&text), text == form.write(&RIGHT));
                misses.unless(is_same || report.verdict() != Verdict::Solved, &report, &text);
            }
        }
    }
    misses.assert_none();
}

#[test]
fn a_text_that_is_cut_off_is_graded_as_far_as_it_goes() {
    let mut misses = Misses::default();
    let forms = [
        "Move disk %d from peg %S to peg %T",
        "<answer>\n⟦Move disk %d from Peg %2 to Peg %3⟧",
        "%n. Move disk %d from %S to %T",
        "%S -> %T",
        "disk,source,target\n⟦%d,%S,%T⟧",
        "moves = [⟦[%d, %0, %1]‖, ⟧",
        "[⟦{\"from\": \"%S\", \"to\": \"%T\"}‖, ⟧",
    ];
    for form in forms.map(Form::new) {
        let (text, whole) =
            (form.write(&RIGHT[..3]), form.write(&RIGHT[..2]).len() + form.between.len());
        // A number alone may count the moves, and a record is whole before its brace.
        let first =
            whole + 1 + usize::from(form.entry.starts_with("%n") || form.entry.starts_with("%d"));
        for end in first..text.trim_end_matches(['"', '}']).len() {
            let report = check(&text[..end]);
            misses.unless(gist(&report) == "incomplete 2 ABC truncated", &report, &text[..end]);
        }
    }
    misses.assert_none();
}

#[test]
fn an_account_and_then_the_same_moves_count_once() {
    let accounts = [USUAL[1], USUAL[2], "Step %n: %S → %T\n   A: %a  B: %b  C: %c"];
    let bridges = ["\n\nAs a list:\n", "\n\nSolution:\n", "\n\nHere they are again.\n"];
    let write = |form| Form::new(form).write(&RIGHT);
    for (account, bridge) in
        accounts.iter().flat_map(|it| bridges.map(|bridge| (write(it), bridge)))
    {
        expect(SOLVED, USUAL.map(|again| format!("{account}{bridge}{}", write(again))));
    }
}

#[test]
fn headings_do_not_split_a_list() {
    let headings = [
        ["### Phase 1", "### Phase 2", "### Phase 3"],
        [
            "**Step 1: Move 2 disks from A to B**",
            "**Step 2: Move disk 3 from A to C**",
            "**Step 3: Move 2 disks from B to C**",
        ],
        ["Move the top two disks to B:", "Move the largest disk to C:", "Move them onto it:"],
        ["Here goes.", "Halfway there.", "Nearly done."],
        ["Move 2 disks from A to B", "Move 1 disk:", "Move 2 disks from B to C"],
        ["Clear the way", "The big one", "Rebuild"],
        ["First 3 moves:", "Next move:", "Last 3 moves:"],
        [
            "We begin.",
            "Now the largest disk is free.",
            "Finally, repeat the sequence for the other two.",
        ],
        ["Part 1 (A → B)", "Part 2 (A → C)", "Part 3 (B → C)"],
        ["", "", ""],
    ];
    let mut misses = Misses::default();
    for titles in headings {
        for form in [USUAL[1], USUAL[2], "- %S → %T", "%n. %S → %T", "[%d, %0, %1]"] {
            for numbers in [[1, 4, 5], [1, 1, 1]] {
                let parts =
                    titles.iter().zip(numbers).zip([&RIGHT[..3], &RIGHT[3..4], &RIGHT[4..]]);
                let part = |((title, first), moves)| {
                    format!("{title}\n{}\n\n", write(moves, first, form, "\n"))
                };
                let text: String = parts.map(part).collect();
                let report = check(&text);
                misses.unless(gist(&report).replace(" merged", "") == SOLVED, &report, &text);
            }
        }
    }
    misses.assert_none();
}
