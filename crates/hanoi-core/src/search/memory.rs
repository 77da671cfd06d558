//! Keeps searches within their memory limit.
//!
//! A search charges its meter before it allocates, and stops when that passes the limit. What it
//! charges depends only on the puzzle and the limit, so it stops at the same place every time.

use std::{
    collections::hash_map::Entry,
    hash::Hash,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
};

use rustc_hash::FxHashMap;

use crate::platform;

/// The most that is ever set aside for the tables that outlive a search.
const MAX_KEPT: u64 = 64 << 20;
/// What a search leaves of the address space, for the small allocations that abort if they fail.
const HEADROOM: usize = 4 << 20;
/// The headroom is checked each time that a search has grown by this much.
const BYTES_PER_CHECK: u64 = 256 << 10;

/// Why a search stopped early. Where threads disagree, the later variant wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stop {
    /// It reached the memory limit by itself, an allocation failed, or time or work ran out.
    Limit,
    /// It reached the limit only because other searches hold memory.
    Contended,
    Cancelled,
}

pub(super) type Stoppable<T> = Result<T, Stop>;

/// One limit, shared by the searches that run under it.
pub(super) struct MemoryBudget {
    limit: u64,
    held: AtomicU64,
    /// Set while a search that lost to others waits for, or uses, the whole limit.
    claimed: AtomicBool,
}

impl MemoryBudget {
    pub(super) fn new(limit: u64) -> Arc<Self> {
        Arc::new(Self { limit, held: AtomicU64::new(0), claimed: AtomicBool::new(false) })
    }

    pub(super) fn limit(&self) -> u64 {
        self.limit
    }

    /// The share for goal tables. It is fixed, so that what they hold cannot change a result.
    pub(super) fn for_keeping(&self) -> u64 {
        (self.limit / 8).min(MAX_KEPT)
    }

    pub(super) fn for_searching(&self) -> u64 {
        self.limit - self.for_keeping()
    }

    pub(super) fn held(&self) -> u64 {
        self.held.load(Relaxed)
    }

    pub(super) fn is_claimed(&self) -> bool {
        self.claimed.load(Relaxed)
    }

    /// Keeps new searches from starting, unless another has the claim.
    pub(super) fn claim(&self) -> Option<Claim<'_>> {
        (!self.claimed.swap(true, Relaxed)).then(|| Claim(self))
    }
}

pub(super) struct Claim<'a>(&'a MemoryBudget);

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.claimed.store(false, Relaxed);
    }
}

/// What one search holds. Nothing is refunded until a [`MemoryAccount`] closes, so whether a round fits does
/// not depend on the order in which threads take its parts.
pub(super) struct MemoryMeter<'a> {
    budget: &'a MemoryBudget,
    held: AtomicU64,
    limit: AtomicU64,
}

impl<'a> MemoryMeter<'a> {
    /// A meter for a search that may have the whole budget, but at most `bytes`.
    pub(super) fn new(budget: &'a MemoryBudget, bytes: u64) -> Self {
        let limit = AtomicU64::new(budget.for_searching().min(bytes));
        Self { budget, held: AtomicU64::new(0), limit }
    }

    pub(super) fn limit(&self) -> u64 {
        self.limit.load(Relaxed)
    }

    /// Does `work` under a limit of at most `bytes`.
    pub(super) fn capped<T>(&self, bytes: u64, work: impl FnOnce() -> T) -> T {
        let limit = self.limit.fetch_min(bytes, Relaxed);
        let result = work();
        self.limit.store(limit, Relaxed);
        result
    }

    pub(super) fn held(&self) -> u64 {
        self.held.load(Relaxed)
    }

    /// Call it before allocating.
    pub(super) fn charge(&self, bytes: usize) -> Stoppable<()> {
        let before = self.held.fetch_add(bytes as u64, Relaxed);
        let own = before + bytes as u64;
        let all = self.budget.held.fetch_add(bytes as u64, Relaxed) + bytes as u64;
        if own > self.limit() {
            Err(Stop::Limit)
        } else if all > self.budget.for_searching() {
            Err(Stop::Contended)
        } else if own / BYTES_PER_CHECK > before / BYTES_PER_CHECK {
            check_room(bytes)
        } else {
            Ok(())
        }
    }

    /// Makes room for `extra` more items.
    #[inline]
    pub(super) fn reserve<T>(&self, list: &mut Vec<T>, extra: usize) -> Stoppable<()> {
        if list.capacity() - list.len() >= extra { Ok(()) } else { self.grow(list, extra) }
    }

    #[inline]
    pub(super) fn push<T>(&self, list: &mut Vec<T>, item: T) -> Stoppable<()> {
        self.reserve(list, 1)?;
        list.push(item);
        Ok(())
    }

    /// The key's entry, with room for it if it is new.
    #[inline]
    pub(super) fn entry<'m, K: Eq + Hash, V>(
        &self,
        map: &'m mut FxHashMap<K, V>,
        key: K,
    ) -> Stoppable<Entry<'m, K, V>> {
        if map.len() == map.capacity() {
            // The table doubles, keeps an eighth of its buckets free, and has a tag byte for each.
            self.charge((map.len() + 4) * 16 / 7 * (size_of::<(K, V)>() + 1))?;
            map.try_reserve(1).map_err(|_| Stop::Limit)?;
        }
        Ok(map.entry(key))
    }

    /// The old buffer stays charged, as the allocator may well keep it.
    #[cold]
    fn grow<T>(&self, list: &mut Vec<T>, extra: usize) -> Stoppable<()> {
        let capacity = (2 * list.capacity()).max(list.len() + extra).max(8);
        self.charge(capacity * size_of::<T>())?;
        list.try_reserve_exact(capacity - list.len()).map_err(|_| Stop::Limit)
    }

    /// What is charged from now on is refunded when the account is dropped.
    pub(super) fn open_account(&self) -> MemoryAccount<'_> {
        MemoryAccount { meter: self, opened_at: self.held() }
    }
}

/// Stops the search unless the system can give it `bytes` and still have the headroom.
pub(super) fn check_room(bytes: usize) -> Stoppable<()> {
    if platform::has_room(bytes.saturating_add(HEADROOM)) { Ok(()) } else { Err(Stop::Limit) }
}

pub(super) struct MemoryAccount<'a> {
    meter: &'a MemoryMeter<'a>,
    opened_at: u64,
}

impl MemoryAccount<'_> {
    pub(super) fn total(&self) -> u64 {
        self.meter.held() - self.opened_at
    }
}

impl Drop for MemoryAccount<'_> {
    fn drop(&mut self) {
        let total = self.total();
        self.meter.held.fetch_sub(total, Relaxed);
        self.meter.budget.held.fetch_sub(total, Relaxed);
    }
}
