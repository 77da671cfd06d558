//! Any start, any goal and any arcs on three pegs.

use hanoi_core::{Count, ErrorKind, Position, Rules};

use crate::oracle::*;

fn every_pair_matches_the_search(rules: &Rules, disks: usize) {
    for start in (0..3usize.pow(disks as u32)).map(|number| word_of_number(number, disks, 3)) {
        for (number, expected) in distances_from(rules, &start).into_iter().enumerate() {
            let puzzle = puzzle(rules, &start, &word_of_number(number, disks, 3));
            let expected = expected.map(count).ok_or(ErrorKind::Unreachable);
            let distance = puzzle.distance(puzzle.start(), &no_search());
            assert_eq!(distance.map_err(|error| error.kind()), expected, "{puzzle:?}");
            let solution = puzzle.solve(&no_search()).inspect(replay).map_err(|error| error.kind());
            assert_eq!(
                solution.map(|it| (it.length().clone(), it.proven())),
                expected.map(|it| (it, true))
            );
        }
    }
}

/// Smaller puzzles are among these: their larger disks already agree.
#[test]
fn every_pair_of_four_disks_under_every_set_of_arcs() {
    (0..64).for_each(|arcs| every_pair_matches_the_search(&rules_of_bits(3, arcs), 4));
}

#[test]
#[ignore = "takes a minute or two; CI runs it"]
fn every_pair_of_five_disks_under_every_set_of_arcs() {
    (0..64).for_each(|arcs| every_pair_matches_the_search(&rules_of_bits(3, arcs), 5));
}

#[test]
fn best_and_allowed_moves_are_those_that_the_search_finds() {
    for rules in (0..64).map(|arcs| rules_of_bits(3, arcs)) {
        let words: Vec<_> = (0..27).map(|number| word_of_number(number, 3, 3)).collect();
        let table: Vec<_> = words.iter().map(|start| distances_from(&rules, start)).collect();
        for (start, goal) in (0..27).flat_map(|start| (0..27).map(move |goal| (start, goal))) {
            let (puzzle, options) =
                (puzzle(&rules, &words[start], &words[goal]), neighbours(&rules, &words[start]));
            let mut allowed = puzzle.allowed_moves(puzzle.start()).unwrap();
            allowed.sort_by_key(|it| (std::cmp::Reverse(it.disk()), it.target()));
            assert!(allowed.iter().eq(options.iter().map(|(allowed, _)| allowed)));

            let expected = table[start][goal].map(|distance| {
                let closer = |next: &[u8]| {
                    table[number_of_word(next, 3)][goal].is_some_and(|it| it < distance)
                };
                options
                    .iter()
                    .filter(|(_, next)| closer(next))
                    .map(|(best, _)| *best)
                    .collect::<Vec<_>>()
            });
            let mut best = puzzle.best_moves(puzzle.start(), &no_search()).ok();
            best.iter_mut()
                .for_each(|best| best.sort_by_key(|it| allowed.iter().position(|m| m == it)));
            assert_eq!(best, expected, "{puzzle:?}");
        }
    }
}

#[test]
fn random_access_agrees_with_playing() {
    let mut random = fastrand::Rng::with_seed(3);
    for arcs in (0..64).chain([63; 100]) {
        let (start, goal) = (random_word(&mut random, 5, 3), random_word(&mut random, 5, 3));
        if let Ok(solution) = puzzle(&rules_of_bits(3, arcs), &start, &goal).solve(&no_search()) {
            check_random_access(&solution);
            let all = (0..243)
                .map(|number| Position::from_pegs(&word_of_number(number, 5, 3), 3).unwrap());
            let visited =
                all.filter(|position| solution.index_of(position).unwrap().is_some()).count();
            assert_eq!(&count(visited - 1), solution.length());
        }
    }
}

#[test]
fn at_hundreds_of_disks_each_move_is_legal_and_one_step_closer() {
    let mut random = fastrand::Rng::with_seed(300);
    for name in ["free", "free", "free", "cyclic", "linear", "AB,BC,CA,BA", "AB,AC,BC,CA,CB"] {
        let disks = random.usize(200..500);
        let (start, goal) =
            (random_word(&mut random, disks, 3), random_word(&mut random, disks, 3));
        let puzzle = puzzle(&Rules::parse(name, 3).unwrap(), &start, &goal);
        let solution = puzzle.solve(&no_search()).unwrap();
        let last = solution.length().checked_sub(&count(1)).unwrap();
        let indices = (0..20).map(|_| random_index(&mut random, solution.length()));
        for index in indices.chain([Count::default(), last]) {
            let before = solution.position_after(&index).unwrap();
            let after = puzzle.apply(&before, solution.get(&index).unwrap()).unwrap();
            let left = puzzle.distance(&before, &no_search()).unwrap();
            assert_eq!(&(&index + &left), solution.length());
            assert_eq!(puzzle.distance(&after, &no_search()).unwrap() + count(1), left);
            check_stretch(&solution, &index);
            assert_eq!(solution.index_of(&before), Ok(Some(index)));
        }
    }
}

#[test]
fn a_million_scattered_disks() {
    let mut random = fastrand::Rng::with_seed(1);
    let (start, goal) =
        (random_word(&mut random, 1_000_000, 3), random_word(&mut random, 1_000_000, 3));
    let solution = puzzle(&Rules::free(3).unwrap(), &start, &goal).solve(&no_search()).unwrap();
    assert!(word(&solution.position_after(solution.length()).unwrap()) == goal);
    check_stretch(&solution, &random_index(&mut random, solution.length()));
}
