//! A program at one step of its run.

use wasm_bindgen::prelude::*;

use crate::{error::Result, puzzle::Parts};

#[wasm_bindgen]
pub fn moment(
    parts: &Parts,
    method: &str,
    language: &str,
    moves: &str,
    steps: usize,
) -> Result<String> {
    Ok(hanoi_explain::moment(
        &parts.puzzle()?,
        method.parse()?,
        language.parse()?,
        moves.parse()?,
        steps,
    )?)
}
