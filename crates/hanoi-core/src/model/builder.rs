//! A puzzle from the parts that a user gave, with defaults for the rest.

use crate::{
    Error, FirstPeg, Position, Puzzle, Result, Rules,
    model::{limits::check_disks, position_text::WrittenPosition},
};

/// Builds a [`Puzzle`] from text, as the command line and the bindings do.
///
/// The defaults are 3 pegs, `free` rules, a tower on the first peg as the start and a tower on
/// the last as the goal.
///
/// ```
/// let puzzle = hanoi_core::Puzzle::builder().start("[[3,2],[],[1],[]]").goal("b").build()?;
/// assert_eq!((puzzle.disks(), puzzle.pegs()), (3, 4));
/// assert_eq!(puzzle.goal().to_string(), "BBB");
/// # Ok::<(), hanoi_core::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct PuzzleBuilder {
    pub(crate) disks: Option<u32>,
    default_disks: Option<u32>,
    pub(crate) pegs: Option<u8>,
    /// Text is read only when all the parts are known, since its meaning may depend on them.
    rules: Option<String>,
    pub(crate) start: Option<String>,
    pub(crate) goal: Option<String>,
    pub(crate) first_peg: Option<FirstPeg>,
}

impl PuzzleBuilder {
    /// The number of disks, which may be left out where a position gives it.
    pub fn disks(self, disks: u32) -> Self {
        Self { disks: Some(disks), ..self }
    }

    /// The number of disks if nothing else gives one. A lone peg then means a tower this tall.
    #[doc(hidden)]
    pub fn default_disks(self, disks: u32) -> Self {
        Self { default_disks: Some(disks), ..self }
    }

    /// The number of pegs. Stacks give it too; words never do.
    pub fn pegs(self, pegs: u8) -> Self {
        Self { pegs: Some(pegs), ..self }
    }

    /// The rules: `free`, `cyclic`, `linear`, or arcs such as `AB,BC,CA`.
    pub fn rules(self, text: impl Into<String>) -> Self {
        Self { rules: Some(text.into()), ..self }
    }

    /// The start, as [`Puzzle::parse_position`] reads it.
    pub fn start(self, text: impl Into<String>) -> Self {
        Self { start: Some(text.into()), ..self }
    }

    /// The goal, as [`Puzzle::parse_position`] reads it.
    pub fn goal(self, text: impl Into<String>) -> Self {
        Self { goal: Some(text.into()), ..self }
    }

    /// The start as a value, which gives the numbers of disks and pegs too.
    pub fn with_start(self, start: Position) -> Self {
        self.start(format!("{:?}", start.stacks()))
    }

    /// How numbered pegs count in the start and the goal.
    pub fn first_peg(self, first_peg: FirstPeg) -> Self {
        Self { first_peg: Some(first_peg), ..self }
    }

    /// The puzzle.
    ///
    /// # Errors
    ///
    /// `InvalidInput` names a part that is malformed, missing or at odds with another. `Limit`
    /// means too many disks or pegs.
    pub fn build(&self) -> Result<Puzzle> {
        let read = |given: &Option<String>, name| {
            given.as_deref().map(WrittenPosition::read).transpose().map_err(|e| e.about(name))
        };
        let (start, goal) = (read(&self.start, "start")?, read(&self.goal, "goal")?);
        let given = || start.iter().chain(&goal);

        let sizes = given().filter(|written| !written.is_lone_peg()).map(WrittenPosition::disks);
        let fallback = self.default_disks.or(given().next().map(|_| 1)).map(|it| it as usize);
        let disks = self.disks.map(|disks| disks as usize).or(agreed(sizes, "disks")?).or(fallback);
        let disks = check_disks(disks.ok_or_else(|| {
            Error::invalid("the number of disks is missing: give it, or a start or a goal")
        })?)?;
        let pegs = self.pegs.or(agreed(given().filter_map(WrittenPosition::pegs), "pegs")?);
        let rules = Rules::parse(self.rules.as_deref().unwrap_or("free"), pegs.unwrap_or(3))?;
        let pegs = rules.pegs();

        let first_peg = self.first_peg.or_else(|| given().find_map(|w| w.evident_first_peg(pegs)));
        let resolve = |written: Option<WrittenPosition>, name, default_peg| match written {
            Some(written) => written.resolve(disks, pegs, first_peg).map_err(|e| e.about(name)),
            None => Position::tower(disks, pegs, default_peg),
        };
        Puzzle::new(rules, resolve(start, "start", 0)?, resolve(goal, "goal", pegs - 1)?)
    }
}

/// The number that the start and the goal give, if either does.
fn agreed<T: PartialEq + std::fmt::Display>(
    mut numbers: impl Iterator<Item = T>,
    what: &str,
) -> Result<Option<T>> {
    match (numbers.next(), numbers.next()) {
        (Some(start), Some(goal)) if start != goal => Err(Error::invalid(format!(
            "the start and the goal disagree: the start has {start} {what} and the goal has {goal}"
        ))),
        (number, _) => Ok(number),
    }
}
