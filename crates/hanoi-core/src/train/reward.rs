//! One number for a model's reply, which a policy can raise only by playing better.

use dashu_int::{UBig, ops::BitTest};
use hanoi_reader::Text;

use crate::{
    CheckOptions, Count, FaultKind, FirstPeg, Position, Puzzle, Report, Result, Search, Verdict,
    check::reading,
    notation::Notation,
};

/// Any solution earns more than this, and nothing else as much.
const SOLVED: f64 = 0.5;
/// The whole way to the goal would earn this as progress.
const PROGRESS: f64 = 0.4;
/// The share of its progress that an answer keeps if an illegal move follows.
const KEPT_IF_ILLEGAL: f64 = 0.5;

/// The effort for one distance. Unlike a timeout, it gives the same result on every machine.
const SEARCH_BYTES: u64 = 1 << 20;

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
    /// Where a small, fixed search cannot prove a distance, the best length known stands for it.
    pub fn shaped(self, shaped: bool) -> Self {
        Self { shaped, ..self }
    }
}

impl Puzzle {
    /// The reward for a model's reply in UTF-8, from 0 to 1. Only an `<answer>` block that ends
    /// the reply counts, and every move in it is played. Only a [shaped](RewardOptions::shaped) reward may search.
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
        let Some(report) = read(options.first_peg, |it| self.check_text(text, it)) else { return 0.0 };
        match report.verdict() {
            Verdict::Solved if options.shaped => SOLVED + (1.0 - SOLVED) * self.economy(&report),
            Verdict::Solved => 1.0,
            Verdict::Incomplete if options.shaped => PROGRESS * self.progress(&report),
            Verdict::Illegal if options.shaped => {
                KEPT_IF_ILLEGAL * PROGRESS * self.progress(&report)
            }
            _ => 0.0,
        }
    }

    /// The share of a solution's moves that were needed. It may itself be the best one known.
    fn economy(&self, report: &Report) -> f64 {
        let moves = UBig::from(report.moves());
        let shortest = self.length_from(self.start(), report.shortest());
        shortest.filter(|shortest| *shortest < moves).map_or(1.0, |it| share(&it, &moves))
    }

    /// The share of the way that the legal moves have saved. It depends on where they end and not
    /// on how many they are, so that padding gains nothing.
    fn progress(&self, report: &Report) -> f64 {
        if report.position() == self.start() {
            return 0.0;
        }
        let Some(whole) = self.length_from(self.start(), report.shortest()) else { return 0.0 };
        let left = self.length_from(report.position(), report.remaining());
        left.filter(|left| *left < whole).map_or(0.0, |left| share(&(&whole - left), &whole))
    }

    /// The length of the best way known from `position` to the goal.
    fn length_from(&self, position: &Position, proven: Option<&Count>) -> Option<UBig> {
        proven.map(|it| it.0.clone()).or_else(|| {
            let search = Search::new().max_memory(SEARCH_BYTES).threads(1);
            search.call(|call| self.best_length(call, position)).ok()?
        })
    }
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
    // `1 2` may mean A to B, or B to C. If the other moves do not settle that, the reward assumes
    // the numbering of the prompt that asks for this notation.
    [Notation::Pairs, Notation::Json].into_iter().find_map(|notation| {
        let options = options.clone().strict(notation).first_peg(notation.spelling().first_peg?);
        check(&options).ok().filter(|report| report.verdict() != Verdict::Unreadable)
    })
}

/// `part / whole`, where the whole may be too large for a float.
fn share(part: &UBig, whole: &UBig) -> f64 {
    let excess = whole.bit_len().saturating_sub(f64::MAX_EXP as usize - 1);
    (part >> excess).to_f64().value() / (whole >> excess).to_f64().value()
}
