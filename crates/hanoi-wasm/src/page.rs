//! What only the web page needs. `web/page/src/solver.ts` has the types of its JSON.

use hanoi_core::{Needed, Search};
use hanoi_explain::{Choice, Question};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::{
    checking::Reading,
    error::Result,
    game::Game,
    puzzle::{self, Parts},
};

/// With as much memory as a phone can spare.
fn search() -> Search {
    Search::new().max_memory(128 << 20)
}

#[wasm_bindgen]
pub fn resized(parts: &Parts, disks: u32, pegs: u8) -> Result<String> {
    Ok(puzzle::to_json(&parts.puzzle()?.resized(disks, pegs)?))
}

/// Each source and target that a disk may move between.
#[wasm_bindgen]
pub fn arcs(parts: &Parts) -> Result<String> {
    Ok(Value::from_iter(parts.puzzle()?.rules().arcs().map(|(a, b)| vec![a, b])).to_string())
}

/// The hint and the moves still needed. On more than three pegs it may search.
#[wasm_bindgen]
pub fn advice(Game(game): &mut Game) -> Result<String> {
    let advice = game.advice(&search())?;
    Ok(json!({
        "hint": advice.hint.map(|it| [it.source(), it.target()]),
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

#[wasm_bindgen]
pub fn trail(Game(game): &Game) -> Result<String> {
    let (picture, disks) = (hanoi_explain::draw_trail(game)?, hanoi_explain::TRAIL_DISKS);
    Ok(json!({ "svg": picture.svg(), "mostDisks": disks }).to_string())
}

#[wasm_bindgen]
pub fn moment(
    parts: &Parts,
    method: &str,
    language: &str,
    moves: &str,
    steps: usize,
) -> Result<String> {
    let (method, language) = (method.parse()?, language.parse()?);
    Ok(hanoi_explain::moment(&parts.puzzle()?, method, language, moves.parse()?, steps)?)
}

/// It may search.
#[wasm_bindgen]
pub fn examine(parts: &Parts, text: &str, reading: &Reading, language: &str) -> Result<String> {
    let (puzzle, options) = (parts.puzzle()?, reading.options()?);
    Ok(hanoi_explain::examine(&puzzle, text, &options, &search(), language.parse()?)?)
}

#[wasm_bindgen]
pub fn questions(disks: u32, seed: u32) -> Result<String> {
    let choice =
        |it: &Choice| json!({ "text": it.text(), "isRight": it.is_right(), "reason": it.reason() });
    let question = |it: &Question| {
        let choices = Value::from_iter(it.choices().iter().map(choice));
        json!({ "text": it.text(), "choices": choices })
    };
    let quiz = hanoi_explain::quiz(disks, seed.into())?;
    Ok(Value::from_iter(quiz.questions().iter().map(question)).to_string())
}
