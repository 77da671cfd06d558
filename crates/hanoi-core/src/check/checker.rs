//! Checks an answer that comes a piece at a time.

use std::{fmt, io, sync::Arc};

use hanoi_reader::{self as reader, Answer, Place, Reader, Text};

use super::{CheckOptions, Report, context::Context, reading, replay::Replay, reporting};
use crate::{Error, FirstPeg, Move, Puzzle, Result};

/// Text is fed so many bytes at a time, so that the check can be cancelled in between.
const PIECE_BYTES: usize = 512 << 10;

/// Checks one answer, a piece at a time. Moves, and a text that is one plain list of them, take
/// memory that does not grow with their length.
///
/// It takes either text or moves, not both. Once a call has failed at a limit or been cancelled,
/// every later call fails in the same way. A clone goes on by itself, except that cancelling one
/// cancels both. As an [`io::Write`] it takes text.
#[derive(Clone)]
pub struct Checker {
    player: Player,
    /// An error if the options do not fit the puzzle, or the text is too long.
    reading: Result<Arc<reader::Options>>,
    input: Input,
}

#[derive(Clone)]
enum Input {
    Nothing,
    Text(Box<Reader>),
    Moves { count: u64 },
}

/// Plays the moves that cannot wait for the report.
#[derive(Clone)]
struct Player {
    context: Arc<Context>,
    replay: Option<Box<Replay>>,
}

impl reader::Player for Player {
    fn begin(&mut self, answer: &Answer, text: &Text<'_>) {
        let replay = self.replay.insert(Box::new(Replay::new(&self.context, answer.first_peg)));
        replay.play_answer(&self.context, answer, text, 0);
    }

    fn play(&mut self, moves: &[reader::Move], place: &dyn Fn(usize) -> Place) {
        if let Some(replay) = &mut self.replay {
            replay.play(&self.context, moves, &|at| Some(place(at)));
        }
    }

    fn position(&self) -> Vec<u8> {
        let position = self.replay.as_ref().map(|it| it.board.position(&self.context.puzzle));
        position.as_ref().unwrap_or(self.context.puzzle.start()).by_disk().to_vec()
    }
}

impl Puzzle {
    /// A checker that takes an answer a piece at a time, as text or as moves.
    pub fn checker(&self, options: &CheckOptions) -> Checker {
        let context = Arc::new(Context::new(self.clone(), options.clone()));
        let reading = reading::options(self, options).map(Arc::new);
        Checker { player: Player { context, replay: None }, reading, input: Input::Nothing }
    }
}

impl Checker {
    /// Takes the next piece of text. Pieces may be split anywhere, even inside a character.
    ///
    /// # Errors
    ///
    /// As [`Puzzle::check`], and `InvalidInput` after moves.
    pub fn feed(&mut self, text: impl AsRef<[u8]>) -> Result<()> {
        self.feed_bytes(text.as_ref())
    }

    fn feed_bytes(&mut self, bytes: &[u8]) -> Result<()> {
        let options = self.reading()?;
        if let Input::Nothing = self.input {
            self.input = Input::Text(Box::default());
        }
        let Input::Text(reader) = &mut self.input else { return Err(mixed()) };
        for (index, piece) in bytes.chunks(PIECE_BYTES).enumerate() {
            if index > 0 && !self.player.context.goes_on() {
                break;
            }
            if reader.feed(piece, &options, &mut self.player).is_err() {
                (self.reading, self.input) = (Err(reading::too_long()), Input::Nothing);
                break;
            }
        }
        self.reading().map(drop)
    }

    /// The reader's options, unless the check has failed.
    fn reading(&self) -> Result<Arc<reader::Options>> {
        self.player.context.outcome().and_then(|()| self.reading.clone())
    }

    /// Takes the next moves.
    ///
    /// # Errors
    ///
    /// As [`Puzzle::check`], and `InvalidInput` after text.
    pub fn feed_moves(&mut self, moves: &[Move]) -> Result<()> {
        self.play(moves, |it| (Some(it.disk()), it.source(), it.target()))
    }

    /// Takes the next moves as their source and target pegs, without the disks.
    #[doc(hidden)]
    pub fn feed_pairs(&mut self, pairs: &[(u8, u8)]) -> Result<()> {
        self.play(pairs, |&(source, target)| (None, source, target))
    }

    fn play<T>(&mut self, moves: &[T], parts: impl Fn(&T) -> (Option<u32>, u8, u8)) -> Result<()> {
        self.reading()?;
        if let Input::Nothing = self.input {
            self.input = Input::Moves { count: 0 };
        }
        let Input::Moves { count } = &mut self.input else { return Err(mixed()) };
        *count += moves.len() as u64;
        let Player { context, replay } = &mut self.player;
        let first = context.options.first_peg.map_or(0, FirstPeg::number);
        let replay = replay.get_or_insert_with(|| Box::new(Replay::new(context, Some(first))));
        let mut batch = Vec::new();
        for moves in moves.chunks(256) {
            batch.clear();
            batch.extend(moves.iter().map(&parts).map(|(disk, source, target)| {
                let [source, target] = [source, target].map(|peg| peg.min(254).wrapping_sub(first));
                reader::Move { disk, source: Some(source), target }
            }));
            replay.play(context, &batch, &|_| None);
        }
        context.outcome()
    }

    /// The report on the answer as it stands. More may be fed afterwards.
    ///
    /// # Errors
    ///
    /// As [`Puzzle::check`].
    pub fn report(&self) -> Result<Report> {
        let (options, Player { context, replay }) = (self.reading()?, &self.player);
        let played = || replay.as_deref().cloned().unwrap_or_else(|| Replay::new(context, None));
        let of_text = |text: &Text<'_>, answer: Answer, streamed: u64| {
            let first = answer.streamed_at.unwrap_or(0);
            let mut replay =
                if first > 0 { played() } else { Replay::new(context, answer.first_peg) };
            replay.play_answer(context, &answer, text, first);
            reporting::text(context, replay, answer, text, streamed)
        };
        let report = match &self.input {
            Input::Nothing => return context.puzzle.check("", &context.options),
            Input::Moves { count } => reporting::game(context, played(), *count),
            Input::Text(reader) => {
                let report = reader.read(&options, &self.player, &|| context.goes_on(), of_text);
                report.map_err(|_| reading::too_long())?
            }
        };
        reporting::conclude(context, report)
    }
}

impl io::Write for Checker {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.feed_bytes(bytes).map(|()| bytes.len()).map_err(io::Error::other)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn mixed() -> Error {
    Error::invalid("a checker takes either text or moves, not both")
}

impl fmt::Debug for Checker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Checker")
            .field("puzzle", &self.player.context.puzzle)
            .finish_non_exhaustive()
    }
}
