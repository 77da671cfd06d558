//! Which part of a text is the answer.

use crate::samples::*;

const SENTENCE: &str = "Move disk %d from peg %S to peg %T";
const NUMBERED: &str = "%n. Move disk %d from %0 to %1";

/// Ways to write a whole answer.
fn writings(moves: &[Triple]) -> [String; 5] {
    let csv = format!("disk,from,to\n{}", lines(moves, "%d,%0,%1"));
    [
        format!("moves = {}", list(moves)),
        lines(moves, SENTENCE),
        lines(moves, NUMBERED),
        lines(moves, "%S -> %T"),
        csv,
    ]
}

/// In each frame `@` is the answer and `~` is another candidate, written in the same way. The one
/// in the answer's place counts, whether it is the right one or the wrong one.
fn expect_by_place(frames: &[&str]) {
    for (answer, other, wanted) in
        [(RIGHT, WRONG, SOLVED), (WRONG, RIGHT, ON_WRONG_PEG), (RIGHT, RIGHT, SOLVED)]
    {
        let pairs = writings(&answer).into_iter().zip(writings(&other));
        expect(
            wanted,
            pairs.flat_map(|(answer, other)| {
                frames.iter().map(move |frame| frame.replace('@', &answer).replace('~', &other))
            }),
        );
    }
}

#[test]
fn tags() {
    expect_by_place(&[
        "<answer>@</answer>\n~",
        "~\n<ANSWER>\n@\n</ANSWER>",
        "<answer>~</answer>\n<answer>@</answer>",
        "<answer>@</answer> is given. <answer>7 moves</answer>",
        "@\n<answer>see above</answer>",
        "~\n<answer>\n@",
        "I must use <answer> tags.\n~\n<answer>@</answer>",
        "<answer>@</answer>\nThe <answer> tags hold it. Before, I had:\n~",
        "<think>~</think>@",
        "@\n<think>\n~\n</think>",
        "@\n<think>\n~",
        "~\n</think>\n@",
        "<think>Use <answer>, so:\n~\n</think>\n@",
        "<think><answer>~</answer></think>\n@",
        "<think>~\n<answer>@</answer>",
    ]);
    expect(
        "unreadable 0 AAA no_moves",
        writings(&RIGHT).map(|text| format!("<think>{text}</think>I give up.")),
    );
}

#[test]
fn drafts() {
    expect_by_place(&[
        "~\nWait, that is wrong.\n@",
        "~\n\nHmm, let me try again.\n\n@",
        "~\n\nThat leaves the tower elsewhere, so the pegs must be swapped.\n\n@",
        "First attempt:\n~\n\nSecond attempt:\n@",
        "Option 1:\n~\nOption 2:\n@",
        "~\n\n## Final answer\n\n@",
        "~\n\nSo the moves are:\n@",
        "~\n\nIn summary:\n@\n\nThat is all.",
        "```\n~\n```\nor rather\n```text\n@\n```",
    ]);
}

