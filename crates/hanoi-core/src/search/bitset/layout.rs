//! Works out where each placement of the small disks lies in a block, and where each move takes it.
//!
//! A placement is a number with one digit for each disk. A move of one disk between two pegs adds
//! the same amount to every placement that allows it, so one rotation or copy makes it for a whole
//! word.

use crate::{
    Rules,
    search::key::{digits, number, tops},
};

/// The smallest disks choose a bit within a word, and the next few choose the word.
#[derive(Clone, Copy)]
pub(super) struct SmallDisks {
    pub(super) pegs: u8,
    pub(super) bit_disks: usize,
    pub(super) word_disks: usize,
}

impl SmallDisks {
    pub(super) fn new(pegs: u8, disks: usize) -> Self {
        let most = 64_u32.ilog(pegs.into()) as usize;
        let bit_disks = disks.min(most);
        Self { pegs, bit_disks, word_disks: (disks - bit_disks).min(most) }
    }

    pub(super) fn disks(self) -> usize {
        self.bit_disks + self.word_disks
    }

    pub(super) fn words(self) -> usize {
        self.placements(self.word_disks) as usize
    }

    /// The word and the bit of a placement of these disks.
    pub(super) fn place(self, placement: &[u8]) -> (usize, usize) {
        let (in_word, in_block) = placement.split_at(self.bit_disks);
        (number(in_block, self.pegs), number(in_word, self.pegs))
    }

    /// How many a block has.
    pub(super) fn positions(self) -> u32 {
        self.placements(self.disks())
    }

    fn placements(self, disks: usize) -> u32 {
        u32::from(self.pegs).pow(disks as u32)
    }

    /// The placements of `disks` disks that leave both pegs clear, as bits.
    fn clear_of(self, disks: usize, (source, target): (u8, u8)) -> u64 {
        let clear = |&at: &u32| digits(at, self.pegs, disks).all(|p| p != source && p != target);
        (0..self.placements(disks)).filter(clear).fold(0, |bits, at| bits | 1 << at)
    }

    /// Where each of `arcs` takes the placement `at` of `disks` disks, if it moves one of them.
    fn moves(
        self,
        disks: usize,
        at: u32,
        arcs: &[PackedArc],
    ) -> impl Iterator<Item = (u32, &PackedArc)> {
        let tops = tops(digits(at, self.pegs, disks));
        arcs.iter().filter_map(move |arc| {
            let disk = tops[usize::from(arc.source)];
            (disk < tops[usize::from(arc.target)]).then(|| {
                let weight = self.placements(disk.into());
                (at + u32::from(arc.target) * weight - u32::from(arc.source) * weight, arc)
            })
        })
    }
}

pub(super) struct PackedArc {
    pub(super) source: u8,
    pub(super) target: u8,
    /// The bits, and the words, in which no small disk is in the way of a larger one.
    pub(super) bits: u64,
    pub(super) words: u64,
}

/// The moves of one side.
pub(super) struct Layout {
    pub(super) arcs: Vec<PackedArc>,
    /// Moves within a word: these bits rotate left by so much.
    pub(super) rotations: Vec<(u64, u32)>,
    /// For each word, moves to other words: these bits are copied to that word.
    pub(super) copies: Vec<Vec<(u64, usize)>>,
}

impl Layout {
    pub(super) fn new(rules: &Rules, small_disks: SmallDisks) -> Self {
        let arc = |(source, target)| PackedArc {
            source,
            target,
            bits: small_disks.clear_of(small_disks.bit_disks, (source, target)),
            words: small_disks.clear_of(small_disks.word_disks, (source, target)),
        };
        let arcs: Vec<_> = rules.arcs().map(arc).collect();
        let mut rotating = [0; 64];
        for bit in 0..small_disks.placements(small_disks.bit_disks) {
            for (to, _) in small_disks.moves(small_disks.bit_disks, bit, &arcs) {
                rotating[to.wrapping_sub(bit) as usize % 64] |= 1 << bit;
            }
        }
        let rotations = rotating.into_iter().zip(0..).filter(|&(bits, _)| bits != 0).collect();
        let copies_from = |word| {
            let moves = small_disks.moves(small_disks.word_disks, word, &arcs);
            moves.map(|(to, arc)| (arc.bits, to as usize)).collect()
        };
        let copies = (0..small_disks.words() as u32).map(copies_from).collect();
        Self { arcs, rotations, copies }
    }

    /// The copies in a form for whole blocks: each word gains these bits of the word that lies so
    /// far ahead of it, counting round.
    pub(super) fn copies_by_distance(&self) -> Vec<(usize, [u64; 64])> {
        let mut all = vec![[0; 64]; 64];
        for (from, copies) in self.copies.iter().enumerate() {
            copies.iter().for_each(|&(bits, to)| all[from.wrapping_sub(to) % 64][to] |= bits);
        }
        all.into_iter().enumerate().filter(|it| it.1 != [0; 64]).collect()
    }
}
