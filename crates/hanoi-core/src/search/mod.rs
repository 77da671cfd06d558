//! Options for calls that may search.

/// Options for any call that may search.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Search {
    pub(crate) exact: bool,
}

impl Search {
    /// The default options.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether a result that is not proven shortest is an error.
    pub fn exact(self, exact: bool) -> Self {
        Self { exact }
    }
}
