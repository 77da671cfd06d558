//! Moves in any language: of three or more lines that are worded alike, what stays the same is
//! wording, and what varies is the step, the disk and the pegs.

use std::{
    hash::{Hash, Hasher},
    ops::Range,
};

use rustc_hash::{FxHashMap, FxHasher};

use crate::{
    context::Context,
    item::{Form, Guess, Item, Numbering, Slot, Span, Style, Written},
    label::{Family, Label},
    line,
    neighbours::counts_on,
    symbols::SAMPLE,
    token::{Kind, Token},
};

const FEWEST_LINES: usize = 3;

/// A line with more labels or more tokens is no move.
const MOST_LABELS: usize = 12;
const MOST_TOKENS: usize = 64;

/// The lines that grammar could not read.
#[derive(Default)]
pub(crate) struct Shapes {
    lines: Vec<Line>,
    cells: Vec<Cell>,
}

struct Line {
    items: Range<usize>,
    cells: Range<usize>,
    span: Span,
    step: Option<(Slot, Numbering)>,
    has_prompt: bool,
}

/// A label in a line.
#[derive(Clone, Copy)]
struct Cell {
    slot: Slot,
    /// The wording from just before it to the end of the line. What comes earlier may differ, as
    /// a prompt does.
    key: u64,
    /// What the words since the last label, or beside this one, say about it.
    is_disk: bool,
    is_source: bool,
    follows_arrow: bool,
}

/// The places of a move's parts among the cells.
#[derive(Clone, Copy)]
struct Columns {
    places: [Option<usize>; 4],
    guess: Guess,
}

impl Shapes {
    /// Keeps the line whose items begin at `first`, if it could be a move.
    pub(crate) fn note(
        &mut self,
        tokens: &[Token],
        first: usize,
        items: &[Item],
        context: &Context,
    ) {
        let is_statement =
            |it: &Token| matches!(it.kind, Kind::Statement | Kind::Modal | Kind::Not | Kind::Disks);
        let is_prose = first < items.len() && items[first..].iter().all(|it| it.prose().is_some());
        let labels = || tokens.iter().filter(|it| it.label().is_some()).count();
        if !is_prose || tokens.len() > MOST_TOKENS || !(2..=MOST_LABELS).contains(&labels()) {
            return;
        }
        let (span, step) = (Span::of(tokens), line::step(tokens));
        let tokens = without_asides(tokens);
        let is_sum = tokens.iter().any(|it| it.is("=+^")) && !tokens.iter().any(|it| it.is_word());
        // Only a prompt, which ends before the move, may have the words of an English statement.
        let statement = tokens.iter().rposition(is_statement);
        let prompt = |last: usize| {
            tokens[last..]
                .iter()
                .position(|it| it.is("?:!.=)") || it.kind == Kind::Arrow)
                .map(|it| last + it + 1)
        };
        let Some(tokens) =
            statement.map_or(Some(0), prompt).filter(|_| !is_sum).map(|it| &tokens[it..])
        else {
            return;
        };
        let (start, mut hasher) = (self.cells.len(), FxHasher::default());
        let end = tokens.iter().rposition(|it| !it.is(".,;!")).map_or(0, |last| last + 1);
        for (at, token) in tokens[..end].iter().enumerate().rev() {
            hash(*token, context.text, &mut hasher);
            let Some(slot) = Slot::of(*token) else { continue };
            let words = || tokens[..at].iter().rev().take_while(|it| it.label().is_none());
            let mut keyed = hasher.clone();
            words()
                .take(1)
                .filter(|it| it.is_word())
                .for_each(|it| hash(*it, context.text, &mut keyed));
            let nearest = words().find(|it| !it.is(":=") && it.kind != Kind::Filler);
            self.cells.push(Cell {
                slot,
                key: keyed.finish(),
                is_disk: nearest.is_some_and(|it| it.kind == Kind::Disk),
                is_source: words()
                    .any(|it| matches!(it.kind, Kind::From | Kind::ForeignFrom | Kind::BackArrow)),
                follows_arrow: words().any(|it| matches!(it.kind, Kind::Arrow | Kind::To)),
            });
        }
        self.cells[start..].reverse();
        self.lines.push(Line {
            items: first..items.len(),
            cells: start..self.cells.len(),
            span,
            step,
            has_prompt: statement.is_some(),
        });
    }

    /// Turns the lines that are alike into moves.
    pub(crate) fn promote(&self, items: &mut [Item], context: &Context) {
        if self.lines.len() < FEWEST_LINES {
            return;
        }
        let mut groups = FxHashMap::<u64, Vec<(&Line, &[Cell])>>::default();
        for line in &self.lines {
            for (at, cell) in line.cells.clone().zip(&self.cells[line.cells.clone()]) {
                groups.entry(cell.key).or_default().push((line, &self.cells[at..line.cells.end]));
            }
        }
        let moves: Vec<_> = (0..items.len()).filter(|&at| items[at].as_move().is_some()).collect();
        let moves_before = |line: &Line| moves.partition_point(|&at| at < line.items.start);
        let read = |(key, group): (&u64, &Vec<(&Line, &[Cell])>)| {
            // Lines that are woven through plainer moves only comment on them.
            let woven = moves_before(group.last()?.0) - moves_before(group[0].0);
            let prompts = group.iter().filter(|it| it.0.has_prompt).count();
            (group.len() >= FEWEST_LINES && 2 * woven.max(prompts) < group.len()).then_some(())?;
            let rows: Vec<_> = group.iter().take(SAMPLE).map(|it| it.1).collect();
            Some((*key, (group.len(), columns(&rows, context))))
        };
        let shapes: FxHashMap<_, _> = groups.iter().filter_map(read).collect();
        for line in self.lines.iter().take_while(|it| context.spend(it.span.range().len())) {
            // The longest wording that many lines share. A shorter one could leave out the disk.
            let cells = &self.cells[line.cells.clone()];
            let fitting =
                || (0..cells.len()).filter_map(|at| Some((at, shapes.get(&cells[at].key)?)));
            let most = fitting().filter(|(_, it)| it.1.is_some()).map(|(_, it)| it.0).max();
            let longest = fitting().find(|(_, it)| most.is_some_and(|most| 2 * it.0 >= most));
            if let Some((at, (_, Some(columns)))) = longest {
                items[line.items.clone()].fill(Item::Nothing);
                items[line.items.start] = Item::Move(columns.read(line, &cells[at..]));
            }
        }
    }
}

