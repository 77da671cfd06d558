//! Thinned levels against exhaustive search. Left to itself, a search this small would thin none.

use fastrand::Rng;

use super::{
    Climb, Faces, Level,
    label::Label,
    level::UNTHINNED_DISKS,
    table::{Kept, Table},
    thinning,
};
use crate::{
    Rules,
    search::{
        INFINITY, Outcome, Query, Search, bitset,
        job::Job,
        memory::Stoppable,
        query::is_connected,
        simd::Simd,
        tests::{listed, named_rules, oracle, random_position, random_rules, replay, run},
    },
};

/// Solves with levels for all but the `large` disks, and gives the placements that the last keeps.
fn by_levels<L: Label>(query: Query, large: usize, simd: Simd) -> (Outcome, u64) {
    let (faces, search) = (&Faces::new(query.rules, simd), Search::new());
    let solve = |job: &Job| {
        let mut levels = vec![Level::<L>::of_no_disks(faces).unwrap()];
        for disk in 0..query.start.len() - large {
            let pegs = [query.start[disk], query.goal[disk]];
            levels.push(levels[disk].grown(faces, pegs, job).unwrap().unwrap());
        }
        let mut climb = Climb { faces, query, persists: true, job, spent: 0, lower_bound: 0 };
        (climb.finish(&levels, u64::MAX).unwrap(), levels.last().unwrap().places())
    };
    search.call(|call| Ok(solve(&Job::new(call)))).unwrap()
}

/// A start whose largest disk is not where the goal has it.
fn start_for(rng: &mut Rng, goal: &[u8]) -> Vec<u8> {
    let mut start = random_position(rng, 4, goal.len());
    start[goal.len() - 1] = (goal[goal.len() - 1] + rng.u8(1..4)) % 4;
    start
}

fn query<'a>(rules: &'a Rules, start: &'a [u8], goal: &'a [u8]) -> Query<'a> {
    Query { rules, start, goal, upper_bound: INFINITY, wants_moves: true }
}

fn compare_with_the_oracle(seed: u64, sets_of_rules: usize, disks: usize) {
    let mut rng = Rng::with_seed(seed);
    let mut all = named_rules(4);
    all.extend(["AB,BA,AC,CA,AD,DA", "AB,BC,CA,AD,BD,CD"].map(|it| Rules::parse(it, 4).unwrap()));
    all.extend((0..sets_of_rules).map(|_| random_rules(&mut rng, 4)));
    let (mut thinned, mut solved) = (0, 0);
    for rules in &all {
        let goal = &random_position(&mut rng, 4, disks);
        let distances = oracle(rules, goal);
        for large in [1, 1, 1, 2, 2] {
            let start = &start_for(&mut rng, goal);
            let (outcome, places) =
                by_levels::<u32>(query(rules, start, goal), large, Simd::best());
            let distance = distances.get(start).copied();
            assert_eq!(
                outcome.lower_bound,
                distance.unwrap_or(INFINITY),
                "{rules:?} {start:?} {goal:?}"
            );
            assert_eq!(outcome.length, distance);
            if let Some(distance) = distance {
                let moves = listed(&outcome);
                assert_eq!((moves.len() as u64, &replay(rules, start, &moves)), (distance, goal));
                solved += 1;
                thinned += usize::from(
                    places < (Faces::new(rules, Simd::best()).list.len() as u64) << (disks - large),
                );
            }
        }
    }
    assert!(solved > 2 * all.len() && thinned > solved / 2, "{thinned} of {solved}");
}

#[test]
fn thinned_levels_agree_with_the_oracle() {
    compare_with_the_oracle(1, 30, 8);
}

#[test]
#[ignore = "slow"]
fn thinned_levels_agree_with_the_oracle_on_more_disks() {
    compare_with_the_oracle(2, 150, 9);
}

