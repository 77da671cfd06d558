//! Runs one search: on which threads, with how much memory, and how far it has come.
//!
//! Threads take parts of a round from a common list, and any of them may find a reason to stop.
//! Only the calling thread talks to the caller.

use std::{
    cell::Cell,
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
};

use super::{
    Call, Progress, WorkBudget,
    memory::{MemoryAccount, MemoryMeter, Stop, Stoppable},
    work_budget::{BYTES_PER_TICK, MOST_MEMORY},
};
use crate::platform;

/// A tick costs at most some microseconds of work, and reading the clock is not free.
const TICKS_PER_LOOK: u64 = 256;
const ITEMS_PER_LOOK: usize = 1 << 20;
/// Freeing more bytes than this takes long enough to notice.
const SLOW_TO_FREE: u64 = 64 << 20;

pub(super) struct Job<'a> {
    pub(super) call: &'a Call<'a>,
    pub(super) meter: MemoryMeter<'a>,
    depth: Cell<u64>,
    ticks: Cell<u64>,
    /// The search stops once it has done more.
    pub(super) most_ticks: u64,
}

impl<'a> Job<'a> {
    pub(super) fn new(call: &'a Call) -> Self {
        let meter = MemoryMeter::new(
            &call.search.budget,
            call.work_budget.map_or(u64::MAX, |_| MOST_MEMORY),
        );
        let most_ticks = call.work_budget.map_or(u64::MAX, WorkBudget::ticks_left);
        Self { call, meter, depth: Cell::new(0), ticks: Cell::new(0), most_ticks }
    }

    /// Does `work` as if it had the limit to itself: if others hold the memory that it needs, it waits for them
    /// to finish and starts again.
    pub(super) fn retry_if_contended<T>(&self, work: impl Fn() -> Stoppable<T>) -> Stoppable<T> {
        let budget = &*self.call.search.budget;
        let mut claim = None;
        self.wait(|| !budget.is_claimed())?;
        loop {
            let account = self.meter.open_account();
            self.ticks.set(0);
            match work() {
                Err(Stop::Contended) => drop(account),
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
            platform::nap();
            self.poll()?;
        }
        Ok(())
    }

    pub(super) fn reach(&self, depth: u64) {
        self.depth.set(self.depth.get().max(depth));
    }

    /// The work done so far. It depends only on the query and the memory limit.
    pub(super) fn ticks(&self) -> u64 {
        self.ticks.get()
    }

    pub(super) fn is_out_of_work(&self) -> bool {
        self.ticks() > self.most_ticks
    }

    /// Reports the progress if that is due, and says whether the search may go on.
    pub(super) fn poll(&self) -> Stoppable<()> {
        self.call.report(|| Progress {
            depth: self.depth.get(),
            memory: self.meter.held().min(self.meter.limit()),
        })?;
        if self.call.is_out_of_time() || self.is_out_of_work() { Err(Stop::Limit) } else { Ok(()) }
    }

    /// A list of so many copies of `item`, charged to the meter. A long one takes time to fill.
    pub(super) fn filled<T: Clone>(&self, length: usize, item: T) -> Stoppable<Vec<T>> {
        let mut list = Vec::new();
        self.meter.reserve(&mut list, length)?;
        while list.len() < length {
            self.poll()?;
            list.resize(length.min(list.len() + ITEMS_PER_LOOK), item.clone());
        }
        Ok(list)
    }

    /// Drops what a search that has stopped holds on an account. If the caller has cancelled or run
    /// out of time, that must not keep it waiting.
    pub(super) fn free(&self, stop: Stop, account: &MemoryAccount, held: impl Send + 'static) {
        if (stop == Stop::Cancelled || self.call.is_out_of_time()) && account.total() > SLOW_TO_FREE
        {
            platform::drop_in_background(held);
        }
    }

    /// Does `work` on every item, on up to `threads` threads, of which the caller's is one.
    pub(super) fn for_each<T: Send>(
        &self,
        threads: usize,
        items: impl Iterator<Item = T> + Send,
        work: impl Fn(T, &mut CancellationToken) -> Stoppable<()> + Sync,
    ) -> Stoppable<()> {
        let (items, stop, halted) = (Mutex::new(items), Mutex::new(None), AtomicBool::new(false));
        let note = |result: Stoppable<()>| {
            if let Err(reason) = result {
                let mut stop = lock(&stop);
                *stop = Some(reason).max(*stop);
                halted.store(true, Relaxed);
            }
        };
        let ticks = AtomicU64::new(0);
        let drain = |job: Option<&Job>| {
            let mut token = CancellationToken { job, halted: &halted, ticks: 0 };
            let mut taken = std::iter::from_fn(|| lock(&items).next());
            note(taken.try_for_each(|item| work(item, &mut token)));
            ticks.fetch_add(token.ticks, Relaxed);
        };
        let waiting = || {
            if !halted.load(Relaxed) {
                note(self.poll());
            }
        };
        let helpers = threads.saturating_sub(1);
        platform::with_helpers(helpers, || drain(None), || drain(Some(self)), waiting);
        let stop = *lock(&stop);
        // How far an unfinished round got depends on the threads, so it pays for all its memory.
        let done =
            if stop.is_some() { self.meter.limit() / BYTES_PER_TICK } else { ticks.into_inner() };
        self.ticks.set(self.ticks().saturating_add(done));
        stop.map_or(Ok(()), Err)
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Counts a thread's work, and tells it when to stop.
pub(super) struct CancellationToken<'a> {
    job: Option<&'a Job<'a>>,
    halted: &'a AtomicBool,
    ticks: u64,
}

impl CancellationToken<'_> {
    #[inline]
    pub(super) fn tick(&mut self) -> Stoppable<()> {
        self.tick_by(1)
    }

    /// Counts one piece of work that takes as long as several ticks.
    #[inline]
    pub(super) fn tick_by(&mut self, ticks: u64) -> Stoppable<()> {
        self.ticks += ticks;
        if self.ticks % TICKS_PER_LOOK >= ticks { Ok(()) } else { self.check() }
    }

    /// Fails if the work should stop.
    pub(super) fn check(&self) -> Stoppable<()> {
        if self.halted.load(Relaxed) {
            // The weakest reason, so that the real one wins.
            Err(Stop::Limit)
        } else if let Some(job) = self.job {
            job.poll()
        } else {
            Ok(())
        }
    }
}
