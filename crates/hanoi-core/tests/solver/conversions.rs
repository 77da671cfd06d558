//! The standard traits and plain integers that Rust programs expect to work.

use std::collections::{BTreeMap, VecDeque};

use fastrand::Rng;
use hanoi_core::{ErrorKind, Method, Move, Position, Puzzle, Rules, Solution};

use crate::oracle::{count, no_search};

fn classic(disks: u32) -> Solution {
    Puzzle::classic(disks).unwrap().solve(&no_search()).unwrap()
}

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

#[test]
fn plain_integers_index_and_slice() {
    let solution = classic(3);
    let moves: Vec<Move> = solution.clone().into_iter().collect();
    assert_eq!(solution.move_at(3), Ok(Move::new(3, 0, 2)));
    assert_eq!(solution.position_at(4), Ok(position("CBB")));
    assert!(solution.slice_at(2..=4).unwrap().into_iter().eq(moves[2..=4].to_vec()));
    assert_eq!(solution.slice_at(..), Ok(solution.clone()));
    assert_eq!(solution.move_at(7).unwrap_err().kind(), ErrorKind::OutOfRange);
    assert_eq!(solution.slice_at(..=u64::MAX).unwrap_err().kind(), ErrorKind::OutOfRange);
}

#[test]
fn counts_convert_where_they_fit() {
    assert_eq!(u64::try_from(classic(64).length()), Ok(u64::MAX));
    assert_eq!(u128::try_from(classic(65).length()), Ok((1 << 65) - 1));
    assert_eq!(usize::try_from(&count(9)), Ok(9));
    let error = u64::try_from(classic(65).length()).unwrap_err();
    assert_eq!(error.to_string(), "36893488147419103231 does not fit a u64");
}

#[test]
fn a_cursor_agrees_with_a_list_from_both_ends() {
    let mut random = Rng::with_seed(1);
    let by_method = Puzzle::classic(14).unwrap().solve_with(Method::Iterative).unwrap();
    for solution in [classic(14), by_method, classic(15).slice_at(77..20_000).unwrap()] {
        for _ in 0..30 {
            let (mut moves, mut list) =
                (solution.moves(), VecDeque::from_iter(&solution).into_iter());
            for _ in 0..12 {
                let skipped = [0, random.usize(..10), random.usize(..6000)][random.usize(..3)];
                match random.u8(..3) {
                    0 => assert_eq!(moves.nth(skipped), list.nth(skipped)),
                    1 => assert_eq!(moves.nth_back(skipped), list.nth_back(skipped)),
                    _ => moves = moves.clone(),
                }
                assert_eq!(moves.clone().count(), list.len());
                assert_eq!(moves.clone().last(), list.clone().next_back());
            }
            assert!(moves.eq(list));
        }
    }
}

#[test]
fn a_cursor_jumps_over_more_moves_than_could_be_listed() {
    assert_eq!(classic(usize::BITS).moves().count(), usize::MAX);
    assert_eq!(classic(200).moves().last(), Some(Move::new(1, 1, 2)));
    let mut moves = classic(200).moves();
    assert_eq!(moves.nth_back(usize::MAX).map(Move::disk), Some(usize::BITS + 1));
    assert_eq!(moves.next(), Some(Move::new(1, 0, 1)));
}

#[test]
fn positions_parse_and_sort_as_their_words() {
    assert_eq!(position("aac"), position("[[3,2],[],[1]]"));
    let sizes =
        ["", "A", "AB", "AEB", "[[1],[],[],[]]"].map(position).map(|it| (it.disks(), it.pegs()));
    assert_eq!(sizes, [(0, 3), (1, 3), (2, 3), (3, 5), (1, 4)]);
    for text in ["A?", "12", "[[1,2],[],[]]"] {
        assert_eq!(text.parse::<Position>().unwrap_err().kind(), ErrorKind::InvalidInput);
    }
    let map = BTreeMap::from(["CAA", "AAC", "BCA", "ABA"].map(|word| (position(word), word)));
    assert!(map.into_values().eq(["AAC", "ABA", "BCA", "CAA"]));
    assert_eq!([0, 1, 2, 9].map(|peg| position("AAC").top(peg)), [Some(2), None, Some(1), None]);
}

#[test]
fn a_builder_takes_values() {
    let rules = Rules::cyclic(4).unwrap();
    assert!(rules.arcs().eq([(0, 1), (1, 2), (2, 3), (3, 0)]));
    let from_text = Puzzle::builder().pegs(4).rules("cyclic").start("AD").goal("B").build();
    let builder = Puzzle::builder().rules("cyclic");
    assert_eq!(builder.with_start(position("AD")).goal("B").build(), from_text);
    let lone_disk = Puzzle::builder().disks(3).with_start(position("A")).build().unwrap_err();
    assert_eq!(lone_disk.to_string(), "start: the position has 1 disks, but the puzzle has 3");
}
