//! An upper bound on the diameter of the graph of positions, under free rules.
//!
//! Any two positions are joined by gathering all disks but the largest on a spare peg, moving the
//! largest, and spreading the others, which is gathering played backwards.

use dashu_int::UBig;

use super::frame_stewart::FrameStewart;

/// No two positions of that many disks, on four or more pegs, are further apart.
pub(crate) fn diameter_bound(disks: u32, pegs: u8) -> UBig {
    let Some(smaller) = disks.checked_sub(1) else { return UBig::ZERO };
    let towers = FrameStewart::new(disks, pegs);
    // Enough moves to gather 0, 1, 2… disks on any peg, from anywhere. First on three pegs.
    let mut gather: Vec<_> = (0..disks as usize).map(UBig::ones).collect();
    for pegs in 4..=pegs {
        let with_a_peg_less = gather.clone();
        for disks in 2..disks {
            // Gather the smaller disks aside, move the largest, and put them on it.
            let one_by_one =
                &gather[disks as usize - 1] + 1u8 + towers.tower_length(disks - 1, pegs);
            // Or park some, and gather the others that are not under them. That empties a peg for
            // the parked ones to wait on while the rest are gathered, and then they go on top.
            let parked = towers.split(disks, pegs);
            let rest = &with_a_peg_less[(disks - parked) as usize];
            let in_layers =
                &gather[parked as usize] + (rest + towers.tower_length(parked, pegs)) * 2u8;
            gather[disks as usize] = one_by_one.min(in_layers);
        }
    }
    &gather[smaller as usize] * 2u8 + 1u8
}
