//! Random puzzles.

use hanoi_core::{ErrorKind, Generator, glue::Given};
use wasm_bindgen::prelude::*;

use crate::{
    error::Result,
    puzzle::{self, Parts},
    search::SearchOptions,
};

#[wasm_bindgen]
pub fn generate(
    parts: &Parts,
    count: f64,
    seed: u64,
    distances: Option<Vec<String>>,
    split: Option<String>,
    options: &SearchOptions,
) -> Result<Vec<String>> {
    let mut generator = Generator::new(&parts.builder()?).seed(seed).search(options.timed()?);
    if let Some([least, most]) = distances.as_deref() {
        generator = generator.distances(least.parse()?..=most.parse()?);
    }
    generator = generator.given(split.map(|it| it.parse()).transpose()?, Generator::split);
    let puzzles = generator.generate(count as u64)?.map(|it| Ok(puzzle::to_json(it?.puzzle())));
    puzzles.collect::<hanoi_core::Result<_>>().map_err(|it| options.late(it, ErrorKind::Cancelled))
}
