//! What a text calls a peg or a disk, before anything is known of its meaning.

use std::ops::Range;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Label {
    #[default]
    Unsaid,
    Number(u32),
    /// Counted from A, which is 0.
    Letter(u8),
    Left,
    Middle,
    Right,
    /// "First" and "one" are 1.
    Ordinal(u32),
    Source,
    Spare,
    Target,
    Size(Size),
    /// "Disk 2" in the place of a peg, which means on top of that disk.
    OnDisk(u32),
    /// A peg that is beyond doubt, counted from 0: a given name, or a place in a position.
    Peg(u8),
    /// The same for a disk, counted from 1.
    Disk(u32),
    /// A word in a label's place that is no known name.
    Unknown,
    /// Stands for the disk where two positions are not one move apart.
    Leap,
}

/// The labels that belong together, as both pegs of a move do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Family {
    Numbers,
    Letters,
    PegNames,
    DiskNames,
}

impl Label {
    pub(crate) fn family(self) -> Family {
        match self {
            Self::Number(_) => Family::Numbers,
            Self::Letter(_) => Family::Letters,
            Self::Size(_) | Self::OnDisk(_) | Self::Disk(_) => Family::DiskNames,
            _ => Family::PegNames,
        }
    }

    pub(crate) fn number(self) -> Option<u32> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    pub(crate) fn is_said(self) -> bool {
        self != Self::Unsaid
    }

    /// Whether it is a number or a letter, and not a word.
    pub(crate) fn is_plain(self) -> bool {
        matches!(self, Self::Number(_) | Self::Letter(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Size {
    /// The smallest is 1, the second smallest 2.
    Smallest(u8),
    Small,
    Smaller,
    Medium,
    Larger,
    Large,
    /// The largest is 1.
    Largest(u8),
}

impl Size {
    /// The disks that the word may mean.
    pub(crate) fn among(self, disks: u32) -> Range<u32> {
        let (half, end) = ((disks / 2).max(1), disks + 1);
        let only = |disk| disk..disk + 1;
        match self {
            Self::Smallest(rank) => only(rank.into()),
            Self::Small => 1..half + 1,
            Self::Smaller => 1..disks,
            Self::Medium => 2..disks,
            Self::Larger => 2..end,
            Self::Large => end - half..end,
            Self::Largest(rank) => only(end.saturating_sub(rank.into())),
        }
    }
}
