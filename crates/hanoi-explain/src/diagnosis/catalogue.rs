//! The mistakes that learners make in a recursive program, each as a program that can be run.

use hanoi_core::Method;

use super::mistake::{Cause, Finding};
use crate::{
    listing::Line,
    pegs::letter,
    phrases::{ROLES, counted},
    program::{
        CALLS, FIRST_CALL, HELPER, Leaf, MOVE, Program, SECOND_CALL, SOURCE, Size, Statement,
        TARGET, arguments, call,
    },
    tower::ORDERS,
};

pub(super) type Suspects = Vec<(Program, Finding)>;

/// The programs with one slip, the likelier first. `moves` is how many the output has.
pub(super) fn with_one_slip(right: &Program, moves: usize) -> Suspects {
    [
        wrong_pegs(right),
        wrong_size(right, moves),
        base_case(right),
        wrong_order(right),
        missing_call(right),
        swapped_in_a_call(right),
        swapped_in_the_move(right),
        numbering(right),
        decremented(right),
    ]
    .concat()
}

/// The program with this body, under each of the two usual base cases.
fn with_body(right: &Program, body: &[Statement], finding: Finding) -> Suspects {
    let program = |leaf| Program { body: body.to_vec(), leaf, ..right.clone() };
    vec![(program(None), finding.clone()), (program(Some(Leaf::RIGHT)), finding)]
}

fn written(pegs: [usize; 3]) -> String {
    format!("hanoi(n - 1, {})", arguments(pegs))
}

fn other_orders(right: [usize; 3]) -> impl Iterator<Item = [usize; 3]> {
    ORDERS.into_iter().filter(move |&order| order != right)
}

fn wrong_pegs(right: &Program) -> Suspects {
    let mut suspects = Vec::new();
    for order in other_orders([SOURCE, HELPER, TARGET]) {
        let program = Program { pegs: order.map(|place| right.pegs[place]), ..right.clone() };
        let [[from, _, to], [source, _, target]] = [&program, right].map(|it| it.pegs.map(letter));
        let text = format!(
            "The tower goes from peg {from} to peg {to}, and not from peg {source} to peg \
             {target}. The outermost call gives its pegs in another order than the function takes \
             them."
        );
        suspects.push((program.clone(), Finding::new(Cause::WrongPeg, Line::OutermostCall, text)));
        // The loop with the other circle is the right loop for a tower bound for the helper.
        if order == [SOURCE, TARGET, HELPER] {
            let text = "In an iterative program, the smallest disk circles the wrong way. Its \
                direction depends on the parity: whether the number of disks is odd or even.";
            let finding = Finding::in_loop(Cause::WrongPeg, Method::Iterative, text);
            suspects.push((program, finding));
        }
    }
    suspects
}

fn wrong_size(right: &Program, moves: usize) -> Suspects {
    let disks = (moves + 1).ilog2();
    let text = format!(
        "The moves are right for {}, and not for {}. The outermost call has another n.",
        counted(disks, "disk"),
        right.disks
    );
    let finding = Finding::new(Cause::WrongSize, Line::OutermostCall, text);
    Vec::from_iter((disks != right.disks).then(|| (Program { disks, ..right.clone() }, finding)))
}

fn base_case(right: &Program) -> Suspects {
    let bases = [
        (1, "The base case stops too early: the moves of the smallest disk are never made."),
        (2, "The base case stops too early: the moves of the two smallest disks are never made."),
        (-1, "The base case comes too late: a call with no disks still makes a move."),
    ];
    let mut suspects = Vec::new();
    for (base, text) in bases {
        for leaf in [None, Some(Leaf { n: base + 1, ..Leaf::RIGHT })] {
            let program = Program { base, leaf, ..right.clone() };
            suspects.push((program, Finding::new(Cause::BaseCase, Line::BaseCase, text)));
        }
    }
    for direction in other_directions() {
        let text = format!("A base case for one disk moves it {}.", wrong_direction(direction));
        let program = Program { leaf: Some(Leaf { direction, ..Leaf::RIGHT }), ..right.clone() };
        suspects.push((program, Finding::new(Cause::BaseCase, Line::Move, text)));
    }
    suspects
}

fn wrong_order(right: &Program) -> Suspects {
    let early = "The move is made before both calls, while the smaller disks still lie on disk n. \
        It belongs between them.";
    let late = "The move is made after both calls, when the smaller disks are already on the \
        target. It belongs between them.";
    let exchanged = "The two calls have changed places. The smaller disks must go to the helper \
        before they can come from it.";
    let twice = |when| {
        format!(
            "The move is made between the calls, as it should be, but also {when} them. Disk n \
            moves only once."
        )
    };
    let bodies: [(&[_], _, String); 5] = [
        (&[MOVE, FIRST_CALL, SECOND_CALL], Line::Move, early.into()),
        (&[FIRST_CALL, SECOND_CALL, MOVE], Line::Move, late.into()),
        (&[SECOND_CALL, MOVE, FIRST_CALL], Line::FirstCall, exchanged.into()),
        (&[FIRST_CALL, MOVE, SECOND_CALL, MOVE], Line::Move, twice("after")),
        (&[MOVE, FIRST_CALL, MOVE, SECOND_CALL], Line::Move, twice("before")),
    ];
    bodies
        .map(|(body, line, text)| {
            with_body(right, body, Finding::new(Cause::WrongOrder, line, text))
        })
        .concat()
}

