//! What only the web page needs. `web/page/src/solver.ts` has the types of its JSON.

mod debug;
mod play;
mod practise;
mod step;

use hanoi_core::{Move, Search};
use serde_json::{Value, json};

/// The most memory for a search, which a phone can spare.
const MEMORY: u64 = 128 << 20;

fn search() -> Search {
    Search::new().max_memory(MEMORY)
}

fn record(played: Move) -> Value {
    json!({ "disk": played.disk(), "source": played.source(), "target": played.target() })
}
