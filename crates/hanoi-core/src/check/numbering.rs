//! Settles how an answer numbers its pegs, by playing both ways until a move tells.

use super::{replay::Replay, setup::Setup};
use crate::{
    FirstPeg,
    answer::{Label, Place, Written},
};

#[derive(Clone)]
pub(super) struct Numbering {
    /// Counts from 1 until the numbering is settled.
    replay: Replay,
    /// Counts from 0, between the first numbered move and the first that tells.
    rival: Option<Replay>,
    settled: bool,
}

impl Numbering {
    pub(super) fn new(setup: &Setup, keeps_moves: bool) -> Self {
        let first_peg = setup.options.first_peg;
        let mut replay = Replay::new(setup, first_peg.unwrap_or(FirstPeg::One));
        replay.moves = keeps_moves.then(Vec::new);
        Self { replay, rival: None, settled: first_peg.is_some() }
    }

    /// Ends the game at a move that cannot be made out.
    #[cold]
    pub(super) fn refuse(&mut self, message: String, place: Place<'_>) {
        self.replay.refuse(message, place);
        self.settled = true;
    }

    /// The game, unless this move may tell how its pegs are numbered.
    #[inline(always)]
    pub(super) fn settled_for(&mut self, written: Written) -> Option<&mut Replay> {
        let is_number = |peg| matches!(peg, Label::Number(_));
        let may_tell =
            is_number(written.source) || is_number(written.target) || self.rival.is_some();
        (self.settled || !may_tell).then_some(&mut self.replay)
    }

    pub(super) fn play(&mut self, setup: &Setup, written: Written, place: Option<Place<'_>>) {
        if self.settled_for(written).is_none() {
            self.weigh(setup, written, place);
        }
        self.replay.play(setup, written, place);
    }

    #[cold]
    fn weigh(&mut self, setup: &Setup, written: Written, place: Option<Place<'_>>) {
        let mut rival = self
            .rival
            .take()
            .unwrap_or_else(|| Replay { first_peg: FirstPeg::Zero, ..self.replay.clone() });
        let holds = |number| [written.source, written.target].contains(&Label::Number(number));
        let allows =
            |replay: &Replay| replay.fault.is_none() && replay.test(setup, written).is_ok();
        let told = match (allows(&rival), allows(&self.replay)) {
            _ if holds(0) => Some(FirstPeg::Zero),
            _ if holds(setup.puzzle.pegs().into()) => Some(FirstPeg::One),
            (true, false) => Some(FirstPeg::Zero),
            (false, true) => Some(FirstPeg::One),
            _ => None,
        };
        self.settled = told.is_some();
        match told {
            Some(FirstPeg::Zero) => self.replay = rival,
            Some(FirstPeg::One) => {}
            None => {
                rival.play(setup, written, place);
                self.rival = Some(rival);
            }
        }
    }

    /// The game, unless it is legal under both numberings.
    pub(super) fn finish(self) -> Option<Replay> {
        (self.rival.is_none() || self.replay.fault.is_some()).then_some(self.replay)
    }
}
