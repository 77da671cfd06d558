//! The WebAssembly under the npm package and the web page. None of it is public: `web/package`
//! checks each argument before it comes here, and gives each result its type.
//!
//! A count crosses as decimal text, moves as a flat list of disk, source and target, and anything
//! larger as JSON. A puzzle crosses as its parts and is built again for each call, so that only
//! solutions and games hold memory here, and `web/package/src/held.ts` frees that.

// wasm-bindgen exports what is `pub`, from any module.
#![allow(unreachable_pub)]

mod checking;
mod error;
mod game;
mod generate;
mod lesson;
mod memory;
mod moves;
mod page;
mod puzzle;
mod search;
mod solution;
