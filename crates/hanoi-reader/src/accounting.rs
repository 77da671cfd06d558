//! Rule 5: inside the answer or touching it, nothing that looks like a move is passed over.

use std::ops::Range;

use crate::{
    Move,
    board::Board,
    context::{Context, LINE_BYTES},
    item::{Item, Mention, Span, Style, Written},
    label::Label,
    line,
    list::List,
    symbols::Symbols,
    token::{Kind, Token},
};

/// The items of the list, with those that touch it.
pub(crate) fn paragraph(list: &List, items: &[Item], context: &Context) -> Range<usize> {
    if context.options.is_one_list() {
        return 0..items.len();
    }
    let touches = |it: &&Item| !matches!(it, Item::Blank | Item::Divider | Item::Move(_));
    let before = items[..list.items.start].iter().rev().take_while(touches).count();
    let after = items[list.items.end..].iter().take_while(touches).count();
    // Nothing before an opening bracket can be a part of the list.
    list.items.start - if list.is_bracketed { 0 } else { before }..list.items.end + after
}

/// The first place that is not accounted for. `moves` are the list's, with their disks and sources.
pub(crate) fn first_stray(
    list: &List,
    moves: &[Move],
    items: &[Item],
    symbols: &Symbols,
    context: &Context,
) -> Option<Span> {
    let board = Board::new(&context.options.start, context.options);
    let accountant = Accountant { list, moves, symbols, board, context };
    let paragraph = &items[paragraph(list, items, context)];
    // The end of a list that was cut off is whatever was written when it was.
    let is_cut = list.is_bracketed && !list.is_closed && !context.options.is_one_list();
    let strays = paragraph.iter().filter_map(|item| match item {
        Item::Damaged(span) => Some(*span),
        Item::Field(written) => Some(written.span).filter(|it| accountant.is_field_astray(*it)),
        Item::Mention(written, how) => {
            Some(written.span).filter(|_| !accountant.explains(written, *how))
        }
        Item::Remark(span) => Some(*span).filter(|it| accountant.is_damaged_move(*it)),
        _ => None,
    });
    let first = strays.take(1).find(|it| !is_cut || it.start < list.span.end);
    first.into_iter().chain(odd_move(list)).min_by_key(|it| it.start)
}

/// A move whose wording is so unlike the others that it may be something else.
fn odd_move(list: &List) -> Option<Span> {
    let manner = |it: &Written| (it.kind(), it.form.numbering);
    let usual = manner(&list.moves[list.moves.len() / 2]);
    let has_words = list.moves.iter().any(|it| !it.is_bare());
    // Boards and counts are bare numbers too.
    let stray = list.moves.iter().find(|it| it.is_bare() && (has_words || manner(it) != usual));

    // For each kind, its move if it has only one.
    let mut kinds = Vec::<(_, Option<&Written>)>::new();
    for written in list.moves.iter().chain(&list.merged) {
        match kinds.iter_mut().find(|it| it.0 == written.kind()) {
            Some((_, only)) => *only = only.filter(|it| it.span == written.span),
            None => kinds.push((written.kind(), Some(written))),
        }
    }
    let is_vague = |it: &&Written| list.moves.len() > 2 && (it.is_bare() || !it.disk.is_said());
    let lone = kinds.into_iter().filter_map(|it| it.1).filter(is_vague);
    lone.chain(stray).map(|it| it.span).min_by_key(|it| it.start)
}

struct Accountant<'a> {
    list: &'a List,
    moves: &'a [Move],
    symbols: &'a Symbols<'a>,
    board: Board,
    context: &'a Context<'a>,
}

