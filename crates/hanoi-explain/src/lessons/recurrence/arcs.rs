//! Three pegs and restricted moves: one recurrence for each way that a tower can go.

use hanoi_core::{Result, Rules};

use super::{cyclic, linear, values};
use crate::{
    Lesson,
    calls::smaller_towers,
    tower::Tower,
    words::{arrow, listed},
};

pub(super) fn lesson(tower: Tower, rules: &Rules) -> Result<Lesson> {
    let pairs = [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)];
    let ways = pairs.map(|(source, target)| Tower { source, target, ..tower });
    let (open, closed): (Vec<_>, Vec<_>) =
        ways.into_iter().partition(|way| rules.allows(way.source, way.target));

    let mut lesson = Lesson::new(format!("How many moves a tower takes (rules: {rules})"));
    derive(&mut lesson, &open);
    lesson.say("For these arcs that gives:");
    lesson.equations(ways.iter().filter_map(|&way| equation(way, rules)));
    let stuck = ways.iter().filter(|&&way| equation(way, rules).is_none());
    let stuck = listed(stuck.map(|way| format!("${}$", way.symbol())), "or");
    if !stuck.is_empty() {
        lesson.say(format!(
            "There is no equation for {stuck}: not even one disk can go that way, directly or by \
             the third peg. From 2 disks on, an equation with such a term gives no way either."
        ));
    }
    lesson.say(format!("This puzzle asks for ${}({})$.", tower.symbol(), tower.disks));

    // The shape of the arcs decides, so that any lettering of a line or a circle is solved.
    match (open.as_slice(), closed.as_slice()) {
        (_, &[there, back]) if (there.source, there.target) == (back.target, back.source) => {
            linear::solve(&mut lesson, tower, there, rules)?;
        }
        (&[a, b, c], _) if [a, b, c].iter().all(|way| on_a_circle(*way, rules)) => {
            cyclic::solve(&mut lesson, tower, a, rules)?;
        }
        _ => {
            values::lengths(&mut lesson, tower.disks, rules, &ways.map(|way| (way.symbol(), way)))?
        }
    }
    Ok(lesson)
}

fn derive(lesson: &mut Lesson, open: &[Tower]) {
    let arcs = match listed(open.iter().map(|way| arrow(way.source, way.target)), "and") {
        arcs if arcs.is_empty() => "No disk may move at all".to_owned(),
        arcs => format!("A disk may move only along {arcs}"),
    };
    lesson.heading("The recurrence");
    lesson.say(format!(
        "{arcs}. The cost of a tower now depends on its way, so let $T_{{ab}}(n)$ be the fewest \
         moves that take $n$ disks from peg $a$ to peg $b$, and call the third peg $c$. No disks \
         take no moves: $T_{{ab}}(0) = 0$."
    ));
    lesson.say(
        "With an arc from $a$ to $b$, the smaller disks go to $c$, the largest crosses, and the \
         smaller disks follow it:",
    );
    lesson.equations(["T_{ab}(n) = T_{ac}(n − 1) + 1 + T_{cb}(n − 1)"]);
    lesson.say(
        "Without that arc, the largest disk must go by way of $c$. The smaller disks go to $b$, \
         it moves to $c$, they come back to $a$, it moves to $b$, and they go to $b$ again:",
    );
    lesson.equations(["T_{ab}(n) = 2·T_{ab}(n − 1) + T_{ba}(n − 1) + 2"]);
}

/// The way's own equation, unless the largest disk has no route.
fn equation(way: Tower, rules: &Rules) -> Option<String> {
    let by_helper =
        rules.allows(way.source, way.helper()) && rules.allows(way.helper(), way.target);
    let term = |smaller: Tower| format!("{}(n − 1)", smaller.symbol());
    let sum = match smaller_towers(way, rules)[..] {
        [out, on] => format!("{} + 1 + {}", term(out), term(on)),
        [there, back, _] if by_helper => format!("2·{} + {} + 2", term(there), term(back)),
        _ => return None,
    };
    Some(format!("{}(n) = {sum}", way.symbol()))
}

fn on_a_circle(arc: Tower, rules: &Rules) -> bool {
    rules.allows(arc.target, arc.helper()) && rules.allows(arc.helper(), arc.source)
}
