//! Statuses, their messages, and the boundary that no panic crosses.

use std::{
    cell::{Cell, RefCell},
    ffi::CString,
    panic::{AssertUnwindSafe, catch_unwind},
};

use hanoi_core::{Count, Error, ErrorKind, FaultKind};
use libc::c_char;

use hanoi_status::*;

/// How a call ended.
#[repr(i32)]
pub enum hanoi_status {
    /// Success.
    HANOI_OK = 0,
    /// An argument is malformed, or disagrees with another.
    HANOI_INVALID_INPUT = 1,
    /// A move breaks the rules in the position where it was tried.
    HANOI_ILLEGAL_MOVE = 2,
    /// An index lies past the end.
    HANOI_OUT_OF_RANGE = 3,
    /// The rules leave no way to the goal.
    HANOI_UNREACHABLE = 4,
    /// A limit on size, memory or effort was reached.
    HANOI_LIMIT = 5,
    /// The progress callback stopped a search.
    HANOI_CANCELLED = 6,
    /// A pointer that is needed is NULL.
    HANOI_NULL_POINTER = 7,
    /// The result does not fit in the buffer.
    HANOI_SHORT_BUFFER = 8,
    /// The number does not fit in uint64_t; the _decimal twin of the call gives it.
    HANOI_OVERFLOW = 9,
    /// The call was right, but there is no such value: what Rust and Python give as None.
    HANOI_NO_VALUE = 10,
    /// A bug in the library. Free the handles that the call was changing.
    HANOI_INTERNAL = 11,
}

pub(crate) struct Failure {
    status: hanoi_status,
    message: String,
    fault: Option<FaultKind>,
}

pub(crate) type Outcome<T = ()> = Result<T, Failure>;

impl Failure {
    pub(crate) fn new(status: hanoi_status, message: impl Into<String>) -> Self {
        Self { status, message: message.into(), fault: None }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let status = match error.kind() {
            ErrorKind::InvalidInput => HANOI_INVALID_INPUT,
            ErrorKind::IllegalMove => HANOI_ILLEGAL_MOVE,
            ErrorKind::OutOfRange => HANOI_OUT_OF_RANGE,
            ErrorKind::Unreachable => HANOI_UNREACHABLE,
            ErrorKind::Limit => HANOI_LIMIT,
            ErrorKind::Cancelled => HANOI_CANCELLED,
            _ => HANOI_INTERNAL,
        };
        Self { status, message: error.to_string(), fault: error.fault() }
    }
}

pub(crate) fn present<T>(value: Option<T>, why_not: &str) -> Outcome<T> {
    value.ok_or_else(|| Failure::new(HANOI_NO_VALUE, why_not))
}

pub(crate) fn narrow(count: &Count) -> Outcome<u64> {
    let message = "the number does not fit in 64 bits: use the _decimal twin of this call";
    count.to_u64().ok_or_else(|| Failure::new(HANOI_OVERFLOW, message))
}

thread_local! {
    static MESSAGE: RefCell<CString> = RefCell::default();
    static FAULT: Cell<Option<FaultKind>> = const { Cell::new(None) };
}

/// Runs the body of a call, and turns a failure or a panic into a status and a message.
pub(crate) fn guard(body: impl FnOnce() -> Outcome) -> hanoi_status {
    match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => HANOI_OK,
        Ok(Err(failure)) => record(failure),
        Err(panic) => {
            let formatted = panic.downcast_ref::<String>().map(String::as_str);
            let cause = formatted.or(panic.downcast_ref().copied()).unwrap_or("unknown");
            record(Failure::new(HANOI_INTERNAL, format!("a bug in libhanoi: {cause}")))
        }
    }
}

fn record(failure: Failure) -> hanoi_status {
    let message = CString::new(failure.message.replace('\0', "\\0")).unwrap_or_default();
    // A call from an exit handler finds the thread's storage gone, and gets the status alone.
    let _ = MESSAGE.try_with(|slot| slot.replace(message));
    FAULT.set(failure.fault);
    failure.status
}

/// The rule that was broken, if this thread's latest failure was an illegal move.
pub(crate) fn latest_fault() -> Option<FaultKind> {
    FAULT.get()
}

/// The cause of this thread's latest failure, or "" if it has had none; never NULL. The text is
/// the library's, and lasts until the thread's next failure. Its wording may change.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_error_message() -> *const c_char {
    MESSAGE.try_with(|slot| slot.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}

// The tests in tests/c cover the rest, but have no way to cause a panic.
#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_status_and_a_message() {
        let message = || MESSAGE.with_borrow(|it| it.to_str().unwrap().to_owned());
        assert!(matches!(guard(|| panic!("fixed")), HANOI_INTERNAL));
        assert_eq!(message(), "a bug in libhanoi: fixed");
        let cause = String::from("a\0b");
        assert!(matches!(guard(|| panic!("{cause}")), HANOI_INTERNAL));
        assert_eq!(message(), r"a bug in libhanoi: a\0b");
    }
}
