//! The library against the vectors of the proved Lean model (see `docs/verification.md`).

use std::io;

use hanoi_core::{
    Count, ErrorKind, Method, Move, Puzzle, PuzzleBuilder, Search, Solution, notation::Notation,
};

const BOUNDS: &str = include_str!("../../../tests/vectors/model_bounds.tsv");
const DISTANCES: &str = include_str!("../../../tests/vectors/model_distances.tsv");
const MOVES: &str = include_str!("../../../tests/vectors/model_moves.tsv");
const PATHS: &str = include_str!("../../../tests/vectors/model_paths.tsv");

fn rows<const CELLS: usize>(table: &str) -> Vec<[&str; CELLS]> {
    let cells = table.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>());
    let rows: Vec<_> = cells.map(|cells| cells.try_into().unwrap()).collect();
    assert!(rows.len() > 100, "the vectors are cut short");
    rows
}

fn on_pegs(pegs: &str) -> PuzzleBuilder {
    Puzzle::builder().pegs(pegs.parse().unwrap())
}

/// Each puzzle with the model's distance, or `None` where it found no way.
fn distances() -> impl Iterator<Item = (Puzzle, Option<Count>)> {
    rows(DISTANCES).into_iter().map(|[pegs, rules, start, goal, distance]| {
        let puzzle = on_pegs(pegs).rules(rules).start(start).goal(goal).build().unwrap();
        (puzzle, (distance != "unreachable").then(|| distance.parse().unwrap()))
    })
}

/// A puzzle, an index, the model's move there and its position before that move.
type Case = (Puzzle, Count, Move, &'static str);

fn case(puzzle: PuzzleBuilder, row: [&'static str; 7]) -> Case {
    let [start, goal, index, disk, source, target, position] = row;
    let peg = |letter: &str| letter.as_bytes()[0] - b'A';
    let expected = Move::new(disk.parse().unwrap(), peg(source), peg(target));
    (puzzle.start(start).goal(goal).build().unwrap(), index.parse().unwrap(), expected, position)
}

fn towers() -> impl Iterator<Item = Case> {
    rows::<9>(MOVES)
        .into_iter()
        .map(|[pegs, disks, row @ ..]| case(on_pegs(pegs).disks(disks.parse().unwrap()), row))
}

fn scattered() -> impl Iterator<Item = Case> {
    rows::<8>(PATHS).into_iter().map(|[rules, row @ ..]| case(Puzzle::builder().rules(rules), row))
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
fn lower_bounds_and_tower_lengths_are_the_models() {
    for [pegs, rules, disks, start, goal, lower_bound, tower_length] in rows(BOUNDS) {
        let puzzle = on_pegs(pegs).rules(rules).disks(disks.parse().unwrap());
        let puzzle = puzzle.start(start).goal(goal).build().unwrap();
        let solution = puzzle.solve(&Search::new().max_memory(0)).unwrap();
        assert_eq!(solution.lower_bound().to_string(), lower_bound, "{puzzle:?}");
        if tower_length != "-" {
            assert_eq!(solution.length().to_string(), tower_length, "{puzzle:?}");
            assert_eq!(solution.proven(), tower_length == lower_bound, "{puzzle:?}");
        }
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
    for (puzzle, index, expected, _) in towers().filter(|case| case.0.pegs() == 3) {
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
