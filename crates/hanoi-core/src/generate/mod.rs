//! Distinct random puzzles, the same for a seed everywhere.

mod at_distance;
mod draws;
mod listing;
mod row;
pub(crate) mod split;

use std::ops::RangeInclusive;

use crate::{
    Count, Error, Puzzle, PuzzleBuilder, Result, Search, notation::Notation, search::TimeUsed,
    solve::many_pegs,
};
use at_distance::fewest_disks;
use draws::Draws;
pub use row::Generated;
use split::Split;

/// Draws distinct random puzzles.
///
/// ```
/// use hanoi_core::{Generator, Puzzle};
///
/// let generator = Generator::new(&Puzzle::builder().disks(5)).distance(20.into()).seed(1);
/// for generated in generator.generate(100)? {
///     assert_eq!(generated?.shortest(), Some(&20.into()));
/// }
/// # Ok::<(), hanoi_core::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Generator {
    template: PuzzleBuilder,
    distances: Option<RangeInclusive<Count>>,
    seed: u64,
    split: Option<Split>,
    prompt: Option<Notation>,
    next_moves: Option<u64>,
    has_answer: bool,
    search: Search,
}

impl Generator {
    /// Puzzles with the template's disks, pegs and rules. A start or a goal that it gives stays
    /// fixed; one that it leaves out is drawn at random.
    pub fn new(template: &PuzzleBuilder) -> Self {
        Self {
            template: template.clone(),
            distances: None,
            seed: 0,
            split: None,
            prompt: None,
            next_moves: None,
            has_answer: false,
            search: Search::new(),
        }
    }

    /// Only puzzles whose shortest solution has this many moves. They are varied, but not uniform.
    pub fn distance(self, distance: Count) -> Self {
        self.distances(distance.clone()..=distance)
    }

    /// The same for a range. Its distances take turns, and one that has no more puzzles drops out.
    /// Fewer puzzles than distances are spaced evenly from one end to the other.
    pub fn distances(self, distances: RangeInclusive<Count>) -> Self {
        Self { distances: Some(distances), ..self }
    }

    /// The same seed gives the same puzzles on every platform. The default is 0.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Only puzzles of this [half](Split). The halves never overlap, whatever the seeds.
    pub fn split(self, split: Split) -> Self {
        Self { split: Some(split), ..self }
    }

    /// Adds each puzzle's [`prompt`](Puzzle::prompt) to its [JSON](Generated::to_json), and the
    /// `first_peg` of a notation that numbers the pegs.
    pub fn prompt(self, notation: Notation) -> Self {
        Self { prompt: Some(notation), ..self }
    }

    /// Adds `next_moves` to the JSON, and has the prompt and the answer give [only so
    /// many](Puzzle::next_moves).
    pub fn next_moves(self, count: u64) -> Self {
        Self { next_moves: Some(count), ..self }
    }

    /// Whether to add an `answer`: a shortest solution, written as the [prompt](Self::prompt) asks.
    pub fn answer(self, has_answer: bool) -> Self {
        Self { has_answer, ..self }
    }

    /// The options for lengths that need a search. A timeout covers all the puzzles together:
    /// those that are not drawn by then give way to a `Limit` error.
    pub fn search(self, search: Search) -> Self {
        Self { search, ..self }
    }

    /// Draws `count` puzzles, lazily. If there are fewer, it ends with a `Limit` error that says
    /// how many there are, or, where they are too many to list, how many it found.
    ///
    /// # Errors
    ///
    /// Those of [`PuzzleBuilder::build`]. `InvalidInput` for an empty range, or an answer without a
    /// prompt. `Limit` if a bound shows that no two positions are as far apart as a distance.
    pub fn generate(
        &self,
        count: u64,
    ) -> Result<impl Iterator<Item = Result<Generated>> + Send + Sync + use<>> {
        let template = self.template.build()?;
        if self.has_answer && self.prompt.is_none() {
            return Err(Error::invalid("an answer needs a prompt, which says how to write it"));
        }
        if let Some(range) = self.distances.as_ref().filter(|it| it.is_empty()) {
            let [least, most] = [range.start(), range.end()].map(Count::brief);
            return Err(Error::invalid(format!(
                "the distances run backwards, from {least} to {most}"
            )));
        }
        if let Some(distance) = self.distances.as_ref().map(RangeInclusive::end)
            && is_impossible(&template, distance)
        {
            let (distance, disks) = (distance.brief(), template.disks());
            return Err(Error::limit(format!(
                "the distance is past the limit: no two positions of {disks} disks are {distance} moves apart"
            )));
        }
        let mut draws = Draws::new(self, template, count);
        let (search, time_used, mut failed) = (self.search.clone(), TimeUsed::default(), false);
        Ok((0..count).map_while(move |_| {
            let next = (!failed).then(|| search.resume(&time_used, |call| draws.next(call)))?;
            failed = next.is_err();
            Some(next)
        }))
    }

    /// Whether the start and the goal were given.
    fn fixed(&self) -> (bool, bool) {
        (self.template.start.is_some(), self.template.goal.is_some())
    }
}

/// Whether a bound shows that no two positions of the puzzle are so far apart.
fn is_impossible(puzzle: &Puzzle, distance: &Count) -> bool {
    let (rules, disks) = (puzzle.rules(), puzzle.disks());
    fewest_disks(rules, distance) > disks as usize
        || rules.is_free()
            && rules.pegs() > 3
            && distance.0 > many_pegs::diameter_bound(disks, rules.pegs())
}
