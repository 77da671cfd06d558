//! Where the answer stands in a text, every candidate in one, and answers that are already data.

use hanoi_core::{CheckOptions, ErrorKind, Puzzle};

use crate::{samples::*, spec::titled};

fn tower() -> Puzzle {
    Puzzle::classic(3).unwrap()
}

#[test]
fn a_report_gives_the_lines_of_the_answer() {
    for (text, lines) in [
        ("Here:\n\nA -> C\nA -> B\n\nDone.", Some((3, 4))),
        ("moves = [\n[1,0,2],\n[2,0,1]\n]\nDone.", Some((1, 4))),
        ("Here:\nfrom,to\nA,C\nA,B\n", Some((2, 4))),
        ("<think>\nA -> B\n</think>\n<answer>A -> C</answer>", Some((4, 4))),
        ("Nothing.", None),
    ] {
        assert_eq!(check(text).lines(), lines, "{text}");
    }
}

#[test]
fn the_span_of_an_attempt_reads_as_the_same_moves() {
    let mut misses = Misses::default();
    // A span runs from token to token, so it may end inside markup.
    let is_whole =
        |form: &String| !["\\text{M", "\\mathrm", "<%T>."].iter().any(|it| form.contains(it));
    for form in titled("forms").flatten().filter(is_whole).map(|form| Form::new(&form)) {
        let text =
            format!("<think>Hé.\n\n{}\n</think>\n{}\n", form.write(&WRONG), form.write(&RIGHT));
        let attempts = tower().attempts(&text, &CheckOptions::new()).unwrap();
        let found = attempts.iter().map(|attempt| {
            let moves = attempt.moves().iter().map(|it| (it.disk(), it.source(), it.target()));
            (
                attempt.in_thinking(),
                moves.collect::<Vec<_>>(),
                check(&text[attempt.span()]).legal_moves(),
            )
        });
        let is_right = found.eq([(true, WRONG.to_vec(), 7), (false, RIGHT.to_vec(), 7)]);
        misses.unless(is_right, &check(&text), &text);
    }
    misses.assert_none();
}

#[test]
fn a_fault_quotes_its_line_or_else_its_move() {
    let padding = " ".repeat(200);
    for (text, excerpt) in [
        ("A -> C, B -> C # so".to_owned(), "A -> C, B -> C # so"),
        (format!("A -> C,{padding}B -> C, A -> B"), "B -> C"),
    ] {
        assert_eq!(check(text).error().unwrap().excerpt(), Some(excerpt));
    }
}

#[test]
fn spans_count_the_bytes_as_they_came() {
    let utf16: Vec<u8> = "\u{feff}🗼\nA → C".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, span) in [(&utf16[..], 8..18), (b"\xEF\xBB\xBF\xE0\xE0\nA -> C\n", 6..12)] {
        assert_eq!(tower().attempts(bytes, &CheckOptions::new()).unwrap()[0].span(), span);
    }
}

#[test]
fn attempts_come_in_order_and_keep_their_faults() {
    let text = "A -> B\nA -> B\nWrong.\n[[1,0,2]]\n</think>\nNo.\n<answer>A -> C</answer>";
    let gists = |options| {
        let attempts = tower().attempts(text, &options).unwrap();
        attempts
            .iter()
            .map(|it| (it.in_thinking(), it.moves().len(), gist(it.report())))
            .collect::<Vec<_>>()
    };
    let last = (false, 1, "incomplete 1 AAC".to_owned());
    let first = (true, 1, "illegal 2 AAB larger_on_smaller".to_owned());
    assert_eq!(gists(CheckOptions::new()), [first, (true, 1, last.2.clone()), last.clone()]);
    assert_eq!(gists(CheckOptions::new().final_block(true)), [last]);
}

