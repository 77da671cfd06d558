//! What the assistant answered, in the JSON of the usual chat interfaces.

use std::{collections::BTreeMap, string::FromUtf8Error};

use serde_bytes::ByteBuf;
use serde_json::value::RawValue;

/// Messages and their parts stand under these keys.
const INNER: &str = "messages choices candidates generations message contents content parts text \
    output response body result kwargs data tool_calls function function_call functionCall";

/// Under these, a string is the reply itself.
const TEXTS: [&str; 3] = ["content", "text", "response"];

/// These hold replies to one prompt, of which none counts more than another.
const CHOICES: [&str; 3] = ["choices", "candidates", "generations"];

/// JSON with one of these keys is data from a chat, and is never read as prose.
const TELLING: [&str; 8] =
    ["role", "content", "choices", "candidates", "messages", "thinking", "reasoning", "parts"];

/// A tool call has its arguments under one of these, or in a `tool_use` block under `input`.
const ARGUMENTS: [&str; 2] = ["arguments", "args"];

/// No interface nests its messages deeper. Each level reads its JSON again.
const DEEPEST: usize = 16;

/// What some JSON holds.
pub(crate) enum Found<'a> {
    /// The arguments of all the assistant's tool calls as one list, and the text of each turn.
    Reply { calls: Option<String>, turns: Vec<String> },
    /// The array under the key `moves`.
    Moves(&'a str),
    /// Why it has no answer.
    Refusal(&'static str),
    /// It is not from a chat.
    Other,
}

/// Whether this beginning of a text may turn out to be a list of tool calls.
pub(crate) fn begins_calls(text: &str) -> bool {
    opens_object(text) && (has_key(text, &ARGUMENTS) || has_key(text, &["input"]))
}

fn opens_object(text: &str) -> bool {
    let item = text.trim_start().strip_prefix('[').unwrap_or(text).trim_start();
    item.strip_prefix('{').is_some_and(|it| it.trim_start().starts_with('"'))
}

fn has_key(text: &str, keys: &[&str]) -> bool {
    keys.iter().any(|key| text.contains(&format!("\"{key}\"")))
}

pub(crate) fn find(text: &str) -> Found<'_> {
    if !opens_object(text) {
        return Found::Other;
    }
    let is_telling = || has_key(text, &TELLING);
    let values = serde_json::Deserializer::from_str(text).into_iter();
    let Ok(values) = values.collect::<Result<Vec<&RawValue>, _>>() else {
        let broken = Found::Refusal("it looks like chat messages, but is not whole JSON");
        return if is_telling() { broken } else { Found::Other };
    };
    if let [value] = values[..]
        && let Some(moves) = object(value.get()).and_then(|it| it.get("moves").copied())
        && moves.starts_with('[')
    {
        return Found::Moves(moves);
    }
    let mut chat = Chat::default();
    values.into_iter().for_each(|value| chat.visit(value.get(), 0));
    match chat {
        Chat { has_choices: true, .. } => {
            Found::Refusal("the response has several choices: check each by itself")
        }
        Chat { is_chat: true, calls, turns, .. } => {
            let calls = (!calls.is_empty()).then(|| format!("[{}]", calls.join(",\n")));
            Found::Reply { calls, turns }
        }
        Chat { has_moves: false, .. } if is_telling() => {
            Found::Refusal("the JSON holds no message of a known form")
        }
        _ => Found::Other,
    }
}

/// The text of a JSON string. Half of a surrogate pair, which a reply that was cut off may end in,
/// becomes U+FFFD.
pub(crate) fn string(json: &str) -> Option<String> {
    let bytes: ByteBuf = json.starts_with('"').then(|| serde_json::from_str(json).ok())??;
    let lossy = |error: FromUtf8Error| String::from_utf8_lossy(error.as_bytes()).into_owned();
    Some(String::from_utf8(bytes.into_vec()).unwrap_or_else(lossy))
}