impl Accountant<'_> {
    /// How many moves stand before this place.
    fn rank(&self, span: Span) -> usize {
        self.list.moves.partition_point(|it| it.span.start < span.start)
    }

    fn neighbours<T: Copy>(&self, span: Span, among: &[T]) -> [Option<T>; 2] {
        let rank = self.rank(span);
        [rank.checked_sub(1), Some(rank)].map(|at| among.get(at?).copied())
    }

    fn is_inside(&self, span: Span) -> bool {
        self.list.span.contains(span)
    }

    fn is_field_astray(&self, span: Span) -> bool {
        self.list.moves[0].form.style == Style::Record && self.is_inside(span)
    }

    fn explains(&self, written: &Written, how: Mention) -> bool {
        let (options, model) = (self.context.options, &self.list.moves[0]);
        let [last, next] = self.neighbours(written.span, self.moves);
        let is_number = |it: &Written| it.target.label.number().is_some();
        // "Moves 8 to 15", or "steps 1 to 3" where the pegs are letters.
        let is_range = !written.disk.is_said() && is_number(written) && !is_number(model)
            || written.target.label.number().is_some_and(|it| it > options.highest_bare_peg());
        let Ok(said) = self.symbols.resolve(written, &self.board) else {
            // "From top to bottom" names no pegs.
            return !written.disk.is_said() || !written.source.is_said() || how == Mention::Labels;
        };
        // Beside a list in letters, a move in numbers may count its pegs from 0.
        let from_zero = self.symbols.or_from_zero().resolve(written, &self.board).unwrap_or(said);
        let is_said = |it: &Move| said.agrees(*it) || from_zero.agrees(*it);
        let is_task = said.disk.is_none()
            && said.source == options.source
            && Some(said.target) == options.target;
        match how {
            Mention::Plain if self.is_on_damaged_line(written.span) => false,
            _ if is_range || [last, next].iter().flatten().any(is_said) => true,
            Mention::Labels => model.form.style != Style::Labels || written.kind() != model.kind(),
            Mention::Plan => {
                self.moves.iter().any(|it| !self.context.spend(1) || is_said(it)) || is_task
            }
            Mention::Outline => {
                last.is_none_or(|it| it.target == said.target)
                    || next.is_none_or(|it| it.source == said.source)
            }
            Mention::Plain => {
                is_task && !self.is_inside(written.span) && model.form.style != Style::Alike
            }
        }
    }

    /// As in "Move disk ? from A to C", which mentions a move from A to C.
    fn is_on_damaged_line(&self, span: Span) -> bool {
        let Some(line) = self.context.line_around(span, LINE_BYTES) else { return false };
        let (neighbours, tokens) =
            (self.neighbours(span, &self.list.moves), self.context.tokens(line));
        neighbours.iter().flatten().all(|it| !line.contains(it.span))
            && neighbours.iter().flatten().any(|it| self.resembles(&tokens, it))
    }

    fn is_damaged_move(&self, span: Span) -> bool {
        let [last, next] = self.neighbours(span, &self.list.moves);
        let Some(model) = last.or(next).filter(|_| span.range().len() <= LINE_BYTES) else {
            return false;
        };
        let (tokens, is_inside) = (self.context.tokens(span), self.is_inside(span));
        let has_value = tokens.iter().any(|it| it.label().is_some() || it.kind == Kind::Junk);

        // Between moves in words, a line without words is a board.
        let line = self.context.line_around(model.span, LINE_BYTES);
        let has_no_boards =
            model.is_bare() || self.list.is_bracketed || line.is_none_or(|it| it.contains(span));
        let is_debris = has_value && has_no_boards && !tokens.iter().any(|it| it.is_word());
        let opens_item = tokens.iter().find(|it| !it.is(",")).is_some_and(|it| it.is("[{"));
        let is_item = self.list.is_bracketed && opens_item && (has_value || last.is_some());

        let step = line::step(&tokens).and_then(|(step, _)| step.label.number());
        let [before, after] = [last, next].map(|it| it.map_or(Some(0), |it| it.step()));
        let takes_a_step =
            step.is_some_and(|it| [before, after] == [it.checked_sub(1), it.checked_add(1)]);
        let is_alike = has_value
            && tokens.len() > 1
            && [last, next].iter().flatten().any(|it| self.resembles(&tokens, it));
        is_inside && (is_debris || is_item)
            || takes_a_step
            || is_alike
            || self.names_other_pegs(&tokens, span)
    }

    /// Whether the tokens are those of the move but for a few in one place.
    fn resembles(&self, tokens: &[Token], model: &Written) -> bool {
        let text = self.context.text;
        let is_alike = |(one, other): &(&Token, &Token)| match (one.kind, other.kind) {
            (Kind::Label(_), Kind::Label(_)) => true,
            (Kind::Word, Kind::Word) => one.text(text).eq_ignore_ascii_case(other.text(text)),
            (one, other) => one == other,
        };
        if self.context.slice(model.span).contains('\n') {
            return false;
        }
        let tokens = from_first_part(tokens);
        let model = self.context.tokens(model.span);
        let model = from_first_part(&model);
        let front = tokens.iter().zip(model).take_while(is_alike).count();
        let back = tokens[front..]
            .iter()
            .rev()
            .zip(model[front..].iter().rev())
            .take_while(is_alike)
            .count();
        let shared = front + back;
        let is_outline = back < model.len() && tokens.iter().any(|it| it.kind == Kind::Disks);
        let differs_little =
            tokens.len() - shared <= 1.max(model.len() / 3) || front >= 5 || back >= 5;
        2 * shared >= model.len() && differs_little && (front > 0 || back > 1) && !is_outline
    }

    /// Whether it names two pegs in words that are not English, and no neighbour has those.
    fn names_other_pegs(&self, tokens: &[Token], span: Span) -> bool {
        use Kind::*;
        let is_english = |it: &Token| {
            matches!(it.kind, Statement | Modal | Not | Then | Or | Of | On | Disks | Filler | Peg)
        };
        let is_capital = |it: &&Token| {
            matches!(it.kind, Label(self::Label::Letter(_)))
                && it.text(self.context.text).starts_with(char::is_uppercase)
        };
        let pegs = tokens.iter().filter(is_capital).filter_map(|it| self.symbols.peg(it.label()?));
        let [one, other] =
            pegs.filter(|&peg| peg < self.context.options.pegs).collect::<Vec<_>>()[..]
        else {
            return false;
        };
        let has_them = |it: &Move| (it.source.unwrap_or(one), it.target) == (one, other);
        !tokens.iter().any(is_english)
            && !self.neighbours(span, self.moves).iter().flatten().any(has_them)
    }
}

/// Leaves out numbering, bullets and the punctuation at the end.
fn from_first_part(tokens: &[Token]) -> &[Token] {
    let step = line::step(tokens).map_or(0, |(step, _)| step.at + 1);
    let start = tokens.iter().position(|it| it.start >= step && !it.is(".):-")).unwrap_or(0);
    let end = tokens.iter().rposition(|it| !it.is(".,;")).map_or(start, |last| start.max(last + 1));
    &tokens[start..end]
}
