//! The solvers, through the public API, against oracles that know nothing of their formulas.

mod choice;
mod classic;
mod conversions;
mod effort;
mod game;
mod graph;
mod index_of;
mod input;
mod many_pegs;
mod near_shortest;
mod notations;
mod oracle;
mod search;
mod stored;
mod three_pegs;
mod vectors;
