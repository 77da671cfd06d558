//! What the game says to the player.

use hanoi_core::{Count, Game};

use super::controls::{Controls, Needed, Reply, letter};

/// Moves made against moves still needed.
pub(super) fn score(controls: &Controls) -> String {
    let needed = match &controls.needed {
        Needed::Exactly(moves) => moves.to_string(),
        Needed::AtMost(moves) => format!("at most {moves}"),
        Needed::NoWay => "no way to the goal".to_owned(),
        Needed::Unknown => "not known".to_owned(),
    };
    let fewest = controls.fewest.as_ref().map(|fewest| format!("   Fewest possible: {fewest}"));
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
        (Some(Reply::Hint), _) => hint(controls),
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
    let moves = format!("{made} {}", if made == 1 { "move" } else { "moves" });
    match fewest {
        _ if !game.is_solved() => format!("Stopped after {moves}, at {}.", game.position()),
        Some(fewest) if *fewest == Count::from_usize(made) => {
            format!("Solved in {moves}, the fewest possible.")
        }
        Some(fewest) => format!("Solved in {moves}. It can be done in {fewest}."),
        None => format!("Solved in {moves}."),
    }
}

fn hint(controls: &Controls) -> String {
    match (controls.hint, &controls.needed) {
        (Some(next), Needed::Exactly(_)) => format!("Hint: {next}."),
        (Some(next), _) => format!("Hint, perhaps not the best: {next}."),
        (None, Needed::NoWay) => {
            "No move leads to the goal from here. Undo, or restart.".to_owned()
        }
        (None, _) => "No way to the goal has been found from here.".to_owned(),
    }
}
