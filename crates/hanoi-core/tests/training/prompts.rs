//! Doing as a prompt says earns 1, and repeating it earns nothing.

use hanoi_core::{
    CheckOptions, FirstPeg, Puzzle, RewardOptions, Search, Verdict, notation::Notation,
};

use crate::{block, puzzles, rewards};

const NOTATIONS: [Notation; 5] =
    [Notation::Sentence, Notation::Arrow, Notation::Pairs, Notation::Csv, Notation::Json];

#[test]
fn a_solution_written_as_the_prompt_asks_earns_one() {
    let empty = Puzzle::classic(0).unwrap();
    for puzzle in puzzles(600).chain([empty]) {
        let Ok(solution) = puzzle.solve(&Search::new()) else { continue };
        for notation in NOTATIONS {
            let answer = block(&std::io::read_to_string(solution.text(notation, None)).unwrap());
            assert_eq!(rewards(&puzzle, &answer), [1.0; 2], "{puzzle:?}\n{answer}");
            let after_an_echo = format!("{}\n{answer}", puzzle.prompt(notation));
            assert_eq!(rewards(&puzzle, &after_an_echo), [1.0; 2], "{after_an_echo}");
        }
    }
}

#[test]
fn the_example_is_in_the_notation_and_earns_nothing() {
    for puzzle in puzzles(300) {
        for notation in NOTATIONS {
            let prompt = puzzle.prompt(notation);
            assert_eq!(rewards(&puzzle, &prompt), [0.0; 2], "{prompt}");
            let options = CheckOptions::new().final_block(true).strict(notation);
            let report = puzzle.check(&prompt, &options).unwrap();
            let outcome = (report.verdict(), report.moves(), report.legal_moves());
            assert_eq!(outcome, (Verdict::Illegal, 2, 0), "{prompt}");
        }
    }
}

#[test]
fn moves_that_fit_both_numberings_count_as_their_notation_does() {
    let puzzle = |goal| Puzzle::builder().pegs(5).start("BC").goal(goal).build().unwrap();
    // From 1 this is B to D, and from 0 it is C to E. Both are legal.
    let (from_one, from_zero, pairs) = (puzzle("DC"), puzzle("BE"), block("2 4\n"));
    assert_eq!((rewards(&from_one, &pairs)[0], rewards(&from_zero, &pairs)[0]), (1.0, 0.0));
    let told = RewardOptions::new().first_peg(FirstPeg::Zero);
    assert_eq!((from_one.reward(&pairs, &told), from_zero.reward(&pairs, &told)), (0.0, 1.0));
    // In a form that no prompt asks for, neither gets the benefit of the doubt.
    for puzzle in [from_one, from_zero] {
        assert_eq!(rewards(&puzzle, &block("2 -> 4\n")), [0.0; 2]);
    }
}
