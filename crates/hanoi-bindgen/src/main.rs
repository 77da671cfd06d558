//! `hanoi-bindgen MODULE FOLDER` writes the JavaScript that loads a WebAssembly module.
//!
//! It does the job of the `wasm-bindgen` command, which must be of exactly the library's version.
//! Here `Cargo.lock` sees to that, and nothing has to be installed.

use std::{env, error::Error, fs, num::NonZeroU64, path::PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let paths: Vec<_> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [module, folder] = &paths[..] else {
        return Err("usage: hanoi-bindgen MODULE FOLDER".into());
    };
    Bindgen::new()
        .input_path(module)
        .out_name("hanoi")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .generate(folder)?;
    let bytes = fs::read(folder.join("hanoi_bg.wasm"))?;

    // The package holds the module as text, which Node and every bundler load in the same way.
    let text = BASE64_STANDARD.encode(&bytes);
    fs::write(folder.join("base64.ts"), format!("export const base64: string = \"{text}\";\n"))?;

    // The page can wait for it to be unpacked, and is much smaller for that.
    // Further rounds of Zopfli take seconds each, and gain little.
    let options = zopfli::Options { iteration_count: NonZeroU64::MIN, ..Default::default() };
    let mut packed = Vec::new();
    zopfli::compress(options, zopfli::Format::Gzip, &bytes[..], &mut packed)?;
    Ok(fs::write(folder.join("hanoi.wasm.gz"), packed)?)
}
