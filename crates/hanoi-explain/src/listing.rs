//! The three algorithms as Python programs, whose lines the trace and the diagnosis point to.

use hanoi_core::{Method, Puzzle, Result, Rules};

use crate::{
    error::invalid,
    pegs::{letter, spelled},
    tower::Tower,
};

/// Lines of the recursive listings.
pub(crate) const DEFINITION: u32 = 1;
pub(crate) const BASE_CASE: u32 = 2;
/// Lines of the recursive listing for free moves.
pub(crate) const FIRST_CALL: u32 = 4;
pub(crate) const MOVE: u32 = 5;
pub(crate) const SECOND_CALL: u32 = 6;
pub(crate) const OUTERMOST_CALL: u32 = 8;
/// Where the steps begin in the listing for restricted moves.
pub(crate) const THREE_STEPS: u32 = 5;
pub(crate) const FIVE_STEPS: u32 = 9;
/// Lines of the iterative listing.
pub(crate) const PARITY: u32 = 3;
pub(crate) const SMALLEST: u32 = 9;
pub(crate) const FORCED_FROM_AHEAD: u32 = 12;
pub(crate) const FORCED_FROM_BEHIND: u32 = 14;
pub(crate) const LOOP_MOVE: u32 = 15;

const RECURSIVE: &str = r#"def hanoi(n, source, helper, target):
    if n == 0:  # the base case
        return
    hanoi(n - 1, source, target, helper)
    print(f"Move disk {n} from peg {source} to peg {target}")
    hanoi(n - 1, helper, source, target)
"#;

const RESTRICTED: &str = r#"def hanoi(n, source, helper, target):
    if n == 0:  # the base case
        return
    if source + target in ALLOWED:
        hanoi(n - 1, source, target, helper)
        print(f"Move disk {n} from peg {source} to peg {target}")
        hanoi(n - 1, helper, source, target)
    else:
        hanoi(n - 1, source, helper, target)
        print(f"Move disk {n} from peg {source} to peg {helper}")
        hanoi(n - 1, target, helper, source)
        print(f"Move disk {n} from peg {helper} to peg {target}")
        hanoi(n - 1, source, helper, target)
"#;

const ITERATIVE: &str = r#"def hanoi(n, source, helper, target):
    here, ahead, behind = source, helper, target  # disk 1 is here
    if n % 2 == 1:
        ahead, behind = behind, ahead
    pegs = {peg: [n + 1] for peg in (source, helper, target)}
    pegs[source] += range(n, 0, -1)
    for move in range(1, 2**n):
        if move % 2 == 1:  # the smallest disk steps on
            a, b = here, ahead
            here, ahead, behind = ahead, behind, here
        elif pegs[ahead][-1] < pegs[behind][-1]:  # the forced move
            a, b = ahead, behind
        else:
            a, b = behind, ahead
        pegs[b].append(pegs[a].pop())
        print(f"Move disk {pegs[b][-1]} from peg {a} to peg {b}")
"#;

const BINARY: &str = r#"def hanoi(n, source, helper, target):
    for move in range(1, 2**n):
        disk, bits = 1, move
        while bits % 2 == 0:  # find the rightmost 1
            disk, bits = disk + 1, bits // 2
        before = bits // 2
        circle = [source, target, helper]
        if (n - disk) % 2 == 1:
            circle = [source, helper, target]
        a, b = circle[before % 3], circle[(before + 1) % 3]
        print(f"Move disk {disk} from peg {a} to peg {b}")
"#;

/// The Python program that a lesson shows for a method. It prints the puzzle's solution.
///
/// # Errors
///
/// `InvalidInput` unless the puzzle moves a tower on three pegs. Only the recursive method takes
/// restricted rules.
pub fn listing(method: Method, puzzle: &Puzzle) -> Result<String> {
    let (tower, rules) = (Tower::of(puzzle, "a listing")?, puzzle.rules());
    if rules.pegs() != 3 || !rules.is_free() && method != Method::Recursive {
        return Err(invalid(format!("there is no {method} listing for these pegs and rules")));
    }
    Ok(spelled(&program(method, tower, rules), None))
}

pub(crate) fn program(method: Method, tower: Tower, rules: &Rules) -> String {
    let function = match method {
        Method::Iterative => ITERATIVE.to_owned(),
        Method::Binary => BINARY.to_owned(),
        _ if rules.is_free() => RECURSIVE.to_owned(),
        _ => {
            let ways = rules.arcs().map(|(a, b)| format!("\"{}{}\"", letter(a), letter(b)));
            format!("{RESTRICTED}\nALLOWED = [{}]", ways.collect::<Vec<_>>().join(", "))
        }
    };
    let [source, helper, target] = tower.roles().map(letter);
    format!("{function}\nhanoi({}, \"{source}\", \"{helper}\", \"{target}\")\n", tower.disks)
}

/// Each line's number goes in a comment, so that the program still runs when it is copied.
pub(crate) fn numbered(program: &str) -> String {
    let width = program.lines().map(|line| line.chars().count()).max().unwrap_or(0);
    let line = |(number, line): (u32, &str)| match line {
        "" => "\n".to_owned(),
        _ => format!("{line:width$}  # {number}\n"),
    };
    (1..).zip(program.lines()).map(line).collect()
}
