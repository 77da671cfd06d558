mod controls;
mod keys;
mod messages;
mod screen;
mod terminal;

use std::{
    io::{self, IsTerminal},
    ops::ControlFlow,
    time::Duration,
};

use crossterm::event::{self, Event};
use hanoi_core::{Error, ErrorKind, Search};

use crate::{
    failure::{Failure, Result, Status},
    output,
    puzzle_args::PuzzleArgs,
    search_args::SearchArgs,
};
use controls::Controls;
use keys::{Key, Keys};
use terminal::Terminal;

const DEFAULT_DISKS: u32 = 4;
/// Each disk takes a row of the window.
const MAX_DISKS: u32 = 64;

/// Play in the terminal
#[derive(clap::Args)]
#[command(after_help = "\
Press a peg's letter or number to lift its top disk, and another's to put it down. Then:
  u or Backspace  undo        h or ?      hint               s or Enter  one step of the solver
  r or Home       restart     w or Space  watch it solve     q or Esc    quit

Without DISKS, there are 4.

Examples:
  hanoi play
  hanoi play 3 --rules cyclic
  hanoi play 8 --pegs 4")]
pub(crate) struct Play {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    search: SearchArgs,
}

impl Play {
    pub(crate) fn run(self) -> Result<Status> {
        let puzzle = self.puzzle.builder().default_disks(DEFAULT_DISKS).build()?;
        if puzzle.disks() > MAX_DISKS {
            let message = format!("too many disks for the game: the limit is {MAX_DISKS} disks");
            return Err(Error::new(ErrorKind::Limit, message).into());
        }
        let keys = Keys::new(puzzle.pegs(), self.puzzle.flags.first_peg);
        let mut controls = Controls::new(puzzle.game())?;
        if !(io::stdin().is_terminal() && io::stdout().is_terminal()) {
            return Err(Failure::bad_input(
                "the game needs a terminal for its input and output; `hanoi solve` prints the moves",
            ));
        }
        Terminal::open()
            .and_then(|terminal| play(&mut controls, &keys, &terminal, self.search.search()))
            .map_err(|error| Failure::io("cannot use the terminal", &error))?;
        output::print(format_args!("{}\n", messages::summary(&controls)))?;
        Ok(Status::Done)
    }
}

fn play(
    controls: &mut Controls,
    keys: &Keys,
    terminal: &Terminal,
    search: Search,
) -> io::Result<()> {
    // A search runs between keys, and gives way to the next one.
    let until_a_key = search.on_progress(|_| match event::poll(Duration::ZERO) {
        Ok(false) => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    });
    // Resizes are heard only from the first poll on, so it must come before the first frame.
    event::poll(Duration::ZERO)?;
    loop {
        let window = terminal.size()?;
        let frame = screen::frame(controls, keys, window);
        let fits = frame.is_ok();
        terminal.show(frame.unwrap_or_else(|apology| apology))?;

        if let Some(pace) = controls.watching.filter(|_| fits) {
            if !event::poll(pace)? {
                controls.watch_one_step();
                continue;
            }
        } else if controls.wants_search() && !event::poll(Duration::ZERO)? {
            controls.search(&until_a_key);
            continue;
        }
        // Any other event, such as a new size, only needs the screen drawn again.
        let Event::Key(pressed) = event::read()? else { continue };
        match keys.read(pressed) {
            Some(Key::Quit) => return Ok(()),
            Some(Key::Escape) if !fits || controls.is_idle() => return Ok(()),
            Some(Key::Suspend) => terminal.suspend()?,
            Some(Key::Escape) => controls.pause(),
            Some(Key::Do(action)) if fits => controls.act(action),
            _ => {}
        }
    }
}
