//! Reads lines by their shape. The lines of a list repeat one pattern: what stays the same is
//! wording, in whatever language, and what varies is the data. A line that the grammar could not
//! settle waits here until enough like it have come to show what each column holds.

mod columns;
mod likeness;
mod template;

use std::collections::VecDeque;

pub(super) use likeness::{Extent, Shape, is_cut_from};
pub(super) use template::Template;

use super::{
    Terms,
    clause::{Clause, Content, Cues, Field, Form, Lead, Role},
    written::{Cause, Label},
};
use columns::Columns;

/// How many clauses a line waits for. A position between two moves takes about five.
const WINDOW: usize = 48;

/// So many lines of one shape are a list, and no accident of prose.
const COMPANY: usize = 3;

#[derive(Clone, Default)]
pub(super) struct Shaper {
    /// The first of these is open.
    waiting: VecDeque<Clause>,
    /// A line of the current list, and its columns.
    settled: Option<(Clause, Columns)>,
    last_move: Option<Clause>,
    /// Nothing has come since the last move.
    is_after_move: bool,
}

fn is_open(clause: &Clause) -> bool {
    matches!(clause.content, Content::Unsettled | Content::Worded)
}

/// Whether two lines have the same kinds of label in the same order, among much the same words.
fn is_like(one: &Clause, other: &Clause) -> bool {
    let role = |field: &Field| if field.role == Role::Origin { Role::Loose } else { field.role };
    let kind = |field: &Field| (role(field), field.label.is_number(), field.label.is_disk());
    let are_sure = one.content == Content::Unsettled && other.content == Content::Unsettled;
    // A model numbers its moves, and words each in its own way.
    let are_numbered = one.has(Role::Step) && one.has(Role::Disk) && one.labels() > 2;
    is_open(other)
        && one.says(Cues::STATEMENT) == other.says(Cues::STATEMENT)
        && one.look.form == other.look.form
        && (one.look.lead == Lead::Comment) == (other.look.lead == Lead::Comment)
        && one.fields.iter().map(kind).eq(other.fields.iter().map(kind))
        && (are_sure || are_numbered || one.shape.is_worded_like(&other.shape))
}

/// After "small to right", the first word of "middle to centre" is a disk too.
fn take_middle_for_size(clause: &mut Clause, last: &Clause) {
    let is_size = matches!(last.get(Role::Disk), Label::Size(_))
        && !last.has(Role::Source)
        && !clause.has(Role::Disk);
    if let [.., middle @ Field { label: Label::Middle, role: Role::Source, .. }, _] =
        &mut clause.fields[..]
        && is_size
        && clause.shape.tokens.len() <= last.shape.tokens.len()
    {
        middle.role = Role::Disk;
    }
}

