//! The census, the number of shortest solutions and the edges.

use std::{collections::BTreeSet, ops::ControlFlow};

use fastrand::Rng;
use hanoi_core::{Count, ErrorKind, Puzzle, Rules, Search};

use crate::oracle::*;

/// Named rules and seeded ones, each with starts on one peg, on two and on all.
fn cases(seed: u64, sizes: &[(u8, usize)]) -> Vec<(Rules, Vec<u8>)> {
    let (mut random, mut cases) = (Rng::with_seed(seed), Vec::new());
    for &(pegs, disks) in sizes {
        let mut all = ["free", "cyclic", "linear", "AB,BA,AC,CA"]
            .map(|it| Rules::parse(it, pegs).unwrap())
            .to_vec();
        all.extend(
            (0..3)
                .map(|_| rules_of_bits(pegs.min(8), random.u64(..) | random.u64(..)))
                .filter(|it| it.pegs() == pegs),
        );
        for rules in all {
            cases.extend(
                [1, 2, pegs].map(|used| (rules.clone(), random_word(&mut random, disks, used))),
            );
        }
    }
    cases
}

fn tower(disks: u32, pegs: u8) -> Puzzle {
    Puzzle::builder().disks(disks).pegs(pegs).build().unwrap()
}

#[test]
fn a_census_agrees_with_the_oracle() {
    let sizes =
        [(3, 0), (3, 2), (3, 9), (4, 1), (4, 5), (4, 8), (5, 7), (6, 6), (7, 5), (9, 4), (26, 3)];
    for (rules, start) in cases(1, &sizes) {
        let mut counts = Vec::new();
        for distance in distances_from(&rules, &start).into_iter().flatten() {
            counts.resize(counts.len().max(distance + 1), 0);
            counts[distance] += 1;
        }
        let census = puzzle(&rules, &start, &start).census(&Search::new()).unwrap();
        assert_eq!(census, counts, "{rules:?} {start:?}");
    }
}

/// The radii are those of A382111.
fn check_radius(disks: u32, radius: usize) -> Vec<u64> {
    let counts = tower(disks, 4).census(&Search::new().max_memory(1 << 30)).unwrap();
    assert_eq!((counts.len() - 1, counts.iter().sum()), (radius, 4_u64.pow(disks)));
    counts
}

#[test]
fn from_15_disks_on_some_positions_are_further_than_any_tower() {
    check_radius(14, 113);
    assert_eq!(check_radius(15, 130)[130], 588);
}

#[test]
#[ignore = "slow"]
fn the_census_gives_the_published_radii() {
    check_radius(16, 161);
    check_radius(17, 193);
}

#[test]
fn a_census_keeps_to_the_limits_whatever_the_threads() {
    let puzzle = Puzzle::builder().pegs(4).start("ABCDDCBAABCDA").build().unwrap();
    for bytes in [0, 1 << 20, 4 << 20, 64 << 20] {
        let [one, many] =
            [1, 5].map(|it| puzzle.census(&Search::new().max_memory(bytes).threads(it)));
        assert_eq!(one, many);
        assert_eq!(one.is_ok(), bytes > 4 << 20, "{bytes}");
    }
    let cancelling = Search::new().on_progress(|_| ControlFlow::Break(()));
    assert_eq!(puzzle.census(&cancelling).unwrap_err().kind(), ErrorKind::Cancelled);
    for huge in [tower(30, 4), tower(64, 3), tower(1000, 26)] {
        let error = huge.census(&Search::new()).unwrap_err();
        assert_eq!(error.to_string(), "the census does not fit the memory limit of 2 GiB");
    }
}

/// For each position, the number of shortest paths to it.
fn paths_from(rules: &Rules, start: &[u8]) -> Vec<u128> {
    let distances = distances_from(rules, start);
    let mut order = Vec::from_iter((0..distances.len()).filter(|&it| distances[it].is_some()));
    order.sort_by_key(|&it| distances[it]);
    let mut paths = vec![0_u128; distances.len()];
    paths[order[0]] = 1;
    for from in order {
        for (_, to) in neighbours(rules, &word_of_number(from, start.len(), rules.pegs())) {
            let to = number_of_word(&to, rules.pegs());
            if distances[to] > distances[from] {
                paths[to] = paths[from].saturating_add(paths[to]);
            }
        }
    }
    paths
}

#[test]
fn shortest_solutions_are_counted_as_the_oracle_counts_them() {
    let mut random = Rng::with_seed(2);
    for (rules, start) in cases(2, &[(3, 3), (3, 8), (4, 2), (4, 7), (5, 5), (9, 3)]) {
        let paths = paths_from(&rules, &start);
        for goal in (0..12).map(|_| random.usize(..paths.len())).filter(|&it| paths[it] < u128::MAX)
        {
            let puzzle = puzzle(&rules, &start, &word_of_number(goal, start.len(), rules.pegs()));
            let counted = puzzle.count_shortest(&Search::new()).map(|it| it.to_string());
            let expected = (paths[goal] > 0).then(|| paths[goal].to_string());
            assert_eq!(
                counted.map_err(|it| it.kind()),
                expected.ok_or(ErrorKind::Unreachable),
                "{puzzle:?}"
            );
        }
    }
}

#[test]
fn on_three_pegs_they_are_counted_without_a_search() {
    let rules = Rules::free(3).unwrap();
    for start in (0..243).map(|it| word_of_number(it, 5, 3)) {
        for (goal, paths) in paths_from(&rules, &start).into_iter().enumerate() {
            let puzzle = puzzle(&rules, &start, &word_of_number(goal, 5, 3));
            assert_eq!(puzzle.count_shortest(&no_search()), Ok(count(paths as usize)));
        }
    }
    assert_eq!(tower(100_000, 3).count_shortest(&no_search()), Ok(Count::from(1)));
    for beyond in [tower(9, 4), tower(100, 4)] {
        assert_eq!(beyond.count_shortest(&no_search()).unwrap_err().kind(), ErrorKind::Limit);
    }
}

#[test]
fn the_edges_are_the_oracles_moves_in_order() {
    for (rules, start) in cases(3, &[(3, 0), (3, 4), (5, 3)]) {
        let (pegs, disks) = (rules.pegs(), start.len());
        let words =
            (0..usize::from(pegs).pow(disks as u32)).map(|it| word_of_number(it, disks, pegs));
        let expected = words.flat_map(|from| {
            neighbours(&rules, &from).into_iter().map(move |it| (from.clone(), it.1))
        });
        let edges =
            puzzle(&rules, &start, &start).edges().map(|(from, to)| (word(&from), word(&to)));
        let edges = Vec::from_iter(edges);
        assert!(edges.is_sorted_by_key(|it| &it.0));
        let expected = BTreeSet::from_iter(expected);
        assert_eq!((edges.len(), BTreeSet::from_iter(edges)), (expected.len(), expected));
    }
    assert_eq!(tower(1000, 4).edges().take(100).count(), 100);
    assert_eq!(Puzzle::builder().disks(99).rules("none").build().unwrap().edges().next(), None);
}
