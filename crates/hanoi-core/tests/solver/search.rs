//! Exact search on four or more pegs: its answers, its limit, its threads and its callback.

use std::{
    ops::ControlFlow,
    sync::{Arc, Mutex},
    thread,
};

use fastrand::Rng;
use hanoi_core::{Count, ErrorKind, Move, Position, Progress, Puzzle, Rules, Search};

use crate::oracle::{
    count, distances_from, neighbours, no_search, number_of_word, puzzle, random_word, replay,
    rules_of_bits,
};

/// A row of `four_pegs.tsv`, which needs some megabytes.
const HARD: (&str, &str, usize) = ("ACACDCABDDADABAD", "DBCABBCCBCCDDBAC", 103);

fn parsed(pegs: u8, rules: &str, start: &str, goal: &str) -> Puzzle {
    Puzzle::builder().pegs(pegs).rules(rules).start(start).goal(goal).build().unwrap()
}

fn hard() -> Puzzle {
    parsed(4, "free", HARD.0, HARD.1)
}

fn exact() -> Search {
    Search::new().exact(true)
}

fn shortest(puzzle: &Puzzle) -> Count {
    let solution = puzzle.solve(&exact()).unwrap();
    replay(&solution);
    assert!(solution.proven());
    solution.length().clone()
}

fn recorded(search: Search) -> (Search, Arc<Mutex<Vec<Progress>>>) {
    let (reports, caller) = (Arc::new(Mutex::new(Vec::new())), thread::current().id());
    let kept = reports.clone();
    let record = move |progress: &Progress| {
        assert_eq!(thread::current().id(), caller);
        kept.lock().unwrap().push(*progress);
        ControlFlow::Continue(())
    };
    (search.on_progress(record), reports)
}

#[test]
fn random_puzzles_agree_with_the_oracle() {
    let mut random = Rng::with_seed(7);
    for (pegs, most) in [(4, 6), (5, 5), (6, 4)] {
        for round in 0..24 {
            let arcs = [u64::MAX, random.u64(..), random.u64(..) & random.u64(..)][round % 3];
            let (rules, disks) = (rules_of_bits(pegs, arcs), random.usize(1..=most));
            let start = random_word(&mut random, disks, pegs);
            let distances = distances_from(&rules, &start);
            for _ in 0..8 {
                let goal = random_word(&mut random, disks, pegs);
                let puzzle = puzzle(&rules, &start, &goal);
                let expected = distances[number_of_word(&goal, pegs)].map(count);
                let expected = expected.ok_or(ErrorKind::Unreachable);
                let solved = puzzle.solve(&exact()).inspect(replay).map(|it| it.length().clone());
                assert_eq!(solved.map_err(|error| error.kind()), expected, "{puzzle:?}");
                let distance = puzzle.distance(puzzle.start(), &Search::new());
                assert_eq!(distance.map_err(|error| error.kind()), expected, "{puzzle:?}");
            }
        }
    }
}

#[test]
fn best_moves_agree_with_the_oracle() {
    let mut random = Rng::with_seed(8);
    for (pegs, rules) in [(4, "free"), (4, "cyclic"), (5, "linear"), (4, "AB,BA,BC,CB,CA,AD")] {
        let rules = Rules::parse(rules, pegs).unwrap();
        for _ in 0..10 {
            let [start, goal] = [(); 2].map(|()| random_word(&mut random, 4, pegs));
            let to_goal = |word: &[u8]| distances_from(&rules, word)[number_of_word(&goal, pegs)];
            let Some(distance) = to_goal(&start) else { continue };
            let closer = |next: &[u8]| to_goal(next).is_some_and(|after| after < distance);
            let onwards = neighbours(&rules, &start).into_iter().filter(|(_, next)| closer(next));
            let mut expected: Vec<Move> = onwards.map(|(played, _)| played).collect();
            let puzzle = puzzle(&rules, &start, &goal);
            let mut best = puzzle.best_moves(puzzle.start(), &Search::new()).unwrap();
            best.sort();
            expected.sort();
            assert_eq!(best, expected, "{puzzle:?}");
        }
    }
}

#[test]
fn the_four_peg_vectors() {
    for line in include_str!("../../../../tests/vectors/four_pegs.tsv").lines().skip(1) {
        let row: Vec<_> = line.split('\t').collect();
        assert_eq!(Ok(shortest(&parsed(4, "free", row[0], row[1]))), row[2].parse(), "{line}");
    }
}

