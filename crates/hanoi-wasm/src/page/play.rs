//! What a player is shown beside the board.

use hanoi_core::{Needed, Position, Puzzle};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use super::{record, search};
use crate::{error::Result, game::Game, puzzle::Parts};

/// The most disks whose positions can be told apart on a phone.
const TRAIL_DISKS: u32 = 6;

/// The hint and the moves still needed. It may search.
#[wasm_bindgen]
pub fn advice(Game(game): &mut Game) -> Result<String> {
    let advice = game.advice(&search())?;
    Ok(json!({
        "hint": advice.hint.map(record),
        "hintText": advice.to_string(),
        "needed": advice.needed.to_string(),
        "moves": advice.needed.moves().map(ToString::to_string),
        "proven": matches!(advice.needed, Needed::Exactly(_)),
    })
    .to_string())
}

/// How well a game went, given the `moves` and `proven` of the advice at its start.
#[wasm_bindgen]
pub fn verdict(made: u32, moves: Option<String>, proven: bool) -> Result<String> {
    let known = if proven { Needed::Exactly } else { Needed::AtMost };
    let needed = moves.map(|it| it.parse()).transpose()?.map_or(Needed::Unknown, known);
    Ok(needed.verdict(made.into()))
}

/// The graph of positions with the player's way through it, as SVG, and the disks that it shows.
///
/// Of many disks it shows the largest. Their moves alone are a legal game too.
#[wasm_bindgen]
pub fn trail(Game(game): &Game) -> Result<String> {
    let puzzle = game.puzzle();
    let disks = puzzle.disks().min(TRAIL_DISKS);
    let largest = |position: &Position| position.to_string()[..disks as usize].to_owned();
    let board =
        Puzzle::builder().disks(disks).pegs(puzzle.pegs()).rules(puzzle.rules().to_string());
    let mut shown =
        board.start(largest(puzzle.start())).goal(largest(puzzle.goal())).build()?.game();
    for played in game.moves().iter().filter(|it| it.disk() > puzzle.disks() - disks) {
        shown.play(played.source(), played.target())?;
    }
    Ok(json!({ "svg": hanoi_explain::draw_trail(&shown)?.svg(), "disks": disks }).to_string())
}

/// Each source and target that a disk may move between.
#[wasm_bindgen]
pub fn arcs(parts: &Parts) -> Result<String> {
    let puzzle = parts.puzzle()?;
    Ok(Value::from_iter(puzzle.rules().arcs().map(|(a, b)| vec![a, b])).to_string())
}
