//! Hands a checker whatever Python has for an answer: text, a file, moves or an array.

use hanoi_core::{FirstPeg, Move};
use pyo3::{
    buffer::{Element, PyBuffer},
    exceptions::PyTypeError,
    prelude::*,
    types::{PyByteArray, PyBytes, PyDict, PyList, PySlice, PyString, PyTuple},
};

use crate::{
    argument::{self, Integer},
    callback::{self, Imported},
    checking::{Options, SharedChecker},
    error::wrong_type,
    interrupt::without_gil,
    report::Report,
    single_move,
    solution::Solution,
};

/// The bytes or moves between two looks for Ctrl-C: some milliseconds' worth.
const PIECE: usize = 256 << 10;
/// The same where each move costs a distance query.
const PIECE_WITH_DISTANCES: usize = 256;

const AN_ANSWER: &str = "an answer is text, a file, moves or an array";
const A_MOVE: &str = "a move is (disk, source, target) or (source, target), in integers or letters";

/// Checks a whole answer. Data is judged as its JSON, as in a row of `grade`, except that plain
/// moves and long lists of lines are spared the detour.
pub(crate) fn check(
    puzzle: &hanoi_core::Puzzle,
    options: Options,
    answer: &Bound<'_, PyAny>,
) -> PyResult<Report> {
    let py = answer.py();
    let is_list = answer.is_instance_of::<PyList>() || answer.is_instance_of::<PyTuple>();
    if (is_list && may_be_labels(answer)?)
        || answer.is_instance_of::<PyDict>()
        || callback::has(answer, "model_dump")?
        || (options.needs_reader && (is_list || callback::has(answer, "tolist")?))
    {
        return check_data(puzzle, &options, answer);
    }
    let checker = SharedChecker::new(puzzle, options)?;
    match feed(&checker, answer) {
        Err(error) if is_list && error.is_instance_of::<PyTypeError>(py) => {
            check_data(puzzle, &checker.options, answer)
        }
        fed => fed.and_then(|()| checker.report(py)),
    }
}

/// Whether a list is two or three strings, but not two pegs. Only the core can tell whether those
/// are lines or the labels of one move.
fn may_be_labels(list: &Bound<'_, PyAny>) -> PyResult<bool> {
    if !matches!(callback::len(list)?, 2 | 3) {
        return Ok(false);
    }
    let items = argument::items(list)?.unwrap_or_default();
    Ok(items.iter().all(|item| item.is_instance_of::<PyString>())
        && items.iter().any(|item| argument::peg_number(item, None).is_err()))
}

fn check_data(
    puzzle: &hanoi_core::Puzzle,
    options: &Options,
    answer: &Bound<'_, PyAny>,
) -> PyResult<Report> {
    static ANSWER_JSON: Imported = Imported::new("hanoi._json", "answer_json");
    let json = ANSWER_JSON.call(answer.py(), (answer,))?;
    let json = String::from_utf8_lossy(json.cast::<PyBytes>()?.as_bytes());
    without_gil(answer.py(), || puzzle.check_json(&json, &options.core)).map(Report)
}

pub(crate) fn feed(checker: &SharedChecker, answer: &Bound<'_, PyAny>) -> PyResult<()> {
    let mut feeder = Feeder::new(answer.py(), checker);
    let fed = feeder.answer(answer);
    // What came before a bad item still counts.
    fed.and(feeder.flush())
}

/// Gathers what arrives into pieces that are worth releasing the GIL for.
struct Feeder<'a, 'py> {
    py: Python<'py>,
    checker: &'a SharedChecker,
    piece: usize,
    /// The checker counts all pegs from this, so it is added to those that always count from 0.
    first_peg: u8,
    waiting: Waiting,
}

enum Waiting {
    Nothing,
    Lines(String),
    Moves(Vec<Move>),
    Pairs(Vec<(u8, u8)>),
}

/// A disk, if one is named, a source and a target.
type Given = (Option<i64>, i64, i64);

impl<'a, 'py> Feeder<'a, 'py> {
    fn new(py: Python<'py>, checker: &'a SharedChecker) -> Self {
        let piece = if checker.options.distances { PIECE_WITH_DISTANCES } else { PIECE };
        let first_peg = checker.options.first_peg.map_or(0, FirstPeg::number);
        Self { py, checker, piece, first_peg, waiting: Waiting::Nothing }
    }

    fn answer(&mut self, answer: &Bound<'py, PyAny>) -> PyResult<()> {
        if let Ok(text) = answer.cast::<PyString>() {
            self.text(text.to_string_lossy().as_bytes())
        } else if let Ok(bytes) = answer.cast::<PyBytes>() {
            self.text(bytes.as_bytes())
        } else if let Ok(bytes) = answer.cast::<PyByteArray>() {
            self.text(&bytes.to_vec())
        } else if let Ok(solution) = answer.cast::<Solution>() {
            self.solution(&solution.get().0)
        } else if callback::has(answer, "read")? {
            self.file(answer)
        } else if let Some(lone) = self.given(answer)? {
            self.push(lone)
        } else if callback::has(answer, "tolist")? {
            self.array(answer)
        } else if answer.is_instance_of::<PyDict>() {
            Err(wrong_type(AN_ANSWER, answer))
        } else {
            self.each(answer)
        }
    }

    fn text(&self, bytes: &[u8]) -> PyResult<()> {
        let feed = |piece| self.checker.run(self.py, |checker| checker.feed(piece));
        bytes.chunks(self.piece).try_for_each(feed)
    }

