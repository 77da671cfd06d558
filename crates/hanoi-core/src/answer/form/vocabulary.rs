//! The words that the reader knows. Any other word is wording, which a list's shape accounts for.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::answer::{
    clause::Cues,
    written::{Label, Size},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word {
    Move,
    /// Another verb for moving a disk.
    Verb,
    Disk,
    /// Several disks at once.
    Disks,
    Peg,
    From,
    /// "From" in another language, which only puts two pegs in order.
    Whence,
    To,
    On,
    Of,
    /// Names a peg or a disk.
    Name(Label),
    /// Says nothing inside a move.
    Filler,
    Top,
    And,
    Or,
    Is,
    Not,
    /// "No mistake", but also "No. 1", and "on the" in Portuguese.
    No,
    Step,
    Final,
    /// May stand before a move that is still an instruction.
    Then,
    Subject,
    Continue,
    Again,
    Correct,
    /// Says what the moves around it are for.
    Cue(Cues),
    /// Starts a statement of a program.
    Code,
    /// Stands where a value is missing or is no whole number.
    Junk,
    Other,
}

use Word::{Cue, Name};

/// A few words of other languages are here for what shape cannot tell: which number is the disk,
/// which lines are an outline, and which list is announced as the answer.
const WORDS: &[(Word, &str)] = &[
    (Word::Move, "move"),
    (Word::Verb, "moving moved take put place transfer shift goes go action movedisk carry"),
    (Word::Disk, "disk disc ring plate disco disque scheibe schijf dysk krążek диск"),
    (Word::Disks, "disks discs rings plates subtower substack everything both"),
    (Word::Disks, "discos disques dischi scheiben schijven диски дисков"),
    (Word::Peg, "peg rod tower pole post stack pillar column needle pin stick pile spindle"),
    (Word::From, "from off"),
    (
        Word::Whence,
        "de del desde do du da dal von vom van från fra dari từ из от с со 从 從 من από",
    ),
    (Word::To, "to onto into"),
    (Word::On, "on atop"),
    (Word::Of, "of"),
    (Name(Label::Left), "left leftmost"),
    (Name(Label::Middle), "middle mid center centre central"),
    (Name(Label::Right), "right rightmost last"),
    (Name(Label::Source), "source src origin start starting initial orig beg begin"),
    (Name(Label::Spare), "auxiliary auxillary aux spare helper help temporary temp tmp via"),
    (Name(Label::Spare), "intermediate buffer using"),
    (Name(Label::Target), "target destination dest dst des tgt end goal"),
    (Name(Label::Size(Size::Smallest(1))), "smallest tiny"),
    (Name(Label::Size(Size::Small)), "small little"),
    (Name(Label::Size(Size::Smaller)), "smaller"),
    (Name(Label::Size(Size::Medium)), "medium med"),
    (Name(Label::Size(Size::Larger)), "larger bigger"),
    (Name(Label::Size(Size::Large)), "large big"),
    (Name(Label::Size(Size::Largest(1))), "largest biggest bottom"),
    (Word::Filler, "the it its number num nr id size sized back over directly index most"),
    (Word::Filler, "empty single free exposed available only"),
    (Word::Top, "top topmost upper uppermost"),
    (Word::And, "and"),
    (Word::Or, "or"),
    (Word::Is, "is are was were would has have holds contains means represents indicates"),
    (Word::Is, "denotes happens occurs appears comes stays remains must can should need"),
    (Word::No, "no"),
    (Word::Not, "not nothing never without cannot can't don't doesn't isn't won't"),
    (Word::Step, "step turn depth level"),
    (Word::Final, "final"),
    (Word::Then, "then next now finally lastly after afterwards"),
    (Word::Subject, "we you let's i'll we'll will that by so"),
    (Word::Continue, "continue continues continuing continued repeat"),
    (Word::Again, "again"),
    (Word::Correct, "correct valid legal work allowed"),
    (Cue(Cues::WRONG), "mistake wrong incorrect corrected correction redo retry restart revised"),
    (Cue(Cues::WRONG), "oops scratch"),
    (Cue(Cues::WAIT), "wait actually instead sorry try rather alternatively attempt draft option"),
    (Cue(Cues::ANSWER), "answer respuesta resposta risposta réponse antwort antwoord ответ 答"),
    (Cue(Cues::SUMMARY), "solution sequence list summary summarize summarise recap together"),
    (Cue(Cues::SUMMARY), "altogether result"),
    (Cue(Cues::LISTING), "moves steps actions"),
    (Cue(Cues::ASIDE), "example examples instance such sample note notice key once verify"),
    (Cue(Cues::ASIDE), "verification verifying check explanation illustrate illustration"),
    (Cue(Cues::ASIDE), "preview tip hint"),
    (Cue(Cues::ONWARD), "phase part stage remaining rest"),
    (Cue(Cues::MORE), "etc omitted"),
    (Word::Code, "def return import function assert print printf void fn"),
    (Word::Junk, "null none nan nil undefined"),
];

const CARDINALS: &str = "zero one two three four five six seven eight nine ten";
const ORDINALS: &str = "zeroth first second third fourth fifth sixth seventh eighth ninth tenth";

static BY_HASH: LazyLock<FxHashMap<u64, Word>> = LazyLock::new(|| {
    let listed = WORDS.iter().flat_map(|&(word, all)| all.split(' ').map(move |text| (text, word)));
    let counted = |all: &'static str, label: fn(u32) -> Label| {
        all.split(' ').zip((0..).map(move |number| Name(label(number))))
    };
    let all =
        listed.chain(counted(CARDINALS, Label::Number)).chain(counted(ORDINALS, Label::Order));
    all.map(|(text, word)| (hash(text), word)).collect()
});

/// FNV-1a of the word in lower case. At 64 bits it stands for the word itself.
pub(super) fn hash(word: &str) -> u64 {
    let mix = |hash: u64, letter: u32| (hash ^ u64::from(letter)).wrapping_mul(0x100_0000_01B3);
    word.chars().fold(0xCBF2_9CE4_8422_2325, |hash, letter| match letter {
        '’' => mix(hash, '\''.into()),
        _ if letter.is_ascii() => mix(hash, letter.to_ascii_lowercase().into()),
        _ => letter.to_lowercase().map(u32::from).fold(hash, mix),
    })
}

pub(super) fn look_up(hash: u64) -> Word {
    BY_HASH.get(&hash).copied().unwrap_or(Word::Other)
}
