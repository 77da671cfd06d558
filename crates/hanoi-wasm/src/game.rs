//! A puzzle being played.

use wasm_bindgen::prelude::*;

use crate::{error::Result, moves::flat, puzzle::Parts, search::SearchOptions};

#[wasm_bindgen]
pub struct Game(pub(crate) hanoi_core::Game);

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(parts: &Parts) -> Result<Self> {
        Ok(Self(parts.puzzle()?.game()))
    }

    #[wasm_bindgen(js_name = fromBytes)]
    pub fn from_bytes(parts: &Parts, bytes: &[u8]) -> Result<Self> {
        Ok(Self(hanoi_core::Game::unpack(&parts.puzzle()?, bytes)?))
    }

    #[wasm_bindgen(js_name = toBytes)]
    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.pack()
    }

    pub fn position(&self) -> String {
        self.0.position().to_string()
    }

    pub fn moves(&self) -> Vec<u32> {
        flat(self.0.moves().iter().copied())
    }

    #[wasm_bindgen(js_name = isSolved)]
    pub fn is_solved(&self) -> bool {
        self.0.is_solved()
    }

    #[wasm_bindgen(js_name = allowedMoves)]
    pub fn allowed_moves(&self) -> Vec<u32> {
        flat(self.0.allowed_moves())
    }

    pub fn play(&mut self, source: u8, target: u8, disk: Option<f64>) -> Result<Vec<u32>> {
        Ok(flat([self.0.play_disk(disk.map(|it| it as u32), source, target)?]))
    }

    pub fn undo(&mut self) -> Vec<u32> {
        flat(self.0.undo())
    }

    pub fn hint(&mut self, options: &SearchOptions) -> Result<Vec<u32>> {
        options.run(|search| self.0.hint(search)).map(flat)
    }
}
