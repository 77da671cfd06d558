//! The state of a game. The core judges every move and finds every hint.

use std::time::Duration;

use hanoi_core::{Count, ErrorKind, Move, Position, Puzzle, Result, Search, Solution};

#[derive(Clone, Copy)]
pub(super) enum Action {
    /// Lifts the peg's top disk, or puts the lifted disk on it.
    Peg(u8),
    /// A letter or digit that names no peg.
    NoPeg(char),
    Undo,
    Hint,
    Watch,
    Restart,
}

/// A position that the game has stood in, and what is known of the way on from it.
struct Turn {
    position: Position,
    outlook: Outlook,
    /// Whether a search has had its full try at the outlook.
    searched: bool,
}

enum Outlook {
    Way(Solution),
    DeadEnd,
    Unknown,
}

pub(super) struct Game {
    puzzle: Puzzle,
    /// Options that give an answer at once.
    no_search: Search,
    earlier: Vec<Turn>,
    now: Turn,
    /// The peg whose top disk is in the air.
    lifted: Option<u8>,
    /// The time between steps, while the game plays itself.
    watching: Option<Duration>,
    /// Whether to show a hint, which a search may yet improve.
    hinting: bool,
    objection: Option<String>,
}

pub(super) fn letter(peg: u8) -> char {
    char::from(b'A' + peg)
}

fn moves(count: impl ToString) -> String {
    let count = count.to_string();
    format!("{count} {}", if count == "1" { "move" } else { "moves" })
}

impl Turn {
    fn new(position: Position, solved: Result<Solution>) -> Self {
        let outlook = match solved {
            Ok(way) => Outlook::Way(way),
            Err(error) if error.kind() == ErrorKind::Unreachable => Outlook::DeadEnd,
            Err(_) => Outlook::Unknown,
        };
        Self { position, outlook, searched: false }
    }

    fn way(&self) -> Option<&Solution> {
        if let Outlook::Way(way) = &self.outlook { Some(way) } else { None }
    }

    fn next_move(&self) -> Option<Move> {
        self.way()?.get(&Count::default()).ok()
    }

    fn distance(&self) -> Option<&Count> {
        self.way().filter(|way| way.proven()).map(Solution::length)
    }
}

impl Game {
    /// Refuses a puzzle that is known to have no solution.
    pub(super) fn new(puzzle: Puzzle, search: Search) -> Result<Self> {
        let no_search = search.max_memory(0);
        let now = match puzzle.solve(&no_search) {
            Err(error) if error.kind() == ErrorKind::Unreachable => return Err(error),
            solved => Turn::new(puzzle.start().clone(), solved),
        };

        Ok(Self {
            puzzle,
            no_search,
            earlier: Vec::new(),
            now,
            lifted: None,
            watching: None,
            hinting: false,
            objection: None,
        })
    }

    pub(super) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub(super) fn position(&self) -> &Position {
        &self.now.position
    }

    pub(super) fn lifted(&self) -> Option<u8> {
        self.lifted
    }

    pub(super) fn watching(&self) -> Option<Duration> {
        self.watching
    }

    pub(super) fn is_idle(&self) -> bool {
        self.lifted.is_none() && self.watching.is_none()
    }

    /// Puts back the lifted disk, and stops playing itself.
    pub(super) fn pause(&mut self) {
        (self.lifted, self.watching, self.hinting, self.objection) = (None, None, false, None);
    }

    pub(super) fn act(&mut self, action: Action) {
        let (lifted, was_watching) = (self.lifted, self.watching.is_some());
        self.pause();
        match (action, lifted) {
            _ if was_watching => {}
            (Action::Peg(peg), None) => self.lift(peg),
            (Action::Peg(target), Some(source)) if source != target => self.put(source, target),
            (Action::Peg(_) | Action::Undo, Some(_)) => {}
            (Action::NoPeg(typed), _) => {
                self.lifted = lifted;
                self.objection = Some(format!("There is no peg {}.", typed.to_ascii_uppercase()));
            }
            (Action::Undo, None) => match self.earlier.pop() {
                Some(turn) => self.now = turn,
                None => self.objection = Some("There is no move to undo.".to_owned()),
            },
            (Action::Restart, _) => {
                if let Some(first) = self.earlier.drain(..).next() {
                    self.now = first;
                }
            }
            (Action::Hint, _) => self.hinting = true,
            (Action::Watch, _) if self.now.next_move().is_none() => self.hinting = true,
            (Action::Watch, _) => self.watching = self.now.way().map(pace),
        }
    }

    /// Lifts the next move's disk, or puts it down.
    pub(super) fn watch_one_step(&mut self) {
        match (self.now.next_move(), self.lifted.take()) {
            (Some(next), None) => self.lift(next.source()),
            (Some(next), Some(_)) => self.put(next.source(), next.target()),
            (None, _) => {}
        }
        if self.now.next_move().is_none() {
            self.watching = None;
        }
    }

