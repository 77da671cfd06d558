//! The compiled half of `python/hanoi/_reward.py`.

use std::{
    sync::{
        OnceLock,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    thread,
    time::Instant,
};

use hanoi_core::RewardOptions;
use pyo3::{
    prelude::*,
    pybacked::{PyBackedBytes, PyBackedStr},
};

use crate::{
    argument::{self, Integer},
    interrupt::{SIGNAL_INTERVAL, interrupted, without_gil},
    puzzle::Puzzle,
};

/// Starting a thread takes as long as several rewards.
const JOBS_PER_THREAD: usize = 16;

/// A puzzle, its first peg, a completion, and whether that is JSON.
type Sample<'py> = (Bound<'py, Puzzle>, Option<Integer>, Completion, bool);

#[derive(FromPyObject)]
pub(crate) enum Completion {
    Text(PyBackedStr),
    Utf8(PyBackedBytes),
}

/// The reward of each sample.
#[pyfunction]
pub(crate) fn score(py: Python<'_>, samples: Vec<Sample<'_>>, shaped: bool) -> PyResult<Vec<f64>> {
    let mut jobs = Vec::new();
    for (puzzle, first_peg, completion, is_json) in &samples {
        let mut options = RewardOptions::new().shaped(shaped);
        if let Some(first_peg) = argument::first_peg(*first_peg)? {
            options = options.first_peg(first_peg);
        }
        let puzzle = &puzzle.get().0;
        let completion: &[u8] = match completion {
            Completion::Text(text) => text.as_bytes(),
            Completion::Utf8(bytes) => bytes,
        };
        jobs.push(move || match is_json {
            true => puzzle.reward_json(&String::from_utf8_lossy(completion), &options),
            false => puzzle.reward(completion, &options),
        });
    }
    without_gil(py, || Ok(on_every_core(&jobs)))
}

/// What each job gives, in order. It stops short at Ctrl-C, which `without_gil` then raises.
fn on_every_core(jobs: &[impl Fn() -> f64 + Sync]) -> Vec<f64> {
    let (next, results) = (AtomicUsize::new(0), vec![OnceLock::new(); jobs.len()]);
    let do_one = || {
        let index = next.fetch_add(1, Relaxed);
        jobs.get(index).is_some_and(|job| results[index].set(job()).is_ok())
    };
    let threads = match jobs.len() / JOBS_PER_THREAD {
        ..=1 => 1,
        most => most.min(thread::available_parallelism().map_or(1, usize::from)),
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            // If there is no thread to be had, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, || while do_one() {});
        }
        let mut last_look = Instant::now();
        while do_one() {
            if last_look.elapsed() > SIGNAL_INTERVAL {
                last_look = Instant::now();
                if interrupted() {
                    next.store(jobs.len(), Relaxed);
                }
            }
        }
    });
    results.into_iter().map_while(OnceLock::into_inner).collect()
}
