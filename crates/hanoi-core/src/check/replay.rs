//! Plays an answer's moves: up to the first illegal one, or in a game all that are legal.

use hanoi_reader::{self as reader, Answer, Place, Text};

use super::{
    Fault,
    context::{Context, Distance},
    detour::Detour,
};
use crate::{
    FaultKind, Move,
    model::{
        board::Board,
        legality::Proposal,
        peg::{letter, no_such_peg},
    },
};

#[derive(Clone)]
pub(super) struct Replay {
    /// What the answer calls peg A, if it numbers its pegs.
    first_peg: Option<u8>,
    pub(super) board: Board,
    pub(super) legal_moves: u64,
    pub(super) refused: u64,
    pub(super) fault: Option<Fault>,
    pub(super) passed_goal: bool,
    pub(super) detour: Detour,
    /// Stays empty unless the options ask for it.
    pub(super) distances: Vec<Distance>,
    /// The legal moves, where they are wanted.
    pub(super) moves: Option<Vec<Move>>,
}

impl Replay {
    pub(super) fn new(context: &Context, first_peg: Option<u8>) -> Self {
        Self {
            first_peg,
            board: Board::new(&context.puzzle),
            legal_moves: 0,
            refused: 0,
            fault: None,
            passed_goal: false,
            detour: Detour::new(context.puzzle.start()),
            distances: Vec::new(),
            moves: None,
        }
    }

    /// Plays the moves of an answer from this index on.
    pub(super) fn play_answer(
        &mut self,
        context: &Context,
        answer: &Answer,
        text: &Text,
        first: usize,
    ) {
        self.play(context, &answer.moves[first..], &|at| text.place(answer.span_of(first + at)));
    }

    /// After the first fault, nothing changes. `place` says where the move with some index stands.
    pub(super) fn play(
        &mut self,
        context: &Context,
        moves: &[reader::Move],
        place: &dyn Fn(usize) -> Option<Place>,
    ) {
        if self.fault.is_some() {
            return;
        }
        for (at, &next) in moves.iter().enumerate() {
            self.passed_goal |= self.board.is_at_goal();
            let proposal = self.propose(next).ok_or(FaultKind::WrongDisk);
            match proposal.and_then(|it| it.test(context.puzzle.rules())) {
                Ok(legal) => self.make(context, legal),
                Err(_) if context.options.as_game => self.refused += 1,
                Err(kind) => return self.stop(kind, self.reason(context, kind, next), place(at)),
            }
        }
    }

    /// `None` if the move names no source, and its disk does not exist.
    #[inline(always)]
    fn propose(&self, next: reader::Move) -> Option<Proposal> {
        let source = next.source.or_else(|| self.board.peg_of(next.disk?))?;
        Some(self.board.propose(next.disk, source, next.target))
    }

    #[inline(always)]
    fn make(&mut self, context: &Context, legal: Move) {
        self.board.make(&context.puzzle, legal);
        self.legal_moves += 1;
        self.detour.follow(context, legal);
        if let Some(moves) = &mut self.moves {
            moves.push(legal);
        }
        if context.options.distances {
            self.note_distance(context);
        }
    }

    #[cold]
    fn note_distance(&mut self, context: &Context) {
        let position = || self.board.position(&context.puzzle);
        self.distances.push(context.distance_in_passing(position, self.legal_moves));
    }

    /// The next move is illegal.
    #[cold]
    pub(super) fn stop(&mut self, kind: FaultKind, message: String, place: Option<Place>) {
        self.fault = Some(Fault::new(kind, Some(self.legal_moves + 1), message, place));
    }

    /// Says why the move is illegal. A peg that the answer numbered keeps its number, beside the
    /// letter that it has in the position.
    #[cold]
    fn reason(&self, context: &Context, kind: FaultKind, next: reader::Move) -> String {
        let Some(proposal) = self.propose(next) else {
            return match next.disk {
                Some(disk) if disk < u32::MAX => format!("there is no disk {disk}"),
                _ => "there is no disk with that number".to_owned(),
            };
        };
        let name = |peg: u8| match self.first_peg {
            Some(first) => format!("{} ({})", peg.wrapping_add(first), letter(peg)),
            None => letter(peg).to_string(),
        };
        proposal.reason(kind, name).unwrap_or_else(|| {
            let pegs = context.puzzle.pegs();
            let missing = if proposal.source >= pegs { proposal.source } else { proposal.target };
            let Some(first) = self.first_peg else { return no_such_peg(missing, pegs) };
            let range = format!("the {pegs} pegs are {first} to {}", first + pegs - 1);
            match missing.wrapping_add(first) {
                number @ ..254 => format!("there is no peg {number}: {range}"),
                // Larger numbers have saturated.
                _ => format!("there is no peg with that number: {range}"),
            }
        })
    }
}
