//! The library against the vectors of the proved Lean model (see `docs/verification.md`).

use std::io;

use hanoi_core::{
    Count, ErrorKind, Method, Move, Puzzle, PuzzleBuilder, Search, Solution, notation::Notation,
};

const DISTANCES: &str = include_str!("../../../tests/vectors/model_distances.tsv");
const MOVES: &str = include_str!("../../../tests/vectors/model_moves.tsv");
const PATHS: &str = include_str!("../../../tests/vectors/model_paths.tsv");

fn rows<const CELLS: usize>(table: &str) -> Vec<[&str; CELLS]> {
    let cells = table.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>());
    let rows: Vec<_> = cells.map(|cells| cells.try_into().unwrap()).collect();
    assert!(rows.len() > 100, "the vectors are cut short");
    rows
}

/// Each puzzle with the model's distance, or `None` where it found no way.
fn distances() -> impl Iterator<Item = (Puzzle, Option<Count>)> {
    rows(DISTANCES).into_iter().map(|[_, rules, start, goal, distance]| {
        let puzzle = Puzzle::builder().rules(rules).start(start).goal(goal).build().unwrap();
        (puzzle, (distance != "unreachable").then(|| distance.parse().unwrap()))
    })
}

/// A puzzle, an index, the model's move there and its position before that move.
type Case = (Puzzle, Count, Move, &'static str);

fn case(puzzle: PuzzleBuilder, row: [&'static str; 8]) -> Case {
    let [_, start, goal, index, disk, source, target, position] = row;
    let peg = |letter: &str| letter.as_bytes()[0] - b'A';
    let expected = Move::new(disk.parse().unwrap(), peg(source), peg(target));
    (puzzle.start(start).goal(goal).build().unwrap(), index.parse().unwrap(), expected, position)
}

fn towers() -> impl Iterator<Item = Case> {
    rows(MOVES).into_iter().map(|row| case(Puzzle::builder().disks(row[0].parse().unwrap()), row))
}

fn scattered() -> impl Iterator<Item = Case> {
    rows(PATHS).into_iter().map(|row| case(Puzzle::builder().rules(row[0]), row))
}

fn solve(puzzle: &Puzzle) -> Solution {
    puzzle.solve(&Search::new()).unwrap()
}

#[test]
fn distances_and_lengths_are_the_models() {
    for (puzzle, expected) in distances() {
        let expected = expected.ok_or(ErrorKind::Unreachable);
        let distance = puzzle.distance(puzzle.start(), &Search::new());
        assert_eq!(distance.map_err(|error| error.kind()), expected, "{puzzle:?}");
        let length = puzzle.solve(&Search::new()).map(|solution| solution.length().clone());
        assert_eq!(length.map_err(|error| error.kind()), expected, "{puzzle:?}");
    }
}

#[test]
fn moves_and_positions_are_the_models() {
    for (puzzle, index, expected, position) in towers().chain(scattered()) {
        let (solution, case) = (solve(&puzzle), format!("{puzzle:?} at {index}"));
        assert_eq!(solution.get(&index).unwrap(), expected, "{case}");
        let reached = solution.position_after(&index).unwrap();
        assert_eq!(reached.to_string(), position, "{case}");
        assert_eq!(solution.index_of(&reached).unwrap().as_ref(), Some(&index), "{case}");
        assert_eq!(solution.slice(index..).unwrap().moves().next(), Some(expected), "{case}");
    }
}

/// A method runs from the first move, so only the early indices can be reached.
#[test]
fn the_textbook_methods_make_the_models_moves() {
    for (puzzle, index, expected, _) in towers() {
        let Some(index) = index.to_u64().filter(|&index| index < 10_000) else { continue };
        for method in [Method::Recursive, Method::Iterative, Method::Binary] {
            let made = puzzle.solve_with(method).unwrap().moves().nth(index as usize);
            assert_eq!(made, Some(expected), "{method}: {puzzle:?} at {index}");
        }
    }
}

/// Streaming must also stop at the end of the slice, however much of the solution follows it.
#[test]
fn a_slice_of_one_move_prints_the_models_sentence() {
    for (puzzle, index, expected, _) in towers() {
        let slice = solve(&puzzle).slice(&index..=&index).unwrap();
        let text = io::read_to_string(slice.text(Notation::Sentence, None)).unwrap();
        assert_eq!(text, format!("{expected}\n"), "{puzzle:?} at {index}");
    }
}
