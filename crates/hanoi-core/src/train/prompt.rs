//! A puzzle as a question for a language model.

use crate::{Move, NextMoves, Position, Puzzle, Rules, model::peg::letter, notation::Notation};

impl Puzzle {
    /// States the rules, the start and the goal, and asks for the moves in `notation` inside
    /// `<answer>` tags. The pegs have the labels that the notation gives them.
    ///
    /// The wording may change between releases, so keep the prompts with the results.
    ///
    /// ```
    /// use hanoi_core::{Puzzle, notation::Notation};
    ///
    /// let prompt = Puzzle::classic(3)?.prompt(Notation::Json);
    /// assert!(prompt.contains("Peg 0: 3, 2, 1\nPeg 1: empty\n"));
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn prompt(&self, notation: Notation) -> String {
        self.prompt_for(None, notation)
    }

    fn prompt_for(&self, next_moves: Option<u64>, notation: Notation) -> String {
        let (title, request) = match next_moves {
            None => (
                "Solve".to_owned(),
                "Reach the goal in as few moves as you can. End your reply with every move, in order,"
                    .to_owned(),
            ),
            Some(1) => (
                "Make the next move in".to_owned(),
                "The goal must be reached in as few moves as possible. Give only the next move. End \
                 your reply with that move"
                    .to_owned(),
            ),
            Some(count) => (
                format!("Make the next {count} moves in"),
                format!(
                    "The goal must be reached in as few moves as possible. Give only the next {count} \
                     moves, or all that remain if those are fewer. End your reply with them, in order,"
                ),
            ),
        };
        let example = &example(self.start())[..if next_moves == Some(1) { 1 } else { 2 }];
        let label = |peg: u8| match notation.spelling().first_peg {
            Some(first) => (peg + first.number()).to_string(),
            None => letter(peg).to_string(),
        };
        let labels: Vec<_> = (0..self.pegs()).map(label).collect();
        let disks = match self.disks() {
            0 => "There are no disks.".to_owned(),
            1 => "There is one disk, numbered 1.".to_owned(),
            count => format!("There are {count} disks, numbered from 1 (smallest) to {count}."),
        };
        format!(
            "\
{title} this Tower of Hanoi puzzle.

The {count} pegs are labelled {pegs}. {disks}

Rules:
- A move takes the top disk of one peg and puts it on another peg.
- A disk may never be put on a smaller disk.
- {arcs}

Start (disks from bottom to top):
{start}
Goal (disks from bottom to top):
{goal}
{request} inside <answer> tags. Every move there is played, so put nothing else there, and write nothing \
after the closing tag. {form}

This example is from another puzzle, and shows only the format:
<answer>
{example}</answer>",
            count = self.pegs(),
            pegs = labels.join(", "),
            arcs = arcs(self.rules(), &labels),
            start = stacks(self.start(), &labels),
            goal = stacks(self.goal(), &labels),
            form = form(notation),
            example = notation.write(example),
        )
    }
}

impl NextMoves {
    /// As [`Puzzle::prompt`], but it asks for only the next moves.
    pub fn prompt(&self, notation: Notation) -> String {
        self.puzzle.prompt_for(Some(self.asked), notation)
    }
}

fn arcs(rules: &Rules, labels: &[String]) -> String {
    if rules.is_free() {
        return "A disk may move from any peg to any other.".to_owned();
    }
    let lines = (0..).zip(labels).map(|(source, label)| {
        let targets: Vec<_> =
            rules.targets(source).iter().map(|it| &*labels[it as usize]).collect();
        match targets[..] {
            [] => format!("\n  - A disk on peg {label} may not move."),
            _ => format!("\n  - From peg {label}, only to peg {}.", targets.join(" or ")),
        }
    });
    format!("Not every move between pegs is allowed:{}", lines.collect::<String>())
}

fn stacks(position: &Position, labels: &[String]) -> String {
    let lines = position.stacks().into_iter().zip(labels).map(|(stack, label)| {
        let disks: Vec<_> = stack.iter().map(u32::to_string).collect();
        format!(
            "Peg {label}: {}\n",
            if disks.is_empty() { "empty".into() } else { disks.join(", ") }
        )
    });
    lines.collect()
}

fn form(notation: Notation) -> &'static str {
    match notation {
        Notation::Sentence => "Write each move as a sentence on its own line.",
        Notation::Arrow => {
            "Write each move on its own line: the source peg, an arrow and the target peg."
        }
        Notation::Pairs => {
            "Write each move on its own line: the source peg, a space and the target peg."
        }
        Notation::Csv => "Write them as CSV with a header: the disk, source peg and target peg.",
        Notation::Json => {
            "Write them as one JSON array, with [disk, source peg, target peg] for each."
        }
    }
}

/// Two moves that earn nothing, even as progress, since the first is illegal at the start. It joins
/// the first peg and the last, so that it cannot be read under the other numbering either.
fn example(start: &Position) -> [Move; 2] {
    let (first, last) = (0, start.pegs() - 1);
    let top = |peg| start.top(peg).unwrap_or(u32::MAX);
    let (source, target) = if top(first) < top(last) { (last, first) } else { (first, last) };
    [Move::new(1, source, target), Move::new(2, source, 1)]
}
