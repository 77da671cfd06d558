//! Keeps what searches have worked out, for the whole process and in bounded memory.
//!
//! Calls that may keep different amounts use different partitions, so a call with a small limit never
//! pushes out what a larger one has kept. Losing an entry costs time, but changes no result.

use std::{
    collections::BTreeMap,
    hash::Hash,
    sync::{
        Mutex, MutexGuard, PoisonError, TryLockError,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
};

use rustc_hash::FxHashMap;

use crate::platform;

/// A generous size for an entry, beside what its value is said to hold.
const ENTRY_BYTES: u64 = 1024;
/// How many forks in a row may each leave a store locked before the cache is out of use.
const STORES: usize = 8;

/// A lock that another thread holds at a `fork` is held for good in the child. So a thread waits
/// only for a lock that its own process has had, and otherwise turns to the next store.
pub(super) struct Cache<K, V>([Store<K, V>; STORES]);

struct Store<K, V> {
    /// The process that last had the lock.
    process: AtomicU32,
    partitions: Mutex<Partitions<K, V>>,
}

/// By their size, a power of two. So all of them together hold less than twice the largest.
type Partitions<K, V> = BTreeMap<u64, Partition<K, V>>;

struct Partition<K, V> {
    entries: FxHashMap<K, Entry<V>>,
    bytes: u64,
    uses: u64,
}

#[derive(Default)]
struct Entry<V> {
    value: V,
    bytes: u64,
    last_used: u64,
}

/// The bytes of the partition for calls that may keep `share` bytes.
pub(super) fn partition_size(share: u64) -> u64 {
    1 << share.max(1).ilog2()
}

impl<K: Clone + Eq + Hash, V: Default> Cache<K, V> {
    pub(super) const fn new() -> Self {
        Self(
            [const { Store { process: AtomicU32::new(0), partitions: Mutex::new(BTreeMap::new()) } };
                STORES],
        )
    }

    /// Has `read` look at the key's value, if there is one.
    pub(super) fn get<T>(&self, share: u64, key: &K, read: impl FnOnce(&V) -> T) -> Option<T> {
        let mut partitions = self.lock()?;
        let partition = partitions.get_mut(&partition_size(share))?;
        let entry = partition.entries.get_mut(key)?;
        partition.uses += 1;
        entry.last_used = partition.uses;
        Some(read(&entry.value))
    }

    /// Has `write` add `bytes` to the key's value, if they can be given room.
    pub(super) fn add<T>(
        &self,
        share: u64,
        key: &K,
        bytes: u64,
        write: impl FnOnce(&mut V) -> T,
    ) -> Option<T> {
        let (mut partitions, size) = (self.lock()?, partition_size(share));
        let empty = || Partition { entries: FxHashMap::default(), bytes: 0, uses: 0 };
        let partition = partitions.entry(size).or_insert_with(empty);
        let room = size.checked_sub(ENTRY_BYTES + bytes)?;
        if partition.bytes > room {
            // Clearing a quarter at once makes it rare to sort the entries.
            partition.shrink_to(room / 4 * 3);
        }
        partition.entries.try_reserve(1).ok()?;
        let entry = partition.entries.entry(key.clone()).or_default();
        let bytes = bytes + if entry.bytes == 0 { ENTRY_BYTES } else { 0 };
        (partition.bytes, partition.uses) = (partition.bytes + bytes, partition.uses + 1);
        (entry.bytes, entry.last_used) = (entry.bytes + bytes, partition.uses);
        Some(write(&mut entry.value))
    }

    fn lock(&self) -> Option<MutexGuard<'_, Partitions<K, V>>> {
        let process = platform::process_id();
        self.0.iter().find_map(|store| {
            let partitions = match store.partitions.try_lock() {
                Ok(partitions) => partitions,
                Err(TryLockError::WouldBlock) if store.process.load(Relaxed) != process => {
                    return None;
                }
                Err(TryLockError::WouldBlock) => {
                    store.partitions.lock().unwrap_or_else(PoisonError::into_inner)
                }
                Err(TryLockError::Poisoned(poisoned)) => poisoned.into_inner(),
            };
            store.process.store(process, Relaxed);
            Some(partitions)
        })
    }
}

impl<K, V> Partition<K, V> {
    /// Forgets the entries that have gone unused longest.
    fn shrink_to(&mut self, most: u64) {
        let mut ages: Vec<_> = self.entries.values().map(|it| (it.last_used, it.bytes)).collect();
        ages.sort_unstable();
        let mut newest_gone = 0;
        for (last_used, bytes) in ages {
            if self.bytes > most {
                (self.bytes, newest_gone) = (self.bytes - bytes, last_used);
            }
        }
        self.entries.retain(|_, entry| entry.last_used > newest_gone);
    }
}

#[cfg(test)]
mod tests {
    use super::{Cache, Relaxed, platform};

    const SMALL: u64 = 16 << 10;
    const LARGE: u64 = 1 << 20;

    fn put(cache: &Cache<u64, u64>, share: u64, key: u64, bytes: u64) -> Option<()> {
        cache.add(share, &key, bytes, |value| *value = key)
    }

    fn has(cache: &Cache<u64, u64>, share: u64, key: u64) -> bool {
        cache.get(share, &key, |&value| value) == Some(key)
    }

    #[test]
    fn a_full_partition_forgets_what_has_gone_unused_longest() {
        let cache = Cache::new();
        for key in 1..=100 {
            put(&cache, SMALL, key, 1024).unwrap();
            assert!(has(&cache, SMALL, 1));
        }
        let kept: Vec<_> = (2..=100).filter(|&key| has(&cache, SMALL, key)).collect();
        assert!((4..8).contains(&kept.len()) && kept[0] > 90, "{kept:?}");
        assert_eq!(put(&cache, SMALL, 0, SMALL), None);
    }

    #[test]
    fn a_small_share_does_not_push_out_what_a_large_one_keeps() {
        let cache = Cache::new();
        put(&cache, LARGE, 7, LARGE / 2).unwrap();
        (100..2000).for_each(|key| put(&cache, SMALL, key, 1024).unwrap());
        assert!(has(&cache, LARGE, 7));
    }

    #[test]
    fn a_lock_left_by_another_process_is_not_waited_for() {
        let cache = Cache::new();
        let _held_at_the_fork = cache.lock();
        cache.0[0].process.store(platform::process_id() + 1, Relaxed);
        put(&cache, SMALL, 7, 1).unwrap();
        assert!(has(&cache, SMALL, 7));
    }
}
