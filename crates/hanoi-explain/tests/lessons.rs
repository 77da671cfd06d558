//! The lessons that list moves, read back from their text and compared with a textbook recursion.

use hanoi_core::{ErrorKind, Puzzle};
use hanoi_explain::{Topic, explain};

const WAYS: [[char; 3]; 6] = [
    ['A', 'B', 'C'],
    ['A', 'C', 'B'],
    ['B', 'A', 'C'],
    ['B', 'C', 'A'],
    ['C', 'A', 'B'],
    ['C', 'B', 'A'],
];

/// What the textbook recursion does, in order.
#[derive(Default)]
struct Textbook {
    calls: Vec<String>,
    moves: Vec<(u32, char, char)>,
    /// The stacks at the start and after each move.
    boards: Vec<[Vec<u32>; 3]>,
}

fn index(peg: char) -> usize {
    peg as usize - 'A' as usize
}

impl Textbook {
    fn of(disks: u32, way: [char; 3]) -> Self {
        let mut start: [Vec<u32>; 3] = Default::default();
        start[index(way[0])] = (1..=disks).rev().collect();
        let mut trace = Self { boards: vec![start], ..Self::default() };
        trace.call(disks, way);
        trace
    }

    fn call(&mut self, disks: u32, [source, helper, target]: [char; 3]) {
        if disks > 0 {
            self.calls.push(format!("source {source}, helper {helper}, target {target}"));
            self.call(disks - 1, [source, target, helper]);
            let mut board = self.boards.last().unwrap().clone();
            let disk = board[index(source)].pop().unwrap();
            board[index(target)].push(disk);
            self.boards.push(board);
            self.moves.push((disk, source, target));
            self.call(disks - 1, [helper, source, target]);
        }
    }
}

fn tower(disks: u32, [source, _, target]: [char; 3]) -> Puzzle {
    Puzzle::builder().disks(disks).start(source).goal(target).build().unwrap()
}

fn text(topic: Topic, puzzle: &Puzzle) -> String {
    explain(topic, puzzle).unwrap().to_text()
}

