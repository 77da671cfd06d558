//! The number of pegs and the moves allowed between them.

use std::fmt;

use crate::{
    Error, Result,
    model::{
        error::quoted,
        limits::{MAX_PEGS, check_pegs},
        peg::{self, PegSet},
    },
};

/// The number of pegs, and the arcs along which a disk may move.
///
/// Rules with the same arcs are equal, however they were written. They display as
/// [`PuzzleBuilder::rules`](crate::PuzzleBuilder::rules) reads them.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Rules {
    pegs: u8,
    targets: [PegSet; MAX_PEGS as usize],
}

impl Rules {
    /// A disk may move between any two pegs.
    #[doc(hidden)]
    pub fn free(pegs: u8) -> Result<Self> {
        Self::from_fn(pegs, |_, _| true)
    }

    /// A disk may move only to the next peg, and from the last to the first.
    #[doc(hidden)]
    pub fn cyclic(pegs: u8) -> Result<Self> {
        Self::from_fn(pegs, |source, target| target == (source + 1) % pegs)
    }

    /// A disk may move only to a neighbouring peg.
    #[doc(hidden)]
    pub fn linear(pegs: u8) -> Result<Self> {
        Self::from_fn(pegs, |source, target| source.abs_diff(target) == 1)
    }

    /// Reads `free`, `cyclic`, `linear`, or arcs such as `AB,BC,CA`, in either case. The set of
    /// no arcs is `none`.
    #[doc(hidden)]
    pub fn parse(text: &str, pegs: u8) -> Result<Self> {
        match text.trim().to_ascii_lowercase().as_str() {
            "free" => Self::free(pegs),
            "cyclic" => Self::cyclic(pegs),
            "linear" => Self::linear(pegs),
            "none" => Self::from_fn(pegs, |_, _| false),
            _ => Self::parse_arcs(text, pegs),
        }
    }

    /// The number of pegs.
    #[doc(hidden)]
    pub fn pegs(&self) -> u8 {
        self.pegs
    }

    /// Whether there is an arc from `source` to `target`.
    #[doc(hidden)]
    pub fn allows(&self, source: u8, target: u8) -> bool {
        source < self.pegs && self.targets(source).contains(target)
    }

    /// Each source and target that a disk may move between, in order.
    #[doc(hidden)]
    pub fn arcs(&self) -> impl Iterator<Item = (u8, u8)> {
        (0..self.pegs).flat_map(|a| self.targets(a).iter().map(move |b| (a, b)))
    }

    /// Whether a disk may move between any two pegs.
    #[doc(hidden)]
    pub fn is_free(&self) -> bool {
        (0..self.pegs).all(|source| self.targets(source).len() == self.pegs - 1)
    }

    pub(crate) fn from_fn(pegs: u8, allows: impl Fn(u8, u8) -> bool) -> Result<Self> {
        let mut rules = Self { pegs: check_pegs(pegs.into())?, targets: Default::default() };
        for source in 0..pegs {
            let targets = (0..pegs).filter(|&target| target != source && allows(source, target));
            rules.targets[usize::from(source)] = targets.collect();
        }
        Ok(rules)
    }

    /// The rules of playing backwards, as a search from the goal does.
    pub(crate) fn reversed(&self) -> Self {
        Self::from_fn(self.pegs, |source, target| self.allows(target, source))
            .expect("the same number of pegs")
    }

    /// The pegs that a disk on `source` may move to.
    pub(crate) fn targets(&self, source: u8) -> PegSet {
        self.targets[usize::from(source)]
    }

    /// Three pegs and free moves: the puzzle whose lengths are sums of powers of two.
    pub(crate) fn is_classic(&self) -> bool {
        self.pegs == 3 && self.is_free()
    }

    pub(crate) fn name(&self) -> Option<&'static str> {
        let mut names = ["free", "cyclic", "linear", "none"].into_iter();
        names.find(|name| Self::parse(name, self.pegs).as_ref() == Ok(self))
    }

    fn parse_arcs(text: &str, pegs: u8) -> Result<Self> {
        let mut rules = Self::from_fn(pegs, |_, _| false)?;
        let unknown = || {
            let choices = "free, cyclic, linear, or arcs such as AB,BC,CA";
            Error::invalid(format!("unknown rules {}: use {choices}", quoted(text)))
        };
        let separator = |c: char| c == ',' || c == ';' || c.is_whitespace();
        for arc in text.split(separator).filter(|arc| !arc.is_empty()) {
            let mut letters = arc.chars().map(peg::from_letter);
            let (Some(Some(source)), Some(Some(target)), None) =
                (letters.next(), letters.next(), letters.next())
            else {
                return Err(unknown());
            };
            if source.max(target) >= pegs {
                let message = peg::no_such_peg(source.max(target), pegs);
                return Err(Error::invalid(message).about(&format!("arc {arc}")));
            }
            if source == target {
                return Err(Error::invalid(format!("arc {arc} leads from a peg to itself")));
            }
            rules.targets[usize::from(source)] = rules.targets(source).with(target);
        }
        if rules.arcs().next().is_none() { Err(unknown()) } else { Ok(rules) }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(name) = self.name() {
            return f.write_str(name);
        }
        let arcs = self.arcs().map(|(a, b)| String::from_iter([peg::letter(a), peg::letter(b)]));
        f.write_str(&arcs.collect::<Vec<_>>().join(","))
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rules({self} on {} pegs)", self.pegs)
    }
}
