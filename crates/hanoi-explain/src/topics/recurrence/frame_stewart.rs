//! Four or more pegs and free moves: the Frame–Stewart recurrence and its best splits.

use hanoi_core::{Count, Result, Rules};

use super::values;
use crate::{Lesson, lesson::Column, phrases::listed, tower::Tower};

/// The worked example has a row for each split, so it stays this small.
const MAX_EXAMPLE_DISKS: u32 = 10;

pub(super) fn lesson(tower: Tower, rules: &Rules) -> Result<Lesson> {
    let (p, fewer) = (rules.pegs(), rules.pegs() - 1);
    let example = tower.disks.clamp(3, MAX_EXAMPLE_DISKS);
    let lengths = Lengths::new(tower.disks.max(example), p)?;
    let mut lesson = Lesson::new(format!("How many moves a tower takes on {p} pegs"));

    lesson.heading("The Frame–Stewart recurrence");
    lesson.say(
        "With spare pegs, the smaller disks need not all wait in one place. Let $F_p(n)$ be the \
         number of moves for $n$ disks on $p$ pegs by this plan, for a split $k$ from 1 to \
         $n − 1$:",
    );
    lesson.steps([
        "Park the $k$ smallest disks on a spare peg, using all $p$ pegs: $F_p(k)$ moves.",
        "Move the other $n − k$ to the target. The parked disks block their peg, which leaves \
         $p − 1$: $F_{p − 1}(n − k)$ moves.",
        "Move the parked disks onto them, using all $p$ pegs again: $F_p(k)$ moves.",
    ]);
    lesson.say("Take the split that costs least. One disk takes one move, and 3 pegs are classic:");
    lesson.equations([
        format!("F_{{{p}}}(n) = min_k (2·F_{{{p}}}(k) + F_{{{fewer}}}(n − k))"),
        format!("F_{{{p}}}(1) = {}", lengths.all_pegs[1]),
        "F_3(n) = 2^n − 1".to_owned(),
    ]);
    lengths.work_through(&mut lesson, example, p);

    lesson.heading("Is it the shortest?");
    lesson.say(if p == 4 {
        "Yes. Bousch proved in 2014 that on 4 pegs no solution is shorter."
    } else {
        "That is the Frame–Stewart conjecture. It is proven for 4 pegs (Bousch, 2014) but not \
         for more. Each length below can be reached; the last column says where the solver also \
         has a bound which shows that nothing is shorter."
    });

    lesson.heading("Values");
    let mut columns = vec![
        Column::numbers(format!("$F_{{{p}}}(n)$")),
        Column::words("Best splits $k$"),
        Column::numbers(format!("$F_{{{fewer}}}(n)$")),
    ];
    columns.extend((p > 4).then(|| Column::words("Proven shortest")));
    values::table(&mut lesson, tower.disks, columns, |n| {
        let mut cells = vec![
            lengths.all_pegs[n as usize].to_string(),
            lengths.best_splits(n),
            lengths.one_fewer[n as usize].to_string(),
        ];
        if p > 4 {
            let proven = tower.with_disks(n).solve(rules)?.proven();
            cells.push(if proven { "yes" } else { "no" }.to_owned());
        }
        Ok(cells)
    })?;
    Ok(lesson)
}

/// The solver's lengths by number of disks, on the puzzle's pegs and on one peg fewer.
struct Lengths {
    all_pegs: Vec<Count>,
    one_fewer: Vec<Count>,
}

impl Lengths {
    fn new(disks: u32, pegs: u8) -> Result<Self> {
        let on = |pegs| -> Result<Vec<Count>> {
            let rules = Rules::free(pegs)?;
            (0..=disks).map(|disks| Tower { disks, source: 0, target: 1 }.length(&rules)).collect()
        };
        Ok(Self { all_pegs: on(pegs)?, one_fewer: on(pegs - 1)? })
    }

    /// The moves of the parked disks, each way, and of the others.
    fn parts(&self, disks: u32, split: u32) -> (&Count, &Count) {
        (&self.all_pegs[split as usize], &self.one_fewer[(disks - split) as usize])
    }

    fn cost(&self, disks: u32, split: u32) -> Count {
        let (parked, others) = self.parts(disks, split);
        &(parked + parked) + others
    }

    /// The splits that reach the solver's length. The cost is convex, so they are neighbours.
    fn best_splits(&self, disks: u32) -> String {
        let best = (1..disks).filter(|&k| self.cost(disks, k) == self.all_pegs[disks as usize]);
        match best.collect::<Vec<_>>()[..] {
            [] => "-".to_owned(),
            [first, _, .., last] => format!("{first} to {last}"),
            ref few => listed(few, "or"),
        }
    }

    fn work_through(&self, lesson: &mut Lesson, disks: u32, pegs: u8) {
        lesson.heading(format!("Every split of {disks} disks"));
        let columns = [
            Column::numbers("$k$"),
            Column::numbers(format!("$F_{{{pegs}}}(k)$")),
            Column::numbers(format!("$F_{{{}}}({disks} − k)$", pegs - 1)),
            Column::numbers("Moves"),
        ];
        let row = |split: u32| {
            let (parked, others) = self.parts(disks, split);
            let numbers =
                [&Count::from(u64::from(split)), parked, others, &self.cost(disks, split)];
            numbers.map(Count::to_string).to_vec()
        };
        lesson.table(columns, (1..disks).map(row).collect());
        lesson.say(format!(
            "The least is $F_{{{pegs}}}({disks}) = {}$, where $k$ is {}.",
            self.all_pegs[disks as usize],
            self.best_splits(disks)
        ));
    }
}
