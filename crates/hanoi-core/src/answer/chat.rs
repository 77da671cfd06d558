//! Chat transcripts in the usual JSON forms.

use serde_json::Value;

use super::written::beginning;

/// A transcript shows one of these keys early on.
const KEYS: [&str; 4] = ["\"role\"", "\"content\"", "\"choices\"", "\"messages\""];
const EARLY_BYTES: usize = 1024;

/// The keys under which messages stand, and those under which the parts of a message stand.
const WRAPPERS: &str = "messages choices message candidates contents content output";
const PARTS: &str = "content parts text tool_calls function function_call functionCall";

/// Whether the text begins like a transcript; `None` if it is too short to tell.
pub(super) fn is_transcript(text: &str, at_end: bool) -> Option<bool> {
    let early = beginning(text, EARLY_BYTES);
    match early.trim_start().chars().next() {
        Some('[' | '{') | None if !at_end && text.len() < EARLY_BYTES => None,
        Some('[' | '{') => Some(KEYS.iter().any(|key| early.contains(key))),
        _ => Some(false),
    }
}

/// What the assistant answered: all its tool calls as one list, and then its last turn. `None` if
/// the text is not a transcript.
pub(crate) fn reply(json: &str) -> Option<String> {
    KEYS.iter().find(|key| json.contains(*key))?;
    let values = serde_json::Deserializer::from_str(json).into_iter();
    let values: Vec<Value> = values.collect::<Result<_, _>>().ok()?;
    let mut found = Vec::new();
    values.iter().for_each(|value| messages(value, &mut found));
    if found.is_empty() {
        return None;
    }
    let (mut calls, mut last_turn) = (Vec::new(), String::new());
    for message in found {
        if matches!(message["role"].as_str(), Some("assistant" | "model") | None) {
            last_turn.clear();
            contents(message, &mut calls, &mut last_turn);
        }
    }
    Some(if calls.is_empty() { last_turn } else { format!("[{}]\n{last_turn}", calls.join(",\n")) })
}

fn messages<'a>(value: &'a Value, found: &mut Vec<&'a Value>) {
    let is_part = matches!(value["type"].as_str(), Some("text" | "tool_use" | "function_call"));
    if value["role"].is_string() || is_part {
        found.push(value);
    } else if let Some(items) = value.as_array() {
        items.iter().for_each(|item| messages(item, found));
    } else {
        WRAPPERS
            .split(' ')
            .filter_map(|key| value.get(key))
            .for_each(|inner| messages(inner, found));
    }
}

/// Gathers the arguments of tool calls, and the text that is not thinking.
fn contents(value: &Value, calls: &mut Vec<String>, text: &mut String) {
    let arguments = ["arguments", "input", "args"].iter().find_map(|key| value.get(key));
    match (value, arguments) {
        (_, Some(arguments)) => {
            let parsed =
                arguments.as_str().and_then(|json| serde_json::from_str::<Value>(json).ok());
            // Markers in a call are the tool's business, and open no block.
            calls.push(parsed.as_ref().unwrap_or(arguments).to_string().replace('<', " "));
        }
        (Value::String(part), _) => text.extend([part, "\n"]),
        (Value::Array(parts), _) => parts.iter().for_each(|part| contents(part, calls, text)),
        _ if value["thought"] == true
            || matches!(value["type"].as_str(), Some("reasoning" | "thinking")) => {}
        _ => (PARTS.split(' ').filter_map(|key| value.get(key)))
            .for_each(|part| contents(part, calls, text)),
    }
}
