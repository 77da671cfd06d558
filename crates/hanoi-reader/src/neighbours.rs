//! What a line leaves open, and the lines around it settle.

use crate::{
    board::Board,
    context::{Context, LINE_BYTES},
    item::{Item, Mention, Numbering, Slot, Span, Style, Written},
    label::Label,
    phrase,
    symbols::{SAMPLE, Symbols},
    token::Kind,
};

pub(crate) fn settle(items: &mut Vec<Item>, context: &Context) {
    join_fields(items);
    items.retain(|it| !matches!(it, Item::Nothing));
    promote_mentions(items);
    promote_first_move(items, context);
    demote_headings(items, context);
    tell_steps_from_disks(items);
}

/// Whether most of these numbers are one more than the last, as steps are and disks are not.
pub(crate) fn counts_on(labels: impl Iterator<Item = Label> + Clone) -> bool {
    let numbers = labels.take(SAMPLE).filter_map(Label::number);
    let pairs = numbers.clone().zip(numbers.skip(1));
    let rises = pairs.clone().filter(|&(last, next)| last.checked_add(1) == Some(next)).count();
    rises >= 2 && 2 * rises > pairs.count()
}

/// Makes moves of keys and values that stand on lines of their own, as in YAML.
fn join_fields(items: &mut [Item]) {
    let mut at = 0;
    while let Some(skipped) = items[at..].iter().position(|it| matches!(it, Item::Field(_))) {
        let (first, mut record) = (at + skipped, Written::default());
        let mut last = first;
        // The keys of a record have at most a few others between them.
        for (index, item) in items.iter().enumerate().skip(first) {
            match item {
                Item::Field(part) => {
                    let Some(more) = phrase::joined(record, *part) else { break };
                    let span = if index == first { part.span } else { record.span.to(part.span) };
                    (record, last) = (Written { span, ..more }, index);
                }
                Item::Remark(_) if index - last < 3 => {}
                _ => break,
            }
        }
        at = last + 1;
        if record.target.is_said() && (record.source.is_said() || record.disk.is_said()) {
            record.form.style = Style::Record;
            items[first..at].fill(Item::Nothing);
            items[first] = Item::Move(record);
        }
    }
}

/// The index of the next item that is not a blank line.
fn next_filled(items: &[Item], at: usize) -> Option<usize> {
    (at + 1..items.len()).find(|&at| !matches!(items[at], Item::Blank))
}

/// A mention is a move where it takes the next number of a list, and bare labels are one where a
/// list of those goes on below them, as after a prompt.
fn promote_mentions(items: &mut [Item]) {
    let mut last_step = None;
    for at in 0..items.len() {
        if let Item::Mention(written, mention) = items[at] {
            let next = items[at + 1..].iter().take(8).find_map(Item::as_move);
            let takes_next_step = written.step().is_some_and(|step| {
                last_step == step.checked_sub(1)
                    && next.is_none_or(|it| it.step() == step.checked_add(1))
            });
            let below = items.get(at + 1).and_then(Item::as_move);
            let is_move = match mention {
                Mention::Labels => below.is_some_and(|it| it.kind() == written.kind()),
                Mention::Plain | Mention::Plan => {
                    takes_next_step && last_step.is_some() && written.disk.is_said()
                }
                Mention::Outline => false,
            };
            if is_move {
                items[at] = Item::Move(written);
            }
        }
        last_step = items[at].as_move().map_or(last_step, Written::step);
    }
}

/// A prompt with no punctuation makes a sentence of the first move. That is one of the list if the
/// moves play further with it.
fn promote_first_move(items: &mut [Item], context: &Context) {
    let Some(at) =
        items.iter().position(|it| it.as_move().is_some()).and_then(|it| it.checked_sub(1))
    else {
        return;
    };
    let Item::Mention(first, _) = items[at] else { return };
    let below = items[at..]
        .iter()
        .filter_map(Item::as_move)
        .take(SAMPLE - 1)
        .take_while(|it| it.kind() == first.kind());
    let with_it = std::iter::once(&first).chain(below.clone());
    let mut board = Board::new(&context.options.start, context.options);
    let symbols = Symbols::new(with_it.clone(), context.options, &mut board);
    if symbols.reach(with_it, &mut board) > 1 + symbols.reach(below, &mut board) {
        items[at] = Item::Move(first);
    }
}

