//! Any row comes back with a report or an error, and its answer is unescaped as JSON defines.

#![no_main]

use hanoi_core::{CheckOptions, Grader, Puzzle, Search};
use serde_json::Value;

libfuzzer_sys::fuzz_target!(|row: &[u8]| {
    let options = CheckOptions::new().search(Search::new().max_memory(0).threads(1));
    let parsed = serde_json::from_slice::<Value>(row);
    // Large puzzles are slow to set up, and teach nothing about reading.
    if parsed
        .as_ref()
        .is_ok_and(|row| row["disks"].to_string().len() > 2 && !row["disks"].is_null())
    {
        return;
    }
    let (grader, mut graded) =
        (Grader::new(Puzzle::builder().disks(3), options.clone()), Vec::new());
    if !grader.grade(row, &mut graded, |_| ()).is_ok_and(|summary| summary.rows() == 1) {
        return;
    }
    let graded = String::from_utf8(graded).unwrap();
    let Ok(Value::Object(fields)) = parsed else {
        return assert!(graded.contains("\"report\":"));
    };
    let graded: Value = serde_json::from_str(&graded).unwrap();
    assert!(graded["report"].is_object() || graded["error"].is_string());
    if let (1, Some(Value::String(answer))) = (fields.len(), fields.get("answer")) {
        let report = Puzzle::classic(3).unwrap().check(answer, &options).unwrap();
        assert_eq!(graded["report"], serde_json::from_str::<Value>(&report.to_json()).unwrap());
    }
});
