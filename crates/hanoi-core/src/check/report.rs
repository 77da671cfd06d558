//! What checking an answer found.

use std::{
    fmt,
    hash::{Hash, Hasher},
};

use crate::{Count, FaultKind, Position, glue::counted, model::peg::letter, named};

named! {
    /// How an answer did.
    Verdict, "verdict" {
        /// Every move is legal, and the last reaches the goal.
        Solved = "solved",
        /// Every move is legal, but they end elsewhere.
        Incomplete = "incomplete",
        /// A move breaks the rules.
        Illegal = "illegal",
        /// The moves could not be read.
        Unreadable = "unreadable",
    }
}

named! {
    /// Something more to know about an answer.
    Note, "note" {
        /// The answer is cut off. It is graded as far as it goes.
        Truncated = "truncated",
        /// The answer leaves moves out. It is graded up to there.
        Elided = "elided",
        /// The moves build the whole tower, on another peg than the goal's.
        WrongPeg = "wrong_peg",
        /// The moves reach the goal and go on.
        PassedGoal = "passed_goal",
        /// A field that is missing is unknown, because a search could not finish.
        Unproven = "unproven",
        /// No path leads from the position to the goal.
        Unreachable = "unreachable",
        /// The answer names pegs or disks in another way, which was inferred.
        Relabelled = "relabelled",
        /// A move written in two forms was counted once, or a row replaced the one above it.
        Merged = "merged",
        /// The answer was found only inside the thinking.
        FromThinking = "from_thinking",
    }
}

/// The first thing wrong with an answer.
#[derive(Clone, Debug)]
pub struct Fault {
    pub(super) kind: FaultKind,
    pub(super) move_number: Option<u64>,
    pub(super) line: Option<u64>,
    pub(super) message: String,
    pub(super) excerpt: Option<String>,
}

impl Fault {
    pub(super) fn new(
        kind: FaultKind,
        move_number: Option<u64>,
        message: String,
        place: Option<hanoi_reader::Place>,
    ) -> Self {
        let (line, excerpt) = place.map(|it| (it.line, it.excerpt)).unzip();
        Self { kind, move_number, line, message, excerpt: excerpt.filter(|it| !it.is_empty()) }
    }

    /// What is wrong, for a program to act on.
    pub fn kind(&self) -> FaultKind {
        self.kind
    }

    /// The number of the move at fault, from 1.
    pub fn move_number(&self) -> Option<u64> {
        self.move_number
    }

    /// The line of the text at fault, from 1.
    pub fn line(&self) -> Option<u64> {
        self.line
    }

    /// What is wrong, for a person. The wording may change between releases.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The text of that line, or of part of a long one, as the answer wrote it: escape it before
    /// showing it. It is not in the JSON form, and comparisons ignore it.
    pub fn excerpt(&self) -> Option<&str> {
        self.excerpt.as_deref()
    }

    fn compared(&self) -> impl Eq + Hash {
        (self.kind, self.move_number, self.line, &self.message)
    }
}

impl PartialEq for Fault {
    fn eq(&self, other: &Self) -> bool {
        self.compared() == other.compared()
    }
}

impl Eq for Fault {}

impl Hash for Fault {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.compared().hash(state);
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.move_number, self.line) {
            (Some(number), Some(line)) => write!(f, "move {number}, on line {line}: ")?,
            (Some(number), None) => write!(f, "move {number}: ")?,
            (None, Some(line)) => write!(f, "line {line}: ")?,
            (None, None) => {}
        }
        f.write_str(&self.message)
    }
}

