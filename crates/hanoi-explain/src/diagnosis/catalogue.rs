//! The mistakes that learners make, each as a program that can be run.

use hanoi_core::{Method, WrittenMove};

use super::{
    Cause, Mistake,
    program::{CALLS, HELPER, Program, SOURCE, TARGET},
};
use crate::{
    listing::{BASE_CASE, FIRST_CALL, MOVE, OUTERMOST_CALL, PARITY, SECOND_CALL},
    pegs::letter,
    phrases::counted,
    tower::{ORDERS, Tower},
};

const ROLES: [&str; 3] = ["source", "helper", "target"];
const CALL_LINES: [(&str, u32); 2] = [("first", FIRST_CALL), ("second", SECOND_CALL)];

type Suspects = Vec<(Program, Mistake)>;

/// Each mistake that prints just these moves, the likelier first.
pub(super) fn matching(tower: Tower, moves: &[WrittenMove]) -> Vec<Mistake> {
    let right = Program::right(tower);
    let single = [
        wrong_pegs(right),
        wrong_size(right, moves.len()),
        base_case(right),
        wrong_order(right),
        missing_call(right),
        swapped_in_a_call(right),
        swapped_in_the_move(right),
        numbering(right),
    ]
    .concat();
    let double = swapped_in_both_calls(right);
    // A simpler account hides those that need two slips, or disks that count from 0.
    let accounts = [(&single, 1), (&double, 1), (&single, 0), (&double, 0)];
    let found = accounts.into_iter().map(|(suspects, first_disk)| {
        let guilty = suspects.iter().filter(|(program, _)| program.prints(moves, first_disk));
        guilty.map(|(_, mistake)| mistake.clone()).collect::<Vec<_>>()
    });
    let mut mistakes = found.into_iter().find(|it| !it.is_empty()).unwrap_or_default();
    mistakes.dedup();
    mistakes
}

fn call(pegs: [usize; 3]) -> String {
    format!("hanoi(n - 1, {})", pegs.map(|place| ROLES[place]).join(", "))
}

fn other_orders(right: [usize; 3]) -> impl Iterator<Item = [usize; 3]> {
    ORDERS.into_iter().filter(move |&order| order != right)
}

fn wrong_pegs(right: Program) -> Suspects {
    let mut suspects = Vec::new();
    for order in other_orders([SOURCE, HELPER, TARGET]) {
        let program = Program { pegs: order.map(|place| right.pegs[place]), ..right };
        let [[from, _, to], [source, _, target]] = [program, right].map(|it| it.pegs.map(letter));
        let text = format!(
            "The tower goes from peg {from} to peg {to}, and not from peg {source} to peg \
             {target}. The outermost call gives its pegs in another order than the function takes \
             them."
        );
        suspects.push((program, Mistake::new(Cause::WrongPeg, OUTERMOST_CALL, text)));
        // The loop with the other circle is the right loop for a tower bound for the helper.
        if order == [SOURCE, TARGET, HELPER] {
            let description = "In an iterative program, the smallest disk circles the wrong way. \
                Its direction depends on the parity: whether the number of disks is odd or even.";
            let (line, description) = (Some((Method::Iterative, PARITY)), description.to_owned());
            suspects.push((program, Mistake { cause: Cause::WrongPeg, line, description }));
        }
    }
    suspects
}

fn wrong_size(right: Program, moves: usize) -> Suspects {
    let disks = (moves + 1).ilog2();
    let text = format!(
        "The moves are right for {}, and not for {}. The outermost call has another n.",
        counted(disks, "disk"),
        right.disks
    );
    let mistake = Mistake::new(Cause::WrongSize, OUTERMOST_CALL, text);
    Vec::from_iter((disks != right.disks).then_some((Program { disks, ..right }, mistake)))
}

fn base_case(right: Program) -> Suspects {
    let bases = [
        (1, "The base case stops too early: the moves of the smallest disk are never made."),
        (2, "The base case stops too early: the moves of the two smallest disks are never made."),
        (-1, "The base case comes too late: a call with no disks still makes a move."),
    ];
    let mut suspects = Vec::new();
    for (base, text) in bases {
        for innermost_is_one in [false, true] {
            let program = Program { base, innermost_is_one, ..right };
            suspects.push((program, Mistake::new(Cause::BaseCase, BASE_CASE, text)));
        }
    }
    for innermost_direction in other_directions() {
        let text =
            format!("A base case for one disk moves it {}.", wrong_direction(innermost_direction));
        let mistake = Mistake::new(Cause::BaseCase, MOVE, text);
        suspects.push((Program { innermost_direction, ..right }, mistake));
    }
    suspects
}

