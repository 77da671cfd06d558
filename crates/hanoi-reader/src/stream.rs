//! Takes a text a piece at a time. The middle of a long plain list is handed over as it comes and
//! then forgotten, so that such a list may have any length. Any other text is kept.

use std::ops::Range;

use crate::{
    Answer, MAX_TEXT_BYTES, Move, Options, Place, Text, chat, context::Streamed, item::Written,
    symbols::SAMPLE, template::Template,
};

/// A list is looked for in the first so many bytes, then in twice as many, and so on.
const FIRST_LOOK: usize = 1 << 10;

/// Up to this length the text is kept whole, so that more than one list may follow.
const KEPT_BYTES: usize = 256 << 10;

/// So many moves are found, and then played, at a time. Two short loops beat one long one.
const BATCH: usize = 256;

/// A piece is taken so many bytes at a time, so that it is never copied whole.
const PIECE_BYTES: usize = 32 << 10;

/// The text is longer than [`MAX_TEXT_BYTES`], without any moves that were streamed.
#[derive(Clone, Copy, Debug)]
pub struct TooLong;

/// Takes the moves of a plain list as they come.
pub trait Player {
    /// The list has begun with the moves of this answer.
    fn begin(&mut self, answer: &Answer, text: &Text<'_>);

    /// Takes the next moves. `place` says where the one with some index stands.
    fn play(&mut self, moves: &[Move], place: &dyn Fn(usize) -> Place);

    /// The peg of each disk after the moves so far, smallest disk first.
    fn position(&self) -> Vec<u8>;
}

/// Takes a text in pieces, which may be split anywhere.
#[derive(Clone, Default)]
pub struct Reader {
    /// All of the text, or of a long one with a stream the part before that.
    kept: Vec<u8>,
    /// The length of the last beginning in which a list was looked for.
    looked: usize,
    stream: Option<Stream>,
}

#[derive(Clone)]
struct Stream {
    /// A period runs from the first label of one move to that of the next.
    template: Template,
    model: Written,
    first_peg: u8,
    /// The moves before the stream, and where it begins in the bytes and in their text.
    head: Vec<Move>,
    at_byte: usize,
    at: usize,
    /// The text after the moves that were handed over. At least one move is held back in it.
    tail: Vec<u8>,
    count: u64,
    /// Other text has come, so all the rest is kept.
    is_over: bool,
    first_line: u64,
    lines_per_move: u64,
    /// A move's excerpt is this text, and its period but for so many bytes at the end.
    excerpt: (String, usize),
    period_bytes: usize,
}

impl Reader {
    /// Takes the next piece.
    ///
    /// # Errors
    ///
    /// If the text to keep has grown too long.
    pub fn feed(
        &mut self,
        bytes: &[u8],
        options: &Options,
        player: &mut impl Player,
    ) -> Result<(), TooLong> {
        // A short text that comes in one piece is likely to be read only once.
        let may_look = (!self.kept.is_empty() || bytes.len() > KEPT_BYTES) && !options.is_game;
        for piece in bytes.chunks(PIECE_BYTES) {
            let kept =
                self.stream.as_ref().map_or(self.kept.len(), |it| it.at_byte + it.tail.len());
            if kept + piece.len() > MAX_TEXT_BYTES {
                return Err(TooLong);
            }
            if self.stream.is_none() || self.kept.len() <= KEPT_BYTES {
                self.kept.extend_from_slice(piece);
            }
            match &mut self.stream {
                Some(stream) => stream.feed(piece, player),
                None if may_look => self.look(options, player),
                None => {}
            }
        }
        Ok(())
    }

    fn look(&mut self, options: &Options, player: &mut impl Player) {
        while self.stream.is_none() && 2 * self.looked < KEPT_BYTES {
            let length = FIRST_LOOK.max(2 * self.looked);
            let Some(beginning) = self.kept.get(..length) else { return };
            self.looked = length;
            self.stream = Stream::new(beginning, options, player);
            if let Some(stream) = &mut self.stream {
                stream.feed(&self.kept[stream.at_byte..], player);
            }
        }
    }

