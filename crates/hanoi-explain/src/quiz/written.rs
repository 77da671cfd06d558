//! Questions as an examination asks them, and a key that shows the working.

use fastrand::Rng;
use hanoi_core::{Result, Rules};

use super::faulty::Faulty;
use crate::{
    Language, Lesson, Trace,
    calls::{self, Call},
    error::{check_quiz_size, invalid},
    lesson::Column,
    pegs::letter,
    phrases::{self, arrow, listed, moved},
    topics::{recurrence, recursion},
    tower::{ORDERS, Tower},
};

/// Written questions with marks, from [`written_quiz`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct WrittenQuiz {
    worksheet: Lesson,
    key: Lesson,
}

impl WrittenQuiz {
    /// The questions, to hand out.
    pub fn worksheet(&self) -> Lesson {
        self.worksheet.clone()
    }

    /// Each question with its working, and what each mark is for.
    pub fn key(&self) -> Lesson {
        self.key.clone()
    }
}

/// Seven written questions about a tower of 2 to 64 disks on three pegs. The `rules` are `free`,
/// `linear` or `cyclic`. The seed picks the pegs, the move that is asked about and the fault to
/// find, in a listing in the given language.
///
/// # Errors
///
/// `InvalidInput` for other rules or fewer than 2 disks, and `Limit` for more than 64.
pub fn written_quiz(disks: u32, seed: u64, rules: &str, language: Language) -> Result<WrittenQuiz> {
    check_quiz_size(disks)?;
    let (rules, random) = (Rules::parse(rules, 3)?, &mut Rng::with_seed(seed));
    let name = rules.to_string();
    if !["free", "linear", "cyclic"].contains(&name.as_str()) {
        return Err(invalid("a written quiz is about the rules free, linear or cyclic"));
    }
    // On a line the questions are about going from end to end.
    let orders = Vec::from_iter(ORDERS.into_iter().filter(|it| name != "linear" || it[1] == 1));
    let [source, _, target] = orders[usize::from(random.u8(..orders.len() as u8))];
    let tower = Tower { disks, source: source as u8, target: target as u8 };

    let [worksheet, key] = ["Written quiz", "Key to the written quiz"]
        .map(|what| Lesson::new(format!("{what}: {disks} disks, {name} rules, seed {seed}")));
    let mut draft = Draft { worksheet, key, asked: 0, marks: 0, tower, rules };
    draft.setting();
    draft.recurrence()?;
    draft.tree()?;
    draft.stack(random)?;
    draft.fault(language, random)?;
    let total = format!("Total: {} marks.", draft.marks);
    draft.both(|sheet| sheet.say(&total));
    Ok(WrittenQuiz { worksheet: draft.worksheet, key: draft.key })
}

struct Draft {
    worksheet: Lesson,
    key: Lesson,
    asked: u32,
    marks: u32,
    tower: Tower,
    rules: Rules,
}

impl Draft {
    fn both(&mut self, write: impl Fn(&mut Lesson)) {
        write(&mut self.worksheet);
        write(&mut self.key);
    }

    /// Sets a question on both sheets, and gives the key for its working. The `scheme` says what
    /// earns how many marks.
    fn ask(&mut self, question: &str, scheme: &[(u32, &str)]) -> &mut Lesson {
        let marks: u32 = scheme.iter().map(|it| it.0).sum();
        (self.asked, self.marks) = (self.asked + 1, self.marks + marks);
        let heading = format!("Question {} ({marks} marks)", self.asked);
        self.both(|sheet| {
            sheet.heading(&heading);
            sheet.say(question);
        });
        let parts = scheme.iter().map(|(marks, what)| format!("{marks} for {what}"));
        self.key.say(format!("Marks: {}.", listed(parts, "and")));
        &mut self.key
    }

    fn setting(&mut self) {
        let [source, _, target] = self.tower.roles().map(letter);
        let arcs = listed(self.rules.arcs().map(|(from, to)| arrow(from, to)), "and");
        let only = (!self.rules.is_free()).then(|| format!(" A disk may move only along {arcs}."));
        let setting = format!(
            "In the Tower of Hanoi, $n$ disks must go from peg {source} to peg {target}, of three \
             pegs. A move takes one top disk, and never puts it on a smaller one.{} Disk 1 is the \
             smallest. The usual recursive function, hanoi(n, source, helper, target), solves the \
             puzzle. It does nothing for $n = 0$.",
            only.unwrap_or_default()
        );
        self.both(|sheet| sheet.say(&setting));
    }

