//! The order of shaped rewards, against a plain search.

use hanoi_core::{Move, Puzzle, Rules, Search};

use crate::{block, oracle::*, puzzles, rewards, sentences};

/// Where an answer belongs, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Nothing,
    Progress { moves_saved: usize },
    Solved { moves_wasted: std::cmp::Reverse<usize> },
}

fn distance(puzzle: &Puzzle, from: &[u8]) -> Option<usize> {
    distances_from(puzzle.rules(), from)[number_of_word(&word(puzzle.goal()), puzzle.pegs())]
}

fn shaped(puzzle: &Puzzle, moves: &[Move]) -> f64 {
    rewards(puzzle, &block(&sentences(moves)))[1]
}

/// Legal moves that wander at first, and then go some or all of the way to the goal.
fn game(puzzle: &Puzzle, random: &mut fastrand::Rng) -> (Vec<Move>, Vec<u8>) {
    let (mut moves, mut position) = (Vec::new(), word(puzzle.start()));
    for _ in 0..random.usize(..4) {
        if let Some((played, next)) = random.choice(neighbours(puzzle.rules(), &position)) {
            moves.push(played);
            position = next;
        }
    }
    let rest = crate::oracle::puzzle(puzzle.rules(), &position, &word(puzzle.goal()));
    if let Ok(solution) = rest.solve(&Search::new()) {
        let most = if random.bool() { usize::MAX } else { random.usize(..6) };
        let legal = |&next: &Move| play(puzzle.rules(), &mut position, next);
        moves.extend(solution.moves().take(most).take_while(legal));
    }
    (moves, position)
}

#[test]
fn rewards_are_in_the_order_of_the_true_distances() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut kinds_seen = std::collections::HashSet::new();
    for puzzle in puzzles(120) {
        let Some(shortest @ 1..) = distance(&puzzle, &word(puzzle.start())) else { continue };
        let mut ranked = vec![(Rank::Nothing, 0.0)];
        for _ in 0..8 {
            let (mut moves, position) = game(&puzzle, &mut random);
            let rank = match distance(&puzzle, &position) {
                Some(0) => Rank::Solved { moves_wasted: std::cmp::Reverse(moves.len() - shortest) },
                Some(left) if left < shortest => Rank::Progress { moves_saved: shortest - left },
                _ => Rank::Nothing,
            };
            let [plain, reward] = rewards(&puzzle, &block(&sentences(&moves)));
            let is_solved = matches!(rank, Rank::Solved { .. });
            assert_eq!(plain, f64::from(is_solved), "{puzzle:?} {moves:?}");
            assert_eq!(reward == 1.0, is_solved && moves.len() == shortest, "{puzzle:?} {moves:?}");
            assert_eq!(reward > 0.5, is_solved);
            ranked.push((rank, reward));
            kinds_seen.insert((std::mem::discriminant(&rank), reward == 1.0));

            moves.push(Move::new(1, position[position.len() - 1], position[position.len() - 1]));
            let [plain, spoilt] = rewards(&puzzle, &block(&sentences(&moves)));
            let is_below =
                if reward > 0.0 { 0.0 < spoilt && spoilt < reward } else { spoilt == 0.0 };
            assert!(plain == 0.0 && is_below && spoilt < 0.5, "{puzzle:?} {moves:?}");
        }
        for (one, other) in ranked.iter().flat_map(|one| ranked.iter().map(move |it| (one, it))) {
            assert_eq!(one.0.cmp(&other.0), one.1.total_cmp(&other.1), "{puzzle:?} {ranked:?}");
        }
    }
    assert_eq!(kinds_seen.len(), 4);
}

