//! To move a tower: move all but its largest disk to the helper peg, move that disk, and move the
//! others onto it.

use crate::{Move, solve::three_pegs::step::third};

enum Task {
    Tower { disks: u32, source: u8, target: u8 },
    Disk(Move),
}

/// The calls wait on a stack of their own, since a million of them would overflow the thread's.
pub(super) fn moves(disks: u32, source: u8, target: u8) -> impl Iterator<Item = Move> {
    let mut tasks = vec![Task::Tower { disks, source, target }];
    std::iter::from_fn(move || {
        loop {
            match tasks.pop()? {
                Task::Disk(next) => return Some(next),
                Task::Tower { disks: 0, .. } => {}
                Task::Tower { disks, source, target } => {
                    let helper = third(source, target);
                    // The last one pushed is the first one done.
                    tasks.push(Task::Tower { disks: disks - 1, source: helper, target });
                    tasks.push(Task::Disk(Move::new(disks, source, target)));
                    tasks.push(Task::Tower { disks: disks - 1, source, target: helper });
                }
            }
        }
    })
}
