//! Small arguments that several calls share.

use std::str::FromStr;

use hanoi_core::{Error, FirstPeg};
use pyo3::{
    prelude::*,
    types::{PyList, PyString, PyTuple},
};

use crate::{
    callback, count,
    error::{InvalidInputError, OrRaise, wrong_type},
};

/// Any integer, clamped to 64 bits, so that a huge one meets the same refusal as a large one.
#[derive(Clone, Copy)]
pub(crate) struct Integer(pub(crate) i64);

impl FromPyObject<'_, '_> for Integer {
    type Error = PyErr;

    fn extract(number: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let number = count::plain_int(&number)?;
        match number.extract() {
            Ok(number) => Ok(Self(number)),
            Err(_) => Ok(Self(if number.lt(0)? { i64::MIN } else { i64::MAX })),
        }
    }
}

impl Integer {
    /// The number, or `largest` where it is larger still; `name` is for the error.
    pub(crate) fn natural<T: TryFrom<i64>>(self, name: &str, largest: T) -> PyResult<T> {
        if self.0 < 0 {
            return Err(negative(name));
        }
        Ok(self.0.try_into().unwrap_or(largest))
    }
}

pub(crate) fn negative(name: &str) -> PyErr {
    InvalidInputError::new_err(format!("{name} cannot be negative"))
}

pub(crate) fn first_peg(number: Option<Integer>) -> PyResult<Option<FirstPeg>> {
    number.map(|number| FirstPeg::try_from(number.0).or_raise()).transpose()
}

pub(crate) fn next_moves(count: Option<Integer>) -> PyResult<Option<u64>> {
    count.map(|it| it.natural("next_moves", u64::MAX)).transpose()
}

pub(crate) fn seed(seed: &Bound<'_, PyAny>) -> PyResult<u64> {
    let seed = count::from_int(seed)?.and_then(|seed| seed.to_u64());
    seed.ok_or_else(|| InvalidInputError::new_err("a seed is from 0 to 2**64 - 1"))
}

/// The notation, method or other choice that has this name.
pub(crate) fn named<T: FromStr<Err = Error>>(name: &str) -> PyResult<T> {
    name.parse().or_raise()
}

/// The number from 0 of a peg given as a letter or a number, whether or not it exists.
pub(crate) fn peg_number(peg: &Bound<'_, PyAny>, first_peg: Option<FirstPeg>) -> PyResult<i64> {
    if let Ok(text) = peg.cast::<PyString>() {
        return match *text.to_string_lossy().to_ascii_uppercase().as_bytes() {
            [letter @ b'A'..=b'Z'] => Ok((letter - b'A').into()),
            _ => {
                Err(InvalidInputError::new_err("a peg is one letter, or a number that is not text"))
            }
        };
    }
    let number: Integer =
        peg.extract().map_err(|_| wrong_type("a peg is a letter or an integer", peg))?;
    Ok(number.0.saturating_sub(first_peg.map_or(0, FirstPeg::number).into()))
}

/// Like [`peg_number`], for a peg that has a letter.
pub(crate) fn peg(peg: &Bound<'_, PyAny>, first_peg: Option<FirstPeg>) -> PyResult<u8> {
    match peg_number(peg, first_peg)? {
        number @ 0..26 => Ok(number as u8),
        _ => {
            let first = first_peg.map_or(0, FirstPeg::number);
            let Integer(number) = peg.extract()?;
            let message =
                format!("there is no peg {number}: pegs count from {first}, up to 26 pegs");
            Err(InvalidInputError::new_err(message))
        }
    }
}

/// The items of a list, a tuple or an array. Other iterables, such as sets and dictionaries,
/// would be misread.
pub(crate) fn items<'py>(value: &Bound<'py, PyAny>) -> PyResult<Option<Vec<Bound<'py, PyAny>>>> {
    Ok(if let Ok(tuple) = value.cast::<PyTuple>() {
        Some(tuple.iter().collect())
    } else if let Ok(list) = value.cast::<PyList>() {
        Some(list.iter().collect())
    } else if callback::has(value, "tolist")? {
        callback::call_method(value, "tolist", ())?
            .cast::<PyList>()
            .ok()
            .map(|list| list.iter().collect())
    } else {
        None
    })
}
