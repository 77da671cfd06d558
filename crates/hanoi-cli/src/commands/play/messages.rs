//! What the game says to the player.

use hanoi_core::{Game, Needed, glue::counted};

use super::controls::{Controls, Reply, letter};

/// Moves made against moves still needed.
pub(super) fn score(controls: &Controls) -> String {
    let needed = &controls.advice.needed;
    let fewest = controls.fewest.moves().map(|fewest| format!("   Fewest possible: {fewest}"));
    let made = controls.game.moves().len();
    format!("Moves made: {made}   Still needed: {needed}{}", fewest.unwrap_or_default())
}

/// The answer to the last key, or else what to do next.
pub(super) fn message(controls: &Controls) -> String {
    let in_the_air = controls.lifted.and_then(|peg| controls.game.position().top(peg));
    match (&controls.reply, in_the_air) {
        (Some(Reply::Objection(objection)), _) => objection.clone(),
        _ if controls.watching.is_some() => "Watching. Press Space to take over.".to_owned(),
        (_, Some(disk)) => format!("Put disk {disk} on which peg?"),
        _ if controls.game.is_solved() => summary(controls),
        (Some(Reply::Hint), _) if controls.advice.needed == Needed::Unreachable => {
            format!("{} Undo, or restart.", controls.advice)
        }
        (Some(Reply::Hint), _) => controls.advice.to_string(),
        (None, _) => wrong_peg(&controls.game).unwrap_or_default() + "Lift a disk from which peg?",
    }
}

/// A player who has rebuilt the tower may well think that the game is won.
fn wrong_peg(game: &Game) -> Option<String> {
    let (position, puzzle) = (game.position(), game.puzzle());
    let [here, goal] = [position.tower_peg()?, puzzle.goal().tower_peg()?].map(letter);
    (position != *puzzle.start())
        .then(|| format!("The tower is on the wrong peg, {here}: the goal is peg {goal}. "))
}

pub(super) fn summary(Controls { game, fewest, .. }: &Controls) -> String {
    let made = game.moves().len();
    if game.is_solved() {
        return fewest.verdict(made as u64);
    }
    format!("Stopped after {}, at {}.", counted(made, "move"), game.position())
}
