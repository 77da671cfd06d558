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
//! checksum 5f0c…
//! ```
//!
//! Lengths and `first` are hexadecimal, which is read in linear time. `moves` lists the moves, or
//! is one of these words. A file has the lowest version that can hold it.
//!
//! | `moves` | Version | Meaning |
//! |---|---|---|
//! | `formula` | 1 | The three-peg formulas or the constructions give the moves |
//! | `star` | 2 | The formula for a star's tower gives them |
//! | `ways` | 3, or 2 without a checksum | A line such as `way 0 2AC 1` follows for each [path](PathTable), with its parts |
//! | `searched` | 4 | The same, from an exact search and not from the near-shortest solver |
//!
//! So **a formula must never change its moves**. A better one gets a new word and version.
//!
//! Loading cannot repeat the search that proved a lower bound, so the checksum vouches that the
//! bound and the puzzle still belong together. Where a file has none, its bound is tested instead.

use std::sync::Arc;

use dashu_int::UBig;

use crate::{
    Count, Error, Move, Puzzle, Result, Search, Solution, Solver,
    model::{board::Board, peg, random::stable_hash},
    plan::{PathTable, Step},
    solution::Origin,
    solve::{Effort, formula::by_formula, formula_for},
};

const HEADER: &str = "hanoi solution";
const VERSIONS: [&str; 4] = ["1", "2", "3", "4"];
/// The search that tests a lower bound without a checksum. It takes some milliseconds.
const BYTES_FOR_TESTING: u64 = 1 << 20;

