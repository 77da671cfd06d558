//! A lazy solution.

use std::io::{BufRead, Read};

use hanoi_core::{Count, Error, ErrorKind};
use wasm_bindgen::prelude::*;

use crate::{
    error::Result,
    moves::flat,
    puzzle::{self, Parts, numbering},
    search::SearchOptions,
};

/// Half of what a string can hold in Node and Chrome.
const MAX_TEXT_BYTES: usize = 256 << 20;

#[wasm_bindgen]
pub struct Solution(hanoi_core::Solution);

#[wasm_bindgen]
impl Solution {
    pub fn solve(parts: &Parts, method: Option<String>, options: &SearchOptions) -> Result<Self> {
        let puzzle = parts.puzzle()?;
        options
            .run(|search| match &method {
                Some(method) => puzzle.solve_with(method.parse()?),
                None => puzzle.solve(search),
            })
            .map(Self)
    }

    #[wasm_bindgen(js_name = fromBytes)]
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        Ok(Self(hanoi_core::Solution::from_bytes(bytes)?))
    }

    #[wasm_bindgen(js_name = toBytes)]
    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.to_bytes()
    }

    pub fn puzzle(&self) -> String {
        puzzle::to_json(self.0.puzzle())
    }

    pub fn length(&self) -> String {
        self.0.length().to_string()
    }

    pub fn solver(&self) -> String {
        self.0.solver().to_string()
    }

    pub fn proven(&self) -> bool {
        self.0.proven()
    }

    #[wasm_bindgen(js_name = lowerBound)]
    pub fn lower_bound(&self) -> String {
        self.0.lower_bound().to_string()
    }

    pub fn get(&self, index: &str) -> Result<Vec<u32>> {
        Ok(flat([self.0.get(&index.parse()?)?]))
    }

    /// Up to `count` moves from the index `first` on.
    pub fn moves(&self, first: &str, count: usize) -> Result<Vec<u32>> {
        let mut moves = self.0.moves();
        moves.seek(&first.parse()?)?;
        Ok(flat(moves.take(count)))
    }

    pub fn slice(&self, start: &str, end: &str) -> Result<Self> {
        Ok(Self(self.0.slice(start.parse::<Count>()?..end.parse()?)?))
    }

    #[wasm_bindgen(js_name = positionAfter)]
    pub fn position_after(&self, moves: &str) -> Result<String> {
        Ok(self.0.position_after(&moves.parse()?)?.to_string())
    }

    #[wasm_bindgen(js_name = indexOf)]
    pub fn index_of(&self, position: &str) -> Result<Option<String>> {
        let position = self.0.puzzle().parse_position(position, None)?;
        Ok(self.0.index_of(&position)?.map(|index| index.to_string()))
    }

    pub fn text(&self, notation: &str, first_peg: Option<u8>) -> Result<String> {
        let (notation, first_peg) = (notation.parse()?, numbering(first_peg)?);
        // Measuring copies nothing, and memory that WebAssembly has taken is never given back.
        let (mut measured, mut size) = (self.0.text(notation, first_peg), 0);
        while let Ok(block @ 1..) = measured.fill_buf().map(<[u8]>::len) {
            measured.consume(block);
            size += block;
            if size > MAX_TEXT_BYTES {
                return Err(too_long().into());
            }
        }
        let mut text = String::new();
        text.try_reserve_exact(size).map_err(|_| too_long())?;
        self.0.text(notation, first_peg).read_to_string(&mut text).map_err(|_| too_long())?;
        Ok(text)
    }
}

fn too_long() -> Error {
    let message = "too many moves for one string: the limit is 256 MiB; take a slice, or iterate";
    Error::new(ErrorKind::Limit, message)
}
