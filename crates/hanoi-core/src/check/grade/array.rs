//! A JSON array of rows, as JSON Lines.

use std::io;

use serde_json::value::RawValue;

use super::non_finite::Masked;

/// A line for each item of the array that `text` begins with, and then whatever follows it.
pub(super) fn to_lines(text: &[u8]) -> io::Result<Vec<u8>> {
    let invalid = |cause| io::Error::new(io::ErrorKind::InvalidData, cause);
    let text = str::from_utf8(text)
        .map_err(|error| invalid(format!("the array is not UTF-8: {error}")))?;
    let masked = Masked::new(text);
    let mut arrays = serde_json::Deserializer::from_str(masked.as_str()).into_iter();
    let rows: Option<Vec<&RawValue>> = arrays
        .next()
        .transpose()
        .map_err(|error| invalid(format!("the array is not JSON: {error}")))?;
    let mut lines = String::new();
    lines.try_reserve(text.len())?;
    for row in rows.unwrap_or_default() {
        // A string holds no line break, so only the layout is lost.
        lines.extend(masked.original(row).split(['\r', '\n']).map(str::trim_ascii));
        lines.push('\n');
    }
    lines.push_str(&text[arrays.byte_offset()..]);
    Ok(lines.into_bytes())
}