#[test]
fn what_stands_around_the_answer() {
    expect_by_place(&[
        "@\n\nThe key step is to move disk 3 from A to C.",
        "@\nNote that A -> C comes three times.",
        "@\n\nA -> C is the first move, and [3, 0, 2] is the fourth.",
        "@\n\nFor example, [1, 0, 2] means: move disk 1 from peg 0 to peg 2.",
        "@\n\nFor example, moves = [[1, 0, 2], [2, 0, 1]] would move two disks.",
        "@\n\nWith two disks it would be:\nmoves = [[1, 0, 1], [2, 0, 2], [1, 1, 2]]",
        "@\n\nExample:\nMove disk 1 from peg A to peg B",
        "@\n\nThe key move is:\nMove disk 3 from peg A to peg C",
        "@\n\nIn short: [[1, 0, 2], [2, 0, 1], ..., [1, 0, 2]]",
        "@\n\nFinal answer: [[1, 0, 2], [2, 0, 1], ...]",
        "@\n\nTo recap:\n1. A -> C\n2. A -> B\n...\n7. A -> C",
        "@\n\n- First move: [1, 0, 2]\n- Last move: [1, 0, 2]",
        "@\n\nFinal state: [[], [], [3, 2, 1]]\n- Peg 2: [3, 2, 1]",
        "@\n\nDisk 1 goes round A → C → B → A.[1][2]",
        "@\n\nMove 4 carries the largest disk to peg C.\nMoves: 7",
        "@\n\nWhy it works:\n1. Move 2 disks from A to B.\n2. Move disk 3 from A to C.\n3. Move 2 disks from B to C.",
        "Plan:\n1. Move the top 2 disks from A to B.\n2. Move disk 3 from A to C.\n3. Move the 2 disks from B to C.\n\n@",
        "- Move n-1 disks to the spare peg\n- Move the largest disk from A to C\n- Move n-1 disks onto it\n\n@",
        "Goal: A → C\n\n@",
        "Source: A, Target: C\n@",
        "@\nFrom A to C in 7 moves!",
        "@\n\nFinal position:\nC: 3 2 1\nDisk 1 on 2",
        "# Tower of Hanoi, from A to C\n@",
        "The format is moves = [[1, 0, 2], [2, 0, 1], ...].\n\n@",
        "Start: [[3, 2, 1], [], []]\nGoal: [[], [], [3, 2, 1]]\n@",
        "Peg 0: [3, 2, 1]\nPeg 1: []\nPeg 2: []\n\n@",
    ]);
}

#[test]
fn programs_are_neither_run_nor_read() {
    let program = "```python\ndef hanoi(n, source, target, spare, moves):\n    if n == 1:\n        \
        return [[1, 0, 2]]\n    # Move disk 1 from A to C\n    moves.append([n, source, target])\n    \
        print(f\"Move disk {n} from {source} to {target}\")\n\nmoves = []\nhanoi(3, 0, 2, 1, moves)\nhanoi(3, 0, 2)\n```";
    expect_by_place(&[&format!("{program}\n@"), &format!("@\n{program}")]);
    expect("unreadable 0 AAA no_moves", [program, "moves = solve(3, 'A', 'C')"]);
}

#[test]
fn an_account_and_then_the_same_moves_count_once() {
    for account in [NUMBERED, SENTENCE, "Step %n: %S → %T\n   A: [3, 2]  B: []  C: [1]"] {
        for bridge in ["\n\nAs a list:\n", "\n\nSolution:\n", "\n\nHere they are again.\n", "\n\n"]
        {
            expect(
                SOLVED,
                writings(&RIGHT).map(|again| format!("{}{bridge}{again}", lines(&RIGHT, account))),
            );
        }
    }
}

#[test]
fn a_list_outranks_lines_wherever_they_stand() {
    expect(
        ON_WRONG_PEG,
        [format!("{}\n\nStep by step:\n{}", list(&WRONG), lines(&RIGHT, NUMBERED))],
    );
}

#[test]
fn a_short_answer_counts_where_it_is_announced() {
    let right = list(&RIGHT);
    expect(
        "incomplete 2 ABC",
        [
            format!("{right}\nFinal answer: [[1, 0, 2], [2, 0, 1]]"),
            format!("{right}\nActually, I mean [[1, 0, 2], [2, 0, 1]]"),
            format!("{right}\n<answer>A -> C, A -> B</answer>"),
            format!("{}\nCorrected:\nA -> C\nA -> B", lines(&RIGHT, "%S -> %T")),
            "The answer is A -> C, A -> B.".to_owned(),
        ],
    );
    expect(
        "incomplete 4 CBB elided",
        [format!(
            "{right}\n### Final answer\nIt begins so.\n{}",
            list(&RIGHT[..4]).replace("]]", "], ...]")
        )],
    );
}

