//! Plays written moves under one numbering of the pegs, up to the first illegal one.

use super::{
    Fault, FaultKind,
    board::Board,
    detour::Detour,
    setup::{Distance, Setup},
};
use crate::{
    FirstPeg, Move,
    answer::{Place, Written},
    limits::MAX_PEGS,
    peg::letter,
};

#[derive(Clone)]
pub(super) struct Player {
    pub(super) first_peg: FirstPeg,
    pub(super) board: Board,
    pub(super) legal_moves: u64,
    pub(super) fault: Option<Fault>,
    pub(super) passed_goal: bool,
    pub(super) detour: Detour,
    /// Stays empty unless the options ask for it.
    pub(super) distances: Vec<Distance>,
}

impl Player {
    pub(super) fn new(setup: &Setup, first_peg: FirstPeg) -> Self {
        Self {
            first_peg,
            board: Board::new(&setup.puzzle),
            legal_moves: 0,
            fault: None,
            passed_goal: false,
            detour: Detour::new(setup.puzzle.start()),
            distances: Vec::new(),
        }
    }

    /// The move's pegs, from 0. A 0 where pegs count from 1 wraps round to no peg at all.
    fn pegs(&self, written: Written) -> [u32; 2] {
        let first = if written.numbered { self.first_peg.number().into() } else { 0 };
        [written.source, written.target].map(|peg| peg.wrapping_sub(first))
    }

    #[inline]
    pub(super) fn test(&self, setup: &Setup, written: Written) -> Result<Move, FaultKind> {
        let [source, target] = self.pegs(written);
        self.board.test(&setup.puzzle, written.disk, source, target)
    }

    #[inline]
    pub(super) fn play(&mut self, setup: &Setup, written: Written, place: Option<Place<'_>>) {
        if self.fault.is_some() {
            return;
        }
        self.passed_goal |= self.board.is_at_goal();
        match self.test(setup, written) {
            Ok(legal) => {
                self.board.make(&setup.puzzle, legal);
                self.legal_moves += 1;
                self.detour.follow(setup, legal);
                if setup.options.distances {
                    self.distances.push(setup.distance(&self.board.position(&setup.puzzle)));
                }
            }
            Err(kind) => self.stop(setup, kind, written, place),
        }
    }

    #[cold]
    fn stop(&mut self, setup: &Setup, kind: FaultKind, written: Written, place: Option<Place<'_>>) {
        self.fault = Some(Fault {
            kind,
            move_number: Some(self.legal_moves + 1),
            line: place.map(|place| place.line),
            message: self.reason(setup, kind, written),
            excerpt: place.map(|place| place.excerpt().to_owned()),
        });
    }

    /// Says why the move is illegal. A peg that the answer numbered keeps its number, beside the
    /// letter that it has in the position.
    fn reason(&self, setup: &Setup, kind: FaultKind, written: Written) -> String {
        let [source, target] = self.pegs(written);
        let name = |written_as: u32, peg: u32| match written.numbered {
            true => format!("peg {written_as} ({})", letter(peg as u8)),
            false => format!("peg {}", letter(peg as u8)),
        };
        let (from, to) = (name(written.source, source), name(written.target, target));
        let [top, below] = [source, target].map(|peg| self.board.top(peg).unwrap_or_default());
        match kind {
            FaultKind::SamePeg => format!("the move starts and ends on {from}"),
            FaultKind::EmptyPeg => format!("{from} is empty"),
            FaultKind::WrongDisk => match written
                .disk
                .filter(|disk| (1..=setup.puzzle.disks()).contains(disk))
            {
                Some(named) => format!("the top disk of {from} is disk {top}, not disk {named}"),
                None => format!(
                    "the top disk of {from} is disk {top}, and the disk named does not exist"
                ),
            },
            FaultKind::ForbiddenMove => format!("the rules allow no move from {from} to {to}"),
            FaultKind::LargerOnSmaller => {
                format!("disk {top} cannot go on the smaller disk {below} on {to}")
            }
            _ => {
                let (pegs, first) = (setup.puzzle.pegs(), self.first_peg.number());
                let missing = if source >= pegs.into() { written.source } else { written.target };
                let (missing, range) = match written.numbered {
                    true if missing >= u8::MAX.into() => {
                        ("with that number".to_owned(), format!("{first} to {}", first + pegs - 1))
                    }
                    true => (missing.to_string(), format!("{first} to {}", first + pegs - 1)),
                    false => (
                        letter(missing.min(MAX_PEGS.into()) as u8).to_string(),
                        format!("A to {}", letter(pegs - 1)),
                    ),
                };
                format!("there is no peg {missing}: the {pegs} pegs are {range}")
            }
        }
    }
}
