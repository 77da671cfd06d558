//! Whether a move is legal, and in words why not.

use crate::{
    Error, FaultKind, Move, Rules,
    model::peg::{letter, no_such_peg},
};

/// A move as someone asked for it, with the top disks of its two pegs.
#[derive(Clone, Copy)]
pub(crate) struct Proposal {
    pub(crate) disk: Option<u32>,
    pub(crate) source: u8,
    pub(crate) target: u8,
    pub(crate) lifted: Option<u32>,
    pub(crate) below: Option<u32>,
}

impl Proposal {
    /// The move in full, or the first rule that it breaks.
    #[inline(always)]
    pub(crate) fn test(self, rules: &Rules) -> Result<Move, FaultKind> {
        let Self { disk: named, source, target, lifted, below } = self;
        Err(match lifted {
            _ if source.max(target) >= rules.pegs() => FaultKind::NoSuchPeg,
            _ if source == target => FaultKind::SamePeg,
            None => FaultKind::EmptyPeg,
            Some(disk) if named.is_some_and(|named| named != disk) => FaultKind::WrongDisk,
            _ if !rules.allows(source, target) => FaultKind::ForbiddenMove,
            Some(disk) if below.is_some_and(|below| below < disk) => FaultKind::LargerOnSmaller,
            Some(disk) => return Ok(Move::new(disk, source, target)),
        })
    }

    /// The move in full, or an error that says why it cannot be made.
    #[inline]
    pub(crate) fn judge(self, rules: &Rules) -> Result<Move, Error> {
        self.test(rules).map_err(|fault| {
            let reason = self.reason(fault, |peg| letter(peg).into());
            let missing_peg = || no_such_peg(self.source.max(self.target), rules.pegs());
            Error::illegal_move(fault, reason.unwrap_or_else(missing_peg))
        })
    }

    /// Words the fault, calling each peg by `name`. Callers word a peg that does not exist, since
    /// only they know how it was written.
    pub(crate) fn reason(self, fault: FaultKind, name: impl Fn(u8) -> String) -> Option<String> {
        let (from, to) = (name(self.source), name(self.target));
        Some(match (fault, self.lifted, self.disk) {
            (FaultKind::SamePeg, ..) => format!("the move starts and ends on peg {from}"),
            (FaultKind::EmptyPeg, ..) => format!("peg {from} is empty"),
            // Numbers in a text saturate.
            (FaultKind::WrongDisk, Some(top), Some(u32::MAX)) => {
                format!("the top disk of peg {from} is disk {top}, not the one named")
            }
            (FaultKind::WrongDisk, Some(top), Some(named)) => {
                format!("the top disk of peg {from} is disk {top}, not disk {named}")
            }
            (FaultKind::ForbiddenMove, ..) => {
                format!("the rules allow no move from peg {from} to peg {to}")
            }
            (FaultKind::LargerOnSmaller, Some(disk), _) => {
                format!("disk {disk} cannot go on the smaller disk {} on peg {to}", self.below?)
            }
            _ => return None,
        })
    }
}
