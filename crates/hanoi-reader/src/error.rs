//! Why a reading stops, in words that say what to do about it.

use std::{fmt, ops::Range};

use crate::{
    Syntax,
    context::Context,
    item::{Item, Slot, Span, Written},
    label::Label,
    symbols::Obstacle,
};

/// A line is quoted, or made into a pattern, up to so many bytes.
pub(crate) const EXCERPT_BYTES: usize = 120;

/// Why an answer cannot be read any further. It displays as its cause and then its advice.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Error {
    /// Its kind.
    pub kind: ErrorKind,
    /// Its cause, for people.
    pub cause: String,
    /// What to do about it, by the names that the options have in Python and in the command.
    pub advice: Option<String>,
    /// A pattern that may read the text.
    pub pattern: Option<String>,
    /// Its bytes in [`Text::as_str`](crate::Text::as_str).
    pub span: Option<Range<usize>>,
}

/// The kinds of [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// Nothing in the text looks like an answer.
    NoMoves,
    /// With `final_block`, no block ends the text.
    NoBlock,
    /// The text has two readings.
    Ambiguous,
    /// Something looks like a move, and cannot be read as one.
    Syntax,
    /// The next move puts its disk on one that is covered, or takes it from one that is not below.
    WrongDisk,
    /// The next position is not one move from the last.
    NotOneMove,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, cause: impl Into<String>, span: Option<Span>) -> Self {
        Self { kind, cause: cause.into(), advice: None, pattern: None, span: span.map(Span::range) }
    }

    /// Advises what `first` says, and then a pattern.
    fn offering(self, first: &str, pattern: Option<String>) -> Self {
        let example = pattern.as_deref().unwrap_or("disk {disk} from {source} to {target}");
        let advice = format!(
            "{first}say how a move is written with pattern (--pattern), such as {example:?}"
        );
        Self { advice: Some(advice), pattern, ..self }
    }

    /// `items` are those of the text that was searched.
    pub(crate) fn no_moves(items: &[Item], context: &Context) -> Self {
        let error = |cause| Self::new(ErrorKind::NoMoves, cause, None);
        match &context.options.syntax {
            Syntax::Any => {
                let lines = items.iter().filter_map(Item::span).take(1000);
                error("no moves were found").offering(
                    "pegs with unusual names need peg_names (--peg-names); ",
                    lines.filter_map(|span| guessed_pattern(span, context)).next(),
                )
            }
            Syntax::Strict(_) => error("no moves were found"),
            Syntax::Pattern(_) => error("nothing matches the pattern"),
        }
    }

    /// `model` is a move of the answer.
    pub(crate) fn unaccounted(span: Span, model: Option<&Written>, context: &Context) -> Self {
        let pattern =
            model.map_or_else(|| guessed_pattern(span, context), |it| pattern_of(it, context));
        let text = quoted(context.slice(span));
        let cause = format!("{text} looks like a move, but cannot be read as one of the answer");
        Self::new(ErrorKind::Syntax, cause, Some(span)).offering("", pattern)
    }

    pub(crate) fn unclear(question: &str, model: &Written, context: &Context) -> Self {
        Self::new(ErrorKind::Ambiguous, format!("it is not clear {question}"), Some(model.span))
            .offering("", pattern_of(model, context))
    }

    pub(crate) fn two_lists([first, second]: [u64; 2], model: &Written, context: &Context) -> Self {
        let cause = format!(
            "it is not clear whether the answer is the moves from line {first}, those from line \
             {second} or both"
        );
        Self::new(ErrorKind::Ambiguous, cause, None)
            .offering("put it in <answer> tags, or ", pattern_of(model, context))
    }

    pub(crate) fn obstacle(obstacle: Obstacle, written: &Written, context: &Context) -> Self {
        let names = &context.options.names;
        let error = |kind, cause: String| Self::new(kind, cause, Some(written.span));
        let unknown = |thing: &str, slot: Slot, has_names: bool| {
            let word = quoted(context.word(slot));
            if has_names {
                let cause = format!("{word} is not one of the {thing} names that were given");
                return error(ErrorKind::Syntax, cause);
            }
            error(ErrorKind::Syntax, format!("it is not clear which {thing} {word} is")).offering(
                &format!("give the names with {thing}_names (--{thing}-names), or "),
                None,
            )
        };
        let wrong_disk = |cause| error(ErrorKind::WrongDisk, cause);
        match obstacle {
            Obstacle::UnknownPeg(slot) => unknown("peg", slot, names.pegs.is_some()),
            Obstacle::UnknownDisk(slot) => unknown("disk", slot, names.disks.is_some()),
            Obstacle::NoSuchDisk(u32::MAX) => {
                wrong_disk("there is no disk with that number".to_owned())
            }
            Obstacle::NoSuchDisk(disk) => wrong_disk(format!("there is no disk {disk}")),
            Obstacle::NotOn(top, base) => wrong_disk(format!("disk {top} is not on disk {base}")),
            Obstacle::Covered(disk) => wrong_disk(format!("disk {disk} is not on top of its peg")),
            Obstacle::Leap => error(
                ErrorKind::NotOneMove,
                "this position is not one move from the last".to_owned(),
            ),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause)?;
        self.advice.iter().try_for_each(|advice| write!(f, "; {advice}"))
    }
}

