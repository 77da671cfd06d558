//! Takes over the terminal, and gives it back on every exit: a return, a panic or a signal.

use std::{
    io::{self, Write},
    panic,
    sync::{
        Arc, LazyLock, Mutex, MutexGuard, Once, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
};

use crossterm::{
    cursor::{Hide, MoveTo, Show},
    execute, queue,
    style::Print,
    terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen},
};

/// What a terminal that does not report its size is taken to have.
const USUAL_SIZE: (usize, usize) = (80, 24);

/// The lines on show, while the game has the terminal. The lock keeps a frame from being drawn
/// after another thread has given the terminal back.
static SHOWN: Mutex<Option<Vec<String>>> = Mutex::new(None);
/// Whether there is nothing to restore, in a form that a signal handler can read.
static GIVEN_BACK: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(AtomicBool::new(true)));

pub(super) struct Terminal(());

impl Terminal {
    pub(super) fn open() -> io::Result<Self> {
        static GUARDS: Once = Once::new();
        let mut guarded = Ok(());
        GUARDS.call_once(|| {
            restore_before_panics();
            guarded = restore_before_signals();
        });
        guarded?;
        let terminal = Self(());
        take(&mut shown())?;
        Ok(terminal)
    }

    /// Columns and rows.
    pub(super) fn size(&self) -> io::Result<(usize, usize)> {
        Ok(match terminal::size()? {
            (0, _) | (_, 0) => USUAL_SIZE,
            (columns, rows) => (columns.into(), rows.into()),
        })
    }

    pub(super) fn show(&self, lines: Vec<String>) -> io::Result<()> {
        match &mut *shown() {
            Some(shown) => {
                *shown = lines;
                paint(shown)
            }
            None => Ok(()),
        }
    }

    /// Does what Ctrl-Z does outside raw mode.
    pub(super) fn suspend(&self) -> io::Result<()> {
        #[cfg(unix)]
        if !crate::signals::is_ignored(libc::SIGTSTP) {
            yield_to(libc::SIGTSTP)?;
        }
        Ok(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back(&mut shown());
    }
}

fn shown() -> MutexGuard<'static, Option<Vec<String>>> {
    SHOWN.lock().unwrap_or_else(PoisonError::into_inner)
}

fn take(shown: &mut Option<Vec<String>>) -> io::Result<()> {
    terminal::enable_raw_mode()?;
    *shown = Some(Vec::new());
    GIVEN_BACK.store(false, Ordering::SeqCst);
    execute!(io::stdout(), EnterAlternateScreen, Hide)
}

/// Returns the lines that were on show. Errors are ignored, since the terminal may be gone.
fn give_back(shown: &mut Option<Vec<String>>) -> Option<Vec<String>> {
    let lines = shown.take()?;
    let _ = execute!(io::stdout(), Show, LeaveAlternateScreen);
    let _ = terminal::disable_raw_mode();
    GIVEN_BACK.store(true, Ordering::SeqCst);
    Some(lines)
}

/// Writes over the last frame in one piece, which does not flicker as clearing it first would.
fn paint(lines: &[String]) -> io::Result<()> {
    let mut frame = Vec::new();
    for (row, line) in (0..).zip(lines) {
        queue!(frame, MoveTo(0, row), Print(line), Clear(ClearType::UntilNewLine))?;
    }
    queue!(frame, Clear(ClearType::FromCursorDown))?;
    io::stdout().write_all(&frame)?;
    io::stdout().flush()
}

/// Otherwise the panic's message would vanish with the game's screen.
fn restore_before_panics() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        // If the panic came while the lock was held, unwinding restores the terminal instead.
        if let Ok(mut shown) = SHOWN.try_lock() {
            give_back(&mut shown);
        }
        report(panic);
    }));
}

/// A thread waits for signals, because the game may be deep in a search or a read. It stays after
/// the game: a handler cannot be taken off again, and the thread does what the signal would.
#[cfg(unix)]
fn restore_before_signals() -> io::Result<()> {
    use std::io::IsTerminal;

    use libc::{SIGHUP, SIGTSTP};

    use crate::signals::{ENDING, is_ignored};

    let heeded = Vec::from_iter(ENDING.into_iter().chain([SIGTSTP]).filter(|&it| !is_ignored(it)));
    for &signal in heeded.iter().filter(|&&signal| signal != SIGTSTP) {
        // A suspended game must die at once, not wake in the background and ask for the terminal.
        signal_hook::flag::register_conditional_default(signal, GIVEN_BACK.clone())?;
    }
    // Even an ignored SIGHUP ends a game whose terminal is gone, since no key could.
    let mut signals = signal_hook::iterator::Signals::new(heeded.iter().chain(&[SIGHUP]))?;
    let wait = move || {
        for signal in &mut signals {
            if heeded.contains(&signal) || !io::stdin().is_terminal() {
                drop(yield_to(signal));
            }
        }
    };
    std::thread::Builder::new().spawn(wait).map(drop)
}

/// In raw mode, a Windows console delivers Ctrl-C as a key.
#[cfg(not(unix))]
fn restore_before_signals() -> io::Result<()> {
    Ok(())
}

/// Lets the signal end or stop the process, and takes the terminal again if it goes on.
#[cfg(unix)]
fn yield_to(signal: i32) -> io::Result<()> {
    let mut shown = shown();
    let lines = give_back(&mut shown);
    signal_hook::low_level::emulate_default_handler(signal)?;
    if let Some(lines) = lines {
        take(&mut shown)?;
        paint(shown.insert(lines))?;
    }
    Ok(())
}
