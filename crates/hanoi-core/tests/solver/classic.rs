//! A tower on three pegs: the three algorithms, the fast path and the cursor.

use hanoi_core::{Count, ErrorKind, Method, Move, Puzzle, Rules, Solution};

use crate::oracle::*;

const METHODS: [Method; 3] = [Method::Recursive, Method::Iterative, Method::Binary];

pub(crate) fn textbook(disks: u32, source: u8, target: u8) -> Vec<Move> {
    if disks == 0 || source == target {
        return Vec::new();
    }
    let helper = 3 - source - target;
    let largest = vec![Move::new(disks, source, target)];
    [textbook(disks - 1, source, helper), largest, textbook(disks - 1, helper, target)].concat()
}

pub(crate) fn classic(disks: u32) -> Solution {
    Puzzle::classic(disks).unwrap().solve(&no_search()).unwrap()
}

fn power_of_two(exponent: u32) -> Count {
    let mut bytes = vec![0; exponent as usize / 8];
    bytes.push(1 << (exponent % 8));
    Count::from_le_bytes(&bytes)
}

#[test]
fn every_method_gives_the_textbook_moves_between_any_pegs() {
    for (disks, pegs) in (0..=14).flat_map(|disks| (0..9).map(move |pegs| (disks, pegs))) {
        let (source, target) = (pegs / 3, pegs % 3);
        let puzzle = puzzle(&Rules::free(3).unwrap(), &vec![source; disks], &vec![target; disks]);
        let expected = textbook(disks as u32, source, target);
        assert!(puzzle.solve(&no_search()).unwrap().moves().eq(expected.iter().copied()));
        for method in METHODS {
            let solution = puzzle.solve_with(method).unwrap();
            assert!(solution.moves().eq(expected.iter().copied()), "{method} {puzzle:?}");
        }
    }
}

#[test]
fn methods_refuse_other_puzzles() {
    let tower = || Puzzle::builder().disks(3);
    for builder in
        [tower().pegs(4), tower().rules("cyclic"), tower().start("ABA"), tower().goal("CCA")]
    {
        let error = builder.build().unwrap().solve_with(Method::Binary).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::InvalidInput);
    }
}

#[test]
fn sizes_about_each_machine_word() {
    for disks in [1, 2, 63, 64, 65, 127, 128, 129, 1_000_000] {
        let solution = classic(disks);
        assert!(solution.length() + &count(1) == power_of_two(disks));
        let middle = power_of_two(disks - 1).checked_sub(&count(1)).unwrap();
        assert_eq!(solution.get(&middle), Ok(Move::new(disks, 0, 2)));
        let position = solution.position_after(&middle).unwrap();
        assert!(position.to_string() == format!("A{}", "B".repeat(disks as usize - 1)));
        check_stretch(&solution, &middle);
        assert!(solution.index_of(&position) == Ok(Some(middle)));
        assert_eq!(solution.moves().next_back(), Some(Move::new(1, (disks % 2 == 0).into(), 2)));
        assert_eq!(solution.get(solution.length()).unwrap_err().kind(), ErrorKind::OutOfRange);
        for method in METHODS {
            let by_method = solution.puzzle().solve_with(method).unwrap();
            assert!(by_method.moves().take(5000).eq(solution.moves().take(5000)));
        }
    }
}

#[test]
fn no_disks_take_no_moves() {
    let solution = classic(0);
    assert_eq!(
        (solution.length(), solution.proven(), solution.moves().next()),
        (&count(0), true, None)
    );
    check_random_access(&solution);
    assert_eq!(solution.position_after(&count(1)).unwrap_err().kind(), ErrorKind::OutOfRange);
}

/// Blocks are transfers, so their boundaries lie at and just before multiples of a power of two.
pub(crate) fn boundaries() -> Vec<usize> {
    let near = |edge: usize| edge.saturating_sub(2)..=edge + 1;
    [0, 1024, 4096, 8192, 12288, 16382].into_iter().flat_map(near).collect()
}

#[test]
fn slices_and_buffers_on_both_sides_of_each_block_boundary() {
    let (solution, expected) = (classic(14), textbook(14, 0, 2));
    for first in boundaries() {
        for end in boundaries().into_iter().filter(|&end| end >= first) {
            let mut moves = solution.slice(count(first)..count(end)).unwrap().moves();
            let mut buffer = vec![Move::default(); end - first + 1];
            assert_eq!(moves.fill(&mut buffer), end - first);
            assert!(buffer[..end - first] == expected[first..end], "{first}..{end}");
            assert_eq!(moves.next(), None);
        }
    }
    for size in [1, 7, 4094, 4095, 4096, 4097] {
        let (mut moves, mut buffer) = (solution.moves(), vec![Move::default(); size]);
        for chunk in expected.chunks(size) {
            let filled = moves.fill(&mut buffer);
            assert!(buffer[..filled] == *chunk);
        }
    }
}

#[test]
fn the_cursor_seeks_skips_and_runs_backwards() {
    let (solution, expected) = (classic(14), textbook(14, 0, 2));
    assert!(solution.moves().rev().eq(expected.iter().rev().copied()));
    let mut moves = solution.moves();
    for index in boundaries().into_iter().rev() {
        moves.seek(&count(index)).unwrap();
        assert_eq!(moves.size_hint().1, Some(expected.len() - index));
        assert_eq!(moves.next(), expected.get(index).copied());
    }
    assert_eq!(moves.seek(&count(16384)).unwrap_err().kind(), ErrorKind::OutOfRange);

    let (mut moves, mut expected) = (solution.moves(), expected.into_iter());
    let mut random = fastrand::Rng::with_seed(2);
    for skipped in [5000, 0, 3, 4096, 4097, 9000, 0] {
        (0..random.u8(..)).for_each(|_| assert_eq!(moves.next_back(), expected.next_back()));
        assert_eq!(moves.nth(skipped), expected.nth(skipped));
        assert_eq!(moves.size_hint(), expected.size_hint());
    }
}

#[test]
fn a_slice_counts_from_its_own_start() {
    let solution = classic(6);
    let slice = solution.slice(count(10)..count(30)).unwrap().slice(count(5)..=count(9)).unwrap();
    assert!(slice.moves().eq(textbook(6, 0, 2)[15..20].iter().copied()));
    assert_eq!((slice.lower_bound(), slice.proven()), (count(5), true));
    for (index, expected) in [(14, None), (15, Some(0)), (20, Some(5)), (21, None)] {
        let position = solution.position_after(&count(index)).unwrap();
        assert_eq!(slice.index_of(&position), Ok(expected.map(count)));
    }
    assert_eq!(slice.slice(..count(6)).unwrap_err().kind(), ErrorKind::OutOfRange);
    assert_eq!(slice.slice(count(3)..count(2)).unwrap_err().kind(), ErrorKind::OutOfRange);
}
