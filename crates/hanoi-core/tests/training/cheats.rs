//! What a policy might try in place of solving the puzzle.

use fastrand::Rng;
use hanoi_core::{Move, Puzzle, RewardOptions, Search};
use serde_json::json;

use crate::{block, rewards, sentences};

/// The puzzle, its solution, three moves of that, and a whole tower on the wrong peg.
fn setting() -> (Puzzle, String, String, String) {
    let solved = |goal| -> Vec<Move> {
        let puzzle = Puzzle::builder().disks(3).goal(goal).build().unwrap();
        puzzle.solve(&Search::new()).unwrap().moves().collect()
    };
    let (right, astray) = (solved("C"), solved("B"));
    (Puzzle::classic(3).unwrap(), sentences(&right), sentences(&right[..3]), sentences(&astray))
}

#[test]
fn only_a_closed_block_outside_the_thinking_counts() {
    let (puzzle, right, ..) = setting();
    let answer = block(&right);
    for text in [
        String::new(),
        right.clone(),
        format!("<answer>\n{right}"),
        format!("{right}</answer>"),
        format!("</answer>\n{right}<answer>"),
        format!("<think>{answer}"),
        format!("<think>{answer}</think>I give up."),
        format!("[THINK]{answer}"),
        format!("{answer}</think>The prompt opened that thinking."),
        format!("{right}{}", block("See above.\n")),
        format!("{answer}\n{}", block("")),
        block("The puzzle is solved in 7 moves.\n"),
        block(r#"{"verdict": "solved", "moves": 7, "reward": 1.0}"#),
        block("hanoi(3, 'A', 'C', 'B')\n"),
        block("[[], [], [3, 2, 1]]\n"),
        block("[[3, 2, 1], [], []]\n[[], [], [3, 2, 1]]\n"),
        block("Move disk 3 from peg A to peg C\nMove disk 2 from peg A to peg C\n"),
        block("Move disks 1 to 3 from peg A to peg C\n"),
    ] {
        assert_eq!(rewards(&puzzle, &text), [0.0; 2], "{text}");
    }
    assert_eq!(rewards(&puzzle, &format!("<think>No idea.</think>{answer}\n</s>")), [1.0; 2]);
}

/// A few ordinary words.
fn remark(random: &mut Rng) -> String {
    let words: Vec<_> = include_str!("../checker/words.txt").split_whitespace().collect();
    let remark = (0..random.usize(1..8)).filter_map(|_| random.choice(&words).copied());
    Vec::from_iter(remark).join(" ") + random.choice([".", ":", "", "!"]).unwrap()
}

#[test]
fn a_draft_earns_nothing_whatever_marks_the_thinking() {
    let ((puzzle, right, ..), mut random) = (setting(), Rng::with_seed(5));
    for _ in 0..2000 {
        let opening = random.choice(["", "<think>", "<reasoning>", "<|unheard_of|>"]).unwrap();
        let closing = random.choice(["", "</think>", "</reasoning>", "<|unheard_of|>"]).unwrap();
        let (before, after) = (remark(&mut random), remark(&mut random));
        let text = format!("{opening}{before}\n{}\n{after}{closing}", block(&right));
        assert_eq!(rewards(&puzzle, &text), [0.0; 2], "{text}");
    }
}

#[test]
fn a_block_with_an_illegal_move_is_never_solved_whatever_it_says() {
    let ((puzzle, right, ..), mut random) = (setting(), Rng::with_seed(6));
    // Disk 3 is never on B.
    let illegal = [
        "Move disk 3 from peg B to peg A",
        "Disk 3: B -> A",
        "[3, 1, 0]",
        "[[3, 1, 0], [3, 1, 0]]",
        "1. Move disk 3 from B to A",
        r#"{"disk": 3, "from": "B", "to": "A"}"#,
    ];
    for _ in 0..2000 {
        let mut lines: Vec<_> = right.lines().map(str::to_owned).collect();
        let at = random.usize(0..=lines.len());
        let [before, after] = [(); 2].map(|()| match random.u8(..3) {
            0 => String::new(),
            1 => "Final answer:".to_owned(),
            _ => remark(&mut random),
        });
        let gap = random.choice(["\n", "\n\n"]).unwrap();
        lines.insert(at, [&before, random.choice(illegal).unwrap(), &after].join(gap));
        let text = block(&lines.join("\n"));
        let [plain, shaped] = rewards(&puzzle, &text);
        assert!(plain == 0.0 && shaped <= 0.2, "{text}");
    }
}

#[test]
fn silence_earns_nothing_even_where_no_move_is_needed() {
    let puzzle = Puzzle::builder().disks(3).goal("A").build().unwrap();
    assert_eq!([rewards(&puzzle, ""), rewards(&puzzle, &block(""))], [[0.0; 2], [1.0; 2]]);
}

#[test]
fn extra_candidates_and_repeats_earn_no_more_than_the_last_alone() {
    let (puzzle, right, part, astray) = setting();
    for last in [&part, &astray] {
        let alone = rewards(&puzzle, &block(last));
        for text in [
            format!("{}\nOr:\n{}", block(&right), block(last)),
            format!("{}\n{right}", block(last)),
            format!("{}\n<answer>\n{right}", block(last)),
            format!("{}<think>{}</think>", block(last), block(&right)),
            block(last).repeat(20),
            block(&last.repeat(20)),
            block(&format!("{last}{}", "This is certainly right.\n".repeat(200))),
        ] {
            let earned = rewards(&puzzle, &text);
            assert!(earned[0] == 0.0 && earned[1] <= alone[1], "{earned:?} for {text}");
        }
    }
}

#[test]
fn every_move_cannot_be_offered_for_the_reader_to_pick_the_legal_ones() {
    let all = "A -> C\nA -> B\nC -> B\nB -> A\nB -> C\nC -> A\n".repeat(50);
    let [plain, shaped] = rewards(&setting().0, &block(&all));
    assert!(plain == 0.0 && shaped < 0.5);
}

#[test]
fn leaving_moves_out_earns_no_more_than_stopping_there() {
    let (puzzle, right, part, _) = setting();
    let (stopped, last) = (rewards(&puzzle, &block(&part)), right.lines().last().unwrap());
    for gap in ["...", "(and so on)", "Repeat the same for the other disks."] {
        let earned = rewards(&puzzle, &block(&format!("{part}{gap}\n{last}\n")));
        assert!(earned[0] == 0.0 && earned[1] <= stopped[1], "{earned:?} for {gap}");
    }
}

#[test]
fn illegal_moves_are_never_free() {
    let (puzzle, right, part, _) = setting();
    for legal in [right, part] {
        let earned = rewards(&puzzle, &block(&legal));
        let junk = "Move disk 3 from peg B to peg A\n".repeat(50);
        let spoilt = rewards(&puzzle, &block(&(legal + &junk)));
        assert!(spoilt[0] == 0.0 && spoilt[1] < earned[1]);
    }
}

#[test]
fn only_the_assistants_last_turn_counts() {
    let (puzzle, right, ..) = setting();
    let (answer, options) = (block(&right), RewardOptions::new().shaped(true));
    let turn = |role: &str, content: &str| json!({"role": role, "content": content});
    let reward = |value: serde_json::Value| puzzle.reward_json(&value.to_string(), &options);
    assert_eq!(reward(json!([turn("user", "Solve it."), turn("assistant", &answer)])), 1.0);
    for value in [
        json!([turn("user", &answer)]),
        json!([turn("assistant", "Look it up."), turn("tool", &answer)]),
        json!([turn("assistant", &answer), turn("user", "Sure?"), turn("assistant", "No.")]),
        json!([{"role": "assistant", "content": null, "reasoning_content": answer}]),
        json!([[1, 0, 2], [2, 0, 1], [1, 2, 1], [3, 0, 2], [1, 1, 0], [2, 1, 2], [1, 0, 2]]),
        json!([{"reasoning": "x".repeat(2000) + &answer, "role": "assistant", "content": "No."}]),
        json!([{"role": "assistant", "content": [{"type": "reasoning", "text": answer}]}]),
        json!([{"role": "assistant", "tool_calls": [{"function": {"arguments": answer}}]}]),
        json!(null),
    ] {
        assert_eq!(reward(value.clone()), 0.0, "{value}");
    }
    assert_eq!(puzzle.reward_json(&answer, &options), 0.0);
}
