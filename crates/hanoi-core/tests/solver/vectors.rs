//! The vectors that every face of the library runs.

use hanoi_core::{Count, ErrorKind, Puzzle, PuzzleBuilder, Search};

use crate::oracle::replay;

const DISTANCES: &str = include_str!("../../../../tests/vectors/distances.tsv");
const SEQUENCES: &str = include_str!("../../../../tests/vectors/sequences.tsv");

fn rows(text: &str) -> Vec<Vec<String>> {
    text.lines().skip(1).map(|line| line.split('\t').map(String::from).collect()).collect()
}

fn builder(fields: &[String]) -> PuzzleBuilder {
    let [pegs, rules, start, goal, ..] = fields else { panic!("too few fields") };
    Puzzle::builder().pegs(pegs.parse().unwrap()).rules(rules).start(start).goal(goal)
}

#[test]
fn distances() {
    for row in rows(DISTANCES) {
        let solution =
            builder(&row).build().unwrap().solve(&Search::new().exact(true)).inspect(replay);
        let length = solution.map(|it| it.length().clone()).map_err(|error| error.kind());
        assert_eq!(length, row[4].parse::<Count>().map_err(|_| ErrorKind::Unreachable), "{row:?}");
    }
}

#[test]
fn sequences_with_a_formula() {
    for row in rows(SEQUENCES).iter().filter(|row| row[1] == "3" || row[2] == "free") {
        for (disks, length) in (row[5].parse().unwrap()..).zip(row[6].split(',')) {
            let puzzle = builder(&row[1..]).disks(disks).build().unwrap();
            assert_eq!(
                puzzle.distance(puzzle.start(), &Search::new()),
                length.parse(),
                "{}",
                row[0]
            );
        }
    }
}
