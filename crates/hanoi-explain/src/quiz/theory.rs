//! The questions that hold for any number of disks.

use super::Question;
use crate::{pegs::letter, tower::Tower};

pub(super) fn order(tower: Tower) -> Question {
    let [source, helper, target] = tower.roles().map(letter);
    let smaller = |from, to| format!("the smaller disks from {from} to {to}");
    let largest = |to| format!("the largest from {source} to {to}");
    let plan = |steps: [String; 3]| format!("Move {}", steps.join(", then "));
    Question::new(
        format!("Which plan takes a tower from peg {source} to peg {target}?"),
        plan([smaller(source, helper), largest(target), smaller(helper, target)]),
        format!(
            "The largest disk needs nothing on top of it and nothing on {target}, so the others \
             must wait on {helper}."
        ),
    )
    .or(
        plan([largest(target), smaller(source, helper), smaller(helper, target)]),
        "The largest disk cannot move while the others lie on it.",
    )
    .or(
        plan([smaller(source, helper), smaller(helper, target), largest(target)]),
        "The largest disk would land on the smaller ones.",
    )
    .or(
        plan([smaller(source, target), largest(helper), smaller(target, helper)]),
        format!("This swaps the helper and the target, and the tower ends on {helper}."),
    )
}

pub(super) fn lower_bound() -> Question {
    Question::new(
        "Why can no solution take fewer moves than the recursive one?",
        "The smaller disks must move as a whole tower both before and after the largest moves",
        "Any solution holds two solutions for one disk fewer, and at least one move more. By \
         induction, it is at least as long as the recursion's.",
    )
    .or(
        "The recursion solves the puzzle, and it never makes an illegal move on the way",
        "That shows that its moves are enough, and not that they are needed.",
    )
    .or(
        "In each position only one move is legal, so there is only one solution",
        "Every position has two or three legal moves, and there are many longer solutions.",
    )
    .or(
        "Trying every way for 1, 2 and 3 disks finds nothing shorter, so the pattern goes on",
        "Small cases are only the base of an induction. A proof also needs the step.",
    )
}

pub(super) fn particular_solution() -> Question {
    Question::new(
        "The moves for $n$ disks obey $H(n) = 2·H(n − 1) + 1$. Which of these is a particular \
         solution of that recurrence?",
        "$H(n) = −1$",
        "The added term is constant, so try a constant $p$. Then $p = 2·p + 1$, so $p = −1$.",
    )
    .or("$H(n) = 1$", "This copies the added term, or loses a sign: $2·1 + 1$ is 3, and not 1.")
    .or("$H(n) = 2^n$", "This solves only the homogeneous part, without the added 1.")
    .or(
        "$H(n) = n$",
        "A term in $n$ is needed only where 1 is a characteristic root. Here the root is 2.",
    )
}

pub(super) fn closed_form() -> Question {
    Question::new(
        "If $H(n) = 2·H(n − 1) + 1$ and $H(1) = 1$, what is the closed form of $H(n)$?",
        "$2^n − 1$",
        "Backward substitution gives the geometric series $1 + 2 + … + 2^{n − 1}$, and this is its sum.",
    )
    .or("$2^{n − 1}$", "This doubles with each disk, but forgets the move of the largest.")
    .or("$2·n − 1$", "This adds 2 for each disk instead of doubling. It gives 5 for 3 disks, which take 7.")
    .or("$n^2 − n + 1$", "This fits 1, 3 and 7, but gives 13 for 4 disks, which take 15.")
}