fn missing_call(right: &Program) -> Suspects {
    let no_first = "The first call is left out, so the smaller disks never clear the way.";
    let no_second = "The second call is left out or never reached, so the smaller disks never \
        follow the largest.";
    let neither = "Both calls are left out, so only one move is made.";
    let bodies: [(&[_], _, _); 3] = [
        (&[MOVE, SECOND_CALL], Line::FirstCall, no_first),
        (&[FIRST_CALL, MOVE], Line::SecondCall, no_second),
        (&[MOVE], Line::FirstCall, neither),
    ];
    bodies
        .map(|(body, line, text)| {
            with_body(right, body, Finding::new(Cause::MissingCall, line, text))
        })
        .concat()
}

fn swapped_in_a_call(right: &Program) -> Suspects {
    let mut suspects = Vec::new();
    for (place, which, line) in [(0, "first", Line::FirstCall), (1, "second", Line::SecondCall)] {
        let [from, _, to] = CALLS[place].map(|role| ROLES[role]);
        for order in other_orders(CALLS[place]) {
            let mut program = right.clone();
            program.body[2 * place] = call(order);
            let text = format!(
                "The {which} call has its pegs in the wrong order, as in {}. It must take the \
                 smaller disks from the {from} to the {to}.",
                written(order)
            );
            suspects.push((program, Finding::new(Cause::SwappedRoles, line, text)));
        }
    }
    suspects
}

/// The programs with two slips.
pub(super) fn swapped_in_both_calls(right: &Program) -> Suspects {
    let pairs = other_orders(CALLS[0])
        .flat_map(|one| other_orders(CALLS[1]).map(move |other| [one, other]));
    let suspect = |calls: [[usize; 3]; 2]| {
        let [first, second] = calls.map(written);
        let text = format!(
            "Both calls have their pegs in the wrong order, as in {first} and {second}. The smaller \
             disks must go from the source to the helper, and then from there to the target."
        );
        let program = Program { body: vec![call(calls[0]), MOVE, call(calls[1])], ..right.clone() };
        (program, Finding::new(Cause::SwappedRoles, Line::FirstCall, text))
    };
    pairs.map(suspect).collect()
}

fn other_directions() -> impl Iterator<Item = [usize; 2]> {
    other_orders([SOURCE, HELPER, TARGET]).map(|[from, _, to]| [from, to])
}

fn wrong_direction([from, to]: [usize; 2]) -> String {
    format!("from the {} to the {}, and not from the source to the target", ROLES[from], ROLES[to])
}

fn swapped_in_the_move(right: &Program) -> Suspects {
    let suspects = other_directions().flat_map(|direction| {
        let text = format!("The move takes disk n {}.", wrong_direction(direction));
        let body = [FIRST_CALL, Statement::Move(direction), SECOND_CALL];
        with_body(right, &body, Finding::new(Cause::SwappedRoles, Line::Move, text))
    });
    suspects.collect()
}

fn numbering(right: &Program) -> Suspects {
    let suspect = |numbering, text| {
        let text = format!("The pegs are all right, but {text}");
        (
            Program { numbering, ..right.clone() },
            Finding::new(Cause::DiskNumbering, Line::Move, text),
        )
    };
    let reversed = "the disks are numbered the other way round. Here disk 1 is the smallest, and \
        disk n the largest.";
    let one = "every line says disk 1. The move between the calls is that of disk n.";
    let largest = "every line names the largest disk. The move must print the call's own n.";
    vec![
        suspect(|n, disks| disks + 1 - n, reversed),
        suspect(|_, _| 1, one),
        suspect(|_, disks| disks, largest),
    ]
}

fn decremented(right: &Program) -> Suspects {
    let text = "The first call changes n, as --n does, or n-- on a line before it. So the move and \
        the second call see a smaller n. Pass n - 1, which leaves n as it is.";
    let finding = Finding::new(Cause::WrongSize, Line::FirstCall, text);
    let own_n = Leaf { says_one: false, ..Leaf::RIGHT };
    // `n <= 0` returns; `n == 1` moves as well; or `n <= 1` moves, and nothing else stops it.
    let bases =
        [(0, None), (0, Some(own_n)), (i64::MIN, Some(own_n)), (i64::MIN, Some(Leaf::RIGHT))];
    let mut suspects = Vec::new();
    for second in [Size::Decremented, Size::OneFewer, Size::Same] {
        let first = Statement::Call(CALLS[0], Size::Decremented);
        let body = vec![first, MOVE, Statement::Call(CALLS[1], second)];
        let program = |(base, leaf)| Program { base, leaf, body: body.clone(), ..right.clone() };
        suspects.extend(bases.map(|base| (program(base), finding.clone())));
    }
    suspects
}
