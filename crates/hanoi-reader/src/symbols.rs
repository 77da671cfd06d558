//! What the labels of a list mean. That goes by its first moves, and never by whether it solves
//! the puzzle.

use crate::{
    Move, Options, Syntax,
    board::Board,
    item::{Slot, Written},
    label::{Family, Label, Size},
};

/// So many of a list's first moves settle how it is read.
pub(crate) const SAMPLE: usize = 64;

const SIDES: [Label; 3] = [Label::Left, Label::Middle, Label::Right];
const ROLES: [Label; 3] = [Label::Source, Label::Spare, Label::Target];
const ORDER: [Label; 3] = [Label::Ordinal(1), Label::Ordinal(2), Label::Ordinal(3)];

/// The usual initials of three pegs. The first that covers the most labels is taken.
#[rustfmt::skip]
const INITIALS: [(&[u8; 3], [Label; 3]); 12] = [
    (b"XYZ", ORDER), (b"LMR", SIDES), (b"LCR", SIDES), (b"SAD", ROLES), (b"SHD", ROLES),
    (b"SAT", ROLES), (b"STD", ROLES), (b"SHT", ROLES), (b"SID", ROLES), (b"SMD", ROLES),
    (b"SAE", ROLES), (b"SME", ROLES),
];

#[derive(Clone, Copy)]
pub(crate) struct Symbols<'a> {
    options: &'a Options,
    initials: Option<(&'static [u8; 3], [Label; 3])>,
    pub(crate) disks_from_zero: bool,
    /// The number of the first peg, if the list numbers its pegs.
    pub(crate) first_peg: Option<u8>,
    /// All of the first moves can be made whether the pegs count from 0 or from 1.
    pub(crate) is_ambiguous: bool,
}

/// Why a written move is none.
#[derive(Clone, Copy)]
pub(crate) enum Obstacle {
    UnknownPeg(Slot),
    UnknownDisk(Slot),
    NoSuchDisk(u32),
    NotOn(u32, u32),
    Covered(u32),
    Leap,
}

impl<'a> Symbols<'a> {
    /// Infers nothing.
    pub(crate) fn plain(options: &'a Options) -> Self {
        Self {
            options,
            initials: None,
            disks_from_zero: false,
            first_peg: None,
            is_ambiguous: false,
        }
    }

