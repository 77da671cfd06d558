//! The steps of a plan in order, from any move on.

use std::sync::Arc;

use dashu_int::UBig;

use super::{Plan, Segment, Step, descent::descend, locate};
use crate::{Move, Position};

impl Plan {
    pub(crate) fn start(&self) -> &Position {
        &self.start
    }

    /// The moves one at a time. [`Blocks`](super::Blocks) gives many much faster.
    pub(crate) fn moves(self: &Arc<Self>) -> impl Iterator<Item = Move> {
        let mut cursor = Cursor::new(self.clone(), &UBig::ZERO);
        std::iter::from_fn(move || {
            loop {
                match cursor.next()? {
                    Step::Move(own) => return Some(cursor.segment().0.rename(own)),
                    step => cursor.split(step),
                }
            }
        })
    }
}

/// A place in a plan, held as the steps still to come.
pub(super) struct Cursor {
    plan: Arc<Plan>,
    segment: usize,
    /// The segment's first step that is not yet in `pending`.
    next_step: usize,
    /// The rest of the step under way, next part last. A few parts a level.
    pending: Vec<Step>,
}

impl Cursor {
    /// The cursor whose first move is the one at `index`.
    pub(super) fn new(plan: Arc<Plan>, index: &UBig) -> Self {
        let (segment, index) = locate(&plan.ends, index);
        let (mut next_step, mut pending) = (0, Vec::new());
        if let Some(segment) = plan.segments.get(segment) {
            let (step, index) = locate(&segment.ends, &index);
            next_step = step;
            if !index.is_zero() {
                let first =
                    descend(&*segment.expansion, segment.steps[step], index, |_, parts, chosen| {
                        pending.extend(parts[chosen + 1..].iter().rev());
                    });
                pending.push(Step::Move(first));
                next_step += 1;
            }
        }
        Self { plan, segment, next_step, pending }
    }

    /// The segment that the latest step belongs to, and its number.
    pub(super) fn segment(&self) -> (&Segment, usize) {
        (&self.plan.segments[self.segment], self.segment)
    }

    /// The next step, whole. The caller takes it as it is, or has it [`split`](Self::split).
    pub(super) fn next(&mut self) -> Option<Step> {
        if let Some(step) = self.pending.pop() {
            return Some(step);
        }
        loop {
            if let Some(&step) = self.plan.segments.get(self.segment)?.steps.get(self.next_step) {
                self.next_step += 1;
                return Some(step);
            }
            (self.segment, self.next_step) = (self.segment + 1, 0);
        }
    }

    /// Makes the parts of the latest step come next.
    pub(super) fn split(&mut self, step: Step) {
        let earlier = self.pending.len();
        self.plan.segments[self.segment].expansion.push_parts(step, &mut self.pending);
        self.pending[earlier..].reverse();
    }
}
