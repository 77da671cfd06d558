//! The solver by itself, where exact search would otherwise answer first.

use dashu_int::UBig;
use fastrand::Rng;

use crate::{
    Position, Puzzle, Rules, Search, Solution,
    search::tests::{oracle, random_position, random_rules, replay},
};

/// Solves with no solution to start from, and replays the result.
fn solve(rules: &Rules, start: &[u8], goal: &[u8], search: &Search) -> Option<Solution> {
    let position = |by_disk: &[u8]| {
        Position::from_pegs(&Vec::from_iter(by_disk.iter().rev().copied()), rules.pegs()).unwrap()
    };
    let puzzle = Puzzle::new(rules.clone(), position(start), position(goal)).unwrap();
    let paths = search.call(|call| call.near_shortest(&puzzle, None, &UBig::ZERO)).unwrap()?;
    let solution = Solution::of_paths(puzzle, paths, crate::Solver::NearShortest);
    assert_eq!(search.budget.held(), 0);
    let moves = Vec::from_iter(&solution);
    assert_eq!(replay(rules, start, &moves), goal);
    assert_eq!(solution.length().to_u64(), Some(moves.len() as u64));
    Some(solution)
}

fn length(solution: Option<Solution>) -> Option<u64> {
    solution?.length().to_u64()
}

#[test]
fn levels_that_keep_every_placement_find_a_shortest_way_or_none() {
    let mut rng = Rng::with_seed(1);
    for (pegs, disks) in [(4, 5), (5, 4), (6, 3)] {
        for _ in 0..12 {
            let (rules, goal) =
                (random_rules(&mut rng, pegs), random_position(&mut rng, pegs, disks));
            let distances = oracle(&rules, &goal);
            for _ in 0..6 {
                let start = random_position(&mut rng, pegs, disks);
                let shortest = distances.get(&start).copied().filter(|&moves| moves > 0);
                let found = length(solve(&rules, &start, &goal, &Search::new()));
                assert_eq!(found, shortest, "{rules:?} from {start:?} to {goal:?}");
            }
        }
    }
}

#[test]
fn narrow_levels_still_find_a_way_where_every_peg_reaches_every_other() {
    let (mut rng, narrow) = (Rng::with_seed(2), Search::new().max_memory(1 << 20));
    for (pegs, disks) in [(4, 8), (5, 6), (7, 5)] {
        for rules in [Rules::free, Rules::cyclic, Rules::linear].map(|it| it(pegs).unwrap()) {
            let goal = vec![1; disks];
            let distances = oracle(&rules, &goal);
            for _ in 0..5 {
                let start: Vec<_> = (1..disks).map(|_| rng.u8(..pegs)).chain([0]).collect();
                let found = length(solve(&rules, &start, &goal, &narrow)).unwrap();
                assert!(found >= distances[&start], "{rules:?} from {start:?}");
            }
        }
    }
}

#[test]
fn the_four_peg_vectors_come_out_within_one_per_cent() {
    let by_disk = |word: &str| Vec::from_iter(word.bytes().rev().map(|letter| letter - b'A'));
    let (rules, mut found, mut shortest) = (Rules::free(4).unwrap(), 0, 0);
    for line in include_str!("../../../../../tests/vectors/four_pegs.tsv").lines().skip(1).take(8) {
        let row: Vec<_> = line.split('\t').collect();
        found += length(solve(&rules, &by_disk(row[0]), &by_disk(row[1]), &Search::new())).unwrap();
        shortest += row[2].parse::<u64>().unwrap();
    }
    assert!((shortest..=shortest * 101 / 100).contains(&found), "{found} for {shortest}");
}

/// The lengths are those of A160002 and A292764.
#[test]
fn restricted_towers_reach_their_published_lengths() {
    for (disks, rules, goal, moves) in [(23, "linear", 3, 6_247), (21, "cyclic", 2, 353_210)] {
        let rules = Rules::parse(rules, 4).unwrap();
        assert_eq!(
            length(solve(&rules, &vec![0; disks], &vec![goal; disks], &Search::new())),
            Some(moves)
        );
    }
}
