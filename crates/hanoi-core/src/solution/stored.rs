//! The stored form of a solution: a few lines of text, of which the first gives the version.
//!
//! ```text
//! hanoi solution 1
//! pegs 4
//! rules free
//! start AAB
//! goal DDD
//! method
//! first 0
//! length 4
//! lower_bound 4
//! moves 2AC3AD…
//! ```
//!
//! Numbers other than `pegs` and disks are hexadecimal, which is read in linear time. `moves` is
//! `formula` where the solver's formulas give them, so **those must never change their moves**
//! without a new version here that keeps the old ones.

use dashu_int::UBig;

use crate::{
    Count, Error, Move, Puzzle, Result, Solution, model::peg, plan::Plan, solution::Origin, solve,
};

const HEADER: &str = "hanoi solution";
const VERSION: &str = "1";
const BY_FORMULA: &str = "formula";

impl Solution {
    /// A form to save, which every later release reads. It holds the puzzle and the range where
    /// a formula gives the moves, and the moves themselves where a search found them.
    pub fn to_bytes(&self) -> Vec<u8> {
        let ((whole, first), puzzle) = (self.unsliced(), self.puzzle());
        let written = |it: Move| {
            format!("{}{}{}", it.disk(), peg::letter(it.source()), peg::letter(it.target()))
        };
        let moves = match self.origin() {
            Origin::Formula => BY_FORMULA.to_owned(),
            Origin::Search => whole.moves().map(written).collect(),
        };
        let fields = [
            (HEADER, VERSION.to_owned()),
            ("pegs", puzzle.pegs().to_string()),
            ("rules", puzzle.rules().to_string()),
            ("start", puzzle.start().to_string()),
            ("goal", puzzle.goal().to_string()),
            ("method", self.method().map(|method| method.to_string()).unwrap_or_default()),
            ("first", format!("{:x}", first.0)),
            ("length", format!("{:x}", self.length().0)),
            ("lower_bound", format!("{:x}", whole.lower_bound().0)),
            ("moves", moves),
        ];
        fields.map(|(name, value)| format!("{name} {value}\n")).concat().into_bytes()
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote. It never searches: stored moves are
    /// replayed, and what a search proved about them is taken on trust.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let text = std::str::from_utf8(bytes).map_err(|_| Error::invalid("it is not text"));
        text.and_then(read).map_err(|error| {
            Error::invalid(error.to_string()).about("cannot read the stored solution")
        })
    }
}

fn read(text: &str) -> Result<Solution> {
    let mut lines = text.lines();
    let mut field = |name: &str| {
        let value = lines.next().and_then(|line| line.strip_prefix(name));
        value.map(str::trim).ok_or_else(|| Error::invalid(format!("`{name}` is missing")))
    };
    if field(HEADER)? != VERSION {
        return Err(Error::invalid("it was written by a later release"));
    }
    let pegs = field("pegs")?.parse().map_err(|_| Error::invalid("`pegs` is not a number"))?;
    let puzzle = Puzzle::builder().pegs(pegs).rules(field("rules")?);
    let puzzle = puzzle.start(field("start")?).goal(field("goal")?).build()?;
    let method = Some(field("method")?).filter(|name| !name.is_empty()).map(str::parse);
    let mut number = |name: &str| {
        let number = UBig::from_str_radix(field(name)?, 16);
        number.map_err(|_| Error::invalid(format!("`{name}` is not a number")))
    };
    let (first, length, lower_bound) =
        (number("first")?, number("length")?, number("lower_bound")?);
    let (plan, origin) = match field("moves")? {
        BY_FORMULA => {
            let built = solve::by_formula(&puzzle, puzzle.start())?;
            (built.ok_or_else(|| Error::invalid("no formula solves it"))?.plan, Origin::Formula)
        }
        moves => (replay(&puzzle, moves)?, Origin::Search),
    };
    if lower_bound > *plan.length() {
        return Err(Error::invalid("its lower bound is above its length"));
    }
    let method: Option<crate::Method> = method.transpose()?;
    method.map(|method| method.check(&puzzle)).transpose()?;
    let end = Count(&first + length);
    Solution::new(puzzle, plan, origin, lower_bound).with_method(method).slice(Count(first)..end)
}

fn replay(puzzle: &Puzzle, mut text: &str) -> Result<Plan> {
    let (mut position, mut moves) = (puzzle.start().clone(), Vec::new());
    while !text.is_empty() {
        let next = take_move(&mut text).ok_or_else(|| Error::invalid("a move is malformed"))?;
        position = puzzle.apply(&position, next)?;
        moves.push(next);
    }
    if position != *puzzle.goal() {
        return Err(Error::invalid("its moves do not reach the goal"));
    }
    Ok(Plan::of_moves(puzzle.start().clone(), moves))
}

fn take_move(text: &mut &str) -> Option<Move> {
    let (disk, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
    let mut letters = rest.chars();
    let (source, target) = (peg::from_letter(letters.next()?)?, peg::from_letter(letters.next()?)?);
    *text = letters.as_str();
    Some(Move::new(disk.parse().ok()?, source, target))
}
