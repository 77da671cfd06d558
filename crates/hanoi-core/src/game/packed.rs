//! A game as bytes, so that JavaScript can keep it in its own memory. They are never stored, and
//! may change with any release.

use super::{Game, HintPath};
use crate::{
    Error, Move, Puzzle, Result, Solution,
    solution::stored::{take_move, write_move},
};

impl Game {
    /// The moves, and the path of the hints: a new one might lead back to where the player was.
    #[doc(hidden)]
    pub fn pack(&self) -> Vec<u8> {
        let line = |moves: &[Move]| String::from_iter(moves.iter().copied().map(write_move)) + "\n";
        let mut bytes = line(&self.moves).into_bytes();
        if let Some(HintPath { behind, ahead, rest, off_path, proven }) = &self.hint_path {
            let lines = [line(behind), line(ahead), line(off_path), format!("{proven}\n")];
            bytes.extend(lines.concat().bytes().chain(rest.rest().to_bytes()));
        }
        bytes
    }

    #[doc(hidden)]
    pub fn unpack(puzzle: &Puzzle, bytes: &[u8]) -> Result<Self> {
        let text =
            std::str::from_utf8(bytes).map_err(|_| Error::invalid("it is no packed game"))?;
        let moves = |mut line| Vec::from_iter(std::iter::from_fn(|| take_move(&mut line)));
        let (lines, mut game) = (Vec::from_iter(text.splitn(6, '\n')), puzzle.game());
        for played in moves(lines[0]) {
            game.play(played.source(), played.target())?;
        }
        if let [_, behind, ahead, off_path, proven, rest] = lines[..] {
            let [behind, ahead, off_path] = [behind, ahead, off_path].map(moves);
            let (rest, proven) = (Solution::from_bytes(rest.as_bytes())?.moves(), proven == "true");
            game.hint_path = Some(HintPath { behind, ahead, rest, off_path, proven });
        }
        Ok(game)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Search, model::random::Random};

    #[test]
    fn a_game_that_is_packed_after_each_turn_gives_the_same_hints() {
        let puzzle =
            Puzzle::builder().pegs(5).start("ABCDEDCBA").goal("EEABCADBC").build().unwrap();
        let (mut kept, mut packed) = (puzzle.game(), puzzle.game());
        let (search, mut random) = (Search::new().max_memory(0), Random::new(1));
        for _ in 0..200 {
            let hint = kept.hint(&search).unwrap();
            assert_eq!(packed.hint(&search).unwrap(), hint);
            let (choice, stray) = (random.below(4), kept.allowed_moves()[0]);
            let next = hint.filter(|_| choice > 1).unwrap_or(stray);
            for game in [&mut kept, &mut packed] {
                match choice {
                    0 => game.undo(),
                    _ => game.play(next.source(), next.target()).ok(),
                };
            }
            packed = Game::unpack(&puzzle, &packed.pack()).unwrap();
            assert_eq!(packed, kept);
        }
    }
}
