//! What four or more pegs give without search.

use hanoi_core::{Count, ErrorKind, Position, Rules, Solution};

use crate::oracle::*;

fn solve(rules: &Rules, start: &[u8], goal: &[u8]) -> Solution {
    puzzle(rules, start, goal).solve(&no_search()).unwrap()
}

fn tower(pegs: u8, disks: usize) -> Solution {
    solve(&Rules::free(pegs).unwrap(), &vec![0; disks], &vec![pegs - 1; disks])
}

#[test]
fn towers_take_the_least_over_every_split() {
    const DISKS: usize = 120;
    let mut fewer_pegs: Vec<u128> = (0..=DISKS).map(|disks| (1 << disks) - 1).collect();
    for pegs in 4..=26 {
        let mut lengths = vec![0, 1];
        for disks in 2..=DISKS {
            let splits = (1..disks).map(|parked| 2 * lengths[parked] + fewer_pegs[disks - parked]);
            lengths.push(splits.min().unwrap());
        }
        for (disks, length) in lengths.iter().enumerate() {
            let solution = tower(pegs, disks);
            assert_eq!(solution.length().to_string(), length.to_string(), "{disks} on {pegs}");
            let settled = pegs == 4 || disks <= usize::from(pegs) * usize::from(pegs - 1) / 2;
            assert_eq!(solution.proven(), settled, "{disks} on {pegs}");
            // A shortest solution is one move between two halves of the same length.
            let bound = solution.lower_bound().to_u64().unwrap();
            assert!(disks == 0 || bound % 2 == 1, "{bound} for {disks} on {pegs}");
        }
        replay(&tower(pegs, if pegs == 4 { 60 } else { DISKS }));
        check_random_access(&tower(pegs, 13));
        fewer_pegs = lengths;
    }
}

fn connected_rules(random: &mut fastrand::Rng, pegs: u8) -> Rules {
    loop {
        let rules = rules_of_bits(pegs, random.u64(..) & (random.u64(..) | random.u64(..)));
        if (0..pegs).all(|peg| distances_from(&rules, &[peg]).iter().all(Option::is_some)) {
            return rules;
        }
    }
}

#[test]
fn constructions_are_legal_and_their_bounds_are_true() {
    let mut random = fastrand::Rng::with_seed(4);
    for (pegs, disks) in [(4, 6), (5, 5), (6, 4), (7, 4)] {
        let named =
            ["free", "free", "free", "cyclic", "linear"].map(|it| Rules::parse(it, pegs).unwrap());
        let drawn: Vec<_> = (0..12).map(|_| connected_rules(&mut random, pegs)).collect();
        for (round, rules) in named.iter().chain(&drawn).enumerate() {
            let start =
                if round % 3 == 0 { vec![0; disks] } else { random_word(&mut random, disks, pegs) };
            let distances = distances_from(rules, &start);
            let scattered: Vec<_> =
                (0..40).map(|_| random_word(&mut random, disks, pegs)).collect();
            for (index, goal) in (0..pegs).map(|peg| vec![peg; disks]).chain(scattered).enumerate()
            {
                let shortest = count(distances[number_of_word(&goal, pegs)].unwrap());
                let solution = solve(rules, &start, &goal);
                replay(&solution);
                assert!(solution.lower_bound() <= shortest, "{:?}", solution.puzzle());
                assert!(!solution.proven() || *solution.length() == shortest);
                if index < 10 {
                    check_random_access(&solution);
                }
            }
        }
    }
}

/// Exhaustive search stops short of the sizes at which some bounds begin to count.
#[test]
fn no_bound_exceeds_a_stretch_of_a_long_solution() {
    let mut random = fastrand::Rng::with_seed(7);
    for (pegs, disks) in [(4, 30), (4, 100), (5, 100), (5, 400), (6, 400)] {
        let whole = tower(pegs, disks);
        let length = whole.length().to_u64().unwrap();
        let at = |moves: u64| word(&whole.position_after(&moves.into()).unwrap());
        for _ in 0..100 {
            let first = random.u64(..length);
            let last = random.u64(first..=length);
            let bound = solve(whole.puzzle().rules(), &at(first), &at(last)).lower_bound();
            assert!(bound <= (last - first).into(), "{disks} on {pegs}: {first} to {last}");
        }
    }
}

#[test]
fn bounds_grow_with_the_length() {
    let mut random = fastrand::Rng::with_seed(8);
    let [start, goal] = [(); 2].map(|()| random_word(&mut random, 100, 4));
    for solution in [solve(&Rules::free(4).unwrap(), &start, &goal), tower(5, 1000), tower(6, 1000)]
    {
        let bound = solution.lower_bound().to_u64().unwrap();
        assert!(*solution.length() < (30 * bound).into(), "{solution:?} against {bound}");
    }
}

