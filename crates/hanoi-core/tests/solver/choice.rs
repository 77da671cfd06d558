//! Which solver answers which puzzle: the table of `docs/search.md`, row by row.

use hanoi_core::{Puzzle, Search, Solution, Solver};

use crate::oracle::no_search;

#[test]
fn each_row_has_its_solver_which_a_slice_and_a_stored_copy_keep() {
    let (tower, star) =
        (|disks, pegs| Puzzle::builder().disks(disks).pegs(pegs), "AB,BA,BC,CB,BD,DB");
    let scattered = |start, goal| Puzzle::builder().pegs(4).start(start).goal(goal);
    let (full, exact) = (Search::new(), Search::new().exact(true));
    let small = Search::new().max_memory(1 << 20);
    for (puzzle, search, solver, proven) in [
        (tower(64, 3), &full, Solver::Recurrence, true),
        (tower(5, 3).rules("cyclic").start("ABCAB"), &full, Solver::Recurrence, true),
        (tower(30, 4), &full, Solver::FrameStewart, true),
        (scattered("CAAA", "CDDD"), &full, Solver::FrameStewart, true),
        (tower(12, 5), &full, Solver::FrameStewart, false),
        (tower(12, 5), &exact, Solver::FrameStewart, true),
        (tower(30, 4).rules(star), &full, Solver::Star, true),
        (tower(6, 4).rules(star).goal("B"), &full, Solver::Search, true),
        (scattered("AB", "CD"), &full, Solver::Construction, true),
        (scattered("ABBACC", "BDDAAA"), &full, Solver::Search, true),
        // The construction is shortest here, but only a search shows that.
        (tower(2, 4).rules("linear"), &full, Solver::Search, true),
        (tower(24, 4).rules("linear"), &small, Solver::NearShortest, false),
        (scattered("ABBACC", "BDDAAA"), &no_search(), Solver::Construction, false),
        (tower(300, 4).rules("linear"), &small, Solver::Construction, false),
    ] {
        let solution = puzzle.build().unwrap().solve(search).unwrap();
        let stored = Solution::from_bytes(&solution.to_bytes()).unwrap();
        for copy in [solution.slice_at(1..).unwrap(), stored, solution] {
            assert_eq!((copy.solver(), copy.proven()), (solver, proven), "{puzzle:?}");
        }
    }
}
