//! Options for calls that may search.

use std::{
    borrow::Cow,
    mem::{MaybeUninit, take},
};

use hanoi_core::Search;

use crate::{
    pointers::Put,
    status::{Outcome, guard, hanoi_status},
};

/// Options for any call that may search, which happens only on four or more pegs.
pub struct hanoi_search(pub(crate) Search);

impl hanoi_search {
    fn set(&mut self, change: impl FnOnce(Search) -> Search) -> Outcome {
        self.0 = change(take(&mut self.0));
        Ok(())
    }
}

pub(crate) fn or_default(search: Option<&hanoi_search>) -> Cow<'_, Search> {
    search.map_or_else(Cow::default, |search| Cow::Borrowed(&search.0))
}

/// The default options.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_search_new(
    search: Option<&mut MaybeUninit<Box<hanoi_search>>>,
) -> hanoi_status {
    guard(|| required!(search).put(Box::new(hanoi_search(Search::new()))))
}

/// Sets whether a solution that is not proven shortest is HANOI_LIMIT. By default it is not.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_search_exact(
    search: Option<&mut hanoi_search>,
    exact: bool,
) -> hanoi_status {
    guard(|| required!(search).set(|it| it.exact(exact)))
}

/// Frees search options.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_search_free(search: Option<Box<hanoi_search>>) {
    drop(search);
}
