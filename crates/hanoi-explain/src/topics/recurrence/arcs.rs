//! Three pegs and restricted moves: one recurrence for each way that a tower can go.

use hanoi_core::{Result, Rules};

use super::{cyclic, linear, values};
use crate::{
    Lesson,
    calls::smaller_towers,
    pegs::letter,
    phrases::{arrow, listed},
    tower::Tower,
};

pub(super) fn lesson(tower: Tower, rules: &Rules) -> Result<Lesson> {
    let pairs = [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)];
    let transfers = pairs.map(|(source, target)| Tower { source, target, ..tower });
    let (open, closed): (Vec<_>, Vec<_>) =
        transfers.into_iter().partition(|transfer| rules.allows(transfer.source, transfer.target));

    let mut lesson = Lesson::new(format!("How many moves a tower takes (rules: {rules})"));
    lesson.heading(super::RECURRENCE);
    lesson.say(
        match listed(open.iter().map(|transfer| arrow(transfer.source, transfer.target)), "and") {
            moves if moves.is_empty() => "No disk may move at all.".to_owned(),
            moves => format!("A disk may move only along {moves}."),
        },
    );

    // The shape of the arcs decides, so that any lettering of a line or a circle is solved.
    match (open.as_slice(), closed.as_slice()) {
        (_, &[there, back]) if (there.source, there.target) == (back.target, back.source) => {
            linear::solve(&mut lesson, tower, there, rules)?;
        }
        (&[a, b, c], _) if [a, b, c].iter().all(|transfer| on_a_circle(*transfer, rules)) => {
            cyclic::solve(&mut lesson, tower, a, rules)?;
        }
        _ => each_transfer(&mut lesson, tower, transfers, rules)?,
    }
    Ok(lesson)
}

fn each_transfer(
    lesson: &mut Lesson,
    asked: Tower,
    transfers: [Tower; 6],
    rules: &Rules,
) -> Result<()> {
    lesson.say(format!(
        "The cost of a tower now depends on its way. Let ${}(n)$ be the fewest moves that take \
         $n$ disks from peg {} to peg {}, and likewise for the other ways. No disks take no moves.",
        asked.symbol(),
        letter(asked.source),
        letter(asked.target)
    ));
    lesson.say(
        "Where the largest disk may go straight to the target, the smaller disks go to the third \
         peg, it moves, and they follow it: two smaller towers and 1 move. Where it may not, it \
         goes by way of the third peg. The smaller disks go to the target, it moves, they come \
         back, it moves again, and they go to the target again: three smaller towers and 2 moves.",
    );
    lesson.equations(transfers.iter().filter_map(|&transfer| equation(transfer, rules)));
    let stuck = transfers.iter().filter(|&&transfer| equation(transfer, rules).is_none());
    let stuck = listed(stuck.map(|transfer| format!("${}$", transfer.symbol())), "or");
    if !stuck.is_empty() {
        lesson.say(format!(
            "There is no equation for {stuck}: not even one disk can go that way, directly or by \
             the third peg. From 2 disks on, an equation with such a term gives no way either."
        ));
    }
    lesson.say(format!("This puzzle asks for ${}({})$.", asked.symbol(), asked.disks));
    values::lengths(
        lesson,
        asked.disks,
        rules,
        &transfers.map(|transfer| (transfer.symbol(), transfer)),
    )
}

/// The way's own equation, unless the largest disk has no route.
fn equation(transfer: Tower, rules: &Rules) -> Option<String> {
    let by_helper = rules.allows(transfer.source, transfer.helper())
        && rules.allows(transfer.helper(), transfer.target);
    let term = |smaller: Tower| format!("{}(n − 1)", smaller.symbol());
    let sum = match smaller_towers(transfer, rules)[..] {
        [out, on] => format!("{} + 1 + {}", term(out), term(on)),
        [there, back, _] if by_helper => format!("2·{} + {} + 2", term(there), term(back)),
        _ => return None,
    };
    Some(format!("{}(n) = {sum}", transfer.symbol()))
}

fn on_a_circle(arc: Tower, rules: &Rules) -> bool {
    rules.allows(arc.target, arc.helper()) && rules.allows(arc.helper(), arc.source)
}
