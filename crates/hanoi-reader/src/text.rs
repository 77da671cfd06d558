//! A whole text, and the passes that find its answer.

use std::{borrow::Cow, cell::OnceCell, ops::Range};

use crate::{
    Answer, Options, Syntax, attempt,
    chat::{self, Found},
    choice,
    context::{self, Context, Streamed},
    error::{EXCERPT_BYTES, Error, ErrorKind, quoted},
    item::{Item, Mention, Span},
    label::{Family, Label},
    list::{self, List},
    scan,
    section::{self, Section},
    strict,
    turn::Turns,
};

/// The limit on a text that is held in memory.
pub const MAX_TEXT_BYTES: usize = 256 << 20;

/// An answer's text. Of chat messages, it is what the assistant answered.
#[derive(Debug)]
pub struct Text<'a> {
    text: Cow<'a, str>,
    /// The part to read, or why there is none.
    part: Result<Range<usize>, &'static str>,
    /// There are none unless it is a game, recorded as a chat.
    turns: Option<Turns>,
    /// How the pegs of data count, where the options do not say.
    first_peg: Option<u8>,
    is_data: bool,
    line_starts: OnceCell<Vec<u32>>,
    pub(crate) streamed: Option<Streamed>,
}

/// Where something stands in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// Its line, from 1.
    pub line: u64,
    /// That line, or if it is long the thing itself.
    pub excerpt: String,
}

impl<'a> Text<'a> {
    /// Takes UTF-8, or UTF-16 with a byte order mark. Only the first [`MAX_TEXT_BYTES`] count, so
    /// the caller has to refuse more.
    pub fn new(bytes: &'a [u8]) -> Self {
        Self::decoded(bytes, false)
    }