    /// `start` is the board before the first move.
    pub(crate) fn new<'w>(
        moves: impl Iterator<Item = &'w Written> + Clone,
        options: &'a Options,
        start: &mut Board,
    ) -> Self {
        let moves = moves.take(SAMPLE);
        let pegs = moves.clone().flat_map(|it| [it.source.label, it.target.label]);
        let has_disk = |disk| moves.clone().any(|it| it.disk.label == Label::Number(disk));
        // One move of several disks is too little to tell a numbering from a mistake.
        let opens_with_zero =
            moves.clone().next().is_some_and(|it| it.disk.label == Label::Number(0))
                && (moves.clone().nth(1).is_some() || options.disks() == 1);
        let is_scattered = options.source.is_none();
        let mut symbols = Self::plain(options);
        if !matches!(options.syntax, Syntax::Strict(_)) {
            symbols.initials = initials(pegs.clone(), options);
            symbols.disks_from_zero = options.names.disks.is_none()
                && (opens_with_zero || is_scattered && has_disk(0) && !has_disk(options.disks()));
        }
        let mut numbers = pegs.filter_map(Label::number).peekable();
        if numbers.peek().is_some() && !options.names.has_pegs() {
            let mut telling = numbers.filter(|&it| it == 0 || it == u32::from(options.pegs));
            symbols.first_peg = options.first_peg.or_else(|| Some(u8::from(telling.next()? > 0)));
            if symbols.first_peg.is_none() {
                let [zero, one] = [0, 1].map(|first| {
                    Self { first_peg: Some(first), ..symbols }.reach(moves.clone(), start)
                });
                symbols.first_peg = Some(u8::from(one >= zero));
                symbols.is_ambiguous = zero.min(one) == moves.count();
            }
        }
        symbols
    }

    /// The same, with pegs from 0 unless their numbering is known.
    pub(crate) fn or_from_zero(self) -> Self {
        Self { first_peg: self.first_peg.or(self.options.first_peg).or(Some(0)), ..self }
    }

    /// How many of the first moves can be made from this board.
    pub(crate) fn reach<'w>(
        &self,
        moves: impl Iterator<Item = &'w Written>,
        board: &mut Board,
    ) -> usize {
        board.reach(moves, |written, board| self.resolve(written, board).ok())
    }

    /// Whether numbers and letters mean just what they say.
    pub(crate) fn is_plain(&self) -> bool {
        let names = &self.options.names;
        self.initials.is_none()
            && !self.disks_from_zero
            && !names.has_pegs()
            && names.disks.is_none()
    }

    #[inline]
    pub(crate) fn resolve(&self, written: &Written, board: &Board) -> Result<Move, Obstacle> {
        let Written { disk, source, target, .. } = *written;
        if disk.label == Label::Leap {
            return Err(Obstacle::Leap);
        }
        let said_source = source.is_said().then(|| self.place(source, board)).transpose()?;
        let (to, new_base) = self.place(target, board)?;
        let from = said_source.map(|(peg, _)| peg);
        let top = || board.disk_at(from?, 0);
        let disk = match disk.label {
            Label::Unsaid => None,
            // A word that fits several disks can be checked against a peg's top disk.
            Label::Size(size) if from.is_some() && self.sized(size).len() > 1 => {
                Some(top().filter(|top| self.sized(size).contains(top)).unwrap_or(u32::MAX))
            }
            _ => Some(self.disk(disk.label).ok_or(Obstacle::UnknownDisk(disk))?),
        };
        let found = Move { disk, source: from, target: to };
        match (said_source, new_base) {
            _ if from == Some(to) || from.is_some() && disk.is_some() && disk != top() => Ok(found),
            (Some((peg, Some(base))), _) if board.disk_at(peg, 1) != Some(base) => {
                Err(Obstacle::NotOn(top().unwrap_or_default(), base))
            }
            (_, Some(base)) if board.disk_at(to, 0) != Some(base) => Err(Obstacle::Covered(base)),
            _ => Ok(found),
        }
    }

    /// The peg, and the disk if it is named by one, as in "on disk 2".
    #[inline]
    fn place(&self, slot: Slot, board: &Board) -> Result<(u8, Option<u32>), Obstacle> {
        if slot.label.family() != Family::DiskNames {
            return self.peg(slot.label).map(|peg| (peg, None)).ok_or(Obstacle::UnknownPeg(slot));
        }
        let disk = self.disk(slot.label).ok_or(Obstacle::UnknownDisk(slot))?;
        Ok((board.peg_of(disk).ok_or(Obstacle::NoSuchDisk(disk))?, Some(disk)))
    }

    fn sized(&self, size: Size) -> std::ops::Range<u32> {
        if self.options.names.disks.is_some() { 0..0 } else { size.among(self.options.disks()) }
    }

    #[inline]
    pub(crate) fn disk(&self, label: Label) -> Option<u32> {
        match (label, &self.options.names.disks) {
            (Label::Disk(disk), _) => Some(disk),
            (Label::OnDisk(disk), _) => self.disk(Label::Number(disk)),
            (_, Some(names)) => self.disk(*names.get(&label)?),
            (Label::Number(disk), _) => Some(disk.saturating_add(self.disks_from_zero.into())),
            (Label::Ordinal(disk), _) => Some(disk),
            (Label::Middle, _) => self.disk(Label::Size(Size::Medium)),
            (Label::Size(size), _) => Some(self.sized(size)).filter(|it| it.len() == 1)?.next(),
            _ => None,
        }
    }

    /// A 0 where pegs count from 1 wraps round to no peg at all.
    #[inline]
    pub(crate) fn peg(&self, label: Label) -> Option<u8> {
        let Options { pegs, source, target, .. } = *self.options;
        match (label, &self.options.names.pegs, self.initials) {
            (Label::Peg(peg), ..) => Some(peg),
            (_, Some(names), _) => self.peg(*names.get(&label)?),
            (Label::Letter(letter), _, Some((letters, meanings))) => {
                self.peg(meanings[letters.iter().position(|it| it - b'A' == letter)?])
            }
            (Label::Letter(peg), ..) => Some(peg),
            (Label::Number(number), ..) => {
                let first = self.first_peg.or(self.options.first_peg).unwrap_or(1);
                Some((number.min(254) as u8).wrapping_sub(first))
            }
            (Label::Ordinal(rank), ..) => (rank.min(254) as u8).checked_sub(1),
            (Label::Left, ..) => Some(0),
            (Label::Middle, ..) => (pegs % 2 == 1).then_some(pegs / 2),
            (Label::Right, ..) => Some(pegs - 1),
            (Label::Source, ..) => source,
            (Label::Target, ..) => target,
            (Label::Spare, ..) if pegs == 3 && source != target => Some(3 - source? - target?),
            _ => None,
        }
    }

    /// What a label was taken to mean, unless that goes without saying. The first part sorts them.
    pub(crate) fn inferred(&self, label: Label, is_disk: bool) -> Option<((u8, u32), String)> {
        match label {
            Label::Unsaid | Label::Peg(_) | Label::Disk(_) | Label::Leap => None,
            Label::Number(_) | Label::OnDisk(_) if !(is_disk && self.disks_from_zero) => None,
            Label::Letter(_) if self.initials.is_none() => None,
            Label::Ordinal(_) if is_disk => None,
            _ if is_disk => Some(match self.disk(label) {
                Some(disk) => ((1, disk), format!("disk {disk}")),
                None => ((2, 0), "any disk of that size".to_owned()),
            }),
            _ => self
                .peg(label)
                .map(|peg| ((0, peg.into()), format!("peg {}", char::from(b'A' + peg.min(25))))),
        }
    }
}

fn initials(
    pegs: impl Iterator<Item = Label> + Clone,
    options: &Options,
) -> Option<(&'static [u8; 3], [Label; 3])> {
    let is_unusual = |label| matches!(label, Label::Letter(3..));
    (options.pegs == 3 && !options.names.has_pegs() && pegs.clone().any(is_unusual))
        .then_some(())?;
    let covered = |letters: &[u8]| {
        pegs.clone().filter(|&peg| letters.iter().any(|it| peg == Label::Letter(it - b'A'))).count()
    };
    // Without its S, "A to D" names a peg that is not there.
    let fitting = INITIALS.into_iter().rev().filter(|it| it.1 != ROLES || covered(b"S") > 0);
    fitting.max_by_key(|it| covered(it.0)).filter(|it| covered(it.0) > covered(b"ABC"))
}
