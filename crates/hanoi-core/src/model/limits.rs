//! How large a puzzle may be.

use crate::{Error, Result};

pub(crate) const MIN_PEGS: u8 = 3;
/// One peg for each letter.
pub(crate) const MAX_PEGS: u8 = 26;
pub(crate) const MAX_DISKS: u32 = 1_000_000;
/// Other puzzles keep a length for every level, which takes memory quadratic in the disks.
const MAX_DISKS_WITH_TABLES: u32 = 10_000;

pub(crate) fn check_pegs(pegs: usize) -> Result<u8> {
    if pegs < MIN_PEGS.into() {
        Err(Error::invalid(format!("a puzzle needs at least {MIN_PEGS} pegs, not {pegs}")))
    } else if pegs > MAX_PEGS.into() {
        Err(Error::limit(format!("too many pegs: the limit is {MAX_PEGS}")))
    } else {
        Ok(pegs as u8)
    }
}

pub(crate) fn check_disks(disks: usize) -> Result<u32> {
    if disks > MAX_DISKS as usize {
        return Err(Error::limit("too many disks: the limit is 1,000,000"));
    }
    Ok(disks as u32)
}

pub(crate) fn check_disks_with_tables(disks: u32) -> Result<()> {
    if disks > MAX_DISKS_WITH_TABLES {
        return Err(Error::limit(
            "too many disks: with restricted rules or more than 3 pegs, the limit is 10,000",
        ));
    }
    Ok(())
}
