//! A generated puzzle, and the row of data that it makes.

use crate::{
    Count, Error, FirstPeg, Puzzle, Result, notation::Notation, search::Call, solve::Effort,
};

use super::Generator;

/// No model writes more, and each row is made in memory.
const MOST_ANSWER_MOVES: u64 = 1 << 20;

/// A generated puzzle and its shortest length.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Generated {
    puzzle: Puzzle,
    shortest: Option<Count>,
    first_peg: Option<FirstPeg>,
    next_moves: Option<u64>,
    prompt: Option<String>,
    answer: Option<String>,
}

impl Generated {
    pub(super) fn new(
        puzzle: Puzzle,
        shortest: Option<Count>,
        options: &Generator,
        call: &Call,
    ) -> Result<Self> {
        let Generator { next_moves, prompt: notation, .. } = *options;
        let next = next_moves.map(|count| puzzle.next_moves(count)).transpose()?;
        let prompt =
            notation.map(|it| next.map_or_else(|| puzzle.prompt(it), |next| next.prompt(it)));
        let answered = notation.filter(|_| options.has_answer);
        let answer = answered.map(|it| answer(&puzzle, next_moves, it, call)).transpose()?;
        let first_peg =
            notation.and_then(|it| it.spelling().first_peg).or(options.template.first_peg);
        Ok(Self { puzzle, shortest, first_peg, next_moves, prompt, answer })
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The fewest moves that solve it, unless a search could not prove that.
    pub fn shortest(&self) -> Option<&Count> {
        self.shortest.as_ref()
    }

    /// One JSON object with the fields that a [`Grader`](crate::Grader) reads, and `shortest`.
    pub fn to_json(&self) -> String {
        let puzzle = &self.puzzle;
        // Rust and JSON escape these texts alike: they are plain ASCII, with line breaks.
        let text = |text: &dyn ToString| format!("{:?}", text.to_string());
        let fields = [
            ("disks", Some(puzzle.disks().to_string())),
            ("pegs", Some(puzzle.pegs().to_string())),
            ("rules", Some(text(puzzle.rules()))),
            ("start", Some(text(puzzle.start()))),
            ("goal", Some(text(puzzle.goal()))),
            ("first_peg", self.first_peg.map(|it| it.number().to_string())),
            ("shortest", Some(self.shortest.as_ref().map_or("null".to_owned(), Count::to_json))),
            ("next_moves", self.next_moves.map(|it| it.to_string())),
            ("prompt", self.prompt.as_ref().map(|it| text(it))),
            ("answer", self.answer.as_ref().map(|it| text(it))),
        ];
        let fields =
            fields.into_iter().filter_map(|(name, it)| Some(format!("\"{name}\":{}", it?)));
        format!("{{{}}}", Vec::from_iter(fields).join(","))
    }
}

/// A shortest solution, or its next moves, as a prompt asks for it.
fn answer(
    puzzle: &Puzzle,
    next_moves: Option<u64>,
    notation: Notation,
    call: &Call,
) -> Result<String> {
    let solution = puzzle.solution(Effort::Shortest, call)?;
    let count = solution.length().to_u64().unwrap_or(u64::MAX).min(next_moves.unwrap_or(u64::MAX));
    if count > MOST_ANSWER_MOVES {
        let message = format!("the answer is too long: the limit is {MOST_ANSWER_MOVES} moves");
        return Err(Error::limit(message));
    }
    let moves = Vec::from_iter(solution.moves().take(count as usize));
    Ok(format!("<answer>\n{}</answer>", notation.write(&moves)))
}
