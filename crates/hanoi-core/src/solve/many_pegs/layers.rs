//! Frame–Stewart's idea between any two positions: park the smaller disks on a spare peg, arrange
//! the larger ones without that peg, and spread the smaller ones to their goal.
//!
//! Where larger disks stand on every peg that could be spared, they first clear one while the
//! smaller disks wait on another, and likewise backwards at the goal.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::frame_stewart::FrameStewart;
use crate::{
    Move, Rules,
    model::{peg::PegSet, peg_graph, position::tower_peg},
    plan::{Expansion, Segment, Step, Transfer},
    solve::three_pegs,
};

/// One disk's part in a smaller puzzle.
#[derive(Clone, Copy)]
struct Journey {
    /// An index into a position.
    disk: u32,
    from: u8,
    to: u8,
}

enum Piece {
    Moves(Vec<Move>),
    ThreePegs(Segment),
    /// A transfer, and the disks that it is played with.
    Tower(Transfer, Vec<u32>),
}

/// A solution, but for how its towers are carried.
pub(super) struct Layers {
    pegs: u8,
    pieces: Vec<Piece>,
}

impl Layers {
    pub(super) fn transfers(&self) -> impl Iterator<Item = Transfer> {
        self.pieces.iter().filter_map(|piece| match piece {
            Piece::Tower(transfer, _) => Some(*transfer),
            _ => None,
        })
    }

    pub(super) fn into_segments(self, towers: Arc<dyn Expansion>) -> Vec<Segment> {
        let segments = self.pieces.into_iter().map(|piece| match piece {
            Piece::Moves(moves) => Segment::of_moves(moves),
            Piece::ThreePegs(segment) => segment,
            Piece::Tower(transfer, disks) => {
                Segment::new(towers.clone(), vec![Step::Transfer(transfer)])
                    .played_on(disks, (0..self.pegs).collect())
            }
        });
        segments.collect()
    }
}

/// A path from `start` to `goal`, or `None` where the rules spare too few pegs.
pub(super) fn arrange(
    rules: &Rules,
    towers: &FrameStewart,
    start: &[u8],
    goal: &[u8],
) -> Option<Layers> {
    let journeys =
        (0..).zip(start.iter().zip(goal)).map(|(disk, (&from, &to))| Journey { disk, from, to });
    let mut arranger = Arranger { rules, towers, spares: FxHashMap::default(), pieces: Vec::new() };
    arranger.arrange(journeys.collect(), PegSet::first(rules.pegs()))?;
    Some(Layers { pegs: rules.pegs(), pieces: arranger.pieces })
}

struct Arranger<'a> {
    rules: &'a Rules,
    towers: &'a FrameStewart,
    spares: FxHashMap<PegSet, PegSet>,
    pieces: Vec<Piece>,
}

