//! The words that the reader knows. Each is a part of a move, or English grammar. None says
//! what a passage is for.

use crate::{
    label::{Label, Size},
    token::Kind,
};

/// No known word is longer.
const LONGEST: usize = 16;

pub(crate) fn look_up(word: &str) -> Kind {
    if !word.is_ascii() {
        return foreign(&word.to_lowercase());
    }
    let mut buffer = [0; LONGEST];
    let Some(lower) = buffer.get_mut(..word.len()) else { return Kind::Word };
    lower.copy_from_slice(word.as_bytes());
    lower.make_ascii_lowercase();
    grammar(lower).or_else(|| name(lower).map(Kind::Label)).unwrap_or(Kind::Word)
}

#[rustfmt::skip]
fn grammar(word: &[u8]) -> Option<Kind> {
    Some(match word {
        b"move" | b"moving" | b"moved" | b"take" | b"put" | b"place" | b"transfer" | b"shift"
        | b"go" | b"goes" | b"carry" | b"movedisk" => Kind::Verb,
        b"moves" => Kind::Moves,
        b"disk" | b"disc" | b"ring" | b"plate" | b"disco" | b"disque" | b"scheibe" | b"schijf"
        | b"dysk" => Kind::Disk,
        b"disks" | b"discs" | b"rings" | b"plates" | b"subtower" | b"substack" | b"everything"
        | b"both" | b"them" | b"discos" | b"disques" | b"dischi" | b"scheiben" => Kind::Disks,
        b"peg" | b"rod" | b"tower" | b"pole" | b"post" | b"stack" | b"pillar" | b"column"
        | b"needle" | b"pin" | b"stick" | b"pile" | b"spindle" => Kind::Peg,
        b"from" | b"off" => Kind::From,
        b"de" | b"del" | b"desde" | b"du" | b"da" | b"dal" | b"von" | b"vom" | b"van" | b"fra"
        | b"dari" => Kind::ForeignFrom,
        b"to" | b"onto" | b"into" => Kind::To,
        b"on" | b"atop" => Kind::On,
        b"of" => Kind::Of,
        b"the" | b"it" | b"its" | b"number" | b"num" | b"nr" | b"no" | b"id" | b"index" | b"size"
        | b"sized" | b"back" | b"over" | b"directly" | b"most" | b"empty" | b"single"
        | b"remaining" => Kind::Filler,
        b"top" | b"topmost" | b"upper" | b"uppermost" => Kind::Top,
        b"and" | b"then" | b"next" | b"now" | b"finally" | b"lastly" | b"afterwards" | b"so"
        | b"we" | b"you" | b"let" => Kind::Then,
        b"or" => Kind::Or,
        b"is" | b"are" | b"was" | b"were" | b"has" | b"have" | b"holds" | b"contains" | b"with"
        | b"this" | b"that" | b"which" => Kind::Statement,
        b"must" | b"can" | b"could" | b"should" | b"would" | b"will" | b"may" => Kind::Modal,
        b"not" | b"never" | b"cannot" => Kind::Not,
        b"step" | b"turn" => Kind::Step,
        b"etc" => Kind::Ellipsis,
        b"null" | b"none" | b"nan" | b"nil" | b"undefined" => Kind::Junk,
        _ => return None,
    })
}

#[rustfmt::skip]
fn name(word: &[u8]) -> Option<Label> {
    Some(match word {
        b"left" | b"leftmost" => Label::Left,
        b"middle" | b"mid" | b"center" | b"centre" | b"central" => Label::Middle,
        b"right" | b"rightmost" | b"last" => Label::Right,
        b"source" | b"src" | b"origin" | b"start" | b"starting" | b"initial" | b"orig" | b"beg"
        | b"begin" => Label::Source,
        b"auxiliary" | b"auxillary" | b"aux" | b"spare" | b"helper" | b"help" | b"temporary"
        | b"temp" | b"tmp" | b"via" | b"intermediate" | b"buffer" => Label::Spare,
        b"target" | b"destination" | b"dest" | b"dst" | b"des" | b"tgt" | b"end"
        | b"goal" => Label::Target,
        b"first" | b"one" => Label::Ordinal(1),
        b"second" | b"two" => Label::Ordinal(2),
        b"third" | b"three" => Label::Ordinal(3),
        b"fourth" | b"four" => Label::Ordinal(4),
        b"fifth" | b"five" => Label::Ordinal(5),
        b"smallest" | b"tiny" => Label::Size(Size::Smallest(1)),
        b"small" | b"little" => Label::Size(Size::Small),
        b"smaller" => Label::Size(Size::Smaller),
        b"medium" | b"med" => Label::Size(Size::Medium),
        b"larger" | b"bigger" => Label::Size(Size::Larger),
        b"large" | b"big" => Label::Size(Size::Large),
        b"largest" | b"biggest" | b"bottom" => Label::Size(Size::Largest(1)),
        _ => return None,
    })
}

/// What the likeness of lines cannot tell: which number is the disk, and which peg the source.
fn foreign(word: &str) -> Kind {
    match word {
        "krążek" | "диск" => Kind::Disk,
        "диски" | "дисков" => Kind::Disks,
        "från" | "từ" | "из" | "от" | "с" | "со" | "从" | "從" | "من" | "από" => {
            Kind::ForeignFrom
        }
        _ => Kind::Word,
    }
}
