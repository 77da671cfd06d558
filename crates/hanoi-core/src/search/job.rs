//! One call's threads, memory account and progress reports.

use std::{
    cell::Cell,
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use super::{
    Progress, Search,
    budget::{Meter, Stop, Stoppable},
};

const REPORT_EVERY: Duration = Duration::from_millis(20);
/// How long a waiting thread sleeps between looks.
const NAP: Duration = Duration::from_millis(2);
/// A tick costs at most some microseconds of work, and reading the clock is not free.
const TICKS_PER_LOOK: u32 = 256;

/// Stays on the calling thread, which alone may use the callback.
pub(super) struct Job<'a> {
    pub(super) search: &'a Search,
    pub(super) meter: Meter<'a>,
    depth: Cell<u64>,
    reported: Cell<Option<Instant>>,
}

impl<'a> Job<'a> {
    pub(super) fn new(search: &'a Search) -> Self {
        let meter = Meter::new(&search.budget);
        Self { search, meter, depth: Cell::new(0), reported: Cell::new(None) }
    }

    /// Does `work` as if it had the limit to itself: if others crowd it out, it waits for them
    /// to finish and starts again.
    pub(super) fn uncrowded<T>(&self, work: impl Fn() -> Stoppable<T>) -> Stoppable<T> {
        let budget = &*self.search.budget;
        let mut claim = None;
        self.wait(|| !budget.is_claimed())?;
        loop {
            let tab = self.meter.tab();
            match work() {
                Err(Stop::Crowded) => drop(tab),
                result => return result,
            }
            self.wait(|| {
                claim = claim.take().or_else(|| budget.claim());
                claim.is_some() && budget.held() == 0
            })?;
        }
    }

    fn wait(&self, mut ready: impl FnMut() -> bool) -> Stoppable<()> {
        self.poll()?;
        while !ready() {
            thread::sleep(NAP);
            self.poll()?;
        }
        Ok(())
    }

    pub(super) fn reach(&self, depth: u64) {
        self.depth.set(self.depth.get().max(depth));
    }

    /// Reports progress if it is time to.
    pub(super) fn poll(&self) -> Stoppable<()> {
        let Some(callback) = &self.search.callback else { return Ok(()) };
        if self.reported.get().is_some_and(|at| at.elapsed() < REPORT_EVERY) {
            return Ok(());
        }
        let memory = self.meter.held().min(self.meter.limit());
        let flow = callback(&Progress { depth: self.depth.get(), memory });
        self.reported.set(Some(Instant::now()));
        if flow.is_break() { Err(Stop::Cancelled) } else { Ok(()) }
    }

    /// Does `work` on every item, on up to `threads` threads, of which the caller's is one.
    pub(super) fn for_each<T: Send>(
        &self,
        threads: usize,
        items: impl Iterator<Item = T> + Send,
        work: impl Fn(T, &mut Pulse) -> Stoppable<()> + Sync,
    ) -> Stoppable<()> {
        let (items, halted) = (Mutex::new(items), AtomicBool::new(false));
        let next = || items.lock().unwrap_or_else(PoisonError::into_inner).next();
        let drain = |job: Option<&Job>| {
            let mut pulse = Pulse { job, halted: &halted, ticks: 0 };
            let stop = std::iter::from_fn(next).try_for_each(|item| work(item, &mut pulse)).err();
            halted.fetch_or(stop.is_some(), Relaxed);
            stop
        };
        if threads <= 1 {
            return drain(Some(self)).map_or(Ok(()), Err);
        }
        thread::scope(|scope| {
            let (sender, finished) = mpsc::channel();
            for _ in 1..threads {
                let sender = sender.clone();
                // If no thread can be had, the others do its share.
                let _ =
                    thread::Builder::new().spawn_scoped(scope, move || sender.send(drain(None)));
            }
            drop(sender);
            let mut stop = drain(Some(self));
            loop {
                match finished.recv_timeout(NAP) {
                    Ok(theirs) => stop = stop.max(theirs),
                    Err(RecvTimeoutError::Timeout) if stop.is_none() => {
                        stop = self.poll().err();
                        halted.fetch_or(stop.is_some(), Relaxed);
                    }
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => return stop.map_or(Ok(()), Err),
                }
            }
        })
    }
}

/// A working thread's way to learn that it should stop.
pub(super) struct Pulse<'a> {
    job: Option<&'a Job<'a>>,
    halted: &'a AtomicBool,
    ticks: u32,
}

impl Pulse<'_> {
    #[inline]
    pub(super) fn tick(&mut self) -> Stoppable<()> {
        self.ticks = self.ticks.wrapping_add(1);
        if !self.ticks.is_multiple_of(TICKS_PER_LOOK) {
            Ok(())
        } else if self.halted.load(Relaxed) {
            // The weakest reason, so that the real one wins.
            Err(Stop::Memory)
        } else {
            self.job.map_or(Ok(()), Job::poll)
        }
    }
}
