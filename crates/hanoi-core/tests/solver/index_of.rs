//! `index_of` on more than three pegs, where it has no distance formula to ask.

use hanoi_core::{Position, Rules};

use crate::oracle::*;

#[test]
fn every_position_has_the_index_of_its_first_visit_or_none() {
    let mut random = fastrand::Rng::with_seed(6);
    for name in ["free", "cyclic", "linear"] {
        let rules = Rules::parse(name, 4).unwrap();
        let mut word = || random_word(&mut random, 5, 4);
        for (start, goal) in [(vec![0; 5], vec![3; 5]), (word(), word()), (word(), word())] {
            let solution = puzzle(&rules, &start, &goal).solve(&no_search()).unwrap();
            let (mut at, mut visited) = (start.clone(), vec![start]);
            for next in &solution {
                assert!(play(&rules, &mut at, next));
                visited.push(at.clone());
            }
            assert_eq!(at, goal);
            for word in (0..1024).map(|number| word_of_number(number, 5, 4)) {
                let expected = visited.iter().position(|it| *it == word).map(count);
                let position = Position::from_pegs(&word, 4).unwrap();
                assert_eq!(solution.index_of(&position), Ok(expected), "{name} {position}");
            }
        }
    }
}
