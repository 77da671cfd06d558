//! Reports against a plain referee and a plain search, and the shared vectors.

use std::ops::ControlFlow;

use hanoi_core::{
    CheckOptions, Count, ErrorKind, FirstPeg, Move, Note, Puzzle, Report, Rules, Search, Verdict,
};
use serde_json::Value;

use crate::{
    oracle::*,
    samples::{self, gist},
};

fn check_moves(puzzle: &Puzzle, moves: &[Move], options: &CheckOptions) -> Report {
    let mut checker = puzzle.checker(options);
    checker.feed_moves(moves).unwrap();
    checker.report().unwrap()
}

#[test]
fn the_vectors() {
    for line in include_str!("../../../../tests/vectors/answers.jsonl").lines() {
        let grader = hanoi_core::Grader::new(Puzzle::builder(), CheckOptions::new());
        let row: Value = serde_json::from_str(&crate::samples::graded(&grader, line)).unwrap();
        let (report, expected) = (&row["report"], &row["expect"]);
        assert_eq!(
            report["notes"],
            expected.get("notes").cloned().unwrap_or(Value::Array(vec![])),
            "{row}"
        );
        for (name, value) in expected.as_object().unwrap() {
            match value.as_object() {
                Some(fields) => {
                    assert!(fields.iter().all(|(key, value)| report[name][key] == *value), "{row}")
                }
                None => assert_eq!(report[name], *value, "{row}"),
            }
        }
    }
}

#[test]
fn random_games_agree_with_the_oracle() {
    let mut random = fastrand::Rng::with_seed(5);
    for round in 0..400 {
        let (pegs, disks) = (if round % 4 == 0 { 4 } else { 3 }, random.usize(1..=3));
        let rules = if random.bool() {
            Rules::free(pegs).unwrap()
        } else {
            rules_of_bits(pegs, random.u64(..) | random.u64(..))
        };
        let (start, goal) =
            (random_word(&mut random, disks, pegs), random_word(&mut random, disks, pegs));
        let distance = |word: &[u8]| distances_from(&rules, word)[number_of_word(&goal, pegs)];

        // Mostly best moves, so that the detour comes late.
        let (mut at, mut moves, mut distances) =
            (start.clone(), Vec::new(), vec![distance(&start)]);
        for _ in 0..random.usize(1..12) {
            let mut options = neighbours(&rules, &at);
            random.shuffle(&mut options);
            if random.u8(..5) > 0 {
                options.sort_by_cached_key(|(_, next)| distance(next).unwrap_or(usize::MAX));
            }
            let Some((chosen, next)) = options.into_iter().next() else { break };
            moves.push(chosen);
            distances.push(distance(&next));
            at = next;
        }
        let legal = moves.len();
        let last = Move::new(random.u32(1..=disks as u32), random.u8(..pegs), random.u8(..pegs));
        if legal == 0 || random.bool() && !play(&rules, &mut at.clone(), last) {
            moves.push(last);
        }

        let puzzle = puzzle(&rules, &start, &goal);
        let options = CheckOptions::new().distances(true);
        let report = check_moves(&puzzle, &moves, &options);
        let verdict = match (moves.len() > legal, at == goal) {
            (true, _) => Verdict::Illegal,
            (_, true) => Verdict::Solved,
            _ => Verdict::Incomplete,
        };
        let counts: Vec<_> = distances.iter().map(|distance| distance.map(count)).collect();
        let detour = (1..=legal)
            .find(|&k| distances[0].is_some() && distances[k].map(|d| d + 1) != distances[k - 1]);
        assert_eq!(
            (report.verdict(), report.moves(), report.legal_moves()),
            (verdict, moves.len() as u64, legal as u64)
        );
        assert_eq!(word(report.position()), at);
        assert_eq!(
            (report.shortest(), report.remaining()),
            (counts[0].as_ref(), counts[legal].as_ref()),
            "{puzzle:?}"
        );
        assert_eq!(report.distances(), Some(&counts[1..]));
        assert_eq!(report.first_detour(), detour.map(|k| k as u64), "{puzzle:?} {moves:?}");
        assert_eq!(
            report.optimal(),
            Some(verdict == Verdict::Solved && distances[0] == Some(legal))
        );
        assert_eq!(report.notes().contains(&Note::Unreachable), distances[legal].is_none());
        assert_eq!(
            report.notes().contains(&Note::PassedGoal),
            distances[..moves.len()].contains(&Some(0))
        );
        assert_eq!(Report::from_json(&report.to_json(), pegs), Ok(report));
    }
}