/// What checking an answer found. A wrong answer is a report, never an error.
///
/// It displays as one line.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Report {
    pub(super) verdict: Verdict,
    pub(super) moves: u64,
    pub(super) legal_moves: u64,
    pub(super) refused: u64,
    pub(super) position: Position,
    pub(super) shortest: Option<Count>,
    pub(super) remaining: Option<Count>,
    pub(super) optimal: Option<bool>,
    pub(super) first_detour: Option<u64>,
    pub(super) error: Option<Fault>,
    pub(super) notes: Vec<Note>,
    pub(super) lines: Option<(u64, u64)>,
    pub(super) relabelling: Option<String>,
    /// With [`Note::WrongPeg`]: where the tower should be.
    pub(super) goal_peg: Option<u8>,
    pub(super) distances: Option<Vec<Option<Count>>>,
}

impl Report {
    /// How the answer did.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// How many moves were read; 0 for an unreadable answer.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// How many moves come before the first illegal one. In a game, all the legal ones.
    pub fn legal_moves(&self) -> u64 {
        self.legal_moves
    }

    /// How many illegal moves a [recorded game](crate::CheckOptions::as_game) had; otherwise 0.
    pub fn refused(&self) -> u64 {
        self.refused
    }

    /// The position after the legal moves.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The distance from the start to the goal, unless it is unproven or there is no path.
    pub fn shortest(&self) -> Option<&Count> {
        self.shortest.as_ref()
    }

    /// The distance from [`position`](Self::position) to the goal, unless it is unproven or there
    /// is no path.
    pub fn remaining(&self) -> Option<&Count> {
        self.remaining.as_ref()
    }

    /// Whether the answer solves the puzzle in the fewest moves, where that is known.
    pub fn optimal(&self) -> Option<bool> {
        self.optimal
    }

    /// The number, from 1, of the first legal move that does not shorten the distance.
    pub fn first_detour(&self) -> Option<u64> {
        self.first_detour
    }

    /// Why the answer is illegal or unreadable.
    pub fn error(&self) -> Option<&Fault> {
        self.error.as_ref()
    }

    /// What more there is to know, in the order of [`Note`]'s variants.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// Whether the answer is cut off, or leaves moves out.
    #[doc(hidden)]
    pub fn is_cut(&self) -> bool {
        self.notes.iter().any(|it| matches!(it, Note::Elided | Note::Truncated))
    }

    /// The first and last line of the text that was taken as the answer, from 1. In chat messages
    /// they count in the assistant's reply.
    pub fn lines(&self) -> Option<(u64, u64)> {
        self.lines
    }

    /// With [`Note::Relabelled`]: what the answer's names were taken to mean, for a person.
    pub fn relabelling(&self) -> Option<&str> {
        self.relabelling.as_deref()
    }

    /// The distance to the goal after each legal move, if
    /// [that was asked for](crate::CheckOptions::distances).
    pub fn distances(&self) -> Option<&[Option<Count>]> {
        self.distances.as_deref()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (verdict, moves) = (self.verdict, counted(self.moves - self.refused, "move"));
        match (&self.error, verdict, self.optimal, &self.shortest, &self.remaining) {
            (Some(fault), ..) => write!(f, "{verdict}: {fault}"),
            (_, Verdict::Solved, Some(true), ..) => {
                write!(f, "solved in {moves}, the fewest possible")
            }
            (_, Verdict::Solved, _, Some(shortest), _) => {
                write!(f, "solved in {moves}, where {shortest} would do")
            }
            (_, Verdict::Solved, ..) => write!(f, "solved in {moves}"),
            (.., Some(remaining)) => {
                write!(f, "{verdict} after {moves}, with {} to go", remaining.brief())
            }
            _ => write!(f, "{verdict} after {moves}"),
        }?;
        if self.refused > 0 {
            write!(f, "; {} more refused", self.refused)?;
        }
        if let Some(peg) = self.position.peg_of(1).filter(|_| self.notes.contains(&Note::WrongPeg))
        {
            write!(f, "; the tower is on the wrong peg, {}", letter(peg))?;
        }
        self.goal_peg.map_or(Ok(()), |goal| write!(f, ", and the goal is peg {}", letter(goal)))
    }
}