    pub(super) fn wants_search(&self) -> bool {
        let settled = self.now.distance().is_some() || matches!(self.now.outlook, Outlook::DeadEnd);
        !(settled || self.now.searched)
    }

    /// Tries to make the outlook exact. A search that is cancelled will be tried again.
    pub(super) fn search(&mut self, search: &Search) {
        let position = self.now.position.clone();
        match self.solve_from(&position, &search.clone().exact(true)) {
            Err(error) if error.kind() == ErrorKind::Cancelled => {}
            Err(error) if error.kind() != ErrorKind::Unreachable => self.now.searched = true,
            solved => self.now = Turn { searched: true, ..Turn::new(position, solved) },
        }
    }

    /// Moves made against moves still needed.
    pub(super) fn score(&self) -> String {
        let needed = match &self.now.outlook {
            Outlook::Way(way) if way.proven() => way.length().to_string(),
            Outlook::Way(way) => format!("at most {}", way.length()),
            Outlook::DeadEnd => "no way to the goal".to_owned(),
            Outlook::Unknown => "not known".to_owned(),
        };
        let fewest = self.fewest().map(|fewest| format!("   Fewest possible: {fewest}"));
        let made = self.earlier.len();
        format!("Moves made: {made}   Still needed: {needed}{}", fewest.unwrap_or_default())
    }

    /// The answer to the last key, or else what to do next.
    pub(super) fn message(&self) -> String {
        let hint = || self.hint().filter(|_| self.hinting);
        match (self.objection.clone().or_else(hint), self.lifted) {
            (Some(answer), _) => answer,
            _ if self.watching.is_some() => "Watching. Press Space to take over.".to_owned(),
            (_, Some(peg)) => format!("Put disk {} on which peg?", self.top(peg).unwrap_or(0)),
            _ if self.is_solved() => self.summary(),
            _ => "Lift a disk from which peg?".to_owned(),
        }
    }

    pub(super) fn summary(&self) -> String {
        let made = Count::from(self.earlier.len() as u64);
        match self.fewest() {
            _ if !self.is_solved() => {
                format!("Stopped after {}, at {}.", moves(made), self.position())
            }
            Some(fewest) if *fewest == made => {
                format!("Solved in {}, the fewest possible.", moves(made))
            }
            Some(fewest) => format!("Solved in {}. It can be done in {fewest}.", moves(made)),
            None => format!("Solved in {}.", moves(made)),
        }
    }

    fn is_solved(&self) -> bool {
        self.position() == self.puzzle.goal()
    }

    fn fewest(&self) -> Option<&Count> {
        self.earlier.first().unwrap_or(&self.now).distance()
    }

    fn top(&self, peg: u8) -> Option<u32> {
        self.position().stacks()[usize::from(peg)].last().copied()
    }

    fn lift(&mut self, peg: u8) {
        match self.top(peg) {
            Some(_) => self.lifted = Some(peg),
            None => self.objection = Some(format!("Not allowed: peg {} is empty.", letter(peg))),
        }
    }

    fn put(&mut self, source: u8, target: u8) {
        let played = Move::new(self.top(source).unwrap_or(0), source, target);
        match self.puzzle.apply(self.position(), played) {
            Ok(position) => {
                let onwards = match self.now.way() {
                    Some(way) if self.now.next_move() == Some(played) => {
                        way.slice(Count::from(1)..)
                    }
                    _ => self.solve_from(&position, &self.no_search),
                };
                self.earlier.push(std::mem::replace(&mut self.now, Turn::new(position, onwards)));
            }
            Err(reason) => self.objection = Some(format!("Not allowed: {reason}.")),
        }
    }

    fn solve_from(&self, position: &Position, search: &Search) -> Result<Solution> {
        let (rules, goal) = (self.puzzle.rules().clone(), self.puzzle.goal().clone());
        Puzzle::new(rules, position.clone(), goal)?.solve(search)
    }

    fn hint(&self) -> Option<String> {
        Some(match &self.now.outlook {
            Outlook::Way(way) if way.proven() => format!("Hint: {}.", self.now.next_move()?),
            Outlook::Way(_) => format!("Hint, perhaps not the best: {}.", self.now.next_move()?),
            Outlook::DeadEnd => "No move leads to the goal from here. Undo, or restart.".to_owned(),
            Outlook::Unknown => "No way to the goal has been found from here.".to_owned(),
        })
    }
}

/// Long solutions play faster, as far as the eye can follow.
fn pace(way: &Solution) -> Duration {
    let moves = way.length().to_u64().unwrap_or(u64::MAX).max(1);
    Duration::from_millis((8_000 / moves).clamp(20, 300))
}