impl Solution {
    /// A form to save, which every later release reads. It holds the puzzle and the range where
    /// a formula gives the moves, and otherwise the moves or the steps that make them.
    pub fn to_bytes(&self) -> Vec<u8> {
        let ((whole, first), puzzle) = (self.unsliced(), self.puzzle());
        let (version, moves) = match self.origin() {
            Origin::Formula => (1, "formula".to_owned()),
            Origin::Moves => (1, whole.moves().map(write_move).collect()),
            Origin::Star => (2, "star".to_owned()),
            Origin::Paths(paths) => {
                let is_searched = self.solver() == Solver::Search;
                let (version, word) = if is_searched { (4, "searched") } else { (3, "ways") };
                (version, word.to_owned() + &String::from_iter(paths.parts().map(write_path)))
            }
        };
        let fields = [
            (HEADER, version.to_string()),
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
        let text = fields.map(|(name, value)| format!("{name} {value}\n")).concat();
        format!("{text}checksum {}\n", checksum(&text)).into_bytes()
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote. It never searches
    /// for the moves: they are replayed, or a formula gives them.
    ///
    /// # Errors
    ///
    /// `InvalidInput` if the bytes are damaged, or come from a later release.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let text = std::str::from_utf8(bytes).map_err(|_| Error::invalid("it is not text"));
        text.and_then(read).map_err(|error| {
            Error::invalid(error.to_string()).about("cannot read the stored solution")
        })
    }
}

fn read(text: &str) -> Result<Solution> {
    let (before, stored_checksum) = text.rsplit_once("\nchecksum").unzip();
    let text = before.unwrap_or(text);
    let mut lines = text.lines();
    let mut field = |name: &str| {
        let value = lines.next().and_then(|line| line.strip_prefix(name));
        value.map(str::trim).ok_or_else(|| Error::invalid(format!("`{name}` is missing")))
    };
    if !VERSIONS.contains(&field(HEADER)?) {
        return Err(Error::invalid("it was written by a later release"));
    }
    if stored_checksum.is_some_and(|stored| stored.trim() != checksum(text)) {
        return Err(Error::invalid("it is damaged: its checksum does not match"));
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
    let solution = match (field("moves")?, formula_for(&puzzle)) {
        // Before the star had its formula, its towers were constructed.
        ("formula", Solver::Star) => by_formula(&puzzle, Solver::Construction)?,
        ("formula", solver) | ("star", solver @ Solver::Star) => by_formula(&puzzle, solver)?,
        ("star", _) => None,
        // Indexing relies on these being shortest, and no release lists them.
        _ if puzzle.pegs() == 3 => {
            return Err(Error::invalid("on 3 pegs a formula gives the moves"));
        }
        (word @ ("ways" | "searched"), _) => {
            let ends = [puzzle.start().by_disk(), puzzle.goal().by_disk()];
            let paths = Arc::new(read_paths(lines)?.replayed(puzzle.rules(), ends)?);
            let solver = if word == "ways" { Solver::NearShortest } else { Solver::Search };
            Some(Solution::of_paths(puzzle.clone(), paths, solver))
        }
        (moves, _) => Some(replay(&puzzle, moves)?),
    };
    let solution = solution.ok_or_else(|| Error::invalid("no formula solves it"))?;
    if lower_bound > solution.length().0 {
        return Err(Error::invalid("its lower bound is above its length"));
    }
    let method: Option<crate::Method> = method.transpose()?;
    method.map(|method| method.check(&puzzle)).transpose()?;
    let end = Count(&first + length);
    if stored_checksum.is_none() {
        test_lower_bound(&puzzle, &lower_bound)?;
    }
    solution.with_lower_bound(lower_bound).with_method(method).slice(Count(first)..end)
}

/// It ignores white space at the ends of lines, as reading does.
fn checksum(text: &str) -> String {
    let bytes = text.lines().flat_map(|line| line.trim_end().bytes().chain(*b"\n"));
    format!("{:016x}", stable_hash(bytes.map(u64::from)))
}

/// Refuses a lower bound that a construction or a small search beats.
fn test_lower_bound(puzzle: &Puzzle, claimed: &UBig) -> Result<()> {
    let search = Search::new().max_memory(BYTES_FOR_TESTING).threads(1);
    let shortest_known = search.call(|call| puzzle.bounds(Effort::Length, call))?.upper;
    if shortest_known.is_some_and(|length| length < *claimed) {
        return Err(Error::invalid("it is damaged: a solution is shorter than its lower bound"));
    }
    Ok(())
}

fn replay(puzzle: &Puzzle, mut text: &str) -> Result<Solution> {
    let (mut board, mut moves) = (Board::new(puzzle), Vec::new());
    while !text.is_empty() {
        let next = take_move(&mut text).ok_or_else(|| Error::invalid("a move is malformed"))?;
        let proposal = board.propose(Some(next.disk()), next.source(), next.target());
        board.make(puzzle, proposal.judge(puzzle.rules())?);
        moves.push(next);
    }
    if !board.is_at_goal() {
        return Err(Error::invalid("its moves do not reach the goal"));
    }
    Ok(Solution::of_moves(puzzle.clone(), moves))
}

pub(crate) fn write_move(single: Move) -> String {
    format!("{}{}{}", single.disk(), peg::letter(single.source()), peg::letter(single.target()))
}

fn write_path(parts: &[Step]) -> String {
    let words = parts.iter().map(|&part| match part {
        Step::Move(single) => format!(" {}", write_move(single)),
        path => format!(" {}", PathTable::number(path)),
    });
    format!("\nway{}", String::from_iter(words))
}

fn read_paths<'a>(lines: impl Iterator<Item = &'a str>) -> Result<PathTable> {
    let mut paths = PathTable::default();
    for line in lines.filter(|line| !line.trim().is_empty()) {
        let read_part = |mut word: &str| match word.parse() {
            Ok(number) => paths.step(number),
            Err(_) => take_move(&mut word).filter(|_| word.is_empty()).map(Step::Move),
        };
        let words = line.strip_prefix("way ").map(str::split_whitespace);
        let parts = words.and_then(|words| words.map(read_part).collect());
        paths.add(parts.ok_or_else(|| Error::invalid("a path is malformed"))?)?;
    }
    Ok(paths)
}

pub(crate) fn take_move(text: &mut &str) -> Option<Move> {
    let (disk, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
    let mut letters = rest.chars();
    let (source, target) = (peg::from_letter(letters.next()?)?, peg::from_letter(letters.next()?)?);
    *text = letters.as_str();
    Some(Move::new(disk.parse().ok()?, source, target))
}
