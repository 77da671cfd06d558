//! One row of JSON Lines. Its values are kept as they were written, and never copied to be read.

use std::fmt;

use serde::de::{Deserializer, Error as _, MapAccess, Visitor};
use serde_json::{Value, value::RawValue};

use super::non_finite::{self, Masked};
use crate::{Error, Result, model::error::quoted};

/// The fields that make a row's puzzle.
pub(super) const PUZZLE_FIELDS: [&str; 6] =
    ["disks", "pegs", "rules", "start", "goal", "first_peg"];

/// The fields of an object, in order: each name, and the JSON of its value.
#[derive(Default)]
pub(super) struct Row<'a>(Vec<(String, &'a str)>);

struct Fields<'m, 'a>(&'m Masked<'a>);

impl<'m, 'a> Visitor<'m> for Fields<'m, 'a> {
    type Value = Row<'a>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'m>>(self, mut map: A) -> std::result::Result<Row<'a>, A::Error> {
        let mut fields = Vec::new();
        while let Some((name, value)) = map.next_entry::<&RawValue, &RawValue>()? {
            let name = serde_json::from_str(self.0.original(name)).map_err(A::Error::custom)?;
            fields.push((name, self.0.original(value)));
        }
        Ok(Row(fields))
    }
}

impl<'a> Row<'a> {
    pub(super) fn parse(bytes: &'a [u8]) -> Result<Self> {
        let text = str::from_utf8(bytes)
            .map_err(|error| Error::invalid(format!("the row is not UTF-8: {error}")))?;
        let text = text.trim_start_matches('\u{feff}').trim_ascii();
        if !text.starts_with('{') {
            return Err(Error::invalid(format!("the row is not a JSON object: {}", quoted(text))));
        }
        let masked = Masked::new(text);
        let mut json = serde_json::Deserializer::from_str(masked.as_str());
        json.deserialize_map(Fields(&masked)).and_then(|row| json.end().map(|()| row)).map_err(
            |error| {
                let cause = error.to_string().replace(" at line 1 ", " at ");
                Error::invalid(format!("the row is not one JSON object on one line: {cause}"))
            },
        )
    }

    /// The JSON of a field, unless it is absent, null, or the `NaN` that pandas has for a gap.
    pub(super) fn raw(&self, name: &str) -> Option<&'a str> {
        let &(_, json) = self.0.iter().rfind(|(key, _)| key == name)?;
        Some(json).filter(|json| *json != "null" && !non_finite::WORDS.contains(json))
    }

    /// A string's text, or the JSON of anything else, such as stacks.
    pub(super) fn label(&self, name: &str) -> Option<String> {
        let json = self.raw(name)?;
        Some(serde_json::from_str(json).unwrap_or_else(|_| json.to_owned()))
    }

    /// The same for a part of the puzzle, where a blank cell is a gap.
    pub(super) fn text(&self, name: &str) -> Option<String> {
        let text = self.label(name)?;
        // pandas writes peg 1 as 1.0 in a column that has gaps.
        let text = text.strip_suffix(".0").unwrap_or(&text);
        (!text.trim().is_empty()).then(|| text.to_owned())
    }

    /// A whole number, which tables of data often hold as `"3"` or `3.0`. One that is too large
    /// saturates, and so is still past its limit.
    pub(super) fn number(&self, name: &str) -> Result<Option<u32>> {
        let Some(text) = self.text(name) else { return Ok(None) };
        match text.trim().parse::<f64>() {
            Ok(number) if number >= 0.0 && number.fract() == 0.0 => Ok(Some(number as u32)),
            _ => Err(Error::invalid(format!(
                "{name}: {} is not a whole number of 0 or more",
                quoted(&text)
            ))),
        }
    }

    /// The row without `answer`, and with the report or the error.
    pub(super) fn with(&self, outcome: std::result::Result<String, &Error>) -> String {
        let is_replaced =
            |key: &str| key == "answer" || key == "report" || (key == "error" && outcome.is_err());
        let kept = || self.0.iter().filter(|(key, _)| !is_replaced(key));
        let ending = match &outcome {
            Ok(report) => format!(r#""report":{report}}}"#),
            Err(error) => format!(r#""report":null,"error":{}}}"#, Value::from(error.to_string())),
        };
        let length: usize = kept().map(|(key, value)| key.len() + value.len() + 4).sum();
        let mut json = String::with_capacity(length + ending.len() + 2);
        json.push('{');
        for (key, value) in kept() {
            json.extend([&Value::from(key.as_str()).to_string(), ":", value, ","]);
        }
        json + &ending
    }
}
