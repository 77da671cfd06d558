//! One number for a model's reply, which a policy can raise only by playing better.

use hanoi_reader::Text;

use super::shaping::shaped_reward;
use crate::{
    CheckOptions, Error, FaultKind, FirstPeg, NextMoves, Puzzle, Report, Result, Search, Verdict,
    check::reading, notation::Notation,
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
        self.json_text(json, false).map_or(0.0, |text| self.reward_of(&text, options))
    }

    fn reward_of(&self, text: &Text<'_>, options: &RewardOptions) -> f64 {
        match read(options, |it| self.check_text(text, it)) {
            Some(report) if options.shaped => shaped_reward(self, &report),
            report => f64::from(report.is_some_and(|it| it.verdict() == Verdict::Solved)),
        }
    }
}

impl NextMoves {
    /// 1 if the reply's last `<answer>` block has just the moves that were asked for, or all that
    /// remain, and each lies on a shortest path. Otherwise 0.
    ///
    /// # Errors
    ///
    /// `InvalidInput` if the options ask for a [shaped](RewardOptions::shaped) reward.
    pub fn reward(&self, completion: impl AsRef<[u8]>, options: &RewardOptions) -> Result<f64> {
        self.reward_of(reading::whole_text(completion.as_ref()), options)
    }

    fn reward_of(&self, text: Result<Text<'_>>, options: &RewardOptions) -> Result<f64> {
        if options.shaped {
            return Err(Error::invalid(
                "the reward for next moves is 0 or 1, and cannot be shaped",
            ));
        }
        let report =
            text.ok().and_then(|text| read_few(options, |it| self.puzzle.check_text(&text, it)));
        let is_whole =
            |it: &Report| it.error().is_none() && it.moves() == self.moves && !it.is_cut();
        report.filter(is_whole).map_or(Ok(0.0), |it| self.leads_to(it.position()).map(f64::from))
    }
}

/// One reply to reward, for [`rewards`].
#[doc(hidden)]
pub struct Sample<'a> {
    pub puzzle: &'a Puzzle,
    pub completion: &'a [u8],
    pub is_json: bool,
    pub next_moves: Option<u64>,
    pub options: RewardOptions,
}

impl Sample<'_> {
    fn reward(&self) -> Result<f64> {
        let json = self.is_json.then(|| String::from_utf8_lossy(self.completion));
        let text = match &json {
            Some(json) => self.puzzle.json_text(json, false),
            None => reading::whole_text(self.completion),
        };
        match self.next_moves {
            Some(count) => self.puzzle.next_moves(count)?.reward_of(text, &self.options),
            None => Ok(text.map_or(0.0, |text| self.puzzle.reward_of(&text, &self.options))),
        }
    }
}

/// The reward of each sample, on the threads of `search`. It fails if that cancels it, or as
/// [`Puzzle::next_moves`] does.
#[doc(hidden)]
pub fn rewards(samples: &[Sample<'_>], search: &Search) -> Result<Vec<f64>> {
    let mut rewards = vec![Ok(0.0); samples.len()];
    let threads = search.thread_count().min(samples.len() / SAMPLES_PER_THREAD);
    search.call(|call| {
        call.for_each(threads, samples.iter().zip(&mut rewards), |(sample, reward)| {
            *reward = sample.reward();
        })
    })?;
    let placed = |(index, reward): (usize, Result<f64>)| match samples.len() {
        1 => reward,
        _ => reward.map_err(|error| error.about(&format!("completion {index}"))),
    };
    rewards.into_iter().enumerate().map(placed).collect()
}

impl RewardOptions {
    /// Only the final answer is read, and no distance is sought.
    fn for_checking(&self) -> CheckOptions {
        let (first_peg, final_block, verdict_only) = (self.first_peg, true, true);
        CheckOptions { first_peg, final_block, verdict_only, ..CheckOptions::new() }
    }
}

/// The report on a whole answer, whose moves tell how its pegs count unless they are very few.
fn read(reward: &RewardOptions, check: impl Fn(&CheckOptions) -> Result<Report>) -> Option<Report> {
    let report = check(&reward.for_checking()).ok()?;
    let is_open = report.error().is_some_and(|fault| fault.kind() == FaultKind::Ambiguous);
    if is_open { read_as_prompted(reward, check) } else { Some(report) }
}

/// The report on a move or two. Here legality must not choose the numbering: that would give a
/// wrong move a second chance to be right.
fn read_few(
    reward: &RewardOptions,
    check: impl Fn(&CheckOptions) -> Result<Report>,
) -> Option<Report> {
    let counted_from = |first| {
        let report = check(&reward.for_checking().first_peg(reward.first_peg.unwrap_or(first)));
        report.ok().filter(|it| it.error().is_none_or(|it| it.kind() != FaultKind::NoSuchPeg))
    };
    match [FirstPeg::Zero, FirstPeg::One].map(counted_from) {
        [Some(zero), Some(one)] if zero != one => read_as_prompted(reward, check),
        [zero, one] => zero.or(one),
    }
}

/// `1 2` may mean A to B, or B to C. This assumes the numbering of the prompt that asks for the
/// answer's notation.
fn read_as_prompted(
    reward: &RewardOptions,
    check: impl Fn(&CheckOptions) -> Result<Report>,
) -> Option<Report> {
    [Notation::Pairs, Notation::Json].into_iter().find_map(|notation| {
        let first_peg = reward.first_peg.or(notation.spelling().first_peg)?;
        let report = check(&reward.for_checking().strict(notation).first_peg(first_peg));
        report.ok().filter(|report| report.verdict() != Verdict::Unreadable)
    })
}
