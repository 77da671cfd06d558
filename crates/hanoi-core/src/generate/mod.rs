//! Distinct random puzzles, the same for a seed everywhere.

mod at_distance;
pub(crate) mod split;

use std::collections::HashSet;

use crate::model::random::Random;
use crate::{
    Count, Error, ErrorKind, FirstPeg, Position, Puzzle, PuzzleBuilder, Result, Search,
    notation::Notation,
    search::{Call, TimeUsed},
    solve::{Effort, many_pegs},
};
use at_distance::{Anchor, AtDistance, fewest_disks, go_on};
use split::Split;

/// Generating stops when this many draws in a row give nothing new.
const MAX_FAILED_DRAWS: u32 = 10_000;

/// It stops sooner when they fall short of the distance, since each of those is a long effort.
const MAX_SHORT_DRAWS: u32 = 200;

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
    distance: Option<Count>,
    seed: u64,
    split: Option<Split>,
    prompt: Option<Notation>,
    search: Search,
}

/// A generated puzzle and its shortest length.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Generated {
    puzzle: Puzzle,
    shortest: Option<Count>,
    first_peg: Option<FirstPeg>,
    prompt: Option<Notation>,
}

impl Generator {
    /// Puzzles with the template's disks, pegs and rules. A start or a goal that it gives stays
    /// fixed; one that it leaves out is drawn at random.
    pub fn new(template: &PuzzleBuilder) -> Self {
        Self {
            template: template.clone(),
            distance: None,
            seed: 0,
            split: None,
            prompt: None,
            search: Search::new(),
        }
    }

