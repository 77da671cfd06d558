//! Groups of blocks that differ only in the names of pegs, of which a census keeps just one.
//!
//! A renaming that keeps the rules and the start keeps every distance from the start. Of the groups
//! that such renamings take to each other, the one with the least key stands for all.

use super::{layout::SmallDisks, outbox::Outbox};
use crate::{
    Rules,
    model::peg::PegSet,
    search::{
        key::{Key, Packing, digits, number, ones},
        memory::{MemoryMeter, Stoppable},
        query::{Renaming, symmetries},
    },
};

struct Mirror {
    pegs: Renaming,
    /// Where it takes each word of a block.
    words: Vec<usize>,
    /// Where it takes the bits in each byte of a word, by the value of that byte.
    bytes: Vec<[u64; 256]>,
}

pub(super) struct Mirrors {
    packing: Packing,
    /// The low bits of a key, which do not belong to its group.
    group_bits: u32,
    /// The identity is first.
    all: Vec<Mirror>,
}

impl Mirrors {
    pub(super) fn new(
        rules: &Rules,
        start: &[u8],
        small_disks: SmallDisks,
        packing: Packing,
        group_bits: u32,
    ) -> Self {
        let SmallDisks { pegs: count, bit_disks, word_disks } = small_disks;
        let empty = (0..count).filter(|peg| !start.contains(peg));
        let mirror = |pegs: Renaming| {
            let images = |disks: usize| {
                let renamed =
                    |at| Vec::from_iter(digits(at, count, disks).map(|it| pegs[usize::from(it)]));
                Vec::from_iter(
                    (0..u32::from(count).pow(disks as u32)).map(|at| number(&renamed(at), count)),
                )
            };
            let of_byte = |bits: &[usize]| {
                std::array::from_fn(|byte| {
                    ones(byte as u64).filter_map(|at| bits.get(at)).map(|to| 1 << to).sum()
                })
            };
            Mirror {
                pegs,
                words: images(word_disks),
                bytes: images(bit_disks).chunks(8).map(of_byte).collect(),
            }
        };
        Self {
            packing,
            group_bits,
            all: symmetries(rules, PegSet::from_iter(empty)).into_iter().map(mirror).collect(),
        }
    }

    pub(super) fn count(&self) -> u64 {
        self.all.len() as u64
    }

    fn image(&self, mirror: &Mirror, key: Key) -> Key {
        let pegs = self.packing.unpack(key).enumerate();
        pegs.fold(0, |image, (disk, peg)| {
            image | Key::from(mirror.pegs[usize::from(peg)]) << self.packing.bits(disk)
        })
    }

    /// How many groups a kept one stands for. Also how many large disks, from the smallest, can move
    /// and still lead to a kept group that has no symmetry of its own.
    pub(super) fn describe(&self, key: Key) -> (u8, u8) {
        let differences = self.all[1..].iter().map(|it| self.image(it, key) ^ key);
        let same = 1 + differences.clone().filter(|it| it >> self.group_bits == 0).count();
        let least = differences.min().unwrap_or(Key::MAX);
        ((self.all.len() / same) as u8, (least.max(1).ilog2() / self.packing.bits(1)) as u8)
    }

    /// Posts each image of these words of a block that lies in a kept group.
    pub(super) fn reflect(
        &self,
        key: Key,
        sets: impl Iterator<Item = (usize, u64)> + Clone,
        outbox: &mut Outbox,
        meter: &MemoryMeter,
    ) -> Stoppable<()> {
        let images = self.all.iter().map(|mirror| (mirror, self.image(mirror, key)));
        let kept = images.clone().map(|it| it.1 >> self.group_bits).min();
        for (mirror, key) in images.filter(|it| Some(it.1 >> self.group_bits) == kept) {
            let (mut words, mut block) = (0, [0; 64]);
            for (word, bits) in sets.clone() {
                let bytes = mirror.bytes.iter().zip(bits.to_le_bytes());
                block[mirror.words[word]] =
                    bytes.map(|(images, byte)| images[usize::from(byte)]).sum();
                words |= 1 << mirror.words[word];
            }
            outbox.post(key, words, |word| block[word], meter)?;
        }
        Ok(())
    }
}
