//! Finds one move of a step by going down through its parts, one level at a time.

use dashu_int::{UBig, ops::BitTest};

use super::{Expansion, Step};
use crate::Move;

/// The move at `index` of `step`. At each level `visit` is shown a step, its parts, and which of
/// them holds the move.
pub(super) fn descend(
    expansion: &dyn Expansion,
    mut step: Step,
    index: UBig,
    mut visit: impl FnMut(Step, &[Step], usize),
) -> Move {
    let mut selector = Selector::new(expansion, step, index);
    let mut parts = Vec::new();
    loop {
        if let Step::Move(found) = step {
            return found;
        }
        parts.clear();
        expansion.push_parts(step, &mut parts);
        let chosen = selector.choose(expansion, step, &parts);
        visit(step, &parts, chosen);
        step = parts[chosen];
    }
}

/// How the wanted move is told from the others.
enum Selector {
    /// By its index in the current step, less the length of each part passed.
    Index(UBig),
    /// By its number, from 1, in a classic transfer. The lowest set bit is the disk that moves;
    /// each higher bit says whether that disk has moved yet. Subtracting lengths instead would
    /// take time quadratic in the disks.
    Number { bits: UBig, moving: usize },
}

impl Selector {
    fn new(expansion: &dyn Expansion, step: Step, index: UBig) -> Self {
        if !expansion.halves() {
            return Self::Index(index);
        }
        // A gathering ends as a transfer does, but joins it part way.
        let missed = match step {
            Step::Gather { disks, .. } => UBig::ones(disks as usize) - expansion.length(step),
            _ => UBig::ZERO,
        };
        let bits = missed + index + 1u8;
        Self::Number { moving: bits.trailing_zeros().unwrap_or_default(), bits }
    }

    fn choose(&mut self, expansion: &dyn Expansion, step: Step, parts: &[Step]) -> usize {
        match self {
            Self::Number { .. } if parts.len() == 1 => 0,
            Self::Number { bits, moving } => match step.disks().end - 1 {
                largest if largest == *moving => 1,
                largest if bits.bit(largest) => 2,
                _ => 0,
            },
            Self::Index(index) => {
                let last = parts.len() - 1;
                for (chosen, &part) in parts[..last].iter().enumerate() {
                    let length = expansion.length(part);
                    if *index < length {
                        return chosen;
                    }
                    *index -= length;
                }
                last
            }
        }
    }
}
