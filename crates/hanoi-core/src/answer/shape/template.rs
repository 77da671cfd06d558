//! The fast path: once a list has settled, its text is matched byte for byte against that of the
//! last move, with holes for the step, the disk and the pegs.

use std::ops::Range;

use crate::answer::{
    Terms,
    candidate::Sink,
    clause::{Clause, Role},
    group::List,
    segment::Segment,
    written::{Label, Place, Point, Written},
};

/// Wording is compared so many bytes at a time.
const CHUNK: usize = size_of::<u128>();

/// So many moves are found, and then played, at a time. Two short loops beat one long one.
const BATCH: usize = 256;

/// A number of up to so many digits cannot overflow.
const MOST_DIGITS: usize = 9;

#[derive(Clone)]
pub(in crate::answer) struct Template {
    /// The wording before each hole, and that after the last.
    holes: Vec<(Vec<u8>, Role)>,
    ending: Vec<u8>,
    /// How many letters are pegs, or `None` where pegs are numbers.
    letters: Option<u8>,
    has_disk: bool,
    /// The bytes before a move's excerpt and after it, and the line breaks among those.
    margins: (usize, usize),
    lines: u64,
}

/// The template, for moves whose numbers have as many digits as those of the last.
#[derive(Default)]
struct Stencil {
    /// The wording, and a mask that leaves out the holes.
    chunks: Vec<(u128, u128)>,
    /// In the order of [`Role`].
    holes: [Range<usize>; 4],
    length: usize,
}

struct Matched {
    start: usize,
    disk: u32,
    source: u32,
    target: u32,
}

impl Template {
    /// The template of this part of the segment, which holds just the move, unless its labels are
    /// words.
    pub(in crate::answer) fn of(
        last: &Clause,
        segment: Segment<'_>,
        period: Range<usize>,
        terms: &Terms,
    ) -> Option<Self> {
        let Written { disk: Label::Disk(_) | Label::Unsaid, source, target } = last.written()
        else {
            return None;
        };
        let letters = match (source, target) {
            (Label::Number(_), Label::Number(_)) => None,
            (Label::Letter(_), Label::Letter(_)) => Some(terms.pegs() as u8),
            _ => return None,
        };
        let is_exact = match segment.is_cut {
            true => last.excerpt.end == period.end,
            false => segment.marker.is_none() && !segment.ending.is_empty(),
        };
        (is_exact && last.line == segment.start.line).then_some(())?;
        let text = [&segment.text[period.clone()], segment.ending].concat();
        let mut template = Self {
            holes: Vec::new(),
            ending: Vec::new(),
            letters,
            has_disk: last.has(Role::Disk),
            margins: (last.excerpt.start.checked_sub(period.start)?, segment.ending.len()),
            lines: Point::default().after(&text).line,
        };
        let (text, mut at, mut fields) = (text.as_bytes(), 0, last.fields.clone());
        fields.sort_by_key(|field| field.at);
        for field in fields {
            let start = field.at.checked_sub(segment.start.offset + period.start as u64)? as usize;
            template.holes.push((text.get(at..start)?.to_vec(), field.role));
            at = start + template.width(field.role, &text[start..])?;
        }
        template.ending = text[at..].to_vec();
        Some(template)
    }

    /// The length of the label that the text begins with. Anything unusual is left to the slow path.
    fn width(&self, role: Role, text: &[u8]) -> Option<usize> {
        match (role, self.letters) {
            (Role::Source | Role::Target, Some(pegs)) => {
                (text.first()?.wrapping_sub(b'A') < pegs).then_some(1)
            }
            _ => Some(text.iter().take_while(|it| it.is_ascii_digit()).count())
                .filter(|it| (1..=MOST_DIGITS).contains(it)),
        }
    }

    /// Cuts the stencil to fit the move that the text begins with, if that has the wording.
    #[cold]
    fn refit(&self, stencil: &mut Stencil, text: &[u8]) -> Option<()> {
        let mut at = 0;
        for (wording, role) in &self.holes {
            let width = self.width(*role, text[at..].strip_prefix(&wording[..])?)?;
            at += wording.len() + width;
            *stencil.holes.get_mut(*role as usize)? = at - width..at;
        }
        text[at..].strip_prefix(&self.ending[..])?;
        stencil.length = at + self.ending.len();
        stencil.chunks.clear();
        for start in (0..stencil.length).step_by(CHUNK) {
            let bytes = |range: &Range<usize>| {
                let below = |end: usize| {
                    u128::MAX.unbounded_shr(8 * (start + CHUNK).saturating_sub(end) as u32)
                };
                below(range.end) & !below(range.start)
            };
            let mask = stencil
                .holes
                .iter()
                .fold(bytes(&(0..stencil.length)), |mask, hole| mask & !bytes(hole));
            stencil
                .chunks
                .push((u128::from_le_bytes(*text.get(start..)?.first_chunk()?) & mask, mask));
        }
        Some(())
    }

