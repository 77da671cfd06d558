//! The steps of a plan in order, from any move on.

use std::sync::Arc;

use dashu_int::UBig;

use super::{Leg, Plan, Step, descent::descend, locate};

/// A place in a plan, held as the steps still to come.
pub(super) struct Walk {
    plan: Arc<Plan>,
    leg: usize,
    /// The leg's first step that is not yet in `pending`.
    next_step: usize,
    /// The rest of the step under way, next part last. A few parts a level.
    pending: Vec<Step>,
}

impl Walk {
    /// The walk whose first move is the one at `index`.
    pub(super) fn new(plan: Arc<Plan>, index: &UBig) -> Self {
        let (leg, index) = locate(&plan.ends, index);
        let (mut next_step, mut pending) = (0, Vec::new());
        if let Some(leg) = plan.legs.get(leg) {
            let (step, index) = locate(&leg.ends, &index);
            next_step = step;
            if !index.is_zero() {
                let first = descend(&*leg.recipe, leg.steps[step], index, |_, parts, chosen| {
                    pending.extend(parts[chosen + 1..].iter().rev());
                });
                pending.push(Step::Move(first));
                next_step += 1;
            }
        }
        Self { plan, leg, next_step, pending }
    }

    /// The leg that the latest step belongs to, and its number.
    pub(super) fn leg(&self) -> (&Leg, usize) {
        (&self.plan.legs[self.leg], self.leg)
    }

    /// The next step, whole. The caller takes it as it is, or has it [`split`](Self::split).
    pub(super) fn next(&mut self) -> Option<Step> {
        if let Some(step) = self.pending.pop() {
            return Some(step);
        }
        loop {
            if let Some(&step) = self.plan.legs.get(self.leg)?.steps.get(self.next_step) {
                self.next_step += 1;
                return Some(step);
            }
            (self.leg, self.next_step) = (self.leg + 1, 0);
        }
    }

    /// Makes the parts of the latest step come next.
    pub(super) fn split(&mut self, step: Step) {
        let earlier = self.pending.len();
        self.plan.legs[self.leg].recipe.push_parts(step, &mut self.pending);
        self.pending[earlier..].reverse();
    }
}