/// Thins a level, checks every visit to it, and says how many placements were dropped.
fn check_thinning(rules: &Rules, rng: &mut Rng, job: &Job) -> Stoppable<usize> {
    let faces = &Faces::new(rules, Simd::best());
    let mut level = Level::<u32>::of_no_disks(faces)?;
    for _ in 0..UNTHINNED_DISKS {
        level = level.grown(faces, [rng.u8(..4), rng.u8(..4)], job)?.unwrap();
    }
    let (wide, shape) = (level.table(0), level.table(0).shape);
    let copy = Table::new(faces, shape, 0, job, &|place, row| {
        wide.copy_rows(place, row);
        Ok(())
    })?;
    let ends = [0, 1].map(|end| level.labels(end, None));
    let serves = |kept: &Kept, visits: &Kept| {
        for face in faces.all() {
            let others = faces.all().filter(|&other| other != face);
            let beside = others.flat_map(|to| visits[to].iter().map(move |&at| Some((to, at))));
            let beside = Vec::from_iter(beside.chain([None]));
            let end = |end: usize, x| ends[end][shape.face(face)][x];
            for (u, v) in beside.iter().flat_map(|u| beside.iter().map(move |v| (u, v))) {
                let by_way_of = |x: usize| {
                    let there = u.map_or(end(0, x), |u| wide.row(u, face)[x]);
                    let on = v.map_or(end(1, x), |(to, at)| wide.row((face, x), to)[at]);
                    there.moves().plus(on.moves()).min(u32::FAR)
                };
                let best = (0..shape.sizes[face]).map(by_way_of).min();
                let best_kept = kept[face].iter().map(|&x| by_way_of(x)).min();
                assert_eq!(best_kept, best, "{rules:?}: {u:?}, face {face}, {v:?}");
            }
        }
    };
    serves(&thinning::needed(faces, &copy, &ends, job)?, &shape.all());
    // A later round need not serve what an earlier one has dropped.
    let (.., kept) = thinning::thinned(faces, copy, ends.clone(), job)?;
    serves(&kept, &kept);
    Ok(faces.all().map(|face| shape.sizes[face] - kept[face].len()).sum())
}

/// The premise of the Lean theorem that thinning is exact: `Keeps.thinned` in `Spec.lean`.
#[test]
fn every_visit_has_a_kept_placement_that_does_as_well() {
    let mut rng = Rng::with_seed(4);
    let mut cases = named_rules(4);
    cases.extend((0..12).map(|_| random_rules(&mut rng, 4)));
    let mut dropped = 0;
    for rules in &cases {
        let checked =
            Search::new().call(|call| Ok(check_thinning(rules, &mut rng, &Job::new(call))));
        dropped += checked.unwrap().unwrap();
    }
    assert!(dropped > 20 * cases.len(), "{dropped}");
}

/// These are too large for the oracle, and have several levels that are thinned.
#[test]
fn levels_agree_with_bitsets_in_every_width_and_without_avx2() {
    let mut rng = Rng::with_seed(3);
    let mut cases = named_rules(4);
    cases.extend(std::iter::repeat_with(|| random_rules(&mut rng, 4)).filter(is_connected).take(4));
    for rules in &cases {
        let goal = &random_position(&mut rng, 4, if rules.is_free() { 11 } else { 9 });
        let start = &start_for(&mut rng, goal);
        let query = query(rules, start, goal);
        let by_bitset =
            run(&Search::new(), |job| bitset::search(Query { wants_moves: false, ..query }, job));
        let (best, places) = by_levels::<u32>(query, 1, Simd::best());
        assert_eq!(best.length, by_bitset.length, "{rules:?} {start:?} {goal:?}");
        assert_eq!(&replay(rules, start, &listed(&best)), goal);
        assert_eq!(by_levels::<u32>(query, 1, Simd::default()), (best, places));
        assert_eq!(by_levels::<u16>(query, 2, Simd::best()).0.length, by_bitset.length);
        if rules.is_free() {
            assert_eq!(by_levels::<u8>(query, 1, Simd::best()).0.length, by_bitset.length);
        }
    }
}
