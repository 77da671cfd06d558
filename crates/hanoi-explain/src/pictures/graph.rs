//! Every position on three pegs, laid out as the Sierpiński triangle.

use hanoi_core::{Game, Move, Position, Puzzle, Result, Rules, Search};

use super::{
    Picture,
    svg::{self, GREEN, LINE, ORANGE, Paint, Pair, SKY, SLATE, VERMILION},
};
use crate::{
    error::{check_disks, if_reachable, invalid},
    pegs::word,
    phrases::counted,
};

/// 729 positions; with more, they run together.
const MAX_DISKS: u32 = 6;
/// With more disks there is no room for a word at every position.
const MAX_DISKS_LABELLED: u32 = 4;
/// A trail is small, and one move on it must still be seen.
#[doc(hidden)]
pub const TRAIL_DISKS: u32 = 5;
const MIN_WIDTH: i32 = 340;
const MARGIN: Pair = (44, 24);
const KEY_HEIGHT: i32 = 40;

pub(super) fn draw(puzzle: &Puzzle) -> Result<Picture> {
    check_pegs(puzzle)?;
    check_disks("a graph", puzzle.disks(), MAX_DISKS)?;
    let solution = if_reachable(puzzle.solve(&Search::new()))?;
    let path = solution.map_or(Ok(Vec::new()), |it| path(puzzle, it))?;
    graph(
        puzzle.rules(),
        puzzle.start(),
        Some(puzzle.goal()),
        &path,
        &Layout::roomy(puzzle.disks()),
    )
}

/// While the larger disks stand still, the player stays within one small triangle of the graph.
pub(super) fn draw_trail(game: &Game) -> Result<Picture> {
    let (puzzle, now) = (game.puzzle(), game.position());
    check_pegs(puzzle)?;
    let shown = puzzle.disks().min(TRAIL_DISKS);
    let pegs = |position: &Position| {
        Vec::from_iter((1..=puzzle.disks()).rev().filter_map(|disk| position.peg_of(disk)))
    };
    let (now, goal, larger) = (pegs(&now), pegs(puzzle.goal()), (puzzle.disks() - shown) as usize);
    let mut smallest = now[larger..].to_vec();
    let mut path = vec![Position::from_pegs(&smallest, 3)?];
    for played in game.moves().iter().rev().take_while(|it| it.disk() <= shown) {
        smallest[(shown - played.disk()) as usize] = played.source();
        path.push(Position::from_pegs(&smallest, 3)?);
    }
    path.reverse();
    let goal = (goal[..larger] == now[..larger]).then(|| Position::from_pegs(&goal[larger..], 3));
    graph(puzzle.rules(), &path[0], goal.transpose()?.as_ref(), &path, &Layout::compact(shown))
}

fn check_pegs(puzzle: &Puzzle) -> Result<()> {
    match puzzle.pegs() {
        3 => Ok(()),
        _ => Err(invalid("the graph is drawn for 3 pegs: on more, it is no flat triangle")),
    }
}

