//! Settles how an answer numbers its pegs, by playing both ways until a move tells.

use super::{replay::Replay, setup::Setup};
use crate::{
    FirstPeg,
    answer::{Place, Written},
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
    pub(super) fn new(setup: &Setup, first_peg: Option<FirstPeg>) -> Self {
        let replay = Replay::new(setup, first_peg.unwrap_or(FirstPeg::One));
        Self { replay, rival: None, settled: first_peg.is_some() }
    }

    #[inline(always)]
    pub(super) fn play(&mut self, setup: &Setup, written: Written, place: Option<Place<'_>>) {
        if !self.settled && (written.numbered || self.rival.is_some()) {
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
        let holds =
            |number| written.numbered && (written.source == number || written.target == number);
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
