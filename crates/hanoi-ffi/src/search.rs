//! Options for calls that may search.

use std::{
    borrow::Cow,
    mem::{MaybeUninit, take},
    ops::ControlFlow,
};

use hanoi_core::{Progress, Search};
use libc::c_void;

use crate::{
    pointers::Put,
    status::{Outcome, guard, hanoi_status},
};

/// Options for any call that may search, which happens only on four or more pegs. Calls that use
/// the same options at the same time share their memory limit.
pub struct hanoi_search(pub(crate) Search);

/// Hears how a search is going: no solution has fewer moves than `depth`, and the search holds
/// `memory` bytes. It returns true to go on, or false to end the call with HANOI_CANCELLED. It
/// must return: no longjmp or exception may leave it.
pub type hanoi_progress_callback =
    Option<unsafe extern "C" fn(context: *mut c_void, depth: u64, memory: u64) -> bool>;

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

/// Sets the most memory for searching, in bytes. The default is 2 GiB, and 0 skips the search.
/// At the limit, solving gives the best legal solution that it has, marked as not proven.
/// Unless it is set, or the search is exact, a check spends only about a second on distances.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_search_max_memory(
    search: Option<&mut hanoi_search>,
    bytes: u64,
) -> hanoi_status {
    guard(|| required!(search).set(|it| it.max_memory(bytes)))
}

/// Sets the most time for one call, in seconds. The default, INFINITY, is no limit. Running out of
/// time is treated as reaching the memory limit, so 0 skips the search.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_search_timeout(
    search: Option<&mut hanoi_search>,
    seconds: f64,
) -> hanoi_status {
    guard(|| {
        let timeout = Search::seconds(seconds)?;
        required!(search).set(|it| it.timeout(timeout))
    })
}

/// Sets the most threads that one call uses. The default, 0, means one for each core. No result
/// depends on it.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_search_threads(
    search: Option<&mut hanoi_search>,
    threads: u32,
) -> hanoi_status {
    guard(|| required!(search).set(|it| it.threads(threads as usize)))
}

/// Sets whether a solution that is not proven shortest is HANOI_LIMIT. By default it is not.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_search_exact(
    search: Option<&mut hanoi_search>,
    exact: bool,
) -> hanoi_status {
    guard(|| required!(search).set(|it| it.exact(exact)))
}

/// Has `callback` called on the calling thread as a search begins, and about every 20 ms while it
/// runs. `context` may be NULL; it is only passed on, and must stay valid for as long as these
/// options, or any handle made with them, are used.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_search_on_progress(
    search: Option<&mut hanoi_search>,
    callback: hanoi_progress_callback,
    context: *mut c_void,
) -> hanoi_status {
    guard(|| {
        let callback = required!(callback);
        // An address may cross threads; whether what it points to may is the caller's to know.
        let address = context.expose_provenance();
        let listen = move |progress: &Progress| {
            let context = std::ptr::with_exposed_provenance_mut(address);
            let go_on = unsafe { callback(context, progress.depth(), progress.memory()) };
            if go_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        required!(search).set(|it| it.on_progress(listen))
    })
}

/// Frees search options.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_search_free(search: Option<Box<hanoi_search>>) {
    drop(search);
}
