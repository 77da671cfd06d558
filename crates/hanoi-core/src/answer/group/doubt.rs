//! Whether a line that is no move has the shape of those around it, and so spoils their list.

use crate::answer::{
    clause::{Clause, Content, Cues, Form, Lead},
    shape::is_cut_from,
    written::{Cause, Flaw},
};

/// A line that says any of these is about moves, however much it looks like one.
const TALK: Cues = Cues::STATEMENT.union(Cues::ASIDE).union(Cues::MORE).union(Cues::LISTING);

/// The flaw in a line that was meant as a move like the `model`.
pub(super) fn flaw(line: &Clause, model: &Clause) -> Option<Flaw> {
    let (ours, theirs) = (line.look, model.look);
    if ours.heading && !theirs.heading || ours.lead != theirs.lead && ours.lead != Lead::Plain {
        return None;
    }
    let is_next = line.counts_on(model) || model.counts_on(line);
    let cause = match &line.content {
        Content::Broken(Cause::Unlike) if ours.form == Form::Prose => {
            Some(line.shape.first_difference(&model.shape))
                .filter(|it| *it != Cause::Unfinished)
                .unwrap_or(Cause::Unlike)
        }
        Content::Broken(cause) if (ours.form == Form::Record) == (theirs.form == Form::Record) => {
            cause.clone()
        }
        _ if line.shape.breaks_off_from(&model.shape) => Cause::Unfinished,
        _ if line.says(TALK - model.cues)
            || line.labels() == 0 && !is_next
            || theirs.form == Form::Table =>
        {
            return None;
        }
        _ if is_next && (line.says(Cues::COMMAND) || line.labels() > 1) => {
            line.shape.first_difference(&model.shape)
        }
        _ => line.shape.slip_from(&model.shape)?,
    };
    Some(line.flaw(cause))
}

/// The flaw in a line that stops short of being the move after the `model`.
pub(super) fn cut_off(line: &Clause, model: &Clause) -> Option<Flaw> {
    let (text, model_text) = (line.place().excerpt(), model.place().excerpt());
    let is_other_word = text.starts_with(char::is_alphabetic)
        && model.look.form == Form::Sentence
        && text.get(..1) != model_text.get(..1);
    let is_cut = is_cut_from(text, model_text) && !is_other_word;
    is_cut.then(|| line.flaw(Cause::Unfinished))
}
