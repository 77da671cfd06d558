//! What a check knows without a search, and what a timeout leaves of its report.

use std::ops::ControlFlow;

use fastrand::Rng;
use hanoi_core::{CheckOptions, Count, Move, Note, Puzzle, Report, Search, Verdict};

use crate::oracle::{count, no_search, puzzle, random_word};

fn tower(disks: u32, pegs: u8) -> Puzzle {
    Puzzle::builder().disks(disks).pegs(pegs).build().unwrap()
}

fn check(puzzle: &Puzzle, moves: &[Move], options: &CheckOptions) -> Report {
    let mut checker = puzzle.checker(options);
    checker.feed_moves(moves).unwrap();
    checker.report().unwrap()
}

fn solution(puzzle: &Puzzle) -> Vec<Move> {
    puzzle.solve(&Search::new()).unwrap().moves().collect()
}

/// Any search makes the check fail.
fn never_searching() -> CheckOptions {
    CheckOptions::new().search(Search::new().on_progress(|_| ControlFlow::Break(())))
}

#[test]
fn a_prefix_of_a_tower_needs_no_search_whichever_spare_pegs_it_uses() {
    for (puzzle, names) in
        [(tower(15, 7), &[0, 5, 3, 1, 2, 4, 6][..]), (tower(24, 4), &[0, 2, 1, 3])]
    {
        let name = |peg: u8| names[usize::from(peg)];
        let renamed = |it: Move| Move::new(it.disk(), name(it.source()), name(it.target()));
        let moves: Vec<_> = solution(&puzzle).into_iter().map(renamed).collect();
        for played in 1..=moves.len() {
            let options = match played < moves.len() / 2 {
                true => never_searching(),
                false => CheckOptions::new().search(no_search()),
            };
            let report = check(&puzzle, &moves[..played], &options);
            assert_eq!(report.remaining(), Some(&count(moves.len() - played)));
            assert_eq!((report.first_detour(), report.notes()), (None, &[][..]));
        }
    }
}

#[test]
fn a_prefix_of_a_searched_solution_is_known_under_any_limit_that_proves_the_whole() {
    let (mut random, mut proven) = (Rng::with_seed(1), 0);
    for _ in 0..6 {
        let [start, goal] = [(); 2].map(|()| random_word(&mut random, 9, 5));
        let puzzle = puzzle(&hanoi_core::Rules::free(5).unwrap(), &start, &goal);
        let mut limits = (8..400).map(|step| Search::new().max_memory(step << 13).exact(true));
        let Some((search, solution)) =
            limits.find_map(|it| Some((it.clone(), puzzle.solve(&it).ok()?)))
        else {
            continue;
        };
        proven += 1;
        let moves: Vec<_> = solution.moves().collect();
        let report = check(&puzzle, &moves, &CheckOptions::new().distances(true).search(search));
        let expected = (0..moves.len()).rev().map(|left| Some(count(left)));
        assert!(report.distances().unwrap().iter().cloned().eq(expected));
    }
    assert!(proven > 0);
}

#[test]
fn an_early_detour_on_a_large_tower_is_found_without_a_search() {
    let puzzle = tower(22, 4);
    let moves = solution(&puzzle);
    // The first move gains whichever spare peg it takes, so only the next one is wasted.
    let (first, other) = (moves[0], 3 - moves[0].target());
    for (before, from) in [(Move::new(1, other, first.target()), 1), (Move::new(1, other, 0), 0)] {
        let answer = [&[Move::new(1, 0, other), before], &moves[from..]].concat();
        let report = check(&puzzle, &answer, &never_searching());
        assert_eq!((report.verdict(), report.first_detour()), (Verdict::Solved, Some(2)));
    }
}

/// These puzzles are large enough for the checker to take its shortcuts. The oracle searches from
/// each position as a puzzle of its own, where there are none to take.
#[test]
fn shortcuts_agree_with_searching_from_every_position() {
    let mut random = Rng::with_seed(2);
    let scattered = Puzzle::builder().pegs(4).start("ABCDDCBAABC").goal("DCABBADCCAB");
    for puzzle in [tower(11, 4), tower(8, 6), scattered.build().unwrap()] {
        let (best, options) = (solution(&puzzle), CheckOptions::new().distances(true));
        for _ in 0..12 {
            let mut game = puzzle.game();
            let (astray, mut distances) = (random.usize(..best.len() / 2), Vec::new());
            for played in 0..astray + 8 {
                let next = match played.checked_sub(astray) {
                    Some(0..2) => random.choice(game.allowed_moves()),
                    _ => game.hint(&Search::new()).unwrap(),
                };
                let Some(next) = next else { break };
                game.play(next.source(), next.target()).unwrap();
                let rest =
                    Puzzle::new(puzzle.rules().clone(), game.position(), puzzle.goal().clone());
                let rest = rest.unwrap().solve(&Search::new().exact(true)).unwrap();
                distances.push(Some(rest.length().clone()));
            }
            let on_course = |(played, distance): (u64, &Option<Count>)| {
                *distance == count(best.len()).checked_sub(&played.into())
            };
            let first_detour = (1..).zip(&distances).find(|&it| !on_course(it)).map(|it| it.0);
            let report = check(&puzzle, game.moves(), &options);
            assert_eq!(
                (report.distances().unwrap(), report.first_detour()),
                (&distances[..], first_detour)
            );
        }
    }
}

