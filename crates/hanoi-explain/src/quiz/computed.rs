//! The questions about one tower, whose answers come from the solver.

use fastrand::Rng;
use hanoi_core::{Move, Result, Solution};

use super::Question;
use crate::{
    Trace,
    pegs::letter,
    phrases::{arrow, circle, counted, listed, roles, stacks},
    tower::Tower,
};

/// A tower of 2 to 64 disks, and its solution.
pub(super) struct Subject {
    pub(super) tower: Tower,
    pub(super) solution: Solution,
}

fn named(it: Move) -> String {
    format!("Disk {}, {}", it.disk(), arrow(it.source(), it.target()))
}

fn backwards(it: Move) -> Move {
    Move::new(it.disk(), it.target(), it.source())
}

/// The same disk, going round the other way.
fn astray(it: Move) -> Move {
    Move::new(it.disk(), it.source(), 3 - it.source() - it.target())
}

impl Subject {
    /// The number of one of the disk's moves: an odd multiple of its bit. Its first and its last
    /// are too easy to guess, and are taken only if there is no other.
    fn any_move_of(&self, disk: u32, random: &mut Rng) -> u64 {
        let earlier = match 1 << (self.tower.disks - disk) {
            moves @ ..=2 => moves - 1,
            moves => random.u64(1..moves - 1),
        };
        (2 * earlier + 1) << (disk - 1)
    }

    pub(super) fn next_move(&self, random: &mut Rng) -> Result<Question> {
        let length = u64::MAX >> (64 - self.tower.disks);
        let made = random.u64(2..length.max(4) - 1);
        let (last, next) = (self.solution.move_at(made - 1)?, self.solution.move_at(made)?);
        let position = self.solution.position_at(made)?;
        let pegs = (0..).zip(stacks(&position)).map(|(peg, stack)| match stack.as_str() {
            "-" => format!("{} is empty", letter(peg)),
            _ => format!("{} holds {stack}", letter(peg)),
        });
        let text = format!(
            "After {}, from the bottom up, {}. What is the next move?",
            counted(made, "move"),
            listed(pegs, "and")
        );
        let reason = match next.disk() {
            1 => format!(
                "Disk 1 makes every odd move, and keeps to the circle {}.",
                circle(self.tower.circle_of(1))
            ),
            _ => "An even move leaves disk 1 alone, and only one such move is legal.".to_owned(),
        };
        let mut question = Question::new(text, named(next), reason);
        for legal in self.solution.puzzle().allowed_moves(&position)? {
            let mistake = match legal.disk() {
                _ if legal == backwards(last) => "This takes back the last move.",
                disk if disk == last.disk() => "Moving one disk twice in a row wastes a move.",
                _ => "This sends disk 1 the wrong way round.",
            };
            question = question.or(named(legal), mistake);
        }
        let larger = if next.disk() == 1 { backwards(last) } else { next };
        Ok(question.or(named(astray(larger)), "This puts a larger disk on disk 1."))
    }

    pub(super) fn direction(&self) -> Question {
        let (disks, [source, first, second]) = (self.tower.disks, self.tower.circle_of(1));
        let (parity, role) = if disks % 2 == 1 { ("odd", "target") } else { ("even", "helper") };
        let path =
            |pegs: [u8; 4]| format!("{} → …", pegs.map(|it| letter(it).to_string()).join(" → "));
        Question::new(
            "Which pegs does the smallest disk visit, in order?",
            path([source, first, second, source]),
            format!("The number of disks is {parity}, so it goes first to the {role}. It never turns round."),
        )
        .or(
            path([source, second, first, source]),
            "This is the circle for the other parity. The tower would end on the helper.",
        )
        .or(path([source, first, source, first]), "It never goes back to the peg that it has just left.")
        .or(
            path([source, second, first, second]),
            "It does not stay away from the source: that peg is a helper in later calls.",
        )
    }

    pub(super) fn roles_in_a_call(&self, random: &mut Rng) -> Result<Question> {
        let mut trace = Trace::new(self.solution.puzzle())?;
        let disk = self.tower.disks.saturating_sub(2).max(1);
        trace.seek(&self.any_move_of(disk, random).into())?;
        let (mut route, mut reason, mut caller) = (Vec::new(), Vec::new(), self.tower);
        for frame in &trace.stack()[1..] {
            let (which, swapped) = match frame.source() == caller.source {
                true => ("first", "helper and target"),
                false => ("second", "source and helper"),
            };
            route.push(format!("its {which} recursive call"));
            reason.push(format!(
                "A {which} call swaps the {swapped}, which gives {}.",
                roles(frame.tower.roles())
            ));
            if frame.disks() > disk {
                caller = frame.tower;
            }
        }
        let text = format!(
            "The outermost call has {}. It makes {}. What are the roles in that call, for {}?",
            roles(self.tower.roles()),
            route.join(", which makes "),
            counted(disk, "disk")
        );
        let [source, helper, target] = caller.roles();
        let answer = trace.stack().last().map_or(caller, |frame| frame.tower).roles();
        let other_call = "These are the roles in the caller's other call.";
        Ok(Question::new(text, roles(answer), reason.join(" "))
            .or(roles(caller.roles()), "These are still the caller's roles.")
            .or(roles([source, target, helper]), other_call)
            .or(roles([helper, source, target]), other_call)
            .or(roles([target, helper, source]), "No call swaps the source and the target."))
    }

    pub(super) fn move_by_number(&self, random: &mut Rng) -> Result<Question> {
        // The largest disk's one move would be too easy.
        let disk = random.u32(2..self.tower.disks.max(3));
        let number = self.any_move_of(disk, random);
        let [before, it, after] =
            [number - 2, number - 1, number].map(|at| self.solution.move_at(at));
        let it = it?;
        let reason = format!(
            "In binary, {number} is {number:b}. Its rightmost 1 is in place {disk}, so disk {disk} \
             moves. The bits to the left say that it has made {} before, along {}.",
            counted(number >> disk, "step"),
            circle(self.tower.circle_of(disk))
        );
        // On the other circle, the helper and the target change places.
        let source = self.tower.source;
        let mirror = |peg| if peg == source { peg } else { 3 - source - peg };
        let mirrored = Move::new(disk, mirror(it.source()), mirror(it.target()));
        Ok(Question::new(format!("What is move {number}, counting from 1?"), named(it), reason)
            .or(named(mirrored), "This sends the right disk round the wrong way.")
            .or(named(after?), "This is the move after: it comes from counting from 0.")
            .or(named(before?), "This is the move before."))
    }

    pub(super) fn how_often(&self, random: &mut Rng) -> Question {
        let (disks, disk) = (self.tower.disks, random.u32(1..self.tower.disks));
        let (larger, times) = (disks - disk, |power: u32| counted(1u128 << power, "time"));
        Question::new(
            format!("How often does disk {disk} move? Disk 1 is the smallest."),
            times(larger),
            format!(
                "The largest disk moves once, and each other disk twice as often as the next \
                 larger. So disk {disk} moves $2^{{{disks} − {disk}}}$ times."
            ),
        )
        .or(times(disk - 1), "This counts as if disk 1 were the largest.")
        .or(
            counted((2u128 << larger) - 1, "time"),
            "This counts the moves of the larger disks too.",
        )
        .or(
            times(larger + 1),
            "This doubles once too often: the largest disk moves once, and not twice.",
        )
        .or(times(larger - 1), "This doubles once too seldom.")
    }
}
