//! Plain breadth-first search and a plain referee. Positions list the largest disk first.

use std::collections::VecDeque;

use hanoi_core::{Count, Move, Position, Puzzle, Rules, Search, Solution};

pub(crate) fn count(number: usize) -> Count {
    Count::from(number as u64)
}

pub(crate) fn no_search() -> Search {
    Search::new().max_memory(0)
}

pub(crate) fn puzzle(rules: &Rules, start: &[u8], goal: &[u8]) -> Puzzle {
    let position = |word| Position::from_pegs(word, rules.pegs()).unwrap();
    Puzzle::new(rules.clone(), position(start), position(goal)).unwrap()
}

pub(crate) fn word(position: &Position) -> Vec<u8> {
    position.to_string().bytes().map(|letter| letter - b'A').collect()
}

pub(crate) fn word_of_number(number: usize, disks: usize, pegs: u8) -> Vec<u8> {
    let pegs = usize::from(pegs);
    (0..disks as u32).rev().map(|place| (number / pegs.pow(place) % pegs) as u8).collect()
}

pub(crate) fn number_of_word(word: &[u8], pegs: u8) -> usize {
    word.iter().fold(0, |number, &peg| number * usize::from(pegs) + usize::from(peg))
}

pub(crate) fn random_word(random: &mut fastrand::Rng, disks: usize, pegs: u8) -> Vec<u8> {
    (0..disks).map(|_| random.u8(..pegs)).collect()
}

/// A random index below `length`, which is not zero.
pub(crate) fn random_index(random: &mut fastrand::Rng, length: &Count) -> Count {
    let mut bytes = length.to_le_bytes();
    let top = bytes.len() - 1;
    bytes[top] = random.u8(..bytes[top]);
    random.fill(&mut bytes[..top]);
    Count::from_le_bytes(&bytes)
}

/// The rules whose arcs are the set bits of `chosen`.
pub(crate) fn rules_of_bits(pegs: u8, chosen: u64) -> Rules {
    let pairs = (0..pegs).flat_map(|a| (0..pegs).filter(move |&b| a != b).map(move |b| [a, b]));
    let arcs = pairs.enumerate().filter(|(bit, _)| chosen >> bit & 1 == 1);
    let arcs: Vec<String> =
        arcs.map(|(_, arc)| arc.map(|peg| char::from(b'A' + peg)).iter().collect()).collect();
    Rules::parse(if arcs.is_empty() { "none".into() } else { arcs.join(",") }.as_str(), pegs)
        .unwrap()
}

/// Makes the move if it is legal, and says whether it was.
pub(crate) fn play(rules: &Rules, word: &mut [u8], played: Move) -> bool {
    let index = word.len() - played.disk() as usize;
    let (source, target) = (played.source(), played.target());
    let legal = rules.allows(source, target)
        && word[index] == source
        && word[index + 1..].iter().all(|&peg| peg != source && peg != target);
    if legal {
        word[index] = target;
    }
    legal
}

/// Each legal move, with the position that it leads to.
pub(crate) fn neighbours(rules: &Rules, word: &[u8]) -> Vec<(Move, Vec<u8>)> {
    let mut found = Vec::new();
    for (index, &source) in word.iter().enumerate() {
        for target in 0..rules.pegs() {
            let (tried, mut next) =
                (Move::new((word.len() - index) as u32, source, target), word.to_vec());
            if play(rules, &mut next, tried) {
                found.push((tried, next));
            }
        }
    }
    found
}

/// The distance from `start` to every position, by its number.
pub(crate) fn distances_from(rules: &Rules, start: &[u8]) -> Vec<Option<usize>> {
    let mut distances = vec![None; usize::from(rules.pegs()).pow(start.len() as u32)];
    distances[number_of_word(start, rules.pegs())] = Some(0);
    let mut queue = VecDeque::from([(start.to_vec(), 0)]);
    while let Some((word, distance)) = queue.pop_front() {
        for (_, next) in neighbours(rules, &word) {
            let known = &mut distances[number_of_word(&next, rules.pegs())];
            if known.is_none() {
                *known = Some(distance + 1);
                queue.push_back((next, distance + 1));
            }
        }
    }
    distances
}

/// Asserts that the moves are legal, as many as claimed, and reach the goal.
pub(crate) fn replay(solution: &Solution) {
    let puzzle = solution.puzzle();
    let mut position = word(puzzle.start());
    let legal =
        solution.moves().take_while(|&next| play(puzzle.rules(), &mut position, next)).count();
    assert_eq!((&count(legal), position), (solution.length(), word(puzzle.goal())), "{puzzle:?}");
}

/// Asserts that random access agrees with playing the moves one by one.
pub(crate) fn check_random_access(solution: &Solution) {
    let puzzle = solution.puzzle();
    let (moves, mut position): (Vec<Move>, _) = (solution.moves().collect(), word(puzzle.start()));
    for index in 0..=moves.len() {
        let found = solution.position_after(&count(index)).unwrap();
        assert_eq!(word(&found), position, "{puzzle:?} after {index}");
        // A constructed solution may pass through a position twice.
        let passing = solution.index_of(&found).unwrap().expect("it is on the way");
        assert_eq!(solution.position_after(&passing).unwrap(), found);
        assert!(passing == count(index) || !solution.proven());
        let rest = solution.slice(count(index)..).unwrap();
        assert!(rest.moves().take(9).eq(moves[index..].iter().copied().take(9)));
        if let Some(&next) = moves.get(index) {
            assert_eq!(solution.get(&count(index)), Ok(next));
            assert!(play(puzzle.rules(), &mut position, next));
        }
    }
}

/// Asserts that a few moves from `index` on are legal and lead where the solution says.
pub(crate) fn check_stretch(solution: &Solution, index: &Count) {
    let mut position = word(&solution.position_after(index).unwrap());
    let moves: Vec<Move> = solution.slice(index..).unwrap().moves().take(40).collect();
    assert_eq!(solution.get(index), Ok(moves[0]));
    assert!(moves.iter().all(|&next| play(solution.puzzle().rules(), &mut position, next)));
    assert_eq!(position, word(&solution.position_after(&(index + &count(moves.len()))).unwrap()));
}
