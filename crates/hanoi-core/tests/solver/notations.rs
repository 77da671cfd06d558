//! Each notation against plain formatting of the same moves.

use std::io::{BufRead, Read};

use hanoi_core::{FirstPeg, Method, Move, Puzzle, Solution, notation::Notation};

use crate::{classic::*, oracle::*};

const NOTATIONS: [&str; 5] = ["sentence", "arrow", "pairs", "csv", "json"];

fn expected(moves: &[Move], name: &str, first_peg: Option<u8>) -> String {
    let peg = |peg: u8| match (first_peg, name) {
        (Some(first), _) => (peg + first).to_string(),
        (None, "pairs") => (peg + 1).to_string(),
        (None, "json") => peg.to_string(),
        _ => char::from(b'A' + peg).to_string(),
    };
    let lines = moves.iter().map(|it| {
        let (disk, from, to) = (it.disk(), peg(it.source()), peg(it.target()));
        match name {
            "sentence" => format!("Move disk {disk} from peg {from} to peg {to}\n"),
            "arrow" => format!("{from} -> {to}\n"),
            "pairs" => format!("{from} {to}\n"),
            "csv" => format!("{disk},{from},{to}\n"),
            _ => format!("[{disk},{from},{to}]"),
        }
    });
    match name {
        "json" if moves.is_empty() => "[]\n".to_owned(),
        "json" => format!("[\n{}\n]\n", lines.collect::<Vec<_>>().join(",\n")),
        "csv" => "disk,source,target\n".to_owned() + &lines.collect::<String>(),
        _ => lines.collect(),
    }
}

fn written(solution: &Solution, name: &str, first_peg: Option<FirstPeg>) -> String {
    std::io::read_to_string(solution.text(name.parse().unwrap(), first_peg)).unwrap()
}

#[test]
fn every_notation_on_both_sides_of_each_block_boundary() {
    let (solution, moves) = (classic(14), textbook(14, 0, 2));
    let by_method = solution.puzzle().solve_with(Method::Iterative).unwrap();
    for (name, edge) in NOTATIONS
        .into_iter()
        .flat_map(|name| boundaries().into_iter().map(move |edge| (name, edge)))
    {
        let (head, tail) =
            (expected(&moves[..edge], name, None), expected(&moves[edge..], name, None));
        for solution in [&solution, &by_method] {
            assert!(written(&solution.slice(..count(edge)).unwrap(), name, None) == head);
            assert!(written(&solution.slice(count(edge)..).unwrap(), name, None) == tail);
        }
    }
}

#[test]
fn numbered_pegs_of_two_digits() {
    let solution =
        Puzzle::builder().disks(30).pegs(12).build().unwrap().solve(&no_search()).unwrap();
    let moves: Vec<Move> = solution.moves().collect();
    for name in NOTATIONS {
        for first_peg in [None, Some(FirstPeg::Zero), Some(FirstPeg::One)] {
            assert_eq!(
                written(&solution, name, first_peg),
                expected(&moves, name, first_peg.map(FirstPeg::number))
            );
        }
    }
}

#[test]
fn bytes_and_lines_read_the_same_text() {
    let whole = expected(&textbook(4, 0, 2), "json", None);
    let text = || classic(4).text(Notation::Json, None);
    assert!(text().bytes().map(Result::unwrap).eq(whole.bytes()));
    assert!(text().lines().map(Result::unwrap).eq(whole.lines()));
}

/// Five pegs have so many different transfers that the store of blocks is emptied on the way.
#[test]
fn text_stays_right_when_blocks_are_dropped() {
    let solution =
        Puzzle::builder().disks(400).pegs(5).build().unwrap().solve(&no_search()).unwrap();
    replay(&solution);
    let moves: Vec<Move> = solution.moves().collect();
    assert!(written(&solution, "sentence", None) == expected(&moves, "sentence", None));
}
