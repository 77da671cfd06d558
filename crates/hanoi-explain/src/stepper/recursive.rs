//! The recursive program, stepped as a debugger would.

use hanoi_core::{Count, Result, Solution};
use serde_json::{Value, json};

use super::stop::{ABOUT_TO_START, Place, Stop};
use crate::{
    Event, Frame, Language, Trace,
    pegs::letter,
    phrases::{call, counted},
};

/// A run of the program, paused.
#[derive(Clone)]
pub(super) struct Calls {
    solution: Solution,
    trace: Trace,
    /// The last step, if there was one.
    event: Option<Event>,
    /// The steps since the last move.
    steps: usize,
}

impl Calls {
    pub(super) fn new(solution: &Solution, language: Language) -> Result<Self> {
        let trace = Trace::in_language(solution.puzzle(), language)?;
        Ok(Self { solution: solution.clone(), trace, event: None, steps: 0 })
    }

    /// The same run, just after so many moves.
    pub(super) fn after(&self, moves: &Count) -> Result<Self> {
        let last = moves.checked_sub(&1.into()).map(|index| self.solution.get(&index));
        let mut calls =
            Self { event: last.transpose()?.map(Event::Move), steps: 0, ..self.clone() };
        calls.trace.seek(moves)?;
        Ok(calls)
    }

    pub(super) fn place(&self) -> Place {
        Place { moves: self.trace.moves_made().clone(), steps: self.steps }
    }

    pub(super) fn stepped(mut self, steps: usize) -> Self {
        for _ in 0..steps {
            self.step();
        }
        self
    }

    pub(super) fn finished(mut self) -> Self {
        while self.step().is_some() {}
        self
    }

    fn step(&mut self) -> Option<Event> {
        let event = self.trace.next()?;
        self.steps = if matches!(event, Event::Move(_)) { 0 } else { self.steps + 1 };
        self.event = Some(event);
        self.event
    }

    fn depth(&self) -> usize {
        self.trace.stack().len()
    }

    /// One step on, where a whole call counts as one step.
    pub(super) fn over(&self) -> Result<Self> {
        let mut calls = self.clone();
        if let Some(Event::Enter(inner)) = calls.step() {
            if inner.disks() > 0 {
                let length = inner.tower.length(self.solution.puzzle().rules())?;
                calls = self.after(&(self.trace.moves_made() + &length))?;
            }
            while calls.depth() > self.depth() {
                calls.step();
            }
        }
        Ok(calls)
    }

    /// Just after the running call has returned.
    pub(super) fn out(&self) -> Result<Self> {
        let mut calls = self.over()?;
        while calls.depth() >= self.depth().max(1) {
            calls = calls.over()?;
        }
        Ok(calls)
    }

    /// This stop, and each later one before the next move.
    pub(super) fn stops(mut self) -> Vec<Stop> {
        let mut stops = vec![self.stop()];
        while let Some(Event::Enter(_) | Event::Return(_)) = self.step() {
            stops.push(self.stop());
        }
        stops
    }

    fn stop(&self) -> Stop {
        let running = self.trace.stack().last();
        let roles = |it: &Frame| {
            vec![(it.source(), "source"), (it.helper(), "helper"), (it.target(), "target")]
        };
        Stop {
            line: running.map(|it| it.line()),
            caption: caption(self.event),
            roles: running.map(roles).unwrap_or_default(),
            stack: self.trace.stack().iter().map(|&it| (call(it.tower), it.line())).collect(),
        }
    }

    /// As much of the tree of calls as fits on a phone, around the running call.
    pub(super) fn tree(&self) -> Value {
        // Under restricted rules a call may make three calls.
        let levels = if self.solution.puzzle().rules().is_free() { 4 } else { 3 };
        let stack = self.trace.stack();
        match stack.iter().rposition(|it| it.disks() >= levels).unwrap_or(0) {
            root if root < stack.len() => self.node(stack[root], &stack[root..], false, levels),
            _ => {
                let outermost = self.trace.outermost();
                self.node(outermost, &[], self.event.is_some(), levels)
            }
        }
    }

    /// `open` is the stack from this call up, and is empty unless the call is on the stack.
    fn node(&self, frame: Frame, open: &[Frame], is_done: bool, levels: u32) -> Value {
        let mut children = Vec::new();
        if levels > 1 && frame.disks() > 1 {
            for (line, inner) in self.trace.inner_calls(frame) {
                children.push(match open {
                    [this, above @ ..] if this.line() == line => {
                        self.node(inner, above, true, levels - 1)
                    }
                    [this, ..] => self.node(inner, &[], this.line() > line, levels - 1),
                    [] => self.node(inner, &[], is_done, levels - 1),
                });
            }
        }
        let state = match open {
            [] if is_done => "done",
            [] => "ahead",
            [_] => "running",
            _ => "waiting",
        };
        json!({
            "disks": frame.disks(),
            "source": frame.source(),
            "target": frame.target(),
            "state": state,
            "children": children,
        })
    }
}

fn caption(event: Option<Event>) -> String {
    match event {
        None => ABOUT_TO_START.to_owned(),
        Some(Event::Move(played)) => format!("{played}."),
        Some(Event::Return(frame)) => format!("{} has returned.", call(frame.tower)),
        Some(Event::Enter(frame)) => {
            let [source, _, target] = frame.tower.roles().map(letter);
            let task = match frame.disks() {
                0 => "has no disks to move: this is the base case".to_owned(),
                disks => format!("must take {} from {source} to {target}", counted(disks, "disk")),
            };
            format!("{} {task}.", call(frame.tower))
        }
    }
}
