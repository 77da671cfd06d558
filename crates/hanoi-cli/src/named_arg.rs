//! An argument that is one of a few names, which help and completions list.

use std::{fmt::Display, str::FromStr};

use clap::builder::{PossibleValuesParser, TypedValueParser};

pub(crate) fn parser<T>(all: &[T]) -> impl TypedValueParser<Value = T> + use<T>
where
    T: Display + FromStr<Err = hanoi_core::Error> + Clone + Send + Sync + 'static,
{
    // clap keeps its names for the whole run.
    let names = all.iter().map(|it| &*it.to_string().leak());
    PossibleValuesParser::new(names).try_map(|name| name.parse::<T>())
}
