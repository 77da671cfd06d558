//! Which columns of some lines of one shape hold the pegs, the disk and the step.

use super::COMPANY;
use crate::answer::{
    Terms,
    clause::{Clause, Content, Form, Role},
    written::Label,
};

/// The role of each column. One that stays loose is only wording.
#[derive(Clone)]
pub(super) struct Columns(Vec<Role>);

struct Grid<'a> {
    rows: &'a [&'a Clause],
    pegs: usize,
    roles: Vec<Role>,
}

impl Columns {
    /// `None` if the rows are no moves. Rows that `stand` are surely moves, though maybe illegal.
    pub(super) fn of(rows: &[&Clause], stand: bool, terms: &Terms) -> Option<Self> {
        let roles = rows[0].fields.iter().map(|field| field.role).collect();
        let mut grid = Grid { rows, pegs: terms.pegs(), roles };
        match (grid.find(Role::Source), grid.find(Role::Target), grid.find(Role::Disk)) {
            (_, None, _) => grid.find_pegs(stand)?,
            (Some(source), Some(target), _) if !stand && !grid.are_pegs(source, target) => {
                return None;
            }
            // Programs print "move disk 1 to 3" for "from peg 1". No disk moves twice in a row.
            (None, Some(target), Some(disk))
                if rows.len() >= COMPANY
                    && grid.faults(disk, target) == 0
                    && grid.steps(disk).any(|(one, next)| one == next) =>
            {
                grid.roles[disk] = Role::Source;
            }
            _ => {}
        }
        grid.find_numbers();
        let is_all_read =
            rows[0].look.form != Form::Row || grid.loose().all(|at| grid.is_number(at));
        let says_what_moves = grid.find(Role::Source).or(grid.find(Role::Disk)).is_some();
        (is_all_read && says_what_moves && !grid.has_spare(rows[0])).then_some(Self(grid.roles))
    }

    pub(super) fn apply(&self, clause: &mut Clause) {
        for (field, &role) in clause.fields.iter_mut().zip(&self.0) {
            if (field.role, role) == (Role::Disk, Role::Source) {
                field.label = field.label.as_peg();
            }
            field.role = role;
        }
        clause.fields.retain(|field| !field.role.is_loose());
        clause.content = Content::Move;
    }
}

impl Grid<'_> {
    fn find(&self, role: Role) -> Option<usize> {
        self.roles.iter().position(|&it| it == role)
    }

    /// The columns that have no role yet, from the last.
    fn loose(&self) -> impl Iterator<Item = usize> {
        (0..self.roles.len()).rev().filter(|&at| self.roles[at].is_loose())
    }

    fn column(&self, at: usize) -> impl Iterator<Item = Label> {
        self.rows.iter().map(move |row| row.fields[at].label)
    }

    /// Each label of a column, with the next.
    fn steps(&self, at: usize) -> impl Iterator<Item = (Label, Label)> {
        self.column(at).zip(self.column(at).skip(1))
    }

    fn is_constant(&self, at: usize) -> bool {
        self.steps(at).all(|(one, next)| one == next)
    }

    fn is_number(&self, at: usize) -> bool {
        self.rows[0].fields[at].label.is_number()
    }

    /// In how many rows two columns are not two different pegs.
    fn faults(&self, one: usize, other: usize) -> usize {
        let is_peg = |label| !matches!(label, Label::Number(it) if it as usize > self.pegs);
        let is_move = |from, to| from != to && is_peg(from) && is_peg(to);
        self.column(one).zip(self.column(other)).filter(|it| !is_move(it.0.as_peg(), it.1)).count()
    }

    /// A wrong answer has a few such rows, and a board or a sum has many.
    fn are_pegs(&self, one: usize, other: usize) -> bool {
        4 * self.faults(one, other) <= self.rows.len() + 1
    }

    /// Whether a column that is left over holds the third peg, as in a trace of recursive calls.
    fn has_spare(&self, first: &Clause) -> bool {
        let (Some(source), Some(target)) = (self.find(Role::Source), self.find(Role::Target))
        else {
            return false;
        };
        let is_spare = |at: usize| {
            first.fields[at].label.compares_with(first.fields[source].label)
                && self.faults(at, source) + self.faults(at, target) == 0
        };
        !first.has(Role::Target) && self.loose().any(is_spare)
    }

    fn find_pegs(&mut self, stand: bool) -> Option<()> {
        // Pegs are names before they are numbers.
        let has_names = self.loose().any(|at| !self.is_number(at) && !self.is_constant(at));
        let pairs = self.loose().flat_map(|other| self.loose().map(move |one| (one, other)));
        let pairs = pairs.filter(|&(one, other)| {
            one < other
                && self.is_number(one) == self.is_number(other)
                && !(has_names && self.is_number(one))
        });
        // They are the last two, unless others fit better: for numbers, in two rows more.
        let cost = |&(place, (one, other)): &(usize, (usize, usize))| {
            let is_still =
                self.rows.len() > 2 && (self.is_constant(one) || self.is_constant(other));
            let is_out_of_place = place > 0 && self.is_number(one);
            2 * self.faults(one, other) + usize::from(is_still) + 3 * usize::from(is_out_of_place)
        };
        let Some((_, (one, other))) = pairs.enumerate().min_by_key(cost) else {
            // A disk and its target alone.
            let target = self.loose().find(|&at| !self.is_constant(at))?;
            self.roles[target] = Role::Target;
            return (has_names || self.find(Role::Disk).is_some()).then_some(());
        };
        let cannot_be_board = self.rows.len() <= COMPANY || self.roles.len() == 2;
        (self.are_pegs(one, other) || stand && cannot_be_board).then_some(())?;
        let is_reversed = self.roles[other] == Role::Origin && self.roles[one] != Role::Origin;
        let (source, target) = if is_reversed { (other, one) } else { (one, other) };
        (self.roles[source], self.roles[target]) = (Role::Source, Role::Target);
        Some(())
    }

    /// Whether a column of numbers always rises, or mostly rises by one. Disks do neither.
    fn counts(&self, at: usize) -> bool {
        let rises = self.steps(at).map(|step| match step {
            (Label::Number(one), Label::Number(next)) => next.saturating_sub(one),
            _ => 0,
        });
        let rises: Vec<_> = rises.collect();
        !rises.contains(&0) || 2 * rises.iter().filter(|&&rise| rise == 1).count() > rises.len()
    }

    /// Of the other numbers, one that counts is the step, and the last that does not is the disk.
    fn find_numbers(&mut self) {
        let rows = self.rows.len();
        for at in self.loose().filter(|&at| self.is_number(at)).collect::<Vec<_>>() {
            let is_step = self.counts(at) && (rows >= COMPANY || self.roles[at] == Role::Tag);
            // The smallest disk may well move a few times in a row.
            let few = if self.rows[0].fields[at].label == Label::Number(1) { COMPANY } else { 1 };
            let has_disk = self.find(Role::Disk).is_some();
            if is_step && (has_disk || self.find(Role::Source).is_some()) {
                self.roles[at] = Role::Step;
            } else if !has_disk && (rows <= few || !self.is_constant(at)) {
                self.roles[at] = Role::Disk;
            }
        }
    }
}
