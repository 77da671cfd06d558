//! Prints, as JSON, the seconds that each job takes for one move or one query.
//! `bench/streaming.py` turns them into ratios.

use std::{hint::black_box, io::Read, time::Instant};

use hanoi_core::{Count, Move, Position, Puzzle, Rules, Search, Solution, notation::Notation};

const BUFFER_MOVES: usize = 4096;
const STREAMED_MOVES: u64 = 1 << 26;
const ROUNDS: usize = 7;

/// A name, how many moves or queries one run does, and the run.
type Job = (String, u64, Box<dyn FnMut()>);

fn streaming(name: &str, disks: u32, pegs: u8, rules: &str) -> [Job; 2] {
    let puzzle = Puzzle::builder().disks(disks).pegs(pegs).rules(rules).build().unwrap();
    let whole = puzzle.solve(&Search::new()).unwrap();
    let solution = whole.slice(..Count::from(STREAMED_MOVES).min(whole.length().clone())).unwrap();
    let (moves, same) = (solution.length().to_u64().unwrap(), solution.clone());
    [
        (name.to_owned(), moves, Box::new(move || fill_moves(&solution))),
        (format!("{name} text"), moves, Box::new(move || fill_text(&same))),
    ]
}

fn fill_moves(solution: &Solution) {
    let (mut moves, mut buffer) = (solution.moves(), vec![Move::default(); BUFFER_MOVES]);
    while moves.fill(black_box(&mut buffer)) > 0 {}
}

fn fill_text(solution: &Solution) {
    let (mut text, mut buffer) = (solution.text(Notation::Sentence, None), vec![0; 1 << 16]);
    while text.read(black_box(&mut buffer)).unwrap() > 0 {}
}

fn copy_moves() {
    let (source, mut buffer) =
        (vec![Move::new(1, 0, 2); BUFFER_MOVES], vec![Move::default(); BUFFER_MOVES]);
    for _ in 0..STREAMED_MOVES as usize / BUFFER_MOVES {
        black_box(&mut buffer).copy_from_slice(black_box(&source));
    }
}

fn queries(disks: u32) -> [Job; 3] {
    let mut random = fastrand::Rng::with_seed(1);
    let index: Vec<u8> = (0..disks / 8).map(|_| random.u8(..)).collect();
    let tower = (
        Puzzle::classic(disks).unwrap().solve(&Search::new()).unwrap(),
        Count::from_le_bytes(&index),
    );
    let same = tower.clone();
    let [start, goal] = [(); 2].map(|()| {
        Position::from_pegs(&(0..disks).map(|_| random.u8(..3)).collect::<Vec<_>>(), 3).unwrap()
    });
    let puzzle = Puzzle::new(Rules::free(3).unwrap(), start, goal).unwrap();
    let job = |name: &str, run| (format!("{name} {disks}"), 1, run);
    [
        job("move", Box::new(move || drop(black_box(tower.0.get(&tower.1)))) as Box<dyn FnMut()>),
        job("position", Box::new(move || drop(black_box(same.0.position_after(&same.1))))),
        job(
            "distance",
            Box::new(move || drop(black_box(puzzle.distance(puzzle.start(), &Search::new())))),
        ),
    ]
}

fn main() {
    let mut jobs: Vec<Job> = vec![("memcpy".to_owned(), STREAMED_MOVES, Box::new(copy_moves))];
    jobs.extend(streaming("classic", 26, 3, "free"));
    jobs.extend(streaming("cyclic", 18, 3, "cyclic"));
    jobs.extend(streaming("linear", 17, 3, "linear"));
    jobs.extend(streaming("4 pegs", 250, 4, "free"));
    jobs.extend(streaming("5 pegs", 1500, 5, "free"));
    jobs.extend(streaming("8 pegs", 10_000, 8, "free"));
    jobs.extend(queries(100_000).into_iter().chain(queries(1_000_000)));

    // The jobs take turns, so that a busy moment spoils none of them.
    let mut best = vec![f64::INFINITY; jobs.len()];
    for _ in 0..ROUNDS {
        for ((_, units, run), best) in jobs.iter_mut().zip(&mut best) {
            let began = Instant::now();
            run();
            *best = best.min(began.elapsed().as_secs_f64() / *units as f64);
        }
    }
    let fields: Vec<_> =
        jobs.iter().zip(best).map(|(job, best)| format!("{:?}: {best:e}", job.0)).collect();
    println!("{{{}}}", fields.join(", "));
}
