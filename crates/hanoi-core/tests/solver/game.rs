//! A game against a plain referee, and its hints against a plain search.

use std::{
    ops::ControlFlow,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use fastrand::Rng;
use hanoi_core::{ErrorKind, FaultKind, Game, Move, Puzzle, Rules, Search};

use crate::oracle::{
    count, distances_from, neighbours, no_search, number_of_word, puzzle, random_word,
    rules_of_bits, word,
};

fn tower(disks: u32, pegs: u8) -> Game {
    Puzzle::builder().disks(disks).pegs(pegs).build().unwrap().game()
}

fn play(game: &mut Game, next: Move) {
    assert_eq!(game.play(next.source(), next.target()), Ok(next));
}

fn play_at_random(game: &mut Game, random: &mut Rng) {
    if let Some(next) = random.choice(game.allowed_moves()) {
        play(game, next);
    }
}

/// Follows hints to the goal, and says how many it took.
fn follow_hints(game: &mut Game, search: &Search) -> usize {
    let before = game.moves().len();
    while let Some(next) = game.hint(search).unwrap() {
        play(game, next);
    }
    assert!(game.is_solved());
    game.moves().len() - before
}

/// Options that count the calls that search.
fn counting() -> (Search, Arc<AtomicU64>) {
    let searches = Arc::new(AtomicU64::new(0));
    let counted = searches.clone();
    let search = Search::new().on_progress(move |_| {
        counted.fetch_add(1, Relaxed);
        ControlFlow::Continue(())
    });
    (search, searches)
}

#[test]
fn random_play_agrees_with_the_oracle() {
    let mut random = Rng::with_seed(1);
    for round in 0..120 {
        let (pegs, disks) = (random.u8(3..=5), random.usize(0..=4));
        let rules = rules_of_bits(pegs, [u64::MAX, random.u64(..) | random.u64(..)][round % 2]);
        let [start, goal] = match round % 3 {
            0 => [vec![0; disks], vec![pegs - 1; disks]],
            _ => [(); 2].map(|()| random_word(&mut random, disks, pegs)),
        };
        let to_goal = |from: &[u8]| distances_from(&rules, from)[number_of_word(&goal, pegs)];
        let mut game = puzzle(&rules, &start, &goal).game();
        let (mut positions, mut moves) = (vec![start], Vec::new());
        for _ in 0..30 {
            let here = positions.last().unwrap().clone();
            let mut legal = neighbours(&rules, &here);
            legal.sort_by_key(|(it, _)| (it.source(), it.target()));
            assert_eq!((word(&game.position()), game.moves()), (here.clone(), &moves[..]));
            assert_eq!(game.is_solved(), here == goal);
            assert!(game.allowed_moves().iter().eq(legal.iter().map(|(it, _)| it)));

            let mut wanted = (random.u8(..=pegs), random.u8(..=pegs));
            if random.bool() {
                match (game.hint(&Search::new()), to_goal(&here)) {
                    (Ok(Some(hint)), Some(distance)) => {
                        let (_, next) = legal.iter().find(|(it, _)| *it == hint).unwrap();
                        assert_eq!(to_goal(next), Some(distance - 1), "{game:?}");
                        wanted = (hint.source(), hint.target());
                    }
                    (Err(error), None) => assert_eq!(error.kind(), ErrorKind::Unreachable),
                    other => assert_eq!(other, (Ok(None), Some(0))),
                }
            }
            if random.u8(..4) == 0 {
                assert_eq!(game.undo(), moves.pop());
                positions.truncate(moves.len() + 1);
                continue;
            }
            let expected = legal.into_iter().find(|(it, _)| (it.source(), it.target()) == wanted);
            assert_eq!(game.play(wanted.0, wanted.1).ok(), expected.as_ref().map(|(it, _)| *it));
            if let Some((played, next)) = expected {
                moves.push(played);
                positions.push(next);
            }
        }
    }
}

#[test]
fn an_illegal_move_names_its_fault_and_changes_nothing() {
    let puzzle = Puzzle::builder().rules("AB,BA,AC").start("AAB").build().unwrap();
    let mut game = puzzle.game();
    for (source, target, fault) in [
        (0, 3, FaultKind::NoSuchPeg),
        (255, 0, FaultKind::NoSuchPeg),
        (0, 0, FaultKind::SamePeg),
        (2, 0, FaultKind::EmptyPeg),
        (1, 2, FaultKind::ForbiddenMove),
        (0, 1, FaultKind::LargerOnSmaller),
    ] {
        let error = game.play(source, target).unwrap_err();
        assert_eq!((error.kind(), error.fault()), (ErrorKind::IllegalMove, Some(fault)));
        assert_eq!(game, puzzle.game());
    }
    let error = puzzle.apply(puzzle.start(), Move::new(3, 0, 2)).unwrap_err();
    assert_eq!(error.fault(), Some(FaultKind::WrongDisk));
}

#[test]
fn hints_search_once_while_the_player_follows_or_undoes() {
    let puzzle = Puzzle::builder().pegs(4).start("ABBACCDA").goal("BDDAAACB").build().unwrap();
    let (mut game, mut random) = (puzzle.game(), Rng::with_seed(2));
    game.hint(&Search::new()).unwrap();
    let (search, searches) = counting();
    let shortest = follow_hints(&mut game, &search);
    (0..5).for_each(|_| _ = game.undo());
    (0..3).for_each(|_| play_at_random(&mut game, &mut random));
    (0..3).for_each(|_| _ = game.undo());
    assert_eq!(follow_hints(&mut game.clone(), &search), 5);
    while game.undo().is_some() {}
    assert_eq!((follow_hints(&mut game, &search), searches.load(Relaxed)), (shortest, 0));
}

#[test]
fn hints_on_a_large_tower_need_no_search_and_lose_at_most_the_moves_astray() {
    let mut random = Rng::with_seed(3);
    for (disks, pegs, length) in [(30, 4, 1025), (40, 5, 511), (12, 3, 4095)] {
        let (search, searches) = counting();
        assert_eq!(follow_hints(&mut tower(disks, pegs), &search), length);
        assert_eq!(searches.load(Relaxed), 0);

        let mut game = tower(disks, pegs);
        let solution = game.puzzle().solve(&search).unwrap();
        solution.moves().take(300).for_each(|next| play(&mut game, next));
        (0..4).for_each(|_| play_at_random(&mut game, &mut random));
        let small = Search::new().on_progress(|progress| {
            assert!(progress.memory() <= 8 << 20);
            ControlFlow::Continue(())
        });
        assert!(follow_hints(&mut game, &small) <= length - 300 + 4);
    }
}

#[test]
fn hints_reach_the_goal_where_no_search_fits() {
    let mut random = Rng::with_seed(4);
    for rules in ["free", "cyclic", "linear"] {
        let [start, goal] = [(); 2].map(|()| random_word(&mut random, 7, 4));
        let mut game = puzzle(&Rules::parse(rules, 4).unwrap(), &start, &goal).game();
        for _ in 0..20 {
            let hint = game.hint(&no_search().exact(true)).unwrap();
            hint.into_iter().for_each(|next| play(&mut game, next));
            play_at_random(&mut game, &mut random);
        }
        follow_hints(&mut game, &no_search());
    }
    let one_way = Puzzle::builder().disks(2).pegs(4).rules("AB,AD,BD").build().unwrap();
    assert_eq!(one_way.game().hint(&no_search()), Ok(None));
    assert_eq!(follow_hints(&mut one_way.game(), &Search::new()), 3);
}

/// A step for each disk in each move would run into the time limit of the tests.
#[test]
fn a_million_moves_on_a_million_disks() {
    let (mut game, search) = (tower(1_000_000, 3), Search::new());
    for _ in 0..1_000_000 {
        let next = game.hint(&search).unwrap().unwrap();
        play(&mut game, next);
    }
    let solution = game.puzzle().solve(&search).unwrap();
    assert_eq!(Ok(game.position()), solution.position_at(1_000_000));
}

#[test]
fn the_moves_left_are_those_of_the_hints_and_exact_only_when_proven() {
    let mut random = Rng::with_seed(2);
    let (exact, at_once) = (Search::new().exact(true), no_search().exact(true));
    let mut unproven = 0;
    for pegs in [3, 4, 5] {
        let mut game = tower(5, pegs);
        let to_goal = distances_from(game.puzzle().rules(), &word(game.puzzle().goal()));
        for _ in 0..100 {
            let distance = to_goal[number_of_word(&word(&game.position()), pegs)];
            let distance = distance.map(count);
            let left = game.moves_left(&no_search()).unwrap();
            let hints = follow_hints(&mut game.clone(), &no_search());
            assert_eq!(left, Some(count(hints)));
            match game.moves_left(&at_once).unwrap() {
                None => unproven += 1,
                proven => assert_eq!(proven, distance),
            }
            if random.bool() {
                assert_eq!(game.moves_left(&exact).unwrap(), distance);
                assert_eq!(game.moves_left(&at_once).unwrap(), distance);
            }
            match random.u8(..4) {
                0 => _ = game.undo(),
                _ => play_at_random(&mut game, &mut random),
            }
        }
    }
    assert!(unproven > 0);
}
