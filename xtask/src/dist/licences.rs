//! The licences of the crates inside the program, most of which ask to be passed on with it.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::{Context, Result};
use serde_json::Value;

use super::PACKAGE;
use crate::process::{cargo, output};

const HEADING: &str = "\
The program is built with Rust's standard library (MIT OR Apache-2.0), the C library of its system
(on Linux the GNU C Library, LGPL-2.1-or-later), and the crates below.
";

/// A list of the crates, and then each different licence text once, under the crates that have it.
pub fn collect(metadata: &Value, target: &str) -> Result<String> {
    let tree = ["tree", "--locked", "--edges=normal,no-proc-macro", "--prefix=none"];
    let tree = output(cargo().args(tree).args(["--package", PACKAGE, "--target", target]))?;
    let mut list = String::new();
    let mut texts: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for package in metadata["packages"].as_array().context("Cargo lists no packages")? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        let is_ours = package["source"].is_null();
        if is_ours || !tree.lines().any(|line| line == name) {
            continue;
        }
        list += &format!("{name}: {}\n", field("license"));
        let folder = Path::new(field("manifest_path")).with_file_name("");
        for path in fs::read_dir(folder)?.map(|entry| entry.map(|entry| entry.path())) {
            let path = path?;
            if is_licence(&path) {
                let text = String::from_utf8_lossy(&fs::read(path)?).trim().to_owned();
                texts.entry(text).or_default().push(name.clone());
            }
        }
    }
    let rule = "=".repeat(79);
    let texts =
        texts.iter().map(|(text, names)| format!("\n{rule}\n{}\n\n{text}\n", names.join("\n")));
    Ok(format!("{HEADING}\n{list}{}", String::from_iter(texts)))
}

fn is_licence(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
    path.is_file() && ["LICEN", "COPY", "NOTICE"].iter().any(|start| name.starts_with(start))
}
