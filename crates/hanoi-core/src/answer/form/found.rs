//! Joins a move to the prose before it, which shows whether it is made or only spoken of.

use std::ops::Range;

use super::{
    Scan,
    prose::Prose,
    token::Token::{self, Close, Disk, Open, Word as W},
    vocabulary::Word::{Filler, Is, Junk, Move, Other, Verb},
};
use crate::answer::{
    clause::{Clause, Content, Cues, Field, Form, Lead, Role},
    written::{Label, Label::Number},
};

/// How a move is written, for the next on its line to be compared with.
#[derive(Clone, Copy)]
pub(super) struct Manner {
    pub(super) form: Form,
    /// It is labels alone, or stands in brackets of its own.
    is_terse: bool,
    /// It is more than [`Content::Worded`].
    pub(super) is_sure: bool,
    has_source: bool,
}

impl Manner {
    /// A move may be followed by its description, by a position, or by a remark on other moves.
    fn is_about(self, last: Self) -> bool {
        let is_remark = last.is_sure && !self.is_sure && (last.has_source || self.has_source);
        last.is_terse != self.is_terse || is_remark
    }
}

/// Makes a move doubtful if the words around it only speak of it.
fn weigh(clause: &mut Clause, prose: &Prose, next: Option<Token>) {
    // "A → C is the first move", "From A to C in 7 moves!".
    let is_bare = !prose.has_verb && !prose.speaks_of_disk;
    let is_subject = next == Some(W(Is)) || next == Some(W(Other)) && is_bare;
    // "State: [3, 2, 1]".
    let presents = Cues::ANSWER | Cues::SUMMARY | Cues::LISTING | Cues::WRONG | Cues::COMMAND;
    let is_datum = clause.look.form == Form::Tuple
        && (prose.has_words || prose.is_labelled)
        && !clause.says(presents);
    let is_doubtful =
        clause.look.quoted || is_subject || is_datum || clause.look.lead == Lead::Comment;
    let is_element = clause.frame.is_some() && !prose.is_strange;
    if clause.content == Content::Move && is_doubtful && !is_element {
        clause.content = Content::Worded;
    }
    if is_subject {
        clause.cues |= Cues::STATEMENT;
    }
}

impl Scan<'_> {
    /// Sends a move, or a broken one, that is these tokens, with the prose before it.
    pub(super) fn found(
        &mut self,
        content: Content,
        form: Form,
        tokens: Range<usize>,
        fields: Vec<Field>,
    ) -> Option<usize> {
        let prose = self.prose(tokens.start);
        let mut clause = Clause { content, cues: prose.cues, ..self.begun(tokens.end) };
        if fields.iter().all(|field| field.role != Role::Disk) {
            clause.fields.extend(self.numbers_before(&prose, tokens.start));
            self.note_unknown_disk(&mut clause, tokens.start);
        }
        clause.fields.extend(fields);
        clause.look.form = form;
        clause.look.labelled = prose.is_labelled;
        clause.look.quoted = prose.quotes() || self.reader.in_program;
        let next = self.tokens.get(tokens.end).copied();
        weigh(&mut clause, &prose, next);

        let is_open = |token: &Token| matches!(token, Open(_));
        let is_wrapped =
            next == Some(Close) && self.tokens[self.body..tokens.start].iter().any(is_open);
        let manner = Manner {
            form,
            is_terse: is_wrapped || matches!(form, Form::Tuple | Form::Row),
            is_sure: clause.content != Content::Worded,
            has_source: clause.has(Role::Source),
        };
        if !self.line.last.is_some_and(|last| manner.is_about(last)) {
            (self.line.last, self.line.moves) = (Some(manner), self.line.moves.saturating_add(1));
            self.lend_disk(&mut clause);
            self.send_move(clause);
        }
        Some(tokens.end)
    }

    /// "The red disk", "move red" or "disk ?".
    fn note_unknown_disk(&self, clause: &mut Clause, end: usize) {
        let word = |back: usize| Some(self.word(end - back).to_lowercase());
        match self.tokens[self.body..end] {
            _ if clause.has(Role::Disk) => {}
            [.., W(Other), Disk(Label::Unsaid)] => clause.disk_word = word(2),
            [.., W(Move | Verb | Filler), W(Other)] => clause.disk_word = word(1),
            [.., Disk(Label::Unsaid), W(Junk)] => {
                clause.content = Content::Broken(self.cause(end - 1, Role::Disk))
            }
            _ => {}
        }
    }

    /// The disk and the numbers in the prose before a move.
    fn numbers_before(&self, prose: &Prose, end: usize) -> impl Iterator<Item = Field> {
        let disk = prose.disk.map(|at| self.label(self.body + at, Role::Disk));
        let is_plain = !prose.is_strange && !prose.is_labelled;
        let numbers = self.loose_labels(self.body..end).into_iter().filter_map(move |field| {
            let (Number(number) | Label::Disk(number)) = field.label else { return None };
            let role = if is_plain && field.role == Role::Loose { Role::Loose } else { Role::Tag };
            Some(Field { label: Number(number), role, ..field })
        });
        let is_wanted = !prose.cues.contains(Cues::SEVERAL);
        numbers
            .filter(move |field| is_wanted && disk.is_none_or(|disk| field.at < disk.at))
            .take(3)
            .chain(disk)
    }

    pub(super) fn send_move(&mut self, mut clause: Clause) {
        // Beside a disk, the number that leads the line can only be the step.
        if self.step.is_some() && clause.has(Role::Disk) {
            clause.fields[0].role = Role::Step;
        }
        let is_loose = clause.fields.iter().any(|field| field.role.is_loose())
            || !clause.has(Role::Source) && clause.get(Role::Target).is_number();
        if clause.content == Content::Move && is_loose {
            clause.content = Content::Unsettled;
        }
        if let Some(brackets) = &mut self.reader.brackets {
            (clause.look.quoted, clause.cues) = (brackets.is_quoted, brackets.cues);
            brackets.is_interrupted = false;
        }
        self.clauses.push(clause);
    }
}
