//! What a report says about an illegal move: which numbering it was read under, and why it fails.

use hanoi_core::{CheckOptions, FaultKind, FirstPeg, Note, Puzzle, Report, notation::Notation};

fn check(rules: &str, text: &str, options: &CheckOptions) -> Report {
    Puzzle::builder().disks(2).rules(rules).build().unwrap().check(text, options).unwrap()
}

#[test]
fn a_telling_number_settles_the_numbering_even_in_an_illegal_move() {
    for text in ["3 1\n0 1", "2 0\n1 3"] {
        let report = check("free", text, &CheckOptions::new());
        assert_eq!(report.error().map(|fault| fault.kind()), Some(FaultKind::EmptyPeg), "{text}");
    }
}

#[test]
fn a_message_names_the_pegs_and_disks_at_fault() {
    use FirstPeg::{One, Zero};
    for (first_peg, text, parts) in [
        (One, "2 2", ["starts and ends", "peg 2 (B)"]),
        (One, "B -> C", ["empty", "peg B"]),
        (One, "A -> C", ["from peg A", "to peg C"]),
        (Zero, "[[2,0,1]]", ["is disk 1", "not disk 2"]),
        (Zero, "[[99999999999,0,1]]", ["is disk 1", "named"]),
        (One, "4 1", ["no peg 4", "1 to 3"]),
        (One, "1 4", ["no peg 4", "1 to 3"]),
        (Zero, "0 3", ["no peg 3", "0 to 2"]),
        (One, "[[1,1,4294967298]]", ["no peg with that number", "1 to 3"]),
        (One, "A -> D", ["no peg D", "A to C"]),
    ] {
        let report = check("cyclic", text, &CheckOptions::new().first_peg(first_peg));
        let message = report.error().unwrap().message();
        assert!(parts.iter().all(|part| message.contains(part)), "{text}: {message}");
    }
}

#[test]
fn only_a_tower_moved_to_another_peg_than_the_goals_is_on_the_wrong_peg() {
    let tower_to_b = "A -> C\nA -> B\nC -> B";
    for (goal, text, expected) in [
        ("CC", tower_to_b, true),
        ("BB", tower_to_b, false),
        ("CA", tower_to_b, false),
        ("CC", "A -> C", false),
        ("CC", "A -> C\nC -> A", false),
    ] {
        let puzzle = Puzzle::builder().goal(goal).build().unwrap();
        let report = puzzle.check(text, &CheckOptions::new()).unwrap();
        assert_eq!(report.notes().contains(&Note::WrongPeg), expected, "{goal}: {text}");
    }
}

#[test]
fn an_unreadable_line_is_quoted() {
    let report = check("free", "A -> B\nand so on\n", &CheckOptions::new().strict(Notation::Arrow));
    let fault = report.error().unwrap();
    assert_eq!(
        (fault.kind(), fault.line(), fault.excerpt()),
        (FaultKind::Syntax, Some(2), Some("and so on"))
    );
    assert!(fault.message().contains("and so on"), "{fault:?}");
}
