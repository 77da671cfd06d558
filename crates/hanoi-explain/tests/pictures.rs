//! The pictures, read back from their SVG.

use std::collections::{BTreeMap, BTreeSet};

use hanoi_core::{Count, ErrorKind, Position, Puzzle, PuzzleBuilder, Search};
use hanoi_explain::{Figure, draw, draw_position, draw_solution, draw_trail};
use roxmltree::{Document, Node};

const FIGURES: [Figure; 4] = [Figure::Position, Figure::Animation, Figure::Tree, Figure::Graph];

fn disks(disks: u32) -> PuzzleBuilder {
    Puzzle::builder().disks(disks)
}

fn svg(figure: Figure, puzzle: &PuzzleBuilder) -> String {
    draw(figure, &puzzle.build().unwrap(), &Search::new()).unwrap().svg().to_owned()
}

fn named<'a>(parent: Node<'a, 'a>, name: &'a str) -> impl Iterator<Item = Node<'a, 'a>> {
    parent.descendants().filter(move |node| node.has_tag_name(name))
}

fn numbers(node: Node, attribute: &str) -> Vec<f64> {
    let parts = node.attribute(attribute).unwrap().split(|c: char| !"-.0123456789".contains(c));
    parts.filter_map(|part| part.parse().ok()).collect()
}

/// Where a disk's group is at a fraction of the loop, as a browser would work it out.
fn place(disk: Node, time: f64) -> (f64, f64) {
    let Some(motion) = named(disk, "animateTransform").next() else {
        let still = numbers(disk, "transform");
        return (still[0], still[1]);
    };
    let (times, values) = (numbers(motion, "keyTimes"), numbers(motion, "values"));
    assert!(times.is_sorted() && times[0] == 0.0 && times[times.len() - 1] == 1.0);
    assert_eq!(values.len(), 2 * times.len());
    let leg = times.iter().rposition(|&key| key <= time).unwrap();
    let part = (time - times[leg]) / (times[leg + 1] - times[leg]);
    let between = |at: usize| values[at] + part * (values[at + 2] - values[at]);
    (between(2 * leg), between(2 * leg + 1))
}

/// The stacks that the picture shows, after checking that no disk floats.
fn stacks(root: Node, time: f64) -> Vec<Vec<u32>> {
    let letters =
        named(root, "text").filter(|it| matches!(it.text().unwrap().as_bytes(), [b'A'..=b'Z']));
    let disks = || named(root, "g").filter(|group| group.has_attribute("transform"));
    let levels: BTreeSet<_> = disks().map(|disk| -place(disk, time).1 as i64).collect();
    let stack = |letter| {
        let on_peg = disks().filter(|&disk| place(disk, time).0 == numbers(letter, "x")[0]);
        let number = |disk| named(disk, "text").next().unwrap().text().unwrap().parse().unwrap();
        let stack: BTreeMap<_, u32> =
            on_peg.map(|it| (-place(it, time).1 as i64, number(it))).collect();
        assert!(stack.keys().eq(levels.iter().take(stack.len())));
        stack.into_values().collect()
    };
    letters.map(stack).collect()
}

#[test]
fn every_picture_is_self_contained_and_has_a_title() {
    for figure in FIGURES {
        let picture = draw(figure, &Puzzle::classic(3).unwrap(), &Search::new()).unwrap();
        let document = Document::parse(picture.svg()).unwrap();
        let root = document.root_element();
        assert_eq!(root.attribute("role"), Some("img"));
        assert_eq!(root.first_element_child().unwrap().text(), Some(picture.title()));
        assert_eq!(named(root, "desc").count(), 1);
        for banned in ["<script", "<style", "href", "url(", " id=", " on"] {
            let tags =
                picture.svg().split_inclusive('>').filter_map(|it| Some(&it[it.find('<')?..]));
            assert!(tags.clone().all(|tag| !tag.contains(banned)), "{figure}: {banned}");
        }
    }
}

/// The contrast ratio of the Web Content Accessibility Guidelines.
fn contrast(a: &str, b: &str) -> f64 {
    let luminance = |colour: &str| {
        let digits = (colour.len() - 1) / 3;
        let channel = |at: usize| {
            let hex = colour[1 + at * digits..][..digits].repeat(2 / digits);
            let value = f64::from(u8::from_str_radix(&hex, 16).unwrap()) / 255.0;
            if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
        };
        0.2126 * channel(0) + 0.7152 * channel(1) + 0.0722 * channel(2) + 0.05
    };
    (luminance(a) / luminance(b)).max(luminance(b) / luminance(a))
}

