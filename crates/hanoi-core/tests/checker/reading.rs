//! The ways in which a move is written.

use crate::samples::*;

const LINES: &[&str] = &[
    "Move disk %d from peg %S to peg %T",
    "MOVE DISC %d FROM TOWER %S TO TOWER %T.",
    "move disk %d from rod %s to rod %t;",
    "Move Disk%d from Peg%2 to Peg%3",
    "Move disk #%d from Peg%S to Peg%T",
    "Move disk %d from %0 to %1",
    "Move %d from %0 to %1",
    "Move from %S to %T",
    "Move %S to %T",
    "Move a disk from %S to %T",
    "Move the top disk from peg %S to peg %T",
    "Move top disk of peg %S to peg %T",
    "Move disk %d (a small one) from %S (the source) to %T (the spare)",
    "Move disk %d to %T from %S",
    "Move disk %d from tower '%S' to tower '%T'",
    "Take disk %d from %S and put it on %T",
    "Disk %d moves from %S to %T",
    "Disk %d moved from %S to %T",
    "Disk %d: %S to %T",
    "Disk %d from peg %2 to peg %3",
    "Disk %d, from %S, to %T",
    "Disk: %d, From: %S, To: %T",
    "Move(disk=%d, source=%0, target=%1)",
    "move(%d, %s, %t).",
    "move %d %S %T",
    "move %S %T",
    "Then we move disk %d from %S to %T, which frees the disk below.",
    "%S to %T",
    "Peg %2 to peg %3",
    "From %S to %T",
    "%S -> %T",
    "%S->%T",
    "%S --> %T",
    "%S => %T",
    "%S > %T",
    "%S → %T",
    "%S ⟶ %T",
    "%S ➡️ %T",
    "%S —> %T",
    "%S -&gt; %T",
    "%T <- %S",
    "%T ← %S",
    "%2→%3",
    "%S-%T",
    "%2-%3",
    "%S%T",
    "Peg %S → Peg %T",
    "Disk %d: %S → %T",
    "D%d: %S → %T",
    "%S → %T (disk %d)",
    "%d: %S -> %T",
    "%d %S->%T",
    "[%S -> %T]",
    "(%d, %S→%T)",
    "%2 %3",
    "%0\t%1",
    "%2, %3",
    "%S %T",
    "%d %S %T",
    "%d,%0,%1",
    "%d;%S;%T",
    "%n,%d,%S,%T",
    "%d.0,%2.0,%3.0",
    "\"%d\",\"%S\",\"%T\"",
    "(%S, %T)",
    "(%d, '%S', '%T')",
    "[%d, %0, %1],",
    "[%d %0 %1]",
    "{%d, %2, %3}",
    "{\"disk\": %d, \"from\": \"%S\", \"to\": \"%T\"}",
    "{'to': %1, 'from': %0}",
    "%n. Move disk %d from %S to %T",
    "%n) %S → %T",
    "(%n) %S → %T",
    "[%n] Move disk %d from %S to %T",
    "#%n: %S → %T",
    "%n - Move disk %d from %S to %T",
    "%n. %2 %3",
    "%n. [%d, %0, %1]",
    "%n. (%S, %T)",
    "1. %S → %T",
    "1.%n Move disk %d from %S to %T",
    "Step %n: Move disk %d from %S to %T",
    "Step %n - %S to %T",
    "Move %n: disk %d from %S to %T",
    "Move %n: %2 -> %3",
    "Move #%n: %S → %T",
    "**Move %n:** `[%d, %0, %1]`",
    "Move: [%d, %0, %1]",
    "- Move disk %d from %S to %T",
    "* %S → %T",
    "• %S → %T ✅",
    "> %S -> %T",
    "- [x] Move disk %d from %S to %T",
    "**Move disk %d from %S to %T**",
    "### Move disk %d from %S to %T",
    "Move disk **%d** from **%S** to **%T**",
    "<li>Move disk <b>%d</b> from %S to %T</li>",
    "<move>%S -> %T</move>",
    "\u{1b}[1;32mMove disk %d from %S to %T\u{1b}[0m",
    "$%S \\to %T$",
    "\\(%S \\rightarrow %T\\)",
    "\\item Move disk $%d$ from $%S$ to $%T$",
    "\\text{Move disk } %d \\text{ from } %S \\text{ to } %T \\\\",
    "%n.\\ & \\mathrm{%S} \\longrightarrow \\mathrm{%T} \\\\",
    "%S -> %T  # not %T -> %S",
    "%2 %3 // disk %d",
    "[%d, %0, %1] /* not [%d, %1, %0] */",
    "Move disk %d from %S to %T (not from %T to %S)",
    "Move disk %d from %S to %T (%S → %T)",
    "Move disk %d from %S to %T: [%d, %0, %1]",
    "[%d, %0, %1]: move disk %d from peg %0 to peg %1",
    "Move disk %d from %S to %T → A: [3, 2, 1], B: [2, 1], C: []",
    "| %n | Move disk %d from %S to %T | fine |",
    "Move\u{a0}disk\u{a0}%d from %S to %T\u{200b}",
];

