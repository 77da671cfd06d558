//! The recursive listing with every part open to change, so that a mistake can be run.

use hanoi_core::WrittenMove;

use crate::tower::Tower;

/// Places in a call's pegs.
pub(super) const SOURCE: usize = 0;
pub(super) const HELPER: usize = 1;
pub(super) const TARGET: usize = 2;
/// The pegs that each of the two calls is rightly given.
pub(super) const CALLS: [[usize; 3]; 2] = [[SOURCE, TARGET, HELPER], [HELPER, SOURCE, TARGET]];

#[derive(Clone, Copy)]
pub(super) struct Program {
    pub(super) disks: u32,
    /// The pegs of the outermost call.
    pub(super) pegs: [u8; 3],
    pub(super) calls: [Option<[usize; 3]>; 2],
    pub(super) calls_before_move: usize,
    /// The pegs of the move.
    pub(super) direction: [usize; 2],
    /// Many programs stop at one disk, and move it in a line of its own.
    pub(super) innermost_direction: [usize; 2],
    /// That line may say "disk 1", whatever `n` is.
    pub(super) innermost_is_one: bool,
    /// The `n` at which the function returns at once.
    pub(super) base: i64,
    pub(super) largest_is_one: bool,
}

impl Program {
    pub(super) fn right(tower: Tower) -> Self {
        Self {
            disks: tower.disks,
            pegs: tower.roles(),
            calls: CALLS.map(Some),
            calls_before_move: 1,
            direction: [SOURCE, TARGET],
            innermost_direction: [SOURCE, TARGET],
            innermost_is_one: false,
            base: 0,
            largest_is_one: false,
        }
    }

    /// Whether it prints these moves and no others. It runs only as far as they agree.
    pub(super) fn prints(&self, moves: &[WrittenMove], first_disk: i64) -> bool {
        let mut moves = moves.iter();
        let mut print = |disk: i64, source, target| {
            moves.next().is_some_and(|it| agrees(it, disk - 1 + first_disk, source, target))
        };
        self.run(self.disks.into(), self.pegs, &mut print) && moves.next().is_none()
    }

    fn run(&self, n: i64, pegs: [u8; 3], print: &mut impl FnMut(i64, u8, u8) -> bool) -> bool {
        if n <= self.base {
            return true;
        }
        let is_innermost = n == self.base + 1;
        let [source, target] = if is_innermost { self.innermost_direction } else { self.direction };
        let disk = match n {
            _ if self.largest_is_one => i64::from(self.disks) + 1 - n,
            _ if self.innermost_is_one && is_innermost => 1,
            _ => n,
        };
        let (before, after) = self.calls.split_at(self.calls_before_move);
        let inner = |call: &[usize; 3]| call.map(|place| pegs[place]);
        before.iter().flatten().all(|call| self.run(n - 1, inner(call), print))
            && print(disk, pegs[source], pegs[target])
            && after.iter().flatten().all(|call| self.run(n - 1, inner(call), print))
    }
}

/// Whether all that the written move says is true of this one.
fn agrees(written: &WrittenMove, disk: i64, source: u8, target: u8) -> bool {
    written.disk.is_none_or(|it| i64::from(it) == disk)
        && written.source.is_none_or(|it| it == source)
        && written.target == target
}
