//! Chooses the placements that a level keeps.
//!
//! A path comes to a face from some placement `u` on another face, or from the start, and goes on to
//! some `v`, or to the goal. For every such `u` and `v`, one `x` with the least `d(u, x) + d(x, v)`
//! is kept. A path through any other can go through that one instead, at no cost.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::{
    WORK_PER_TICK,
    face::Faces,
    label::{LANE, Label, Lane},
    table::{Kept, Shape, Table},
    threads_for,
};
use crate::search::{job::Job, memory::Stoppable};

/// The most `u`s that are tried at once, which is as many as stay in registers.
const TILE: usize = 8;
/// So many lanes of `v`s are tried side by side, before they learn what the others have kept.
const WAVE: usize = 16;
/// One `u` in so many is looked at beforehand.
const SAMPLE: usize = 32;

/// The table and the distances of the ends for only the placements that are needed, and which those are.
pub(super) fn thinned<L: Label>(
    faces: &Faces,
    mut table: Table<L>,
    mut ends: [Vec<L>; 2],
    job: &Job,
) -> Stoppable<(Table<L>, [Vec<L>; 2], Kept)> {
    let mut kept = table.shape.all();
    loop {
        let needed = needed(faces, &table, &ends, job)?;
        let (wide, shape) = (table.shape, Shape::new(needed.each_ref().map(Vec::len)));
        let select = |face: usize, from: &[L], row: &mut [L]| {
            row[shape.face(face)]
                .iter_mut()
                .zip(&needed[face])
                .for_each(|(it, &at)| *it = from[at]);
        };
        table = Table::new(faces, shape, shape.work_to_copy(), job, &|(face, at), row| {
            faces.all().for_each(|to| select(to, table.row((face, needed[face][at]), to), row));
            Ok(())
        })?;
        ends = ends.map(|end| {
            let mut row = vec![L::FAR; shape.width()];
            faces.all().for_each(|face| select(face, &end[wide.face(face)], &mut row));
            row
        });
        kept = std::array::from_fn(|face| needed[face].iter().map(|&at| kept[face][at]).collect());
        // What has been dropped need not be served, so after a large cut another round gains more.
        if 5 * shape.width() >= 3 * wide.width() {
            return Ok((table, ends, kept));
        }
    }
}

/// The symmetries map the kept placements to each other, so only the first face of each kind is
/// worked on.
pub(super) fn needed<L: Label>(
    faces: &Faces,
    table: &Table<L>,
    ends: &[Vec<L>; 2],
    job: &Job,
) -> Stoppable<Kept> {
    let mut needed = Kept::default();
    for face in faces.all().filter(|&face| faces.symmetries.iter().all(|it| it[face].0 >= face)) {
        let kept = on_face(faces, table, ends, face, job)?;
        for symmetry in &faces.symmetries {
            needed[symmetry[face].0].clone_from(&kept);
        }
    }
    Ok(needed)
}