#[test]
fn one_move_a_line() {
    for separator in ["\n", "\r\n", "\r", "\n\n"] {
        expect(SOLVED, LINES.iter().map(|template| write(&RIGHT, 1, template, separator)));
    }
    expect(ON_WRONG_PEG, LINES.iter().map(|template| lines(&WRONG, template)));
}

#[test]
fn several_moves_a_line() {
    let forms = [
        ("%S->%T", " "),
        ("%S → %T", ", "),
        ("%S → %T", "; "),
        ("%S → %T", " | "),
        ("%S to %T", ", then "),
        ("%n. %S→%T", " "),
        ("%n) %S→%T", ", "),
        ("%S%T", " "),
        ("%S%T", ", "),
        ("%S-%T", ", "),
        ("%2 %3", ", "),
        ("%2,%3", " "),
        ("%d,%0,%1", "; "),
        ("(%2,%3)", ""),
        ("(%S, %T)", " → "),
        ("[%d,%0,%1]", ", "),
        ("Move disk %d from %S to %T", ", "),
        ("Move disk %d from %S to %T", " "),
        ("Move disk %d from %S to %T.", " Next, "),
        ("Move disk %d from %S to %T.", " That was easy. "),
        ("move disk %d from %S to %T", ". That frees a disk, so "),
        ("Move disk %d from %S to %T", "\\n"),
        ("Move disk %d from %S to %T", "<br>"),
    ];
    expect(SOLVED, forms.map(|(template, separator)| write(&RIGHT, 1, template, separator)));
}

