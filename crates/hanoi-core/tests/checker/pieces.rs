//! Round trips of every notation, and text in pieces and of great length.

use std::{io::Read, ops::ControlFlow};

use hanoi_core::{
    CheckOptions, ErrorKind, FaultKind, FirstPeg, Puzzle, Rules, Search, Verdict,
    notation::Notation,
};

use crate::{oracle::*, samples::*, spec::titled};

pub(crate) const NOTATIONS: [Notation; 5] =
    [Notation::Sentence, Notation::Arrow, Notation::Pairs, Notation::Csv, Notation::Json];

pub(crate) fn text_of(puzzle: &Puzzle, notation: Notation, first_peg: Option<FirstPeg>) -> String {
    let mut text = String::new();
    puzzle
        .solve(&no_search())
        .unwrap()
        .text(notation, first_peg)
        .read_to_string(&mut text)
        .unwrap();
    text
}

#[test]
fn every_notation_round_trips() {
    let mut random = fastrand::Rng::with_seed(7);
    for _ in 0..60 {
        let (pegs, disks) = (random.choice([3, 3, 4, 11, 26]).unwrap(), random.usize(0..7));
        let rules =
            random.choice([Rules::free(pegs), Rules::cyclic(pegs.min(4))]).unwrap().unwrap();
        let [start, goal] = [(); 2].map(|()| random_word(&mut random, disks, rules.pegs()));
        let puzzle = puzzle(&rules, &start, &goal);
        let length = puzzle.solve(&no_search()).unwrap().length().to_u64().unwrap();
        for notation in NOTATIONS {
            for first_peg in [None, Some(FirstPeg::Zero), Some(FirstPeg::One)] {
                let text = text_of(&puzzle, notation, first_peg);
                let usual = if notation == Notation::Json { FirstPeg::Zero } else { FirstPeg::One };
                let options =
                    CheckOptions::new().search(no_search()).first_peg(first_peg.unwrap_or(usual));
                for options in [options.clone(), options.strict(notation)] {
                    let report = puzzle.check(&text, &options).unwrap();
                    assert_eq!(
                        (report.verdict(), report.moves()),
                        (Verdict::Solved, length),
                        "{puzzle:?}\n{text}"
                    );
                }
            }
        }
    }
}

#[test]
fn pieces_give_the_report_of_the_whole() {
    let text = format!(
        "\u{feff}<think>{}</think>\r\nRéponse 🗼\r\n{}\r\nA → C\r\n",
        list(&WRONG),
        write(&RIGHT, 1, "%n. %S → %T", "\r\n")
    );
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        let whole = check(bytes);
        assert_eq!((whole.legal_moves(), whole.error().unwrap().line()), (7, Some(10)));
        let mut bytewise = Puzzle::classic(3).unwrap().checker(&CheckOptions::new());
        for at in 0..bytes.len() {
            assert_eq!(bytewise.report().unwrap(), check(&bytes[..at]));
            bytewise.feed(&bytes[at..=at]).unwrap();
        }
        assert_eq!(bytewise.report().unwrap(), whole);
    }
}

#[test]
fn byte_order_marks_and_bad_bytes() {
    let text = format!("\u{feff}{}", write(&RIGHT, 1, "%S → %T", "\r\n"));
    let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let latin = [b"Voil\xe0:\n", write(&RIGHT, 1, "%S -> %T", "\n").as_bytes()].concat();
    let wide = write(&RIGHT, 1, "%2，%3", "\n").replace('1', "１").replace('2', "２");
    let arabic =
        write(&RIGHT, 1, "%2، %3", "\n").replace('1', "١").replace('2', "۲").replace('3', "३");
    let spaced = write(&RIGHT, 1, "Move\u{a0}disk\u{a0}%d from %S to %T\u{200b}", "\n");
    for bytes in
        [text, wide, arabic, spaced].map(String::into_bytes).into_iter().chain([little, big, latin])
    {
        assert_eq!(gist(&check(&bytes)), SOLVED);
        // A clone takes over in the middle of any character.
        for at in 0..bytes.len() {
            let mut checker = Puzzle::classic(3).unwrap().checker(&CheckOptions::new());
            bytes[..at].chunks(1 + at % 11).for_each(|piece| checker.feed(piece).unwrap());
            let mut clone = checker.clone();
            std::io::copy(&mut &bytes[at..], &mut clone).unwrap();
            assert_eq!(clone.report().unwrap(), check(&bytes));
            assert_eq!(checker.report().unwrap(), check(&bytes[..at]));
        }
    }
}

