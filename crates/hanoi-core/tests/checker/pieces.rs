//! Round trips of every notation, and text in pieces, long lines and great lengths.

use std::io::Read;

use hanoi_core::{
    CheckOptions, ErrorKind, FaultKind, FirstPeg, Puzzle, Rules, Verdict, notation::Notation,
};

use crate::{oracle::*, samples::*};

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
fn a_long_list_may_be_all_one_line() {
    let puzzle = Puzzle::classic(12).unwrap();
    let solution = puzzle.solve(&no_search()).unwrap();
    let moves: Vec<Triple> =
        solution.moves().map(|it| (it.disk(), it.source(), it.target())).collect();
    let forms = [
        ("moves=[", "[%d,%0,%1]", ",", "]"),
        ("Here it is: [", "[%d, %0, %1]", ", ", "]. Done."),
        ("[", "[\"%S\", \"%T\"]", ", ", "]"),
        ("[", "{\"disk\": %d, \"from\": %0, \"to\": %1}", ", ", "]"),
        ("", "[%d,%0,%1]", ",", ""),
        ("", "%S → %T", " ", ""),
        ("The moves are ", "%2 %3", ", ", "."),
        ("", "Move disk %d from peg %S to peg %T.", " Then ", ""),
    ];
    let mut random = fastrand::Rng::with_seed(3);
    for (open, entry, separator, close) in forms {
        let text = format!("{open}{}{close}", write(&moves, 1, entry, separator));
        let mut checker = puzzle.checker(&CheckOptions::new());
        for piece in text.as_bytes().chunks(random.usize(1..9000)) {
            checker.feed(piece).unwrap();
        }
        assert_eq!(gist(&checker.report().unwrap()), "solved 4095 CCCCCCCCCCCC", "{entry}");
    }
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

/// Work that grew with the square of the length would never finish.
#[test]
fn nothing_that_is_left_open_is_read_twice() {
    for piece in [
        "[", "[[1,", "(", "{", "{\"a\":", "<answer>", "<think>", "<", "/*", "\\begin{", "1 ", "→",
        "[1,\n", "é", "Move ",
    ] {
        let text = piece.repeat(300_000 / piece.len());
        assert_ne!(check(text).verdict(), Verdict::Solved, "{piece}");
    }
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
