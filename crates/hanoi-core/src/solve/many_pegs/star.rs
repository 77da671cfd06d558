//! A tower from leaf to leaf of a star: four pegs, where every move is to or from the centre.
//!
//! Park the smaller disks on the third leaf, carry the m larger ones along the remaining line of
//! three pegs in 3^m − 1 moves, and put the smaller ones on top. With the best split at every
//! level, nothing is shorter: Bousch, "La tour de Stockmeyer", 2017.

use std::sync::Arc;

use dashu_int::UBig;

use super::restricted::Restricted;
use crate::{
    Rules,
    model::{peg::PegSet, position::misplaced},
    plan::{Segment, Step, Transfer},
};

/// Whether the rules are a star of four pegs, and neither of these is its centre.
pub(crate) fn are_leaves(rules: &Rules, source: u8, target: u8) -> bool {
    let is_centre =
        |centre| Rules::from_fn(4, |a, b| a == centre || b == centre).as_ref() == Ok(rules);
    PegSet::first(4).without(source).without(target).iter().any(is_centre)
}

/// A shortest solution. The disks that have to move must be a tower that goes from leaf to leaf.
pub(crate) fn star_tower(rules: &Rules, start: &[u8], goal: &[u8]) -> Segment {
    let (start, goal) = misplaced(start, goal);
    let (source, target, pegs) = (start[0], goal[0], PegSet::first(4));
    let whole = Transfer { smaller: 0, disks: start.len() as u32, source, target, pegs };
    let parked = best_splits(start.len());
    let expansion =
        Restricted::for_transfers(rules, move |disks, _| parked[disks as usize], [whole]);
    Segment::new(Arc::new(expansion), vec![Step::Transfer(whole)])
}

/// How many to park of 0, 1, 2… `disks`.
///
/// Each further disk joins the parked ones or the larger ones. Either group costs more for each
/// disk that it gains, so it is best to take the cheaper of the two every time.
fn best_splits(disks: usize) -> Vec<u32> {
    let (mut splits, mut parked) = (vec![0], 0);
    // What each disk has added to the length, and what one more of the larger disks would add.
    let (mut added, mut on_the_line) = (Vec::<UBig>::new(), UBig::from(2u8));
    for _ in 0..disks {
        // Parked disks are carried twice.
        match added.get(parked).map(|once| once * 2u8).filter(|twice| *twice < on_the_line) {
            Some(twice) => {
                added.push(twice);
                parked += 1;
            }
            None => {
                added.push(on_the_line.clone());
                on_the_line *= 3u8;
            }
        }
        splits.push(parked as u32);
    }
    splits
}
