//! `cargo xtask dist`: an archive to download, with the program, the page and the quick starts.

mod archive;
mod licences;

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::{
    process::{cargo, execute, output, root},
    web,
};
use archive::Entry;

const PACKAGE: &str = "curling-cli";
const DOCUMENTS: [&str; 5] = [
    "docs/quick-start.en.md",
    "docs/quick-start.ja.md",
    "docs/quick-start.zh.md",
    "LICENSE-APACHE",
    "LICENSE-MIT",
];

#[derive(clap::Args)]
pub struct Args {
    /// The system to build for, such as x86_64-pc-windows-gnu [default: this one]
    #[arg(long, value_name = "TRIPLE")]
    target: Option<String>,
    /// Take the page from this file instead of building it
    #[arg(long, value_name = "FILE")]
    page: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<()> {
    let target = args.target.map_or_else(|| ask_rustc(&["--print", "host-tuple"]), Ok)?;
    let is_windows = target.contains("-windows-");
    let metadata = ["metadata", "--locked", "--format-version=1", "--filter-platform", &target];
    let metadata: Value = serde_json::from_str(&output(cargo().args(metadata))?)?;

    let mut entries = Vec::new();
    for path in DOCUMENTS {
        entries.push(Entry::of_file(&root().join(path))?);
    }
    build_program(&target)?;
    let built = metadata["target_directory"].as_str().context("Cargo names no target folder")?;
    let program = if is_windows { "curling.exe" } else { "curling" };
    let program = Path::new(built).join(&target).join("release").join(program);
    entries.push(Entry { is_program: true, ..Entry::of_file(&program)? });

    let page = args.page.map_or_else(|| web::run().map(|()| root().join("dist/index.html")), Ok)?;
    entries.push(Entry { name: "index.html".into(), ..Entry::of_file(&page)? });
    entries.push(Entry::new("THIRD-PARTY-LICENSES.txt", licences::collect(&metadata, &target)?));

    let name = format!("curling-{}-{target}", env!("CARGO_PKG_VERSION"));
    let (extension, bytes) = if is_windows {
        ("zip", archive::zip(&name, &entries)?)
    } else {
        ("tar.gz", archive::tar_gz(&name, &entries)?)
    };
    let path = root().join(format!("dist/{name}.{extension}"));
    fs::create_dir_all(root().join("dist"))?;
    fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
    println!("{}", path.display());
    Ok(())
}

fn build_program(target: &str) -> Result<()> {
    let library = ask_rustc(&["--print", "target-libdir", "--target", target])?;
    ensure!(
        Path::new(&library).is_dir(),
        "Rust's library for {target} is missing. Add it with `rustup target add {target}`, or see \
         `.ci/cross` in docs/development.md."
    );
    let mut build = cargo();
    build.args(["build", "--locked", "--release", "--package", PACKAGE, "--target", target]);
    build.env("CARGO_PROFILE_RELEASE_STRIP", "true");
    // With the C library inside it, the program needs no DLL of Visual C++ and no recent glibc.
    if !target.contains("-apple-") {
        let flags = env::var("RUSTFLAGS").unwrap_or_default();
        build.env("RUSTFLAGS", flags + " -C target-feature=+crt-static");
    }
    execute(&mut build)
}

fn ask_rustc(args: &[&str]) -> Result<String> {
    output(Command::new(env::var_os("RUSTC").unwrap_or("rustc".into())).args(args))
}
