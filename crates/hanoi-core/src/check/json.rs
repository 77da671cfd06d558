//! A report as JSON, written and read back.

use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::Value;

use super::{Fault, Report};
use crate::{Count, Error, Position, Result, model::peg};

/// The fields of [`Report::to_json`].
impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("verdict", self.verdict.name())?;
        map.serialize_entry("moves", &self.moves)?;
        map.serialize_entry("legal_moves", &self.legal_moves)?;
        map.serialize_entry("refused", &self.refused)?;
        map.serialize_entry("position", &self.position.to_string())?;
        map.serialize_entry("shortest", &self.shortest.as_ref().map(Json))?;
        map.serialize_entry("remaining", &self.remaining.as_ref().map(Json))?;
        map.serialize_entry("optimal", &self.optimal)?;
        map.serialize_entry("first_detour", &self.first_detour)?;
        map.serialize_entry("error", &self.error.as_ref().map(Json))?;
        map.serialize_entry("notes", &Vec::from_iter(self.notes.iter().map(|it| it.name())))?;
        map.serialize_entry("lines", &self.lines)?;
        if self.position.pegs() != 3 {
            map.serialize_entry("pegs", &self.position.pegs())?;
        }
        if let Some(relabelling) = &self.relabelling {
            map.serialize_entry("relabelling", relabelling)?;
        }
        if let Some(goal) = self.goal_peg {
            map.serialize_entry("goal_peg", &peg::letter(goal))?;
        }
        if let Some(distances) = &self.distances {
            let distances = distances.iter().map(|distance| distance.as_ref().map(Json));
            map.serialize_entry("distances", &Vec::from_iter(distances))?;
        }
        map.end()
    }
}

/// A part of a report, as it is serialized there.
struct Json<'a, T>(&'a T);

impl Serialize for Json<'_, Fault> {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("kind", self.0.kind.name())?;
        map.serialize_entry("move", &self.0.move_number)?;
        map.serialize_entry("line", &self.0.line)?;
        map.serialize_entry("message", &self.0.message)?;
        map.end()
    }
}

/// A count past 53 bits is a string, because JavaScript would round it as a number.
impl Serialize for Json<'_, Count> {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        match u64::try_from(self.0) {
            Ok(count) if count < 1 << 53 => serializer.serialize_u64(count),
            _ => serializer.collect_str(self.0),
        }
    }
}

impl Report {
    /// The report as one JSON object on one line. `pegs` is there if they are more than three, and
    /// `relabelling`, `goal_peg` and `distances` where they apply.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("every key is a string")
    }

    /// Reads what [`to_json`](Self::to_json) wrote, in this or an earlier release. The number of
    /// pegs is needed because the word of a position does not give it.
    #[doc(hidden)]
    pub fn from_json(text: &str, pegs: u8) -> Result<Self> {
        let json: Value = serde_json::from_str(text)
            .map_err(|error| Error::invalid(format!("not a report: {error}")))?;
        let word = field(&json, "position", |value| {
            value.as_str()?.chars().map(peg::from_letter).collect::<Option<Vec<_>>>()
        })?;
        let moves = field(&json, "moves", Value::as_u64)?;
        let refused =
            field(&json, "refused", nullable(|it| it.as_u64().filter(|&it| it <= moves)))?;
        Ok(Self {
            verdict: field(&json, "verdict", |value| value.as_str()?.parse().ok())?,
            moves,
            refused: refused.unwrap_or(0),
            legal_moves: field(&json, "legal_moves", Value::as_u64)?,
            position: Position::from_pegs(&word, pegs)?,
            shortest: field(&json, "shortest", nullable(count))?,
            remaining: field(&json, "remaining", nullable(count))?,
            optimal: field(&json, "optimal", nullable(Value::as_bool))?,
            first_detour: field(&json, "first_detour", nullable(Value::as_u64))?,
            error: field(&json, "error", nullable(fault))?,
            notes: field(&json, "notes", each(|note| note.as_str()?.parse().ok()))?,
            lines: field(&json, "lines", nullable(|it| it[0].as_u64().zip(it[1].as_u64())))?,
            relabelling: field(&json, "relabelling", nullable(|it| it.as_str().map(Into::into)))?,
            goal_peg: field(
                &json,
                "goal_peg",
                nullable(|it| (0..pegs).find(|&peg| *it == peg::letter(peg).to_string())),
            )?,
            distances: field(&json, "distances", nullable(each(nullable(count))))?,
        })
    }
}

fn field<T>(json: &Value, name: &str, read: impl Fn(&Value) -> Option<T>) -> Result<T> {
    read(&json[name])
        .ok_or_else(|| Error::invalid(format!("not a report: `{name}` is missing or malformed")))
}

fn nullable<T>(read: impl Fn(&Value) -> Option<T>) -> impl Fn(&Value) -> Option<Option<T>> {
    move |value| if value.is_null() { Some(None) } else { read(value).map(Some) }
}

fn each<T>(read: impl Fn(&Value) -> Option<T>) -> impl Fn(&Value) -> Option<Vec<T>> {
    move |value| value.as_array()?.iter().map(&read).collect()
}

fn count(value: &Value) -> Option<Count> {
    value.as_u64().map(Count::from).or_else(|| value.as_str()?.parse().ok())
}

fn fault(value: &Value) -> Option<Fault> {
    Some(Fault {
        kind: value["kind"].as_str()?.parse().ok()?,
        move_number: nullable(Value::as_u64)(&value["move"])?,
        line: nullable(Value::as_u64)(&value["line"])?,
        message: value["message"].as_str()?.to_owned(),
        excerpt: None,
    })
}
