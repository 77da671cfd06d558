//! Searches that a picture or a diagnosis leaves out, because they could not help.

use std::{
    ops::ControlFlow,
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
    time::Duration,
};

use hanoi_core::{CheckOptions, ErrorKind, Puzzle, Search};
use hanoi_explain::{Figure, diagnose, draw};

#[test]
fn an_animation_that_must_be_too_long_is_refused_without_a_search() {
    let search = Search::new().on_progress(|_| ControlFlow::Break(()));
    let refusal = |disks| {
        let puzzle = Puzzle::builder().disks(disks).pegs(4).rules("cyclic").build().unwrap();
        draw(Figure::Animation, &puzzle, &search).unwrap_err().kind()
    };
    assert_eq!((refusal(64), refusal(8)), (ErrorKind::Limit, ErrorKind::Cancelled));
}

#[test]
fn a_diagnosis_has_one_timeout_for_all_its_searches() {
    // Each search uses up a whole timeout as it begins, however slow the machine is.
    let (timeout, searches) = (Duration::from_millis(200), Arc::new(AtomicU32::new(0)));
    let counted = searches.clone();
    let search = Search::new().timeout(timeout).on_progress(move |progress| {
        if progress.memory() > 0 {
            counted.fetch_add(1, Relaxed);
            std::thread::sleep(timeout);
        }
        ControlFlow::Continue(())
    });
    let puzzle = Puzzle::builder().disks(19).pegs(4).rules("linear").build().unwrap();
    // After a crash the output is checked a second time.
    let output = "A -> B\nRecursionError: maximum recursion depth exceeded";
    let diagnosis = diagnose(&puzzle, output, &CheckOptions::new(), &search).unwrap();
    assert!(diagnosis.expected().is_some() && searches.load(Relaxed) <= 1);
}
