//! What a player is told: a hint, the moves still needed, and how well a solved game went. The
//! terminal game and the page both show this.

use std::fmt;

use crate::{Count, ErrorKind, Game, Move, Result, Search, glue::counted};

/// The most memory for proving, unasked, that the hints are the best. That is tried after every
/// move, so it must fail fast.
const PROOF_MEMORY: u64 = 4 << 20;

/// What is known of the moves from a position to the goal.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Needed {
    Exactly(Count),
    AtMost(Count),
    Unreachable,
    Unknown,
}

/// It displays as the hint in words.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub hint: Option<Move>,
    pub needed: Needed,
}

impl Game {
    /// The hint, and the moves that following hints takes. An exact `search` spends its limits on
    /// proving those the fewest, and any other on finding a short solution.
    #[doc(hidden)]
    pub fn advice(&mut self, search: &Search) -> Result<Advice> {
        let (for_hint, for_proof) = match search.exact {
            true => (search.within(0).exact(false), search.clone()),
            false => (search.clone(), search.within(PROOF_MEMORY).exact(true)),
        };
        let lengths =
            self.moves_left(&for_hint).and_then(|it| Ok((it, self.moves_left(&for_proof)?)));
        let needed = match lengths {
            Ok((_, Some(distance))) => Needed::Exactly(distance),
            Ok((Some(length), None)) => Needed::AtMost(length),
            Ok((None, None)) => Needed::Unknown,
            Err(error) if error.kind() == ErrorKind::Unreachable => Needed::Unreachable,
            Err(error) => return Err(error),
        };
        let hint = if needed.moves().is_some() { self.hint(&for_hint)? } else { None };
        Ok(Advice { hint, needed })
    }
}

impl Needed {
    /// The length of the best solution known.
    pub fn moves(&self) -> Option<&Count> {
        match self {
            Self::Exactly(moves) | Self::AtMost(moves) => Some(moves),
            Self::Unreachable | Self::Unknown => None,
        }
    }

    /// Says how well a game went that needed this at the start, and was solved in `made` moves.
    pub fn verdict(&self, made: u64) -> String {
        let solved = format!("Solved in {}", counted(made, "move"));
        match self.moves() {
            Some(fewer) if *fewer < made.into() => format!("{solved}. It can be done in {fewer}."),
            _ if matches!(self, Self::Exactly(_)) => format!("{solved}, the fewest possible."),
            _ => format!("{solved}."),
        }
    }
}

impl fmt::Display for Needed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exactly(moves) => write!(f, "{moves}"),
            Self::AtMost(moves) => write!(f, "at most {moves}"),
            Self::Unreachable => f.write_str("no way"),
            Self::Unknown => f.write_str("not known"),
        }
    }
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.hint, &self.needed) {
            (Some(next), Needed::Exactly(_)) => write!(f, "Hint: {next}."),
            (Some(next), _) => write!(f, "Hint, perhaps not the best: {next}."),
            (None, Needed::Unreachable) => f.write_str("No move leads to the goal from here."),
            (None, Needed::Unknown) => f.write_str("No way to the goal has been found from here."),
            (None, _) => f.write_str("The disks are at the goal."),
        }
    }
}
