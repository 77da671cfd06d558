//! Every read or write through a raw pointer.
//!
//! The unsafe functions share one contract, the header's: a pointer that is not NULL is valid for
//! what its type and size say, for as long as the call lasts.

use std::{ffi::CStr, fmt::Display, mem::MaybeUninit, ptr, slice};

use libc::c_char;

use crate::status::{Failure, Outcome, hanoi_status::*};

/// What an argument points to, or else an early return that names the argument.
macro_rules! required {
    ($argument:ident) => {
        $argument.ok_or_else(|| $crate::pointers::null(stringify!($argument)))?
    };
}

pub(crate) fn null(name: &str) -> Failure {
    Failure::new(HANOI_NULL_POINTER, format!("`{name}` is NULL"))
}

/// A place for one result.
pub(crate) trait Put<T> {
    fn put(&mut self, value: T) -> Outcome;
}

impl<T> Put<T> for MaybeUninit<T> {
    fn put(&mut self, value: T) -> Outcome {
        self.write(value);
        Ok(())
    }
}

pub(crate) unsafe fn string<'a>(pointer: *const c_char, name: &str) -> Outcome<&'a str> {
    if pointer.is_null() {
        return Err(null(name));
    }
    let text = unsafe { CStr::from_ptr(pointer) }.to_str();
    text.map_err(|_| Failure::new(HANOI_INVALID_INPUT, format!("`{name}` is not UTF-8")))
}

pub(crate) unsafe fn array<'a, T>(pointer: *const T, size: usize, name: &str) -> Outcome<&'a [T]> {
    if size == 0 {
        return Ok(&[]);
    }
    check_extent(pointer, size, name)?;
    Ok(unsafe { slice::from_raw_parts(pointer, size) })
}

pub(crate) unsafe fn strings<'a>(
    pointer: *const *const c_char,
    count: usize,
    name: &str,
) -> Outcome<Vec<&'a str>> {
    let pointers = unsafe { array(pointer, count, name) }?.iter().enumerate();
    pointers.map(|(index, &it)| unsafe { string(it, &format!("{name}[{index}]")) }).collect()
}

/// Memory for results. It may be uninitialised, so it is never seen as `[T]`.
unsafe fn room<'a, T>(buffer: *mut T, capacity: usize) -> Outcome<&'a mut [MaybeUninit<T>]> {
    check_extent(buffer, capacity, "buffer")?;
    Ok(unsafe { slice::from_raw_parts_mut(buffer.cast(), capacity) })
}

fn check_extent<T>(pointer: *const T, size: usize, name: &str) -> Outcome {
    if pointer.is_null() {
        Err(null(name))
    } else if size > isize::MAX as usize / size_of::<T>() {
        // Most likely a negative number, converted to size_t.
        Err(Failure::new(HANOI_INVALID_INPUT, format!("`{name}` cannot have {size} elements")))
    } else {
        Ok(())
    }
}

/// The caller's buffer for the next part of a stream.
pub(crate) struct Batch<'a, T> {
    room: &'a mut [MaybeUninit<T>],
    filled: usize,
}

impl<T: Copy> Batch<'_, T> {
    pub(crate) unsafe fn new(buffer: *mut T, capacity: usize) -> Outcome<Self> {
        let room = unsafe { room(buffer, capacity) }?;
        if room.is_empty() {
            let message = "`capacity` is 0, so the result would look like the end of the stream";
            return Err(Failure::new(HANOI_SHORT_BUFFER, message));
        }
        Ok(Self { room, filled: 0 })
    }

    /// Adds as much of `block` as fits, and says how much that was.
    pub(crate) fn add(&mut self, block: &[T]) -> usize {
        let free = &mut self.room[self.filled..];
        let taken = block.len().min(free.len());
        // SAFETY: both hold `taken` elements, and a `&mut` overlaps nothing.
        unsafe { ptr::copy_nonoverlapping(block.as_ptr(), free.as_mut_ptr().cast(), taken) };
        self.filled += taken;
        taken
    }

    pub(crate) fn filled(&self) -> usize {
        self.filled
    }
}

/// The caller's buffer for a whole result, and the place for that result's size.
pub(crate) struct Buffer<'a, T> {
    room: &'a mut [MaybeUninit<T>],
    size: Option<&'a mut MaybeUninit<usize>>,
}

impl<'a, T: Copy> Buffer<'a, T> {
    pub(crate) unsafe fn new(
        buffer: *mut T,
        capacity: usize,
        size: Option<&'a mut MaybeUninit<usize>>,
    ) -> Outcome<Self> {
        let room = if capacity == 0 { &mut [] } else { unsafe { room(buffer, capacity) }? };
        Ok(Self { room, size })
    }

    pub(crate) fn put_all(mut self, items: impl ExactSizeIterator<Item = T>) -> Outcome {
        self.reserve(items.len(), items.len())?;
        self.copy(items)
    }

    fn reserve(&mut self, size: usize, needed: usize) -> Outcome {
        if let Some(place) = &mut self.size {
            place.write(size);
        }
        let capacity = self.room.len();
        if needed > capacity {
            let message = format!("the buffer has room for {capacity}, and {needed} are needed");
            return Err(Failure::new(HANOI_SHORT_BUFFER, message));
        }
        Ok(())
    }

    fn copy(self, items: impl Iterator<Item = T>) -> Outcome {
        self.room.iter_mut().zip(items).try_for_each(|(place, item)| place.put(item))
    }
}

impl Buffer<'_, c_char> {
    pub(crate) fn put_text(mut self, value: impl Display) -> Outcome {
        let text = value.to_string();
        // A number or a word that was cut would read as another, so a short buffer gets "".
        if let Some(first) = self.room.first_mut() {
            first.write(0);
        }
        self.reserve(text.len(), text.len() + 1)?;
        self.copy(text.bytes().chain([0]).map(|byte| byte as c_char))
    }
}
