//! Splits a JSON object or array into its values, each as it is written.
//!
//! Rows often come from Python, whose JSON may hold `NaN`, `Infinity` and half a surrogate pair.
//! `serde_json` refuses the first two, so the splitting is done with `hifijson`'s lexer.

use hifijson::{Error, Expect, Read, SliceLexer, ignore, token::Lex};
use serde::de::IgnoredAny;

pub(super) const NON_FINITE: [&str; 3] = ["NaN", "Infinity", "-Infinity"];

/// Deeper nesting is refused, so that it cannot overflow the stack.
const MAX_DEPTH: usize = 1000;

/// The JSON of a name and of its value. The items of an array have the empty name.
type Member<'a> = (&'a str, &'a str);

/// The members of the object or array that `text` begins with, and the text after it.
pub(super) fn members(text: &str) -> Result<(Vec<Member<'_>>, &str), String> {
    let (mut lexer, mut members) = (SliceLexer::new(text.as_bytes()), Vec::new());
    let outcome = value(&mut lexer, 0, &mut |name, value| members.push((name, value)));
    let before = &text.as_bytes()[..text.len() - lexer.as_slice().len()];
    if let Err(error) = outcome {
        let lines = before.split(|&byte| byte == b'\n');
        let column = lines.clone().next_back().map_or(0, <[u8]>::len) + 1;
        return Err(match lines.count() {
            1 => format!("{error} at column {column}"),
            line => format!("{error} at line {line} column {column}"),
        });
    }
    let part = |(from, to): Span| &text[text.len() - from..text.len() - to];
    let members = members.into_iter().map(|(name, value)| (part(name), part(value)));
    Ok((members.collect(), &text[before.len()..]))
}

/// How many bytes are left where a value begins, and where it ends.
type Span = (usize, usize);

/// Passes over one value, and tells `found` of its members.
fn value(
    lexer: &mut SliceLexer<'_>,
    depth: usize,
    found: &mut dyn FnMut(Span, Span),
) -> Result<Span, Error> {
    let next = lexer.ws_peek().ok_or(Expect::Value)?;
    let from = lexer.as_slice().len();
    let inner = |lexer: &mut SliceLexer<'_>| value(lexer, depth + 1, &mut |_, _| ());
    match next {
        b'[' | b'{' if depth == MAX_DEPTH => Err(Error::Depth),
        b'[' => lexer
            .discarded()
            .seq(b']', Lex::ws_peek, |_, lexer| inner(lexer).map(|item| found((0, 0), item))),
        b'{' => lexer.discarded().seq(b'}', Lex::ws_peek, |next, lexer| {
            let name = if next == b'"' { inner(lexer)? } else { Err(Expect::String)? };
            lexer.expect(Lex::ws_peek, b':').ok_or(Expect::Colon)?;
            inner(lexer).map(|value| found(name, value))
        }),
        b'"' if skip_string(lexer) => Ok(()),
        _ if NON_FINITE.iter().any(|word| lexer.strip_prefix(word.as_bytes())) => Ok(()),
        _ => ignore::parse(next, lexer),
    }?;
    Ok((from, lexer.as_slice().len()))
}

/// Passes over a well-formed string. With `hifijson`'s own way, which goes a byte at a time, long
/// answers take more than twice as long to grade.
fn skip_string(lexer: &mut SliceLexer<'_>) -> bool {
    let rest = lexer.as_slice();
    let mut values = serde_json::Deserializer::from_slice(rest).into_iter::<IgnoredAny>();
    let is_whole = matches!(values.next(), Some(Ok(_)));
    if is_whole {
        *lexer = SliceLexer::new(&rest[values.byte_offset()..]);
    }
    is_whole
}
