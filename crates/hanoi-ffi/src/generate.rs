//! Random puzzles.

use std::mem::MaybeUninit;

use hanoi_core::{Count, Generated, Generator};
use libc::c_char;

use crate::{
    builder::hanoi_builder,
    pointers::{Buffer, Put, string},
    puzzle::hanoi_puzzle,
    search::{hanoi_search, or_default},
    status::{Outcome, guard, hanoi_status, narrow, present},
};

/// Says which random puzzles to draw.
pub struct hanoi_generator(Generator);

/// A cursor over distinct random puzzles, drawn as they are asked for.
pub struct hanoi_draws(Box<dyn Iterator<Item = hanoi_core::Result<Generated>> + Send + Sync>);

/// A generated puzzle and its shortest length. It never changes.
pub struct hanoi_generated(Generated);

impl hanoi_generator {
    fn set(&mut self, change: impl FnOnce(Generator) -> Generator) -> Outcome {
        self.0 = change(self.0.clone());
        Ok(())
    }
}

impl hanoi_generated {
    fn shortest(&self) -> Outcome<&Count> {
        present(self.0.shortest(), "the fewest moves are not proven")
    }
}

/// A generator of puzzles with the builder's disks, pegs and rules. A start or a goal that the
/// builder gives stays fixed; one that it leaves out is drawn at random.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_generator_new(
    builder: Option<&hanoi_builder>,
    generator: Option<&mut MaybeUninit<Box<hanoi_generator>>>,
) -> hanoi_status {
    guard(|| {
        required!(generator).put(Box::new(hanoi_generator(Generator::new(&required!(builder).0))))
    })
}

/// Asks for puzzles whose shortest solution has this many moves. They are varied, but not uniform.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_generator_distance(
    generator: Option<&mut hanoi_generator>,
    distance: u64,
) -> hanoi_status {
    guard(|| required!(generator).set(|it| it.distance(distance.into())))
}

/// The same, at any size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_generator_distance_decimal(
    generator: Option<&mut hanoi_generator>,
    distance: *const c_char,
) -> hanoi_status {
    guard(|| {
        let distance = unsafe { string(distance, "distance") }?.parse()?;
        required!(generator).set(|it| it.distance(distance))
    })
}

/// Sets the seed, by default 0. It gives the same puzzles on every platform and in every language.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_generator_seed(
    generator: Option<&mut hanoi_generator>,
    seed: u64,
) -> hanoi_status {
    guard(|| required!(generator).set(|it| it.seed(seed)))
}

/// Takes a copy of `search`, for lengths that need one.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_generator_search(
    generator: Option<&mut hanoi_generator>,
    search: Option<&hanoi_search>,
) -> hanoi_status {
    guard(|| required!(generator).set(|it| it.search(or_default(search).into_owned())))
}

/// A cursor over `count` puzzles.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_generator_generate(
    generator: Option<&hanoi_generator>,
    count: u64,
    draws: Option<&mut MaybeUninit<Box<hanoi_draws>>>,
) -> hanoi_status {
    guard(|| {
        let (generator, draws) = (required!(generator), required!(draws));
        draws.put(Box::new(hanoi_draws(Box::new(generator.0.generate(count)?))))
    })
}

/// Frees a generator.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_generator_free(generator: Option<Box<hanoi_generator>>) {
    drop(generator);
}

/// The next puzzle; HANOI_NO_VALUE after the last; HANOI_LIMIT where no new one can be found.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_draws_next(
    draws: Option<&mut hanoi_draws>,
    generated: Option<&mut MaybeUninit<Box<hanoi_generated>>>,
) -> hanoi_status {
    guard(|| {
        let (draws, generated) = (required!(draws), required!(generated));
        let next = present(draws.0.next(), "there are no more puzzles")??;
        generated.put(Box::new(hanoi_generated(next)))
    })
}

/// Frees a cursor over puzzles.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_draws_free(draws: Option<Box<hanoi_draws>>) {
    drop(draws);
}

/// The puzzle.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_generated_puzzle(
    generated: Option<&hanoi_generated>,
    puzzle: Option<&mut MaybeUninit<Box<hanoi_puzzle>>>,
) -> hanoi_status {
    guard(|| required!(puzzle).put(Box::new(hanoi_puzzle(required!(generated).0.puzzle().clone()))))
}

/// The fewest moves that solve it, or HANOI_NO_VALUE where a search could not prove that.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_generated_shortest(
    generated: Option<&hanoi_generated>,
    shortest: Option<&mut MaybeUninit<u64>>,
) -> hanoi_status {
    guard(|| required!(shortest).put(narrow(required!(generated).shortest()?)?))
}

/// The same, at any size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_generated_shortest_decimal(
    generated: Option<&hanoi_generated>,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    guard(|| {
        let buffer = unsafe { Buffer::new(buffer, capacity, length) }?;
        buffer.put_text(required!(generated).shortest()?)
    })
}

/// One JSON object, as `hanoi generate` prints it and `hanoi grade` reads it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_generated_to_json(
    generated: Option<&hanoi_generated>,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    guard(|| {
        let buffer = unsafe { Buffer::new(buffer, capacity, length) }?;
        buffer.put_text(required!(generated).0.to_json())
    })
}

/// Frees a generated puzzle.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_generated_free(generated: Option<Box<hanoi_generated>>) {
    drop(generated);
}
