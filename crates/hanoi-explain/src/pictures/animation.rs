//! A solution played in a loop. The motion is SMIL, which runs where scripts do not: in an `<img>`,
//! and so in a README. A viewer without it shows the start.

use hanoi_core::{Count, Puzzle, Result, Search, Solution};

use super::{
    Picture,
    board::{self, BASE_HEIGHT, Board},
    svg::{self, Pair, SLATE},
};
use crate::{
    error::check_moves,
    phrases::{counted, moved},
};

/// Ten disks, which take six minutes.
const MAX_MOVES: u64 = 1023;
/// The base holds a caption under the letters.
const TALL_BASE: i32 = 2 * BASE_HEIGHT;
/// A move takes a beat each to lift, cross, drop and rest.
const BEATS_PER_MOVE: usize = 4;
const BEATS_BEFORE: usize = 5;
const BEATS_AFTER: usize = 10;

/// Refuses a puzzle that has too many disks for an animation, or plainly needs too many moves. It
/// does not search, so call it before solving for [`draw_solution`](crate::draw_solution).
///
/// # Errors
///
/// `Limit` if it has too many disks or moves.
pub fn check_animation(puzzle: &Puzzle) -> Result<()> {
    board::check_size(puzzle.start())?;
    // Where only a search can find a solution, nothing is known yet.
    let Ok(constructed) = puzzle.solve(&Search::new().max_memory(0)) else { return Ok(()) };
    check_moves("an animation", &constructed.lower_bound(), MAX_MOVES)
}

pub(super) fn draw(solution: &Solution) -> Result<Picture> {
    board::check_size(solution.puzzle().start())?;
    check_moves("an animation", solution.length(), MAX_MOVES)?;
    let start = solution.position_after(&Count::default())?;
    let moves: Vec<_> = solution.moves().collect();
    let (board, clock) = (Board::new(&start, 1), Clock::new(moves.len()));

    // Each disk's track: the beats at which it is at each corner of its path.
    let mut tracks = vec![Vec::new(); start.disks() as usize];
    let mut heights = Vec::new();
    for (peg, stack) in (0..).zip(start.stacks()) {
        for (level, &disk) in stack.iter().enumerate() {
            tracks[disk as usize - 1].push((0, board.place(peg, level)));
        }
        heights.push(stack.len());
    }
    let mut captions = vec![(0, counted(moves.len(), "move") + " to go")];
    for (index, played) in moves.iter().enumerate() {
        let (disk, source, target) = (played.disk(), played.source(), played.target());
        let beat = BEATS_BEFORE + index * BEATS_PER_MOVE;
        heights[usize::from(source)] -= 1;
        let (from, to) = (heights[usize::from(source)], heights[usize::from(target)]);
        heights[usize::from(target)] += 1;
        let (lifted, crossed) = (board.above(source), board.above(target));
        let corners = [board.place(source, from), lifted, crossed, board.place(target, to)];
        tracks[disk as usize - 1].extend((beat..).zip(corners));
        captions.push((beat, format!("Move {} of {}: {}", index + 1, moves.len(), moved(*played))));
    }

    let mut body = board.furniture(TALL_BASE);
    for (disk, track) in (1..).zip(&tracks) {
        body.push(board.disk(disk, track[0].1, &clock.motion(track)));
    }
    for (place, (beat, text)) in captions.iter().enumerate() {
        let end = captions.get(place + 1).map_or(clock.beats, |(next, _)| *next);
        let caption = svg::label(board.on_base(BASE_HEIGHT + 10), 13, SLATE.ink, text);
        body.push(clock.shown_between(*beat, end, &caption));
    }

    let title =
        format!("Tower of Hanoi: {} with {}", counted(moves.len(), "move"), board::sizes(&start));
    let end = solution.position_after(solution.length())?;
    let about = format!(
        "At the start: {} At the end: {}",
        board::described(&start),
        board::described(&end)
    );
    Ok(svg::picture(title, &about, board.size(TALL_BASE), &body))
}

/// The one loop that every part of the picture follows.
struct Clock {
    beats: usize,
    milliseconds_per_beat: usize,
}

impl Clock {
    /// Longer solutions play faster, as far as the eye can follow.
    fn new(moves: usize) -> Self {
        let beats = BEATS_BEFORE + moves * BEATS_PER_MOVE + BEATS_AFTER;
        Self { beats, milliseconds_per_beat: (30_000 / beats).clamp(90, 220) }
    }

    fn timing(&self, beats: impl IntoIterator<Item = usize>) -> String {
        let fraction = |beat| ((beat as f64 / self.beats as f64 * 1e6).round() / 1e6).to_string();
        let times = beats.into_iter().map(fraction).collect::<Vec<_>>().join(";");
        let duration = self.beats * self.milliseconds_per_beat;
        format!(r#"keyTimes="{times}" dur="{duration}ms" repeatCount="indefinite""#)
    }

    fn motion(&self, track: &[(usize, Pair)]) -> String {
        let [_, .., (_, last)] = *track else { return String::new() };
        let track = || track.iter().copied().chain([(self.beats, last)]);
        let values = track().map(|(_, (x, y))| format!("{x} {y}")).collect::<Vec<_>>().join(";");
        let timing = self.timing(track().map(|(beat, _)| beat));
        format!(
            r#"<animateTransform attributeName="transform" type="translate" values="{values}" {timing}/>"#
        )
    }

    fn shown_between(&self, first: usize, end: usize, element: &str) -> String {
        let (at_rest, values, timing) = match first {
            0 => ("visible", "visible;hidden", self.timing([0, end])),
            _ => ("hidden", "hidden;visible;hidden", self.timing([0, first, end])),
        };
        format!(
            r#"<g visibility="{at_rest}">{element}<animate attributeName="visibility" calcMode="discrete" values="{values}" {timing}/></g>"#
        )
    }
}