/// The JSON of each item.
pub(crate) fn array(json: &str) -> Option<Vec<&str>> {
    let items: Vec<&RawValue> =
        json.starts_with('[').then(|| serde_json::from_str(json).ok())??;
    Some(items.into_iter().map(RawValue::get).collect())
}

/// The JSON of each value. Arrow gives every object in a column every key, as null, so those keys
/// are left out.
pub(crate) fn object(json: &str) -> Option<BTreeMap<String, &str>> {
    let object: BTreeMap<String, &RawValue> =
        json.starts_with('{').then(|| serde_json::from_str(json).ok())??;
    Some(
        object
            .into_iter()
            .map(|(key, value)| (key, value.get()))
            .filter(|it| it.1 != "null")
            .collect(),
    )
}

#[derive(Default)]
struct Chat {
    is_chat: bool,
    has_choices: bool,
    /// An object has the keys of a move.
    has_moves: bool,
    calls: Vec<String>,
    /// The assistant's turns so far, and whether someone else has spoken since.
    turns: Vec<String>,
    is_turn_over: bool,
}

impl Chat {
    fn visit(&mut self, value: &str, depth: usize) {
        if depth > DEEPEST {
            return;
        }
        if let Some(items) = array(value) {
            return items.into_iter().for_each(|item| self.visit(item, depth + 1));
        }
        let Some(object) = object(value) else { return };
        let word = |key: &str| object.get(key).and_then(|it| string(it)).unwrap_or_default();
        let has = |keys: [&str; 2]| keys.iter().any(|it| object.contains_key(*it));
        if has(["from", "source"]) && has(["to", "target"]) {
            self.has_moves = true;
            return;
        }
        let kind = word("type");
        let author = object.get("author").and_then(|it| string(self::object(it)?.get("role")?));
        let role = Some(word("role")).filter(|it| !it.is_empty()).or(author);
        let arguments = ARGUMENTS.into_iter().chain((kind == "tool_use").then_some("input"));
        let arguments = arguments.filter_map(|key| object.get(key)).next();
        match role.as_deref().unwrap_or(&kind).to_ascii_lowercase().as_str() {
            "assistant" | "model" | "ai" => self.speak(true),
            "human" | "system" | "tool" | "tool_result" | "function_call_output" => {
                return self.listen();
            }
            _ if role.is_some() => return self.listen(),
            _ => {}
        }
        let is_thought = kind.contains("thinking")
            || kind.contains("reasoning")
            || word("channel") == "analysis";
        if is_thought || object.get("thought").is_some_and(|it| *it == "true") {
            return self.speak(false);
        }
        if let Some(arguments) = arguments {
            self.speak(false);
            // Markers in a call are the tool's business, and open no block.
            let json = string(arguments).unwrap_or_else(|| (*arguments).to_owned());
            return self.calls.push(json.replace(['<', '\n', '\r'], " "));
        }
        for (key, &inner) in
            INNER.split_whitespace().filter_map(|key| Some((key, object.get(key)?)))
        {
            self.has_choices |=
                CHOICES.contains(&key) && array(inner).is_some_and(|it| it.len() > 1);
            let texts = array(inner).unwrap_or_else(|| vec![inner]);
            for item in texts {
                match string(item).filter(|_| TEXTS.contains(&key) || key == "parts") {
                    // Gemini cuts one text into parts anywhere, and gives them no type.
                    Some(text) => self.say(&text, key == "text" && kind.is_empty() && depth > 1),
                    None => self.visit(item, depth + 1),
                }
            }
        }
    }

    fn listen(&mut self) {
        (self.is_chat, self.is_turn_over) = (true, true);
    }

    fn speak(&mut self, begins_turn: bool) {
        if std::mem::take(&mut self.is_turn_over) || begins_turn || self.turns.is_empty() {
            self.turns.push(String::new());
        }
        self.is_chat = true;
    }

    fn say(&mut self, text: &str, is_piece: bool) {
        self.speak(false);
        if let Some(turn) = self.turns.last_mut() {
            turn.extend([if is_piece || turn.is_empty() { "" } else { "\n" }, text]);
        }
    }
}
