//! The recursion, run one step at a time with its call stack in view.

use std::iter::FusedIterator;

use hanoi_core::{Count, Error, ErrorKind, Method, Move, Puzzle, Result, Rules};

use crate::{
    Language,
    calls::{self, smaller_towers},
    error::check_disks,
    listing::{Line, LineNumbers, Listing},
    tower::Tower,
};

const SUBJECT: &str = "a trace";
const MAX_DISKS: u32 = 64;

/// Every step of the recursive [`listing`](crate::listing()), from any move on.
///
/// ```
/// use hanoi_core::Puzzle;
/// use hanoi_explain::{Event, Trace};
///
/// let mut trace = Trace::new(&Puzzle::classic(64)?)?;
/// trace.seek(&(1 << 62).into())?;
/// let disks: Vec<_> = trace.stack().iter().map(|frame| frame.disks()).collect();
/// assert_eq!(disks, [64, 63]);
/// assert!(matches!(trace.next(), Some(Event::Enter(frame)) if frame.disks() == 62));
/// # Ok::<(), hanoi_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Trace {
    rules: Rules,
    lines: LineNumbers,
    /// The outermost call.
    tower: Tower,
    has_begun: bool,
    stack: Vec<Frame>,
    moves_made: Count,
}

/// One step of a [`Trace`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Event {
    /// This call begins, and is now on top of the stack.
    Enter(Frame),
    /// The call on top of the stack moves its largest disk.
    Move(Move),
    /// This call has ended, and its caller is on top of the stack again.
    Return(Frame),
}

/// One call on the stack. A call with no disks is the base case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Frame {
    pub(crate) tower: Tower,
    /// How many of its steps it has begun. Calls and moves take turns, and a call comes first.
    steps: usize,
    line: u32,
}

impl Frame {
    fn new(tower: Tower, lines: &LineNumbers) -> Self {
        let line = lines.of(if tower.disks == 0 { Line::BaseCase } else { Line::Definition });
        Self { tower, steps: 0, line }
    }

    /// How many disks it moves.
    pub fn disks(self) -> u32 {
        self.tower.disks
    }

    /// The peg that they leave, from 0.
    pub fn source(self) -> u8 {
        self.tower.source
    }

    /// The third peg, also called the spare.
    pub fn helper(self) -> u8 {
        self.tower.helper()
    }

    /// The peg that they go to, also called the destination.
    pub fn target(self) -> u8 {
        self.tower.target
    }

    /// The line of the listing that the call has reached, from 1.
    pub fn line(self) -> u32 {
        self.line
    }

    /// Goes on to the call's next step, and says what that is.
    fn advance(&mut self, rules: &Rules, lines: &LineNumbers) -> Event {
        let Tower { disks, source, target } = self.tower;
        let inner = if disks == 0 { Vec::new() } else { smaller_towers(self.tower, rules) };
        let (step, is_direct) = (self.steps, rules.allows(source, target));
        if step + 1 >= 2 * inner.len() {
            return Event::Return(*self);
        }
        let first_line = lines.of(if is_direct { Line::FirstCall } else { Line::Detour });
        (self.steps, self.line) = (step + 1, first_line + step as u32);
        match step {
            0 | 2 | 4 => Event::Enter(Self::new(inner[step / 2], lines)),
            1 if is_direct => Event::Move(Move::new(disks, source, target)),
            1 => Event::Move(Move::new(disks, source, self.helper())),
            _ => Event::Move(Move::new(disks, self.helper(), target)),
        }
    }
}

impl Trace {
    /// The trace of a tower of up to 64 disks on three pegs, under any rules.
    ///
    /// # Errors
    ///
    /// `InvalidInput` for any other puzzle, `Limit` for more disks, and `Unreachable` if the rules
    /// leave no path.
    pub fn new(puzzle: &Puzzle) -> Result<Self> {
        Self::in_language(puzzle, Language::Python)
    }

    /// The same, with the line numbers of the listing in another language.
    ///
    /// # Errors
    ///
    /// As [`new`](Self::new).
    pub fn in_language(puzzle: &Puzzle, language: Language) -> Result<Self> {
        check_disks(SUBJECT, puzzle.disks(), MAX_DISKS)?;
        let (tower, rules) = (calls::solve(puzzle, SUBJECT)?.0, puzzle.rules().clone());
        let lines = Listing::new(Method::Recursive, tower, &rules, language).numbers;
        Ok(Self { rules, lines, tower, has_begun: false, stack: Vec::new(), moves_made: 0.into() })
    }

    /// The outermost call, as it begins.
    pub(crate) fn outermost(&self) -> Frame {
        Frame::new(self.tower, &self.lines)
    }

    /// The calls that a call makes, each with the line that makes it.
    pub(crate) fn inner_calls(&self, call: Frame) -> Vec<(u32, Frame)> {
        let (mut frame, mut calls) = (Frame::new(call.tower, &self.lines), Vec::new());
        loop {
            match frame.advance(&self.rules, &self.lines) {
                Event::Enter(inner) => calls.push((frame.line, inner)),
                Event::Move(_) => {}
                Event::Return(_) => return calls,
            }
        }
    }

    /// The calls that have begun and not ended, outermost first.
    pub fn stack(&self) -> &[Frame] {
        &self.stack
    }

    /// How many moves lie behind.
    #[doc(hidden)]
    pub fn moves_made(&self) -> &Count {
        &self.moves_made
    }

    /// Goes straight to where move number `moves` has just been made, or with 0 to the beginning.
    ///
    /// # Errors
    ///
    /// `OutOfRange` past the last move.
    pub fn seek(&mut self, moves: &Count) -> Result<()> {
        let (mut left, mut stack, zero) = (moves.clone(), Vec::new(), Count::default());
        let mut frame = self.outermost();
        while left > zero {
            match frame.advance(&self.rules, &self.lines) {
                Event::Enter(inner) => match left.checked_sub(&inner.tower.length(&self.rules)?) {
                    Some(after) if after > zero => left = after,
                    _ => stack.push(std::mem::replace(&mut frame, inner)),
                },
                Event::Move(_) => left = left.checked_sub(&1.into()).unwrap_or_default(),
                Event::Return(_) => {
                    let length = self.tower.length(&self.rules)?;
                    let message = format!("that move is past the end: the last is {length}");
                    return Err(Error::new(ErrorKind::OutOfRange, message));
                }
            }
        }
        self.has_begun = *moves > zero;
        stack.extend(self.has_begun.then_some(frame));
        (self.stack, self.moves_made) = (stack, moves.clone());
        Ok(())
    }
}

impl Iterator for Trace {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        let event = match std::mem::replace(&mut self.has_begun, true) {
            true => self.stack.last_mut()?.advance(&self.rules, &self.lines),
            false => Event::Enter(self.outermost()),
        };
        match event {
            Event::Enter(frame) => self.stack.push(frame),
            Event::Move(_) => self.moves_made = &self.moves_made + &1.into(),
            Event::Return(_) => drop(self.stack.pop()),
        }
        Some(event)
    }
}

impl FusedIterator for Trace {}
