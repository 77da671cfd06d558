//! One number for a model's reply, which a policy can raise only by playing better.

use hanoi_reader::Text;

use super::shaping::shaped_reward;
use crate::{
    CheckOptions, FaultKind, FirstPeg, Puzzle, Report, Result, Search, Verdict, check::reading,
    notation::Notation,
};

/// Starting a thread takes as long as several rewards.
const SAMPLES_PER_THREAD: usize = 16;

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
    /// The reward for a model's reply in UTF-8, from 0 to 1. Only an `<answer>` block that ends
    /// the reply counts, and every move in it is played. Only a [shaped](RewardOptions::shaped)
    /// reward may search.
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
        reading::whole_text(completion.as_ref()).map_or(0.0, |text| self.reward_of(&text, options))
    }

    /// The same for a reply that is one JSON value, such as chat messages: see
    /// [`check_json`](Self::check_json). What is no reply at all earns 0.
    pub fn reward_json(&self, json: &str, options: &RewardOptions) -> f64 {
        self.json_text(json).map_or(0.0, |text| self.reward_of(&text, options))
    }

    fn reward_of(&self, text: &Text<'_>, options: &RewardOptions) -> f64 {
        match read(options, |it| self.check_text(text, it)) {
            Some(report) if options.shaped => shaped_reward(self, &report),
            report => f64::from(report.is_some_and(|it| it.verdict() == Verdict::Solved)),
        }
    }
}

/// One reply to reward, for [`rewards`].
#[doc(hidden)]
pub struct Sample<'a> {
    pub puzzle: &'a Puzzle,
    pub completion: &'a [u8],
    pub is_json: bool,
    pub options: RewardOptions,
}

/// The reward of each sample, on the threads of `search`. It fails only if that cancels it.
#[doc(hidden)]
pub fn rewards(samples: &[Sample<'_>], search: &Search) -> Result<Vec<f64>> {
    let mut rewards = vec![0.0; samples.len()];
    let threads = search.thread_count().min(samples.len() / SAMPLES_PER_THREAD);
    search.call(|call| {
        call.for_each(threads, samples.iter().zip(&mut rewards), |(sample, reward)| {
            let Sample { puzzle, completion, is_json, options } = sample;
            *reward = match is_json {
                true => puzzle.reward_json(&String::from_utf8_lossy(completion), options),
                false => puzzle.reward(completion, options),
            };
        })
    })?;
    Ok(rewards)
}

/// The report on the final answer, without any distances.
fn read(reward: &RewardOptions, check: impl Fn(&CheckOptions) -> Result<Report>) -> Option<Report> {
    let mut options = CheckOptions::new().final_block(true);
    (options.first_peg, options.verdict_only) = (reward.first_peg, true);
    let report = check(&options).ok()?;
    if report.error().is_none_or(|fault| fault.kind() != FaultKind::Ambiguous) {
        return Some(report);
    }
    // `1 2` may mean A to B, or B to C. If the other moves do not settle that, the reward assumes
    // the numbering of the prompt that asks for this notation.
    [Notation::Pairs, Notation::Json].into_iter().find_map(|notation| {
        let options = options.clone().strict(notation).first_peg(notation.spelling().first_peg?);
        check(&options).ok().filter(|report| report.verdict() != Verdict::Unreadable)
    })
}
