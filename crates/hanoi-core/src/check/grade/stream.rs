//! Grades a stream of rows, and writes them in order.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    iter,
    sync::mpsc::{SyncSender, sync_channel},
};

use hanoi_reader::MAX_TEXT_BYTES;
use rayon::{ThreadBuilder, ThreadPool, ThreadPoolBuilder, prelude::*};

use super::{Grader, Summary, file::decoded, scores::Tally};
use crate::{ErrorKind, Result, platform};

const BATCH_ROWS: usize = 64;

/// No other rows are read while one larger than this is in memory.
const LARGE_ROW_BYTES: usize = 8 << 20;

type Batch = io::Result<Vec<Vec<u8>>>;

/// The lines to write for a batch, and what each adds to the summary.
type Graded = io::Result<(Vec<u8>, Vec<Result<Tally>>)>;

impl Grader {
    /// Grades every row of `input` and writes them to `output`, in order and as they come. Blank
    /// lines are skipped. `progress` is called after each batch of rows.
    ///
    /// # Errors
    ///
    /// It fails if reading or writing does. It fails with an [`Error`](crate::Error) inside if no
    /// graded row had the field of [`by`](Self::by), or if it is cancelled:
    /// [`Search::on_progress`](crate::Search::on_progress) is asked before each row and within a
    /// long one, on the thread that grades it. With one thread, that is the caller's.
    pub fn grade(
        &self,
        mut input: impl Read + Send,
        mut output: impl Write,
        mut progress: impl FnMut(&Summary),
    ) -> io::Result<Summary> {
        self.grade_all(&mut input, &mut output, &mut progress)
    }

    /// It is not generic, so that it is compiled once and not again for each caller.
    fn grade_all(
        &self,
        input: &mut (dyn Read + Send),
        output: &mut dyn Write,
        progress: &mut dyn FnMut(&Summary),
    ) -> io::Result<Summary> {
        let mut summary = Summary::new(self.by.clone());
        let mut write = |graded: Graded| {
            let (lines, tallies) = graded?;
            output.write_all(&lines)?;
            output.flush()?;
            tallies.into_iter().for_each(|tally| summary.add(tally));
            progress(&summary);
            Ok(())
        };
        let mut batches = batches(decoded(input)?);
        match platform::threads_that_fit(self.options.search.thread_count()) {
            ..=1 => batches.try_for_each(|batch| write(self.graded(batch))),
            // The pool ends with the call. A global one would have no threads in a forked child.
            threads => ThreadPoolBuilder::new()
                .num_threads(threads)
                .build_scoped(ThreadBuilder::run, |pool| self.on_pool(pool, batches, write))
                .map_err(io::Error::other)?,
        }?;
        summary.finish().map_err(io::Error::other)
    }

    /// Each batch, as it is read, queues a slot for its result, and the caller's thread empties the
    /// slots in turn. That keeps the order, and the short queue bounds the memory.
    fn on_pool(
        &self,
        pool: &ThreadPool,
        batches: impl Iterator<Item = Batch> + Send,
        mut write: impl FnMut(Graded) -> io::Result<()>,
    ) -> io::Result<()> {
        let (queue, slots) = sync_channel(4 * pool.current_num_threads());
        let jobs = batches.map_while(move |batch| {
            let (result, slot) = sync_channel(1);
            queue.send(slot).is_ok().then_some((batch, result))
        });
        let run = |(batch, result): (Batch, SyncSender<_>)| drop(result.send(self.graded(batch)));
        // A large row is graded within the iterator, which only one thread can be in.
        let jobs = jobs.filter_map(|job| {
            if job.0.iter().flatten().all(|row| row.len() <= LARGE_ROW_BYTES) {
                return Some(job);
            }
            run(job);
            None
        });
        pool.in_place_scope(|scope| {
            scope.spawn(|_| jobs.par_bridge().for_each(run));
            slots.into_iter().try_for_each(|slot| write(slot.recv().map_err(io::Error::other)?))
        })
    }

    fn graded(&self, batch: Batch) -> Graded {
        let (mut lines, mut tallies) = (Vec::new(), Vec::new());
        for row in batch? {
            match self.grade_into(&row, &mut lines) {
                Err(error) if error.kind() == ErrorKind::Cancelled => Err(io::Error::other(error))?,
                tally => tallies.push(tally),
            }
            lines.push(b'\n');
        }
        Ok((lines, tallies))
    }
}

/// Nothing is read after an error.
fn batches(mut input: BufReader<impl Read>) -> impl Iterator<Item = Batch> {
    let mut failed = false;
    iter::from_fn(move || {
        let batch = (!failed).then(|| read_batch(&mut input))?;
        failed = batch.is_err();
        (!batch.as_ref().is_ok_and(Vec::is_empty)).then_some(batch)
    })
}

/// At least one row, unless the input has ended, and then those that have come already.
fn read_batch(input: &mut BufReader<impl Read>) -> Batch {
    let mut rows = Vec::new();
    while rows.is_empty() || (rows.len() < BATCH_ROWS && input.buffer().contains(&b'\n')) {
        // Room for a line break, so that a row past the limit is known by its length.
        let (mut row, most) = (Vec::new(), MAX_TEXT_BYTES + 2);
        if input.by_ref().take(most as u64).read_until(b'\n', &mut row)? == 0 {
            break;
        }
        if row.ends_with(b"\n") {
            row.truncate(row.trim_ascii_end().len());
        } else if row.len() == most {
            input.skip_until(b'\n')?;
        }
        row.shrink_to_fit();
        if !row.trim_ascii().is_empty() {
            rows.push(row);
        }
    }
    Ok(rows)
}
