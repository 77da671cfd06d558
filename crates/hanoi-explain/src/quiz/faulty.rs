//! A listing with one wrong line, for a student to find.

use fastrand::Rng;
use hanoi_core::{Method, Move, Result, Rules};

use crate::{
    Language,
    listing::{Line, Listing},
    phrases::{ROLES, moved},
    program::{Program, Statement, arguments, call},
    tower::{ORDERS, Tower},
};

pub(super) struct Faulty {
    pub(super) listing: Listing,
    pub(super) line: u32,
    pub(super) reason: String,
    pub(super) correction: String,
    /// Where its output parts from the solver's, in words.
    pub(super) first_wrong: String,
}

impl Faulty {
    /// Draws changes until one shows in the output. Under some rules a branch is never taken.
    pub(super) fn draw(
        tower: Tower,
        rules: &Rules,
        language: Language,
        random: &mut Rng,
    ) -> Result<Self> {
        let mut listing = Listing::new(Method::Recursive, tower, rules, language);
        let solution = Vec::from_iter(&tower.solve(rules)?);
        loop {
            let (mut program, mut printed) = (Program::right(tower), Vec::new());
            let (line, [old, new], reason) = change(&mut program, &listing, rules, random);
            program.run(rules, &mut |disk, source, target| {
                printed.push(Move::new(disk as u32, source, target));
                true
            });
            let Some(at) = (0..solution.len()).find(|&at| printed.get(at) != solution.get(at))
            else {
                continue;
            };
            let correction = listing.line(line).to_owned();
            let code = &mut listing.lines[line as usize - 1];
            *code = code.replace(&old, &new);
            let [made, right] = [&printed, &solution]
                .map(|moves| moves.get(at).map_or("missing".to_owned(), |&it| moved(it)));
            let first_wrong = format!("Move {} is {made}, where it should be {right}.", at + 1);
            return Ok(Self { listing, line, reason, correction, first_wrong });
        }
    }
}

/// Spoils the base case or the pegs of a call. Gives the line, its text before and after, and why
/// that is wrong.
fn change(
    program: &mut Program,
    right: &Listing,
    rules: &Rules,
    random: &mut Rng,
) -> (u32, [String; 2], String) {
    let (statements, first_line) = match random.bool() || rules.is_free() {
        true => (&mut program.body, Line::FirstCall),
        false => (&mut program.detour, Line::Detour),
    };
    let at = random.u8(..statements.len() as u8);
    let Statement::Call(pegs, _) = statements[usize::from(at)] else {
        program.base = 1;
        let reason = "The function returns for one disk without moving it.";
        return (right.numbers.of(Line::BaseCase), ["= 0", "= 1"].map(String::from), reason.into());
    };
    let wrong = ORDERS[usize::from(random.u8(..6))];
    statements[usize::from(at)] = call(wrong);
    let [from, _, to] = pegs.map(|place| ROLES[place]);
    let reason = format!("This call must take the smaller disks from the {from} to the {to}.");
    (right.numbers.of(first_line) + u32::from(at), [pegs, wrong].map(arguments), reason)
}