/// An empty `path` means that there is no way to the goal. The `goal` may lie outside the picture.
fn graph(
    rules: &Rules,
    start: &Position,
    goal: Option<&Position>,
    path: &[Position],
    layout: &Layout,
) -> Result<Picture> {
    let puzzle = &Puzzle::new(rules.clone(), start.clone(), start.clone())?;
    let positions = Vec::from_iter(Position::all(puzzle.disks(), 3));
    let last = path.last().or(goal).unwrap_or(start);

    let mut body = edges(puzzle, &positions, path, layout)?;
    let paint = |position: &Position| match position {
        _ if position == start => SKY,
        _ if Some(position) == goal => GREEN,
        _ if position == last => VERMILION,
        _ if path.contains(position) => ORANGE,
        _ => SLATE,
    };
    let is_end = |position: &&Position| [Some(start), goal, Some(last)].contains(&Some(position));
    let (mut ends, others): (Vec<_>, Vec<_>) = positions.iter().partition(is_end);
    // Where labels overlap, the one that moves must stay on top.
    ends.sort_by_key(|it| *it == last && Some(last) != goal);
    body.extend(others.into_iter().map(|it| layout.node(it, paint(it), false)));
    body.extend(ends.into_iter().map(|it| layout.node(it, paint(it), true)));

    let outcome = match path.len() {
        0 => "no way to the goal".to_owned(),
        stops => counted(stops - 1, "move"),
    };
    let (width, height) = layout.size();
    let key = |offset, width_of_chip, paint: Paint, text: &str| {
        let centre = (width / 2 + offset, height - KEY_HEIGHT / 2);
        svg::slab(centre, (width_of_chip, 22), 6, paint.fill)
            + &svg::label(centre, layout.font.max(13), paint.ink, text)
    };
    body.push(key(-112, 60, SKY, "start"));
    body.push(key(0, 140, if path.is_empty() { SLATE } else { ORANGE }, &outcome));
    body.extend(goal.map(|_| key(112, 60, GREEN, "goal")));

    let title = format!(
        "Tower of Hanoi: the {} of {}",
        counted(positions.len(), "position"),
        counted(puzzle.disks(), "disk")
    );
    let about = format!(
        "A Sierpiński triangle with a point for each position and a line for each move that the \
         rules ({}) allow; an arrow marks a move that cannot be taken back. From {} to {}: \
         {outcome}.",
        rules,
        word(start),
        word(last)
    );
    Ok(svg::picture(title, &about, (width, height), &body))
}

/// The positions that the moves pass through, from the start.
fn path(puzzle: &Puzzle, moves: impl IntoIterator<Item = Move>) -> Result<Vec<Position>> {
    let mut path = vec![puzzle.start().clone()];
    for played in moves {
        path.push(puzzle.apply(&path[path.len() - 1], played)?);
    }
    Ok(path)
}

