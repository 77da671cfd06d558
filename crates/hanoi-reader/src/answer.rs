//! From a list to its moves, with all that a report needs to say about how it was read.

use std::ops::Range;

use crate::{
    accounting,
    board::Board,
    context::Context,
    error::{Error, ErrorKind},
    item::{Item, Slot, Span, Written},
    label::Family,
    list::List,
    symbols::{Obstacle, SAMPLE, Symbols},
};

/// So many inferred labels are enough to show the mapping.
const MOST_INFERRED: usize = 12;

/// A move as an answer gives it, legal or not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Move {
    /// The disk, if it is named. The smallest is 1, and a number too large is `u32::MAX`.
    pub disk: Option<u32>,
    /// The peg that it leaves, if that is named. Pegs count from 0, and may not exist.
    pub source: Option<u8>,
    /// The peg that it reaches.
    pub target: u8,
}

impl Move {
    /// Whether the two are the same in all that both say.
    pub(crate) fn agrees(self, other: Self) -> bool {
        self.target == other.target
            && self.disk.zip(other.disk).is_none_or(|(one, other)| one == other)
            && self.source.zip(other.source).is_none_or(|(one, other)| one == other)
    }
}

/// What a text gives as its answer.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Answer {
    /// The moves before the error, or before the first that are left out.
    pub moves: Vec<Move>,
    /// Why the reading stops after those.
    pub error: Option<Error>,
    /// A game's closing turn repeats the earlier moves, and is left out. That is sure to be right
    /// only if those reached the goal, which the reader does not know. Otherwise this applies.
    pub error_unless_over: Option<Error>,
    /// How many moves it has, with those after the error.
    pub count: usize,
    /// Its bytes in [`Text::as_str`](crate::Text::as_str).
    pub span: Option<Range<usize>>,
    /// The number of the first peg, if it numbers its pegs.
    pub first_peg: Option<u8>,
    /// It calls the smallest disk 0.
    pub disks_from_zero: bool,
    /// What its unusual names were taken to mean, in words.
    pub relabelling: Option<String>,
    /// It is cut off.
    pub is_truncated: bool,
    /// It leaves moves out.
    pub is_elided: bool,
    /// More moves follow those that it leaves out.
    pub is_resumed: bool,
    /// A move that was said twice counts once, or a row replaced another.
    pub is_merged: bool,
    /// It stands in a model's thinking.
    pub in_thinking: bool,
    /// How many of `moves` stand before those that a [`Reader`](crate::Reader) streamed, if it did.
    pub streamed_at: Option<usize>,
    pub(crate) written: Vec<Written>,
    /// Its numbers and letters mean just what they say.
    pub(crate) is_plain: bool,
}

impl Answer {
    /// The bytes of the move with this index.
    pub fn span_of(&self, index: usize) -> Range<usize> {
        self.written[index].span.range()
    }

    /// Whether anything in the text looks like an answer, readable or not.
    pub(crate) fn has_moves(&self) -> bool {
        self.error.as_ref().is_none_or(|it| it.kind != ErrorKind::NoMoves)
    }

    pub(crate) fn refusal(error: Error) -> Self {
        Self { span: error.span.clone(), error: Some(error), ..Self::default() }
    }

    /// `items` are those of the list's section, or none where the syntax is given.
    pub(crate) fn new(mut list: List, items: &[Item], context: &Context) -> Self {
        let options = context.options;
        let mut board = Board::new(&options.start, options);
        context.spend(options.start.len());
        let symbols = Symbols::new(list.moves.iter(), options, &mut board);
        let mut answer = Self {
            count: list.moves.len(),
            span: Some(list.span.range()),
            first_peg: symbols.first_peg,
            disks_from_zero: symbols.disks_from_zero,
            relabelling: relabelling(&list.moves, &symbols, context),
            is_truncated: list.is_bracketed && !list.is_closed,
            is_merged: !list.merged.is_empty(),
            streamed_at: list.streamed_at,
            is_plain: symbols.is_plain(),
            ..Self::default()
        };
        if let Some(error) = unsettled(&list.moves, &symbols, &mut board, context) {
            return Self { error: Some(error), ..answer };
        }
        let completed = answer.resolve(&list, &symbols, board, context);
        if !items.is_empty() {
            answer.account(&list, &completed, items, &symbols, context);
        }
        answer.written = std::mem::take(&mut list.moves);
        answer
    }

