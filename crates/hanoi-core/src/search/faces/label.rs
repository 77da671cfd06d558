//! Labels, which say when the search reaches a placement, and the loops over rows of them.
//!
//! A label is twice a number of moves. It is odd for an *exit*: the placement can be reached then,
//! from another face. It is even for a *cover*: to enter there at that time or later gains nothing
//! over an earlier entry through the same face.
//!
//! The narrowest type that holds a level's distances is used, as it is the quickest.

use std::ops::{BitAnd, Shr, Sub};

/// A face's labels are padded to a multiple of this, which is whole vectors of every type.
pub(super) const LANE: usize = 32;
pub(super) type Lane<L> = [L; LANE];

pub(super) trait Label:
    Copy
    + Ord
    + Send
    + Sync
    + 'static
    + From<u8>
    + Into<u64>
    + Sub<Output = Self>
    + BitAnd<Output = Self>
    + Shr<u8, Output = Self>
{
    type Wider: Label;

    /// The label of what has not been reached.
    const FAR: Self;
    /// The greatest label that a table may hold.
    const MOST: u64;

    /// The label with this value, or `FAR` if it is too large.
    fn of(value: u64) -> Self;

    /// The sum, or at least `FAR` if it is too large.
    fn plus(self, other: Self) -> Self;

    /// `FAR` unless it is an exit.
    #[inline(always)]
    fn exit(self) -> Self {
        if self & 1.into() == 1.into() { self } else { Self::FAR }
    }

    /// Its number of moves. The sum of two of these is below `FAR`, unless one is `FAR`.
    #[inline(always)]
    fn moves(self) -> Self {
        if self == Self::FAR { self } else { self >> 1 }
    }

    fn widened(self) -> Self::Wider {
        Self::Wider::of(if self == Self::FAR { u64::MAX } else { self.into() })
    }
}

macro_rules! label {
    ($type:ty, $wider:ty, $far:expr, $most:expr, $plus:ident) => {
        impl Label for $type {
            type Wider = $wider;

            const FAR: Self = $far;
            const MOST: u64 = $most;

            #[inline(always)]
            fn of(value: u64) -> Self {
                value.min(Self::FAR.into()) as Self
            }

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.$plus(other)
            }
        }
    };
}

label!(u8, u16, u8::MAX, u8::MAX as u64 - 2, saturating_add);
label!(u16, u32, u16::MAX, u16::MAX as u64 - 2, saturating_add);
// No vector instruction saturates at this width, so the top bit is left for sums. Rules that leave
// some placements out of reach use only this type, and need the room above `MOST`.
label!(u32, u32, u32::MAX / 2, u32::MAX as u64 / 8, wrapping_add);

/// The loops go lane by lane, so that the compiler makes vector instructions with no remainder.
#[inline(always)]
pub(super) fn lanes<L>(labels: &[L]) -> &[Lane<L>] {
    labels.as_chunks().0
}

#[inline(always)]
pub(super) fn zip<L: Label>(mut one: Lane<L>, other: Lane<L>, join: impl Fn(L, L) -> L) -> Lane<L> {
    for at in 0..LANE {
        one[at] = join(one[at], other[at]);
    }
    one
}

#[inline(always)]
pub(super) fn least<L: Label>(lane: Lane<L>) -> L {
    lane.into_iter().fold(L::FAR, L::min)
}

/// Lowers each label to the least sum of a cost and its row, and `changed` to the new ones.
#[inline(always)]
pub(super) fn lower<L: Label, const N: usize>(
    labels: &mut [L],
    rows: [(L, &[L]); N],
    changed: &mut Lane<L>,
) {
    let labels = labels.as_chunks_mut().0;
    let rows = rows.map(|(cost, row)| ([cost; LANE], &lanes(row)[..labels.len()]));
    let mut least = *changed;
    for (at, old) in labels.iter_mut().enumerate() {
        let mut new = *old;
        for (cost, row) in &rows {
            new = zip(new, zip(row[at], *cost, L::plus), L::min);
        }
        least =
            zip(least, zip(new, *old, |new, old| if new == old { L::FAR } else { new }), L::min);
        *old = new;
    }
    *changed = least;
}

/// The least exit that is not below `first`.
#[inline(always)]
pub(super) fn next_exit<L: Label>(labels: &[L], first: L) -> L {
    let mut next = [L::FAR; LANE];
    for &lane in lanes(labels) {
        next = zip(next, lane, |next, it| next.min(if it < first { L::FAR } else { it.exit() }));
    }
    least(next)
}

/// The most by which a label of `one` exceeds that of `other`.
#[inline(always)]
pub(super) fn excess<L: Label>(one: &[L], other: &[L]) -> L {
    one.iter().zip(other).fold(0.into(), |most, (&a, &b)| most.max(a.max(b) - b))
}

/// The greatest label other than `FAR`, or 0.
pub(super) fn longest<L: Label>(labels: &[L]) -> u64 {
    let finite = |it| if it == L::FAR { 0.into() } else { it };
    let most = lanes(labels)
        .iter()
        .fold([0.into(); LANE], |most, &it| zip(most, it, |a, b| a.max(finite(b))));
    most.into_iter().fold(0.into(), L::max).into()
}
