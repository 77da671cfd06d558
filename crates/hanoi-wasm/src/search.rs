//! The options of calls that may search.

use std::ops::ControlFlow;

use hanoi_core::{Error, ErrorKind, Search, glue::Given};
use wasm_bindgen::prelude::*;

use crate::error::{Result, Thrown};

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
    /// The core has no clock here, so a search that runs out of time is cancelled.
    pub fn timed(&self) -> Result<Search> {
        let Some(seconds) = self.timeout() else { return self.untimed() };
        let deadline = now() + 1000.0 * Search::seconds(seconds)?.as_secs_f64();
        Ok(self.untimed()?.on_progress(move |_| {
            if now() < deadline { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        }))
    }

    fn untimed(&self) -> Result<Search> {
        let memory = self.max_memory().map(|size| Search::parse_memory(&size)).transpose()?;
        Ok(Search::new().exact(self.exact().unwrap_or(false)).given(memory, Search::max_memory))
    }

    /// Does `work` within these limits. If it runs out of time, it is done again without a search,
    /// which gives what reaching the memory limit would.
    pub fn run<T>(&self, mut work: impl FnMut(&Search) -> hanoi_core::Result<T>) -> Result<T> {
        match work(&self.timed()?) {
            Err(error) if error.kind() == ErrorKind::Cancelled => {}
            done => return Ok(done?),
        }
        work(&self.untimed()?.max_memory(0)).map_err(|error| self.late(error, ErrorKind::Limit))
    }

    /// An error of this `kind` means that the time has run out.
    pub fn late(&self, error: Error, kind: ErrorKind) -> Thrown {
        match self.timeout().filter(|_| error.kind() == kind) {
            Some(seconds) => {
                let message = format!("the search did not end within the timeout of {seconds} s");
                Error::new(ErrorKind::Limit, message).into()
            }
            None => error.into(),
        }
    }
}
