//! Puzzles as people type them, and the mistakes that they make.

use hanoi_core::{Count, ErrorKind, FirstPeg, Move, Position, Puzzle, PuzzleBuilder, Rules};

fn from(start: &str) -> PuzzleBuilder {
    Puzzle::builder().start(start)
}

#[track_caller]
fn refused(builder: PuzzleBuilder, kind: ErrorKind, cause: &str) {
    let error = builder.build().unwrap_err();
    assert!(error.kind() == kind && error.to_string().contains(cause), "{error:?}");
}

#[test]
fn one_position_in_every_spelling() {
    let spellings = [
        "AAC",
        "aac",
        " aAc\n",
        "A A C",
        "A,A,C",
        "002",
        "113",
        "1 1 3",
        "[[3,2],[],[1]]",
        " [ [3, 2] , [ ] ,\n[1] ] ",
        "[3 2] [] [1]",
        "((3, 2), (), (1,))",
    ];
    for text in spellings {
        assert_eq!(
            from(text).build().unwrap().start().stacks(),
            [vec![3, 2], vec![], vec![1]],
            "{text}"
        );
    }
}

#[test]
fn what_is_left_out_is_worked_out() {
    let ends = |builder: PuzzleBuilder| {
        let puzzle = builder.build().unwrap();
        format!("{} {} {}", puzzle.pegs(), puzzle.start(), puzzle.goal())
    };
    assert_eq!(ends(Puzzle::builder().disks(2).pegs(5)), "5 AA EE");
    assert_eq!(ends(from("B").goal("CAB")), "3 BBB CAB");
    assert_eq!(ends(from("B")), "3 B C");
    assert_eq!(ends(from("[[1],[],[2],[]]")), "4 CA DD");
    assert_eq!(ends(from("12").goal("33")), "3 AB CC");
    assert_eq!(ends(from("12").first_peg(FirstPeg::Zero)), "3 BC CC");
    assert_eq!(ends(from("12,1").pegs(12)), "12 LA LL");
    assert_eq!(ends(from("B").default_disks(2)), "3 BB CC");
    assert_eq!(ends(from("BAB").default_disks(2)), "3 BAB CCC");
    assert_eq!(ends(from("")), "3  ");
}

#[test]
fn each_mistake_is_refused_by_name() {
    let mistakes = [
        (from("[[3,1,2],[],[]]"), "larger disk 2 is on smaller disk 1"),
        (from("[[1,2,3],[],[]]"), "top first"),
        (from("[[3,1],[],[]]"), "disk 2 is missing"),
        (from("[[2,1],[1],[]]"), "disk 1 appears twice"),
        (from("[[1,0],[],[]]"), "no disk 0"),
        (from("[[2,1],[]]"), "at least 3 pegs"),
        (from("[[2,1],[],[]"), "not a position"),
        (from("[[2,-1],[],[]]"), "not a position"),
        (from("A1\u{1b}"), "\"A1\\u{1b}\" is not a position"),
        (from("AAD"), "no peg D"),
        (from("112"), "ambiguous"),
        (from("013"), "no peg 3"),
        (from("AA").goal("CCC"), "disagree"),
        (from("[[1],[],[]]").goal("[[],[],[],[1]]"), "disagree"),
        (from("AA").disks(3), "has 2 disks"),
        (from("[[1],[],[]]").pegs(4), "has 3 pegs"),
        (Puzzle::builder(), "number of disks is missing"),
        (from("A").rules("spiral"), "unknown rules"),
        (from("A").rules(""), "unknown rules"),
        (from("A").rules("AB,AD"), "no peg D"),
        (from("A").rules("AA"), "to itself"),
        (from("A").pegs(0), "at least 3 pegs"),
    ];
    for (builder, cause) in mistakes {
        refused(builder, ErrorKind::InvalidInput, cause);
    }
}

#[test]
fn each_limit_holds_and_one_more_is_refused() {
    let disks = |disks| Puzzle::builder().disks(disks);
    for builder in [disks(1_000_000), disks(10_000).rules("cyclic"), disks(10_000).pegs(26)] {
        assert!(builder.build().is_ok());
    }
    refused(disks(1_000_001), ErrorKind::Limit, "1,000,000");
    refused(from(&"A".repeat(1_000_001)), ErrorKind::Limit, "1,000,000");
    refused(disks(10_001).rules("cyclic"), ErrorKind::Limit, "10,000");
    refused(disks(10_001).pegs(4), ErrorKind::Limit, "10,000");
    refused(disks(1).pegs(27), ErrorKind::Limit, "26");
}

#[test]
fn rules_display_as_they_are_read() {
    for (text, shown) in
        [("BA, ab;bc CB", "linear"), ("ca,ab,bc", "cyclic"), ("FREE", "free"), ("CA,AB", "AB,CA")]
    {
        assert_eq!(Rules::parse(text, 3).unwrap().to_string(), shown);
    }
}

#[test]
fn an_illegal_move_says_why() {
    let puzzle = from("AAB").rules("linear").build().unwrap();
    let reasons = [
        ((1, 1, 200), "no peg 200"),
        ((1, 1, 1), "starts and ends"),
        ((1, 2, 1), "peg C is empty"),
        ((3, 0, 1), "is disk 2, not disk 3"),
        ((2, 0, 2), "allow no move"),
        ((2, 0, 1), "smaller disk 1"),
    ];
    for ((disk, source, target), reason) in reasons {
        let error = puzzle.apply(puzzle.start(), Move::new(disk, source, target)).unwrap_err();
        assert!(
            error.kind() == ErrorKind::IllegalMove && error.to_string().contains(reason),
            "{error}"
        );
    }
    let stranger = Position::tower(4, 3, 0).unwrap();
    assert_eq!(puzzle.allowed_moves(&stranger).unwrap_err().kind(), ErrorKind::InvalidInput);
}

#[test]
fn counts_are_digits_and_stay_exact_in_json() {
    for text in ["", "-1", "+1", "1_000", "1e3", "0x10", " 1"] {
        assert!(text.parse::<Count>().is_err(), "{text}");
    }
    assert_eq!(Count::from((1 << 53) - 1).to_json(), "9007199254740991");
    assert_eq!(Count::from(1 << 53).to_json(), "\"9007199254740992\"");
}

#[test]
fn a_board_too_wide_to_draw_is_listed() {
    let position = Position::from_pegs(&[[0; 30].as_slice(), &[2, 2, 0]].concat(), 3).unwrap();
    assert_eq!(position.to_board(), "A: 33..4 1\nB:\nC: 3 2\n");
}