impl Arranger<'_> {
    /// Takes the disks, smallest first, on their journeys, using only `pegs`.
    fn arrange(&mut self, mut journeys: Vec<Journey>, pegs: PegSet) -> Option<()> {
        while journeys.pop_if(|largest| largest.from == largest.to).is_some() {}
        let disks: Vec<u32> = journeys.iter().map(|it| it.disk).collect();
        let (start, goal): (Vec<u8>, Vec<u8>) = journeys.iter().map(|it| (it.from, it.to)).unzip();
        if let [lone] = journeys[..] {
            self.walk(lone, pegs)?;
        } else if let (Some(source), Some(target)) = (tower_peg(&start), tower_peg(&goal)) {
            let transfer = Transfer { smaller: 0, disks: disks.len() as u32, source, target, pegs };
            self.pieces.push(Piece::Tower(transfer, disks));
        } else if pegs.len() == 3 {
            let names: Vec<u8> = pegs.iter().collect();
            let own = |by_disk: Vec<u8>| -> Vec<u8> {
                by_disk.iter().map(|peg| names.partition_point(|name| name < peg) as u8).collect()
            };
            let allows = |a, b| self.rules.allows(names[usize::from(a)], names[usize::from(b)]);
            let segment =
                three_pegs::solve(&Rules::from_fn(3, allows).ok()?, &own(start), &own(goal));
            self.pieces.push(Piece::ThreePegs(segment.ok()?.played_on(disks, names)));
        } else if !journeys.is_empty() {
            self.arrange_in_two_layers(&journeys, pegs)?;
        }
        Some(())
    }

    fn walk(&mut self, lone: Journey, pegs: PegSet) -> Option<()> {
        let path = peg_graph::shortest(self.rules, pegs, lone.from, lone.to)?;
        let hops = path.windows(2).map(|hop| Move::new(lone.disk + 1, hop[0], hop[1]));
        match self.pieces.last_mut() {
            Some(Piece::Moves(moves)) => moves.extend(hops),
            _ => self.pieces.push(Piece::Moves(hops.collect())),
        }
        Some(())
    }

    fn arrange_in_two_layers(&mut self, journeys: &[Journey], pegs: PegSet) -> Option<()> {
        let spares =
            *self.spares.entry(pegs).or_insert_with(|| peg_graph::spares(self.rules, pegs));
        let (parked, spare) = self.choose_split(journeys, pegs, spares)?;
        let (smaller, larger) = journeys.split_at(parked);

        // Each stage is where the smaller disks wait, and where the larger ones then go.
        let (start, goal): (Vec<u8>, Vec<u8>) = larger.iter().map(|it| (it.from, it.to)).unzip();
        let mut stages = Vec::new();
        if start.contains(&spare) {
            stages.push(cleared(&start, spare, spares, pegs)?);
        }
        if goal.contains(&spare) {
            let (wait, almost) = cleared(&goal, spare, spares, pegs)?;
            stages.extend([(spare, almost), (wait, goal)]);
        } else {
            stages.push((spare, goal));
        }

        let (mut smaller, mut larger) = (smaller.to_vec(), larger.to_vec());
        for (wait, places) in stages {
            self.arrange(smaller.iter().map(|it| Journey { to: wait, ..*it }).collect(), pegs)?;
            smaller.iter_mut().for_each(|it| it.from = wait);
            let stage = larger.iter().zip(&places).map(|(it, &to)| Journey { to, ..*it });
            self.arrange(stage.filter(|it| it.from != wait).collect(), pegs.without(wait))?;
            larger.iter_mut().zip(places).for_each(|(it, place)| it.from = place);
        }
        self.arrange(smaller, pegs)
    }

    /// How many disks to park and where. Parking a few more than Frame–Stewart would may leave a
    /// peg that needs no clearing.
    fn choose_split(
        &self,
        journeys: &[Journey],
        pegs: PegSet,
        spares: PegSet,
    ) -> Option<(usize, u8)> {
        let usual = self.towers.split(journeys.len() as u32, pegs.len()) as usize;
        let tower = |disks: usize, pegs| self.towers.tower_length(disks as u32, pegs);
        let choices = spares.iter().flat_map(|spare| {
            // How many must be parked for none of the others to stand on the spare peg.
            let covering = |end: fn(&Journey) -> u8| {
                journeys.iter().rposition(|it| end(it) == spare).map_or(0, |index| index + 1)
            };
            let ends = [covering(|it| it.from), covering(|it| it.to)];
            let sizes = [usual, ends[0], ends[1]].into_iter();
            sizes.filter(|parked| (usual..journeys.len()).contains(parked)).map(move |parked| {
                let clearings = ends.iter().filter(|&&needed| needed > parked).count();
                // In thirds of a transfer: gathering costs more than one, and less if the largest
                // parked disk is already there.
                let in_place = ends.iter().filter(|&&needed| needed == parked).count();
                let cost = tower(parked, pegs.len()) * (8 + 3 * clearings - in_place)
                    + tower(journeys.len() - parked, pegs.len() - 1) * (3 + 3 * clearings);
                (cost, parked, spare)
            })
        });
        choices.min().map(|(_, parked, spare)| (parked, spare))
    }
}

/// Where the smaller disks can wait while these clear `spare`, and where these then stand: the
/// buried ones where they were, and the others in one tower.
fn cleared(by_disk: &[u8], spare: u8, spares: PegSet, pegs: PegSet) -> Option<(u8, Vec<u8>)> {
    let wait =
        spares.without(spare).iter().min_by_key(|peg| by_disk.iter().rposition(|at| at == peg))?;
    let open = pegs.without(spare).without(wait);
    let tower = by_disk.iter().copied().rfind(|&peg| open.contains(peg)).unwrap_or(open.lowest());
    Some((wait, by_disk.iter().map(|&peg| if peg == wait { wait } else { tower }).collect()))
}