/// Leaves out words in round brackets, such as "(the smallest)".
fn without_asides(tokens: &[Token]) -> Vec<Token> {
    let (mut kept, mut rest) = (Vec::with_capacity(tokens.len()), tokens);
    while let [first, after @ ..] = rest {
        let is_aside = first.is("(") && after.first().is_some_and(|it| it.kind == Kind::Word);
        let close = after.iter().take_while(|_| is_aside).position(|it| it.is(")"));
        kept.extend(close.is_none().then_some(*first));
        rest = &after[close.map_or(0, |close| close + 1)..];
    }
    kept
}

fn hash(token: Token, text: &str, hasher: &mut FxHasher) {
    match token.kind {
        Kind::Label(label) => hasher.write_u8(1 + u8::from(label.number().is_some())),
        Kind::Word => {
            token.text(text).bytes().for_each(|it| hasher.write_u8(it.to_ascii_lowercase()))
        }
        kind => kind.hash(hasher),
    }
}

fn columns(rows: &[&[Cell]], context: &Context) -> Option<Columns> {
    let first = rows[0];
    rows.iter().all(|row| row.len() == first.len()).then_some(())?;
    let column = |at: usize| rows.iter().map(move |row| row[at].slot.label);
    let is_number = |at: &usize| first[*at].slot.label.number().is_some();
    let is_size = |at: &usize| column(*at).any(|it| it.family() == Family::DiskNames);
    let varying = (0..first.len()).filter(|&at| column(at).any(|it| it != first[at].slot.label));
    let (steps, values): (Vec<_>, Vec<_>) = varying.partition(|&at| counts_on(column(at)));
    let (numbers, words): (Vec<_>, Vec<_>) = values.into_iter().partition(is_number);
    let (sizes, names): (Vec<_>, Vec<_>) = words.into_iter().partition(is_size);

    let is_peg = |label: Label| {
        context.options.names.has_pegs()
            || label.number().is_none_or(|it| it <= context.options.pegs.into())
    };
    let misfits = |&(one, other): &(usize, usize)| {
        column(one)
            .zip(column(other))
            .filter(|&(one, other)| one == other || !is_peg(one) || !is_peg(other))
            .count()
    };
    let pegs = if names.is_empty() { &numbers } else { &names };
    let pairs = pegs
        .iter()
        .enumerate()
        .flat_map(|(at, &other)| pegs[..at].iter().map(move |&one| (one, other)));
    let pair = pairs
        .rev()
        .min_by_key(|pair| (misfits(pair), first[pair.0].is_disk || first[pair.1].is_disk));
    let (source, target) = match (pair, &names[..]) {
        (_, [_, _, _, ..]) => return None,
        (Some(pair), _) if 3 * misfits(&pair) > rows.len() => return None,
        (Some((one, other)), _) if first[other].is_source && !first[one].is_source => {
            (Some(other), one)
        }
        (Some((one, other)), _) => (Some(one), other),
        (None, &[target]) if !first[target].is_source => (None, target),
        (None, _) => return None,
    };

    let is_free = |at: &usize| Some(*at) != source && *at != target;
    let named = (0..first.len()).filter(is_free).filter(is_number).find(|&at| first[at].is_disk);
    let nearest = numbers
        .iter()
        .copied()
        .filter(is_free)
        .min_by_key(|at| at.abs_diff(source.unwrap_or(target)));
    let disk = named.or(sizes.first().copied()).or(nearest);
    let guess = Guess {
        disk: named.is_none() && sizes.is_empty() && disk.is_some(),
        order: source.is_some_and(|it| !first[it].is_source) && !first[target].follows_arrow,
        ..Guess::default()
    };
    let step = steps.into_iter().rfind(|&it| Some(it) != disk);
    (source.is_some() || disk.is_some_and(|disk| disk < target))
        .then_some(Columns { places: [step, disk, source, Some(target)], guess })
}

impl Columns {
    fn read(self, line: &Line, cells: &[Cell]) -> Written {
        let slot = |at: Option<usize>| at.and_then(|at| cells.get(at)).map(|it| it.slot);
        let [step, disk, source, target] = self.places.map(|at| slot(at).unwrap_or_default());
        let is_free = |it: &Slot| {
            [disk, source, target].iter().all(|part| !part.is_said() || part.at != it.at)
        };
        let step =
            line.step.map(|it| it.0).filter(|it| !step.is_said() && is_free(it)).unwrap_or(step);
        let numbering = if step.is_said() { Numbering::Plain } else { Numbering::None };
        let form = Form { style: Style::Alike, numbering, is_heading: false };
        Written {
            step,
            disk,
            source,
            target,
            span: line.span,
            form,
            has_company: false,
            guess: self.guess,
        }
    }
}
