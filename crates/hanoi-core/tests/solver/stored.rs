//! Saved solutions. The samples are never rewritten: every later release must open them.

use hanoi_core::{ErrorKind, Method, Puzzle, Search, Solution, Solver, notation::Notation};

use crate::oracle::*;

/// The samples are compiled in, since WebAssembly has no files.
fn sample(name: &str) -> &'static str {
    macro_rules! one_of {
        ($($file:literal)+) => {
            match name {
                $($file => include_str!(concat!("../../../../tests/stored/solutions/", $file)),)+
                _ => panic!("{name} is not listed here"),
            }
        };
    }
    one_of! {
        "moves-1.tsv" "arcs-1.txt" "classic-slice-1.txt" "cyclic-5-1.txt" "layers-4-1.txt"
        "layers-7-1.txt" "linear-8-1.txt" "linear-layers-1.txt" "linear-tower-1.txt"
        "scattered-1.txt" "searched-1.txt" "tie-1.txt" "tower-4-1.txt" "tower-7-1.txt"
        "star-1.txt" "moves-2.tsv" "star-2.txt" "ways-2.txt" "checksum-1.txt"
        "ways-3.txt" "searched-4.txt"
    }
}

/// A formula's moves are not stored, so each sample has them beside it as they were when saved.
#[test]
fn saved_solutions_keep_their_moves() {
    for line in sample("moves-1.tsv").lines().chain(sample("moves-2.tsv").lines()) {
        let (name, moves) = line.split_once('\t').unwrap();
        let solution = Solution::from_bytes(sample(name).as_bytes()).unwrap();
        let arrows = std::io::read_to_string(solution.text(Notation::Arrow, None)).unwrap();
        assert_eq!(arrows.replace(" -> ", "").replace('\n', " ").trim_end(), moves, "{name}");
    }
}

#[test]
fn solutions_come_back_equal() {
    let tower = |disks| Puzzle::builder().disks(disks);
    for builder in
        [tower(0), tower(1), tower(200), tower(50).pegs(5), tower(9).rules("AB,BC,CA,BA")]
    {
        let whole = builder.build().unwrap().solve(&no_search()).unwrap();
        for solution in [whole.slice(count(1).min(whole.length().clone())..).unwrap(), whole] {
            let loaded = Solution::from_bytes(&solution.to_bytes()).unwrap();
            assert_eq!((&loaded, loaded.lower_bound()), (&solution, solution.lower_bound()));
            assert!(loaded.moves().take(100).eq(solution.moves().take(100)));
        }
    }
    let by_method = Puzzle::classic(3).unwrap().solve_with(Method::Binary).unwrap().to_bytes();
    assert_eq!(Solution::from_bytes(&by_method).unwrap().to_bytes(), by_method);
}

#[test]
fn the_paths_of_a_search_keep_their_proof_and_their_solver() {
    let saved = Solution::from_bytes(sample("searched-4.txt").as_bytes()).unwrap();
    let fresh = saved.puzzle().solve(&Search::new()).unwrap();
    for solution in [saved, Solution::from_bytes(&fresh.to_bytes()).unwrap(), fresh] {
        assert_eq!((solution.length(), solution.solver()), (&count(360), Solver::Search));
        assert!(solution.proven());
        replay(&solution);
        check_random_access(&solution);
    }
}

fn assert_refused(name: &str, damage: &[(&str, &str, &str)]) {
    for (whole, damaged, cause) in damage {
        let bytes = sample(name).replace(whole, damaged).into_bytes();
        let error = Solution::from_bytes(&bytes).unwrap_err();
        assert!(
            error.kind() == ErrorKind::InvalidInput && error.to_string().contains(cause),
            "{damaged}: {error}"
        );
    }
}

#[test]
fn damage_is_refused_by_name() {
    let damage = [
        ("solution 1", "solution 5", "later release"),
        ("pegs 4\n", "", "`pegs` is missing"),
        ("length 3", "length 9", "past the end"),
        ("lower_bound 3", "lower_bound 4", "lower bound"),
        ("moves 1", "moves 2", "top disk"),
        ("1CD", "", "do not reach the goal"),
        ("1CD", "1C", "malformed"),
        ("method", "method binary", "3 pegs"),
    ];
    assert_refused("searched-1.txt", &damage);
    assert_refused("star-2.txt", &[("AB,BA,", "AB,BA,AC,", "no formula")]);
}

#[test]
fn damaged_paths_are_refused_by_name() {
    let damage = [
        ("way 2AB 0\n", "way 2AB 1\n", "malformed"),
        ("way 2AB 0\n", "way 2AB 0 0\n", "malformed"),
        ("way 2AB 0\n", "way 2AB 2BA 2AB 0\n", "malformed"),
        ("way 2AB 0\n", "way 0\n", "malformed"),
        ("way 1CB\n", "way 0CB\n", "malformed"),
        ("way 1CB\n", "way 1CZ\n", "illegal"),
        ("way 1CB\n", "way 1DB\n", "illegal"),
        ("rules free", "rules linear", "illegal"),
        (" 14AD ", " 15AD ", "more disks"),
        (" 14AD 80\n", " 14AD\n", "do not reach the goal"),
        ("way 57 14AD 80\n", "way 1AB\nway 57 14AD 80\n", "never used"),
        ("14AD 80", "14AD 57", "two different placements"),
    ];
    assert_refused("ways-2.txt", &damage);
}