/// A puzzle whose search needs somewhat more than the default allowance.
fn past_the_allowance() -> Puzzle {
    Puzzle::builder().pegs(4).rules("cyclic").disks(24).build().unwrap()
}

#[test]
fn a_long_search_is_made_only_if_it_is_asked_for() {
    let (puzzle, first) = (past_the_allowance(), [Move::new(1, 0, 1)]);
    let by_default = check(&puzzle, &first, &CheckOptions::new());
    assert_eq!((by_default.shortest(), by_default.notes()), (None, &[Note::Unproven][..]));
    for search in [Search::new().exact(true), Search::new().max_memory(2 << 30)] {
        assert!(check(&puzzle, &[], &CheckOptions::new().search(search)).shortest().is_some());
    }
    // What the longer searches found is remembered, and changes nothing.
    assert_eq!(check(&puzzle, &first, &CheckOptions::new()), by_default);
}

/// Their search has few steps, but each goes through a large block and takes several times as long.
#[test]
fn work_is_counted_by_the_size_of_the_blocks() {
    let scattered =
        Puzzle::builder().pegs(4).start("AAACBCCBABDDCDCAACDBAC").goal("CDDBBBBABCBBCBDDCCCADB");
    assert_eq!(check(&scattered.build().unwrap(), &[], &CheckOptions::new()).shortest(), None);
}

#[test]
fn the_allowance_runs_out_at_the_same_move_whatever_the_threads_and_the_caches() {
    let puzzle = tower(14, 5);
    let (mut game, mut random) = (puzzle.game(), Rng::with_seed(1));
    for _ in 0..40 {
        let next = random.choice(game.allowed_moves()).unwrap();
        game.play(next.source(), next.target()).unwrap();
    }
    let report = |threads| {
        let options = CheckOptions::new().distances(true).search(Search::new().threads(threads));
        check(&puzzle, game.moves(), &options)
    };
    let first = report(2);
    let distances = first.distances().unwrap();
    assert!(distances.contains(&None) && distances.iter().flatten().count() > 1);
    assert_eq!(report(1), first);
    let plain = check(&puzzle, game.moves(), &CheckOptions::new());
    assert_eq!((plain.shortest(), plain.remaining()), (first.shortest(), first.remaining()));
}

/// Without the timeout, these would run into the time limit of the tests.
#[cfg(feature = "os")]
#[test]
fn a_timeout_leaves_the_verdict_and_covers_one_row() {
    use hanoi_core::Grader;

    let unlimited = Search::new().max_memory(2 << 30);
    let search = unlimited.clone().timeout(std::time::Duration::from_millis(100));
    let options = CheckOptions::new().distances(true).search(search);
    let hard = Puzzle::builder().disks(26).pegs(4).rules("linear").build().unwrap();
    let to_and_fro = [Move::new(1, 0, 1), Move::new(1, 1, 0)].repeat(500_000);
    for puzzle in [&hard, &tower(1_000_000, 3)] {
        let report = check(puzzle, &to_and_fro, &options);
        assert_eq!((report.verdict(), report.legal_moves()), (Verdict::Incomplete, 1_000_000));
        assert_eq!(report.notes(), [Note::Unproven]);
        assert_eq!(report.distances().unwrap().len(), 1_000_000);
    }

    let search = unlimited.timeout(std::time::Duration::from_secs(2));
    let grader =
        Grader::new(Puzzle::builder().pegs(4).rules("linear"), CheckOptions::new().search(search));
    let row = |disks| {
        crate::samples::graded(&grader, format!(r#"{{"disks":{disks},"answer":"A -> B"}}"#))
    };
    assert!(row(26).contains(r#""shortest":null"#));
    assert!(row(3).contains(r#""shortest":19,"remaining":18"#));
}
