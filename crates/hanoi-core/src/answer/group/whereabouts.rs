//! Where the moves of a list said that the disks went. That shows when it starts again, and needs
//! neither the rules nor the goal.

use crate::answer::{
    Terms,
    written::{Label, Written},
};

/// A list seldom starts again with a disk larger than these.
const TRACKED_DISKS: usize = 32;

/// How a move fits the moves before it, going only by where they said that disks went.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fit {
    /// It could not open a list as this one opened.
    Follows,
    Either,
    /// Its disk is elsewhere.
    Breaks,
    /// It opens as the list opened, and cannot follow.
    Restarts,
}

#[derive(Clone)]
pub(super) struct Whereabouts {
    opening: Written,
    /// How many disks may still stand on the peg that the opening move left.
    left_behind: i64,
    places: [Label; TRACKED_DISKS],
    disks: u32,
}

impl Whereabouts {
    pub(super) fn new(opening: Written, disks: u32) -> Self {
        Self { opening, left_behind: disks.into(), places: [Label::Unsaid; TRACKED_DISKS], disks }
    }

    #[inline(always)]
    pub(super) fn follow(&mut self, moves: impl Iterator<Item = Written>) {
        let (peg, mut change) = (self.opening.source, 0);
        moves.for_each(|Written { disk, source, target }| {
            change += i64::from(target == peg) - i64::from(source == peg);
            if let Some(place) =
                disk.rank(self.disks).and_then(|it| self.places.get_mut(it as usize))
            {
                *place = target;
            }
        });
        if peg != Label::Unsaid {
            self.left_behind += change;
        }
    }

    pub(super) fn has_cleared_first_peg(&self) -> bool {
        self.left_behind <= 0
    }

    pub(super) fn fit(&self, written: Written, terms: &Terms) -> Fit {
        let (disk, opener) = (written.disk.rank(self.disks), self.opening.disk.rank(self.disks));
        let place =
            disk.and_then(|disk| self.places.get(disk as usize)).copied().unwrap_or_default();
        let is_elsewhere = match written.source {
            Label::Unsaid => place == written.target,
            source => place.compares_with(source) && place != source,
        };
        let reopens = written.source == self.opening.source
            || !written.source.compares_with(self.opening.source);
        let is_new = place == Label::Unsaid
            && ![written.source, self.opening.source].contains(&Label::Unsaid);
        match disk.zip(opener) {
            Some((disk, opener))
                if reopens && (disk == opener && is_elsewhere || disk < opener && is_new) =>
            {
                Fit::Restarts
            }
            _ if is_elsewhere => Fit::Breaks,
            _ if disk > opener.or(Some(1)) => Fit::Follows,
            // From a scattered start, another attempt may open on any peg.
            _ if !reopens && terms.starts_as_tower => Fit::Follows,
            _ if reopens && self.has_cleared_first_peg() => Fit::Restarts,
            _ => Fit::Either,
        }
    }
}
