//! Puzzles and their positions.

use hanoi_core::{FirstPeg, Move, Position, Puzzle, PuzzleBuilder, glue::Given};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::{error::Result, moves::flat, search::SearchOptions};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{ disks?: number; pegs?: number; rules?: string; \
        start?: string; goal?: string; firstPeg?: number }")]
    pub type Parts;

    #[wasm_bindgen(method, getter)]
    fn disks(this: &Parts) -> Option<f64>;
    #[wasm_bindgen(method, getter)]
    fn pegs(this: &Parts) -> Option<f64>;
    #[wasm_bindgen(method, getter)]
    fn rules(this: &Parts) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn start(this: &Parts) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn goal(this: &Parts) -> Option<String>;
    #[wasm_bindgen(method, getter = firstPeg)]
    fn first_peg(this: &Parts) -> Option<u8>;
}

impl Parts {
    pub fn builder(&self) -> Result<PuzzleBuilder> {
        // `as` saturates, so the core refuses a number that is too large.
        Ok(Puzzle::builder()
            .given(self.disks().map(|it| it as u32), PuzzleBuilder::disks)
            .given(self.pegs().map(|it| it as u8), PuzzleBuilder::pegs)
            .given(self.rules(), PuzzleBuilder::rules)
            .given(self.start(), PuzzleBuilder::start)
            .given(self.goal(), PuzzleBuilder::goal)
            .given(numbering(self.first_peg())?, PuzzleBuilder::first_peg))
    }

    pub fn puzzle(&self) -> Result<Puzzle> {
        Ok(self.builder()?.build()?)
    }

    fn at(&self, position: &str) -> Result<(Puzzle, Position)> {
        let puzzle = self.puzzle()?;
        let position = puzzle.parse_position(position, None)?;
        Ok((puzzle, position))
    }
}

pub fn numbering(first_peg: Option<u8>) -> Result<Option<FirstPeg>> {
    Ok(first_peg.map(|it| i64::from(it).try_into()).transpose()?)
}

pub fn to_json(puzzle: &Puzzle) -> String {
    json!({
        "disks": puzzle.disks(),
        "pegs": puzzle.pegs(),
        "rules": puzzle.rules().to_string(),
        "start": puzzle.start().to_string(),
        "goal": puzzle.goal().to_string(),
    })
    .to_string()
}

/// All the parts of a puzzle, from some of them.
#[wasm_bindgen]
pub fn complete(parts: &Parts) -> Result<String> {
    Ok(to_json(&parts.puzzle()?))
}

#[wasm_bindgen(js_name = parsePosition)]
pub fn parse_position(parts: &Parts, text: &str, first_peg: Option<u8>) -> Result<String> {
    Ok(parts.puzzle()?.parse_position(text, numbering(first_peg)?)?.to_string())
}

#[wasm_bindgen(js_name = startBoard)]
pub fn start_board(parts: &Parts) -> Result<String> {
    Ok(parts.puzzle()?.start().to_board())
}

#[wasm_bindgen]
pub fn distance(parts: &Parts, position: &str, options: &SearchOptions) -> Result<String> {
    let (puzzle, position) = parts.at(position)?;
    Ok(options.run(|search| puzzle.distance(&position, search))?.to_string())
}

#[wasm_bindgen(js_name = bestMoves)]
pub fn best_moves(parts: &Parts, position: &str, options: &SearchOptions) -> Result<Vec<u32>> {
    let (puzzle, position) = parts.at(position)?;
    options.run(|search| puzzle.best_moves(&position, search)).map(flat)
}

#[wasm_bindgen(js_name = allowedMoves)]
pub fn allowed_moves(parts: &Parts, position: &str) -> Result<Vec<u32>> {
    let (puzzle, position) = parts.at(position)?;
    Ok(flat(puzzle.allowed_moves(&position)?))
}

#[wasm_bindgen]
pub fn apply(parts: &Parts, position: &str, disk: f64, source: u8, target: u8) -> Result<String> {
    let (puzzle, position) = parts.at(position)?;
    Ok(puzzle.apply(&position, Move::new(disk as u32, source, target))?.to_string())
}
