//! What keys do to a game: a disk is lifted and put down, and the game can play itself.

use std::time::Duration;

use hanoi_core::{Advice, ErrorKind, Game, Needed, Result, Search};

#[derive(Clone, Copy)]
pub(super) enum Action {
    /// Lifts the peg's top disk, or puts the lifted disk on it.
    Peg(u8),
    /// A letter or digit that names no peg.
    NoPeg(char),
    Undo,
    Hint,
    /// The solver makes one move.
    Step,
    Watch,
    Restart,
}

/// The answer to the last key.
pub(super) enum Reply {
    /// The latest hint, which a search may yet improve.
    Hint,
    Objection(String),
}

pub(super) struct Controls {
    pub(super) game: Game,
    pub(super) advice: Advice,
    /// The distance from the start, once it is proven.
    pub(super) fewest: Needed,
    /// The peg whose top disk is in the air.
    pub(super) lifted: Option<u8>,
    /// The time between steps, while the game plays itself.
    pub(super) watching: Option<Duration>,
    pub(super) reply: Option<Reply>,
    /// Whether a search has had its full try at this position.
    searched: bool,
}

pub(super) fn letter(peg: u8) -> char {
    char::from(b'A' + peg)
}

/// Options that give an answer at once.
fn no_search() -> Search {
    Search::new().max_memory(0)
}

impl Controls {
    /// Refuses a game that is known to have no solution.
    pub(super) fn new(mut game: Game) -> Result<Self> {
        game.hint(&no_search())?;
        let mut controls = Self {
            game,
            advice: Advice { hint: None, needed: Needed::Unknown },
            fewest: Needed::Unknown,
            lifted: None,
            watching: None,
            reply: None,
            searched: false,
        };
        controls.arrive();
        Ok(controls)
    }

    pub(super) fn is_idle(&self) -> bool {
        self.lifted.is_none() && self.watching.is_none() && self.reply.is_none()
    }

    /// Puts back the lifted disk, stops playing itself, and clears the last reply.
    pub(super) fn pause(&mut self) {
        (self.lifted, self.watching, self.reply) = (None, None, None);
    }

    pub(super) fn act(&mut self, action: Action) {
        let (lifted, was_watching) = (self.lifted, self.watching.is_some());
        self.pause();
        match (action, lifted) {
            _ if was_watching => {}
            (Action::Peg(peg), None) if self.game.position().top(peg).is_none() => {
                self.object(format!("Not allowed: peg {} is empty.", letter(peg)));
            }
            (Action::Peg(peg), None) => self.lifted = Some(peg),
            (Action::Peg(target), Some(source)) if source != target => self.play(source, target),
            (Action::Peg(_) | Action::Undo, Some(_)) => {}
            (Action::NoPeg(typed), _) => {
                self.lifted = lifted;
                self.object(format!("There is no peg {}.", typed.to_ascii_uppercase()));
            }
            (Action::Undo, None) => match self.game.undo() {
                Some(_) => self.arrive(),
                None => self.object("There is no move to undo.".to_owned()),
            },
            (Action::Restart, _) => {
                while self.game.undo().is_some() {}
                self.arrive();
            }
            (Action::Watch, _) if self.advice.hint.is_some() => self.watching = Some(self.pace()),
            (Action::Step, _) => match self.advice.hint {
                Some(next) => self.play(next.source(), next.target()),
                None => self.reply = Some(Reply::Hint),
            },
            (Action::Hint | Action::Watch, _) => self.reply = Some(Reply::Hint),
        }
    }

    /// Lifts the next move's disk, or puts it down.
    pub(super) fn watch_one_step(&mut self) {
        match (self.advice.hint, self.lifted.take()) {
            (Some(next), None) => self.lifted = Some(next.source()),
            (Some(next), Some(_)) => self.play(next.source(), next.target()),
            (None, _) => {}
        }
        if self.advice.hint.is_none() {
            self.watching = None;
        }
    }

    pub(super) fn wants_search(&self) -> bool {
        !self.searched && matches!(self.advice.needed, Needed::AtMost(_) | Needed::Unknown)
    }

    /// Tries to prove the moves still needed. A search that is cancelled will be tried again.
    pub(super) fn search(&mut self, search: &Search) {
        let advice = self.game.advice(&search.clone().exact(true));
        self.searched = !advice.as_ref().is_err_and(|it| it.kind() == ErrorKind::Cancelled);
        if let Ok(advice) = advice {
            if self.game.moves().is_empty() && matches!(advice.needed, Needed::Exactly(_)) {
                self.fewest = advice.needed.clone();
            }
            self.advice = advice;
        }
    }

    /// Learns what can be known of a new position without keeping the player waiting.
    fn arrive(&mut self) {
        self.search(&no_search());
        self.searched = false;
    }

    fn play(&mut self, source: u8, target: u8) {
        match self.game.play(source, target) {
            Ok(_) => self.arrive(),
            Err(reason) => self.object(format!("Not allowed: {reason}.")),
        }
    }

    fn object(&mut self, objection: String) {
        self.reply = Some(Reply::Objection(objection));
    }

    /// Long solutions play faster, as far as the eye can follow.
    fn pace(&self) -> Duration {
        let moves = self.advice.needed.moves().and_then(|moves| moves.to_u64());
        Duration::from_millis((8_000 / moves.unwrap_or(u64::MAX).max(1)).clamp(20, 300))
    }
}
