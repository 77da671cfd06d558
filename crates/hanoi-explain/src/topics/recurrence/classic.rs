//! Three pegs and free moves: 2^n − 1.

use hanoi_core::{Result, Rules};

use super::{first_order::FirstOrder, values};
use crate::{Lesson, pegs::letter, tower::Tower};

pub(super) fn lesson(tower: Tower, rules: &Rules) -> Result<Lesson> {
    let [source, helper, target] = tower.roles().map(letter);
    let recurrence = FirstOrder::new('H', tower, rules)?;
    let mut lesson = Lesson::new("How many moves a tower takes");

    lesson.heading(super::RECURRENCE);
    lesson.say(format!(
        "Let $H(n)$ be the number of moves in which the recursion takes $n$ disks from peg \
         {source} to peg {target}. The names of the pegs make no difference to it. There are \
         three steps:"
    ));
    lesson.steps([
        format!("The $n − 1$ smaller disks go from {source} to {helper}: $H(n − 1)$ moves."),
        format!("The largest disk goes from {source} to {target}: 1 move."),
        format!("The smaller disks go from {helper} to {target}: $H(n − 1)$ moves."),
    ]);
    lesson.say("Add them up. A single disk takes a single move.");
    recurrence.state(&mut lesson);

    lesson.heading(super::NOTHING_SHORTER);
    lesson.say(
        "Let $M(n)$ be the fewest moves of any solution at all. The largest disk must move at \
         least once. When it first moves, nothing lies on it or on the peg that it goes to, so \
         the smaller disks stand as a tower on the third peg: that took at least $M(n − 1)$ \
         moves. When it last moves, they again stand as a tower on another peg, and bringing \
         them onto it takes at least $M(n − 1)$ more.",
    );
    lesson.equations(["M(n) ≥ 2·M(n − 1) + 1"]);
    lesson.say(
        "Now $M(n) ≥ H(n)$ follows by induction. The base: one disk needs a move, so \
         $M(1) ≥ H(1)$. The step: if $M(n − 1) ≥ H(n − 1)$, then $M(n) ≥ 2·H(n − 1) + 1$, which \
         is $H(n)$. So no solution beats the recursion.",
    );

    recurrence.solve(&mut lesson);
    values::lengths(&mut lesson, tower.disks, rules, &[("H".to_owned(), tower)])?;
    Ok(lesson)
}
