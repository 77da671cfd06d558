//! Seeking in a trace, against stepping through it and against the solver.

use hanoi_core::{Count, ErrorKind, Method, Puzzle, Search};
use hanoi_explain::{Event, Trace, listing};

fn tower(disks: u32, rules: &str) -> Puzzle {
    Puzzle::builder().disks(disks).rules(rules).build().unwrap()
}

#[test]
fn seeking_to_a_move_is_the_same_as_stepping_there() {
    for rules in ["free", "linear", "cyclic", "AB,BA,BC,CA"] {
        let puzzle = tower(4, rules);
        let mut solution = puzzle.solve(&Search::new()).unwrap().moves();
        let mut stepped = Trace::new(&puzzle).unwrap();
        let (all, mut sought): (Vec<_>, _) = (stepped.clone().collect(), stepped.clone());
        let code = listing(Method::Recursive, &puzzle).unwrap();
        while let Some(event) = stepped.next() {
            let Event::Move(played) = event else { continue };
            assert_eq!(Some(played), solution.next());
            sought.seek(stepped.moves_made()).unwrap();
            assert_eq!(sought.stack(), stepped.stack());
            let line = sought.stack().last().unwrap().line() as usize;
            assert!(code.lines().nth(line - 1).unwrap().contains("print"));
            assert!(sought.by_ref().eq(stepped.clone()));
        }
        assert_eq!((solution.next(), stepped.next()), (None, None));
        sought.seek(&0.into()).unwrap();
        assert!(sought.eq(all));
    }
}

#[test]
fn any_move_of_64_disks_is_reached_at_once() {
    let mut random = fastrand::Rng::with_seed(1);
    for rules in ["free", "linear"] {
        let puzzle = tower(64, rules);
        let solution = puzzle.solve(&Search::new()).unwrap();
        let mut trace = Trace::new(&puzzle).unwrap();
        for _ in 0..20 {
            let made = Count::from(random.u64(1..u64::MAX));
            trace.seek(&made).unwrap();
            let next = solution.get(&made).unwrap();
            assert_eq!(trace.find(|it| matches!(it, Event::Move(_))), Some(Event::Move(next)));
            assert!(trace.stack().iter().map(|it| it.disks()).eq((next.disk()..=64).rev()));
        }
        trace.seek(solution.length()).unwrap();
        let past = trace.seek(&(solution.length() + &1.into())).unwrap_err();
        assert_eq!((past.kind(), trace.moves_made()), (ErrorKind::OutOfRange, solution.length()));
    }
}

#[test]
fn what_has_no_trace_or_listing_is_refused() {
    let four_pegs = Puzzle::builder().disks(3).pegs(4).build().unwrap();
    let refusal = |puzzle| Trace::new(&puzzle).unwrap_err().kind();
    assert!(listing(Method::Recursive, &four_pegs).is_err());
    assert!(listing(Method::Iterative, &tower(3, "cyclic")).is_err());
    assert_eq!(refusal(four_pegs), ErrorKind::InvalidInput);
    assert_eq!(refusal(tower(65, "free")), ErrorKind::Limit);
    assert_eq!(refusal(tower(2, "AC")), ErrorKind::Unreachable);
}
