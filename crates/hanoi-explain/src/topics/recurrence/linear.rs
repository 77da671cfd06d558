//! Pegs in a line: 3^n − 1 from end to end, and half of that between neighbours.

use hanoi_core::{Result, Rules};

use super::{first_order::FirstOrder, values};
use crate::{Lesson, pegs::letter, tower::Tower};

/// Solves the recurrence for `asked`, where `across` goes from one end of the line to the other.
pub(super) fn solve(lesson: &mut Lesson, asked: Tower, across: Tower, rules: &Rules) -> Result<()> {
    let middle = across.helper();
    let [near, between, far] = across.roles().map(letter);
    let recurrence = FirstOrder::new('L', across, rules)?;
    lesson.say(format!(
        "So the pegs form a line with {between} in the middle. Let $L(n)$ be the moves in which \
         the recursion takes $n$ disks from one end to the other, which is the same in both \
         directions. The largest disk must stop in the middle, so from {near} to {far} there are five steps:"
    ));
    lesson.steps([
        format!("The $n − 1$ smaller disks go from {near} to {far}: $L(n − 1)$ moves."),
        format!("The largest disk goes from {near} to {between}: 1 move."),
        format!("The smaller disks go back from {far} to {near}: $L(n − 1)$ moves."),
        format!("The largest disk goes from {between} to {far}: 1 move."),
        format!("The smaller disks go from {near} to {far} again: $L(n − 1)$ moves."),
    ]);
    lesson.say("Add them up. A single disk takes two moves.");
    recurrence.state(lesson);

    lesson.heading(super::NOTHING_SHORTER);
    lesson.say(format!(
        "Let $M(n)$ be the fewest moves of any solution from end to end. The largest disk first \
         moves from {near} to {between}, and for that the smaller disks must all have gone to \
         {far}. It last moves from {between} to {far}, so in between they must have come back to \
         {near}. After that they go to {far} again. Each of the three takes at least $M(n − 1)$ \
         moves."
    ));
    lesson.equations(["M(n) ≥ 3·M(n − 1) + 2"]);
    lesson.say(
        "One disk needs 2 moves, so $M(1) ≥ L(1)$. If $M(n − 1) ≥ L(n − 1)$, then \
         $M(n) ≥ 3·L(n − 1) + 2$, which is $L(n)$. So by induction no solution beats the recursion.",
    );

    recurrence.solve(lesson);
    lesson.say(
        "Each disk is on one of 3 pegs, so there are $3^n$ positions. The shortest way from end \
         to end passes through every one of them.",
    );

    let to_middle = Tower { target: middle, ..across };
    lesson.heading("Between neighbours");
    lesson.say(
        "Let $S(n)$ be the fewest moves from an end to the middle. Every move can be taken back, \
         so the way from the middle to an end costs the same. The smaller disks go to the other \
         end, the largest moves once, and they come onto it. That gives a geometric series with \
         ratio 3:",
    );
    lesson.equations([
        "S(n) = L(n − 1) + 1 + S(n − 1)",
        "= 3^{n − 1} + S(n − 1)",
        "= 3^{n − 1} + … + 3 + 1",
        "= {3^n − 1}/{2}",
    ]);
    let answer = if asked.helper() == middle { 'L' } else { 'S' };
    lesson.say(format!("So this puzzle takes ${answer}({})$ moves.", asked.disks));
    let transfers = [("L".to_owned(), across), ("S".to_owned(), to_middle)];
    values::lengths(lesson, asked.disks, rules, &transfers)
}
