//! Rule 1: a text's thinking, its `<answer>` blocks, and the rest.

use std::ops::Range;

use memchr::{memchr_iter, memmem};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Marker {
    Answer,
    EndAnswer,
    Think,
    EndThink,
}

/// What opens and what closes a model's thinking, for those that begin with `<`, in either case.
const TAGS: [(&str, &str); 9] = [
    ("<think>", "</think>"),
    ("<thinking>", "</thinking>"),
    ("<thought>", "</thought>"),
    ("<seed:think>", "</seed:think>"),
    ("<|begin_of_thought|>", "<|end_of_thought|>"),
    ("<|start_thinking|>", "<|end_thinking|>"),
    ("<|channel|>analysis", "<|channel|>final"),
    ("<|channel>thought", "<channel|>"),
    ("<|content_thinking|>", "<|content_text|>"),
];

/// The other markers of the thinking.
const PHRASES: [(&str, &str); 4] = [
    ("[THINK]", "[/THINK]"),
    ("◁think▷", "◁/think▷"),
    ("to=self<|message|>", "to=user<|message|>"),
    ("Here is my thought process:", "Here is my response:"),
];

/// What may follow the block that ends a reply, besides white space and Markdown. None of them
/// closes a model's thinking.
const ENDINGS: &str = "</s> <eos> <end_of_turn> <turn|> <seed:eos> [e~[ <|im_end|> <|endoftext|> \
    <|end_of_text|> <|eot_id|> <|eot|> <|eos|> <|end|> <|return|> <|user|> <|end_of_turn|> \
    <|end_of_turn_token|> <|end_response|> <|end_of_solution|> <|end_of_box|> <|end_message|> \
    <｜end▁of▁sentence｜> </response> </solution> </output> </final> </code> </pre> </p> </div> \
    <br> \\] \\)";

pub(crate) struct Section {
    pub(crate) range: Range<usize>,
    pub(crate) is_block: bool,
    /// A marker follows it, so it was not cut off.
    pub(crate) is_closed: bool,
    pub(crate) in_thinking: bool,
}

/// All of the text but its markers, in order.
pub(crate) fn split(text: &str) -> Vec<Section> {
    let mut sections: Vec<Section> = Vec::new();
    let (mut start, mut is_block, mut in_thinking, mut settled) = (0, false, false, 0);
    for (range, marker) in markers(text) {
        if range.start < start {
            continue;
        }
        // A block that another marker interrupts was only a word about the tag.
        let is_whole = is_block && marker == Marker::EndAnswer;
        let before = start..range.start;
        sections.push(Section { range: before, is_block: is_whole, is_closed: true, in_thinking });
        if marker == Marker::EndThink {
            // Some prompts open the thinking for the model, so all the text so far was thought.
            if !in_thinking {
                sections[settled..].iter_mut().for_each(|it| it.in_thinking = true);
                settled = sections.len();
            }
            in_thinking = false;
        }
        in_thinking |= marker == Marker::Think;
        (start, is_block) = (range.end, marker == Marker::Answer);
    }
    sections.push(Section { range: start..text.len(), is_block, is_closed: false, in_thinking });
    sections
}

/// The `<answer>` block that ends the text, outside the thinking.
pub(crate) fn final_block(text: &str) -> Option<Section> {
    let is_markup = |it: char| it.is_whitespace() || "*_`$\u{200b}".contains(it);
    let mut rest = text.trim_end_matches(is_markup);
    while strip_suffix(rest, "</answer>").is_none() {
        let shorter = ENDINGS.split(' ').find_map(|ending| strip_suffix(rest, ending))?;
        rest = shorter.trim_end_matches(is_markup);
    }
    let block = split(rest).into_iter().nth_back(1)?;
    let is_last = block.range.end + "</answer>".len() == rest.len();
    (is_last && block.is_block && !block.in_thinking).then_some(block)
}

fn strip_suffix<'a>(text: &'a str, suffix: &str) -> Option<&'a str> {
    let (rest, end) = text.split_at_checked(text.len().checked_sub(suffix.len())?)?;
    end.eq_ignore_ascii_case(suffix).then_some(rest)
}

fn markers(text: &str) -> Vec<(Range<usize>, Marker)> {
    let bytes = text.as_bytes();
    let paired = |(open, close)| [(open, Marker::Think), (close, Marker::EndThink)];
    let tag_at = |at: usize| {
        let blocks = [("<answer>", Marker::Answer), ("</answer>", Marker::EndAnswer)];
        blocks.into_iter().chain(TAGS.into_iter().flat_map(paired)).find_map(|(tag, marker)| {
            let range = at..at + tag.len();
            bytes
                .get(range.clone())?
                .eq_ignore_ascii_case(tag.as_bytes())
                .then_some((range, marker))
        })
    };
    let mut found: Vec<_> = memchr_iter(b'<', bytes).filter_map(tag_at).collect();
    // Without its special tokens, a reply in the harmony format is "analysis…assistantfinal…".
    let bare = [("assistantfinal", Marker::EndThink)];
    for (phrase, marker) in PHRASES.into_iter().flat_map(paired).chain(bare) {
        found.extend(memmem::find_iter(bytes, phrase).map(|at| (at..at + phrase.len(), marker)));
    }
    if text.strip_prefix("analysis").is_some_and(|rest| rest.starts_with(char::is_alphanumeric)) {
        found.push((0.."analysis".len(), Marker::Think));
    }
    found.retain(|(range, _)| !is_spoken_of(text, range));
    found.sort_by_key(|(range, _)| range.start);
    found
}

/// As in "use <answer> tags" or "`<think>`".
fn is_spoken_of(text: &str, marker: &Range<usize>) -> bool {
    let (before, after) = (&text[..marker.start], &text[marker.end..]);
    after.starts_with(" tag") || before.ends_with('`') && after.starts_with('`')
}
