//! One number for a model's reply, which a policy can raise only by playing better.

use super::shaping::shaped_reward;
use crate::{
    CheckOptions, FaultKind, FirstPeg, Puzzle, Report, Result, Search, Verdict, notation::Notation,
};

/// Options for [`Puzzle::reward`].
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct RewardOptions {
    first_peg: Option<FirstPeg>,
    shaped: bool,
}

impl RewardOptions {
    /// 1 for a solved answer and 0 for any other, with the numbering of pegs told by the moves.
    pub fn new() -> Self {
        Self::default()
    }

    /// How numbered pegs count.
    pub fn first_peg(self, first_peg: FirstPeg) -> Self {
        Self { first_peg: Some(first_peg), ..self }
    }

    /// Whether to give partial credit. From best to worst: a shortest solution, which earns 1; a
    /// longer one, above 0.5; progress towards the goal, at most 0.4; the same progress and then an
    /// illegal move, half as much; and anything else, 0.
    ///
    /// Only what is proven is paid for. Where a small, fixed search cannot find a distance, bounds
    /// stand for it, so an answer may earn less than the true distances would give, but never more.
    pub fn shaped(self, shaped: bool) -> Self {
        Self { shaped, ..self }
    }
}

impl Puzzle {
    /// The reward for a model's reply in UTF-8, from 0 to 1. Only the last closed `<answer>` block
    /// outside the thinking counts. Only a [shaped](RewardOptions::shaped) reward may search.
    ///
    /// ```
    /// use hanoi_core::{Puzzle, RewardOptions};
    ///
    /// let (puzzle, options) = (Puzzle::classic(1)?, RewardOptions::new());
    /// assert_eq!(puzzle.reward("<answer>A -> C</answer>", &options), 1.0);
    /// assert_eq!(puzzle.reward("<think><answer>A -> C</answer>", &options), 0.0);
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn reward(&self, completion: impl AsRef<[u8]>, options: &RewardOptions) -> f64 {
        let text = completion.as_ref();
        self.reward_of(text, options, |checking| self.check(text, checking))
    }

    /// The same for a reply that is one JSON value, such as chat messages: see
    /// [`check_json`](Self::check_json). What is no reply at all earns 0.
    pub fn reward_json(&self, json: &str, options: &RewardOptions) -> f64 {
        self.reward_of(json.as_bytes(), options, |checking| self.check_json(json, checking))
    }

    fn reward_of(
        &self,
        text: &[u8],
        options: &RewardOptions,
        check: impl Fn(&CheckOptions) -> Result<Report>,
    ) -> f64 {
        if !may_close_a_block(text) {
            return 0.0;
        }
        let Some(report) = read(options.first_peg, check) else { return 0.0 };
        if options.shaped {
            shaped_reward(self, &report)
        } else {
            f64::from(report.verdict() == Verdict::Solved)
        }
    }
}

/// This spares reading a reply that was cut off, which is the longest kind. It also keeps silence
/// from solving a puzzle that starts at its goal. JSON may escape the tag's angle brackets.
fn may_close_a_block(text: &[u8]) -> bool {
    let names_answer = |name: &[u8]| name.eq_ignore_ascii_case(b"/answer");
    memchr::memchr_iter(b'/', text)
        .any(|at| text[at..].first_chunk::<7>().is_some_and(|it| names_answer(it)))
}

/// The report on the final answer, made without a search.
fn read(
    first_peg: Option<FirstPeg>,
    check: impl Fn(&CheckOptions) -> Result<Report>,
) -> Option<Report> {
    let mut options = CheckOptions::new().final_block(true).search(Search::new().max_memory(0));
    options.first_peg = first_peg;
    let report = check(&options).ok()?;
    if report.error().is_none_or(|fault| fault.kind() != FaultKind::Ambiguous) {
        return Some(report);
    }
    // The moves fit both numberings. If they are written as a prompt asks, that prompt's holds.
    [Notation::Pairs, Notation::Json].into_iter().find_map(|notation| {
        let options = options.clone().strict(notation).first_peg(notation.spelling().first_peg?);
        check(&options).ok().filter(|report| report.verdict() != Verdict::Unreadable)
    })
}