#[test]
fn without_a_checksum_a_lower_bound_is_tested() {
    let tower = Puzzle::builder().disks(7).pegs(4).build().unwrap().solve(&no_search()).unwrap();
    let text = String::from_utf8(tower.to_bytes()).unwrap();
    let (unchecked, _) = text.split_once("checksum").unwrap();
    assert!(Solution::from_bytes(unchecked.as_bytes()).unwrap().proven());
    let error = Solution::from_bytes(unchecked.replace("goal DDD", "goal DDB").as_bytes());
    assert!(error.unwrap_err().to_string().contains("shorter than its lower bound"));

    let detour = sample("searched-1.txt").replace("1AC", "1AB1BC").replace(" 3\n", " 4\n");
    let error = Solution::from_bytes(detour.as_bytes());
    assert!(error.unwrap_err().to_string().contains("shorter than its lower bound"));
}

#[test]
fn listed_moves_cannot_contradict_the_formula_for_three_pegs() {
    let text = "hanoi solution 1\npegs 3\nrules free\nstart AA\ngoal CC\nmethod binary\nfirst 0\n\
        length 4\nlower_bound 3\nmoves 1AC1CB2AC1BC\n";
    for text in [text, &text.replace("binary", "")] {
        let error = Solution::from_bytes(text.as_bytes()).unwrap_err();
        assert!(error.to_string().contains("a formula gives the moves"), "{error}");
    }
}

/// Copying the position for each move would make this 20 GB of work.
#[test]
fn many_moves_among_many_disks_load() {
    let (tower, moves) = ("A".repeat(10_000), 2_000_000);
    let text = format!(
        "hanoi solution 1\npegs 4\nrules free\nstart {tower}\ngoal {tower}\nmethod\nfirst 0\n\
        length {moves:x}\nlower_bound 0\nmoves {}\n",
        "1AB1BA".repeat(moves / 2)
    );
    assert_eq!(Solution::from_bytes(text.as_bytes()).unwrap().length(), &count(moves));
}

#[test]
fn a_checksum_keeps_a_proof_and_survives_other_line_endings() {
    let text = sample("checksum-1.txt");
    for text in [text, &text.replace(" \n", "\n").replace('\n', "\r\n")] {
        let solution = Solution::from_bytes(text.as_bytes()).unwrap();
        assert!(solution.proven() && !solution.puzzle().solve(&no_search()).unwrap().proven());
    }
}

/// Copies with one byte changed to another of the same text.
fn damaged(good: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    let mut random = fastrand::Rng::with_seed(1);
    let copies = (0..3000).map(move |_| {
        let mut bytes = good.to_vec();
        bytes[random.usize(..good.len())] = good[random.usize(..good.len())];
        bytes
    });
    copies.filter(move |bytes| bytes != good)
}

#[test]
fn no_damage_to_what_is_saved_now_gives_another_solution() {
    let four_pegs = || Puzzle::builder().pegs(4);
    let solved = [
        Puzzle::builder().disks(5),
        four_pegs().disks(30),
        four_pegs().start("ABBACC").goal("BDDAAA"),
    ]
    .map(|builder| builder.build().unwrap().solve(&Search::new()).unwrap());
    let ways = Solution::from_bytes(sample("ways-3.txt").as_bytes()).unwrap();
    assert_eq!(ways, Solution::from_bytes(sample("ways-2.txt").as_bytes()).unwrap());
    for good in solved.into_iter().chain([ways]) {
        let (bytes, gist) = (good.to_bytes(), |it: Solution| (it.lower_bound(), it.solver(), it));
        assert_eq!(Solution::from_bytes(&bytes).map(gist), Ok(gist(good.clone())));
        // Only white space, or the word "checksum" itself, can change without harm.
        let (mut refused, mut harmless) = (0, 0);
        for bytes in damaged(&bytes) {
            match Solution::from_bytes(&bytes) {
                Ok(loaded) => {
                    assert_eq!(gist(loaded), gist(good.clone()));
                    harmless += 1;
                }
                Err(error) => refused += usize::from(error.kind() == ErrorKind::InvalidInput),
            }
        }
        assert!(refused > 2000 && refused > 10 * harmless, "{refused} refused, {harmless} not");
    }
}

#[test]
fn no_damage_to_paths_gives_a_panic_or_an_illegal_solution() {
    // Without a checksum some damage gets through, such as a smaller lower bound.
    let loaded = damaged(sample("ways-2.txt").as_bytes()).map(|it| Solution::from_bytes(&it));
    let loaded: Vec<_> = loaded.flatten().collect();
    assert!(!loaded.is_empty());
    for solution in loaded {
        (0..solution.moves().count()).for_each(|index| check_stretch(&solution, &count(index)));
    }
}
