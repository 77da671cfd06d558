//! Resolves and plays the moves of one candidate answer, as the reader hands them over.

use std::sync::Arc;

use super::{legend::Legend, names::Declared, numbering::Numbering, replay::Replay, setup::Setup};
use crate::answer::{Place, Sink, Written};

#[derive(Clone)]
pub(super) struct Player {
    shared: Arc<Shared>,
    /// Set up with the first moves, since most candidates are never played.
    playing: Option<Box<(Legend, Numbering)>>,
}

struct Shared {
    setup: Arc<Setup>,
    declared: Declared,
    keeps_moves: bool,
}

impl Player {
    pub(super) fn new(setup: Arc<Setup>, declared: Declared, keeps_moves: bool) -> Self {
        Self { shared: Arc::new(Shared { setup, declared, keeps_moves }), playing: None }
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
        let Shared { setup, keeps_moves, .. } = &*self.shared;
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
        let (setup, mut taken) = (&*self.shared.setup, 0);
        for written in moves {
            if replay.play_if_legal(setup, written).is_err() {
                break;
            }
            taken += 1;
        }
        taken
    }

    fn push(&mut self, written: Written, place: Place<'_>) {
        let (Shared { setup, declared, .. }, Some((legend, numbering))) =
            (&*self.shared, self.playing.as_deref_mut())
        else {
            return;
        };
        match legend.resolve(written, setup, declared) {
            Ok(written) => numbering.play(setup, written, Some(place)),
            Err(message) => numbering.refuse(message, place),
        }
    }
}