#[test]
fn a_detour_is_found_on_either_side_of_a_batch() {
    let puzzle = Puzzle::classic(18).unwrap();
    let moves: Vec<Move> = puzzle.solve(&Search::new()).unwrap().moves().collect();
    for before in [1, 65_534, 65_535, 65_536, 65_537, 131_072, moves.len()] {
        // Taking a move back is a detour.
        let last = moves[before - 1];
        let undone = Move::new(last.disk(), last.target(), last.source());
        let report = check_moves(
            &puzzle,
            &[&moves[..before], &[undone, last], &moves[before..]].concat(),
            &CheckOptions::new(),
        );
        assert_eq!((report.verdict(), report.optimal()), (Verdict::Solved, Some(false)));
        assert_eq!(report.first_detour(), Some(before as u64 + 1));
    }
}

#[test]
fn a_million_disks() {
    let puzzle = Puzzle::classic(1_000_000).unwrap();
    let drafts = "Wait:\nA -> C\nA -> B\n".repeat(20_000);
    let report = puzzle
        .check(drafts + "Final answer: A -> B, A -> C, B -> A", &CheckOptions::new())
        .unwrap();
    assert_eq!((report.legal_moves(), report.first_detour()), (3, Some(3)));
    assert_eq!(
        report.shortest().unwrap().checked_sub(report.remaining().unwrap()),
        Some(Count::from(2))
    );
}

#[test]
fn the_first_move_that_tells_fixes_the_numbering() {
    let gist_of = |start: &str, goal: &str, text: &str| {
        gist(
            &Puzzle::builder()
                .start(start)
                .goal(goal)
                .build()
                .unwrap()
                .check(text, &CheckOptions::new())
                .unwrap(),
        )
    };
    assert_eq!(gist_of("BA", "CC", "1 2"), "unreadable 0 BA ambiguous");
    assert_eq!(gist_of("AA", "CC", "1 2"), "incomplete 1 AB");
    assert_eq!(gist_of("BB", "CC", "1 2"), "incomplete 1 BC");
    assert_eq!(gist_of("BA", "CC", "1 2\n0 2"), "solved 2 CC");
    assert_eq!(gist_of("BA", "CC", "1 2\n2 3"), "incomplete 2 BC");
    assert_eq!(gist_of("BA", "CC", "1 2\n2 1\n2 1"), "illegal 3 BA larger_on_smaller");
    assert_eq!(gist_of("AA", "CC", "1 3\n0 1"), "illegal 2 AC no_such_peg");
    assert_eq!(gist_of("AA", "CC", "A -> B\n2 -> 1"), "incomplete 2 AA");

    let puzzle = Puzzle::builder().start("BA").build().unwrap();
    let position = |first| {
        puzzle.check("1 2", &CheckOptions::new().first_peg(first)).unwrap().position().to_string()
    };
    assert_eq!([FirstPeg::Zero, FirstPeg::One].map(position), ["CA", "BB"]);
}

#[test]
fn an_empty_answer_solves_a_solved_puzzle() {
    for puzzle in
        [Puzzle::classic(0), Puzzle::builder().start("AB").goal("AB").build()].map(Result::unwrap)
    {
        for report in [
            puzzle.check("Nothing to do.", &CheckOptions::new()),
            puzzle.checker(&CheckOptions::new()).report(),
        ] {
            assert_eq!(
                report.map(|it| (it.verdict(), it.optimal())),
                Ok((Verdict::Solved, Some(true)))
            );
        }
    }
}

