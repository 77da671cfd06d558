//! Each stage against plain searches, which know nothing of bundles, symmetry or half ways.

use std::ops::ControlFlow;

use fastrand::Rng;

use super::{bundle::MoveMasks, frontier::Frontier, pattern_table::PatternTable};
use crate::{
    ErrorKind, Result, Rules,
    search::{
        Algorithm, INFINITY, Outcome, Query, Search, bitset,
        job::Job,
        key::{digits, number},
        tests::{listed, oracle, replay},
    },
};

/// Pegs, and the most disks whose positions are quick to list.
const BOARDS: [(u8, usize); 4] = [(5, 7), (6, 6), (7, 5), (8, 5)];

fn with_job(search: &Search, work: impl FnOnce(&Job)) {
    let in_call = search.call(|call| {
        let job = Job::new(call);
        let _account = job.meter.open_account();
        work(&job);
        Ok(())
    });
    in_call.unwrap();
}

fn positions(pegs: u8, disks: usize) -> impl Iterator<Item = Vec<u8>> {
    (0..u32::from(pegs).pow(disks as u32)).map(move |it| digits(it, pegs, disks).collect())
}

/// Asks for the moves of a tower between two pegs, and replays them.
fn ask(
    search: &Search,
    pegs: u8,
    disks: usize,
    ends: [u8; 2],
    upper_bound: u64,
) -> Result<Outcome> {
    let (rules, [start, goal]) = (&Rules::free(pegs).unwrap(), &ends.map(|peg| vec![peg; disks]));
    let query = Query { rules, start, goal, upper_bound, wants_moves: true };
    let outcome = search.call(|call| call.search_exactly(Algorithm::HalfWay, query));
    assert_eq!(search.budget.held(), 0);
    if let Ok(solved @ Outcome { length: Some(length), .. }) = &outcome {
        let moves = &listed(solved);
        assert_eq!((moves.len() as u64, &replay(rules, start, moves)), (*length, goal));
    }
    outcome
}

/// A solution must be found just if it beats what it has to. One more move allowed is the
/// sharpest test, since then the table drops all but the shortest paths.
fn compare(rng: &mut Rng, pegs: u8, disks: usize, shortest: u64) {
    for upper_bound in [shortest - 1, shortest, shortest + 1, shortest + rng.u64(2..14)] {
        let source = rng.u8(..pegs);
        let ends = [source, (source + rng.u8(1..pegs)) % pegs];
        let outcome = ask(&Search::new(), pegs, disks, ends, upper_bound).unwrap();
        let expected = (shortest, (shortest < upper_bound).then_some(shortest));
        assert_eq!((outcome.lower_bound, outcome.length), expected, "{pegs} {disks} {upper_bound}");
    }
}

#[test]
fn each_frontier_holds_just_the_positions_at_its_depth() {
    for (pegs, disks) in [(5, 8), (6, 7), (7, 5), (8, 5)] {
        let (move_masks, tower) = (MoveMasks::new(pegs, disks).unwrap(), vec![pegs - 1; disks]);
        let mut frontiers = vec![Frontier::default(), Frontier::of(move_masks.bundle(&tower))];
        with_job(&Search::new().threads(2), |job| {
            while let [.., before, now] = &frontiers[..]
                && now.len() > 0
            {
                frontiers.push(now.next(before, &move_masks, Some, job).unwrap());
            }
        });
        let distances = oracle(&Rules::free(pegs).unwrap(), &tower);
        for (position, &distance) in &distances {
            assert!(
                frontiers[distance as usize + 1]
                    .meets(move_masks.in_order(move_masks.bundle(position)))
            );
        }
        for (frontier, depth) in frontiers[1..].iter().zip(0..) {
            for mut bundle in frontier.bundles().copied() {
                while bundle.small != 0 {
                    assert_eq!(distances[&move_masks.position(bundle)], depth);
                    bundle.small &= bundle.small - 1;
                }
            }
        }
    }
}

/// The fewest moves that the table allows for each position, by its number.
fn estimates(pegs: u8, disks: usize, table_disks: usize) -> Vec<u64> {
    let (move_masks, mut estimates) = (MoveMasks::new(pegs, disks).unwrap(), Vec::new());
    with_job(&Search::new(), |job| {
        let table = PatternTable::new(pegs, table_disks, job).unwrap();
        let fewest =
            |bundle| (0..).find(|&moves| table.in_reach(bundle, &move_masks, moves).is_some());
        estimates.extend(positions(pegs, disks).filter_map(|it| fewest(move_masks.bundle(&it))));
    });
    estimates
}

