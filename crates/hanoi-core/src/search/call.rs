//! Keeps one call within its timeout, and lets the caller watch and cancel it.
//!
//! A call may make many searches, as `best_moves` does, and they share its time. Work looks at the
//! clock often and stops by itself, so no thread has to be interrupted.

use std::{sync::atomic::Ordering::Relaxed, time::Duration};

use super::{
    Progress, Search, TimeUsed, WorkBudget,
    memory::{Stop, Stoppable},
};
use crate::{
    Error, ErrorKind, Result,
    platform::{HAS_OS, Stopwatch},
};

const REPORT_EVERY: Duration = Duration::from_millis(20);
/// Formulas may still be used for this long after the timeout. So on all but huge inputs, running
/// out of time costs only what reaching the memory limit would.
const GRACE: Duration = Duration::from_millis(50);

/// Work under some options, with the clock running. It stays on the calling thread.
pub(crate) struct Call<'a> {
    pub(crate) search: &'a Search,
    used: &'a TimeUsed,
    /// The time that its earlier parts took.
    earlier: Duration,
    /// It is not started where nothing needs the time.
    stopwatch: Option<&'a Stopwatch>,
    pub(super) work_budget: Option<&'a WorkBudget>,
}

impl Search {
    /// Does `work` as one whole call.
    pub(crate) fn call<T>(&self, work: impl FnOnce(&Call) -> Result<T>) -> Result<T> {
        self.resume(&TimeUsed::default(), work)
    }

    /// Does `work` as the next part of the call that has `used` some time.
    pub(crate) fn resume<T>(
        &self,
        used: &TimeUsed,
        work: impl FnOnce(&Call) -> Result<T>,
    ) -> Result<T> {
        if self.timeout.is_some() && !HAS_OS {
            return Err(Error::invalid(
                "`timeout` needs a clock, which comes with the `os` feature and an operating system",
            ));
        }
        let stopwatch = (self.timeout.is_some() || self.callback.is_some()).then(Stopwatch::start);
        let used = self.shared_time.as_deref().unwrap_or(used);
        let earlier = Duration::from_nanos(used.total.load(Relaxed));
        let call =
            Call { search: self, used, earlier, stopwatch: stopwatch.as_ref(), work_budget: None };
        let result = work(&call);
        used.total.store(call.now().as_nanos() as u64, Relaxed);
        result
    }
}

impl<'a> Call<'a> {
    /// The same call, with its searches paid for from `work_budget` unless the caller asked for more.
    pub(crate) fn within(&self, work_budget: &'a WorkBudget) -> Self {
        let asked_for_more = self.search.exact || self.search.has_own_limit;
        Self { work_budget: (!asked_for_more).then_some(work_budget), ..*self }
    }

    /// The same call. If its searches are paid for, that is now from `work_budget`.
    pub(crate) fn paid_from(&self, work_budget: &'a WorkBudget) -> Self {
        Self { work_budget: self.work_budget.and(Some(work_budget)), ..*self }
    }

    fn now(&self) -> Duration {
        self.earlier + self.stopwatch.map_or(Duration::ZERO, Stopwatch::elapsed)
    }

    pub(crate) fn is_out_of_time(&self) -> bool {
        self.search.timeout.is_some_and(|timeout| self.now() >= timeout)
    }

    /// Whether it is too late even for a formula.
    pub(crate) fn is_overdue(&self) -> bool {
        self.search.timeout.is_some_and(|timeout| self.now() >= timeout.saturating_add(GRACE))
    }

    /// Reports the progress if that is due, which lets the caller cancel.
    pub(super) fn report(&self, progress: impl FnOnce() -> Progress) -> Stoppable<()> {
        if let Some(callback) = &self.search.callback
            && self.now() >= Duration::from_nanos(self.used.next_report.load(Relaxed))
        {
            let flow = callback(&progress());
            self.used.next_report.store((self.now() + REPORT_EVERY).as_nanos() as u64, Relaxed);
            if flow.is_break() {
                return Err(Stop::Cancelled);
            }
        }
        Ok(())
    }

    /// Lets the caller cancel long work that is not a search.
    pub(crate) fn poll(&self) -> Result<()> {
        let cancelled = |_| Error::new(ErrorKind::Cancelled, "it was cancelled");
        self.report(|| Progress { depth: 0, memory: 0 }).map_err(cancelled)
    }

    /// Names the limit that kept a search from finishing.
    pub(crate) fn limit_reached(&self) -> String {
        if let Some(timeout) = self.search.timeout
            && self.is_out_of_time()
        {
            return format!("the timeout of {} s", timeout.as_secs_f64());
        }
        let units = [(30, "GiB"), (20, "MiB"), (10, "KiB")];
        let limit = self.search.budget.limit();
        let unit =
            units.into_iter().find(|&(shift, _)| limit != 0 && limit.is_multiple_of(1 << shift));
        let (shift, unit) = unit.unwrap_or((0, "bytes"));
        format!("the memory limit of {} {unit}", limit >> shift)
    }
}
