//! Decides how many disks the levels take, and leaves the rest to the search from both ends.
//!
//! Each level quarters the blocks of that search, but costs the cube of its size. All goes by
//! counted work and the memory limit, so that every machine decides alike.

use super::{
    face::Faces,
    label::Label,
    level::{Level, UNTHINNED_DISKS},
    meet::meet,
    read_back,
};
use crate::search::{
    job::Job,
    memory::{Stop, Stoppable},
    query::{Found, Outcome, Query},
};

/// Another level pays while there are so many blocks for each placement that the last one keeps.
const BLOCKS_PER_PLACE: u64 = 40;
/// The work that the levels may take for each byte of the limit. That is about as long as a search
/// takes to fill the memory.
const WORK_PER_BYTE: u64 = 80;
/// No puzzle but an easy one takes so many times less memory than a hard one.
const FAR_TOO_LARGE: u64 = 16;
/// An easy puzzle needs no large level, so it is tried for this part of the work so far.
const WORK_PER_TRY: u64 = 8;

pub(super) struct Climb<'a> {
    pub(super) faces: &'a Faces,
    pub(super) query: Query<'a>,
    /// Whether to go on even where a hard puzzle of this size would not fit.
    pub(super) persists: bool,
    pub(super) job: &'a Job<'a>,
    /// The work that the levels have taken.
    pub(super) spent: u64,
    pub(super) lower_bound: u64,
}

impl Climb<'_> {
    /// `levels` are those of 0, 1, 2… disks. `None` if it has given up.
    pub(super) fn on<L: Label>(mut self, mut levels: Vec<Level<L>>) -> Stoppable<Option<Outcome>> {
        let Self { faces, query, job, spent: mut next_try, .. } = self;
        while let Some(top) = levels.last() {
            let (large, work) = (query.start.len() - top.disks, self.work::<L>(top.places()));
            let pays = top.disks < UNTHINNED_DISKS.min(large)
                || blocks(large) > BLOCKS_PER_PLACE * top.places();
            if large == 1 || !pays || !self.affords(self.spent + work) {
                break;
            }
            let may_fit = self.may_fit(&levels);
            if !may_fit && !self.persists {
                return Ok(None);
            } else if top.disks >= UNTHINNED_DISKS && (self.spent > next_try || !may_fit) {
                next_try = 4 * self.spent;
                // Where only an easy puzzle can fit, the try gets as much as the next level would.
                let outcome =
                    self.finish(&levels, if may_fit { self.spent / WORK_PER_TRY } else { work })?;
                if outcome.length.is_some() || outcome.lower_bound >= query.upper_bound {
                    return Ok(Some(outcome));
                }
            }
            let account = job.meter.open_account();
            let grown = top.grown(faces, [query.start[top.disks], query.goal[top.disks]], job);
            drop(account);
            match grown {
                Ok(Some(level)) => {
                    job.meter.charge(level.bytes())?;
                    levels.push(level);
                    self.spent += work;
                }
                Ok(None) if L::MOST < L::Wider::MOST => {
                    let wider = levels.into_iter().map(|it| it.widened(faces, job));
                    return self.on(wider.collect::<Stoppable<_>>()?);
                }
                Ok(None) | Err(Stop::Limit) => break,
                Err(stop) => return Err(stop),
            }
        }
        // The levels may have ended sooner than was foreseen, at the longest distance that they hold.
        let top = &levels[levels.len() - 1];
        let bytes = hard_puzzle_bytes::<L>(query.start.len() - top.disks, top.places());
        if !self.persists && bytes / FAR_TOO_LARGE > job.meter.limit() {
            return Ok(None);
        }
        self.finish(&levels, u64::MAX).map(Some)
    }

    /// What it takes to grow a level of this size.
    fn work<L>(&self, places: u64) -> u64 {
        (places.saturating_pow(3) / self.faces.symmetries.len() as u64)
            .saturating_mul(size_of::<L>() as u64)
    }

    fn affords(&self, work: u64) -> bool {
        work / WORK_PER_BYTE <= self.job.meter.limit()
    }

    /// Whether a hard puzzle would fit above some level that can be afforded. It errs towards trying,
    /// since it takes each level to add no more placements than the last one did.
    fn may_fit<L: Label>(&self, levels: &[Level<L>]) -> bool {
        let [.., below, top] = levels else { return true };
        let (mut places, mut spent) = (top.places(), self.spent);
        for large in (1..=self.query.start.len() - top.disks).rev() {
            if hard_puzzle_bytes::<L>(large, places) <= self.job.meter.limit() {
                return true;
            }
            spent += self.work::<L>(places);
            places += top.places().saturating_sub(below.places());
            if !self.affords(spent) {
                break;
            }
        }
        false
    }

    /// Searches the disks above the levels, for about `most_work` from each end.
    pub(super) fn finish<L: Label>(
        &mut self,
        levels: &[Level<L>],
        most_work: u64,
    ) -> Stoppable<Outcome> {
        let Self { faces, query, job, .. } = *self;
        let top = &levels[levels.len() - 1];
        let ends =
            [0, 1].map(|end| (&[query.start, query.goal][end][top.disks..], top.labels(end, None)));
        let met = meet(faces, top, ends, query.upper_bound, most_work, job)?;
        self.lower_bound = self.lower_bound.max(met.lower_bound);
        let outcome = Outcome {
            memory: met.memory + top.bytes() as u64,
            ..Outcome::at_least(self.lower_bound)
        };
        let Some(waypoints) = met.waypoints else { return Ok(outcome) };
        Outcome { length: Some(met.lower_bound), ..outcome }.with_solution(query, || {
            let _account = job.meter.open_account();
            Ok(Found::Paths(read_back::paths(faces, levels, query, &waypoints, job)?.into()))
        })
    }
}

/// What the search takes if it reaches a quarter of the blocks, as a hard puzzle does.
fn hard_puzzle_bytes<L>(large: usize, places: u64) -> u64 {
    (blocks(large) / 4).saturating_mul(places * size_of::<L>() as u64)
}

/// The placements of so many large disks.
pub(super) fn blocks(large: usize) -> u64 {
    4_u64.saturating_pow(large as u32)
}
