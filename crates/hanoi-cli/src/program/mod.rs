//! Runs a student's program within a time limit and a cap on its output, and diagnoses the run.

#[cfg_attr(not(unix), path = "other.rs")]
#[cfg_attr(unix, path = "unix.rs")]
mod system;
mod template;

use std::{
    ffi::OsString,
    io::{self, Read, Write},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender},
    thread,
    time::{Duration, Instant},
};

use hanoi_core::{Puzzle, Search};
use hanoi_explain::{Ending, Language, MAX_OUTPUT_BYTES, Run};

use crate::signals::Postponed;
pub(crate) use template::Template;

pub(crate) const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);

/// A program may print this much, and so much more for each move: enough to draw a board.
const BASE_BYTES: usize = 1 << 20;
const BYTES_PER_MOVE: usize = 4 << 10;
/// The time between two looks at the program, the clock and the signals.
const LOOK_EVERY: Duration = Duration::from_millis(5);
/// A process that has left the group may hold the output open for ever. It gets this long.
const GRACE: Duration = Duration::from_secs(2);

pub(crate) struct Limits {
    pub(crate) time: Duration,
    /// For standard output and standard error together.
    pub(crate) bytes: usize,
}

impl Limits {
    pub(crate) fn for_solving(puzzle: &Puzzle, time: Duration) -> Self {
        let solution = puzzle.solve(&Search::new().max_memory(0));
        let moves = solution.ok().and_then(|it| usize::try_from(it.length()).ok());
        let bytes = moves.unwrap_or(usize::MAX).saturating_mul(BYTES_PER_MOVE);
        Self { time, bytes: bytes.saturating_add(BASE_BYTES).min(MAX_OUTPUT_BYTES) }
    }
}

/// What a run left behind.
pub(crate) struct Finished {
    /// Standard output and standard error.
    pub(crate) streams: [Vec<u8>; 2],
    pub(crate) ending: Ending,
}

impl Finished {
    pub(crate) fn as_run(&self, language: Language, lacks_argument: bool) -> Run<'_> {
        let [output, errors] = &self.streams;
        Run { output, errors, ending: self.ending.clone(), lacks_argument, language }
    }
}

/// Which of the two streams, and its next bytes.
type Chunk = (usize, Vec<u8>);

/// Runs a command with this standard input. Whatever it has started is ended with it, also when one
/// of the `signals` comes, which gives the error `Interrupted`.
pub(crate) fn run(
    words: &[OsString],
    input: &str,
    limits: &Limits,
    signals: &Postponed,
) -> io::Result<Finished> {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).stdin(Stdio::piped()).stderr(Stdio::piped());
    command.env("NO_COLOR", "1").env("TERM", "dumb");
    let (output, pages) = (system::prepare(&mut command)?, system::pages_touched());
    let mut child = command.spawn()?;
    // The command holds the other end of the output, which would keep that open.
    drop(command);
    // A program that does not read its input may have closed it.
    let _ = child.stdin.take().map(|mut stdin| stdin.write_all(input.as_bytes()));

    let (sender, chunks) = mpsc::sync_channel(64);
    forward(1, child.stderr.take().expect("it is piped"), sender.clone());
    forward(0, output, sender);
    let mut streams: [Vec<u8>; 2] = Default::default();
    let cut_short = watch(&mut child, &chunks, &mut streams, limits, signals);
    system::end_group(&mut child);
    let status = child.wait()?;
    let ending = match cut_short? {
        Some(ending) => {
            // The last line may be only half of one.
            streams[0]
                .truncate(streams[0].iter().rposition(|&it| it == b'\n').map_or(0, |at| at + 1));
            ending
        }
        None => system::ending(status, system::pages_touched() - pages),
    };
    Ok(Finished { streams, ending })
}

/// Gathers what the program prints until it has ended, or gives the limit that it has reached.
fn watch(
    child: &mut Child,
    chunks: &Receiver<Chunk>,
    streams: &mut [Vec<u8>; 2],
    limits: &Limits,
    signals: &Postponed,
) -> io::Result<Option<Ending>> {
    let (began, mut ended) = (Instant::now(), None);
    loop {
        match chunks.recv_timeout(LOOK_EVERY) {
            Ok((_, bytes)) if streams[0].len() + streams[1].len() + bytes.len() > limits.bytes => {
                return Ok(Some(Ending::OutputLimit(limits.bytes)));
            }
            Ok((stream, bytes)) => streams[stream].extend(bytes),
            Err(RecvTimeoutError::Disconnected) if ended.is_some() => return Ok(None),
            Err(RecvTimeoutError::Disconnected) => thread::sleep(LOOK_EVERY),
            Err(RecvTimeoutError::Timeout) => {}
        }
        if signals.is_pending() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        match ended {
            None if child.try_wait()?.is_some() => {
                system::end_group(child);
                ended = Some(Instant::now());
            }
            None if began.elapsed() >= limits.time => {
                return Ok(Some(Ending::Timeout(limits.time)));
            }
            Some(ended) if ended.elapsed() > GRACE => return Ok(None),
            _ => {}
        }
    }
}

fn forward(stream: usize, mut from: impl Read + Send + 'static, to: SyncSender<Chunk>) {
    thread::spawn(move || {
        let mut buffer = [0; 1 << 14];
        // A terminal gives an error, and not an end of file, once the program has closed it.
        while let Ok(length @ 1..) = from.read(&mut buffer)
            && to.send((stream, buffer[..length].to_vec())).is_ok()
        {}
    });
}
