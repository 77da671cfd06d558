//! Solves X(n) = a·X(n − 1) + (a − 1), the recurrence of a tower whose a smaller towers all cost
//! the same, with a move of the largest disk between each two.

use hanoi_core::{Result, Rules};

use super::values;
use crate::{Lesson, calls::smaller_towers, tower::Tower};

pub(super) struct FirstOrder {
    name: char,
    /// How often the smaller tower moves.
    factor: i64,
    /// How often the largest disk moves.
    added: i64,
    /// The value for one disk.
    first: i64,
}

impl FirstOrder {
    pub(super) fn new(name: char, transfer: Tower, rules: &Rules) -> Result<Self> {
        let factor = smaller_towers(transfer, rules).len() as i64;
        Ok(Self { name, factor, added: factor - 1, first: values::small(transfer, 1, rules)? })
    }

    pub(super) fn state(&self, lesson: &mut Lesson) {
        let Self { name: x, factor: a, added: b, first } = self;
        lesson.equations([format!("{x}(n) = {a}·{x}(n − 1) + {b}"), format!("{x}(1) = {first}")]);
    }

    pub(super) fn solve(&self, lesson: &mut Lesson) {
        self.by_substitution(lesson);
        self.by_characteristic(lesson);
        self.by_induction(lesson);
    }

    /// The p with p = a·p + b, without its minus sign.
    fn shortfall(&self) -> i64 {
        self.added / (self.factor - 1)
    }

    /// The c with c·a − shortfall = X(1).
    fn constant(&self) -> i64 {
        (self.first + self.shortfall()) / self.factor
    }

    fn closed_form(&self) -> String {
        format!("{}{}^n − {}", times(self.constant()), self.factor, self.shortfall())
    }

    fn by_substitution(&self, lesson: &mut Lesson) {
        let Self { name: x, factor: a, added: b, first } = *self;
        lesson.heading(super::SUBSTITUTION);
        lesson.say("Put the recurrence into itself, again and again:");
        let mut lines = vec![format!("{x}(n) = {a}·{x}(n − 1) + {b}")];
        let (mut scale, mut sum) = (a, b.to_string());
        for depth in 2..=3 {
            lines.push(format!("= {scale}·({a}·{x}(n − {depth}) + {b}) + {sum}"));
            sum = format!("{} + {sum}", scale * b);
            scale *= a;
            lines.push(format!("= {scale}·{x}(n − {depth}) + {sum}"));
        }
        lesson.equations(lines);

        let (by, shortfall) = (times(b), self.shortfall());
        lesson.say(format!(
            "After $k$ rounds the added terms are ${by}{a}^{{k − 1}} + … + {} + {b}$. This is a \
             geometric series with ratio {a}, and its sum is ${a}^k − {shortfall}$. So:",
            a * b
        ));
        lesson.equations([format!("{x}(n) = {a}^k·{x}(n − k) + {a}^k − {shortfall}")]);
        lesson.say(format!("Stop at $k = n − 1$, where ${x}(1) = {first}$ is known:"));
        lesson.equations([
            format!("{x}(n) = {a}^{{n − 1}}·{first} + {a}^{{n − 1}} − {shortfall}"),
            format!("= {}", self.closed_form()),
        ]);
    }

    fn by_characteristic(&self, lesson: &mut Lesson) {
        let Self { name: x, factor: a, added: b, first } = *self;
        let (shortfall, constant) = (self.shortfall(), self.constant());
        lesson.heading(super::CHARACTERISTIC);
        lesson.steps([
            format!(
                "The homogeneous part. Without the added {b}, each value is {a} times the one \
                 before. Trying $r^n$ gives the characteristic equation $r − {a} = 0$, so this \
                 part is $c·{a}^n$ for some constant $c$."
            ),
            format!(
                "A particular solution. The added term is constant, so try a constant $p$. Then \
                 $p = {a}·p + {b}$, so $p = −{shortfall}$."
            ),
            format!(
                "The constant. Every solution is the sum of the two, $c·{a}^n − {shortfall}$. \
                 The first value gives $c·{a} − {shortfall} = {first}$, so $c = {constant}$."
            ),
        ]);
        lesson.say("Both methods give the same closed form:");
        lesson.equations([format!("{x}(n) = {}", self.closed_form())]);
    }

    fn by_induction(&self, lesson: &mut Lesson) {
        let Self { name: x, factor: a, added: b, first } = *self;
        let (by, shortfall) = (times(self.constant()), self.shortfall());
        let smaller = format!("{by}{a}^{{n − 1}} − {shortfall}");
        lesson.heading("Proving it by induction");
        lesson.say(format!(
            "The base: for $n = 1$ the closed form gives ${by}{a}^1 − {shortfall} = {first}$, \
             which is ${x}(1)$."
        ));
        lesson.say(format!(
            "The step: suppose that ${x}(n − 1) = {smaller}$. This is the induction hypothesis. \
             Put it into the recurrence:"
        ));
        lesson.equations([
            format!("{x}(n) = {a}·({smaller}) + {b}"),
            format!("= {}", self.closed_form()),
        ]);
        lesson.say("It holds for 1, and passes from each size to the next, so it holds for all.");
    }
}

/// A coefficient as it stands before a term: `2·`, and nothing for 1.
pub(super) fn times(coefficient: i64) -> String {
    if coefficient == 1 { String::new() } else { format!("{coefficient}·") }
}