#[test]
fn lists() {
    let forms = [
        ("[", "[%d,%0,%1]", ",", "]"),
        ("moves = [", "(%S, %T)", ", ", ",]"),
        ("(", "(%d, %0, %1)", ", ", ")"),
        ("{", "{%2, %3}", ", ", "}"),
        ("[", "[\"%S\", \"%T\"]", ", ", "]"),
        ("[", "\"%S->%T\"", ", ", "]"),
        ("[", "%S→%T", ", ", "]"),
        ("[", "\"%2 %3\"", ", ", "]"),
        ("Step,Disk,From,To\n", "%n,%d,%S,%T", "\n", "\nTotal,7,,"),
        ("[", "'%S%T'", ", ", "]"),
        ("[\n", "  \"Move disk %d from peg %S to peg %T\"", ",\n", "\n]"),
        ("[\n", "  [\n    %d,\n    %0,\n    %1\n  ]", ",\n", "\n]"),
        ("[\n", "  [\n    \"%S\",\n    \"%T\"\n  ]", ",\n", "\n]"),
        ("[", "[%d,\n%0, %1]", ", ", "]"),
        ("[\n", "  # then [%d, %1, %0]\n  [%d, %0, %1]", ",\n\n", "\n]"),
        ("[ // three disks\n", "  [%d, %0, %1]", ", // next\n", "\n];"),
        ("[[\"disk\", \"from\", \"to\"], ", "[%d, %0, %1]", ", ", "]"),
        ("{\"moves\": [", "[%d, %0, %1]", ", ", "], \"count\": 7}"),
        ("{\"disks\": 3, \"from\": \"A\", \"to\": \"C\", \"moves\": [", "[%d, %0, %1]", ", ", "]}"),
        ("{\n  \"name\": \"hanoi\",\n  \"path\": [\n", "    [%d, %0, %1]", ",\n", "\n  ]\n}"),
        ("[", "{\"disk\":%d,\"source\":%0,\"target\":%1}", ",", "]"),
        (
            "[",
            "{\"step\": %n, \"fromPeg\": \"%S\", \"toPeg\": \"%T\", \"why\": \"next, move on\"}",
            ", ",
            "]",
        ),
        ("[", "{\"move\": \"%S -> %T\"}", ", ", "]"),
        (
            "[",
            "{\"move\": %n, \"disk\": %d, \"from\": %2, \"to\": %3, \"state\": [[3, 2], [], [1]]}",
            ", ",
            "]",
        ),
        (
            "[\n",
            "  {\n    \"disk_id\": %d,\n    \"from_peg\": %0,\n    \"to_peg\": %1\n  }",
            ",\n",
            "\n]",
        ),
        ("[", "Move(disk=%d, source=%0, target=%1)", ", ", "]"),
        ("\\boxed{[", "[%d, %0, %1]", ", ", "]}"),
        ("\\[ \\boxed{", "%S \\to %T", ",\\; ", "} \\]"),
        ("$$\\text{moves} = \\left[", "[%d, %0, %1]", ", ", "\\right]$$"),
        ("moves = ```[", "[%d, %0, %1]", ", ", "]```"),
        ("moves = [", "[%d, %0, %1]", ", ", "]]"),
        ("7\n", "%2 %3", "\n", "\n"),
        ("7\n\n", "%2 %3", "\n", "\n\nTotal: 7 moves\n"),
    ];
    expect(
        SOLVED,
        forms.map(|(open, entry, separator, close)| {
            format!("{open}{}{close}", write(&RIGHT, 1, entry, separator))
        }),
    );
}

#[test]
fn tables_by_their_header() {
    let forms = [
        ("disk,source,target", "%d,%S,%T"),
        ("disk_id,from_peg,to_peg", "%d,%0,%1"),
        ("to,from,disk", "%T,%S,%d"),
        ("Target;Source", "%3;%2"),
        (",disk,from,to", "%n,%d,%S,%T"),
        ("step,from,to", "%n,%2,%3"),
        ("\"Move\",\"Disk\",\"From\",\"To\",\"Comment\"", "%n,%d,\"%S\",\"%T\",\"fine, so far\""),
        ("Step\tFrom peg\tTo peg\tDisk", "%n\t%2\t%3\t%d"),
        ("Step  Disk  From  To", "%n     %d     %S     %T"),
        ("Tower of Hanoi, 3 disks,,\n,,\ndisk,from,to", "%d,%S,%T\n,,"),
        ("sep=;\nDisk;From;To;", "%d;%S;%T;"),
        ("| Step | Disk | From | To |\n|---|:-:|---|---|", "| %n | %d | %S | %T |"),
        ("| # | To | From |\n|--|--|--|\n| 0 | - | - |", "| %n | **Peg %3** | Peg %2 |"),
        ("Move | Disk moved | Source peg | Destination peg\n--|--|--|--", "%n | Disk %d | %S | %T"),
        ("| Step | Disk | Move | State |\n|-|-|-|-|", "| %n | %d | %S → %T | [3, 2, 1] |"),
        (
            "| Step | Action | A | B | C |\n|-|-|-|-|-|\n| 0 | Start | 3,2,1 | - | - |",
            "| %n | %S → %T | 3,2 | 2 | 1 |",
        ),
        ("\\begin{tabular}{ccc}\nDisk & From & To \\\\ \\hline", "%d & %S & %T \\\\"),
        (
            "<table><tr><th>Disk</th><th>To</th><th>From</th></tr>",
            "<tr><td>%d</td><td>%T</td><td>%S</td></tr>",
        ),
    ];
    expect(SOLVED, forms.map(|(header, row)| format!("{header}\n{}\n", lines(&RIGHT, row))));
    expect("illegal 1 AAA wrong_disk", ["| Step | Disk | Move |\n|-|-|-|\n| 1 | 2 | A → C |"]);
}