    /// Fills `moves`, and gives them with the disks and the sources that they leave unsaid.
    fn resolve(
        &mut self,
        list: &List,
        symbols: &Symbols,
        mut board: Board,
        context: &Context,
    ) -> Vec<Move> {
        let mut completed = Vec::with_capacity(list.moves.len());
        for (at, written) in list.moves.iter().enumerate().take_while(|_| context.spend(16)) {
            if let Some(streamed) = context.streamed.filter(|_| list.streamed_at == Some(at)) {
                board = Board::new(&streamed.position, context.options);
            }
            let resolved = symbols.resolve(written, &board).or_else(|obstacle| match obstacle {
                // A game goes on after such a move, which is handed over as one of no disk.
                Obstacle::NoSuchDisk(_) | Obstacle::NotOn(..) | Obstacle::Covered(_)
                    if context.options.is_game =>
                {
                    Ok(Move { disk: Some(u32::MAX), source: None, target: 0 })
                }
                _ => Err(obstacle),
            });
            match resolved {
                Ok(next) => {
                    self.moves.push(next);
                    completed.push(board.complete(next));
                    board.play(next);
                }
                Err(obstacle) => {
                    self.error = Some(Error::obstacle(obstacle, written, context));
                    break;
                }
            }
        }
        completed
    }

    /// Stops the moves at the first that are left out, or at what is not accounted for.
    fn account(
        &mut self,
        list: &List,
        completed: &[Move],
        items: &[Item],
        symbols: &Symbols,
        context: &Context,
    ) {
        let rank = |span: Span| list.moves.partition_point(|it| it.span.start < span.start);
        let paragraph = &items[accounting::paragraph(list, items, context)];
        let dots = paragraph.iter().find_map(|item| match item {
            Item::Ellipsis(span)
                if rank(*span) > 0 && (!list.is_closed || span.start < list.span.end) =>
            {
                Some(*span)
            }
            _ => None,
        });
        self.is_truncated |= matches!(paragraph.last(), Some(Item::CutOff));
        let stray = accounting::first_stray(list, completed, items, symbols, context);
        match (dots, stray) {
            (_, Some(stray)) if dots.is_none_or(|dots| stray.end < dots.start) => {
                let earlier = self.error.as_ref().and_then(|it| it.span.as_ref());
                if earlier.is_none_or(|it| stray.range().start < it.start) {
                    self.moves.truncate(rank(stray));
                    self.error = Some(Error::unaccounted(stray, list.moves.first(), context));
                }
            }
            (Some(dots), _) if rank(dots) <= self.moves.len() => {
                (self.is_elided, self.is_resumed) =
                    (true, rank(dots) < self.count || stray.is_some());
                (self.count, self.error) = (rank(dots), None);
                self.moves.truncate(self.count);
            }
            _ => {}
        }
    }
}

/// Gives a move its other reading.
type Reread = fn(&Written) -> Written;

/// Refuses a list whose first moves fit two readings, or fit only one that was not taken.
fn unsettled(
    moves: &[Written],
    symbols: &Symbols,
    board: &mut Board,
    context: &Context,
) -> Option<Error> {
    if symbols.is_ambiguous {
        let cause = "the moves are legal whether the pegs count from 0 or from 1";
        let advice = Some("give the first peg".to_owned());
        return Some(Error { advice, ..Error::new(ErrorKind::Ambiguous, cause, None) });
    }
    let (sample, guess) = (&moves[..moves.len().min(SAMPLE)], moves.first()?.guess);
    let readings: [(bool, Reread, &str); 3] = [
        (
            guess.order,
            |it| Written { source: it.target, target: it.source, ..*it },
            "which peg is the source",
        ),
        (
            guess.disk || guess.disk_or_step && moves.len() < 3 && !moves[0].is_bare(),
            |it| Written { disk: Slot::default(), ..*it },
            "which number is the disk",
        ),
        (
            guess.source,
            |it| Written { disk: it.source, source: it.disk, ..*it },
            "whether the first number is a disk or a peg",
        ),
    ];
    readings.into_iter().filter(|it| it.0).find_map(|(_, reread, question)| {
        let other: Vec<_> = sample.iter().map(reread).collect();
        let fits = Symbols::new(other.iter(), context.options, board).reach(other.iter(), board)
            == other.len();
        (fits && symbols.reach(sample.iter(), board) < sample.len())
            .then(|| Error::unclear(question, &sample[0], context))
    })
}

fn relabelling(moves: &[Written], symbols: &Symbols, context: &Context) -> Option<String> {
    let (mut seen, mut found) = (Vec::new(), Vec::new());
    for written in moves.iter().take(SAMPLE) {
        for (slot, is_disk) in
            [(written.source, false), (written.target, false), (written.disk, true)]
        {
            let is_disk = is_disk || slot.label.family() == Family::DiskNames;
            if found.len() < MOST_INFERRED && !seen.contains(&(slot.label, is_disk)) {
                seen.push((slot.label, is_disk));
                let meaning = symbols.inferred(slot.label, is_disk);
                found.extend(
                    meaning.map(|(rank, meaning)| {
                        (rank, format!("{} is {meaning}", context.word(slot)))
                    }),
                );
            }
        }
    }
    found.sort();
    found.into_iter().map(|(_, text)| text).reduce(|all, text| format!("{all}, {text}"))
}
