//! Settles how an answer numbers its pegs, by playing both ways until a move tells.

use super::{player::Player, setup::Setup};
use crate::{
    FirstPeg,
    answer::{Place, Written},
};

#[derive(Clone)]
pub(super) struct Referee {
    /// Counts from 1 until the numbering is settled.
    player: Player,
    /// Counts from 0, between the first numbered move and the first that tells.
    rival: Option<Player>,
    settled: bool,
}

impl Referee {
    pub(super) fn new(setup: &Setup, first_peg: Option<FirstPeg>) -> Self {
        let player = Player::new(setup, first_peg.unwrap_or(FirstPeg::One));
        Self { player, rival: None, settled: first_peg.is_some() }
    }

    #[inline(always)]
    pub(super) fn play(&mut self, setup: &Setup, written: Written, place: Option<Place<'_>>) {
        if !self.settled && (written.numbered || self.rival.is_some()) {
            self.weigh(setup, written, place);
        }
        self.player.play(setup, written, place);
    }

    #[cold]
    fn weigh(&mut self, setup: &Setup, written: Written, place: Option<Place<'_>>) {
        let mut rival = self
            .rival
            .take()
            .unwrap_or_else(|| Player { first_peg: FirstPeg::Zero, ..self.player.clone() });
        let holds =
            |number| written.numbered && (written.source == number || written.target == number);
        let allows =
            |player: &Player| player.fault.is_none() && player.test(setup, written).is_ok();
        let told = match (allows(&rival), allows(&self.player)) {
            _ if holds(0) => Some(FirstPeg::Zero),
            _ if holds(setup.puzzle.pegs().into()) => Some(FirstPeg::One),
            (true, false) => Some(FirstPeg::Zero),
            (false, true) => Some(FirstPeg::One),
            _ => None,
        };
        self.settled = told.is_some();
        match told {
            Some(FirstPeg::Zero) => self.player = rival,
            Some(FirstPeg::One) => {}
            None => {
                rival.play(setup, written, place);
                self.rival = Some(rival);
            }
        }
    }

    /// The game, unless it is legal under both numberings.
    pub(super) fn finish(self) -> Option<Player> {
        (self.rival.is_none() || self.player.fault.is_some()).then_some(self.player)
    }
}
