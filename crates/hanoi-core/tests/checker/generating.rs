//! Generated puzzles, against a plain search.

use std::collections::HashSet;

use hanoi_core::{Count, ErrorKind, Generated, Generator, Puzzle, PuzzleBuilder, Rules, Split};

use crate::oracle::*;

/// Asserts that the puzzles are distinct, and as long as they say.
fn verified(generator: &Generator, wanted: u64) -> Vec<Generated> {
    let all: Vec<_> = generator.generate(wanted).unwrap().map(Result::unwrap).collect();
    assert_eq!(all.iter().map(Generated::puzzle).collect::<HashSet<_>>().len() as u64, wanted);
    for generated in &all {
        let puzzle = generated.puzzle();
        let distances = distances_from(puzzle.rules(), &word(puzzle.start()));
        let distance = distances[number_of_word(&word(puzzle.goal()), puzzle.pegs())];
        assert_eq!(generated.shortest(), Some(&count(distance.unwrap())), "{puzzle:?}");
    }
    all
}

fn of(disks: u32) -> PuzzleBuilder {
    Puzzle::builder().disks(disks)
}

#[test]
fn lengths_are_exact_under_any_rules() {
    for template in [
        of(4),
        of(4).rules("cyclic"),
        of(4).rules("linear"),
        of(3).rules("AB,BC,CB"),
        of(4).pegs(4),
        of(3).pegs(4).rules("cyclic"),
    ] {
        verified(&Generator::new(&template), 20);
        let puzzle = template.build().unwrap();
        let (disks, pegs) = (puzzle.disks(), puzzle.pegs());
        let starts = (0..usize::from(pegs).pow(disks))
            .map(|number| word_of_number(number, disks as usize, pegs));
        let there_are = starts
            .flat_map(|start| distances_from(puzzle.rules(), &start))
            .filter(|&it| it == Some(4))
            .take(10)
            .count();
        let all = verified(&Generator::new(&template).distance(count(4)), there_are as u64);
        assert!(all.iter().all(|generated| generated.shortest() == Some(&count(4))));
    }
}

#[test]
fn every_puzzle_at_a_distance_can_be_drawn_and_then_it_stops() {
    let rules = hanoi_core::Rules::free(3).unwrap();
    let from_tower = distances_from(&rules, &[2; 4]);
    for distance in [0, 1, 7, 10, 15] {
        let there_are = from_tower.iter().filter(|&&it| it == Some(distance)).count() as u64;
        for template in [of(4).start("C"), of(4).goal("C")] {
            let generator = Generator::new(&template).distance(count(distance));
            let tower = |generated: &Generated| {
                [generated.puzzle().start(), generated.puzzle().goal()]
                    .iter()
                    .any(|end| end.to_string() == "CCCC")
            };
            assert!(verified(&generator, there_are).iter().all(tower));
            let last = generator.generate(there_are + 5).unwrap().enumerate().last().unwrap();
            assert_eq!((last.0 as u64, last.1.unwrap_err().kind()), (there_are, ErrorKind::Limit));
        }
    }
}

#[test]
fn the_longest_distances_are_reached() {
    verified(&Generator::new(&of(7)).distance(count(127)), 20);
    verified(&Generator::new(&of(5).rules("linear")).distance(count(242)), 2);
    let longest = Count::from(u64::MAX);
    for generated in Generator::new(&of(64)).distance(longest.clone()).generate(20).unwrap() {
        assert_eq!(generated.unwrap().puzzle().solve(&no_search()).unwrap().length(), &longest);
    }
}