#[test]
fn data_is_read_as_what_it_is() {
    for (json, wanted, lines) in [
        (r#""Here:\nA -> C""#, "incomplete 1 AAC", Some((2, 2))),
        (r#"["Here:\n", "A -> C"]"#, "incomplete 1 AAC", Some((2, 2))),
        (r#"{"role": "assistant", "content": "A -> C"}"#, "incomplete 1 AAC", Some((1, 1))),
        (r#"[{"disk": 1, "from": 1, "to": 3}]"#, "incomplete 1 AAC", None),
        (r#"["A", "C"]"#, "incomplete 1 AAC", None),
        ("[[1, 1, 2]]", "illegal 1 AAA empty_peg", None),
    ] {
        let report = tower().check_json(json, &CheckOptions::new()).unwrap();
        assert_eq!((gist(&report).as_str(), report.lines()), (wanted, lines), "{json}");
    }
    for json in ["7", "{}", "[[1,"] {
        assert_eq!(
            tower().check_json(json, &CheckOptions::new()).unwrap_err().kind(),
            ErrorKind::InvalidInput
        );
    }
}

#[test]
fn the_written_moves_of_a_long_list_are_all_kept() {
    let text = "A -> C\nA -> B\n".repeat(1500);
    let (moves, _) = tower().written_moves(text, &CheckOptions::new()).unwrap();
    assert!(moves.iter().map(|it| it.line).eq(1..=3000));
}

#[test]
fn names_must_fit_the_puzzle() {
    for (options, message) in [
        (CheckOptions::new().peg_names(["a", "b"]), "2 given"),
        (CheckOptions::new().peg_names(["x", "X", "y"]), "twice"),
        (CheckOptions::new().peg_names(["red", "b", "c"]).disk_names(["Red", "2", "3"]), "twice"),
        (CheckOptions::new().disk_names(["red", " ", "blue"]), "empty"),
    ] {
        assert!(
            tower().check("", &options).unwrap_err().to_string().contains(message),
            "{message}"
        );
    }
}

#[test]
fn inferred_names_are_spelled_out() {
    let report = check("Move the smallest disk from S to D\nMove the larger disk from S to A");
    let mapping =
        "S is peg A, A is peg B, D is peg C, smallest is disk 1, larger is any disk of that size";
    assert_eq!(report.relabelling(), Some(mapping));
}

#[test]
fn the_librarys_own_moves_count_from_zero_if_every_peg_then_exists() {
    let position = |source: u8, target: u8| {
        let json = format!(r#"[{{"disk": 1, "source": {source}, "target": {target}}}]"#);
        tower().check_json(&json, &CheckOptions::new()).unwrap().position().to_string()
    };
    assert_eq!([position(0, 2), position(1, 2), position(1, 3)], ["AAC", "AAA", "AAC"]);
}

#[test]
fn talk_about_a_solution_is_no_attempt() {
    let right = |form: &str| Form::new(form).write(&RIGHT);
    let steps = right("**Move %n:** Move disk %d from peg %0 to peg %1. Now peg %1 has [%d].");
    let checked = right("%n. [%d, %0, %1]: Move disk %d from peg %0 to peg %1.");
    let tally = (1..=7).map(|made| {
        format!("So far: [{}]\n\n", Form::new("⟦[%d, %0, %1]‖, ⟧").write(&RIGHT[..made]))
    });
    for (thinking, tries) in [
        (format!("{steps}\n\nLet me check each.\n\n{checked}"), 2),
        (format!("All are on peg 0: [3, 2, 1], at first.\n\n{steps}"), 1),
        (format!("Move the top disks aside. Then move disk 3 from peg 0 to peg 2.\n\n{steps}"), 1),
        (format!("{steps}\nSo disk 1 goes from peg 1 to peg 2 in no step."), 1),
        (
            format!(
                "{}\n\nAgain:\n\n{}",
                right("%n. %S -> %T"),
                right("%n. %S -> %T").split_off(20)
            ),
            1,
        ),
        (tally.collect(), 1),
    ] {
        let attempts = tower().attempts(format!("<think>{thinking}</think>"), &CheckOptions::new());
        let found = Vec::from_iter(attempts.unwrap().iter().map(|it| it.report().optimal()));
        assert_eq!(found, vec![Some(true); tries], "{thinking}");
    }
}
