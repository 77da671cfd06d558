//! The game as lines of text.

use crossterm::style::{Color, Stylize};
use hanoi_core::Puzzle;

use super::{
    controls::{Controls, letter},
    keys::Keys,
    messages,
};

/// The 256-colour palette's nearest to the colour-blind-safe colours of the pictures.
const COLOURS: [u8; 7] = [214, 74, 36, 175, 32, 221, 166];
/// Text wraps, but no narrower than this.
const MIN_WIDTH: usize = 40;
/// The narrowest column for a peg: two digits and a margin.
const MIN_CELL: usize = 3;
/// Room is kept for a message that wraps, so that none can make the window too small.
const MESSAGE_ROWS: usize = 2;

/// The lines to show in a window of this width and height, or else a request for a larger one.
pub(super) fn frame(
    controls: &Controls,
    keys: &Keys,
    (width, height): (usize, usize),
) -> Result<Vec<String>, Vec<String>> {
    let pegs = usize::from(controls.game.puzzle().pegs());
    let needed_width = MIN_WIDTH.max(pegs * MIN_CELL + 1);
    // The last column stays free, since writing there makes some terminals scroll.
    let usable = width.max(needed_width) - 1;

    let mut message = wrapped(&messages::message(controls), usable);
    message.resize(message.len().max(MESSAGE_ROWS), String::new());
    let lines = [
        wrapped(&task(controls.game.puzzle()), usable),
        board(controls, usable / pegs),
        vec![String::new()],
        wrapped(&messages::score(controls), usable),
        message,
        wrapped(&keys.help(), usable),
    ]
    .concat();
    if width >= needed_width && height >= lines.len() {
        return Ok(lines);
    }
    let request = format!(
        "Window too small: it is {width}x{height}, and this puzzle needs {}x{}. Enlarge it, or \
         press Esc to quit.",
        width.max(needed_width),
        height.max(lines.len()),
    );
    Err(wrapped(&request, width.saturating_sub(1).max(1)).into_iter().take(height).collect())
}

fn wrapped(text: &str, width: usize) -> Vec<String> {
    textwrap::wrap(text, width).into_iter().map(String::from).collect()
}

fn task(puzzle: &Puzzle) -> String {
    let stacks = puzzle.goal().stacks();
    let occupied = (0..).zip(&stacks).filter(|(_, stack)| !stack.is_empty());
    let goal = match occupied.collect::<Vec<_>>()[..] {
        [] => "nothing to move".to_owned(),
        [(peg, _)] => format!("every disk on peg {}", letter(peg)),
        ref several => {
            let part = |(peg, stack): &(u8, &Vec<u32>)| {
                let disks: String = stack.iter().map(|disk| format!("{disk} ")).collect();
                format!("{disks}on {}", letter(*peg))
            };
            several.iter().map(part).collect::<Vec<_>>().join(", ")
        }
    };
    format!("Tower of Hanoi. Goal: {goal}. Rules: {}.", puzzle.rules())
}

/// The lifted disk, the pegs and the base, with at most `room` columns for each peg.
fn board(controls: &Controls, room: usize) -> Vec<String> {
    let disks = controls.game.puzzle().disks() as usize;
    let cell = room.min(2 * disks + 5);
    let mut stacks = controls.game.position().stacks();
    let in_the_air: Vec<_> = (0..)
        .zip(&mut stacks)
        .map(|(peg, stack)| if controls.lifted == Some(peg) { stack.pop() } else { None })
        .collect();

    let shape = |disk: Option<u32>, otherwise: &str| match disk {
        Some(disk) => coloured_disk(disk as usize, disks, cell),
        None => format!("{otherwise:^cell$}"),
    };
    let mut lines = vec![in_the_air.into_iter().map(|disk| shape(disk, "")).collect()];
    for level in (0..=disks).rev() {
        lines.push(stacks.iter().map(|stack| shape(stack.get(level).copied(), "|")).collect());
    }
    lines.push(
        (0..controls.game.puzzle().pegs()).map(|peg| format!("{:-^cell$}", letter(peg))).collect(),
    );
    lines
}

/// A disk has its number and a shape in plain characters, so it reads without colour too.
fn coloured_disk(disk: usize, disks: usize, cell: usize) -> String {
    // Where the window is narrow, disks shrink in proportion.
    let reach = (disk * ((cell - 2) / 2)).div_ceil(disks).min(disk);
    let shape = format!("{disk:=^width$}", width = 2 * reach + 1);
    let left = (cell - shape.len()) / 2;
    let right = cell - shape.len() - left;
    let painted =
        shape.with(Color::AnsiValue(16)).on(Color::AnsiValue(COLOURS[(disk - 1) % COLOURS.len()]));
    format!("{:left$}{painted}{:right$}", "", "")
}
