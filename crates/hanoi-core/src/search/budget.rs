//! The memory limit.

use std::sync::Arc;

pub(super) struct Budget(u64);

impl Budget {
    pub(super) fn new(limit: u64) -> Arc<Self> {
        Arc::new(Self(limit))
    }

    pub(super) fn limit(&self) -> u64 {
        self.0
    }
}
