//! Keeps a player's place on a path to the goal, so that hints need not solve again.

use crate::{Count, Move, Moves, Rules, Solution};

#[derive(Clone)]
pub(super) struct HintPath {
    /// The moves of the path that lie behind the player, in order.
    pub(super) behind: Vec<Move>,
    /// The moves just ahead, the next one last. After them comes the `rest`.
    pub(super) ahead: Vec<Move>,
    pub(super) rest: Moves,
    /// The changes since the player left the path, in order.
    pub(super) off_path: Vec<Move>,
    /// Whether the path is a shortest one, and so is every part of it.
    pub(super) proven: bool,
}

impl HintPath {
    pub(super) fn new(solution: Solution) -> Self {
        let (rest, proven) = (solution.moves(), solution.proven());
        Self { behind: Vec::new(), ahead: Vec::new(), rest, off_path: Vec::new(), proven }
    }

    pub(super) fn is_off_path(&self) -> bool {
        !self.off_path.is_empty()
    }

    pub(super) fn is_shortest(&self) -> bool {
        self.proven && !self.is_off_path()
    }

    /// The moves from the player's last place on the path to its end.
    pub(super) fn length(&self) -> Count {
        self.rest.left() + Count(self.ahead.len().into())
    }

    /// The next move from that place.
    pub(super) fn next_move(&mut self) -> Option<Move> {
        if self.ahead.is_empty() {
            self.ahead.extend(self.rest.next());
        }
        self.ahead.last().copied()
    }

    /// Notes a change of the position: a move played, or the reverse of one taken back.
    pub(super) fn follow(&mut self, change: Move) {
        let is_undone = |last: &mut Move| *last == change.reversed();
        if self.is_off_path() {
            if self.off_path.pop_if(is_undone).is_none() {
                self.off_path.push(change);
            }
        } else if self.next_move() == Some(change) {
            self.behind.extend(self.ahead.pop());
        } else if let Some(undone) = self.behind.pop_if(is_undone) {
            self.ahead.push(undone);
        } else {
            self.off_path.push(change);
        }
    }

    /// The path that first retraces the moves made off this one, if the rules allow that.
    pub(super) fn leading_back(mut self, rules: &Rules) -> Option<Self> {
        let allowed = self.off_path.iter().all(|it| rules.allows(it.target(), it.source()));
        self.ahead.extend(self.off_path.drain(..).map(Move::reversed));
        self.behind.clear();
        self.proven = false;
        allowed.then_some(self)
    }
}