    /// Of a chat that `is_game`, every turn is kept, and not only the last.
    pub(crate) fn decoded(bytes: &'a [u8], is_game: bool) -> Self {
        Self::of(encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(MAX_TEXT_BYTES)]).0, is_game)
    }

    fn of(text: Cow<'a, str>, is_game: bool) -> Self {
        match chat::find(&text) {
            Found::Reply { calls, turns } if is_game => {
                let (text, turns) = Turns::joined(calls, turns);
                Self { turns: Some(turns), ..Self::plain(text.into()) }
            }
            Found::Reply { calls, mut turns } => {
                let reply = calls.into_iter().chain([turns.pop().unwrap_or_default()]);
                Self::plain(Vec::from_iter(reply).join("\n").into())
            }
            Found::Moves(moves) => {
                let start = moves.as_ptr().addr() - text.as_ptr().addr();
                Self { part: Ok(start..start + moves.len()), ..Self::plain(text) }
            }
            Found::Refusal(reason) => Self { part: Err(reason), ..Self::plain(text) },
            Found::Other => Self::plain(text),
        }
    }

    fn plain(text: Cow<'a, str>) -> Self {
        let (part, line_starts) = (Ok(0..text.len()), OnceCell::new());
        let (turns, first_peg, is_data, streamed) = Default::default();
        Self { text, part, turns, first_peg, is_data, line_starts, streamed }
    }

    /// Takes one JSON value: a string of text, a list of lines, a list of moves, or chat messages.
    /// It is `None` for any other. `pegs` is the puzzle's number of pegs.
    pub fn from_json(json: &'a str, pegs: u8, is_game: bool) -> Option<Self> {
        if let Some(text) = chat::string(json) {
            return Some(Self::of(text.into(), is_game));
        }
        let items = chat::array(json).unwrap_or_default();
        let lines = items.iter().map(|it| chat::string(it)).collect::<Option<Vec<_>>>();
        // Strings of one letter are the labels of one move.
        if let Some(lines) = lines.filter(|lines| lines.iter().any(|line| line.len() > 1)) {
            let lines = lines.iter().map(|line| line.strip_suffix('\n').unwrap_or(line));
            return Some(Self::of(Vec::from_iter(lines).join("\n").into(), is_game));
        }
        let text = Self::of(json.into(), is_game);
        if !matches!(text.text, Cow::Borrowed(_)) || text.part != Ok(0..json.len()) {
            return Some(text);
        }
        // This is how the library itself writes a move.
        let is_own_move = |item: &str| {
            let is_peg = |json: &str| json.parse().is_ok_and(|peg: u8| peg < pegs);
            chat::object(item).is_some_and(|it| {
                it.keys().eq(["disk", "source", "target"])
                    && is_peg(it["source"])
                    && is_peg(it["target"])
            })
        };
        let is_from_zero = !json.contains('"')
            || !items.is_empty() && items.iter().all(|it| !it.contains('"') || is_own_move(it));
        json.starts_with('[').then(|| Self {
            first_peg: is_from_zero.then_some(0),
            is_data: true,
            ..text
        })
    }

    /// The text that spans refer to.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// The line of this byte, from 1. A list of moves that came as data has no lines.
    pub fn line(&self, offset: usize) -> Option<u64> {
        let bytes = self.text.as_bytes();
        let starts = self.line_starts.get_or_init(|| {
            let breaks = memchr::memchr2_iter(b'\n', b'\r', bytes)
                .filter(|&at| !bytes[at..].starts_with(b"\r\n"));
            breaks.map(|at| at as u32 + 1).collect()
        });
        let streamed = self.streamed.as_ref().filter(|it| offset >= it.at).map_or(0, |it| it.lines);
        (!self.is_data).then(|| {
            starts.partition_point(|&start| start as usize <= offset) as u64 + 1 + streamed
        })
    }

    /// The word by which an answer in this text first calls a peg, if it ever does.
    pub fn word_for<'s>(
        &'s self,
        peg: u8,
        answer: &Answer,
        options: &'s Options,
    ) -> Option<&'s str> {
        let mut ends = answer.written.iter().zip(&answer.moves).flat_map(|(written, it)| {
            [(written.source, it.source), (written.target, Some(it.target))]
        });
        // A position names no pegs, and "on disk 2" names none either.
        let is_name =
            |label: Label| !matches!(label, Label::Peg(_)) && label.family() != Family::DiskNames;
        let (slot, _) = ends.find(|&(slot, it)| it == Some(peg) && is_name(slot.label))?;
        Some(Context::new(&self.text, options, None, &|| true).word(slot))
    }

    /// Where these bytes stand.
    pub fn place(&self, span: Range<usize>) -> Option<Place> {
        let line = self.line(
            span.clone()
                .last()
                .filter(|_| self.streamed.as_ref().is_some_and(|it| span.contains(&it.at)))
                .unwrap_or(span.start),
        )?;
        let excerpt = &self.text[self.excerpt(span)];
        let end = (0..=EXCERPT_BYTES.min(excerpt.len())).rfind(|&it| excerpt.is_char_boundary(it));
        Some(Place { line, excerpt: excerpt[..end.unwrap_or(0)].to_owned() })
    }

    pub(crate) fn excerpt(&self, span: Range<usize>) -> Range<usize> {
        let line = context::line_around(&self.text, span.clone(), EXCERPT_BYTES).unwrap_or(span);
        let text = &self.text[line.clone()];
        let start = line.end - text.trim_start().len();
        start..start + text.trim().len()
    }

    /// Finds the answer. `goes_on` is asked now and then, and once it says no the result is
    /// meaningless.
    pub fn answer(&self, options: &Options, goes_on: &dyn Fn() -> bool) -> Answer {
        self.with_context(options, goes_on, |context| self.find_answer(context))
    }

    /// Every try at the puzzle, in order, those in the thinking too. With `final_block`, it is that
    /// block's alone.
    pub fn attempts(&self, options: &Options, goes_on: &dyn Fn() -> bool) -> Vec<Answer> {
        self.with_context(options, goes_on, |context| {
            let of_section = |section: &Section| {
                let answers = match options.syntax {
                    Syntax::Any => attempt::all_in(section, context),
                    _ => vec![self.read(&[section], context)],
                };
                let in_thinking = section.in_thinking;
                answers.into_iter().map(move |it| Answer { in_thinking, ..it })
            };
            self.sections(options).iter().flat_map(of_section).filter(|it| it.count > 0).collect()
        })
    }

    fn with_context<T>(
        &self,
        options: &Options,
        goes_on: &dyn Fn() -> bool,
        work: impl FnOnce(&Context) -> T,
    ) -> T {
        let mut options = Cow::Borrowed(options);
        if options.first_peg.is_none() && self.first_peg.is_some() {
            options.to_mut().first_peg = self.first_peg;
        }
        work(&Context::new(&self.text, &options, self.streamed.as_ref(), goes_on))
    }

    fn sections(&self, options: &Options) -> Vec<Section> {
        let whole =
            |range| Section { range, is_block: false, is_closed: false, in_thinking: false };
        match self.part.clone() {
            Err(_) => Vec::new(),
            Ok(_) if options.final_block => section::final_block(&self.text).into_iter().collect(),
            Ok(part)
                if part.len() < self.text.len() || matches!(options.syntax, Syntax::Strict(_)) =>
            {
                vec![whole(part)]
            }
            Ok(_) => section::split(&self.text),
        }
    }

    fn find_answer(&self, context: &Context) -> Answer {
        if let Some(turns) = &self.turns {
            return self.read_chat_game(turns, context);
        }
        let sections = self.sections(context.options);
        if sections.is_empty() {
            let no_block = "the reply does not end with an <answer> block outside its thinking";
            let (kind, reason) = self
                .part
                .clone()
                .map_or_else(|it| (ErrorKind::Syntax, it), |_| (ErrorKind::NoBlock, no_block));
            return Answer::refusal(Error::new(kind, reason, None));
        }
        let last_block = |fits: fn(&Section) -> bool| {
            let blocks = sections.iter().rev().filter(|it| it.is_block && fits(it));
            blocks
                .take_while(|_| context.spend(64))
                .map(|it| self.read(&[it], context))
                .find(Answer::has_moves)
        };
        // In a game, no block replaces an earlier one.
        if context.options.is_game {
            let has_blocks = sections.iter().any(|it| it.is_block && !it.in_thinking);
            let counted = sections.iter().filter(|it| !it.in_thinking && it.is_block == has_blocks);
            return self.read(&Vec::from_iter(counted), context);
        }
        last_block(|it| !it.in_thinking).unwrap_or_else(|| {
            let outside: Vec<_> = sections.iter().filter(|it| !it.in_thinking).collect();
            let answer = self.read(&outside, context);
            let draft = (!answer.has_moves())
                .then(|| last_block(|it| it.in_thinking && it.is_closed))
                .flatten();
            draft.map_or(answer, |draft| Answer { in_thinking: true, ..draft })
        })
    }

    /// Where moves are made by calling a tool, the text only talks about them.
    fn read_chat_game(&self, turns: &Turns, context: &Context) -> Answer {
        let by_calls = turns.calls().map(|calls| self.read(&[&calls], context));
        by_calls.filter(Answer::has_moves).unwrap_or_else(|| {
            let sections = turns.sections(&self.text);
            let sections = Vec::from_iter(&sections);
            if !matches!(context.options.syntax, Syntax::Any) {
                return self.read(&sections, context);
            }
            let mut items = scan::items(&sections, context);
            turns.settle(&mut items, context).map_or_else(Answer::refusal, |recap| {
                let question = "whether this turn makes these moves or lists the earlier ones";
                let error_unless_over = recap.map(|it| Error::unclear(question, &it, context));
                Answer { error_unless_over, ..self.choose(&items, false, context) }
            })
        })
    }

    /// The answer in these sections, which count as one.
    fn read(&self, sections: &[&Section], context: &Context) -> Answer {
        let mut moves = Vec::new();
        let error = match &context.options.syntax {
            Syntax::Any => {
                let is_block = sections.iter().all(|it| it.is_block);
                return self.choose(&scan::items(sections, context), is_block, context);
            }
            Syntax::Pattern(pattern) => {
                sections.iter().for_each(|it| pattern.find(it.range.clone(), context, &mut moves));
                None
            }
            Syntax::Strict(notation) => {
                let read = |it: &&Section| {
                    strict::read(notation.layout, it.range.clone(), context, &mut moves)
                };
                sections.iter().try_for_each(read).err().map(|span| {
                    let message = match context.slice(span) {
                        "" => "a move or a list is left unfinished".to_owned(),
                        text => {
                            format!("{} is not in the {} notation", quoted(text), notation.name)
                        }
                    };
                    Error::new(ErrorKind::Syntax, message, Some(span))
                })
            }
        };
        let is_truncated =
            error.as_ref().and_then(|it| it.span.as_ref()).is_some_and(Range::is_empty);
        let mut answer = match List::of(moves, context) {
            Some(list) => Answer::new(list, &[], context),
            None => Answer::refusal(error.clone().unwrap_or_else(|| Error::no_moves(&[], context))),
        };
        (answer.error, answer.is_truncated) = (answer.error.or(error), is_truncated);
        answer
    }

    fn choose(&self, items: &[Item], is_block: bool, context: &Context) -> Answer {
        let mut lists = list::split(items, context);
        if lists.is_empty() {
            // A block is meant as the answer, so an earlier list must not stand in for a poor one.
            let stray = items.iter().find_map(|item| match item {
                Item::Damaged(span) => Some(*span),
                Item::Mention(written, Mention::Plain | Mention::Plan)
                    if is_block && written.disk.is_said() =>
                {
                    Some(written.span)
                }
                _ => None,
            });
            let error = stray.map(|span| Error::unaccounted(span, None, context));
            return Answer::refusal(error.unwrap_or_else(|| Error::no_moves(items, context)));
        }
        match choice::choose(&lists, items, context) {
            (chosen, None) => Answer::new(lists.swap_remove(chosen), items, context),
            (chosen, Some(rival)) => {
                let [first, second] =
                    [chosen.min(rival), chosen.max(rival)].map(|at| lists[at].span);
                let lines =
                    [first, second].map(|it: Span| self.line(it.start as usize).unwrap_or(1));
                let error = Error::two_lists(lines, &lists[chosen].moves[0], context);
                Answer { span: Some(first.to(second).range()), ..Answer::refusal(error) }
            }
        }
    }
}