#[test]
fn text_and_lines_show_on_light_and_dark_pages() {
    for (figure, size) in FIGURES.into_iter().zip([7, 3, 7, 3]) {
        let svg = svg(figure, &disks(size));
        let document = Document::parse(&svg).unwrap();
        let mut ground = None;
        for node in document.descendants() {
            let fill = node.attribute("fill");
            if node.has_tag_name("rect") {
                ground = fill;
            } else if node.has_tag_name("text")
                && !node.parent().unwrap().has_attribute("visibility")
            {
                assert!(contrast(fill.unwrap(), ground.unwrap()) >= 4.5, "{node:?}");
            } else if let Some(stroke) = node.attribute("stroke") {
                assert!(contrast(stroke, "#fff").min(contrast(stroke, "#0d1117")) >= 3.0);
            }
        }
    }
}

#[test]
fn a_position_shows_its_stacks() {
    for expected in [vec![vec![5, 2], vec![], vec![4, 3], vec![1]], vec![vec![]; 26]] {
        let picture = draw_position(&format!("{expected:?}").parse::<Position>().unwrap()).unwrap();
        assert_eq!(stacks(Document::parse(picture.svg()).unwrap().root(), 0.0), expected);
    }
}

#[test]
fn an_animation_plays_the_solution_and_lifts_each_disk_clear() {
    for (puzzle, skipped) in [(disks(4), 0), (disks(3).rules("cyclic"), 0), (disks(6).pegs(4), 5)] {
        let whole = puzzle.build().unwrap().solve(&Search::new()).unwrap();
        let solution = whole.slice(Count::from(skipped)..).unwrap();
        let picture = draw_solution(&solution).unwrap();
        let document = Document::parse(picture.svg()).unwrap();
        let root = document.root();
        let peg_tops = numbers(named(root, "rect").next().unwrap(), "y")[0];

        let mut expected = whole.position_after(&skipped.into()).unwrap().stacks();
        let captions = named(root, "animate").skip(1).map(|it| numbers(it, "keyTimes"));
        assert_eq!(named(root, "animate").count(), solution.moves().count() + 1);
        for (played, times) in solution.moves().zip(captions) {
            let (begin, next) = (times[1], times[2]);
            assert_eq!(stacks(root, begin), expected);
            let disk = named(root, "g").nth(played.disk() as usize - 1).unwrap();
            let ends = [place(disk, begin).0, place(disk, next - 1e-6).0];
            let path =
                (0..40).map(|step| place(disk, begin + (next - begin) * f64::from(step) / 40.0));
            let crossing: Vec<_> = path.filter(|(x, _)| !ends.contains(x)).collect();
            assert!(!crossing.is_empty() && crossing.iter().all(|(_, y)| y + 11.0 < peg_tops));

            let moved = expected[usize::from(played.source())].pop().unwrap();
            expected[usize::from(played.target())].push(moved);
        }
        assert_eq!(stacks(root, 0.999), whole.puzzle().goal().stacks());
    }
}

#[test]
fn the_tree_has_the_moves_in_order_and_a_call_beside_each() {
    let svg = svg(Figure::Tree, &disks(2));
    let document = Document::parse(&svg).unwrap();
    let mut labels: Vec<_> = named(document.root(), "text").collect();
    labels.sort_by_key(|&label| ["y", "x"].map(|axis| numbers(label, axis)[0] as i64));
    let expected = [
        "1 disk: A → B, helper C",
        "move 1: disk 1, A → B",
        "2 disks: A → C, helper B",
        "move 2: disk 2, A → C",
        "1 disk: B → C, helper A",
        "move 3: disk 1, B → C",
    ];
    assert_eq!(labels.iter().map(|label| label.text().unwrap()).collect::<Vec<_>>(), expected);
}

/// The pegs of the one legal move between two words, if there is one.
fn move_between(from: &str, to: &str) -> Option<String> {
    let at = from.bytes().zip(to.bytes()).position(|(a, b)| a != b)?;
    let (pegs, smaller) = (format!("{}{}", &from[at..=at], &to[at..=at]), &from[at + 1..]);
    (smaller == &to[at + 1..] && !smaller.contains(|peg| pegs.contains(peg))).then_some(pegs)
}

#[test]
fn a_trail_passes_through_the_players_positions() {
    let mut game = disks(3).build().unwrap().game();
    for (source, target) in [(0, 1), (0, 2), (1, 0), (0, 1)] {
        game.play(source, target).unwrap();
    }
    let picture = draw_trail(&game).unwrap();
    let document = Document::parse(picture.svg()).unwrap();
    let word_at = |point: &[f64]| {
        let distance = |label: &Node| {
            (numbers(*label, "x")[0] - point[0]).hypot(numbers(*label, "y")[0] - point[1]) as u32
        };
        named(document.root(), "text").min_by_key(distance).unwrap().text().unwrap()
    };
    let points = numbers(named(document.root(), "polyline").next().unwrap(), "points");
    assert!(points.chunks(2).map(word_at).eq(["AAA", "AAB", "ACB", "ACA", "ACB"]));

    assert!(draw_trail(&disks(3).pegs(4).build().unwrap().game()).is_err());
}

