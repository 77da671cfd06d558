//! Each bound by itself, against exhaustive search and against the published formulas.

use std::collections::{HashSet, VecDeque};

use super::*;

/// The fewest moves that clear peg 0, from every position. Disk 0 is the lowest digit of an index.
fn fewest_to_clear(disks: u32, pegs: usize) -> Vec<(Vec<u8>, usize)> {
    let position = |index: usize| -> Vec<u8> {
        (0..disks).map(|disk| (index / pegs.pow(disk) % pegs) as u8).collect()
    };
    let is_clear =
        |at: Vec<u8>| !at.contains(&0) && (1..pegs as u8).any(|other| !at.contains(&other));
    let mut fewest: Vec<_> =
        (0..pegs.pow(disks)).map(|index| is_clear(position(index)).then_some(0)).collect();
    let mut queue: VecDeque<_> = (0..fewest.len()).filter(|&it| fewest[it].is_some()).collect();
    while let Some(index) = queue.pop_front() {
        let at = position(index);
        for disk in (0..at.len()).filter(|&disk| !at[..disk].contains(&at[disk])) {
            for target in (0..pegs).filter(|&peg| !at[..disk].contains(&(peg as u8))) {
                let place = pegs.pow(disk as u32);
                let next = index + target * place - usize::from(at[disk]) * place;
                if fewest[next].is_none() {
                    fewest[next] = fewest[index].map(|moves| moves + 1);
                    queue.push_back(next);
                }
            }
        }
    }
    fewest.into_iter().enumerate().map(|(index, moves)| (position(index), moves.unwrap())).collect()
}

/// The fewest moves that move every disk, from the best of all positions.
///
/// A disk gets its place only when it first moves: it can have stood on any peg that no larger disk
/// has used. So a peg is the moved disks on it and the largest disk that has used it, as bits.
fn fewest_to_move_all(disks: u32, pegs: usize) -> u64 {
    let all = (1u16 << disks) - 1;
    let moved = |board: &[(u16, u16)]| board.iter().fold(0, |moved, peg| moved | peg.0);
    let mut boards = vec![vec![(0, 0); pegs]];
    let (mut seen, mut moves) = (HashSet::new(), 0);
    while boards.iter().all(|board| moved(board) != all) {
        for board in std::mem::take(&mut boards) {
            let waiting = all & !moved(&board);
            for disk in (0..disks).map(|disk| 1 << disk) {
                let open = || (0..pegs).filter(|&peg| board[peg].0 & (disk - 1) == 0);
                let holds = |(on, used): (u16, u16)| {
                    if waiting & disk == 0 { on & disk != 0 } else { used < disk }
                };
                for source in open().filter(|&peg| holds(board[peg])) {
                    for target in open().filter(|&peg| peg != source) {
                        let mut next = board.clone();
                        next[source] = (next[source].0 & !disk, next[source].1.max(disk));
                        next[target] = (next[target].0 | disk, next[target].1.max(disk));
                        next.sort_unstable();
                        if seen.insert(next.clone()) {
                            boards.push(next);
                        }
                    }
                }
            }
        }
        moves += 1;
    }
    moves
}

#[test]
fn no_position_is_cleared_in_fewer_moves() {
    for (pegs, disks) in [(4, 8), (5, 7), (6, 6)] {
        let bounds = Subproblems::new(disks as usize, pegs);
        for (position, fewest) in fewest_to_clear(disks, pegs.into()) {
            let bound = bounds.clear(&position, 0);
            assert!(bound <= fewest.into(), "{position:?} on {pegs}");
            assert!(bound == fewest.into() || position.iter().any(|&peg| peg != 0));
        }
    }
}

#[test]
fn no_disks_are_stirred_in_fewer_moves() {
    for (pegs, disks) in [(4, 8), (5, 7)] {
        let bound = Subproblems::new(disks as usize, pegs).move_all(disks as usize);
        assert!(bound <= fewest_to_move_all(disks, pegs.into()).into(), "{disks} on {pegs}");
    }
}

/// On five pegs the recursions beat plain counting only past the reach of exhaustive search. One
/// peg lower, they do so within it.
#[test]
fn the_recursions_hold_from_three_pegs_to_four() {
    const DISKS: u32 = 9;
    let three_pegs = BoundTable {
        clear: (0..=DISKS).map(|disks| fewest_to_clear(disks, 3)[0].1 as u64).collect(),
        move_all: (0..=DISKS).map(|disks| fewest_to_move_all(disks, 3)).collect(),
    };
    let BoundTable { clear, move_all } = three_pegs.with_a_peg_more(4);
    let (clear, move_all, counted) =
        (clear[DISKS as usize], move_all[DISKS as usize], u64::from(DISKS));
    assert!(2 * counted < clear && clear <= fewest_to_clear(DISKS, 4)[0].1 as u64, "{clear}");
    assert!(counted < move_all && move_all <= fewest_to_move_all(DISKS, 4), "{move_all}");
}

#[test]
fn the_sum_of_gains_is_the_maximum_that_bousch_defines() {
    let mut random = fastrand::Rng::with_seed(1);
    let root = |disk: usize| (0..).take_while(|t| t * (t + 1) / 2 <= disk).last().unwrap();
    for _ in 0..200 {
        let share = random.u8(..);
        let stack: Vec<_> = (0..random.usize(..300)).filter(|_| random.u8(..) < share).collect();
        let at_level = |level: usize| {
            let sum: i64 = stack.iter().map(|&disk| 1 << root(disk).min(level)).sum();
            ((1 - level as i64) << level) - 1 + sum
        };
        assert_eq!(bousch(&stack).try_into().ok(), (0..30).map(at_level).max(), "{stack:?}");
    }
}

/// Grosu writes n − 1 as C(m + p − 3, p − 2) + C(t + p − 4, p − 3) + r, with m and then t as large
/// as they can be. His bound for n disks on p pegs is (m + t) · 2^(m − 2(p − 2)).
#[test]
fn towers_lie_between_the_formulas_of_grosu_and_of_frame_and_stewart() {
    const DISKS: usize = 10_000;
    // The largest x for which C(x + k − 1, k) fits in `room`, and the room that is left.
    let fit = |room: usize, k: usize| {
        let size = |x: usize| (1..=k).fold(1, |size, i| size * (x + i - 1) / i);
        let x = (0..).find(|x| size(x + 1) > room).unwrap();
        (x, room - size(x))
    };
    for pegs in 5..=26 {
        let (bounds, towers) =
            (Subproblems::new(DISKS, pegs), FrameStewart::new(DISKS as u32, pegs));
        for disks in 1..=DISKS {
            let (bound, spare) = (bounds.tower(disks), usize::from(pegs) - 2);
            let (m, rest) = fit(disks - 1, spare);
            let grosu = UBig::from(m + fit(rest, spare - 1).0) << m >> (2 * spare);
            let built = towers.tower_length(disks as u32, pegs);
            assert!(grosu < bound && bound <= built, "{disks} on {pegs}");
        }
    }
}