#[test]
fn pegs_and_disks_by_name() {
    let sides = lines(&RIGHT, "Move disk %d from the <%S> peg to the <%T> peg");
    let sizes = lines(&RIGHT, "Move the <%d> disk from %S to %T");
    expect(
        SOLVED,
        [
            sides.replace("<A>", "left").replace("<B>", "middle").replace("<C>", "right"),
            sizes.replace("<1>", "smallest").replace("<2>", "medium").replace("<3>", "largest"),
        ],
    );
}

#[test]
fn byte_order_marks_and_bad_bytes() {
    let text = format!("\u{feff}{}", lines(&RIGHT, "%S → %T\r"));
    let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let latin = [b"Voil\xe0:\n", lines(&RIGHT, "%S -> %T").as_bytes()].concat();
    let wide = lines(&RIGHT, "%2，%3").replace('1', "１").replace('2', "２");
    for bytes in [text.into_bytes(), wide.into_bytes(), little, big, latin] {
        assert_eq!(gist(&check(bytes)), SOLVED);
    }
}

/// A template for the moves, and entries that look like one of them.
const UNREADABLE: &[(&str, &[&str])] = &[
    (
        "Move disk %d from peg %S to peg %T",
        &[
            "Move disk 3 to peg C",
            "Disk 3 to peg C",
            "Move disks 1 and 2 from peg B to peg A",
            "Move 2 disks from peg B to peg A",
            "Move disk 3 from peg A",
            "Move disk 3 from peg A to peg",
            "Move disk 3 from peg A to somewhere",
            "Move disk 3 from peg A to peg ?",
            "Move disk 3 from peg 1 to peg C",
            "Move disk X from peg A to peg C",
            "Move disk ? from peg A to peg C",
            "Move disk -3 from peg A to peg C",
            "Move disk 2.5 from peg A to peg C",
            "Move disk 3 form peg A to peg C",
            "Move dsik 3 from peg A to peg C",
            "Mvoe disk 3 from peg A to peg C",
            "Moisk 3 from peg A to peg C",
            "Move disk 3 from peg A to peg B or C",
        ],
    ),
    (
        "%n. Move disk %d from %2 to %3",
        &["4. Move disk 3 to 3", "4. Move disk 3 from -1 to 3", "4. Move the big one over"],
    ),
    ("%S -> %T", &["A ->", "A -> ?", "A -> there", "A -> B -> C", "-> C", "A -> 3"]),
    ("%2 %3", &["1", "1 x", "1 2 3 1", "1 ?", "1 2 3"]),
    ("%d,%0,%1", &["3,0", "3,0,", "3,,2", "3,0,2,1", "3,0,oops", "3,-1,2"]),
    (
        "[%d, %0, %1],",
        &[
            "[3, 0],",
            "[3, 0, 2, 1],",
            "null,",
            "[3, 0, ?],",
            "[3, -1, 2],",
            "[n, 0, 2],",
            "[3, 0, 1+1],",
            "[3, 0,",
            "3, 0, 2],",
        ],
    ),
    ("{\"from\": %0, \"to\": %1},", &["{\"from\": 0},", "{\"from\": 0, \"to\": null},"]),
];

#[test]
fn what_looks_like_a_move_is_never_skipped() {
    for (template, entries) in UNREADABLE {
        let (before, after) = (lines(&RIGHT[..3], template), write(&RIGHT[3..], 5, template, "\n"));
        let texts = entries.iter().map(|entry| format!("{before}\n{entry}\n{after}"));
        expect("unreadable 0 AAA syntax", texts.clone());
        if template.ends_with(',') {
            expect(
                "unreadable 0 AAA syntax",
                texts.clone().map(|text| format!("moves = [{text}]")),
            );
        }
        assert!(texts.map(check).all(|report| report.error().unwrap().line() == Some(4)));
    }
}