fn on_face<L: Label>(
    faces: &Faces,
    table: &Table<L>,
    ends: &[Vec<L>; 2],
    face: usize,
    job: &Job,
) -> Stoppable<Vec<usize>> {
    let _account = job.meter.open_account();
    let (shape, size) = (table.shape, table.shape.sizes[face]);
    let fixing = Vec::from_iter(faces.symmetries.iter().filter(|it| it[face].0 == face));
    let is_mirrored = fixing.iter().any(|it| it[face].1);
    // What an end needs on another face of this kind, its image needs on this one.
    let [starts, goals] = ends.each_ref().map(|end| {
        let mut images = Vec::from_iter(faces.symmetries.iter().map(|it| it[face]));
        images.sort_unstable();
        images.dedup();
        let label = |at, image| end[shape.face(shape.image(at, image).0)][shape.image(at, image).1];
        Vec::from_iter(images.iter().map(|&it| Vec::from_iter((0..size).map(|at| label(at, it)))))
    });
    let leads = |&(from, at): &_| {
        from != face && fixing.iter().all(|it| shape.image(at, it[from]) >= (from, at))
    };
    let rows = shape.places().filter(leads).map(|u| table.row(u, face));
    let rows = Vec::from_iter(starts.iter().map(|it| &it[..]).chain(rows));
    let tile = TILE / size_of::<L>();
    let mut before = job.filled(rows.len().next_multiple_of(tile) * size, L::FAR)?;
    for (u, row) in rows.iter().enumerate() {
        job.poll()?;
        let slots = before[u / tile * tile * size + u % tile..].iter_mut().step_by(tile);
        slots.zip(&row[..size]).for_each(|(slot, label)| *slot = label.moves());
    }
    // The goal's images make one more lane, which stands where the face's own would.
    let lanes = faces.all().flat_map(|to| {
        (0..if to == face { 1 } else { shape.face(to).len() / LANE }).map(move |lane| (to, lane))
    });
    // Even a face that nothing reaches keeps a placement, so that none is empty.
    let (lanes, mut keep) = (Vec::from_iter(lanes), Vec::from_iter((0..size).map(|x| x == 0)));
    let after = |(to, lane): (usize, usize), x: usize| -> Lane<L> {
        match to == face {
            true => std::array::from_fn(|v| goals.get(v).map_or(L::FAR, |it| it[x].moves())),
            false => table.row((face, x), to).as_chunks().0[lane].map(L::moves),
        }
    };
    let work = (before.len() * LANE * size_of::<L>() / 3) as u64;
    // Any choice among ties is exact. Taking first what some paths cannot do without keeps fewer.
    let waves = lanes.chunks(WAVE).map(|wave| (wave, false));
    for (lanes, is_sample) in std::iter::once((&lanes[..], true)).chain(waves) {
        let work = if is_sample { 4 * work / SAMPLE as u64 } else { work };
        let added = Vec::from_iter(keep.iter().map(|&it| AtomicBool::new(it)));
        job.for_each(threads_for(work * lanes.len() as u64, job), lanes.iter(), |&lane, token| {
            token.tick_by(work.div_ceil(WORK_PER_TICK))?;
            let (after, mut keep) =
                (Vec::from_iter((0..size).map(|x| after(lane, x))), keep.clone());
            faces.simd.run(
                #[inline(always)]
                || match is_sample {
                    true => keep_sole_best(&before, &after, &mut keep),
                    false => keep_enough(&before, &after, &mut keep, is_mirrored),
                },
            );
            (0..size).filter(|&x| keep[x]).for_each(|x| added[x].store(true, Relaxed));
            Ok(())
        })?;
        let is_kept = |x: usize| added[x].load(Relaxed);
        keep = (0..size).map(|x| is_kept(x) || is_mirrored && is_kept(size - 1 - x)).collect();
    }
    Ok((0..size).filter(|&x| keep[x]).collect())
}

/// Keeps each `x` that is the only best one for one of a sample of the `u`s and some `v`.
#[inline(always)]
fn keep_sole_best<L: Label>(before: &[L], after: &[Lane<L>], keep: &mut [bool]) {
    let tile = TILE / size_of::<L>();
    for before in before.chunks_exact(tile * after.len()).step_by(SAMPLE / tile) {
        let [mut best, mut second] = [[L::FAR; LANE]; 2];
        for (before, after) in before.chunks_exact(tile).zip(after) {
            for v in 0..LANE {
                let sum = after[v].plus(before[0]);
                (best[v], second[v]) = (best[v].min(sum), second[v].min(best[v].max(sum)));
            }
        }
        for ((before, after), keep) in before.chunks_exact(tile).zip(after).zip(&mut *keep) {
            if !*keep {
                *keep =
                    (0..LANE).fold(false, |any, v| any | (after[v].plus(before[0]) < second[v]));
            }
        }
    }
}

/// Keeps more until every `u` and `v` have a best `x` among the kept.
#[inline(always)]
fn keep_enough<L: Label>(before: &[L], after: &[Lane<L>], keep: &mut [bool], is_mirrored: bool) {
    let (tile, size) = (TILE / size_of::<L>(), after.len());
    let split = |keep: &[bool]| -> (Vec<_>, Vec<_>) { (0..size).partition(|&x| keep[x]) };
    let (mut kept, mut others) = split(keep);
    for before in before.chunks_exact(tile * size) {
        let [by_kept, by_others] = [best(before, after, &kept), best(before, after, &others)];
        let pairs = by_others.as_flattened().iter().zip(by_kept.as_flattened());
        if !pairs.clone().fold(false, |any, (other, kept)| any | (other < kept)) {
            continue;
        }
        for (at, (&least, _)) in pairs.enumerate().filter(|(_, (other, kept))| other < kept) {
            let is_best =
                |&x: &usize| after[x][at % LANE].plus(before[x * tile + at / LANE]) == least;
            let choices = others.iter().copied().filter(is_best);
            if let Some(x) = choices.min_by_key(|&x| !keep[x]) {
                keep[x] = true;
                keep[size - 1 - x] |= is_mirrored;
            }
        }
        (kept, others) = split(keep);
    }
}

/// For a tile of `u`s and a lane of `v`s, the fewest moves by way of these `x`s.
#[inline(always)]
fn best<L: Label>(before: &[L], after: &[Lane<L>], xs: &[usize]) -> [Lane<L>; TILE] {
    let (tile, mut best) = (TILE / size_of::<L>(), [[L::FAR; LANE]; TILE]);
    for &x in xs {
        let (before, after) = (&before[x * tile..][..tile], &after[x]);
        for u in 0..tile {
            for v in 0..LANE {
                best[u][v] = best[u][v].min(after[v].plus(before[u]));
            }
        }
    }
    best
}
