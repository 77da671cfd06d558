//! The mistakes of a loop that takes its direction from the step, and not from the disk.

use hanoi_core::Method;

use super::mistake::{Cause, Finding};
use crate::{program::Print, tower::Tower};

#[derive(Clone, Copy)]
pub(super) struct Loop {
    tower: Tower,
    method: Method,
    /// How many pegs on, 1 or 2, the first move goes.
    stride: u8,
}

impl Loop {
    pub(super) fn suspects(tower: Tower) -> impl Iterator<Item = (Self, Finding)> {
        let any_disk = "In a loop, the direction comes from the number of the step, and not from \
            the disk. Each disk keeps its own direction, and neighbouring sizes have opposite ones.";
        let smallest = "In a loop, the smallest disk takes its direction from the step, and so goes \
            to and fro. It must keep one direction, which depends only on the number of disks.";
        let kinds = [(Method::Binary, any_disk), (Method::Iterative, smallest)];
        // With fewer disks, what goes wrong is only ever the first direction.
        kinds.into_iter().filter(move |_| tower.disks >= 3).flat_map(move |(method, text)| {
            let finding = Finding::in_loop(Cause::SwappedRoles, method, text);
            [1, 2].map(|stride| (Self { tower, method, stride }, finding.clone()))
        })
    }

    /// Says whether it ran to its end.
    pub(super) fn run(self, print: Print) -> bool {
        let mut by_disk = vec![self.tower.source; self.tower.disks as usize];
        (1..1u128 << self.tower.disks).all(|step| {
            let on = |peg: u8, turn: u128| {
                (peg + if turn == 0 { self.stride } else { 3 - self.stride }) % 3
            };
            let smallest = by_disk[0];
            let (disk, target) = match self.method {
                Method::Binary => {
                    let disk = step.trailing_zeros() as usize;
                    (disk, on(by_disk[disk], 1 - step % 2))
                }
                _ if step % 2 == 1 => (0, on(smallest, step / 2 % 2)),
                _ => match by_disk.iter().position(|&peg| peg != smallest) {
                    Some(disk) => (disk, 3 - smallest - by_disk[disk]),
                    None => return false,
                },
            };
            print(disk as i64 + 1, std::mem::replace(&mut by_disk[disk], target), target)
        })
    }
}
