//! What a line leaves open, and the lines around it settle.

use crate::{
    context::Context,
    item::{Item, Mention, Numbering, Slot, Style, Written},
    label::Label,
    phrase,
    symbols::SAMPLE,
    token::Kind,
};

pub(crate) fn settle(items: &mut Vec<Item>, context: &Context) {
    join_fields(items);
    items.retain(|it| !matches!(it, Item::Nothing));
    promote_mentions(items);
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
                Item::Field(part) if let Some(more) = phrase::joined(record, *part) => {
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
                last_step == step.checked_sub(1) && next.is_none_or(|it| it.step() == step.checked_add(1))
            });
            let below = items.get(at + 1).and_then(Item::as_move);
            let is_move = match mention {
                Mention::Labels => below.is_some_and(|it| it.kind() == written.kind()),
                Mention::Plain | Mention::Plan => takes_next_step && step_of(last_step, &written),
                Mention::Outline | Mention::Comment => false,
            };
            if is_move {
                items[at] = Item::Move(written);
            }
        }
        last_step = items[at].as_move().map_or(last_step, Written::step);
    }
}

fn step_of(last_step: Option<u32>, written: &Written) -> bool {
    last_step.is_some() && written.disk.is_said()
}

/// A move is only a plan where it heads other moves, or is the middle of the usual outline: the
/// small disks aside, the largest across, the small ones back.
fn demote_headings(items: &mut [Item], context: &Context) {
    let is_outline = |item: &Item| {
        let line = item.prose().and_then(|span| context.line_around(span, 400));
        let has = |kind| line.is_some_and(|line| context.tokens(line).iter().any(|it| it.kind == kind));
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
                let edges = [items[..last].iter().rfind(is_apart), items[next..].iter().find(is_apart)];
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
    let moves = items.iter_mut().filter_map(|it| if let Item::Move(it) = it { Some(it) } else { None });
    let mut moves: Vec<_> = moves.collect();
    let is_loose = |it: &Written| it.guess.disk_or_step && !it.step.is_said();
    let is_one_run = |one: &&mut Written, other: &&mut Written| {
        is_loose(one) == is_loose(other) && one.form == other.form
    };
    for run in moves.chunk_by_mut(is_one_run).filter(|run| is_loose(run[0])) {
        let are_steps = counts_on(run.iter().map(|it| it.disk.label));
        // After a prompt or a heading, a number of its own is a part of that.
        let is_stray = run.len() == 1 && run[0].has_company;
        for written in run.iter_mut().filter(|_| are_steps || is_stray) {
            let number = std::mem::take(&mut written.disk);
            written.step = if are_steps { number } else { Slot::default() };
            written.form.numbering = if are_steps { Numbering::Plain } else { Numbering::None };
            written.guess.disk_or_step = false;
        }
    }
}