#[test]
fn any_character_may_stand_in_a_remark() {
    let letters: Vec<_> = ('\u{80}'..='\u{ffff}').filter(|it| !it.is_alphabetic()).collect();
    let remark = |all: &[char]| all.iter().map(|it| format!("x{it}x> {it}1 ")).collect::<String>();
    let moves = list(&RIGHT);
    expect(SOLVED, letters.chunks(500).map(|all| format!("{}\n<answer>{moves}", remark(all))));
}

fn tower_moves(puzzle: &Puzzle) -> Vec<Triple> {
    let solution = puzzle.solve(&no_search()).unwrap();
    solution.moves().map(|it| (it.disk(), it.source(), it.target())).collect()
}

/// A long list that comes in pieces is streamed. Each list has one wrong move somewhere.
#[test]
fn a_long_list_reads_the_same_in_any_pieces_and_wherever_it_is_cut() {
    let puzzle = Puzzle::classic(12).unwrap();
    let (right, mut random) = (tower_moves(&puzzle), fastrand::Rng::with_seed(3));
    let mut misses = Misses::default();
    for form in titled("forms").flatten().map(|form| Form::new(&form)) {
        // Those positions are of three disks, and that clock has one digit.
        if ["%a", "A: [", "[3, 2", ":0%n", "1.%n"].iter().any(|it| form.entry.contains(it)) {
            continue;
        }
        let (mut moves, at) = (right[..random.usize(1100..2500)].to_vec(), random.usize(50..1100));
        moves[at].2 = moves[at].1;
        let text = form.write(&moves);
        let whole = puzzle.check(&text, &CheckOptions::new()).unwrap();
        let is_right = (whole.moves(), whole.legal_moves()) == (moves.len() as u64, at as u64);

        let mut checker = puzzle.checker(&CheckOptions::new());
        text.as_bytes().chunks(random.usize(1..300)).for_each(|piece| checker.feed(piece).unwrap());
        let shifted = " ".repeat(random.usize(1..2000)) + &text;
        let shifted = puzzle.check(shifted, &CheckOptions::new()).unwrap();
        let is_same = checker.report().unwrap() == whole && shifted.to_json() == whole.to_json();
        misses.unless(is_right && is_same, &whole, &form.write(&moves[..2]));
    }
    misses.assert_none();
}

#[test]
fn a_late_fault_keeps_its_line() {
    let puzzle = Puzzle::classic(13).unwrap();
    let text = text_of(&puzzle, Notation::Arrow, None) + "B -> A\n";
    let report = puzzle.check(text, &CheckOptions::new()).unwrap();
    let fault = report.error().unwrap();
    assert_eq!(
        (fault.kind(), fault.line(), fault.excerpt()),
        (FaultKind::EmptyPeg, Some(8192), Some("B -> A"))
    );
}

/// The benchmark shows that such texts are also read in time that grows with their length alone.
#[test]
fn what_is_left_open_a_great_many_times_is_no_answer() {
    for piece in [
        "[", "[[1,", "(", "{", "{\"a\":", "<answer>", "<think>", "<", "/*", "\\begin{", "1 ", "→",
        "[1,\n", "é", "Move ",
    ] {
        let text = piece.repeat(100_000 / piece.len());
        assert_ne!(check(text).verdict(), Verdict::Solved, "{piece}");
    }
}

#[test]
fn a_very_long_text_is_read_to_its_end_unless_that_is_cancelled() {
    let thinking = "It is not hard to see what comes next.\n".repeat(200_000);
    let text = format!("<think>{thinking}</think>{}", list(&RIGHT));
    assert_eq!(gist(&check(&text)), SOLVED);
    let options = CheckOptions::new().search(Search::new().on_progress(|_| ControlFlow::Break(())));
    let outcome = Puzzle::classic(3).unwrap().check(text, &options);
    assert_eq!(outcome.unwrap_err().kind(), ErrorKind::Cancelled);
}

#[test]
fn free_form_text_has_a_limit() {
    let mut checker = Puzzle::classic(3).unwrap().checker(&CheckOptions::new());
    let mebibyte = format!("{}\n", " ".repeat(1023)).repeat(1024);
    for _ in 0..256 {
        checker.feed(&mebibyte).unwrap();
    }
    assert_eq!(checker.report().unwrap().verdict(), Verdict::Unreadable);
    let error = checker.feed("\n").unwrap_err();
    assert_eq!((error.kind(), error.to_string().contains("256 MiB")), (ErrorKind::Limit, true));
    assert_eq!(checker.report(), Err(error));
}