#[test]
fn a_position_can_be_further_from_a_tower_than_another_tower_is() {
    assert_eq!(shortest(&parsed(4, "free", "BBDCABBCBBBCBAB", "A")), count(130));
}

#[test]
fn the_largest_disk_may_move_three_times() {
    assert_eq!(shortest(&parsed(4, "free", "ABBACC", "BDDAAA")), count(11));
}

#[test]
fn distances_above_255() {
    for (rules, start, goal) in
        [("cyclic", "AAAAAAAA", "DDDDDDDD"), ("AB,BA,BC,CB", "AAAAAAAA", "CCCCCCCC")]
    {
        let puzzle = parsed(4, rules, start, goal);
        let [start, goal] = [puzzle.start(), puzzle.goal()].map(crate::oracle::word);
        let distance = distances_from(puzzle.rules(), &start)[number_of_word(&goal, 4)].unwrap();
        assert!(distance > 255);
        assert_eq!(shortest(&puzzle), count(distance));
    }
}

/// The terms of A160002, A292764 and A338089, from one disk on.
#[rustfmt::skip]
const TOWERS: [(&str, &str, &[usize]); 3] = [
    ("linear", "D", &[3, 10, 19, 34, 57, 88, 123, 176, 253, 342, 449, 572, 749, 980, 1261, 1560, 1903, 2328, 2889, 3562, 4377, 5276, 6247]),
    ("cyclic", "C", &[2, 8, 18, 36, 66, 120, 210, 360, 618, 1052, 1790, 3040, 5162, 8756, 14854, 25192, 42722, 72444, 122846, 208304, 353210]),
    ("cyclic", "D", &[3, 10, 21, 40, 75, 134, 233, 400, 683, 1166, 1981, 3364, 5711, 9690, 16433, 27872, 47267, 80150, 135909, 230460, 390775]),
];

fn prove_towers(sizes: std::ops::Range<usize>) {
    for (rules, goal, lengths) in TOWERS {
        for (disks, &length) in (1..).zip(lengths).filter(|it| sizes.contains(&it.0)) {
            assert_eq!(shortest(&parsed(4, rules, &"A".repeat(disks), goal)), count(length));
        }
    }
}

#[test]
fn restricted_towers_are_proven_at_their_published_lengths() {
    prove_towers(1..19);
}

#[test]
#[ignore = "slow"]
fn so_are_the_largest_that_have_been_published() {
    prove_towers(19..24);
}

#[test]
fn large_disks_that_agree_cost_nothing() {
    let large = "ABCD".repeat(247);
    let (start, goal) = ("ABBACCDABDCA", "BDDAAACBDACB");
    let whole = parsed(4, "free", &(large.clone() + start), &(large + goal));
    assert_eq!(shortest(&whole), shortest(&parsed(4, "free", start, goal)));
}

