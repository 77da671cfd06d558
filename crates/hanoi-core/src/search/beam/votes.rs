//! Chooses the placements that a level of the beam search keeps.
//!
//! To the small disks, a solution is only a sequence of faces, one for each move of a larger
//! disk. That sequence is not known yet, so random ones stand in for it. Some lead on from the
//! start, and others back from the goal. Where one of each stops at the same face, the two
//! together vote for the placement there that makes the whole cheapest.
//!
//! On four pegs, towers split in two are kept in any case. Frame–Stewart's method needs them, but
//! with many disks they pay off too far up for a short sequence to show it.
//!
//! The numbers here were tuned on scattered disks and on `linear` towers.

use std::cmp::Reverse;

use super::{
    costs::{Arrival, Cost, Costs, NO_PATH, PER_VECTOR, Span, least_of},
    landmarks::Landmarks,
    placements::Placements,
};
use crate::{
    model::{peg::PegSet, random::Random},
    search::{
        job::{CancellationToken, Job},
        memory::Stoppable,
    },
};

/// A sequence from an end has up to 2^8 faces, and one from a landmark up to 2^3.
const DOUBLINGS_FROM_AN_END: usize = 8;
const DOUBLINGS_FROM_A_LANDMARK: usize = 3;
/// The stops of one sequence share this many extra tickets, so that long ones do not drown it.
const TICKETS_PER_SEQUENCE: usize = 16;
const VOTES_PER_STOP: usize = 5;

/// How many stops the sequences from one side make in all. Each costs more on more pegs.
pub(super) fn stops_per_side(width: usize, pegs: u8) -> usize {
    40 * width / usize::from(pegs)
}

/// The stops that the sequences from one side have made at one face.
#[derive(Default)]
struct Stops {
    /// For each stop in turn, the cost of every member of the face.
    costs: Vec<Cost>,
    /// Places in `costs` where a stop begins, to be drawn from.
    tickets: Vec<usize>,
}

pub(super) struct Selection<'a> {
    level: &'a Placements<'a>,
    /// How many placements to keep, beside the split towers.
    width: usize,
    /// Split towers are kept without a vote, up to this [`split`](super::placements::Placement::split).
    largest_split: usize,
    is_landmark: Vec<bool>,
}

impl<'a> Selection<'a> {
    pub(super) fn new(
        level: &'a Placements,
        width: usize,
        largest_split: usize,
        landmarks: &Landmarks,
    ) -> Self {
        let is_landmark = level.list.iter().map(|it| landmarks.contains(it.fingerprint)).collect();
        Self { level, width, largest_split, is_landmark }
    }

    /// The numbers of the placements to keep, in ascending order.
    pub(super) fn winners(
        &self,
        random: &mut Random,
        threads: usize,
        job: &Job,
    ) -> Stoppable<Vec<usize>> {
        let Placements { list, ends, costs, .. } = self.level;
        let mut winners: Vec<_> = (0..list.len()).collect();
        let is_split = |at: usize| (1..=self.largest_split).contains(&list[at].split);
        let wanted = self.width + winners.iter().filter(|&&at| is_split(at)).count();
        if list.len() <= wanted {
            return Ok(winners);
        }
        let mut stops = [Vec::new(), Vec::new()];
        let sides = stops.iter_mut().zip([random.next(), random.next()]).enumerate();
        job.for_each(threads.min(2), sides, |(side, (stops, seed)), token| {
            let backwards = (side == 1).then(|| costs.transposed());
            let costs = backwards.as_ref().unwrap_or(costs);
            *stops = self.stops_from(ends[side], costs, &mut Random::new(seed), token)?;
            Ok(())
        })?;
        let votes = self.count_votes(&stops, random);
        // With the towers there is always a path, if every peg can reach every other.
        let is_needed =
            |at: usize| ends.contains(&at) || list[at].occupied.len() == 1 || is_split(at);
        winners.sort_by_cached_key(|&at| Reverse((is_needed(at), self.is_landmark[at], votes[at])));
        winners.truncate(wanted);
        winners.sort_unstable();
        Ok(winners)
    }

