//! The moves between positions, for a text that has no other moves.

use crate::{
    board::Board,
    context::Context,
    item::{Form, Item, Slot, Span, Stack, Style, Written},
    label::Label,
    symbols::Symbols,
};

/// Replaces each position with the move that leads to it.
pub(crate) fn to_moves(items: &mut Vec<Item>, context: &Context) {
    let options = context.options;
    let (mut result, mut last) = (Vec::new(), options.start.clone());
    let (mut stacks, mut first_line) = (Vec::new(), Span::default());
    let (mut boards, mut moves, mut is_descending) = (0, 0, None);
    for item in items.iter() {
        let Item::Stacks(span, more) = item else {
            result.push(item.clone());
            stacks.clear();
            continue;
        };
        first_line = if stacks.is_empty() { *span } else { first_line };
        stacks.extend(more.iter().cloned());
        if stacks.len() < options.pegs.into() || !context.spend(last.len()) {
            continue;
        }
        let (span, stacks) = (first_line.to(*span), std::mem::take(&mut stacks));
        let Some(position) = by_disk(&stacks, context) else {
            result.push(Item::Damaged(span));
            continue;
        };
        boards += 1;
        let is_introduced = result.last().is_some_and(|it| it.prose().is_some());
        let is_goal = position.iter().all(|&peg| Some(peg) == options.target);
        let written = step(&last, &position, span);
        match written.disk.label {
            Label::Leap if position == options.start => result.push(Item::Divider),
            Label::Leap if position == last && is_introduced || is_goal && moves == 0 => continue,
            _ => {
                moves += usize::from(written.disk.label != Label::Leap);
                result.push(Item::Move(written));
            }
        }
        // The stacks of all the boards have to be listed from the same end.
        let mut pairs = stacks.iter().flat_map(|it| it.disks.windows(2)).map(|it| it[0] > it[1]);
        if !pairs.all(|it| *is_descending.get_or_insert(it) == it) {
            result.push(Item::Damaged(span));
        }
        last = position;
    }
    let is_damaged = result.iter().any(|it| matches!(it, Item::Damaged(_)));
    if moves > 0 && (boards > 1 || is_damaged || result.len() == 1) {
        *items = result;
    }
}

/// The peg of each disk, if the stacks hold each once.
fn by_disk(stacks: &[Stack], context: &Context) -> Option<Vec<u8>> {
    let options = context.options;
    let naming = |it: &Stack| Written { target: it.peg, ..Written::default() };
    let names: Vec<_> = stacks.iter().map(naming).collect();
    let symbols = Symbols::new(names.iter(), options, &mut Board::new(&[], options));
    let mut position = vec![None; options.start.len()];
    for (stack, place) in stacks.iter().zip(0..=u8::MAX) {
        let peg = if stack.peg.is_said() { symbols.peg(stack.peg.label)? } else { place };
        for &disk in &stack.disks {
            let index = symbols.disk(Label::Number(disk))?.checked_sub(1)?;
            let is_new = position.get_mut(index as usize)?.replace(peg).is_none();
            (is_new && peg < options.pegs).then_some(())?;
        }
    }
    position.into_iter().collect()
}

fn step(before: &[u8], after: &[u8], span: Span) -> Written {
    let mut changes = (1..).zip(before.iter().zip(after)).filter(|(_, (from, to))| from != to);
    let labels = match (changes.next(), changes.next()) {
        (Some((disk, (&from, &to))), None) => [Label::Disk(disk), Label::Peg(from), Label::Peg(to)],
        _ => [Label::Leap, Label::Peg(0), Label::Peg(0)],
    };
    let [disk, source, target] = labels.map(|label| Slot { label, at: span.start });
    let form = Form { style: Style::Position, ..Form::default() };
    Written { disk, source, target, span, form, ..Written::default() }
}
