//! Resolves and plays the moves of one candidate answer, as the reader hands them over.

use std::sync::Arc;

use super::{legend::Legend, names::Declared, numbering::Numbering, replay::Replay, setup::Setup};
use crate::answer::{Place, Sink, Written};

#[derive(Clone)]
pub(super) struct Player {
    given: Arc<Given>,
    /// Set up with the first moves, since most candidates are never played.
    playing: Option<Box<(Legend, Numbering)>>,
}

struct Given {
    setup: Arc<Setup>,
    declared: Declared,
    keeps_moves: bool,
}

impl Player {
    pub(super) fn new(setup: Arc<Setup>, declared: Declared, keeps_moves: bool) -> Self {
        Self { given: Arc::new(Given { setup, declared, keeps_moves }), playing: None }
    }

    /// The game, unless the numbering of its pegs is ambiguous; and the labels that were inferred.
    pub(super) fn finish(&mut self) -> (Option<Replay>, Option<String>) {
        let Some((legend, numbering)) = self.playing.take().map(|playing| *playing) else {
            return (None, None);
        };
        (numbering.finish(), legend.mapping())
    }
}

impl Sink for Player {
    fn begin(&mut self, first: &[Written]) {
        let Given { setup, keeps_moves, .. } = &*self.given;
        self.playing =
            Some(Box::new((Legend::new(first, setup), Numbering::new(setup, *keeps_moves))));
    }

    fn push_plain(&mut self, moves: impl Iterator<Item = Written> + Clone) -> usize {
        let Some(((legend, numbering), first)) =
            self.playing.as_deref_mut().zip(moves.clone().next())
        else {
            return 0;
        };
        let Some(replay) = numbering.settled_for(first).filter(|_| legend.is_plain(first)) else {
            return 0;
        };
        let (setup, mut taken) = (&*self.given.setup, 0);
        for written in moves {
            if replay.play_if_legal(setup, written).is_err() {
                break;
            }
            taken += 1;
        }
        taken
    }

    fn push(&mut self, written: Written, place: Place<'_>) {
        let (Given { setup, declared, .. }, Some((legend, numbering))) =
            (&*self.given, self.playing.as_deref_mut())
        else {
            return;
        };
        match legend.resolve(written, setup, declared) {
            Ok(written) => numbering.play(setup, written, Some(place)),
            Err(message) => numbering.refuse(message, place),
        }
    }
}
