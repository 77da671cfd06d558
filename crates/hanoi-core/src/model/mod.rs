//! What a puzzle is made of, and which moves are legal. Nothing here solves anything.

pub(crate) mod board;
pub(crate) mod builder;
pub(crate) mod count;
mod drawing;
pub(crate) mod error;
pub(crate) mod legality;
pub(crate) mod limits;
pub(crate) mod named;
pub(crate) mod peg;
pub(crate) mod peg_graph;
pub(crate) mod position;
pub(crate) mod position_text;
pub(crate) mod puzzle;
pub(crate) mod random;
mod resize;
pub(crate) mod rules;
pub(crate) mod single_move;
