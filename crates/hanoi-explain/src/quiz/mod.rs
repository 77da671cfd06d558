//! A worksheet and its key.

mod computed;
mod faulty;
mod question;
mod theory;
mod written;

use fastrand::Rng;
use hanoi_core::{Result, Rules};

use crate::{
    Language, Lesson,
    error::{check_quiz_size, invalid},
    pegs::letter,
    tower::{ORDERS, Tower},
};
use computed::Subject;
pub use question::{Choice, Question};
pub use written::{WrittenQuiz, written_quiz};

/// Questions on the classic puzzle, from [`quiz`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Quiz {
    disks: u32,
    seed: u64,
    questions: Vec<Question>,
}

/// A quiz about a tower of 2 to 64 disks. The seed picks the pegs, the moves that are asked about
/// and the order of the choices, in the same way on every platform.
///
/// ```
/// let quiz = hanoi_explain::quiz(4, 7)?;
/// let first = &quiz.questions()[0];
/// assert_eq!(first.choices().iter().filter(|choice| choice.is_right()).count(), 1);
/// assert!(quiz.worksheet().to_text().contains(&first.text()));
/// # Ok::<(), hanoi_core::Error>(())
/// ```
///
/// # Errors
///
/// `InvalidInput` for fewer than 2 disks, and `Limit` for more than 64.
pub fn quiz(disks: u32, seed: u64) -> Result<Quiz> {
    check_quiz_size(disks)?;
    let random = &mut Rng::with_seed(seed);
    let [source, _, target] = ORDERS[usize::from(random.u8(..6))].map(|peg| peg as u8);
    let tower = Tower { disks, source, target };
    let subject = Subject { tower, solution: tower.solve(&Rules::free(3)?)? };
    let mut computed = [
        subject.next_move(random)?,
        subject.direction(),
        subject.roles_in_a_call(random)?,
        subject.move_by_number(random)?,
        subject.how_often(random),
    ];
    // Each question must stand by itself, since a page may show one at a time.
    let [source, target] = [source, target].map(letter);
    for question in &mut computed {
        let setting = format!("{disks} disks go from {source} to {target} in the fewest moves. ");
        question.text.insert_str(0, &setting);
    }
    let theory = [
        theory::order(tower),
        theory::lower_bound(),
        theory::particular_solution(),
        theory::closed_form(),
    ];
    let questions = theory.into_iter().chain(computed).map(|it| it.shuffled(random)).collect();
    Ok(Quiz { disks, seed, questions })
}

impl Quiz {
    /// The questions, in order.
    pub fn questions(&self) -> &[Question] {
        &self.questions
    }

    /// The questions and their choices, to hand out.
    pub fn worksheet(&self) -> Lesson {
        let mut sheet = self.sheet("Quiz");
        sheet.say("The puzzle has three pegs. Each question has one right answer.");
        for (number, question) in (1..).zip(&self.questions) {
            sheet.heading(format!("Question {number}"));
            sheet.say(&question.text);
            sheet.bullets(lettered(question).map(|(label, it)| format!("({label}) {}", it.text)));
        }
        sheet
    }

    /// Each question's answer with its reason, and the mistake behind each other choice.
    pub fn key(&self) -> Lesson {
        let mut sheet = self.sheet("Key to the quiz");
        for (number, question) in (1..).zip(&self.questions) {
            sheet.heading(format!("Question {number}"));
            sheet.say(&question.text);
            let (right, wrong): (Vec<_>, Vec<_>) = lettered(question).partition(|it| it.1.is_right);
            for (label, choice) in right {
                sheet.say(format!("Answer: ({label}) {}", choice.text));
                sheet.say(&choice.reason);
            }
            sheet.bullets(wrong.iter().map(|(label, it)| format!("Not ({label}). {}", it.reason)));
        }
        sheet
    }

    fn sheet(&self, name: &str) -> Lesson {
        Lesson::new(format!(
            "{name}: the Tower of Hanoi with {} disks, seed {}",
            self.disks, self.seed
        ))
    }
}

fn lettered(question: &Question) -> impl Iterator<Item = (char, &Choice)> {
    ('a'..).zip(&question.choices)
}

/// A worksheet or a key of either kind, as the command and the bindings ask for it.
#[doc(hidden)]
pub struct Paper<'a> {
    pub disks: u32,
    pub seed: u64,
    pub key: bool,
    pub written: bool,
    pub rules: Option<&'a str>,
    pub language: Option<Language>,
}

impl Paper<'_> {
    #[doc(hidden)]
    pub fn sheet(&self) -> Result<Lesson> {
        let Self { disks, seed, key, written, rules, language } = *self;
        if written {
            let quiz =
                written_quiz(disks, seed, rules.unwrap_or("free"), language.unwrap_or_default())?;
            Ok(if key { quiz.key() } else { quiz.worksheet() })
        } else if rules.is_some() || language.is_some() {
            Err(invalid("only a written quiz takes rules or a language"))
        } else {
            quiz(disks, seed).map(|quiz| if key { quiz.key() } else { quiz.worksheet() })
        }
    }
}
