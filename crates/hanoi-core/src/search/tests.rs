//! Each kernel against a plain search, which shares no code with them.

use std::collections::{HashMap, VecDeque};

use fastrand::Rng;

use super::{
    Algorithm, INFINITY, Outcome, Query, Search, bitset, faces, goal_cache, job::Job,
    memory::Stoppable, simd::Simd,
};
use crate::{ErrorKind, Move, Rules, model::position::misplaced};

/// The distance to `goal` from every position that can reach it.
pub(super) fn oracle(rules: &Rules, goal: &[u8]) -> HashMap<Vec<u8>, u64> {
    let mut distances = HashMap::from([(goal.to_vec(), 0)]);
    let mut queue = VecDeque::from([(goal.to_vec(), 0)]);
    while let Some((position, distance)) = queue.pop_front() {
        for (source, target) in rules.arcs() {
            let top = position.iter().position(|&peg| peg == source || peg == target);
            if let Some(disk) = top.filter(|&disk| position[disk] == target) {
                let mut before = position.clone();
                before[disk] = source;
                distances.entry(before.clone()).or_insert_with(|| {
                    queue.push_back((before, distance + 1));
                    distance + 1
                });
            }
        }
    }
    distances
}

pub(super) fn replay(rules: &Rules, start: &[u8], moves: &[Move]) -> Vec<u8> {
    let mut position = start.to_vec();
    for played in moves {
        let (disk, source, target) = (played.disk() as usize - 1, played.source(), played.target());
        assert!(rules.allows(source, target));
        assert_eq!(position.iter().position(|&peg| peg == source || peg == target), Some(disk));
        assert_eq!(position[disk], source);
        position[disk] = target;
    }
    position
}

pub(super) fn listed(outcome: &Outcome) -> Vec<Move> {
    let mut moves = Vec::new();
    outcome.found.as_ref().expect("the moves were wanted").push_moves(&mut moves);
    moves
}

pub(super) fn random_rules(rng: &mut Rng, pegs: u8) -> Rules {
    let (density, seed) = (rng.u8(60..220), rng.u64(..));
    let allows = |a: u8, b: u8| Rng::with_seed(seed ^ u64::from(a * 16 + b)).u8(..) < density;
    Rules::from_fn(pegs, allows).unwrap()
}

/// Some are on one or two pegs, since those lie on the faces of a block.
pub(super) fn random_position(rng: &mut Rng, pegs: u8, disks: usize) -> Vec<u8> {
    let mut used: Vec<_> = (0..pegs).collect();
    rng.shuffle(&mut used);
    used.truncate([1, 2, pegs, pegs, pegs][rng.usize(..5)].into());
    (0..disks).map(|_| used[rng.usize(..used.len())]).collect()
}

/// Tries many starts towards one goal, with and without an upper bound.
fn compare(rng: &mut Rng, rules: &Rules, disks: usize, kernel: impl Fn(Query) -> Outcome) {
    let goal = random_position(rng, rules.pegs(), disks);
    let distances = oracle(rules, &goal);
    for _ in 0..40 {
        let start = random_position(rng, rules.pegs(), disks);
        let distance = distances.get(&start).copied();
        let (start, goal) = misplaced(&start, &goal);
        if start.is_empty() {
            continue;
        }
        let query = Query { rules, start, goal, upper_bound: INFINITY, wants_moves: true };
        let case = format!("{rules:?} from {start:?} to {goal:?}");
        let outcome = kernel(query);
        assert_eq!(outcome.length, distance, "{case}");
        assert_eq!(outcome.lower_bound, distance.unwrap_or(INFINITY), "{case}");
        if let Some(upper_bound) = distance {
            assert_eq!(listed(&outcome).len() as u64, upper_bound, "{case}");
            assert_eq!(replay(rules, start, &listed(&outcome)), goal, "{case}");
            let unbeaten = kernel(Query { upper_bound, ..query });
            assert_eq!((unbeaten.length, unbeaten.lower_bound), (None, upper_bound), "{case}");
        }
    }
}