#[test]
fn a_loop_of_legal_moves_never_raises_the_reward() {
    let mut random = fastrand::Rng::with_seed(2);
    // The large ones are past the reward's search.
    let large = [(4, 20), (5, 14), (7, 30)].map(|(pegs, disks)| {
        let [start, goal] = [(); 2].map(|()| random_word(&mut random, disks, pegs));
        puzzle(&Rules::free(pegs).unwrap(), &start, &goal)
    });
    for puzzle in puzzles(80).filter(|it| it.rules().is_free()).chain(large) {
        let solution: Vec<_> = puzzle.solve(&no_search()).unwrap().moves().collect();
        for length in [0, random.usize(..=solution.len()), solution.len()] {
            let (moves, at) = (&solution[..length], random.usize(..=length));
            let mut position = word(puzzle.start());
            assert!(moves[..at].iter().all(|&it| play(puzzle.rules(), &mut position, it)));
            let (out, _) = random.choice(neighbours(puzzle.rules(), &position)).unwrap();
            let back = Move::new(out.disk(), out.target(), out.source());
            let padded = [&moves[..at], &[out, back].repeat(3), &moves[at..]].concat();
            assert!(shaped(&puzzle, &padded) <= shaped(&puzzle, moves), "{puzzle:?} {padded:?}");
        }
    }
}

#[test]
fn past_the_search_each_move_of_a_proven_solution_earns_more() {
    let puzzle = Puzzle::builder().pegs(4).disks(20).build().unwrap();
    let solution: Vec<_> = puzzle.solve(&no_search()).unwrap().moves().collect();
    let lengths = (0..solution.len()).step_by(23).chain([solution.len()]);
    let earned: Vec<_> = lengths.map(|length| shaped(&puzzle, &solution[..length])).collect();
    assert!(earned.is_sorted_by(|less, more| less < more), "{earned:?}");
    assert_eq!((earned[0], earned[earned.len() - 1]), (0.0, 1.0));
}

/// These puzzles are past the reward's search, but not past that of `distance`.
#[test]
fn past_the_search_no_answer_earns_more_than_the_true_distances_give() {
    let (mut random, rules) = (fastrand::Rng::with_seed(3), Rules::free(5).unwrap());
    let (mut underpaid, mut paid) = (0, 0);
    for _ in 0..12 {
        let [start, goal] = [(); 2].map(|()| random_word(&mut random, 10, 5));
        let puzzle = puzzle(&rules, &start, &goal);
        let solution: Vec<_> = puzzle.solve(&Search::new()).unwrap().moves().collect();
        let prefixes = (1..solution.len()).map(|length| solution[..length].to_vec());
        let first_moves = neighbours(&rules, &start).into_iter().map(|(first, _)| vec![first]);
        for moves in prefixes.chain(first_moves) {
            let play = |at, &next| puzzle.apply(&at, next).unwrap();
            let end = moves.iter().fold(puzzle.start().clone(), play);
            let left = puzzle.distance(&end, &Search::new()).unwrap().to_u64().unwrap();
            let due = 0.4 * (1.0 - left as f64 / solution.len() as f64).max(0.0);
            let earned = shaped(&puzzle, &moves);
            assert!(earned <= due + 1e-12, "{puzzle:?} {moves:?}");
            underpaid += usize::from(earned < due - 1e-12);
            paid += usize::from(earned > 0.0);
        }
    }
    assert!(underpaid > 0 && paid > 0);
}

#[test]
fn a_longer_solution_always_earns_less() {
    let five_pegs = || Puzzle::builder().pegs(5);
    for builder in [
        five_pegs().start("ABEEBDCACB").goal("CBBAEACEDB"),
        five_pegs().disks(25),
        five_pegs().start("ABC").goal("ABC"),
    ] {
        let puzzle = builder.build().unwrap();
        let solution: Vec<_> = puzzle.solve(&Search::new()).unwrap().moves().collect();
        let (out, _) = neighbours(puzzle.rules(), &word(puzzle.start())).remove(0);
        let there_and_back = [out, Move::new(out.disk(), out.target(), out.source())];
        let padded =
            |loops| shaped(&puzzle, &[there_and_back.repeat(loops), solution.clone()].concat());
        let earned: Vec<_> = (0..6).map(padded).chain([0.5]).collect();
        assert!(earned[0] <= 1.0 && earned.is_sorted_by(|more, less| more > less), "{earned:?}");
    }
}

#[test]
fn a_length_past_any_float_still_gives_a_number() {
    for disks in [64, 1000, 5000] {
        let puzzle = Puzzle::classic(disks).unwrap();
        let first: Vec<_> = puzzle.solve(&no_search()).unwrap().moves().take(3).collect();
        let (reward, share) = (shaped(&puzzle, &first), 3.0 * 0.5f64.powi(disks as i32));
        assert!(share / 4.0 <= reward && reward <= share, "{disks}: {reward}");
    }
}