fn edges(
    puzzle: &Puzzle,
    positions: &[Position],
    path: &[Position],
    layout: &Layout,
) -> Result<Vec<String>> {
    let (mut lines, mut arrows, mut path_arrows) = (String::new(), String::new(), String::new());
    for position in positions {
        for played in puzzle.allowed_moves(position)? {
            let next = puzzle.apply(position, played)?;
            let (from, to) = (layout.place(position), layout.place(&next));
            let one_way = !puzzle.rules().allows(played.target(), played.source());
            if one_way || from < to {
                lines += &format!("M{} {}L{} {}", from.0, from.1, to.0, to.1);
            }
            if one_way && path.windows(2).any(|pair| pair[0] == *position && pair[1] == next) {
                path_arrows += &arrowhead(from, to, layout.arrow * 1.4);
            } else if one_way {
                arrows += &arrowhead(from, to, layout.arrow);
            }
        }
    }
    let stops = path.iter().map(|it| layout.place(it)).map(|(x, y)| format!("{x},{y}"));
    let (stops, colour) = (stops.collect::<Vec<_>>().join(" "), VERMILION.fill);
    let thickness = if layout.labelled { 5 } else { 3 };
    let elements = [
        (&lines, format!(r#"<path d="{lines}" stroke="{LINE}" stroke-width="1.5"/>"#)),
        (&arrows, format!(r#"<path d="{arrows}" fill="{LINE}"/>"#)),
        (
            &stops,
            format!(
                r#"<polyline points="{stops}" fill="none" stroke="{colour}" stroke-width="{thickness}" stroke-linejoin="round"/>"#
            ),
        ),
        (&path_arrows, format!(r#"<path d="{path_arrows}" fill="{colour}"/>"#)),
    ];
    Ok(elements.into_iter().filter(|(data, _)| !data.is_empty()).map(|(_, it)| it).collect())
}

/// Path data for a triangle halfway along an edge, pointing to its end.
fn arrowhead(from: Pair, to: Pair, size: f64) -> String {
    let (dx, dy) = (f64::from(to.0 - from.0), f64::from(to.1 - from.1));
    let scale = size / (dx * dx + dy * dy).sqrt();
    let corner = |ahead: f64, aside: f64| {
        let x = f64::from(from.0) + dx / 2.0 + scale * (ahead * dx - aside * dy);
        let y = f64::from(from.1) + dy / 2.0 + scale * (ahead * dy + aside * dx);
        format!("{x:.1} {y:.1}")
    };
    format!("M{}L{}L{}Z", corner(1.0, 0.0), corner(-1.0, 0.9), corner(-1.0, -0.9))
}

struct Layout {
    /// The edges along one side of the whole triangle.
    side: i32,
    /// Half the length of an edge, and the height of a slanting one.
    step: Pair,
    arrow: f64,
    /// Whether every position has its word, and not only the ends of the path.
    labelled: bool,
    font: i32,
}

impl Layout {
    /// Grows with the disks, so that the positions stay well apart.
    fn roomy(disks: u32) -> Self {
        let (edge, arrow) = match disks {
            ..=2 => (90, 6.0),
            3 => (68, 5.0),
            4 => (62, 5.0),
            5 => (28, 3.5),
            _ => (16, 2.5),
        };
        Self::new(disks, edge, arrow, disks <= MAX_DISKS_LABELLED, 11)
    }

    /// About as wide as a phone whatever the disks, with words that a class can read.
    fn compact(disks: u32) -> Self {
        let (edge, arrow) = match disks {
            ..=2 => (106, 6.0),
            3 => (50, 2.5),
            4 => (22, 3.0),
            _ => (10, 2.0),
        };
        Self::new(disks, edge, arrow, disks < MAX_DISKS_LABELLED, 16)
    }

    fn new(disks: u32, edge: i32, arrow: f64, labelled: bool, font: i32) -> Self {
        let step = (edge / 2, (edge * 866 + 500) / 1000);
        Self { side: (1 << disks) - 1, step, arrow, labelled, font }
    }

    fn size(&self) -> Pair {
        let width = 2 * (MARGIN.0 + self.side * self.step.0);
        (width.max(MIN_WIDTH), 2 * MARGIN.1 + self.side * self.step.1 + KEY_HEIGHT)
    }

    /// The largest disk picks one of three triangles, the next disk one of three within it, and
    /// so on. Each triangle is mirrored about its own corner, so that the positions between which
    /// the larger disk can move end up side by side.
    fn place(&self, position: &Position) -> Pair {
        let mut corners = [(0, 0), (-1, 1), (1, 1)];
        let (mut x, mut y) = (0, 0);
        for disk in (1..=position.disks()).rev() {
            let peg = usize::from(position.peg_of(disk).unwrap_or_default());
            x += corners[peg].0 << (disk - 1);
            y += corners[peg].1 << (disk - 1);
            corners.swap((peg + 1) % 3, (peg + 2) % 3);
        }
        (self.size().0 / 2 + x * self.step.0, MARGIN.1 + y * self.step.1)
    }

    fn node(&self, position: &Position, paint: Paint, is_end: bool) -> String {
        let (x, y) = self.place(position);
        let dot =
            |radius| format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{}"/>"#, paint.fill);
        let size = (self.font * 8 / 11 * position.disks() as i32 + 10, self.font + 7);
        let label = |centre| {
            svg::slab(centre, size, size.1 / 2, paint.fill)
                + &svg::label(centre, self.font, paint.ink, word(position))
        };
        match (self.labelled, is_end) {
            (true, _) => label((x, y)),
            // On its dot, a word would hide the nearest moves.
            (false, true) => dot(6) + &label(self.beside((x, y), size)),
            (false, false) => dot(self.step.0 / 3),
        }
    }

    /// The centre of a label of this size, on the side of a point that is further from the middle.
    fn beside(&self, (x, y): Pair, size: Pair) -> Pair {
        let (width, reach) = (self.size().0, size.0 / 2 + 10);
        match if x < width / 2 { x - reach } else { x + reach } {
            aside if (size.0 / 2..width - size.0 / 2).contains(&aside) => (aside, y),
            _ if y < MARGIN.1 + self.side * self.step.1 => (x, y - size.1),
            _ => (x, y + size.1),
        }
    }
}