const STARS: [&str; 4] =
    ["AB,BA,AC,CA,AD,DA", "BA,AB,BC,CB,BD,DB", "CA,AC,CB,BC,CD,DC", "DA,AD,DB,BD,DC,CD"];

#[test]
fn a_star_is_proven_from_leaf_to_leaf_and_bounded_elsewhere() {
    for (centre, star) in (0..).zip(STARS) {
        let rules = Rules::parse(star, 4).unwrap();
        for (disks, source) in (1..=7).flat_map(|disks| (0..4).map(move |peg| (disks, peg))) {
            let distances = distances_from(&rules, &vec![source; disks]);
            for target in 0..4 {
                let shortest = count(distances[number_of_word(&vec![target; disks], 4)].unwrap());
                // Larger disks that stay where they are change nothing.
                let [start, goal] =
                    [source, target].map(|peg| [vec![centre, source], vec![peg; disks]].concat());
                let solution = solve(&rules, &start, &goal);
                replay(&solution);
                check_random_access(&solution);
                assert!(solution.lower_bound() <= shortest, "{solution:?}");
                assert!(solution.proven() || source == centre || target == centre, "{solution:?}");
            }
        }
    }
}

#[test]
fn a_star_takes_the_least_over_every_split() {
    let rules = Rules::parse(STARS[1], 4).unwrap();
    let star = |disks| solve(&rules, &vec![0; disks], &vec![3; disks]);
    let mut lengths = vec![0u128];
    for disks in 1..=300 {
        let splits = (1..=disks.min(60)).map(|m| 2 * lengths[disks - m] + 3u128.pow(m as u32) - 1);
        lengths.push(splits.min().unwrap());
        assert_eq!(u128::try_from(star(disks).length()), Ok(lengths[disks]), "{disks}");
    }
    // The last term that the OEIS lists for A291876.
    assert_eq!(lengths[47], 38_366);
    replay(&star(47));
    let (largest, mut random) = (star(10_000), fastrand::Rng::with_seed(9));
    assert!(largest.proven());
    check_stretch(&largest, &random_index(&mut random, largest.length()));
}

#[test]
fn index_of_finds_only_positions_on_the_way() {
    let solution = solve(&Rules::free(4).unwrap(), &[0; 6], &[3; 6]);
    let all =
        (0..4096).map(|number| Position::from_pegs(&word_of_number(number, 6, 4), 4).unwrap());
    assert_eq!(all.filter(|it| solution.index_of(it).unwrap().is_some()).count(), 17 + 1);
}

#[test]
fn scattered_disks_cost_a_few_towers_at_most() {
    let mut random = fastrand::Rng::with_seed(5);
    for (pegs, disks, most_towers) in
        [(4, 15, 3), (4, 100, 6), (5, 200, 12), (10, 300, 12), (26, 500, 12)]
    {
        let tower = tower(pegs, disks).length().to_u64().unwrap();
        let (start, goal) =
            (random_word(&mut random, disks, pegs), random_word(&mut random, disks, pegs));
        let solution = solve(&Rules::free(pegs).unwrap(), &start, &goal);
        replay(&solution);
        assert!(
            *solution.length() <= Count::from(most_towers * tower),
            "{solution:?} against {tower}"
        );
    }
}

#[test]
fn hundreds_of_disks_under_any_connected_rules() {
    let mut random = fastrand::Rng::with_seed(6);
    for (pegs, name) in
        [4, 6, 26].into_iter().flat_map(|pegs| ["free", "cyclic", "linear"].map(|it| (pegs, it)))
    {
        let rules = Rules::parse(name, pegs).unwrap();
        let (start, goal) =
            (random_word(&mut random, 300, pegs), random_word(&mut random, 300, pegs));
        for solution in [solve(&rules, &start, &goal), solve(&rules, &[1; 300], &[pegs - 1; 300])] {
            assert_eq!(
                &solution.position_after(solution.length()).unwrap(),
                solution.puzzle().goal()
            );
            for _ in 0..5 {
                check_stretch(&solution, &random_index(&mut random, solution.length()));
            }
        }
    }
}

#[test]
fn without_search_unconnected_rules_reach_the_limit_and_are_not_called_unreachable() {
    let puzzle = puzzle(&Rules::parse("AB,BC,CD", 4).unwrap(), &[0; 40], &[3; 40]);
    assert_eq!(puzzle.solve(&no_search()).unwrap_err().kind(), ErrorKind::Limit);
}