    /// Reads the text as it stands, and gives `work` its answer, and how many moves were streamed.
    /// If [`Answer::streamed_at`] is set, the moves before that index and those streamed are the
    /// ones that the player has had.
    ///
    /// # Errors
    ///
    /// If what follows a long list changes how it reads, for which it would have to be kept.
    pub fn read<T>(
        &self,
        options: &Options,
        player: &impl Player,
        goes_on: &dyn Fn() -> bool,
        work: impl FnOnce(&Text<'_>, Answer, u64) -> T,
    ) -> Result<T, TooLong> {
        let is_needed =
            |it: &&Stream| it.count > 0 && (!it.is_over || self.kept.len() > KEPT_BYTES);
        let Some(stream) = self.stream.as_ref().filter(is_needed) else {
            let joined =
                self.stream.as_ref().filter(|it| it.count == 0).map(|it| it.joined(&self.kept));
            let text = Text::decoded(joined.as_ref().unwrap_or(&self.kept), options.is_game);
            return Ok(work(&text, text.answer(options, goes_on), 0));
        };
        let joined = stream.joined(&self.kept);
        let mut text = Text::new(&joined);
        let (count, lines) = (stream.count, stream.count * stream.lines_per_move);
        // If the text has turned out to be chat messages, the streamed moves are not in the reply.
        let head = &joined[stream.at_byte - stream.at..stream.at_byte];
        if !text.as_str().as_bytes().starts_with(head) {
            return Ok(work(&text, text.answer(options, goes_on), 0));
        }
        text.streamed = Some(Streamed { at: stream.at, count, lines, position: player.position() });
        let mut answer = text.answer(options, goes_on);
        let is_across = answer.span.as_ref().is_some_and(|it| it.contains(&stream.at));
        answer.streamed_at = answer.streamed_at.filter(|&at| at <= answer.moves.len());
        match answer.streamed_at {
            Some(at) if answer.moves[..at] == stream.head => Ok(work(&text, answer, count)),
            None if !is_across || answer.error.is_some() => Ok(work(&text, answer, 0)),
            _ if self.kept.len() > KEPT_BYTES => Err(TooLong),
            _ => {
                let text = Text::new(&self.kept);
                Ok(work(&text, text.answer(options, goes_on), 0))
            }
        }
    }
}

impl Stream {
    /// The stream of the list that these bytes end in, if its reading is settled.
    fn new(bytes: &[u8], options: &Options, player: &mut impl Player) -> Option<Self> {
        let valid = bytes.utf8_chunks().next()?.valid();
        let text = Text::new(valid.as_bytes());
        if chat::begins_calls(text.as_str()) {
            return None;
        }
        let mark = valid.strip_suffix(text.as_str())?.len();
        let mut answer = text.answer(options, &|| true);
        // The last move may be cut off.
        let index = answer.moves.len().checked_sub(3).filter(|&it| it > SAMPLE)?;
        let &[last, model, next] = &answer.written[index - 1..index + 2] else { return None };
        let first_label = |it: &Written| {
            it.slots().iter().filter(|it| it.is_said()).map(|it| it.at as usize).min()
        };
        let (at, end) = (first_label(&model)?, first_label(&next)?);
        let mut template = Template::new(&model, text.as_str(), at..end, options)?;
        let (_, last_length) = template.read(&text.as_str().as_bytes()[first_label(&last)?..])?;

        // Other words between two moves could end the list, so each would have to be looked at.
        let excerpt = text.excerpt(model.span.range());
        let excerpt = if excerpt.end > end { model.span.range() } else { excerpt };
        let between = text
            .as_str()
            .get(excerpt.end..text.excerpt(next.span.range()).start.max(excerpt.end))?;
        let is_steady =
            first_label(&last)? + last_length == at && !between.contains(char::is_alphanumeric);
        (is_steady && answer.is_plain && !answer.in_thinking && !answer.is_merged).then_some(())?;

        answer.moves.truncate(index);
        player.begin(&answer, &text);
        Some(Self {
            template,
            model,
            first_peg: answer
                .first_peg
                .filter(|_| model.target.label.number().is_some())
                .unwrap_or(0),
            head: answer.moves,
            at_byte: mark + at,
            at,
            tail: Vec::new(),
            count: 0,
            is_over: false,
            first_line: text.line(model.span.start as usize)?,
            lines_per_move: text.line(end)? - text.line(at)?,
            excerpt: (text.as_str()[excerpt.start.min(at)..at].to_owned(), end - excerpt.end),
            period_bytes: end - at,
        })
    }

    fn joined(&self, kept: &[u8]) -> Vec<u8> {
        [&kept[..self.at_byte], &self.tail].concat()
    }

    fn feed(&mut self, bytes: &[u8], player: &mut impl Player) {
        let mut tail = std::mem::take(&mut self.tail);
        tail.extend_from_slice(bytes);
        let (mut start, mut moves, mut starts) = (0, [Move::default(); BATCH], [0; BATCH]);
        while !self.is_over {
            let found = self.fill(&tail, start, &mut moves, &mut starts);
            let handed = found.saturating_sub(1);
            player.play(&moves[..handed], &|at| self.place(&tail, starts[at]..starts[at + 1], at));
            (start, self.count) =
                (if found > 0 { starts[handed] } else { start }, self.count + handed as u64);
            if found < BATCH {
                // Numbers may have grown since the first move, and the stencil reads ahead.
                self.is_over = tail.len() - start > 3 * (self.period_bytes + 32);
                break;
            }
        }
        tail.drain(..start);
        self.tail = tail;
    }

    /// Finds the moves from `start` on, as long as their steps count on, and gives their number.
    #[inline(never)]
    fn fill(
        &mut self,
        text: &[u8],
        mut start: usize,
        moves: &mut [Move; BATCH],
        starts: &mut [usize; BATCH],
    ) -> usize {
        let first_step = self.model.step().map(|step| u64::from(step) + self.count);
        let (has_disk, first_peg) = (self.model.disk.is_said(), self.first_peg);
        for at in 0..BATCH {
            let Some(([step, disk, source, target], length)) = self.template.read(&text[start..])
            else {
                return at;
            };
            if first_step.is_some_and(|first| first + at as u64 != u64::from(step)) {
                return at;
            }
            let [source, target] = [source, target].map(|peg| (peg as u8).wrapping_sub(first_peg));
            (moves[at], starts[at]) =
                (Move { disk: has_disk.then_some(disk), source: Some(source), target }, start);
            start += length;
        }
        BATCH
    }

    fn place(&self, text: &[u8], period: Range<usize>, index: usize) -> Place {
        let (before, after) = &self.excerpt;
        let excerpt =
            format!("{before}{}", String::from_utf8_lossy(&text[period.start..period.end - after]));
        Place { line: self.first_line + self.lines_per_move * (self.count + index as u64), excerpt }
    }
}
