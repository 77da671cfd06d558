//! The vocabulary: words that make up a move, and words that say what a group of moves is for.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word {
    Move,
    /// Another verb for moving a disk.
    Verb,
    Moves,
    Disk,
    Disks,
    Peg,
    From,
    To,
    On,
    Source,
    Target,
    Spare,
    /// Left, middle or right, as a peg from 0.
    Side(u8),
    Smallest,
    Largest,
    /// Any other description of a disk.
    Size,
    /// Says nothing inside a move: "the", "it", "number".
    Filler,
    And,
    Or,
    Is,
    Step,
    First,
    Last,
    Final,
    /// "Then", "next" and the like.
    Then,
    /// May stand before a move without making it a quotation: "we", "let's".
    Subject,
    Section,
    Continue,
    Etcetera,
    Summary,
    Restart,
    Aside,
    /// Starts a line of a program.
    Code,
    /// The beginning of a word of a move, as a cut-off answer ends.
    Stub,
    Other,
}

const LONGEST: usize = 16;

impl Word {
    pub(super) fn of(text: &[u8]) -> Self {
        let mut buffer = [0; LONGEST];
        let Some(lower) = buffer.get_mut(..text.len()) else { return Self::Other };
        lower.copy_from_slice(text);
        lower.make_ascii_lowercase();
        match &*lower {
            b"move" => Self::Move,
            b"moving" | b"moved" | b"take" | b"put" | b"place" | b"transfer" | b"shift"
            | b"goes" | b"action" => Self::Verb,
            b"moves" | b"steps" | b"actions" => Self::Moves,
            b"disk" | b"disc" | b"ring" => Self::Disk,
            b"disks" | b"discs" | b"rings" | b"subtower" | b"substack" | b"pile"
            | b"everything" | b"both" => Self::Disks,
            b"peg" | b"rod" | b"tower" | b"pole" | b"post" | b"stack" | b"pillar" | b"column"
            | b"needle" | b"pin" => Self::Peg,
            b"from" => Self::From,
            b"to" | b"onto" | b"into" => Self::To,
            b"on" => Self::On,
            b"source" | b"src" | b"origin" | b"start" => Self::Source,
            b"target" | b"destination" | b"dest" | b"dst" | b"tgt" | b"end" => Self::Target,
            b"auxiliary" | b"aux" | b"spare" | b"helper" | b"temporary" => Self::Spare,
            b"left" => Self::Side(0),
            b"middle" | b"center" | b"centre" => Self::Side(1),
            b"right" => Self::Side(2),
            b"smallest" => Self::Smallest,
            b"largest" | b"biggest" | b"large" | b"big" | b"bottom" => Self::Largest,
            b"top" | b"topmost" | b"small" | b"smaller" | b"medium" | b"larger" => Self::Size,
            b"the" | b"it" | b"number" | b"no" | b"id" | b"size" | b"of" | b"back" | b"over"
            | b"directly" | b"index" => Self::Filler,
            b"and" => Self::And,
            b"or" => Self::Or,
            b"is" | b"are" | b"was" | b"would" | b"means" | b"represents" | b"indicates"
            | b"denotes" | b"happens" | b"occurs" | b"appears" | b"isn't" | b"cannot" => Self::Is,
            b"step" | b"turn" => Self::Step,
            b"first" => Self::First,
            b"last" => Self::Last,
            b"final" => Self::Final,
            b"then" | b"next" | b"now" | b"finally" | b"lastly" | b"second" | b"third"
            | b"fourth" | b"fifth" | b"sixth" | b"seventh" | b"after" | b"afterwards" => Self::Then,
            b"we" | b"you" | b"let's" | b"i'll" | b"we'll" | b"will" | b"that" | b"begin"
            | b"by" | b"so" => Self::Subject,
            b"phase" | b"part" | b"stage" | b"remaining" | b"rest" => Self::Section,
            b"continue" | b"continues" | b"continuing" | b"continued" | b"repeat" => Self::Continue,
            b"etc" | b"omitted" => Self::Etcetera,
            b"answer" | b"solution" | b"sequence" | b"list" | b"summary" | b"summarize"
            | b"summarise" | b"recap" | b"together" | b"altogether" | b"result" => Self::Summary,
            b"wait" | b"actually" | b"mistake" | b"wrong" | b"incorrect" | b"corrected"
            | b"correction" | b"redo" | b"retry" | b"restart" | b"attempt" | b"draft"
            | b"revised" | b"oops" | b"instead" | b"sorry" | b"scratch" | b"try" | b"option"
            | b"rather" | b"alternatively" => Self::Restart,
            b"example" | b"examples" | b"instance" | b"such" | b"sample" | b"note" | b"notice"
            | b"key" | b"once" | b"verify" | b"verification" | b"verifying" | b"check"
            | b"explanation" | b"illustrate" | b"illustration" | b"preview" | b"tip" | b"hint" => {
                Self::Aside
            }
            b"def" | b"return" | b"import" | b"function" | b"assert" | b"print" | b"printf"
            | b"void" | b"fn"
                if text[0].is_ascii_lowercase() =>
            {
                Self::Code
            }
            b"mo" | b"mov" | b"di" | b"dis" | b"fr" | b"fro" | b"pe" | b"ro" | b"tow" | b"towe" => {
                Self::Stub
            }
            _ => Self::Other,
        }
    }

    /// Whether the word may come before a move that is still an instruction.
    pub(super) fn leads(self) -> bool {
        use Word::*;
        matches!(self, Move | Verb | And | Step | First | Last | Final | Then | Subject | Source)
    }
}

/// The value of a small number that is spelled out.
pub(super) fn number(text: &[u8]) -> Option<u32> {
    const NAMES: [&str; 11] =
        ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    NAMES
        .iter()
        .zip(0..)
        .find(|(name, _)| name.as_bytes().eq_ignore_ascii_case(text))
        .map(|(_, n)| n)
}
