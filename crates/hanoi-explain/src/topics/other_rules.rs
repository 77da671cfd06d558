//! Why the iterative and binary rules stop at the classic puzzle.

use hanoi_core::{Result, Rules};

use super::Topic;
use crate::{
    Lesson,
    pegs::letter,
    phrases::{arrow, counted},
    tower::Tower,
};

/// From this many disks on, the classic solution uses all six arcs…
const DISKS_USING_EVERY_ARC: u32 = 4;
/// …within this many moves.
const MOVES_USING_EVERY_ARC: usize = 31;

pub(super) fn lesson(topic: Topic, tower: Tower, rules: &Rules) -> Result<Lesson> {
    let mut lesson = Lesson::new(format!("The {topic} rule does not carry over to this puzzle"));
    lesson.say(format!(
        "The {topic} rule is for 3 pegs and free moves. This puzzle has {} pegs, and its rules \
         are {rules}.",
        rules.pegs()
    ));
    if rules.pegs() == 3 {
        forbidden_move(&mut lesson, tower, rules)?;
        lesson.say("The recursion and recurrence lessons show what works under these rules.");
    } else {
        lesson.say(
            "With 3 pegs, the smaller disks have just one place to wait while a larger disk \
             moves, and that is what leaves no choice of move. With more pegs they can spread \
             out, so the moves are no longer forced.",
        );
        if rules.is_free() {
            shorter_way(&mut lesson, tower, rules)?;
        }
    }
    Ok(lesson)
}

fn forbidden_move(lesson: &mut Lesson, tower: Tower, rules: &Rules) -> Result<()> {
    for disks in tower.disks..=tower.disks.max(DISKS_USING_EVERY_ARC) {
        let classic = tower.with_disks(disks).solve(&Rules::free(3)?)?;
        let mut moves = (1..).zip(classic.moves().take(MOVES_USING_EVERY_ARC));
        if let Some((number, it)) = moves.find(|(_, it)| !rules.allows(it.source(), it.target())) {
            lesson.say(format!(
                "The rule counts on every move being allowed. With {}, its move {number} takes \
                 disk {} along {}, which these rules forbid.",
                counted(disks, "disk"),
                it.disk(),
                arrow(it.source(), it.target())
            ));
            break;
        }
    }
    Ok(())
}

fn shorter_way(lesson: &mut Lesson, tower: Tower, rules: &Rules) -> Result<()> {
    // A fourth peg first helps at three disks.
    let tower = tower.with_disks(tower.disks.max(3));
    let on_three = Tower { source: 0, target: 2, ..tower }.length(&Rules::free(3)?)?;
    lesson.say(format!(
        "Keeping to 3 of the pegs, the rule takes {on_three} moves for {} disks. With all {}, \
         the solver gets them from {} to {} in {}. The recurrence lesson shows how.",
        tower.disks,
        rules.pegs(),
        letter(tower.source),
        letter(tower.target),
        tower.length(rules)?
    ));
    Ok(())
}
