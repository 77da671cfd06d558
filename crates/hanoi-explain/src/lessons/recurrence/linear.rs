//! Pegs in a line: 3^n − 1 from end to end, and half of that between neighbours.

use hanoi_core::{Result, Rules};

use super::{first_order::FirstOrder, values};
use crate::{Lesson, tower::Tower, words::letter};

/// Solves the recurrence for `asked`, where `across` goes from one end of the line to the other.
pub(super) fn solve(lesson: &mut Lesson, asked: Tower, across: Tower, rules: &Rules) -> Result<()> {
    let back = Tower { source: across.target, target: across.source, ..across };
    let middle = across.helper();
    let recurrence = FirstOrder::new('L', across, rules)?;
    lesson.heading("From end to end");
    lesson.say(format!(
        "The pegs form a line with {} in the middle. It looks the same from both ends, so ${}$ \
         and ${}$ are equal. Call them $L$:",
        letter(middle),
        across.symbol(),
        back.symbol(),
    ));
    recurrence.state(lesson);
    recurrence.solve(lesson);
    lesson.say(
        "Each disk is on one of 3 pegs, so there are $3^n$ positions. The shortest way from end \
         to end passes through every one of them.",
    );

    let to_middle = Tower { target: middle, ..across };
    lesson.heading("Between neighbours");
    lesson.say(
        "By the same symmetry, and because every move can be taken back, the other four ways \
         cost the same. Call them $S$. Each has one smaller tower that goes from end to end and \
         one that goes between neighbours, and the powers of 3 add up:",
    );
    lesson.equations([
        "S(n) = L(n − 1) + 1 + S(n − 1)",
        "= 3^{n − 1} + S(n − 1)",
        "= 3^{n − 1} + … + 3 + 1",
        "= {3^n − 1}/{2}",
    ]);
    let answer = if asked.helper() == middle { 'L' } else { 'S' };
    lesson.say(format!("So this puzzle takes ${answer}({})$ moves.", asked.disks));
    let ways = [("L".to_owned(), across), ("S".to_owned(), to_middle)];
    values::lengths(lesson, asked.disks, rules, &ways)
}