    /// Only puzzles whose shortest solution has this many moves. They are varied, but not uniform.
    pub fn distance(self, distance: Count) -> Self {
        Self { distance: Some(distance), ..self }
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

    /// The options for lengths that need a search. A timeout covers all the puzzles together:
    /// those that are not drawn by then give way to a [`Limit`](ErrorKind::Limit) error.
    pub fn search(self, search: Search) -> Self {
        Self { search, ..self }
    }

    /// Draws `count` puzzles, lazily. After 10,000 draws in a row that give nothing new, or 200
    /// that fall short of the distance, it ends with a [`Limit`](ErrorKind::Limit) error.
    ///
    /// # Errors
    ///
    /// Those of [`PuzzleBuilder::build`], and `Limit` if a bound shows that no two positions are as
    /// far apart as the distance.
    pub fn generate(
        &self,
        count: u64,
    ) -> Result<impl Iterator<Item = Result<Generated>> + Send + Sync + use<>> {
        let template = self.template.build()?;
        if let Some(distance) = &self.distance
            && is_impossible(&template, distance)
        {
            let (distance, disks) = (distance.brief(), template.disks());
            return Err(Error::limit(format!(
                "the distance is past the limit: no two positions of {disks} disks are {distance} moves apart"
            )));
        }
        let mut draws = Draws {
            options: self.clone(),
            template,
            random: Random::new(self.seed),
            seen: HashSet::new(),
        };
        let (search, time_used, mut failed) = (self.search.clone(), TimeUsed::default(), false);
        Ok((0..count).map_while(move |_| {
            let next = (!failed).then(|| search.resume(&time_used, |call| draws.next_new(call)))?;
            failed = next.is_err();
            Some(next)
        }))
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

struct Draws {
    options: Generator,
    template: Puzzle,
    random: Random,
    seen: HashSet<(Position, Position)>,
}

impl Draws {
    fn next_new(&mut self, call: &Call) -> Result<Generated> {
        if let Some(split) = self.options.split
            && self.fixed() == (true, true)
            && split != Split::of(&self.template)
        {
            return Err(Error::limit(format!(
                "there is no such puzzle in the {split} split: this start and goal are in the other half"
            )));
        }
        let (mut failed, mut short) = (0, 0);
        while failed < MAX_FAILED_DRAWS && short < MAX_SHORT_DRAWS {
            go_on(call)?;
            match self.draw(call)? {
                Some(puzzle) => {
                    if let Some(generated) = self.accept(call, puzzle)? {
                        return Ok(generated);
                    }
                    short = 0;
                }
                None => short += 1,
            }
            failed += 1;
        }
        let why = match short {
            MAX_SHORT_DRAWS => format!("{short} draws in a row that fell short of the distance"),
            _ => format!("{failed} draws in a row that gave no new puzzle"),
        };
        let among = self.options.split.map_or(String::new(), |it| format!(" in the {it} split"));
        Err(Error::limit(format!(
            "reached the limit of {why}: there may be no more such puzzles{among}"
        )))
    }

    /// Whether the start and the goal were given.
    fn fixed(&self) -> (bool, bool) {
        (self.options.template.start.is_some(), self.options.template.goal.is_some())
    }

    fn draw(&mut self, call: &Call) -> Result<Option<Puzzle>> {
        let (fixed, template) = (self.fixed(), &self.template);
        let mut position = |given: &Position, is_fixed: bool| {
            let mut by_disk = given.by_disk().to_vec();
            if !is_fixed {
                self.random.scatter(&mut by_disk, template.pegs());
            }
            Position::from_by_disk(by_disk, template.pegs())
        };
        let (start, goal) =
            (position(template.start(), fixed.0), position(template.goal(), fixed.1));
        let Some(wanted) = self.options.distance.as_ref().filter(|_| fixed != (true, true)) else {
            return Puzzle::new(template.rules().clone(), start, goal).map(Some);
        };
        let (anchor, position) = match fixed.0 || (!fixed.1 && self.random.below(2) == 0) {
            true => (Anchor::Start, start),
            false => (Anchor::Goal, goal),
        };
        AtDistance { rules: template.rules(), call, wanted, anchor, is_fixed: fixed.0 || fixed.1 }
            .draw(position.by_disk(), &mut self.random)
    }

    /// The puzzle with its length, if it is new, can be solved, and is not solved already by chance.
    fn accept(&mut self, call: &Call, puzzle: Puzzle) -> Result<Option<Generated>> {
        let (wanted, is_given) = (&self.options.distance, self.fixed() == (true, true));
        let is_idle =
            puzzle.start() == puzzle.goal() && wanted.is_none() && !is_given && puzzle.disks() > 0;
        let is_held_out = self.options.split.is_some_and(|split| split != Split::of(&puzzle));
        if is_idle
            || is_held_out
            || !self.seen.insert((puzzle.start().clone(), puzzle.goal().clone()))
        {
            return Ok(None);
        }
        let may_be_unproven = wanted.is_none() && !self.options.search.exact;
        let shortest = match wanted {
            Some(wanted) if !is_given => Some(wanted.clone()),
            _ => match puzzle.bounds(Effort::Length, call).and_then(|it| it.proven(call)) {
                Ok(shortest) => Some(shortest),
                Err(error) if error.kind() == ErrorKind::Unreachable && !is_given => {
                    return Ok(None);
                }
                Err(error) if error.kind() == ErrorKind::Limit && may_be_unproven => None,
                Err(error) => return Err(error),
            },
        };
        let fits = wanted.is_none() || *wanted == shortest;
        let prompt = self.options.prompt;
        let first_peg =
            prompt.and_then(|it| it.spelling().first_peg).or(self.options.template.first_peg);
        Ok(fits.then_some(Generated { puzzle, shortest, first_peg, prompt }))
    }
}

impl Generated {
    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The fewest moves that solve it, unless a search could not prove that.
    pub fn shortest(&self) -> Option<&Count> {
        self.shortest.as_ref()
    }

    /// One JSON object with the fields that a [`Grader`](crate::Grader) reads, and `shortest`.
    pub fn to_json(&self) -> String {
        let puzzle = &self.puzzle;
        format!(
            r#"{{"disks":{},"pegs":{},"rules":"{}","start":"{}","goal":"{}",{}"shortest":{}{}}}"#,
            puzzle.disks(),
            puzzle.pegs(),
            puzzle.rules(),
            puzzle.start(),
            puzzle.goal(),
            self.first_peg
                .map_or(String::new(), |first| format!(r#""first_peg":{},"#, first.number())),
            self.shortest.as_ref().map_or("null".to_owned(), Count::to_json),
            // A prompt is plain ASCII with line breaks, which Rust and JSON escape alike.
            self.prompt.map_or(String::new(), |it| format!(r#","prompt":{:?}"#, puzzle.prompt(it))),
        )
    }
}