    /// Follows random sequences, half of them from the `end` and half from landmarks.
    fn stops_from(
        &self,
        end: usize,
        costs: &Costs,
        random: &mut Random,
        token: &mut CancellationToken,
    ) -> Stoppable<Vec<Stops>> {
        let Placements { list, faces, rules, .. } = self.level;
        let landmarks: Vec<_> = (0..list.len()).filter(|&at| self.is_landmark[at]).collect();
        let spans: Vec<_> = faces.iter().map(|it| Span::of(it.members.iter().copied())).collect();
        let mut stops: Vec<_> = faces.iter().map(|_| Stops::default()).collect();
        let mut labels = vec![[NO_PATH; PER_VECTOR]; costs.vectors_per_row()];
        let mut stops_left = stops_per_side(self.width, rules.pegs());
        while stops_left > 0 {
            let (origin, doublings) = if !landmarks.is_empty() && random.index(2) == 0 {
                (
                    landmarks[random.index(landmarks.len())],
                    random.index(1 + DOUBLINGS_FROM_A_LANDMARK),
                )
            } else {
                (end, 1 + random.index(DOUBLINGS_FROM_AN_END))
            };
            let length = (1 + random.index(1 << doublings)).min(stops_left);
            stops_left -= length;
            let mut arrivals = vec![Arrival { at: origin, cost: 0.0 }];
            for face in self.sequence(length, random) {
                token.tick()?;
                labels.fill([NO_PATH; PER_VECTOR]);
                costs.lower(&mut labels, &spans[face], &arrivals);
                let arrival = |&at: &usize| Arrival { at, cost: labels.as_flattened()[at] };
                arrivals.clear();
                arrivals.extend(faces[face].members.iter().map(arrival));
                let Stops { costs, tickets } = &mut stops[face];
                tickets.extend(std::iter::repeat_n(costs.len(), 1 + TICKETS_PER_SEQUENCE / length));
                costs.extend(arrivals.iter().map(|it| it.cost));
            }
        }
        Ok(stops)
    }

    /// At most `length` random faces. For long stretches they avoid some pegs, as larger disks
    /// do while others are parked there.
    fn sequence(&self, length: usize, random: &mut Random) -> Vec<usize> {
        let (faces, pegs) = (&self.level.faces, self.level.rules.pegs());
        let stretch = 2 * (1 + length / (1 + random.index(4)));
        let (mut sequence, mut avoided) = (Vec::with_capacity(length), PegSet::default());
        for attempt in 0..20 * length {
            if attempt == 0 || random.index(stretch) == 0 {
                let count = if random.index(8) == 0 { 0 } else { 1 + random.below(pegs - 3) };
                avoided = (0..count).map(|_| random.below(pegs)).collect();
            }
            let next = random.index(faces.len());
            if faces[next].pegs.avoids(avoided) && sequence.last() != Some(&next) {
                sequence.push(next);
            }
            if sequence.len() == length {
                break;
            }
        }
        sequence
    }

    fn count_votes(&self, [forth, back]: &[Vec<Stops>; 2], random: &mut Random) -> Vec<u32> {
        let (mut votes, mut sums) = (vec![0; self.level.list.len()], Vec::new());
        for (face, (forth, back)) in self.level.faces.iter().zip(forth.iter().zip(back)) {
            let members = &face.members;
            for _ in 0..VOTES_PER_STOP * forth.costs.len().min(back.costs.len()) / members.len() {
                let [forth, back] = [forth, back].map(|Stops { costs, tickets }| {
                    &costs[tickets[random.index(tickets.len())]..][..members.len()]
                });
                sums.clear();
                sums.extend(forth.iter().zip(back).map(|(forth, back)| forth + back));
                let least = least_of(&sums);
                let cheapest = members.iter().zip(&sums).filter(|&(_, &sum)| sum == least);
                // Ties go to the favourite, so that few placements serve many sequences.
                let favour = |&at: &usize| Reverse((self.is_landmark[at], votes[at]));
                match cheapest.map(|(&at, _)| at).min_by_key(favour) {
                    Some(winner) if least < NO_PATH => votes[winner] += 1,
                    _ => {}
                }
            }
        }
        votes
    }
}