#[test]
fn a_distance_out_of_reach_is_a_limit() {
    assert_eq!(
        Generator::new(&of(3)).distance(count(8)).generate(1).err().unwrap().kind(),
        ErrorKind::Limit
    );
    let first =
        Generator::new(&of(2).rules("cyclic")).distance(count(8)).generate(1).unwrap().next();
    assert_eq!(first.unwrap().unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn puzzles_are_varied() {
    let all: Vec<_> = Generator::new(&of(30))
        .distance(count(20))
        .generate(50)
        .unwrap()
        .map(Result::unwrap)
        .collect();
    let small_disks = |generated: &Generated| generated.puzzle().start().to_string().split_off(25);
    assert!(all.iter().map(small_disks).collect::<HashSet<_>>().len() > 30);
}

#[test]
fn a_seed_gives_the_saved_puzzles() {
    let generators = [
        Generator::new(&of(6)).seed(1),
        Generator::new(&of(5)).distance(count(20)).seed(1),
        Generator::new(&of(6).rules("cyclic")).distance(count(100)).seed(u64::MAX),
        Generator::new(&of(5).pegs(4)).seed(2),
    ];
    let rows: Vec<_> = generators
        .iter()
        .flat_map(|generator| verified(generator, 4))
        .map(|it| it.to_json())
        .collect();
    assert_eq!(
        rows,
        include_str!("../../../../tests/stored/generated.jsonl").lines().collect::<Vec<_>>()
    );
    assert_ne!(verified(&generators[0].clone().seed(2), 4), verified(&generators[0], 4));
}

#[test]
fn the_splits_share_all_puzzles_and_never_overlap() {
    let all_of = |generator: Generator| -> HashSet<_> {
        let drawn = generator.generate(u64::MAX).unwrap().map_while(Result::ok);
        drawn.map(|generated| generated.puzzle().clone()).collect()
    };
    for generator in [
        Generator::new(&of(3)),
        Generator::new(&of(4).goal("C").rules("cyclic")),
        Generator::new(&of(3)).distance(count(5)),
    ] {
        let all = all_of(generator.clone());
        let train = all_of(generator.clone().split(Split::Train).seed(1));
        let test = all_of(generator.split(Split::Test).seed(2));
        assert!(train.is_disjoint(&test) && &train | &test == all);
        assert!(train.len().min(test.len()) > all.len() / 3);
    }
}

/// The pegs of the start and of the goal, largest disk first.
type Ends = [Vec<u8>; 2];

/// Every puzzle of up to so many disks that is drawn from one half.
fn half(rules: &Rules, disks: u32, split: Split) -> HashSet<Ends> {
    let drawn = (1..=disks).flat_map(|disks| {
        let generator =
            Generator::new(&of(disks).pegs(rules.pegs()).rules(rules.to_string())).split(split);
        generator.generate(u64::MAX).unwrap().map_while(Result::ok)
    });
    drawn.map(|it| [word(it.puzzle().start()), word(it.puzzle().goal())]).collect()
}

/// The puzzles that are one renaming or reversal away, by trying every order of the pegs, and the
/// puzzle without its largest disk if that is in place.
fn relatives(rules: &Rules, [start, goal]: &Ends) -> Vec<Ends> {
    let (pegs, mut found) = (rules.pegs(), Vec::new());
    let words =
        (0..usize::from(pegs).pow(pegs.into())).map(|it| word_of_number(it, pegs.into(), pegs));
    for names in words.filter(|names| (0..pegs).all(|peg| names.contains(&peg))) {
        let name = |peg: u8| names[usize::from(peg)];
        let renamed = |end: &Vec<u8>| end.iter().map(|&peg| name(peg)).collect();
        if rules.arcs().all(|(source, target)| rules.allows(name(source), name(target))) {
            found.push([start, goal].map(renamed));
        }
        if rules.arcs().all(|(source, target)| rules.allows(name(target), name(source))) {
            found.push([goal, start].map(renamed));
        }
    }
    if start[0] == goal[0] {
        found.push([start[1..].to_vec(), goal[1..].to_vec()]);
    }
    found
}

#[test]
fn a_class_of_puzzles_is_in_one_half() {
    let named = [3, 4].into_iter().flat_map(|pegs| {
        [Rules::free, Rules::cyclic, Rules::linear].map(|rules| rules(pegs).unwrap())
    });
    let others =
        [("AB,BC,CB", 3), ("AB,BC,CA,BA", 3), ("AB,BA,BC,CB,BD,DB", 4), ("AB,AC,BD,CD,DA", 4)];
    for rules in named.chain(others.map(|(arcs, pegs)| Rules::parse(arcs, pegs).unwrap())) {
        let disks = if rules.pegs() == 3 { 3 } else { 2 };
        let [train, test] = [Split::Train, Split::Test].map(|split| half(&rules, disks, split));
        assert!(train.is_disjoint(&test));
        // So few disks have few classes, which cannot be shared out very evenly.
        assert!(train.len().min(test.len()) > (train.len() + test.len()) / 6, "{rules:?}");
        for own in [&train, &test] {
            for ends in own {
                let strays = relatives(&rules, ends).into_iter().find(|it| !own.contains(it));
                assert_eq!(strays, None, "{rules:?} {ends:?}");
            }
        }
    }
}

fn half_of(puzzle: &Puzzle) -> Split {
    let template = Puzzle::builder().pegs(puzzle.pegs()).rules(puzzle.rules().to_string());
    let template = template.start(puzzle.start().to_string()).goal(puzzle.goal().to_string());
    let generator = Generator::new(&template).search(no_search()).split(Split::Test);
    match generator.generate(1).unwrap().next().unwrap() {
        Ok(_) => Split::Test,
        Err(error) if error.to_string().contains("in the other half") => Split::Train,
        Err(error) => panic!("{error}"),
    }
}

#[test]
fn classes_hold_together_where_there_are_too_many_renamings_to_try() {
    let (mut random, mut halves) = (fastrand::Rng::with_seed(1), HashSet::new());
    let sizes = [(26, 12); 12].into_iter().chain([(3, 1_000_000)]);
    for (index, (pegs, disks)) in sizes.enumerate() {
        let mut names = Vec::from_iter(0..pegs);
        let rules = if index % 2 == 0 {
            random.shuffle(&mut names);
            Rules::free(pegs).unwrap()
        } else {
            // In a mirror the circle turns the other way, as it does when played backwards.
            names.reverse();
            names.rotate_left(index);
            Rules::cyclic(pegs).unwrap()
        };
        let [start, goal] = [(); 2].map(|()| random_word(&mut random, disks, pegs));
        let renamed = |end: &[u8]| Vec::from_iter(end.iter().map(|&peg| names[usize::from(peg)]));
        let half = half_of(&puzzle(&rules, &start, &goal));
        assert_eq!(half_of(&puzzle(&rules, &renamed(&goal), &renamed(&start))), half);
        halves.insert(half);
    }
    assert_eq!(halves.len(), 2);
}

#[test]
fn a_row_gives_its_puzzle_back() {
    for template in [of(0), of(1).pegs(26), of(3).rules("AB,BC,CB")] {
        let generated = verified(&Generator::new(&template), 1).remove(0);
        assert_eq!(&Puzzle::from_json(&generated.to_json()).unwrap(), generated.puzzle());
    }
    assert!(Puzzle::from_json("{}").unwrap_err().to_string().contains("disks"));
}
