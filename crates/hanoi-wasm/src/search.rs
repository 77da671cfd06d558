//! The options of calls that may search.

use std::ops::ControlFlow;

use hanoi_core::{Error, ErrorKind, Search};
use wasm_bindgen::prelude::*;

use crate::error::Result;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{ exact?: boolean; maxMemory?: string; timeout?: number }")]
    pub type SearchOptions;

    #[wasm_bindgen(method, getter)]
    fn exact(this: &SearchOptions) -> Option<bool>;
    #[wasm_bindgen(method, getter = maxMemory)]
    fn max_memory(this: &SearchOptions) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn timeout(this: &SearchOptions) -> Option<f64>;

    /// Milliseconds.
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

impl SearchOptions {
    /// Does `work` within these limits.
    ///
    /// The core has no clock here. So a call that runs out of time is cancelled, and made again
    /// without a search, which gives what reaching the memory limit would.
    pub fn run<T>(&self, mut work: impl FnMut(&Search) -> hanoi_core::Result<T>) -> Result<T> {
        let mut search = Search::new().exact(self.exact().unwrap_or(false));
        if let Some(size) = self.max_memory() {
            search = search.max_memory(Search::parse_memory(&size)?);
        }
        let Some(seconds) = self.timeout() else { return Ok(work(&search)?) };
        let deadline = now() + 1000.0 * Search::seconds(seconds)?.as_secs_f64();
        let timed = search.clone().on_progress(move |_| {
            if now() < deadline { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        match work(&timed) {
            Err(error) if error.kind() == ErrorKind::Cancelled => {}
            done => return Ok(done?),
        }
        match work(&search.max_memory(0)) {
            Err(error) if error.kind() == ErrorKind::Limit => {
                let message = format!("the search did not end within the timeout of {seconds} s");
                Err(Error::new(ErrorKind::Limit, message).into())
            }
            done => Ok(done?),
        }
    }
}