    /// Adds the moves that match to the list, and returns where they end. The last of them is
    /// left to the slow path, which so always knows the move before.
    pub(in crate::answer) fn skim<S: Sink>(
        &self,
        text: &str,
        start: Point,
        list: &mut List<S>,
    ) -> Point {
        // A loop for each kind of label is twice as fast as one that asks at every move.
        let unsaid = |_| Label::Unsaid;
        match (self.has_disk, self.letters) {
            (true, Some(_)) => self.skim_as(text, start, list, Label::Disk, Label::Letter),
            (true, None) => self.skim_as(text, start, list, Label::Disk, Label::Number),
            (false, Some(_)) => self.skim_as(text, start, list, unsaid, Label::Letter),
            (false, None) => self.skim_as(text, start, list, unsaid, Label::Number),
        }
    }

    #[inline(never)]
    fn skim_as<S: Sink>(
        &self,
        text: &str,
        start: Point,
        list: &mut List<S>,
        as_disk: impl Fn(u32) -> Label,
        as_peg: impl Fn(u32) -> Label,
    ) -> Point {
        let (mut stencil, mut batch) = (Stencil::default(), Vec::with_capacity(BATCH));
        let (mut point, mut last_step) = (start, list.last().step());
        loop {
            let text = &text[(point.offset - start.offset) as usize..];
            self.fill(&mut batch, &mut stencil, text.as_bytes(), last_step);
            let Some((last, moves)) = batch.split_last() else { break };
            let written = |it: &Matched| Written {
                disk: as_disk(it.disk),
                source: as_peg(it.source),
                target: as_peg(it.target),
            };
            list.stream(moves.iter().map(written), |at| Place {
                line: point.line + self.lines * at as u64,
                text: &text[batch[at].start + self.margins.0..batch[at + 1].start - self.margins.1],
            });
            point.offset += last.start as u64;
            point.line += self.lines * moves.len() as u64;
            last_step = last_step.map(|step| step + moves.len() as u32);
            if batch.len() < BATCH {
                break;
            }
        }
        list.renumber(last_step);
        point
    }

    /// Finds the moves that the text begins with, as long as their steps count on.
    #[inline(never)]
    fn fill(
        &self,
        batch: &mut Vec<Matched>,
        stencil: &mut Stencil,
        text: &[u8],
        last_step: Option<u32>,
    ) {
        let (pegs, mut start) = (self.letters.map_or((b'0', 10), |pegs| (b'A', pegs)), 0);
        batch.clear();
        loop {
            while let Some([step, disk, source, target]) = stencil.read(&text[start..], pegs) {
                let counts_on = |last| step.checked_sub(last) == Some(batch.len() as u32 + 1);
                if batch.len() == BATCH || !last_step.is_none_or(counts_on) {
                    return;
                }
                batch.push(Matched { start, disk, source, target });
                start += stencil.length;
            }
            if self.refit(stencil, &text[start..]).is_none() {
                return;
            }
        }
    }
}

impl Stencil {
    /// The values in the holes, if the text has the wording around them. Each byte of a peg is one
    /// of so many, from the first.
    #[inline(always)]
    fn read(&self, text: &[u8], pegs: (u8, u8)) -> Option<[u32; 4]> {
        let text = text.get(..self.chunks.len() * CHUNK).filter(|_| self.length > 0)?;
        for (found, &(wording, mask)) in text.as_chunks().0.iter().zip(&self.chunks) {
            (u128::from_le_bytes(*found) & mask == wording).then_some(())?;
        }
        let value = |role: Role, (first, count): (u8, u8)| {
            let digit = |byte: u8| {
                Some(u32::from(byte.wrapping_sub(first))).filter(|&it| it < count.into())
            };
            match text.get(self.holes[role as usize].clone())? {
                &[byte] => digit(byte),
                bytes => bytes.iter().try_fold(0, |value, &byte| Some(10 * value + digit(byte)?)),
            }
        };
        let digits = (b'0', 10);
        Some([
            value(Role::Step, digits)?,
            value(Role::Disk, digits)?,
            value(Role::Source, pegs)?,
            value(Role::Target, pegs)?,
        ])
    }
}
