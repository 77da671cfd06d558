//! Plays written moves under one numbering of the pegs, up to the first illegal one.

use super::{
    Fault,
    detour::Detour,
    setup::{Distance, Setup},
};
use crate::{
    FaultKind, FirstPeg, Move,
    answer::{Place, Written},
    model::{
        board::Board,
        legality::Proposal,
        peg::{letter, no_such_peg},
    },
};

#[derive(Clone)]
pub(super) struct Replay {
    pub(super) first_peg: FirstPeg,
    pub(super) board: Board,
    pub(super) legal_moves: u64,
    pub(super) fault: Option<Fault>,
    pub(super) passed_goal: bool,
    pub(super) detour: Detour,
    /// Stays empty unless the options ask for it.
    pub(super) distances: Vec<Distance>,
}

impl Replay {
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

    /// A 0 where pegs count from 1 wraps round to no peg at all.
    #[inline(always)]
    fn propose(&self, written: Written) -> Proposal {
        let first = if written.numbered { self.first_peg.number().into() } else { 0 };
        let peg = |label: u32| u8::try_from(label.wrapping_sub(first)).unwrap_or(u8::MAX);
        self.board.propose(written.disk, peg(written.source), peg(written.target))
    }

    #[inline(always)]
    pub(super) fn test(&self, setup: &Setup, written: Written) -> Result<Move, FaultKind> {
        self.propose(written).test(setup.puzzle.rules())
    }

    #[inline(always)]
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
                    self.note_distance(setup);
                }
            }
            Err(kind) => self.stop(setup, kind, written, place),
        }
    }

    #[cold]
    fn note_distance(&mut self, setup: &Setup) {
        let position = || self.board.position(&setup.puzzle);
        self.distances.push(setup.distance_in_passing(position, self.legal_moves));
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
        let (proposal, pegs, first) =
            (self.propose(written), setup.puzzle.pegs(), self.first_peg.number());
        let name = |peg: u8| match written.numbered {
            true => format!("{} ({})", u32::from(peg) + u32::from(first), letter(peg)),
            false => letter(peg).to_string(),
        };
        proposal.reason(kind, name).unwrap_or_else(|| {
            let range = format!("the {pegs} pegs are {first} to {}", first + pegs - 1);
            match if proposal.source >= pegs { written.source } else { written.target } {
                _ if !written.numbered => no_such_peg(proposal.source.max(proposal.target), pegs),
                // Larger numbers may have saturated.
                number @ ..255 => format!("there is no peg {number}: {range}"),
                _ => format!("there is no peg with that number: {range}"),
            }
        })
    }
}