#[test]
fn headings_do_not_split_a_run() {
    let headings = [
        ["### Phase 1", "### Phase 2", "### Phase 3"],
        [
            "**Step 1: Move 2 disks from A to B**",
            "**Step 2: Move disk 3 from A to C**",
            "**Step 3: Move 2 disks from B to C**",
        ],
        ["Move the top two disks to B:", "Move the largest disk to C:", "Move them onto it:"],
        ["Here goes.", "Halfway there.", "Nearly done."],
        ["Move 2 disks from A to B", "Move 1 disk:", "Move 2 disks from B to C"],
        ["Clear the way", "The big one", "Rebuild"],
        ["First 3 moves:", "Next move:", "Last 3 moves:"],
        [
            "We begin with the small disks.",
            "Now the largest disk is free.",
            "Finally, repeat the sequence for the other two.",
        ],
        ["Part 1 (A → B)", "Part 2 (A → C)", "Part 3 (B → C)"],
        ["", "", ""],
    ];
    let mut texts = Vec::new();
    for [first, second, third] in headings {
        for template in [SENTENCE, NUMBERED, "- %S → %T", "%n. %S → %T", "[%d, %0, %1]"] {
            for starts in [[1, 4, 5], [1, 1, 1]] {
                let group = |at: usize, moves| write(moves, starts[at], template, "\n");
                let groups = [group(0, &RIGHT[..3]), group(1, &RIGHT[3..4]), group(2, &RIGHT[4..])];
                texts.push(format!(
                    "{first}\n{}\n\n{second}\n{}\n\n{third}\n{}",
                    groups[0], groups[1], groups[2]
                ));
            }
        }
    }
    texts.push(
        "Two disks to B: A→C, A→B, C→B\nThe largest: A→C\nTwo disks to C: B→A, B→C, A→C".to_owned(),
    );
    expect(SOLVED, texts);
}

#[test]
fn what_stands_between_moves_does_not_split_a_run() {
    let between = [
        "[[3, 2], [], [1]]",
        "State: [[], [], [3, 2, 1]]",
        "A: [3, 2, 1]\nB: [2, 1]\nC: []\n",
        "- Peg 0: [3, 2]\n- Peg 1: []\n- Peg 2: [1]",
        "[3, 2] [] [1]",
        "A: 3 2 | B: - | C: 1",
        "```\n  |     |     |\n==2==   |    =1=\n--A-----B-----C--\n```",
        "   (This is legal, since the peg is empty or holds a larger disk.)",
        "Note that this frees a disk, which is part of the solution.",
        "Now disk 2 is on peg B.",
    ];
    for template in [SENTENCE, NUMBERED, "**Step %n:** %S → %T"] {
        expect(SOLVED, between.map(|text| lines(&RIGHT, &format!("{template}\n{text}"))));
    }
    expect(
        SOLVED,
        [
            lines(&RIGHT, "# Move disk %d from peg %0 to peg %1\n[%d, %0, %1]"),
            lines(&RIGHT, "Step %n:\n%S → %T"),
            lines(&RIGHT, "%n. Free a disk: move disk %d from %S to %T"),
        ],
    );
}

#[test]
fn a_move_written_twice_is_two_moves() {
    let (head, tail) = (&RIGHT[..4], &RIGHT[3..]);
    expect("illegal 8 CBB empty_peg", writings(&[head, tail].concat()));
}

#[test]
fn moves_after_a_bracket_that_closed_early_count() {
    expect("illegal 8 CCC empty_peg passed_goal", [format!("{}, [1, 0, 2]]", list(&RIGHT))]);
}

#[test]
fn prose_without_moves() {
    expect(
        "unreadable 0 AAA no_moves",
        [
            "",
            "moves = []",
            "Move 2 disks from A to B, and so on.",
            "You would move disk 1 from A to C first.",
            "Each move is [disk, from, to].",
            "[[3, 2, 1], [], []]",
            "It takes 1,023 moves.\n1,023",
        ],
    );
}
