//! Every candidate solution in a text, for studies of reasoning traces.

use std::ops::Range;

use encoding_rs::{Encoding, UTF_8};

use super::{CheckOptions, Note, Report, context::Context, reading, replay::Replay, reporting};
use crate::{Error, Move, Puzzle, Result};

/// One candidate solution in a text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Attempt {
    span: Range<usize>,
    in_thinking: bool,
    moves: Vec<Move>,
    report: Report,
}

impl Puzzle {
    /// Every try at the puzzle in a text, in order, whether or not it is in the thinking, and
    /// whether or not [`check`](Self::check) would take it for the answer. Fragments, such as the
    /// middle step of a plan, are left out.
    ///
    /// ```
    /// use hanoi_core::{CheckOptions, Puzzle};
    ///
    /// let text = "<think>A -> B</think>A -> C";
    /// let attempts = Puzzle::classic(1)?.attempts(text, &CheckOptions::new())?;
    /// assert_eq!(&text[attempts[0].span()], "A -> B");
    /// assert!(attempts[0].in_thinking() && !attempts[1].in_thinking());
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`check`](Self::check).
    pub fn attempts(&self, text: impl AsRef<[u8]>, options: &CheckOptions) -> Result<Vec<Attempt>> {
        let (bytes, context) = (text.as_ref(), Context::new(self.clone(), options.clone()));
        if options.as_game {
            return Err(Error::invalid("a recorded game is one attempt: check it instead"));
        }
        let text = reading::whole_text(bytes)?;
        let answers = text.attempts(&reading::options(self, options)?, &|| context.goes_on());
        let mut attempts = Vec::new();
        for mut answer in answers.into_iter().take_while(|_| context.goes_on()) {
            let span = answer.span.clone().unwrap_or_default();
            let in_thinking = std::mem::take(&mut answer.in_thinking);
            let mut replay = Replay::new(&context, answer.first_peg);
            replay.moves = Some(Vec::new());
            replay.play_answer(&context, &answer, &text, 0);
            let mut moves = replay.moves.take().unwrap_or_default();
            let report = reporting::text(&context, replay, answer, &text, 0);
            moves.truncate(report.legal_moves as usize);
            attempts.push(Attempt { span, in_thinking, moves, report });
        }
        context.conclude(attempts.iter().any(|it| it.report.notes.contains(&Note::Unproven)))?;
        let ends = attempts.iter_mut().flat_map(|it| [&mut it.span.start, &mut it.span.end]);
        to_source_offsets(bytes, ends.collect());
        Ok(attempts)
    }
}

/// Turns offsets in the decoded text into offsets in the `bytes` that it came from.
fn to_source_offsets(bytes: &[u8], mut offsets: Vec<&mut usize>) {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    // The length of each character, decoded and as it came.
    let mut lengths: Box<dyn Iterator<Item = _>> = if encoding == UTF_8 {
        Box::new(bytes[mark..].utf8_chunks().flat_map(|chunk| {
            let bad = (char::REPLACEMENT_CHARACTER.len_utf8(), chunk.invalid().len());
            let good = chunk.valid().chars().map(|it| (it.len_utf8(), it.len_utf8()));
            good.chain(Some(bad).filter(|bad| bad.1 > 0))
        }))
    } else {
        let letters: Vec<_> = encoding.decode(bytes).0.chars().collect();
        Box::new(letters.into_iter().map(|it| (it.len_utf8(), 2 * it.len_utf16())))
    };
    let (mut decoded, mut source) = (0, mark);
    offsets.sort();
    for offset in offsets {
        while decoded < *offset
            && let Some((ours, theirs)) = lengths.next()
        {
            (decoded, source) = (decoded + ours, source + theirs);
        }
        *offset = source.min(bytes.len());
    }
}

impl Attempt {
    /// Its bytes in the text.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// Whether it stands in the model's thinking.
    pub fn in_thinking(&self) -> bool {
        self.in_thinking
    }

    /// Its moves up to the first illegal one.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// How it does as an answer.
    pub fn report(&self) -> &Report {
        &self.report
    }

    /// The attempt as one JSON object on one line. A move is `[disk, source, target]`, with pegs
    /// from 0.
    pub fn to_json(&self) -> String {
        let Self { span: Range { start, end }, in_thinking, moves, report } = self;
        let moves: Vec<_> = moves
            .iter()
            .map(|it| format!("[{},{},{}]", it.disk(), it.source(), it.target()))
            .collect();
        let (moves, report) = (moves.join(","), report.to_json());
        format!(
            r#"{{"span":[{start},{end}],"in_thinking":{in_thinking},"moves":[{moves}],"report":{report}}}"#
        )
    }
}
