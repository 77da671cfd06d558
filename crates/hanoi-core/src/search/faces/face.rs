//! Lists the faces of a block: the positions in which a large disk can move.
//!
//! A large disk moves only between two pegs that hold no small disk. On four pegs, all the small
//! disks then stand on the other two, so there is a face for each pair of pegs.

use crate::Rules;

/// A face for each pair of pegs.
pub(super) const MAX_FACES: usize = 6;

/// The placements of the small disks on two pegs, which leave the other two free. A placement's
/// number has a bit for each disk, set where it is on the second peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Face {
    pub(super) held: [u8; 2],
    pub(super) free: [u8; 2],
}

impl Face {
    /// The faces whose free pegs have an arc between them, either way.
    pub(super) fn all(rules: &Rules) -> Vec<Self> {
        let pairs = [[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]];
        let faces = pairs.into_iter().zip(pairs.into_iter().rev());
        let used = faces.filter(|&(_, [a, b])| rules.allows(a, b) || rules.allows(b, a));
        used.map(|(held, free)| Self { held, free }).collect()
    }

    pub(super) fn placement(self, number: usize, disks: usize) -> impl Iterator<Item = u8> {
        (0..disks).map(move |disk| self.held[number >> disk & 1])
    }
}

/// Where a renaming of the pegs takes each face, and whether it swaps the face's two pegs.
pub(super) type Symmetry = Vec<(usize, bool)>;

/// The renamings of the pegs that keep the rules, the identity first.
pub(super) fn symmetries(rules: &Rules, faces: &[Face]) -> Vec<Symmetry> {
    let maps = (0..=u8::MAX).map(|code| [6, 4, 2, 0].map(|shift| code >> shift & 3));
    let renamings = maps.filter(|map| (0..4).all(|peg| map.contains(&peg)));
    let keeps_rules = |map: &[u8; 4]| {
        rules.arcs().all(|(a, b)| rules.allows(map[usize::from(a)], map[usize::from(b)]))
    };
    let image = |map: [u8; 4], face: &Face| {
        let [a, b] = face.held.map(|peg| map[usize::from(peg)]);
        let index = faces.iter().position(|face| face.held == [a.min(b), a.max(b)]);
        (index.expect("a symmetry keeps the arcs"), a > b)
    };
    let on_faces = |map| faces.iter().map(|face| image(map, face)).collect();
    renamings.filter(keeps_rules).map(on_faces).collect()
}
