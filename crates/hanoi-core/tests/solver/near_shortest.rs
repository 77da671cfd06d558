//! Puzzles that exact search cannot finish: easy ones among many disks, and hard ones.

use std::ops::ControlFlow;

use fastrand::Rng;
use hanoi_core::{ErrorKind, Puzzle, Rules, Search, Solution, Solver};

use crate::oracle::*;

fn scattered(seed: u64, disks: usize, pegs: u8, rules: &str) -> Puzzle {
    let mut random = Rng::with_seed(seed);
    let [start, goal] = [(); 2].map(|()| random_word(&mut random, disks, pegs));
    puzzle(&Rules::parse(rules, pegs).unwrap(), &start, &goal)
}

/// So little memory keeps the levels narrow, and the tests quick.
fn narrow() -> Search {
    Search::new().max_memory(1 << 20)
}

fn constructed(puzzle: &Puzzle) -> Solution {
    puzzle.solve(&no_search()).unwrap()
}

#[test]
fn the_short_ways_are_proven_at_their_true_lengths() {
    for line in include_str!("../../../../tests/vectors/short_ways.tsv").lines().skip(1) {
        let row: Vec<_> = line.split('\t').collect();
        let puzzle = Puzzle::builder().pegs(4).start(row[2]).goal(row[3]).build().unwrap();
        let solution = puzzle.solve(&Search::new()).unwrap();
        replay(&solution);
        assert!(solution.proven() && solution.length().to_string() == row[4], "{line}");
    }
}

/// Any stretch of a shortest solution is a shortest way between its ends.
#[test]
fn other_stretches_of_a_towers_solution_are_found_too() {
    let mut random = Rng::with_seed(1);
    for _ in 0..30 {
        let tower = Puzzle::builder().disks(random.u32(24..=120)).pegs(4).build().unwrap();
        let (whole, moves) = (constructed(&tower), random.u64(1..=80));
        let first = random.u64(..whole.length().to_u64().unwrap() - moves);
        let [start, goal] = [first, first + moves].map(|it| whole.position_at(it).unwrap());
        let stretch = Puzzle::new(tower.rules().clone(), start, goal).unwrap();
        let solution = stretch.solve(&Search::new()).unwrap();
        replay(&solution);
        assert_eq!(solution.length().to_u64(), Some(moves), "{stretch:?}");
    }
}

#[test]
fn two_hundred_scattered_disks_take_far_fewer_moves_than_constructed() {
    let puzzle = scattered(1, 200, 4, "free");
    let solution = puzzle.solve(&Search::new()).unwrap();
    let moves = |solution: &Solution| solution.length().to_u64().unwrap();
    assert!(moves(&solution) * 10 <= moves(&constructed(&puzzle)) * 6, "{solution:?}");
    assert!(solution.lower_bound() == constructed(&puzzle).lower_bound() && !solution.proven());
}

#[test]
fn solutions_are_indexed_and_stored_like_any_other() {
    for (disks, pegs, rules) in [(24, 4, "free"), (17, 4, "linear"), (13, 5, "cyclic")] {
        let puzzle = scattered(2, disks, pegs, rules);
        let solution = puzzle.solve(&narrow()).unwrap();
        assert_eq!(solution.solver(), Solver::NearShortest);
        assert!(solution.length() < constructed(&puzzle).length());
        replay(&solution);
        check_random_access(&solution);
        for solution in [solution.slice_at(3..70).unwrap(), solution] {
            let bytes = solution.to_bytes();
            let loaded = Solution::from_bytes(&bytes).unwrap();
            assert!(bytes.starts_with(b"hanoi solution 3\n") && loaded.to_bytes() == bytes);
            assert!(loaded == solution && loaded.moves().eq(solution.moves()));
        }
    }
}

/// No disk could leave D, so these rules have no construction, and the puzzle is one on three pegs.
#[test]
fn a_solution_too_long_for_any_machine_number_stays_lazy() {
    let mut random = Rng::with_seed(3);
    let [start, goal] = [(); 2].map(|()| random_word(&mut random, 256, 3));
    let dead_end = Rules::parse("AB,BA,BC,CB,AC,CA,AD", 4).unwrap();
    let search = Search::new().max_memory(8 << 20);
    let solution = puzzle(&dead_end, &start, &goal).solve(&search).unwrap();
    let shortest = constructed(&puzzle(&Rules::free(3).unwrap(), &start, &goal));
    let digits = |solution: &Solution| solution.length().to_string();
    assert!(solution.length() >= shortest.length() && !solution.proven());
    assert_eq!(digits(&solution).len(), digits(&shortest).len());
    assert_eq!(digits(&solution)[..4], digits(&shortest)[..4]);
    for _ in 0..20 {
        let index = random_index(&mut random, solution.length());
        check_stretch(&solution, &index);
        let position = solution.position_after(&index).unwrap();
        assert!(solution.index_of(&position).unwrap().is_some_and(|found| found <= index));
    }
    assert_eq!(Solution::from_bytes(&solution.to_bytes()).unwrap(), solution);
}

/// The length is only what this solver happens to find. It is here because these tests also run as
/// WebAssembly, without threads or AVX2, and must find the same.
#[test]
fn every_platform_and_any_number_of_threads_find_the_same() {
    let puzzle = scattered(4, 40, 4, "free");
    let [one, three] = [1, 3].map(|it| puzzle.solve(&narrow().threads(it)).unwrap());
    assert_eq!((&one, one.length()), (&three, &count(4041)));
}

#[test]
fn it_keeps_to_any_memory_limit_and_never_does_worse_than_the_construction() {
    let (puzzle, mut lengths) = (scattered(5, 30, 4, "linear"), Vec::new());
    for limit in (10..=22).step_by(2).map(|shift| 1 << shift) {
        let solution = puzzle.solve(&Search::new().max_memory(limit)).unwrap();
        assert!(solution.length() <= constructed(&puzzle).length());
        lengths.push(solution.length().clone());
    }
    assert_eq!(&lengths[0], constructed(&puzzle).length());
    assert!(lengths.last() < lengths.first());
}

#[test]
fn it_can_be_cancelled_and_neither_distances_nor_checks_wait_for_it() {
    // The bound is far past what a search reaches, so only this solver shows it.
    let puzzle = scattered(6, 100, 4, "free");
    let bound = constructed(&puzzle).lower_bound().to_u64().unwrap();
    let search = Search::new().on_progress(move |progress| {
        if progress.depth() == bound && progress.memory() > 0 {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });
    assert_eq!(puzzle.solve(&search).unwrap_err().kind(), ErrorKind::Cancelled);
    assert_eq!(puzzle.distance(puzzle.start(), &search).unwrap_err().kind(), ErrorKind::Limit);
    #[cfg(feature = "check")]
    assert!(puzzle.check("A -> B", &hanoi_core::CheckOptions::new().search(search)).is_ok());
}

#[cfg(feature = "os")]
#[test]
fn a_timeout_that_is_not_reached_changes_nothing() {
    for puzzle in [scattered(7, 9, 4, "free"), scattered(7, 30, 4, "free")] {
        let timed = puzzle.solve(&narrow().timeout(std::time::Duration::MAX)).unwrap();
        let untimed = puzzle.solve(&narrow()).unwrap();
        assert_eq!((&timed, timed.lower_bound()), (&untimed, untimed.lower_bound()));
    }
}
