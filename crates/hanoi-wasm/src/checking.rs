//! Reports, attempts and diagnoses, in the core's own JSON.

use hanoi_core::{CheckOptions, Report, glue::Given};
use serde_json::Value;
use wasm_bindgen::prelude::*;

use crate::{
    error::Result,
    puzzle::{Parts, numbering},
    search::SearchOptions,
};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = SearchOptions, typescript_type = "{ firstPeg?: number; strict?: string; \
        pattern?: string; pegNames?: string[]; diskNames?: string[]; final?: boolean; \
        distances?: boolean }")]
    pub type Reading;

    #[wasm_bindgen(method, getter = firstPeg)]
    fn first_peg(this: &Reading) -> Option<u8>;
    #[wasm_bindgen(method, getter)]
    fn strict(this: &Reading) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn pattern(this: &Reading) -> Option<String>;
    #[wasm_bindgen(method, getter = pegNames)]
    fn peg_names(this: &Reading) -> Option<Vec<String>>;
    #[wasm_bindgen(method, getter = diskNames)]
    fn disk_names(this: &Reading) -> Option<Vec<String>>;
    #[wasm_bindgen(method, getter = "final")]
    fn final_block(this: &Reading) -> Option<bool>;
    #[wasm_bindgen(method, getter)]
    fn distances(this: &Reading) -> Option<bool>;
}

impl Reading {
    pub fn options(&self) -> Result<CheckOptions> {
        Ok(CheckOptions::new()
            .given(self.strict().map(|it| it.parse()).transpose()?, CheckOptions::strict)
            .given(numbering(self.first_peg())?, CheckOptions::first_peg)
            .given(self.pattern(), CheckOptions::pattern)
            .given(self.peg_names(), CheckOptions::peg_names)
            .given(self.disk_names(), CheckOptions::disk_names)
            .given(self.final_block(), CheckOptions::final_block)
            .given(self.distances(), CheckOptions::distances))
    }
}

/// The JSON of a report or an attempt, and then the report's one line, which that JSON lacks.
fn with_line(json: &str, report: &Report) -> String {
    format!("[{json},{}]", Value::from(report.to_string()))
}

#[wasm_bindgen]
pub fn check(parts: &Parts, answer: &str, is_json: bool, reading: &Reading) -> Result<String> {
    let (puzzle, options) = (parts.puzzle()?, reading.options()?);
    let report = reading.run(|search| {
        let options = options.clone().search(search.clone());
        if is_json { puzzle.check_json(answer, &options) } else { puzzle.check(answer, &options) }
    })?;
    Ok(with_line(&report.to_json(), &report))
}

#[wasm_bindgen]
pub fn attempts(parts: &Parts, text: &str, reading: &Reading) -> Result<Vec<String>> {
    let (puzzle, options) = (parts.puzzle()?, reading.options()?);
    let attempts =
        reading.run(|search| puzzle.attempts(text, &options.clone().search(search.clone())))?;
    Ok(attempts.iter().map(|it| with_line(&it.to_json(), it.report())).collect())
}

#[wasm_bindgen]
pub fn diagnose(parts: &Parts, output: &str, reading: &Reading, language: &str) -> Result<String> {
    let (puzzle, options) = (parts.puzzle()?, reading.options()?);
    Ok(reading
        .run(|search| {
            hanoi_explain::diagnose_in(&puzzle, output, &options, search, language.parse()?)
        })?
        .to_json())
}