/// A move is only a plan where it heads other moves, or is the middle of the usual outline: the
/// small disks aside, the largest across, the small ones back.
fn demote_headings(items: &mut [Item], context: &Context) {
    let is_outline = |item: &Item| {
        let line = item.prose().and_then(|span| context.line_around(span, LINE_BYTES));
        let has =
            |kind| line.is_some_and(|line| context.tokens(line).iter().any(|it| it.kind == kind));
        has(Kind::Disks) && has(Kind::Verb)
    };
    let is_apart = |item: &&Item| item.prose().is_none();
    for at in 1..items.len() {
        let Item::Move(written) = items[at] else { continue };
        let Some(next) = next_filled(items, at) else { break };
        let is_plan = match &items[next] {
            Item::Move(next) => written.form.is_heading && !next.form.is_heading,
            _ => {
                let last = at - 1 - usize::from(at > 1 && matches!(items[at - 1], Item::Blank));
                let edges =
                    [items[..last].iter().rfind(is_apart), items[next..].iter().find(is_apart)];
                items[last].prose().is_some()
                    && edges.iter().flatten().all(|it| it.as_move().is_none())
                    && is_outline(&items[last])
                    && is_outline(&items[next])
            }
        };
        if is_plan {
            items[at] = Item::Mention(written, Mention::Plan);
        }
    }
}

/// A number with no word beside it, as in `2: A -> B`, is the step if such numbers count on.
fn tell_steps_from_disks(items: &mut [Item]) {
    let moves =
        items.iter_mut().filter_map(|it| if let Item::Move(it) = it { Some(it) } else { None });
    let mut moves: Vec<_> = moves.collect();
    if moves.iter().filter(|it| it.guess.count).all(|it| it.disk.label == Label::Number(1)) {
        moves.iter_mut().filter(|it| it.guess.count).for_each(|it| it.disk = Slot::default());
    }
    let is_loose = |it: &Written| it.guess.disk_or_step && !it.step.is_said();
    let is_one_run = |one: &&mut Written, other: &&mut Written| {
        is_loose(one) == is_loose(other) && one.form == other.form
    };
    let mut last_step = None;
    for run in moves.chunk_by_mut(is_one_run) {
        let is_next = run.len() < 3
            && run[0].disk.label.number()
                == Some(last_step.map_or(0, |it: u32| it.saturating_add(1)));
        let are_steps =
            is_next && last_step.is_some() || counts_on(run.iter().map(|it| it.disk.label));
        // After a prompt or a heading, a number of its own is a part of that.
        let is_stray = run.len() == 1 && run[0].has_company;
        for written in run.iter_mut().filter(|it| is_loose(it) && (are_steps || is_stray)) {
            let number = std::mem::take(&mut written.disk);
            written.step = if are_steps { number } else { Slot::default() };
            written.form.numbering = if are_steps { Numbering::Plain } else { Numbering::None };
            written.guess.disk_or_step = false;
        }
        last_step = run[run.len() - 1].step();
    }
}

/// Where the last line has no ending, and stops short of a label of the move above it, the text
/// was cut off.
pub(crate) fn find_cut(items: &mut Vec<Item>, context: &Context) {
    let end = Span::from(context.text.len()..context.text.len());
    let Some(line) = context.line_around(end, LINE_BYTES).filter(|it| it.start < it.end) else {
        return;
    };
    let kept = items.iter().rposition(|it| it.span().is_none_or(|it| it.start < line.start));
    let Some((kept, Item::Move(model))) = kept.map(|at| (at + 1, &items[at])) else { return };
    let Some(above) = context.line_around(model.span, LINE_BYTES) else { return };
    let is_alone = items[..kept - 1]
        .last()
        .and_then(Item::as_move)
        .is_none_or(|it| it.span.end <= above.start);
    let last_label = model.slots().iter().map(|it| it.at).max().unwrap_or_default();
    // Any number stands for any other, and so does any capital.
    let outline = |span: Span| {
        let general = |it: u8| {
            if it.is_ascii_digit() {
                b'0'
            } else if it.is_ascii_uppercase() {
                b'A'
            } else {
                it
            }
        };
        let mut bytes: Vec<_> = context.slice(span).trim_start().bytes().map(general).collect();
        bytes.dedup_by(|one, other| one == other && *one == b'0');
        bytes
    };
    let last = outline(line);
    // A number by itself is a count of the moves.
    if is_alone
        && !last.is_empty()
        && last != b"0"
        && outline(Span { end: last_label.max(above.start), ..above }).starts_with(&last)
    {
        items.truncate(kept);
        items.push(Item::CutOff);
    }
}
