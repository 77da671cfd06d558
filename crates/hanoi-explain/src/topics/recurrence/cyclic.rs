//! Pegs in a one-way circle: a coupled pair of recurrences, with the roots 1 ± √3.

use hanoi_core::{Result, Rules};

use super::{first_order::times, values};
use crate::{Lesson, pegs::letter, tower::Tower};

/// Solves the recurrence for `asked`, where `along` follows one arc of the circle.
pub(super) fn solve(lesson: &mut Lesson, asked: Tower, along: Tower, rules: &Rules) -> Result<()> {
    let against = Tower { target: along.helper(), ..along };
    let [first, third, second] = along.roles().map(letter);
    lesson.say(format!(
        "So the pegs form a one-way circle. It looks the same from every peg, so there are only \
         two costs. Let $Q(n)$ be the moves in which the recursion takes $n$ disks one peg on, as \
         from {first} to {second}, and $R(n)$ two pegs on, as from {first} to {third}. \
         No disks take no moves."
    ));
    lesson.say(format!(
        "From {first} to {second}, the smaller disks go two pegs on to {third}, the largest \
         moves, and they go two pegs on again to land on it:"
    ));
    lesson.equations(["Q(n) = 2·R(n − 1) + 1"]);
    lesson.say(format!(
        "From {first} to {third}, the largest disk must stop on {second}. The smaller disks go two \
         pegs on to {third}, it moves, they go one peg on to {first}, it moves again, and they go \
         two pegs on to land on it:"
    ));
    lesson.equations(["R(n) = 2·R(n − 1) + Q(n − 1) + 2"]);

    lesson.heading(super::NOTHING_SHORTER);
    lesson.say(format!(
        "Let $q(n)$ and $r(n)$ be the fewest moves of any solution, one peg on and two pegs on. \
         The largest disk can move only while the smaller ones stand as a tower on the third peg. \
         Its first move, from {first} to {second}, needs them two pegs on, at {third}. If it is to \
         end on {second}, its last move needs them there too, and they then go two pegs on. If it \
         is to end on {third}, its last move needs them one peg further, at {first}, and they then \
         go two pegs on."
    ));
    lesson.equations(["q(n) ≥ 2·r(n − 1) + 1", "r(n) ≥ 2·r(n − 1) + q(n − 1) + 2"]);
    lesson.say(
        "All four are 0 for no disks. If $q ≥ Q$ and $r ≥ R$ at $n − 1$, these give the same at \
         $n$. So by induction no solution beats the recursion.",
    );

    lesson.heading(super::ELIMINATION);
    lesson.say(
        "The equation for $Q$, taken at $n − 1$, is $Q(n − 1) = 2·R(n − 2) + 1$. Put that into the \
         equation for $R$, and $R$ stands alone:",
    );
    lesson.equations(["R(n) = 2·R(n − 1) + 2·R(n − 2) + 3"]);

    let (r, q) = (Constants::new(against, rules)?, Constants::new(along, rules)?);
    lesson.heading(super::CHARACTERISTIC);
    lesson.steps([
        "The homogeneous part. Leave out the added 3 and try $r^n$. The characteristic equation \
         is $r^2 − 2·r − 2 = 0$, with the roots $r = 1 ± √3$, so this part is \
         $α·(1 + √3)^n + β·(1 − √3)^n$."
            .to_owned(),
        "A particular solution. Try a constant $p$. Then $p = 2·p + 2·p + 3$, so $p = −1$."
            .to_owned(),
        format!(
            "The constants. $R(0) = 0$ gives $α + β = 1$. Then $R(1) = {first}$ gives \
             $√3·(α − β) = {first}$. So $α = {}$ and $β = {}$.",
            r.written('+', 6),
            r.written('−', 6),
            first = r.first,
        ),
    ]);
    lesson.equations([format!("R(n) = {}", r.closed_form(6, "n"))]);
    lesson.say("The equation for $Q$ then gives:");
    lesson.equations([
        format!("Q(n) = {}", r.closed_form(3, "{n − 1}")),
        format!("= {}", q.closed_form(6, "n")),
    ]);
    let answer = if rules.allows(asked.source, asked.target) { 'Q' } else { 'R' };
    lesson.say(format!(
        "The powers of $1 − √3$ shrink towards 0, so each further disk multiplies the moves by \
         about $1 + √3$, or {:.3}. This puzzle takes ${answer}({})$ moves.",
        1.0 + 3f64.sqrt(),
        asked.disks
    ));
    let transfers = [("Q".to_owned(), along), ("R".to_owned(), against)];
    values::lengths(lesson, asked.disks, rules, &transfers)
}

/// The α and β of a sequence that begins 0, `first`: they are (3 ± first·√3)/6.
struct Constants {
    first: i64,
}

impl Constants {
    fn new(transfer: Tower, rules: &Rules) -> Result<Self> {
        Ok(Self { first: values::small(transfer, 1, rules)? })
    }

    fn written(&self, sign: char, denominator: u8) -> String {
        format!("{{3 {sign} {}√3}}/{{{denominator}}}", times(self.first))
    }

    fn closed_form(&self, denominator: u8, exponent: &str) -> String {
        let [alpha, beta] = ['+', '−'].map(|sign| self.written(sign, denominator));
        format!("{alpha}·(1 + √3)^{exponent} + {beta}·(1 − √3)^{exponent} − 1")
    }
}
