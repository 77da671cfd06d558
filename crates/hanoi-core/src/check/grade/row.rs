//! One row of JSON Lines. Its values are kept as they were written, and never copied to be read.

use std::io;

use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::ser::Formatter;

use super::{
    scores::Group,
    split::{self, NON_FINITE},
};
use crate::{Error, Report, Result, model::error::quoted};

/// The fields of an object, in order: each name, and the JSON of its value.
#[derive(Default)]
pub(super) struct Row<'a>(Vec<(String, &'a str)>);

impl<'a> Row<'a> {
    pub(super) fn parse(bytes: &'a [u8]) -> Result<Self> {
        let text = str::from_utf8(bytes)
            .map_err(|error| Error::invalid(format!("the row is not UTF-8: {error}")))?;
        let text = text.trim_start_matches('\u{feff}').trim_ascii();
        if !text.starts_with('{') {
            return Err(Error::invalid(format!("the row is not a JSON object: {}", quoted(text))));
        }
        let malformed =
            |cause| Error::invalid(format!("the row is not one JSON object on one line: {cause}"));
        let (fields, rest) = split::members(text).map_err(malformed)?;
        if !rest.is_empty() {
            return Err(malformed(format!("trailing text {}", quoted(rest))));
        }
        let named = |(name, value)| match serde_json::from_str(name) {
            Ok(name) => Ok((name, value)),
            Err(_) => Err(malformed(format!("the name {} is not Unicode", quoted(name)))),
        };
        fields.into_iter().map(named).collect::<Result<_>>().map(Self)
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.0.iter().any(|(key, _)| key == name)
    }

    /// The JSON of a field, unless it is absent, null, or the `NaN` that pandas has for a gap.
    pub(super) fn raw(&self, name: &str) -> Option<&'a str> {
        let &(_, json) = self.0.iter().rfind(|(key, _)| key == name)?;
        Some(json).filter(|json| *json != "null" && !NON_FINITE.contains(json))
    }

    /// A string's text, or the JSON of anything else, such as stacks. A blank is a gap too.
    pub(super) fn text(&self, name: &str) -> Option<String> {
        let json = self.raw(name)?;
        let text = serde_json::from_str(json).unwrap_or_else(|_| json.to_owned());
        (!text.trim().is_empty()).then_some(text)
    }

    /// The value to group the row by. A table's header may have the field's name in another case,
    /// and a space after a value would make a second group that looks the same.
    pub(super) fn group(&self, field: &str) -> Option<Group> {
        let alike = self.0.iter().find(|(name, _)| name.eq_ignore_ascii_case(field))?;
        let field = if self.has(field) { field } else { &alike.0 };
        let is_literal = !self.raw(field)?.starts_with(['"', '[', '{']);
        Some(Group { name: self.text(field)?.trim().to_owned(), is_literal })
    }

    /// Writes the row without `answer`, and with the report or the error.
    ///
    /// No value of the row's own is overwritten. Its `report` moves to `input_report`, and beside
    /// its `error` the grader's is `grade_error`.
    pub(super) fn write(
        &self,
        outcome: std::result::Result<&Report, &Error>,
        out: &mut Vec<u8>,
    ) -> io::Result<()> {
        let mut json = serde_json::Serializer::with_formatter(out, Verbatim);
        let mut map = json.serialize_map(None)?;
        let error = outcome.err().map(|it| (self.free_name("error", "grade_"), it));
        let is_ours = |name| name == "report" || error.as_ref().is_some_and(|it| it.0 == name);
        for (name, value) in &self.0 {
            if name == "report" && self.text(name).is_some() {
                map.serialize_entry(&self.free_name(name, "input_"), &Written(value))?;
            } else if name != "answer" && !is_ours(name.as_str()) {
                map.serialize_entry(name, &Written(value))?;
            }
        }
        map.serialize_entry("report", &outcome.ok())?;
        if let Some((name, error)) = &error {
            map.serialize_entry(name, &error.to_string())?;
        }
        Ok(map.end()?)
    }

    /// `name`, with `prefix` before it as often as it takes to reach a name that has no value.
    fn free_name(&self, name: &str, prefix: &str) -> String {
        let mut name = name.to_owned();
        while self.text(&name).is_some() {
            name.insert_str(0, prefix);
        }
        name
    }
}

/// JSON that [`Verbatim`] copies out as it is. A `RawValue` cannot hold `NaN`.
struct Written<'a>(&'a str);

impl Serialize for Written<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self.0.as_bytes())
    }
}

struct Verbatim;

impl Formatter for Verbatim {
    fn write_byte_array<W: io::Write + ?Sized>(
        &mut self,
        out: &mut W,
        json: &[u8],
    ) -> io::Result<()> {
        out.write_all(json)
    }
}
