//! The core's errors, thrown as the `HanoiError` of `web/package/src/error.ts`.

use hanoi_core::{Error, ErrorKind, FaultKind};
use wasm_bindgen::prelude::*;

pub type Result<T> = std::result::Result<T, Thrown>;

#[wasm_bindgen(raw_module = "../error.js")]
extern "C" {
    type HanoiError;

    #[wasm_bindgen(constructor)]
    fn new(kind: &str, message: &str, fault: Option<&str>) -> HanoiError;
}

pub struct Thrown(Error);

impl From<Error> for Thrown {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

impl From<Thrown> for JsValue {
    fn from(Thrown(error): Thrown) -> Self {
        let kind = match error.kind() {
            ErrorKind::IllegalMove => "illegal_move",
            ErrorKind::OutOfRange => "out_of_range",
            ErrorKind::Unreachable => "unreachable",
            ErrorKind::Limit => "limit",
            _ => "invalid_input",
        };
        HanoiError::new(kind, &error.to_string(), error.fault().map(FaultKind::name)).into()
    }
}
