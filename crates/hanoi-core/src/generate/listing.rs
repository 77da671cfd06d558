//! Every puzzle of a kind, where there are few. Random draws cannot show that none is left.

use std::collections::HashSet;

use super::{Generator, at_distance::go_on};
use crate::{Position, Puzzle, Result, search::Call};

/// The positions to visit in all, which takes about a second.
const MOST_VISITS: usize = 1 << 20;

/// Each puzzle that keeps the template's fixed end and has a wanted distance, with that distance.
/// `None` if there are too many to list.
pub(super) fn all(
    options: &Generator,
    template: &Puzzle,
    call: &Call,
) -> Result<Option<Vec<(Puzzle, u64)>>> {
    let (rules, pegs, disks) = (template.rules(), template.pegs(), template.disks());
    let wanted = options.distances.as_ref().map_or(1..=u64::MAX, |range| {
        range.start().to_u64().unwrap_or(u64::MAX)..=range.end().to_u64().unwrap_or(u64::MAX)
    });
    let (has_start, has_goal) = options.fixed();
    let anchors: Vec<_> = match u64::from(pegs).checked_pow(disks) {
        _ if has_start && has_goal => Vec::new(),
        _ if has_start || has_goal => {
            vec![if has_goal { template.goal() } else { template.start() }.clone()]
        }
        Some(count) if count <= MOST_VISITS as u64 => Position::all(disks, pegs).collect(),
        _ => return Ok(None),
    };
    // From a goal, the search goes against the arcs.
    let arcs = if has_goal { rules.reversed() } else { rules.clone() };
    let board = Puzzle::new(arcs, template.start().clone(), template.goal().clone())?;
    let (mut found, mut visits) = (Vec::new(), 0);
    for anchor in anchors {
        let (mut seen, mut layer) = (HashSet::from([anchor.clone()]), vec![anchor.clone()]);
        for distance in 0..=*wanted.end() {
            go_on(call)?;
            for position in std::mem::take(&mut layer) {
                // A position of many disks takes longer, and more memory.
                visits += 1 + disks as usize / 64;
                if visits > MOST_VISITS {
                    return Ok(None);
                }
                layer.extend(board.neighbours(&position).filter(|it| seen.insert(it.clone())));
                if wanted.contains(&distance) {
                    let (start, goal) = if has_goal {
                        (position, anchor.clone())
                    } else {
                        (anchor.clone(), position)
                    };
                    found.push((Puzzle::new(rules.clone(), start, goal)?, distance));
                }
            }
            if layer.is_empty() {
                break;
            }
        }
    }
    Ok(Some(found))
}
