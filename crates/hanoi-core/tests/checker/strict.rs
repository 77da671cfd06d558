//! Strict mode takes one notation and nothing else.

use hanoi_core::{CheckOptions, Puzzle, notation::Notation};

use crate::{
    pieces::{NOTATIONS, text_of},
    samples::*,
};

fn strictly(notation: Notation, text: &str) -> String {
    gist(&Puzzle::classic(3).unwrap().check(text, &CheckOptions::new().strict(notation)).unwrap())
}

#[test]
fn other_notations_and_other_text_are_refused() {
    let puzzle = Puzzle::classic(3).unwrap();
    for notation in NOTATIONS {
        for written in NOTATIONS {
            let wanted = if written == notation { SOLVED } else { "unreadable 0 AAA syntax" };
            assert_eq!(strictly(notation, &text_of(&puzzle, written, None)), wanted);
        }
        let text = text_of(&puzzle, notation, None);
        assert_eq!(
            strictly(notation, &format!("\u{feff}\n{}\n", text.replace('\n', "\r\n"))),
            SOLVED
        );
        for spoiled in [
            format!("Here:\n{text}"),
            format!("{text}Done."),
            format!("{}.", text.trim_end()),
            format!("7\n{text}"),
        ] {
            assert_eq!(strictly(notation, &spoiled), "unreadable 0 AAA syntax", "{spoiled}");
        }
        assert_eq!(strictly(notation, " \n"), "unreadable 0 AAA no_moves");
    }
}

#[test]
fn json_may_be_spaced_in_any_way_but_must_be_whole() {
    assert_eq!(strictly(Notation::Json, &list(&RIGHT).replace(' ', "\n\t")), SOLVED);
    assert_eq!(strictly(Notation::Json, "[ ]"), "unreadable 0 AAA no_moves");
    assert_eq!(strictly(Notation::Json, "[[1,0,2]"), "unreadable 0 AAA syntax truncated");
    for text in ["[[1,0,2],]", "[[1,0]]", "[[1,0,2]]]", "[[1,0,2][2,0,1]]", "[[1 1,0,2]]"] {
        assert_eq!(strictly(Notation::Json, text), "unreadable 0 AAA syntax", "{text}");
    }
}
