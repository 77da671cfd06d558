//! Timeouts, and work that is left undone because its result is known.

use std::{ops::ControlFlow, time::Duration};

use hanoi_core::{ErrorKind, Generator, Position, Puzzle, Rules, Search};

use crate::oracle::{count, distances_from, no_search, word_of_number};

fn cancelling() -> Search {
    Search::new().on_progress(|_| ControlFlow::Break(()))
}

#[cfg(feature = "os")]
mod with_a_clock {
    use hanoi_core::Count;

    use super::*;
    use crate::oracle::replay;

    /// Options whose time runs out as the search begins, however slow the machine is.
    fn running_out() -> Search {
        let timeout = Duration::from_millis(200);
        Search::new().timeout(timeout).on_progress(move |_| {
            std::thread::sleep(timeout);
            ControlFlow::Continue(())
        })
    }

    #[test]
    fn running_out_of_time_is_like_reaching_the_memory_limit() {
        let puzzle =
            Puzzle::builder().pegs(4).start("CBBACCDAB").goal("BDDAAACBD").build().unwrap();
        for search in [running_out(), Search::new().timeout(Duration::ZERO)] {
            let solution = puzzle.solve(&search).unwrap();
            replay(&solution);
            assert!(!solution.proven());
            for error in [
                puzzle.solve(&search.clone().exact(true)).unwrap_err(),
                puzzle.distance(puzzle.start(), &search).unwrap_err(),
                puzzle.best_moves(puzzle.start(), &search).unwrap_err(),
            ] {
                assert_eq!(error.kind(), ErrorKind::Limit);
                assert!(error.to_string().contains("the timeout of 0"), "{error}");
            }
        }
        // What ran out of time was not remembered as the answer.
        let search = Search::new().timeout(Duration::MAX);
        let distance = puzzle.distance(puzzle.start(), &search).unwrap();
        assert_eq!(&distance, puzzle.solve(&search.exact(true)).unwrap().length());
    }

    #[test]
    fn calls_that_share_a_timeout_use_it_up_together() {
        let puzzle = Puzzle::builder().pegs(4).start("ABBACC").goal("BDDAAA").build().unwrap();
        let shared = running_out().share_timeout();
        assert!(!puzzle.solve(&shared).unwrap().proven());
        // This would be cancelled if it had time left to begin a search.
        let later = shared.on_progress(|_| ControlFlow::Break(()));
        assert!(!puzzle.solve(&later).unwrap().proven());
    }

    /// Without the timeout, each of these would run into the time limit of the tests.
    #[test]
    fn a_timeout_ends_work_under_way() {
        let search = Search::new().timeout(Duration::from_millis(50));
        let tower = Puzzle::builder().disks(19).pegs(4).rules("linear").build().unwrap();
        assert!(!tower.solve(&search).unwrap().proven());

        let far = Count::from_le_bytes(&[0xff; 59]);
        let generator = Generator::new(&Puzzle::builder().disks(300).rules("cyclic")).distance(far);
        let error = generator.search(search).generate(1).unwrap().next().unwrap().unwrap_err();
        assert!(error.to_string().ends_with("within the timeout of 0.05 s"), "{error}");
    }

    #[test]
    fn generated_puzzles_share_one_timeout() {
        for pegs in [3, 4] {
            let search = Search::new().timeout(Duration::from_millis(50));
            let generator = Generator::new(&Puzzle::builder().disks(40).pegs(pegs)).search(search);
            let error = generator.generate(u64::MAX).unwrap().find_map(Result::err).unwrap();
            assert!(error.to_string().ends_with("within the timeout of 0.05 s"), "{error}");
        }
    }
}

#[cfg(not(feature = "os"))]
#[test]
fn without_a_clock_a_timeout_is_refused_by_name() {
    let search = Search::new().timeout(Duration::from_secs(1));
    let error = Puzzle::classic(3).unwrap().solve(&search).unwrap_err();
    assert!(error.kind() == ErrorKind::InvalidInput && error.to_string().contains("`timeout`"));
}

#[test]
fn seconds_are_zero_or_more() {
    assert_eq!(Search::seconds(1.5), Ok(Duration::from_millis(1500)));
    assert_eq!(Search::seconds(-0.0), Ok(Duration::ZERO));
    assert_eq!(Search::seconds(f64::INFINITY), Ok(Duration::MAX));
    for seconds in [-0.001, f64::NAN, f64::NEG_INFINITY] {
        assert_eq!(Search::seconds(seconds).unwrap_err().kind(), ErrorKind::InvalidInput);
    }
}

#[test]
fn generating_on_three_pegs_can_be_cancelled() {
    let generator = Generator::new(&Puzzle::builder().disks(9)).search(cancelling());
    for generator in [generator.clone(), generator.distance(count(100))] {
        let first = generator.generate(1).unwrap().next().unwrap();
        assert_eq!(first.unwrap_err().kind(), ErrorKind::Cancelled);
    }
}

#[test]
fn the_distance_is_known_all_along_a_solution_that_bounds_prove() {
    for (disks, pegs) in [(15, 7), (6, 4), (40, 12)] {
        let puzzle = Puzzle::builder().disks(disks).pegs(pegs).build().unwrap();
        let solution = puzzle.solve(&no_search()).unwrap();
        assert!(solution.proven());
        let length = u64::try_from(solution.length()).unwrap();
        for played in 0..=length {
            let position: Position = solution.position_at(played).unwrap();
            assert_eq!(puzzle.distance(&position, &no_search()), Ok((length - played).into()));
        }
    }
}

#[test]
fn a_distance_is_refused_at_once_only_where_none_is_so_long() {
    let is_refused = |disks: usize, pegs, distance: usize| {
        let template = Puzzle::builder().disks(disks as u32).pegs(pegs);
        Generator::new(&template).distance(count(distance)).generate(1).is_err()
    };
    for (pegs, most) in [(4_u8, 5), (5, 4), (6, 3)] {
        for disks in 0..=most {
            let rules = Rules::free(pegs).unwrap();
            // Any position is one of these with its pegs renamed.
            let starts = (0..usize::from(pegs).pow(disks as u32))
                .map(|number| word_of_number(number, disks, pegs))
                .filter(|word| word.iter().zip(0..).all(|(&peg, place)| peg <= place));
            let longest = starts.flat_map(|start| distances_from(&rules, &start)).flatten().max();
            assert!(!is_refused(disks, pegs, longest.unwrap()));
        }
    }
    for pegs in 4..=9 {
        for disks in 1..=80 {
            let tower = Puzzle::builder().disks(disks as u32).pegs(pegs).build().unwrap();
            let lower_bound = tower.solve(&no_search()).unwrap().lower_bound();
            assert!(!is_refused(disks, pegs, usize::try_from(&lower_bound).unwrap()));
        }
    }
    assert!(!is_refused(15, 4, 130) && is_refused(15, 4, 500) && is_refused(10_000, 26, 1 << 30));
}
