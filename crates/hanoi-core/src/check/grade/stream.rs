//! Grades a stream of rows, and writes them in order.
//!
//! On several threads, each worker takes a batch of rows and, before it lets go of the input,
//! queues a slot for the result. The caller's thread empties the slots in turn. The queue is short,
//! so memory is bounded.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    sync::{
        Mutex,
        mpsc::{Receiver, SyncSender, sync_channel},
    },
    thread,
};

use hanoi_reader::MAX_TEXT_BYTES;

use super::{Graded, Grader, Summary, file::decoded};
use crate::platform;

const BATCH_ROWS: usize = 64;

/// No other rows are read while one larger than this is in memory.
const LARGE_ROW_BYTES: usize = 8 << 20;

type Promised = Receiver<io::Result<Vec<Graded>>>;

impl Grader {
    /// Grades every row of `input` and writes them to `output`, in order and as they come. Blank
    /// lines are skipped. `progress` is called after each batch of rows.
    ///
    /// It fails if reading or writing does, or with the [`Error`](crate::Error) inside if it is
    /// cancelled: [`Search::on_progress`](crate::Search::on_progress) is asked before each row and
    /// within a long one, on the thread that grades it. With one thread, that is the caller's.
    pub fn grade(
        &self,
        input: impl Read + Send,
        mut output: impl Write,
        mut progress: impl FnMut(&Summary),
    ) -> io::Result<Summary> {
        let mut summary = Summary::new(self.by.clone());
        let mut write = |batch: Vec<Graded>| {
            for Graded { json, tally } in batch {
                writeln!(output, "{json}")?;
                summary.add(tally);
            }
            output.flush()?;
            progress(&summary);
            Ok(())
        };
        match platform::threads_that_fit(self.options.search.thread_count()) {
            ..=1 => self.on_this_thread(decoded(input), &mut write)?,
            threads => self.on_threads(threads, decoded(input), &mut write)?,
        }
        Ok(summary)
    }

    fn on_this_thread(
        &self,
        mut input: BufReader<impl Read>,
        mut write: impl FnMut(Vec<Graded>) -> io::Result<()>,
    ) -> io::Result<()> {
        loop {
            let rows = read_batch(&mut input)?;
            write(self.graded_batch(&rows)?)?;
            if rows.is_empty() {
                return Ok(());
            }
        }
    }

    fn on_threads(
        &self,
        threads: usize,
        input: BufReader<impl Read + Send>,
        mut write: impl FnMut(Vec<Graded>) -> io::Result<()>,
    ) -> io::Result<()> {
        let input = &Mutex::new(Some(input));
        thread::scope(|scope| {
            let (queue, slots) = sync_channel::<Promised>(4 * threads);
            for queue in vec![queue; threads] {
                thread::Builder::new()
                    .spawn_scoped(scope, move || while self.work(input, &queue).is_some() {})?;
            }
            slots.into_iter().try_for_each(|slot| write(slot.recv().map_err(io::Error::other)??))
        })
    }

    /// Grades one batch. `None` once the input has ended or the writer has stopped.
    fn work<R: Read>(
        &self,
        input: &Mutex<Option<BufReader<R>>>,
        queue: &SyncSender<Promised>,
    ) -> Option<()> {
        let mut input = input.lock().ok()?;
        let batch = read_batch(input.as_mut()?);
        if !batch.as_ref().is_ok_and(|rows| !rows.is_empty()) {
            *input = None;
        }
        let (result, slot) = sync_channel(1);
        queue.send(slot).ok()?;
        let is_large = batch.iter().flatten().any(|row| row.len() > LARGE_ROW_BYTES);
        let _held = is_large.then_some(input);
        result.send(batch.and_then(|rows| self.graded_batch(&rows))).ok()
    }

    fn graded_batch(&self, rows: &[Vec<u8>]) -> io::Result<Vec<Graded>> {
        rows.iter().map(|row| self.graded(row).map_err(io::Error::other)).collect()
    }
}

/// At least one row, unless the input has ended, and then those that have come already.
fn read_batch<R: Read>(input: &mut BufReader<R>) -> io::Result<Vec<Vec<u8>>> {
    let mut rows = Vec::new();
    while rows.is_empty() || (rows.len() < BATCH_ROWS && input.buffer().contains(&b'\n')) {
        // Room for a line break, so that a row past the limit is known by its length.
        let (mut row, most) = (Vec::new(), MAX_TEXT_BYTES + 2);
        if input.by_ref().take(most as u64).read_until(b'\n', &mut row)? == 0 {
            break;
        }
        if row.len() == most && !row.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        row.shrink_to_fit();
        if !row.trim_ascii().is_empty() {
            rows.push(row);
        }
    }
    Ok(rows)
}
