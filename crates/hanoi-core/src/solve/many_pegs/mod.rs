//! Four or more pegs without search: a good legal solution, and a bound on how good.
//!
//! Saved solutions name these constructions instead of listing their moves, so a change to the
//! moves that they give needs a new version of the stored form.

mod diameter;
mod frame_stewart;
mod layers;
mod lower_bound;
mod restricted;
mod star;

use std::sync::Arc;

use dashu_int::UBig;

pub(crate) use diameter::diameter_bound;
pub(crate) use lower_bound::lower_bound;
pub(crate) use star::{are_leaves, star_tower};

use crate::{
    Rules,
    model::{peg::PegSet, peg_graph::is_connected, position::misplaced},
    plan::Segment,
};
use frame_stewart::FrameStewart;
use restricted::Restricted;

/// Under restricted rules, layers are cleared again at every peg dropped, which triples the work.
const MOST_RESTRICTED_PEGS_IN_LAYERS: u8 = 6;

/// Up to this many disks both constructions are cheap, and either may be the shorter.
const MOST_DISKS_TO_COMPARE: usize = 64;

/// A legal solution, or `None` where some peg cannot reach another.
pub(crate) fn construct(rules: &Rules, start: &[u8], goal: &[u8]) -> Option<Vec<Segment>> {
    let (start, goal) = misplaced(start, goal);
    if start.is_empty() {
        return Some(Vec::new());
    }
    let towers = Arc::new(FrameStewart::new(start.len() as u32, rules.pegs()));
    if rules.is_free() {
        return Some(layers::arrange(rules, &towers, start, goal)?.into_segments(towers));
    }
    if !is_connected(rules, PegSet::first(rules.pegs())) {
        return None;
    }
    let split = {
        let towers = towers.clone();
        move |disks, pegs| towers.split(disks, pegs)
    };
    let layered = (rules.pegs() <= MOST_RESTRICTED_PEGS_IN_LAYERS)
        .then(|| layers::arrange(rules, &towers, start, goal))
        .flatten()
        .map(|layers| {
            let expansion = Restricted::for_transfers(rules, split.clone(), layers.transfers());
            layers.into_segments(Arc::new(expansion))
        });
    let disk_by_disk = (layered.is_none() || start.len() <= MOST_DISKS_TO_COMPARE)
        .then(|| vec![Restricted::disk_by_disk(rules, split, start, goal)]);
    let length = |segments: &Vec<Segment>| segments.iter().map(Segment::length).sum::<UBig>();
    layered.into_iter().chain(disk_by_disk).min_by_key(length)
}
