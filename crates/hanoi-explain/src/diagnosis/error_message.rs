//! Finds what a language, a compiler or a shell prints when a program fails.

use hanoi_core::glue::printable;

/// Of a stack overflow, in lower case.
const OVERFLOW_SIGNS: [&str; 11] = [
    "recursionerror",
    "maximum recursion depth",
    "nested too deeply",
    "too much recursion",
    "stackoverflow",
    "stack overflow",
    "stack-overflow",
    "overflowed its stack",
    "call stack size",
    "stack level too deep",
    "stack exhausted",
];

/// Of any other failure, besides a line that begins with the name of an exception.
const OTHER_SIGNS: [&str; 7] = [
    "exception in thread",
    "unhandled exception",
    ": error",
    "panicked at",
    "core dumped",
    "floating point exception",
    "bus error",
];

const SEGMENTATION_FAULT: &str = "segmentation fault";

/// Of a program that asks for more input than there is.
const END_OF_INPUT_SIGNS: [&str; 2] = ["eoferror", "nosuchelementexception"];

/// A line is quoted up to so many characters.
const LONGEST_QUOTED: usize = 200;

#[derive(Default)]
pub(super) struct ErrorMessage {
    /// The line that says what went wrong, safe to show.
    pub(super) line: String,
    pub(super) is_overflow: bool,
    pub(super) is_segmentation_fault: bool,
    pub(super) is_end_of_input: bool,
    /// It lists calls or points into a source line, as prose that mentions an error does not.
    pub(super) has_trace: bool,
    /// The text with the message's lines left blank. They quote calls, which read as moves.
    pub(super) rest: String,
}

impl ErrorMessage {
    pub(super) fn find(text: &str) -> Option<Self> {
        let (lines, mut message) = (Vec::from_iter(text.lines()), Self::default());
        let (mut errors, mut is_under_a_file) = (Vec::new(), false);
        for (at, &line) in lines.iter().enumerate() {
            let (lower, next) = (line.to_ascii_lowercase(), |by| lines.get(at + by).copied());
            let says = |signs: &[&str]| signs.iter().any(|sign| lower.contains(sign));
            // Python indents the source under each file. Node and javac put a pointer below theirs.
            is_under_a_file =
                line.starts_with("  File \"") || is_under_a_file && line.starts_with(' ');
            let is_trace = is_under_a_file
                || is_frame(line)
                || [Some(line), next(1)].into_iter().flatten().any(is_pointer)
                || lower.contains("traceback (most recent call last)");
            let is_error = !is_trace
                && (names_an_exception(line)
                    || says(&OVERFLOW_SIGNS)
                    || says(&OTHER_SIGNS)
                    || says(&[SEGMENTATION_FAULT]));
            // Rust gives its reason on the line after the place.
            let is_reason = at > 0 && lines[at - 1].contains("panicked at");
            if is_error || is_reason {
                errors.push(line);
                message.is_overflow |= says(&OVERFLOW_SIGNS);
                message.is_segmentation_fault |= says(&[SEGMENTATION_FAULT]);
                message.is_end_of_input |= says(&END_OF_INPUT_SIGNS);
            }
            message.has_trace |= is_trace || is_reason;
            // Node also names the file above the source line, and its version at the end.
            let is_nodes = next(2).is_some_and(is_pointer) && line.contains("js:")
                || line.starts_with("Node.js v");
            message.rest.extend([
                if is_error || is_reason || is_trace || is_nodes { "" } else { line },
                "\n",
            ]);
        }
        // A compiler's first error is the one to mend, and a running program's last one ended it.
        message.line = quoted(errors.iter().find(|it| it.contains(": error")).or(errors.last())?);
        Some(message)
    }
}

/// `    at hanoi (mine.js:2:3)`, or the like from Java or C#.
fn is_frame(line: &str) -> bool {
    line.starts_with([' ', '\t'])
        && line.trim_start().starts_with("at ")
        && line.contains(['.', ':', '<'])
}

/// `    ~~~^^^`, or gcc's `      |     ^`.
fn is_pointer(line: &str) -> bool {
    line.contains('^') && line.chars().all(|it| " \t|^~".contains(it))
}

/// `NameError: …`, `java.lang.ArithmeticException` or `TypeError [ERR_INVALID_ARG_TYPE]: …`.
fn names_an_exception(line: &str) -> bool {
    let name = line.split([':', '[']).next().unwrap_or_default().trim_end();
    !name.contains(' ') && ["Error", "Exception"].iter().any(|it| name.ends_with(it))
}

/// A program's line as a diagnosis may show it: short, and with nothing that could drive a terminal.
pub(super) fn quoted(line: &str) -> String {
    let mut letters = line.trim().chars();
    let start: String = letters.by_ref().take(LONGEST_QUOTED).collect();
    printable(&start) + letters.next().map_or("", |_| "…")
}
