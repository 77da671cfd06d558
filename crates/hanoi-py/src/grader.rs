//! The compiled half of `python/hanoi/_grade.py`.

use std::{
    ops::ControlFlow,
    panic::resume_unwind,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
};

use pyo3::{prelude::*, types::PyBytes};

use crate::{
    argument::Integer,
    callback,
    checking::{Options, Reading},
    error::OrRaise,
    interrupt::{SIGNAL_INTERVAL, interrupted, without_gil},
    parts::Parts,
    search,
};

/// Grades batches of JSON Lines.
#[pyclass(frozen, module = "hanoi._hanoi")]
pub(crate) struct Grader {
    core: hanoi_core::Grader,
    /// Tells the workers' threads, which Python gives no signals, to stop.
    stop: Arc<AtomicBool>,
}

#[pymethods]
impl Grader {
    #[new]
    #[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
    fn new(
        disks: Option<Integer>,
        pegs: Option<Integer>,
        rules: Option<&str>,
        start: Option<&Bound<'_, PyAny>>,
        goal: Option<&Bound<'_, PyAny>>,
        first_peg: Option<Integer>,
        strict: Option<&str>,
        pattern: Option<&str>,
        peg_names: Option<&Bound<'_, PyAny>>,
        disk_names: Option<&Bound<'_, PyAny>>,
        r#final: bool,
        as_game: bool,
        distances: bool,
        exact: bool,
        max_memory: Option<&Bound<'_, PyAny>>,
        timeout: Option<&Bound<'_, PyAny>>,
        threads: Option<Integer>,
    ) -> PyResult<Self> {
        let defaults = Parts { disks, pegs, rules, start, goal, first_peg }.builder()?;
        let stop = Arc::new(AtomicBool::new(false));
        let stopped = stop.clone();
        let search =
            search::options(max_memory, timeout, threads)?.exact(exact).on_progress(move |_| {
                if stopped.load(Relaxed) {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            });
        let reading = Reading { pattern, peg_names, disk_names, r#final, as_game };
        let options = Options::new(first_peg, strict, reading, distances, search)?;
        let core = hanoi_core::Grader::new(defaults, options.core);
        core.check_names().or_raise()?;
        // The threads of every rayon pool share this value, which is made once under a lock. Making
        // it now, while the GIL keeps other threads from forking, means no child finds it locked.
        crossbeam_epoch::default_collector();
        Ok(Self { core, stop })
    }

    /// The graded lines.
    fn grade<'py>(&self, py: Python<'py>, lines: &[u8]) -> PyResult<Bound<'py, PyBytes>> {
        let mut graded = Vec::new();
        without_gil(py, || {
            Ok(self.watching_for_signals(|| self.core.grade(lines, &mut graded, |_| ())))
        })??;
        Ok(PyBytes::new(py, &graded))
    }
}

impl Grader {
    /// Runs `work` on another thread, which leaves this one free to look for signals.
    fn watching_for_signals<T: Send>(
        &self,
        work: impl FnOnce() -> std::io::Result<T> + Send,
    ) -> std::io::Result<T> {
        let (working, finished) = mpsc::channel::<()>();
        thread::scope(|scope| {
            let worker = thread::Builder::new().spawn_scoped(scope, || {
                let _until_the_end = working;
                work()
            })?;
            while finished.recv_timeout(SIGNAL_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                self.stop.fetch_or(interrupted(), Relaxed);
            }
            worker.join().unwrap_or_else(|panic| resume_unwind(panic))
        })
    }
}

/// The summary of graded lines, as JSON Lines.
#[pyfunction]
pub(crate) fn summarize_lines(lines: &Bound<'_, PyAny>, by: Option<String>) -> PyResult<String> {
    let mut summary = hanoi_core::Summary::new(by);
    for line in callback::iterate(lines)? {
        summary.add_graded(line?.cast::<PyBytes>()?.as_bytes()).or_raise()?;
        lines.py().check_signals()?;
    }
    Ok(summary.finish().or_raise()?.to_json_lines())
}