fn wrong_order(right: Program) -> Suspects {
    let early = "The move is made before both calls, while the smaller disks still lie on disk n. \
        It belongs between them.";
    let late = "The move is made after both calls, when the smaller disks are already on the \
        target. It belongs between them.";
    let exchanged = "The two calls have changed places. The smaller disks must go to the helper \
        before they can come from it.";
    [
        (Program { calls_before_move: 0, ..right }, MOVE, early),
        (Program { calls_before_move: 2, ..right }, MOVE, late),
        (Program { calls: [right.calls[1], right.calls[0]], ..right }, FIRST_CALL, exchanged),
    ]
    .map(|(program, line, text)| (program, Mistake::new(Cause::WrongOrder, line, text)))
    .into()
}

fn missing_call(right: Program) -> Suspects {
    let [first, second] = right.calls;
    let no_first = "The first call is left out, so the smaller disks never clear the way.";
    let no_second = "The second call is left out or never reached, so the smaller disks never \
        follow the largest.";
    let neither = "Both calls are left out, so only one move is made.";
    [
        ([None, second], FIRST_CALL, no_first),
        ([first, None], SECOND_CALL, no_second),
        ([None; 2], FIRST_CALL, neither),
    ]
    .map(|(calls, line, text)| {
        (Program { calls, ..right }, Mistake::new(Cause::MissingCall, line, text))
    })
    .into()
}

fn swapped_in_a_call(right: Program) -> Suspects {
    let mut suspects = Vec::new();
    for (place, (which, line)) in CALL_LINES.into_iter().enumerate() {
        let [from, _, to] = CALLS[place].map(|role| ROLES[role]);
        for order in other_orders(CALLS[place]) {
            let mut program = right;
            program.calls[place] = Some(order);
            let text = format!(
                "The {which} call has its pegs in the wrong order, as in {}. It must take the \
                 smaller disks from the {from} to the {to}.",
                call(order)
            );
            suspects.push((program, Mistake::new(Cause::SwappedRoles, line, text)));
        }
    }
    suspects
}

fn swapped_in_both_calls(right: Program) -> Suspects {
    let pairs = other_orders(CALLS[0])
        .flat_map(|one| other_orders(CALLS[1]).map(move |other| [one, other]));
    let suspect = |calls: [[usize; 3]; 2]| {
        let [first, second] = calls.map(call);
        let text = format!(
            "Both calls have their pegs in the wrong order, as in {first} and {second}. The smaller \
             disks must go from the source to the helper, and then from there to the target."
        );
        let program = Program { calls: calls.map(Some), ..right };
        (program, Mistake::new(Cause::SwappedRoles, FIRST_CALL, text))
    };
    pairs.map(suspect).collect()
}

fn other_directions() -> impl Iterator<Item = [usize; 2]> {
    other_orders([SOURCE, HELPER, TARGET]).map(|[from, _, to]| [from, to])
}

fn wrong_direction([from, to]: [usize; 2]) -> String {
    format!("from the {} to the {}, and not from the source to the target", ROLES[from], ROLES[to])
}

fn swapped_in_the_move(right: Program) -> Suspects {
    let suspects = other_directions().flat_map(|direction| {
        let text = format!("The move takes disk n {}.", wrong_direction(direction));
        let mistake = Mistake::new(Cause::SwappedRoles, MOVE, text);
        [direction, right.direction].map(|innermost_direction| {
            (Program { direction, innermost_direction, ..right }, mistake.clone())
        })
    });
    suspects.collect()
}

fn numbering(right: Program) -> Suspects {
    let text = "The pegs are all right, but the disks are numbered the other way round. Here disk \
        1 is the smallest, and disk n the largest.";
    vec![(
        Program { largest_is_one: true, ..right },
        Mistake::new(Cause::DiskNumbering, MOVE, text),
    )]
}