#[test]
fn a_fault_names_its_move_and_line() {
    let report = samples::check("Here:\n\nA -> C\nA -> C  # again\nA -> B\n");
    let fault = report.error().unwrap();
    assert_eq!(
        (fault.move_number(), fault.line(), fault.excerpt()),
        (Some(2), Some(4), Some("A -> C  # again"))
    );
    assert_eq!(fault.message(), "disk 2 cannot go on the smaller disk 1 on peg C");
    samples::expect(
        "illegal 1 AAA wrong_disk",
        ["[[0,0,2]]", "[[99999999999999999999,0,2]]", "[[4294967297,0,2]]"],
    );
    samples::expect("illegal 1 AAA no_such_peg", ["[[1,0,258]]", "[[1,0,4294967298]]", "A -> Z"]);
}

#[test]
fn pairs_count_from_zero_and_do_not_mix_with_text() {
    let mut checker = Puzzle::classic(2).unwrap().checker(&CheckOptions::new());
    checker.feed_pairs(&[(0, 1), (0, 2)]).unwrap();
    assert_eq!(checker.feed("B -> C").unwrap_err().kind(), ErrorKind::InvalidInput);
    checker.feed_moves(&[Move::new(1, 1, 2)]).unwrap();
    assert_eq!(gist(&checker.report().unwrap()), "solved 3 CC");
}

fn needs_search() -> Puzzle {
    Puzzle::builder().pegs(4).start("ABCDDCBAAB").goal("DCABBADCCA").build().unwrap()
}

#[test]
fn what_is_not_proven_is_left_out() {
    let report = needs_search().check("B -> D", &CheckOptions::new().search(no_search())).unwrap();
    assert_eq!((report.shortest(), report.remaining(), report.first_detour()), (None, None, None));
    assert_eq!(report.notes(), [Note::Unproven]);
    let exact = CheckOptions::new().search(no_search().exact(true));
    assert_eq!(needs_search().check("B -> D", &exact).unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn a_cancelled_search_is_an_error() {
    let options = CheckOptions::new().search(Search::new().on_progress(|_| ControlFlow::Break(())));
    assert_eq!(needs_search().check("B -> D", &options).unwrap_err().kind(), ErrorKind::Cancelled);
}

#[test]
fn distances_by_formula_can_be_cancelled_too() {
    let search = Search::new().on_progress(|_| ControlFlow::Break(()));
    let options = CheckOptions::new().distances(true).search(search);
    let outcome = Puzzle::classic(100_000).unwrap().check("A -> B, B -> A\n".repeat(100), &options);
    assert_eq!(outcome.unwrap_err().kind(), ErrorKind::Cancelled);
}

#[test]
fn saved_reports_still_open() {
    let saved = include_str!("../../../../tests/stored/reports.jsonl");
    let reports: Vec<_> = saved.lines().map(|line| Report::from_json(line, 3).unwrap()).collect();
    let without_refused = |report: &Report| report.to_json().replace(r#","refused":0"#, "");
    let without_lines = |report: &Report| without_refused(report).replace(r#","lines":null"#, "");
    assert!(reports.iter().map(without_lines).eq(saved.lines()));
    assert_eq!(gist(&reports[0]), "illegal 2 AAC larger_on_smaller elided");
    assert_eq!(reports[1].shortest(), Some(&Count::from(u64::MAX)));
    for line in include_str!("../../../../tests/stored/reports-0.2.jsonl").lines() {
        assert_eq!(without_refused(&Report::from_json(line, 3).unwrap()), line);
    }
    let game = include_str!("../../../../tests/stored/report-of-a-game.json").trim_end();
    let report = Report::from_json(game, 4).unwrap();
    assert_eq!((report.refused(), report.to_json().as_str()), (1, game));
    assert_eq!(Report::from_json("{}", 3).unwrap_err().kind(), ErrorKind::InvalidInput);
}