    fn file(&mut self, file: &Bound<'py, PyAny>) -> PyResult<()> {
        loop {
            let chunk = callback::call_method(file, "read", (PIECE,))?;
            if callback::len(&chunk)? == 0 {
                return Ok(());
            }
            self.answer(&chunk)?;
        }
    }

    fn solution(&mut self, solution: &hanoi_core::Solution) -> PyResult<()> {
        let first_peg = i64::from(self.first_peg);
        solution.moves().try_for_each(|single| {
            let (source, target) = (i64::from(single.source()), i64::from(single.target()));
            self.push((Some(single.disk().into()), source + first_peg, target + first_peg))
        })
    }

    fn array(&mut self, array: &Bound<'py, PyAny>) -> PyResult<()> {
        for first in (0..callback::len(array)? as isize).step_by(PIECE) {
            let piece = PySlice::new(self.py, first, first + PIECE as isize, 1);
            let rows = callback::call_method(array, "__getitem__", (piece,))?;
            if !self.integer_rows::<i32>(&rows)? && !self.integer_rows::<i64>(&rows)? {
                self.each(&callback::call_method(&rows, "tolist", ())?)?;
            }
        }
        Ok(())
    }

    /// Reads the commonest arrays without making objects, and says whether `rows` was one.
    fn integer_rows<T: Element + Into<i64>>(&mut self, rows: &Bound<'py, PyAny>) -> PyResult<bool> {
        let Ok(buffer) = PyBuffer::<T>::get(rows) else { return Ok(false) };
        // A longer format names a byte order, which may not be this machine's.
        let (&[_, width @ (2 | 3)], 1) = (buffer.shape(), buffer.format().count_bytes()) else {
            return Ok(false);
        };
        for row in buffer.to_vec(self.py)?.chunks_exact(width) {
            let disk = (width == 3).then(|| row[0].into());
            self.push((disk, row[width - 2].into(), row[width - 1].into()))?;
        }
        Ok(true)
    }

    fn each(&mut self, items: &Bound<'py, PyAny>) -> PyResult<()> {
        for item in callback::iterate(items).map_err(|_| wrong_type(AN_ANSWER, items))? {
            let item = item?;
            match (item.cast::<PyString>(), &self.waiting) {
                (Ok(line), Waiting::Nothing | Waiting::Lines(_)) => self.line(line)?,
                (_, Waiting::Lines(_)) => return Err(wrong_type("a line is text", &item)),
                _ => self.push(self.given(&item)?.ok_or_else(|| PyTypeError::new_err(A_MOVE))?)?,
            }
        }
        Ok(())
    }

    /// The move that `item` is, however illegal, if it has the shape of one.
    fn given(&self, item: &Bound<'py, PyAny>) -> PyResult<Option<Given>> {
        let is_ours = single_move::is_move(item)?;
        if !is_ours && !matches!(callback::len(item), Ok(2 | 3)) {
            return Ok(None);
        }
        let peg = |peg: &Bound<'_, PyAny>| {
            let counts_from_zero = is_ours || peg.is_instance_of::<PyString>();
            let offset = if counts_from_zero { self.first_peg } else { 0 };
            argument::peg_number(peg, None).ok().map(|peg| peg.saturating_add(offset.into()))
        };
        let read = |parts: Vec<Bound<'_, PyAny>>| match &parts[..] {
            [source, target] => Some((None, peg(source)?, peg(target)?)),
            [disk, source, target] => {
                Some((Some(disk.extract::<Integer>().ok()?.0), peg(source)?, peg(target)?))
            }
            _ => None,
        };
        Ok(argument::items(item)?.and_then(read))
    }

    fn line(&mut self, line: &Bound<'py, PyString>) -> PyResult<()> {
        let line = line.to_string_lossy();
        let ending = if line.ends_with('\n') { "" } else { "\n" };
        match &mut self.waiting {
            Waiting::Lines(lines) if lines.len() < self.piece => lines.extend([&line, ending]),
            _ => self.begin(Waiting::Lines([&line, ending].concat()))?,
        }
        Ok(())
    }

    #[inline]
    fn push(&mut self, (disk, source, target): Given) -> PyResult<()> {
        // No puzzle has these, so a number that does not fit stays illegal.
        let peg = |peg: i64| peg.try_into().unwrap_or(u8::MAX);
        let pair = (peg(source), peg(target));
        let single =
            disk.map(|disk| Move::new(disk.try_into().unwrap_or(u32::MAX), pair.0, pair.1));
        match (&mut self.waiting, single) {
            (Waiting::Moves(moves), Some(single)) if moves.len() < self.piece => moves.push(single),
            (Waiting::Pairs(pairs), None) if pairs.len() < self.piece => pairs.push(pair),
            (_, Some(single)) => self.begin(Waiting::Moves(vec![single]))?,
            (_, None) => self.begin(Waiting::Pairs(vec![pair]))?,
        }
        Ok(())
    }

    /// Feeds what is waiting, and starts the next piece.
    fn begin(&mut self, next: Waiting) -> PyResult<()> {
        self.flush()?;
        self.waiting = next;
        Ok(())
    }

    fn flush(&mut self) -> PyResult<()> {
        match std::mem::replace(&mut self.waiting, Waiting::Nothing) {
            Waiting::Nothing => Ok(()),
            Waiting::Lines(lines) => self.text(lines.as_bytes()),
            Waiting::Moves(moves) => self.checker.run(self.py, |it| it.feed_moves(&moves)),
            Waiting::Pairs(pairs) => self.checker.run(self.py, |it| it.feed_pairs(&pairs)),
        }
    }
}