/// A user's text as a message may show it: short, and with control characters escaped.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{:?}…", &text[..end]),
        None => format!("{text:?}"),
    }
}

/// The pattern that matches this move.
fn pattern_of(written: &Written, context: &Context) -> Option<String> {
    let Written { step, disk, source, target, span, .. } = *written;
    let mut holes = [(step, "{}"), (disk, "{disk}"), (source, "{source}"), (target, "{target}")];
    holes.sort_by_key(|(slot, _)| slot.at);
    let (mut pattern, mut at) = (String::new(), span.start as usize);
    for (slot, hole) in
        holes.into_iter().filter(|(slot, _)| slot.is_said() && slot.at >= span.start)
    {
        pattern.extend([context.text.get(at..slot.at as usize)?, hole]);
        at = slot.at as usize + context.word(slot).len();
    }
    // Other numbers, such as a board's, would match no other move.
    pattern += context.text.get(at..span.end as usize)?.split(char::is_numeric).next()?;
    let is_unfit = |it: char| it.is_numeric() || matches!(it, '\n' | '\r');
    (pattern.len() <= EXCERPT_BYTES && !pattern.contains(is_unfit)).then_some(pattern)
}

/// A pattern for a line that was not read, if its labels are few enough to guess at.
fn guessed_pattern(span: Span, context: &Context) -> Option<String> {
    // The keys of a record say more than the order of its numbers.
    let span =
        context.line_around(span, EXCERPT_BYTES).filter(|it| !context.slice(*it).contains('{'))?;
    let tokens = context.tokens(span);
    let slots = || tokens.iter().filter_map(|it| Slot::of(*it));
    let is_capital = |it: &Slot| {
        matches!(it.label, Label::Letter(_)) && context.word(*it).starts_with(char::is_uppercase)
    };
    let numbers: Vec<_> = slots().filter(|it| it.label.number().is_some()).collect();
    let (disk, source, target) =
        match (&numbers[..], &slots().filter(is_capital).collect::<Vec<_>>()[..]) {
            (&[], &[source, target]) | (&[source, target], &[]) => {
                (Slot::default(), source, target)
            }
            (&[disk], &[source, target]) | (&[disk, source, target], &[]) => (disk, source, target),
            (&[disk], &[target]) => (disk, Slot::default(), target),
            _ => return None,
        };
    pattern_of(
        &Written { disk, source, target, span: Span::of(&tokens), ..Written::default() },
        context,
    )
}
