//! `bindgen MODULE.wasm FOLDER` writes the JavaScript side of the page's bindings.
//!
//! It is a program of its own, behind a feature, so that only `cargo xtask web` waits for it to
//! compile. Cargo.lock keeps it at the same version as `wasm-bindgen`, which the two require.

use std::env;

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [_, module, folder] = &env::args_os().collect::<Vec<_>>()[..] else {
        bail!("usage: bindgen MODULE.wasm FOLDER");
    };
    Bindgen::new()
        .input_path(module)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}
