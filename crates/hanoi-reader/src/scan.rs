//! The pass from a section's lines to items.

use std::ops::Range;

use crate::{
    context::Context,
    item::{Item, Span, Written},
    line, neighbours, phrase, position,
    section::Section,
    shape::Shapes,
    stack,
    table::Table,
    template::Template,
    token::{self, Kind, Token},
};

/// After so many lines that are each one move, the next are matched against the last.
const STEADY_LINES: usize = 3;

/// The items of these parts of the text, which count as one.
pub(crate) fn items(sections: &[&Section], context: &Context) -> Vec<Item> {
    let mut scanner = Scanner {
        context,
        items: Vec::new(),
        tokens: Vec::new(),
        shapes: Shapes::default(),
        table: None,
        position_sign: None,
    };
    for section in sections {
        scanner.items.push(Item::Divider);
        scanner.lines(section.range.clone());
    }
    let Scanner { mut items, shapes, .. } = scanner;
    shapes.promote(&mut items, context);
    neighbours::settle(&mut items, context);
    if sections.last().is_some_and(|it| !it.is_closed) {
        neighbours::find_cut(&mut items, context);
    }
    let has = |fits: fn(&Item) -> bool| items.iter().any(fits);
    if !has(|it| it.as_move().is_some()) && has(|it| matches!(it, Item::Stacks(..))) {
        items.remove(0);
        position::to_moves(&mut items, context);
    }
    items
}

struct Scanner<'a> {
    context: &'a Context<'a>,
    items: Vec<Item>,
    tokens: Vec<Token>,
    shapes: Shapes,
    /// The last header.
    table: Option<Table>,
    /// See [`stack::words`].
    position_sign: Option<u8>,
}

impl Scanner<'_> {
    fn lines(&mut self, mut rest: Range<usize>) {
        let (&Context { text, options, .. }, mut steady) = (self.context, 0);
        while !rest.is_empty() {
            let (line, next) = token::read_line(text, rest.clone(), options, &mut self.tokens);
            if !self.context.spend(next - line.start) {
                return;
            }
            let count = self.items.len();
            rest.start = next;
            self.line(line.clone().into(), &mut rest);
            match &self.items[count..] {
                [Item::Move(written)] if steady >= STEADY_LINES => {
                    self.repeat(*written, line.start..next, &mut rest);
                    steady = 0;
                }
                [Item::Move(_)] => steady += 1,
                _ => steady = 0,
            }
        }
    }

    /// Adds the lines that differ from this one in their labels alone. That is only a shortcut.
    fn repeat(&mut self, model: Written, line: Range<usize>, rest: &mut Range<usize>) {
        let Context { text, options, .. } = *self.context;
        let is_whole_line = text[line.clone()].ends_with('\n');
        let Some(mut template) =
            Template::new(&model, text, line, options).filter(|_| is_whole_line)
        else {
            return;
        };
        while let Some(written) = template.written(&model, text.as_bytes(), rest)
            && self.context.spend(written.span.range().len())
        {
            self.items.push(Item::Move(written));
        }
    }

    /// May take more lines from `rest`.
    fn line(&mut self, line: Span, rest: &mut Range<usize>) {
        let text = self.context.slice(line).trim_start();
        if text.is_empty() {
            let is_new = !matches!(self.items.last(), Some(Item::Blank));
            return self.items.extend(is_new.then_some(Item::Blank));
        }
        let is_rule = !self.tokens.is_empty() && self.tokens.iter().all(|it| it.is("-=+:|"));
        if text.starts_with("```") && self.tokens.len() < 2 {
            return self.items.push(Item::Divider);
        }
        if is_rule && text.len() > 2 {
            let is_table = text.contains('|');
            return self.items.extend((!is_table).then_some(Item::Comment(line)));
        }
        let comment = self.take_comments();
        if !self.tokens.is_empty() {
            self.content(line, rest);
        } else if let Some(span) = Some(Span::of(&comment)).filter(|_| !comment.is_empty()) {
            self.items.push(Item::Comment(span));
        }
        if line::elides(&comment) {
            self.items.push(Item::Ellipsis(Span::of(&comment)));
        }
    }

    fn content(&mut self, line: Span, rest: &mut Range<usize>) {
        let (context, span) = (self.context, Span::of(&self.tokens));
        if let Some(table) = Table::new(&self.tokens, rest.clone(), context) {
            self.table = Some(table);
            return self.items.push(Item::Header(span));
        }
        if let Some(row) = self.table.as_ref().and_then(|it| it.row(&self.tokens, context)) {
            return self.items.push(row);
        }
        if let Some(part) = field(&self.tokens, context.text) {
            return self.items.push(Item::Field(Written { span, ..part }));
        }
        if self.boards(line, rest) {
            return;
        }
        let stacks = stack::take(&mut self.tokens, context);
        let first = self.items.len();
        line::read(&self.tokens, context, &mut self.items);
        self.shapes.note(&self.tokens, first, &self.items, context);
        let pegs = usize::from(context.options.pegs);
        self.items.extend(stacks.chunks(pegs).map(|it| Item::Stacks(span, it.to_vec())));
    }

    /// Adds the line if it is nothing but boards, and says whether it is.
    fn boards(&mut self, line: Span, rest: &mut Range<usize>) -> bool {
        let (context, tokens) = (self.context, &self.tokens);
        let follows = matches!(self.items.last(), Some(Item::Stacks(..)));
        if let Some((stacks, span, next)) = stack::over_lines(tokens, rest.clone(), context) {
            rest.start = next;
            self.items.push(Item::Stacks(span, stacks));
        } else if let Some(stacks) = stack::between_bars(tokens, follows, context) {
            self.items.push(Item::Stacks(Span::of(tokens), stacks));
        } else if let Some(boards) = stack::words(line, &mut self.position_sign, context) {
            self.items.extend(boards.into_iter().map(|(span, stacks)| Item::Stacks(span, stacks)));
        } else {
            return false;
        }
        true
    }

    /// Takes the comments out of the line's tokens, and gives theirs.
    fn take_comments(&mut self) -> Vec<Token> {
        let (text, mut comments) = (self.context.text, Vec::new());
        let (mut is_inside, mut is_closable) = (false, false);
        self.tokens.retain(|token| {
            if !is_inside && token.kind == Kind::Comment && !token.is_quoted {
                (is_inside, is_closable) = (true, token.text(text) == "/*");
                return false;
            }
            let was_inside = is_inside;
            is_inside &=
                !(is_closable && token.is("/") && text[..token.start as usize].ends_with('*'));
            comments.extend(is_inside.then_some(*token));
            !was_inside
        });
        comments
    }
}

/// A line that is one key of a move with its value.
fn field(tokens: &[Token], text: &str) -> Option<Written> {
    let tokens = &tokens[tokens.iter().position(|it| !it.is("-{"))?..];
    let (part, length) = phrase::field(tokens, text)?;
    // "Source: [3]" is a stack.
    (tokens[length..].iter().all(|it| it.is(",;}")) && !tokens[length - 1].is("]")).then_some(part)
}