/// Only the true distances are 0 at the ends, and elsewhere one more than the least a move away.
#[test]
fn a_table_of_all_disks_is_exact_and_a_smaller_one_never_says_more() {
    for (pegs, disks) in BOARDS {
        let exact = estimates(pegs, disks, disks);
        for position in positions(pegs, disks) {
            let uncovered = |disk: usize, peg| !position[..disk].contains(&peg);
            let onwards = (0..disks).flat_map(|disk| (0..pegs).map(move |peg| (disk, peg)));
            let legal =
                onwards.filter(|&(it, to)| uncovered(it, position[it]) && uncovered(it + 1, to));
            let after = legal.map(|(disk, peg)| {
                exact[number(&[&position[..disk], &[peg], &position[disk + 1..]].concat(), pegs)]
            });
            let is_clear = position.iter().all(|&peg| peg < pegs - 2);
            let expected = if is_clear { 0 } else { after.min().unwrap() + 1 };
            assert_eq!(exact[number(&position, pegs)], expected, "{position:?}");
        }
        for table_disks in 3..disks {
            let added_up = estimates(pegs, disks, table_disks);
            assert!(added_up.iter().zip(&exact).all(|(sum, exact)| sum <= exact));
            assert!(*added_up.last().unwrap() >= disks as u64, "each disk of a tower moves");
        }
    }
}

#[test]
fn small_towers_agree_with_the_oracle() {
    let mut rng = Rng::with_seed(1);
    for (pegs, most) in BOARDS {
        for disks in 1..=most {
            let shortest = oracle(&Rules::free(pegs).unwrap(), &vec![0; disks])[&vec![1; disks]];
            compare(&mut rng, pegs, disks, shortest);
            let found = ask(&Search::new(), pegs, disks, [0, 1], INFINITY).unwrap();
            assert_eq!(found.length, Some(shortest));
        }
    }
}

#[test]
fn larger_towers_agree_with_the_search_from_both_ends() {
    let mut rng = Rng::with_seed(2);
    for (pegs, disks) in [(5, 10), (5, 11), (5, 12), (6, 10), (7, 9), (8, 8)] {
        let (rules, [start, goal]) =
            (&Rules::free(pegs).unwrap(), &[0, 1].map(|it| vec![it; disks]));
        let query = Query { rules, start, goal, upper_bound: INFINITY, wants_moves: false };
        with_job(&Search::new(), |job| {
            compare(&mut rng, pegs, disks, bitset::search(query, job).unwrap().length.unwrap());
        });
    }
}

/// The lengths are Frame–Stewart's: A007665 and A182058.
#[test]
fn towers_past_the_other_searches_have_frame_stewarts_length() {
    let mut rng = Rng::with_seed(3);
    compare(&mut rng, 5, 16, 79);
    compare(&mut rng, 6, 16, 57);
}

#[test]
fn at_any_limit_the_bound_is_odd_and_holds_and_threads_change_nothing() {
    let mut outcomes = Vec::new();
    for limit in (0..14).map(|step| 1 << (10 + step)) {
        let [alone, together] = [1, 3].map(|threads| {
            ask(&Search::new().max_memory(limit).threads(threads), 5, 15, [0, 4], 73).unwrap()
        });
        assert_eq!(alone, together);
        assert!(alone.lower_bound % 2 == 1 && alone.lower_bound <= 71, "{alone:?}");
        outcomes.push((alone.lower_bound, alone.length));
    }
    outcomes.dedup();
    assert!(outcomes.len() > 3 && outcomes.ends_with(&[(71, Some(71))]), "{outcomes:?}");
}

#[test]
fn a_hopeless_tower_is_not_searched() {
    let search = Search::new().on_progress(|progress| {
        assert_eq!(progress.memory(), 0);
        ControlFlow::Continue(())
    });
    for (pegs, disks, upper_bound) in
        [(5, 23, 159), (6, 20, 89), (7, 22, 79), (5, 100, 4863), (9, 37, 137)]
    {
        let Outcome { lower_bound, length, .. } =
            ask(&search, pegs, disks, [0, 1], upper_bound).unwrap();
        assert!(lower_bound % 2 == 1 && lower_bound < upper_bound && length.is_none());
    }
}

#[test]
fn the_callback_sees_the_bound_rise_and_cancels() {
    let search = Search::new().threads(2).on_progress(|progress| match progress.depth() {
        ..90 => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    });
    assert_eq!(ask(&search, 5, 21, [0, 4], 127).unwrap_err().kind(), ErrorKind::Cancelled);
}

#[cfg(all(feature = "os", not(target_os = "unknown")))]
#[test]
fn a_timeout_ends_the_search_without_a_proof() {
    let search = Search::new().timeout(std::time::Duration::from_millis(200));
    let Outcome { lower_bound, length, .. } = ask(&search, 5, 22, [0, 4], 143).unwrap();
    assert!(lower_bound < 143 && length.is_none());
}