#[test]
fn an_unreadable_move_at_either_end_is_not_skipped() {
    let (sentences, entries) =
        (lines(&RIGHT, "Move disk %d from %S to %T"), write(&RIGHT, 1, "[%d,%0,%1]", ","));
    expect(
        "unreadable 0 AAA syntax",
        [
            format!("Move disk 1 to C\n{sentences}"),
            format!("{sentences}\nMove disk 1 to nowhere\n"),
            format!("{sentences}\n<answer>Move disk 1 to C</answer>"),
            format!("<answer>{sentences}\nMove disk 1 from C</answer>"),
            format!("[[1,0,2,2],{entries}]"),
            format!("[{entries},[1,2]]"),
            format!("[{entries},7,[1,2,0]]"),
            format!("[{entries},[source, target]]"),
            format!("disk,from,to\n{}\n1,C,?\n", lines(&RIGHT, "%d,%S,%T")),
            "[[1,0,2,1],[2,0,1,2]]".to_owned(),
            "disk,from,to\nn/a,A,C\n2,A,B".to_owned(),
            "disk,from,to\n#DIV/0!,A,C\n2,A,B".to_owned(),
        ],
    );
}

#[test]
fn an_illegal_move_outranks_an_unreadable_one_after_it() {
    expect("illegal 3 AAC larger_on_smaller", ["A -> C\nA -> C\nA -> ?\nA -> B"]);
}

#[test]
fn a_cut_off_answer_is_graded_as_far_as_it_goes() {
    let forms = [
        ("", "Move disk %d from peg %S to peg %T", "\n"),
        ("<answer>\n", "Move disk %d from Peg %2 to Peg %3", "\n"),
        ("", "%n. Move disk %d from %S to %T", "\n"),
        ("", "%S -> %T", "\n"),
        ("disk,source,target\n", "%d,%S,%T", "\n"),
        ("moves = [", "[%d, %0, %1]", ", "),
        ("[", "{\"from\": \"%S\", \"to\": \"%T\"}", ", "),
    ];
    for (opening, template, separator) in forms {
        let whole = format!("{opening}{}{separator}", write(&RIGHT[..2], 1, template, separator));
        let third = write(&RIGHT[2..3], 3, template, "");
        // A number by itself may as well be a count.
        let least = 1 + usize::from(template.starts_with("%n"));
        expect(
            "incomplete 2 ABC truncated",
            (least..third.len()).map(|end| format!("{whole}{}", &third[..end])),
        );
    }
    expect(
        "incomplete 2 ABC truncated",
        [
            "[[1,0,2],[2,0,1],[1,2I am out of room.",
            "1,0,2\n2,0,1\n1,2Sorry, that is all there is room for.",
            "```\n[[1,0,2],[2,0,1],\n```\nThe list is long.",
        ],
    );
}

#[test]
fn an_elided_answer_is_graded_up_to_the_gap() {
    expect(
        "incomplete 2 ABC elided",
        [
            "[[1,0,2],[2,0,1],...,[1,0,2]]",
            "[[1,0,2],[2,0,1], … (4 more) …, [1,0,2]]",
            "[\n[1,0,2],\n[2,0,1],\n# ... the rest\n[1,0,2]\n]",
            "[\n[1,0,2],\n[2,0,1],\n# and so on\n]",
            "A -> C\nA -> B\n...\nA -> C",
            "A -> C, A -> B, ..., A -> C",
            "A -> C, A -> B, etc.",
            "$A \\to C, A \\to B, \\ldots$",
            "1. A -> C\n2. A -> B\n⋮\n7. A -> C",
            "A -> C\nA -> B\n[...and so on]",
            "A -> C\nA -> B\n(continue in the same way)",
            "| From | To |\n|-|-|\n| A | C |\n| A | B |\n| ... | ... |\n| A | C |",
        ],
    );
}
