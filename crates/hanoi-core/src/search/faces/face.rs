//! The faces of a block: the placements of the small disks that let a large disk move.
//!
//! A large disk moves only between two pegs that hold no small disk. On four pegs, all the small
//! disks then stand on the other two, so there is a face for each pair of pegs.

use crate::{
    Rules,
    model::peg::PegSet,
    search::{
        key::Key,
        query::{is_connected, symmetries},
        simd::Simd,
    },
};

/// A face for each pair of pegs.
pub(super) const MAX_FACES: usize = 6;

#[derive(Clone, Copy)]
pub(super) struct Face {
    pub(super) held: [u8; 2],
    free: [u8; 2],
}

/// Where a renaming of the pegs takes each face, and whether it swaps the face's two pegs. The
/// placements of a face are numbered so that the swap reverses their order.
pub(super) type Symmetry = [(usize, bool); MAX_FACES];

/// The move of a large disk that a face makes way for.
#[derive(Clone, Copy)]
pub(super) struct Crossing {
    /// Among the large disks, from 0.
    pub(super) disk: u32,
    pub(super) source: u8,
    pub(super) target: u8,
    /// The block that it leads to.
    pub(super) to: Key,
}

/// All that depends only on the rules and the processor.
pub(super) struct Faces {
    /// Those whose free pegs have an arc between them, either way.
    pub(super) list: Vec<Face>,
    /// The renamings of the pegs that keep the rules.
    pub(super) symmetries: Vec<Symmetry>,
    /// For the search from the start, and for that from the goal.
    pub(super) rules: [Rules; 2],
    pub(super) is_connected: bool,
    pub(super) simd: Simd,
}

impl Faces {
    pub(super) fn new(rules: &Rules, simd: Simd) -> Self {
        let renamings = symmetries(rules, PegSet::first(4));
        let rename = |map: &[u8], pegs: [u8; 2]| pegs.map(|peg| map[usize::from(peg)]);
        let find = |list: &[Face], [a, b]: [u8; 2]| {
            list.iter().position(|face| face.held == [a, b] || face.held == [b, a])
        };
        // Each face is listed as the image of the first of its kind, so that few are ever swapped.
        let (pairs, mut list) = ([[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]], Vec::new());
        for (held, free @ [a, b]) in pairs.into_iter().zip(pairs.into_iter().rev()) {
            for map in renamings.iter().filter(|_| rules.allows(a, b) || rules.allows(b, a)) {
                if find(&list, rename(map, held)).is_none() {
                    list.push(Face { held: rename(map, held), free: rename(map, free) });
                }
            }
        }
        let image = |map: &[u8], face: Option<&Face>| {
            let held = rename(map, face?.held);
            find(&list, held).map(|at| (at, list[at].held != held))
        };
        let symmetry =
            |map: &[u8]| std::array::from_fn(|at| image(map, list.get(at)).unwrap_or_default());
        let symmetries = renamings.iter().map(|map| symmetry(&map[..])).collect();
        let (is_connected, rules) = (is_connected(rules), [rules.clone(), rules.reversed()]);
        Self { list, symmetries, rules, is_connected, simd }
    }

    pub(super) fn all(&self) -> std::ops::Range<usize> {
        0..self.list.len()
    }

    /// The only move between the face's free pegs, whether or not the rules allow it. `disks` has
    /// the low bit of each large disk's place in a key.
    #[inline]
    pub(super) fn crossing(&self, key: Key, disks: Key, face: usize) -> Option<Crossing> {
        let [a, b] = self.list[face].free;
        let on = |peg: u8| {
            let differs = key ^ (disks * Key::from(peg));
            !(differs | differs >> 1) & disks
        };
        let movable = on(a) | on(b);
        (movable != 0).then(|| {
            let place = movable.trailing_zeros();
            let (source, to) = ((key >> place) as u8 & 3, key ^ Key::from(a ^ b) << place);
            Crossing { disk: place / 2, source, target: source ^ a ^ b, to }
        })
    }
}
