//! Every other move, step the smallest disk round its circle. In between, make the one legal move
//! that leaves it alone.

use crate::{
    Move,
    solve::three_pegs::step::{smallest_disk_step, third},
};

pub(super) fn moves(disks: u32, source: u8, target: u8) -> impl Iterator<Item = Move> {
    let mut stacks: [Vec<u32>; 3] = Default::default();
    stacks[usize::from(source)] = (1..=disks).rev().collect();
    let (mut smallest, mut odd_move) = (source, false);
    std::iter::from_fn(move || {
        odd_move = !odd_move;
        let (from, to) = if odd_move {
            let from = smallest;
            smallest = smallest_disk_step(disks % 2 == 1, source, target, from);
            (from, smallest)
        } else {
            // Between the other two pegs, only the smaller top disk can move.
            let a = (smallest + 1) % 3;
            let b = third(smallest, a);
            let top = |peg: u8| stacks[usize::from(peg)].last().copied().unwrap_or(u32::MAX);
            if top(a) < top(b) { (a, b) } else { (b, a) }
        };
        // When both of the other pegs are empty, the tower is done.
        let disk = stacks[usize::from(from)].pop()?;
        stacks[usize::from(to)].push(disk);
        Some(Move::new(disk, from, to))
    })
    .fuse()
}