impl Shaper {
    pub(super) fn is_idle(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Passes on each clause as soon as it is settled. If the text `pauses`, none waits.
    pub(super) fn take(
        &mut self,
        clauses: Vec<Clause>,
        pauses: bool,
        terms: &Terms,
        mut pass: impl FnMut(Clause),
    ) {
        for clause in clauses {
            // Lines that stand between moves are remarks on them, however alike they are.
            let most_waiting = if clause.content == Content::Move { 0 } else { WINDOW };
            self.waiting.push_back(clause);
            self.release(most_waiting, terms, &mut pass);
        }
        if pauses {
            self.release(0, terms, &mut pass);
        }
    }

    fn release(&mut self, most_waiting: usize, terms: &Terms, pass: &mut impl FnMut(Clause)) {
        while let Some(mut clause) = self.waiting.pop_front() {
            if is_open(&clause) && !self.apply_settled(&mut clause) {
                if self.waiting.len() < most_waiting {
                    return self.waiting.push_front(clause);
                }
                self.settle(&mut clause, terms);
            }
            self.is_after_move = clause.content == Content::Move;
            if self.is_after_move {
                if let Some(last) = &self.last_move {
                    take_middle_for_size(&mut clause, last);
                }
                self.settled.take_if(|(model, _)| model.look.form != clause.look.form);
                self.last_move = Some(clause.clone());
            } else if clause.says(Cues::WRONG | Cues::ANSWER) {
                self.last_move = None;
            }
            pass(clause);
        }
    }

    fn apply_settled(&self, clause: &mut Clause) -> bool {
        let Some((model, columns)) = self.settled.as_ref().filter(|it| is_like(&it.0, clause))
        else {
            return false;
        };
        columns.apply(clause);
        clause.look.quoted &= clause.frame.is_some() || model.look.quoted;
        if let Some(word) = clause.disk_word.take().filter(|_| model.disk_word.is_some()) {
            clause.content = Content::Broken(Cause::UnknownDisk(word));
        }
        true
    }

    fn settle(&mut self, clause: &mut Clause, terms: &Terms) {
        let alike = self.waiting.iter().filter(|later| is_like(clause, later));
        let rows: Vec<_> = [&*clause].into_iter().chain(alike).collect();
        let is_among_moves =
            self.last_move.is_some() || self.waiting.iter().any(|it| it.content == Content::Move);
        let needed = match is_among_moves || clause.says(Cues::STATEMENT | Cues::ASIDE) {
            true => COMPANY,
            false => COMPANY.min(terms.disks() as usize),
        };
        let is_comment = clause.look.lead == Lead::Comment && is_among_moves;
        let (has_company, stands) = (rows.len() >= needed, self.stands_alone(clause));

        let is_move = (has_company || stands) && !is_comment;
        let Some(columns) = is_move.then(|| Columns::of(&rows, stands, terms)).flatten() else {
            return clause.content = Content::Remark;
        };
        let is_in_series = self.is_in_series(clause);
        if rows.len() > 1 && (has_company || clause.content == Content::Unsettled) {
            let mut model = clause.clone();
            let names_disks = rows
                .iter()
                .flat_map(|row| &row.disk_word)
                .any(|word| Some(word) != clause.disk_word.as_ref());
            model.disk_word.take_if(|_| !names_disks);
            // Words that every line has make no sentence of it.
            model.look.quoted &= is_in_series && !rows[1].look.quoted;
            self.settled = Some((model, columns));
            self.apply_settled(clause);
        } else {
            columns.apply(clause);
            clause.look.quoted &= is_in_series || clause.frame.is_some();
        }
    }

    /// Whether the clause is a move even without others of its shape.
    fn stands_alone(&self, clause: &Clause) -> bool {
        let last = self.last_move.as_ref();
        match (&clause.content, clause.look.form) {
            // Among moves of another form, bare labels are most often a board.
            (Content::Unsettled, Form::Row) if last.is_some_and(|it| it.look.form != Form::Row) => {
                // Its arrow may be a sign that the reader does not know.
                let is_alone = self.waiting.front().is_none_or(|next| next.look.form != Form::Row);
                let is_arrow = last.is_some_and(|it| it.look.form == Form::Arrow)
                    && self.is_after_move
                    && is_alone
                    && clause.shape.tokens.len() == 2;
                is_arrow || self.is_in_series(clause)
            }
            (Content::Unsettled, _) => true,
            (_, Form::Row) => self.is_in_series(clause),
            _ if !clause.has(Role::Target) => false,
            _ if self.is_in_series(clause) || clause.says(Cues::ANSWER) => true,
            _ => {
                let is_sure = |it: &&Clause| it.has(Role::Disk) || it.content != Content::Worded;
                let next = self.waiting.iter().find(|it| it.has(Role::Target)).filter(is_sure);
                let is_counted = last.is_some_and(|last| clause.counts_on(last))
                    || next.is_some_and(|next| next.counts_on(clause));
                is_counted && (clause.has(Role::Disk) || !clause.says(Cues::STATEMENT))
            }
        }
    }

    /// Whether another move stands next to it on its line.
    fn is_in_series(&self, clause: &Clause) -> bool {
        let next = self
            .waiting
            .front()
            .filter(|it| matches!(it.content, Content::Move | Content::Unsettled));
        let last = self.last_move.as_ref().filter(|_| self.is_after_move);
        next.into_iter().chain(last).any(|other| other.is_peer_of(clause))
    }
}