#[test]
fn a_trail_of_many_disks_follows_the_smallest_since_a_larger_one_moved() {
    let puzzle = disks(7).build().unwrap();
    let (solution, mut game) = (puzzle.solve(&Search::new()).unwrap(), puzzle.game());
    let smallest =
        |moves: u64| solution.position_after(&moves.into()).unwrap().to_string().split_off(2);
    for (made, next) in (1..).zip(solution.moves()) {
        game.play(next.source(), next.target()).unwrap();
        let (picture, since) = (draw_trail(&game).unwrap(), made % 32);
        let told = format!("From {} to {}: {since} move", smallest(made - since), smallest(made));
        assert!(picture.svg().contains(&told), "{told}");
        assert_eq!(picture.svg().contains(">goal<"), made >= 96);
    }
}

#[test]
fn the_graph_joins_the_positions_that_a_move_joins() {
    let cases =
        [("AB,AC,BA,BC,CA,CB", 15), ("AB,BC,CA", 59), ("AB,BA,BC,CB", 80), ("AB,BC,CA,BA", 0)];
    for (arcs, length) in cases {
        let goal = if length == 0 { "A" } else { "C" };
        let svg = svg(Figure::Graph, &disks(4).rules(arcs).goal(goal));
        let document = Document::parse(&svg).unwrap();
        let root = document.root();
        let labels =
            named(root, "text").filter(|it| it.text().unwrap().starts_with(['A', 'B', 'C']));
        let words: Vec<_> = labels
            .map(|label| {
                let slab = label.prev_sibling().unwrap();
                let centre = |at, size| numbers(slab, at)[0] + numbers(slab, size)[0] / 2.0;
                ([centre("x", "width"), centre("y", "height")], label.text().unwrap())
            })
            .collect();
        assert_eq!(words.len(), 81);
        let word = |point: &[f64]| words.iter().find(|(at, _)| at == point).unwrap().1;
        let allowed = |from, to| move_between(from, to).is_some_and(|pegs| arcs.contains(&pegs));
        let pairs = words.iter().flat_map(|a| words.iter().map(move |b| (a.1, b.1)));
        let moves: BTreeSet<_> = pairs.filter(|&(a, b)| allowed(a, b)).collect();

        let mut paths = named(root, "path");
        let mut joined = BTreeSet::new();
        for line in numbers(paths.next().unwrap(), "d").chunks(4) {
            assert!(((line[0] - line[2]).hypot(line[1] - line[3]) - 62.0).abs() < 1.0);
            let (a, b) = (word(&line[..2]), word(&line[2..]));
            assert!(allowed(a, b));
            joined.extend([(a, b), (b, a)]);
        }
        assert!(joined.is_superset(&moves));

        // An arrow's tip is nearer to the end of its move than to the beginning.
        let heads: Vec<_> = paths.flat_map(|path| numbers(path, "d")).collect();
        let arrows = heads.chunks(6).map(|tip| {
            let mut near = words.clone();
            near.sort_by_key(|([x, y], _)| (x - tip[0]).hypot(y - tip[1]) as i64);
            (near[1].1, near[0].1)
        });
        let one_way = moves.iter().copied().filter(|&(a, b)| !allowed(b, a));
        assert_eq!(arrows.collect::<BTreeSet<_>>(), one_way.collect());

        let marked = numbers(named(root, "polyline").next().unwrap(), "points");
        let marked: Vec<_> = marked.chunks(2).map(word).collect();
        assert_eq!(
            (marked[0], marked[length], marked.len()),
            ("AAAA", &*goal.repeat(4), length + 1)
        );
        assert!(marked.windows(2).all(|step| allowed(step[0], step[1])));
    }
}

#[test]
fn each_figure_draws_up_to_its_limit_and_names_it_beyond() {
    let limits = [(64, "64 disks"), (10, "1023 moves"), (7, "7 disks"), (6, "6 disks")];
    for (figure, (most, limit)) in FIGURES.into_iter().zip(limits) {
        assert!(Document::parse(&svg(figure, &disks(most))).is_ok());
        for size in [most + 1, 1_000_000] {
            let refusal =
                draw(figure, &Puzzle::classic(size).unwrap(), &Search::new()).unwrap_err();
            assert_eq!(refusal.kind(), ErrorKind::Limit);
            assert!(size > 65 || refusal.to_string().contains(limit), "{refusal}");
        }
    }
}

#[test]
fn no_disks_and_no_way_still_make_pictures() {
    for figure in [Figure::Position, Figure::Animation, Figure::Graph] {
        assert!(Document::parse(&svg(figure, &disks(0))).is_ok());
    }
    assert!(svg(Figure::Graph, &disks(2).rules("AB,BC")).contains("no way to the goal"));
}
