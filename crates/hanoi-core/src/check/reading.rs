//! What the reader is told about a puzzle and its options.

use hanoi_reader::{Layout, MAX_TEXT_BYTES, Names, Options, Syntax, Text};

use super::CheckOptions;
use crate::{Error, FirstPeg, Puzzle, Result, notation::Notation};

pub(super) fn options(puzzle: &Puzzle, options: &CheckOptions) -> Result<Options> {
    let syntax = match (options.strict, &options.pattern) {
        (Some(_), Some(_)) => return Err(Error::invalid("give strict or pattern, not both")),
        (Some(notation), None) => Syntax::Strict(strict(notation)),
        (None, Some(pattern)) => Syntax::Pattern(pattern.parse().map_err(Error::invalid)?),
        (None, None) => Syntax::Any,
    };
    if options.as_game && options.final_block {
        return Err(Error::invalid("give final or as_game, not both: a game has no final answer"));
    }
    let (pegs, disks) = (options.peg_names.as_deref(), options.disk_names.as_deref());
    for (thing, names, wanted) in
        [("peg", pegs, puzzle.pegs().into()), ("disk", disks, puzzle.disks())]
    {
        if let Some(given) = names.map(<[_]>::len).filter(|&it| it != wanted as usize) {
            let message = format!("{thing} names: {given} given, but the puzzle needs {wanted}");
            return Err(Error::invalid(message));
        }
    }
    // Anywhere but in a game, the first forbidden move ends the play.
    let pairs = (0..puzzle.pegs()).flat_map(|a| (0..puzzle.pegs()).map(move |b| (a, b)));
    let refused = pairs.filter(|&(a, b)| options.as_game && !puzzle.rules().allows(a, b));
    Ok(Options {
        pegs: puzzle.pegs(),
        start: puzzle.start().by_disk().to_vec(),
        source: puzzle.start().tower_peg(),
        target: puzzle.goal().tower_peg(),
        first_peg: options.first_peg.map(FirstPeg::number),
        names: Names::new(pegs, disks).map_err(Error::invalid)?,
        syntax,
        final_block: options.final_block,
        is_game: options.as_game,
        refused: refused.collect(),
    })
}

fn strict(notation: Notation) -> hanoi_reader::Notation {
    let spelling = notation.spelling();
    let lines = Layout::Lines {
        header: spelling.header.trim_ascii_end(),
        before: [spelling.before_disk, Some(spelling.before_source), Some(spelling.before_target)],
        takes_letters: spelling.first_peg.is_none(),
    };
    let layout = if notation == Notation::Json { Layout::Json } else { lines };
    hanoi_reader::Notation { name: notation.name(), layout }
}

/// For work that needs all of a text at once.
pub(crate) fn whole_text(bytes: &[u8]) -> Result<Text<'_>> {
    let too_long = || Error::limit("the text is too long: the limit is 256 MiB");
    (bytes.len() <= MAX_TEXT_BYTES).then(|| Text::new(bytes)).ok_or_else(too_long)
}

pub(super) fn too_long() -> Error {
    Error::limit("the text is too long: unless it is one plain list of moves, the limit is 256 MiB")
}
