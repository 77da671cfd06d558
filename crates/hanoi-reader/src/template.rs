//! The fast path: text is matched byte for byte against that of one move, with holes for the step,
//! the disk and the pegs.

use std::ops::Range;

use crate::{
    Options,
    item::{Slot, Span, Written},
    label::Label,
};

/// Wording is compared so many bytes at a time.
const CHUNK: usize = size_of::<u128>();

/// A number of up to so many digits cannot overflow.
const MOST_DIGITS: usize = 9;

/// A hole's bytes are among so many, from this one on.
type Alphabet = (u8, u8);
const DIGITS: Alphabet = (b'0', 10);

/// Holes are in the order of [`Written::slots`].
#[derive(Clone)]
pub(crate) struct Template {
    /// The wording before each hole, in the order of the text, and that after the last.
    wording: Vec<(Vec<u8>, usize)>,
    ending: Vec<u8>,
    pegs: Alphabet,
    highest_peg: u32,
    /// How many bytes stand before the move's span, and after it.
    margins: (usize, usize),
    // The rest is a stencil for moves whose numbers have as many digits as those of the last.
    /// The wording, and a mask that leaves out the holes.
    chunks: Vec<(u128, u128)>,
    holes: [Range<usize>; 4],
    length: usize,
}

impl Template {
    /// The template of the `period` of the text that holds this move, unless its labels are words.
    pub(crate) fn new(
        model: &Written,
        text: &str,
        period: Range<usize>,
        options: &Options,
    ) -> Option<Self> {
        let pegs = match (model.source.label, model.target.label) {
            (Label::Number(_), Label::Number(_)) => DIGITS,
            (Label::Letter(_), Label::Letter(_)) => (b'A', options.pegs),
            _ => return None,
        };
        let span = model.span.range();
        let mut template = Self {
            wording: Vec::new(),
            ending: Vec::new(),
            pegs,
            highest_peg: options.highest_bare_peg(),
            margins: (span.start.saturating_sub(period.start), period.end.checked_sub(span.end)?),
            chunks: Vec::new(),
            holes: Default::default(),
            length: 0,
        };
        let (text, mut at) = (&text.as_bytes()[..period.end], period.start);
        let mut slots: Vec<_> =
            model.slots().into_iter().zip(0..).filter(|it| it.0.is_said()).collect();
        slots.sort_by_key(|(slot, _)| slot.at);
        for (slot, hole) in slots {
            (hole >= 2 || slot.label.number().is_some()).then_some(())?;
            template.wording.push((text.get(at..slot.at as usize)?.to_vec(), hole));
            at = slot.at as usize + template.width(hole, &text[slot.at as usize..])?;
        }
        template.ending = text[at..].to_vec();
        Some(template)
    }

    /// The length of the label that the text begins with.
    fn width(&self, hole: usize, text: &[u8]) -> Option<usize> {
        match self.pegs {
            (b'A', pegs) if hole >= 2 => (text.first()?.wrapping_sub(b'A') < pegs).then_some(1),
            _ => Some(text.iter().take_while(|it| it.is_ascii_digit()).count())
                .filter(|it| (1..=MOST_DIGITS).contains(it)),
        }
    }

    /// The values in the holes of the period that the text begins with, and its length. The last
    /// few bytes of a text never match.
    #[inline(always)]
    pub(crate) fn read(&mut self, text: &[u8]) -> Option<([u32; 4], usize)> {
        let values = self.read_as_last(text).or_else(|| self.refit(text))?;
        (values[2].max(values[3]) <= self.highest_peg).then_some((values, self.length))
    }

    /// The move that `rest` begins with, which is then passed.
    pub(crate) fn written(
        &mut self,
        model: &Written,
        text: &[u8],
        rest: &mut Range<usize>,
    ) -> Option<Written> {
        let (values, length) = self.read(&text[rest.clone()])?;
        let (start, slots) = (rest.start, model.slots());
        let [step, disk, source, target] = std::array::from_fn(|hole| {
            let label = match slots[hole].label {
                Label::Unsaid => Label::Unsaid,
                Label::Letter(_) => Label::Letter(values[hole] as u8),
                _ => Label::Number(values[hole]),
            };
            Slot { label, at: (start + self.holes[hole].start) as u32 }
        });
        rest.start += length;
        let span = Span::from(start + self.margins.0..rest.start - self.margins.1);
        Some(Written { step, disk, source, target, span, ..*model })
    }

    #[inline(always)]
    fn read_as_last(&self, text: &[u8]) -> Option<[u32; 4]> {
        let text = text.get(..self.chunks.len() * CHUNK).filter(|_| self.length > 0)?;
        for (found, &(wording, mask)) in text.as_chunks().0.iter().zip(&self.chunks) {
            (u128::from_le_bytes(*found) & mask == wording).then_some(())?;
        }
        let value = |hole: usize, (first, count): Alphabet| {
            let digit = |byte: u8| {
                Some(u32::from(byte.wrapping_sub(first))).filter(|&it| it < count.into())
            };
            match text.get(self.holes[hole].clone())? {
                &[byte] => digit(byte),
                bytes => bytes.iter().try_fold(0, |value, &byte| Some(10 * value + digit(byte)?)),
            }
        };
        Some([value(0, DIGITS)?, value(1, DIGITS)?, value(2, self.pegs)?, value(3, self.pegs)?])
    }

    /// Cuts the stencil to fit the move that the text begins with, if that has the wording.
    #[cold]
    fn refit(&mut self, text: &[u8]) -> Option<[u32; 4]> {
        let mut at = 0;
        self.length = 0;
        for (wording, hole) in &self.wording {
            let width = self.width(*hole, text[at..].strip_prefix(&wording[..])?)?;
            at += wording.len() + width;
            self.holes[*hole] = at - width..at;
        }
        text[at..].strip_prefix(&self.ending[..])?;
        let length = at + self.ending.len();
        self.chunks.clear();
        for start in (0..length).step_by(CHUNK) {
            let below = |end: usize| {
                u128::MAX.unbounded_shr(8 * (start + CHUNK).saturating_sub(end) as u32)
            };
            let mask = self
                .holes
                .iter()
                .fold(below(length), |mask, hole| mask & !(below(hole.end) & !below(hole.start)));
            self.chunks
                .push((u128::from_le_bytes(*text.get(start..)?.first_chunk()?) & mask, mask));
        }
        self.length = length;
        self.read_as_last(text)
    }
}
