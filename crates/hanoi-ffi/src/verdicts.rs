//! The constants that a report gives out.

use hanoi_core::{FaultKind, Note, Verdict};

/// How an answer did.
#[repr(i32)]
pub enum hanoi_verdict {
    /// Every move is legal, and the last reaches the goal.
    HANOI_VERDICT_SOLVED = 0,
    /// Every move is legal, but they end elsewhere.
    HANOI_VERDICT_INCOMPLETE = 1,
    /// A move breaks the rules.
    HANOI_VERDICT_ILLEGAL = 2,
    /// The moves could not be read.
    HANOI_VERDICT_UNREADABLE = 3,
}

/// Why an answer is illegal or, from NO_MOVES to SYNTAX, unreadable. A move is tested in this order.
#[repr(i32)]
pub enum hanoi_fault_kind {
    /// The move names a peg that the puzzle does not have.
    HANOI_FAULT_NO_SUCH_PEG = 0,
    /// The move starts and ends on one peg.
    HANOI_FAULT_SAME_PEG = 1,
    /// The move starts on a peg without disks.
    HANOI_FAULT_EMPTY_PEG = 2,
    /// The disk that the move names is not on top of its source peg.
    HANOI_FAULT_WRONG_DISK = 3,
    /// The rules allow no move between these pegs.
    HANOI_FAULT_FORBIDDEN_MOVE = 4,
    /// The move puts a disk on a smaller one.
    HANOI_FAULT_LARGER_ON_SMALLER = 5,
    /// The answer holds no moves.
    HANOI_FAULT_NO_MOVES = 6,
    /// The text has two readings, as where its pegs may count from 0 or from 1.
    HANOI_FAULT_AMBIGUOUS = 7,
    /// Something in the answer looks like a move but cannot be read.
    HANOI_FAULT_SYNTAX = 8,
    /// In a list of positions, two neighbours are not one move apart.
    HANOI_FAULT_NOT_ONE_MOVE = 9,
}

/// Something more to know about an answer: one bit of what hanoi_report_notes gives.
#[repr(i32)]
pub enum hanoi_note {
    /// The answer is cut off. It is graded as far as it goes.
    HANOI_NOTE_TRUNCATED = 1,
    /// The answer leaves moves out. It is graded up to there.
    HANOI_NOTE_ELIDED = 2,
    /// The moves build the whole tower, on another peg than the goal's.
    HANOI_NOTE_WRONG_PEG = 4,
    /// The moves reach the goal and go on.
    HANOI_NOTE_PASSED_GOAL = 8,
    /// A field that has no value is unknown, because a search could not finish.
    HANOI_NOTE_UNPROVEN = 16,
    /// No way leads from the position to the goal.
    HANOI_NOTE_UNREACHABLE = 32,
    /// The answer names pegs or disks in another way, which was inferred.
    HANOI_NOTE_RELABELLED = 64,
    /// A move written in two forms was counted once, or a row replaced the one above it.
    HANOI_NOTE_MERGED = 128,
    /// The answer was found only inside the thinking.
    HANOI_NOTE_FROM_THINKING = 256,
}

impl From<Verdict> for hanoi_verdict {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Solved => Self::HANOI_VERDICT_SOLVED,
            Verdict::Incomplete => Self::HANOI_VERDICT_INCOMPLETE,
            Verdict::Illegal => Self::HANOI_VERDICT_ILLEGAL,
            Verdict::Unreadable => Self::HANOI_VERDICT_UNREADABLE,
            other => unreachable!("the verdict {other} has no constant"),
        }
    }
}

impl From<FaultKind> for hanoi_fault_kind {
    fn from(kind: FaultKind) -> Self {
        match kind {
            FaultKind::NoSuchPeg => Self::HANOI_FAULT_NO_SUCH_PEG,
            FaultKind::SamePeg => Self::HANOI_FAULT_SAME_PEG,
            FaultKind::EmptyPeg => Self::HANOI_FAULT_EMPTY_PEG,
            FaultKind::WrongDisk => Self::HANOI_FAULT_WRONG_DISK,
            FaultKind::ForbiddenMove => Self::HANOI_FAULT_FORBIDDEN_MOVE,
            FaultKind::LargerOnSmaller => Self::HANOI_FAULT_LARGER_ON_SMALLER,
            FaultKind::NoMoves => Self::HANOI_FAULT_NO_MOVES,
            FaultKind::Ambiguous => Self::HANOI_FAULT_AMBIGUOUS,
            FaultKind::Syntax => Self::HANOI_FAULT_SYNTAX,
            FaultKind::NotOneMove => Self::HANOI_FAULT_NOT_ONE_MOVE,
            other => unreachable!("the fault {other} has no constant"),
        }
    }
}

impl From<Note> for hanoi_note {
    fn from(note: Note) -> Self {
        match note {
            Note::Truncated => Self::HANOI_NOTE_TRUNCATED,
            Note::Elided => Self::HANOI_NOTE_ELIDED,
            Note::WrongPeg => Self::HANOI_NOTE_WRONG_PEG,
            Note::PassedGoal => Self::HANOI_NOTE_PASSED_GOAL,
            Note::Unproven => Self::HANOI_NOTE_UNPROVEN,
            Note::Unreachable => Self::HANOI_NOTE_UNREACHABLE,
            Note::Relabelled => Self::HANOI_NOTE_RELABELLED,
            Note::Merged => Self::HANOI_NOTE_MERGED,
            Note::FromThinking => Self::HANOI_NOTE_FROM_THINKING,
            other => unreachable!("the note {other} has no constant"),
        }
    }
}
