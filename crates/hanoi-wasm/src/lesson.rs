//! Lessons and worksheets, each as its title, its text and its Markdown.

use hanoi_explain::{Lesson, Paper, Topic};
use wasm_bindgen::prelude::*;

use crate::{error::Result, puzzle::Parts};

fn forms(lesson: &Lesson) -> Vec<String> {
    vec![lesson.title().to_owned(), lesson.to_text(), lesson.to_markdown()]
}

#[wasm_bindgen]
pub fn explain(topic: &str, parts: &Parts, language: &str) -> Result<Vec<String>> {
    let topic: Topic = topic.parse()?;
    let puzzle = parts.builder()?.default_disks(topic.default_disks()).build()?;
    Ok(forms(&hanoi_explain::explain_in(topic, &puzzle, language.parse()?)?))
}

#[wasm_bindgen]
pub fn quiz(
    disks: f64,
    seed: u64,
    key: bool,
    written: bool,
    rules: Option<String>,
    language: Option<String>,
) -> Result<Vec<String>> {
    let (rules, language) = (rules.as_deref(), language.map(|it| it.parse()).transpose()?);
    Ok(forms(&Paper { disks: disks as u32, seed, key, written, rules, language }.sheet()?))
}
