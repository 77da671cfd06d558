//! Which texts are streamed. That the report is the same either way is tested in `hanoi-core`.

use hanoi_reader::{Answer, Move, Names, Options, Place, Player, Reader, Text};

const MOVES: usize = 2000;

struct Counter(usize);

impl Player for Counter {
    fn begin(&mut self, answer: &Answer, _: &Text<'_>) {
        self.0 += answer.moves.len();
    }

    fn play(&mut self, moves: &[Move], _: &dyn Fn(usize) -> Place) {
        self.0 += moves.len();
    }

    fn position(&self) -> Vec<u8> {
        vec![0]
    }
}

/// How many moves are handed over while a list in this form comes in small pieces.
fn streamed(form: &str, names: Names) -> usize {
    let line = |step: usize| {
        let (source, target) = if step % 2 == 1 { ("1", "3") } else { ("3", "1") };
        form.replace("%n", &step.to_string()).replace("%s", source).replace("%t", target) + "\n"
    };
    let options = Options { pegs: 3, start: vec![0], names, ..Options::default() };
    let (mut reader, mut counter) = (Reader::default(), Counter(0));
    for piece in String::from_iter((1..=MOVES).map(line)).as_bytes().chunks(7) {
        reader.feed(piece, &options, &mut counter).unwrap();
    }
    counter.0
}

#[test]
fn all_but_the_end_of_a_plain_list_is_streamed() {
    for form in ["%s %t", "%n. Move disk 1 from %s to %t", r#"{"from": %s, "to": %t}"#] {
        assert!(streamed(form, Names::default()) > MOVES - 10, "{form}");
    }
}

#[test]
fn tool_calls_are_kept() {
    let call = r#"{"name": "move", "arguments": {"from": %s, "to": %t}}"#;
    assert_eq!(streamed(call, Names::default()), 0);
}

#[test]
fn numbers_that_are_given_as_names_are_kept() {
    let (pegs, disks) = (["3", "2", "1"].map(String::from), [String::from("7")]);
    assert_eq!(streamed("%s %t", Names::new(Some(&pegs), None).unwrap()), 0);
    assert_eq!(streamed("Move disk 7 from %s to %t", Names::new(None, Some(&disks)).unwrap()), 0);
}
