//! Prompts and rewards, through the public API.

#![cfg(feature = "check")]

mod cheats;
#[allow(dead_code)]
#[path = "../solver/oracle.rs"]
mod oracle;
mod order;
mod prompts;

use hanoi_core::{Move, Puzzle, RewardOptions, Rules};

/// Small random puzzles under every kind of rules. Some have no solution.
fn puzzles(count: usize) -> impl Iterator<Item = Puzzle> {
    let mut random = fastrand::Rng::with_seed(14);
    (0..count).map(move |index| {
        let pegs = [3, 3, 4, 5, 12, 26][random.usize(..6)];
        let rules = match index % 4 {
            0 => Rules::cyclic(pegs).unwrap(),
            1 => Rules::linear(pegs).unwrap(),
            2 if pegs <= 5 => oracle::rules_of_bits(pegs, random.u64(..) | random.u64(..)),
            _ => Rules::free(pegs).unwrap(),
        };
        let disks = random.usize(1..=if pegs > 5 { 2 } else { 4 });
        let [start, goal] = [(); 2].map(|()| oracle::random_word(&mut random, disks, pegs));
        oracle::puzzle(&rules, &start, &goal)
    })
}

fn sentences(moves: &[Move]) -> String {
    moves.iter().map(|it| format!("{it}\n")).collect()
}

fn block(text: &str) -> String {
    format!("<answer>\n{text}</answer>")
}

/// The plain reward and the shaped one.
fn rewards(puzzle: &Puzzle, text: &str) -> [f64; 2] {
    [false, true].map(|shaped| puzzle.reward(text, &RewardOptions::new().shaped(shaped)))
}