    /// The four questions whose working is a part of the recurrence lesson.
    fn recurrence(&mut self) -> Result<()> {
        let lesson = recurrence::lesson(self.tower, &self.rules)?;
        let (disks, length) = (self.tower.disks, self.tower.length(&self.rules)?);
        let (set_up, substitute, substitution) = match self.rules.to_string().as_str() {
            "cyclic" => (
                "Let $Q(n)$ be the number of moves in which the function takes $n$ disks one peg \
                 on, and $R(n)$ two pegs on. Set up a recurrence for each, and explain its terms."
                    .to_owned(),
                "By substitution, turn your two recurrences into one for $R$ alone.",
                recurrence::ELIMINATION,
            ),
            rules => (
                format!(
                    "Let ${}(n)$ be the number of moves that the function makes for this puzzle. \
                     Set up a recurrence for it, and explain its terms.",
                    if rules == "free" { 'H' } else { 'L' }
                ),
                "Solve your recurrence by backward substitution.",
                recurrence::SUBSTITUTION,
            ),
        };
        let scheme = [(2, "the steps"), (1, "the recurrence"), (1, "its first value")];
        self.ask(&set_up, &scheme).quote(&lesson, recurrence::RECURRENCE);
        self.ask(substitute, &[(2, "the substitution"), (2, "the result")])
            .quote(&lesson, substitution);

        let question = format!(
            "Solve the recurrence by the characteristic method. Hence give the number of moves \
             that take {disks} disks to the target."
        );
        let scheme = [
            (2, "the homogeneous part"),
            (1, "a particular solution"),
            (2, "the closed form"),
            (1, "the number"),
        ];
        let key = self.ask(&question, &scheme);
        key.quote(&lesson, recurrence::CHARACTERISTIC);
        key.say(format!("Answer: {length} moves."));

        let scheme = [
            (2, "where the smaller disks must stand"),
            (1, "the inequality"),
            (2, "the induction"),
        ];
        let question = "Show that no solution has fewer moves than the function makes.";
        self.ask(question, &scheme).quote(&lesson, recurrence::NOTHING_SHORTER);
        Ok(())
    }

    fn tree(&mut self) -> Result<()> {
        // A larger tree takes too long to draw by hand.
        let tower = self.tower.with_disks(if self.rules.is_free() { 3 } else { 2 });
        let (solution, calls) = (tower.solve(&self.rules)?, calls::count(tower, &self.rules));
        let question = format!(
            "Draw the tree of calls for {}, with each move in its place. Leave out the calls with \
             no disks, but say how many calls there are in all.",
            phrases::call(tower)
        );
        let key = self.ask(
            &question,
            &[(2, "the calls and their pegs"), (2, "the moves in order"), (1, "the number")],
        );
        key.preformatted(recursion::tree(&Call::root(tower, &solution, tower.disks)?, &solution)?);
        key.say(format!("Answer: {calls} calls, with those that have no disks."));
        Ok(())
    }

    fn stack(&mut self, random: &mut Rng) -> Result<()> {
        // The move of a small disk has a deep stack, but more than six calls teach nothing new.
        let tower = self.tower.with_disks(self.tower.disks.min(6));
        let solution = tower.solve(&self.rules)?;
        let deep = Vec::from_iter(
            (1..).zip(&solution).skip(1).filter(|(_, it)| it.disk() <= tower.disks / 2),
        );
        let (number, played): (u64, _) = deep[random.u64(..deep.len() as u64) as usize];
        let mut trace = Trace::new(solution.puzzle())?;
        trace.seek(&number.into())?;

        let question = format!(
            "The call {} is making move {number}. List the calls on the stack, from the \
             outermost, with their arguments. What is the move?",
            phrases::call(tower)
        );
        let (mut call, mut rows) = (Call::root(tower, &solution, tower.disks)?, Vec::new());
        for frame in trace.stack() {
            let pegs = frame.tower.roles().map(|peg| letter(peg).to_string());
            let moves = format!("{} to {}", call.first, call.last);
            rows.push([&[frame.disks().to_string()], &pegs[..], &[moves]].concat());
            call = call.into_inner(&number.into());
        }
        let key = self.ask(&question, &[(3, "the stack"), (1, "the move")]);
        key.say("Each call makes a run of moves. Follow the inner call whose run holds this move:");
        key.table(["$n$", "Source", "Helper", "Target", "Makes moves"].map(Column::words), rows);
        key.say(format!("Answer: {}.", moved(played)));
        Ok(())
    }

    fn fault(&mut self, language: Language, random: &mut Rng) -> Result<()> {
        let Faulty { listing, line, reason, correction, first_wrong } =
            Faulty::draw(self.tower.with_disks(3), &self.rules, language, random)?;
        let question = format!(
            "This {} program should solve the puzzle for 3 disks, but one line of it is wrong. \
             Which line? Correct it, and say which is the first move that it gets wrong.",
            language.title()
        );
        self.ask(&question, &[(1, "the line"), (1, "the correction"), (2, "the move")]);
        self.both(|sheet| sheet.program(listing.clone()));
        self.key.say(format!("Answer: line {line}. {reason} It should be:"));
        self.key.preformatted(correction + "\n");
        self.key.say(first_wrong);
        Ok(())
    }
}