#[test]
fn many_disks_are_searched_where_few_can_move() {
    let buried = "A".repeat(200);
    let swap = parsed(4, "free", &format!("B{buried}C"), &format!("C{buried}B"));
    assert_eq!(shortest(&swap), count(3));
    let stuck = Puzzle::builder().disks(1000).pegs(4).rules("AB,BC,CD").build().unwrap();
    assert_eq!(stuck.solve(&Search::new()).unwrap_err().kind(), ErrorKind::Unreachable);
    assert_eq!(stuck.solve(&no_search()).unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn towers_on_five_pegs_are_searched_only_on_request() {
    let puzzle = Puzzle::builder().disks(11).pegs(5).build().unwrap();
    let (search, reports) = recorded(Search::new());
    assert_eq!(puzzle.solve(&search).unwrap().length(), &count(39));
    assert!(reports.lock().unwrap().is_empty());
    assert_eq!(shortest(&puzzle), count(39));
}

#[test]
fn a_position_on_a_formula_solution_needs_no_search() {
    let puzzle = Puzzle::builder().disks(64).pegs(4).build().unwrap();
    let position = puzzle.solve(&no_search()).unwrap().position_after(&count(433)).unwrap();
    assert_eq!(puzzle.distance(&position, &no_search()), Ok(count(18_000)));
}

#[test]
fn at_any_limit_the_bounds_hold_and_threads_change_nothing() {
    let (mut proven, mut unproven) = (0, 0);
    for limit in (0..16).map(|step| (1 << (step + 10)) - 1024) {
        let search = Search::new().max_memory(limit);
        let (watched, reports) = recorded(search.clone().threads(3));
        let solution = hard().solve(&watched).unwrap();
        replay(&solution);
        assert!(solution.lower_bound() <= count(HARD.2) && count(HARD.2) <= *solution.length());
        assert!(reports.lock().unwrap().iter().all(|report| report.depth() <= HARD.2 as u64));
        let alone = hard().solve(&search.clone().threads(1)).unwrap();
        assert!(
            alone.moves().eq(solution.moves()) && alone.lower_bound() == solution.lower_bound()
        );
        if solution.proven() {
            proven += 1;
        } else {
            unproven += 1;
            assert_eq!(hard().solve(&search.exact(true)).unwrap_err().kind(), ErrorKind::Limit);
        }
    }
    assert!(proven > 0 && unproven > 0);
}

#[test]
fn threads_change_nothing_on_five_pegs() {
    let puzzle = parsed(5, "free", "ABEDCCABEDBA", "ECCABDDEABCE");
    let [one, four] = [1, 4].map(|threads| puzzle.solve(&exact().threads(threads)).unwrap());
    replay(&four);
    assert!(one.moves().eq(four.moves()));
}

#[cfg(not(target_family = "wasm"))]
#[test]
fn calls_that_crowd_each_other_get_what_each_would_alone() {
    let fits = |limit: &u64| hard().solve(&exact().max_memory(*limit)).is_ok();
    let search = exact().max_memory((2..).map(|half| half << 19).find(fits).unwrap());
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| assert_eq!(hard().solve(&search).unwrap().length(), &count(HARD.2)));
        }
    });
}

#[test]
fn a_search_that_plainly_cannot_fit_is_not_started() {
    let mut random = Rng::with_seed(9);
    for (pegs, disks) in [(4, 40), (6, 40), (4, 2000)] {
        let [start, goal] = [(); 2].map(|()| random_word(&mut random, disks, pegs));
        let puzzle = puzzle(&Rules::free(pegs).unwrap(), &start, &goal);
        let (search, reports) = recorded(Search::new());
        assert!(!puzzle.solve(&search).unwrap().proven());
        assert!(reports.lock().unwrap().iter().all(|report| report.memory() < 64 << 20));
        let error = puzzle.distance(puzzle.start(), &search).unwrap_err();
        assert!(error.kind() == ErrorKind::Limit && error.to_string().contains("2 GiB"), "{error}");
    }
}

#[test]
fn too_many_disks_without_a_construction_are_refused_or_shown_to_be_stuck() {
    let (start, goal) = ("A".repeat(300), "C".repeat(300));
    let kind = |start: &str| {
        let puzzle = parsed(4, "AB,BA,BC,CB,AC,CA,AD", start, &goal);
        puzzle.solve(&Search::new()).unwrap_err().kind()
    };
    assert_eq!(kind(&start), ErrorKind::Limit);
    assert_eq!(kind(&(start[1..].to_owned() + "D")), ErrorKind::Unreachable);
}

#[test]
fn the_callback_cancels_a_search_under_way() {
    let puzzle = parsed(5, "free", "ABEDCCABEDBADEC", "ECCABDDEABCEBAD");
    let once_deep = |progress: &Progress| match progress.memory() {
        ..4_000_000 => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    };
    let search = Search::new().max_memory(1 << 40).threads(2).on_progress(once_deep);
    let start: &Position = puzzle.start();
    assert_eq!(puzzle.solve(&search).unwrap_err().kind(), ErrorKind::Cancelled);
    assert_eq!(puzzle.distance(start, &search).unwrap_err().kind(), ErrorKind::Cancelled);
}

#[test]
fn sizes_are_read_in_powers_of_1024() {
    for (text, bytes) in [("0", 0), ("4096", 4096), ("512M", 512 << 20), ("1.5GiB", 3 << 29)] {
        assert_eq!(Search::parse_memory(text), Ok(bytes));
    }
    for text in ["", "-1", "much", "2X", "99999999999999999999G"] {
        assert_eq!(Search::parse_memory(text).unwrap_err().kind(), ErrorKind::InvalidInput);
    }
}