/// The lesson's prose as one line.
fn prose(topic: Topic, puzzle: &Puzzle) -> String {
    text(topic, puzzle).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The cells of the last table's rows, under its header and rule.
fn rows(topic: Topic, puzzle: &Puzzle) -> Vec<Vec<String>> {
    let markdown = explain(topic, puzzle).unwrap().to_markdown();
    let table = markdown.split("\n\n").filter(|block| block.starts_with('|')).last().unwrap();
    let rows = table.lines().filter_map(|line| line.strip_prefix("| ")?.strip_suffix(" |"));
    rows.skip(2).map(|row| row.split(" | ").map(String::from).collect()).collect()
}

fn small_towers() -> impl Iterator<Item = (Puzzle, [char; 3], Textbook)> {
    let sizes = WAYS.into_iter().flat_map(|way| (1..=5).map(move |disks| (disks, way)));
    sizes.map(|(disks, way)| (tower(disks, way), way, Textbook::of(disks, way)))
}

#[test]
fn the_tree_shows_every_call_and_the_board_after_every_move() {
    for (puzzle, _, trace) in small_towers() {
        let text = text(Topic::Recursion, &puzzle);
        let calls = text.lines().filter_map(|line| Some(&line[line.find(": source")? + 2..]));
        assert_eq!(calls.collect::<Vec<_>>(), trace.calls);

        let shown = text.lines().filter_map(|line| line.split_once("─ move ")).map(|(_, line)| {
            line.split("  ")
                .map(str::trim)
                .filter(|it| !it.is_empty())
                .collect::<Vec<_>>()
                .join("|")
        });
        let expected = (1..).zip(&trace.moves).map(|(number, (disk, from, to))| {
            let stacks = trace.boards[number].clone().map(|stack| match stack.len() {
                0 => "-".to_owned(),
                _ => stack.iter().map(u32::to_string).collect::<Vec<_>>().join(" "),
            });
            format!("{number}: disk {disk}, {from} → {to}|{}", stacks.join("|"))
        });
        assert_eq!(shown.collect::<Vec<_>>(), expected.collect::<Vec<_>>());
    }
}

#[test]
fn under_any_arcs_each_move_of_the_tree_is_its_calls_own() {
    let arcs = ["AB", "AC", "BA", "BC", "CA", "CB"];
    let mut solvable = 0;
    for set in 1..64 {
        let chosen = (0..6).filter(|arc| set >> arc & 1 == 1).map(|arc| arcs[arc]);
        let puzzle = Puzzle::builder().disks(3).rules(chosen.collect::<Vec<_>>().join(","));
        let text = match explain(Topic::Recursion, &puzzle.build().unwrap()) {
            Err(error) if error.kind() == ErrorKind::Unreachable => continue,
            lesson => lesson.unwrap().to_text(),
        };
        solvable += 1;
        let moves: Vec<_> = text.lines().filter_map(|line| line.split_once("─ move ")).collect();
        for (trunk, line) in &moves {
            let depth = trunk.chars().count() / 3;
            assert!(line.contains(&format!("disk {},", 4 - depth)), "{text}");
        }
        assert!(moves.last().unwrap().1.ends_with("-      -      3 2 1"), "{text}");
    }
    // The strongly connected graphs on three labelled points.
    assert_eq!(solvable, 18);
}

#[test]
fn the_iterative_lesson_gives_a_true_reason_for_each_move() {
    for (puzzle, _, trace) in small_towers() {
        let rows = rows(Topic::Iterative, &puzzle);
        assert_eq!(rows.len(), trace.moves.len());
        for ((row, &(disk, from, to)), before) in rows.iter().zip(&trace.moves).zip(&trace.boards) {
            assert_eq!(row[1..3], [disk.to_string(), format!("{from} → {to}")]);
            assert_eq!(row[3], if disk == 1 { "smallest" } else { "forced" });
            if disk > 1 {
                let blocked = ('A'..='C').find(|&peg| before[index(peg)].contains(&1)).unwrap();
                let under = match before[index(to)].last() {
                    Some(top) => format!("disk {top} on peg {to} is larger"),
                    None => format!("peg {to} is empty"),
                };
                assert_eq!(row[4], format!("disk 1 blocks peg {blocked}; {under}"));
            }
        }
    }
}

#[test]
fn the_iterative_lesson_names_the_direction_and_the_wrong_peg() {
    for (puzzle, [source, helper, target], trace) in small_towers() {
        let prose = prose(Topic::Iterative, &puzzle);
        let first = trace.moves[0].2;
        let second = if first == target { helper } else { target };
        let length = trace.moves.len();
        for claim in [
            format!("along the circle {source} → {first} → {second} → {source}."),
            format!("along {source} → {second} → {first} → {source} instead"),
            format!("the wrong peg, {helper} and not {target}"),
            format!("agree throughout: {length} of {length} move"),
        ] {
            assert!(prose.contains(&claim), "{claim}\n{prose}");
        }
    }
}

#[test]
fn the_binary_lesson_reads_each_move_off_its_number() {
    for (puzzle, _, trace) in small_towers() {
        let expected = trace.moves.iter().enumerate().map(|(done, &(disk, from, to))| {
            let earlier = trace.moves[..done].iter().filter(|it| it.0 == disk).count();
            let (number, width) = (done + 1, puzzle.disks() as usize);
            format!("{number}|{number:0width$b}|{disk}|{earlier}|{from} → {to}")
        });
        let shown = rows(Topic::Binary, &puzzle).into_iter().map(|row| row.join("|"));
        assert_eq!(shown.collect::<Vec<_>>(), expected.collect::<Vec<_>>());

        let prose = prose(Topic::Binary, &puzzle).to_lowercase();
        for &(disk, from, to) in &trace.moves {
            let parity = if disk % 2 == 1 { "odd" } else { "even" };
            let (_, rest) = prose.split_once(&format!("{parity} disks go round ")).unwrap();
            let circle = rest.split([',', '.']).next().unwrap();
            assert!(circle.contains(&format!("{from} → {to}").to_lowercase()), "{prose}");
        }
    }
}

#[test]
fn long_solutions_are_abridged_with_the_limit_named() {
    for topic in [Topic::Recursion, Topic::Iterative, Topic::Binary] {
        assert!(!prose(topic, &tower(8, WAYS[0])).contains("limit"));
        for disks in [9, 63, 64] {
            let puzzle = tower(disks, WAYS[0]);
            assert!(prose(topic, &puzzle).contains("is 255 moves"));
            assert!(text(topic, &puzzle).lines().count() < 150);
            assert!(text(topic, &puzzle).contains(&(1u64 << (disks - 1)).to_string()));
        }
        let refusal = explain(topic, &tower(65, WAYS[0])).unwrap_err();
        assert_eq!(refusal.kind(), ErrorKind::Limit);
        assert!(refusal.to_string().contains("64 disks"));
    }
}

#[test]
fn the_two_shortcuts_say_that_they_do_not_carry_over() {
    let cases = [
        (3, "cyclic", 3, "With 3 disks, its move 1 takes disk 1 along A → C"),
        (1, "AB,AC,BA,BC,CB", 3, "With 4 disks, its move 5 takes disk 1 along C → A"),
        (
            5,
            "free",
            4,
            "takes 31 moves for 5 disks. With all 4, the solver gets them from A to D in 13",
        ),
        (5, "linear", 4, "no longer forced"),
    ];
    for (disks, rules, pegs, reason) in cases {
        let puzzle = Puzzle::builder().disks(disks).rules(rules).pegs(pegs).build().unwrap();
        for topic in [Topic::Iterative, Topic::Binary] {
            let prose = prose(topic, &puzzle);
            assert!(prose.contains("does not carry over") && prose.contains(reason), "{prose}");
        }
    }
}

#[test]
fn a_lesson_needs_a_tower_that_moves() {
    let builder = Puzzle::builder;
    for puzzle in [builder().disks(0), builder().start("AAB"), builder().disks(3).goal("A")] {
        for topic in [Topic::Recursion, Topic::Iterative, Topic::Binary, Topic::Recurrence] {
            let refusal = explain(topic, &puzzle.build().unwrap()).unwrap_err();
            assert_eq!(refusal.kind(), ErrorKind::InvalidInput);
        }
    }
}

#[test]
fn topics_parse_by_name() {
    assert_eq!("Binary".parse(), Ok(Topic::Binary));
    let refusal = "\u{1b}[2J".parse::<Topic>().unwrap_err().to_string();
    assert_eq!(
        refusal,
        r#"unknown topic "\u{1b}[2J": use recursion, iterative, binary or recurrence"#
    );
}