/// Runs a kernel, which must use its job's account and leave nothing on it.
pub(super) fn run(search: &Search, kernel: impl Fn(&Job) -> Stoppable<Outcome>) -> Outcome {
    let outcome = search.call(|call| Ok(kernel(&Job::new(call)).unwrap())).unwrap();
    assert!(outcome.memory > 0);
    assert_eq!(search.budget.held(), 0);
    outcome
}

pub(super) fn named_rules(pegs: u8) -> Vec<Rules> {
    [Rules::free, Rules::cyclic, Rules::linear].map(|rules| rules(pegs).unwrap()).into()
}

#[test]
fn faces_agree_with_the_oracle_with_and_without_avx2() {
    for simd in [Simd::best(), Simd::default()] {
        let mut rng = Rng::with_seed(1);
        let search =
            |query: Query, job: &Job| faces::search(query, true, simd, job).map(Option::unwrap);
        let kernel = |query: Query| run(&Search::new(), |job| search(query, job));
        for rules in named_rules(4) {
            (1..=8).for_each(|disks| compare(&mut rng, &rules, disks, kernel));
        }
        for _ in 0..60 {
            let (rules, disks) = (random_rules(&mut rng, 4), rng.usize(2..=7));
            compare(&mut rng, &rules, disks, kernel);
        }
    }
}

/// A goal's table stands in for a search only where the search could not fail.
#[test]
fn faces_finish_within_their_most_memory() {
    let mut rng = Rng::with_seed(6);
    for disks in (2..=9).cycle().take(160) {
        let rules = &random_rules(&mut rng, 4);
        let (start, goal) =
            (&random_position(&mut rng, 4, disks), &random_position(&mut rng, 4, disks));
        let query = Query { rules, start, goal, upper_bound: INFINITY, wants_moves: true };
        let [tight, roomy] = [faces::most_memory(disks), 1 << 30].map(|bytes| {
            let outcome = Search::new()
                .max_memory(bytes)
                .call(|call| call.search_exactly(Algorithm::Bidirectional, query));
            outcome.map(|it| it.length.unwrap())
        });
        assert_eq!(tight, roomy);
    }
}

#[test]
fn bitsets_agree_with_the_oracle() {
    let mut rng = Rng::with_seed(2);
    let kernel = |query: Query| run(&Search::new(), |job| bitset::search(query, job));
    for (pegs, most) in [(4, 7), (5, 6), (6, 5), (8, 5), (9, 4)] {
        for rules in named_rules(pegs) {
            compare(&mut rng, &rules, most, kernel);
        }
        for _ in 0..6 {
            let (rules, disks) = (random_rules(&mut rng, pegs), rng.usize(1..=most));
            compare(&mut rng, &rules, disks, kernel);
        }
    }
}

#[test]
fn bitsets_solve_the_halves_again_where_the_history_does_not_fit() {
    let (mut rng, search) = (Rng::with_seed(5), Search::new().max_memory(100 << 10));
    for rules in named_rules(5) {
        compare(&mut rng, &rules, 6, |query| run(&search, |job| bitset::search(query, job)));
    }
}

#[test]
fn a_goal_asked_often_gets_a_table_that_agrees_with_the_oracle() {
    for (pegs, arcs) in [(4, "AB,BC,CD,DA,AC"), (5, "AB,BA,BC,CA,CD,DE,ED")] {
        let (rules, goal) = (&Rules::parse(arcs, pegs).unwrap(), &[1, 0, 2, 2, 3][..]);
        let (distances, mut rng) = (oracle(rules, goal), Rng::with_seed(4));
        let search = Search::new();
        for asked in 0..3000 {
            assert!(asked > 1 || !goal_cache::has_table(&search, rules, goal));
            let start = &random_position(&mut rng, pegs, goal.len())[..];
            let query = Query { rules, start, goal, upper_bound: INFINITY, wants_moves: false };
            let answer = search
                .call(|call| call.search_exactly(Algorithm::Bidirectional, query))
                .map(|outcome| outcome.length.unwrap());
            let expected = distances.get(start).copied().ok_or(ErrorKind::Unreachable);
            assert_eq!(answer.map_err(|error| error.kind()), expected);
        }
        assert!(goal_cache::has_table(&search, rules, goal));
    }
}
