//! `cargo xtask web`: builds the page as one file, `dist/index.html`.

use std::{
    env::{self, consts::EXE_SUFFIX},
    fs,
    path::{Path, PathBuf},
    process::Command,
    thread,
};

use anyhow::{Result, bail};

use crate::process::{cargo, execute, output, root};

const TARGET: &str = "wasm32-unknown-unknown";
/// A release for which conda-forge has both the compiler and the WebAssembly library.
const CONDA_RUST: &str = "1.96.0";
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

pub fn run() -> Result<()> {
    // Its own folder, since another compiler's output would evict the native build's.
    let build = root().join("target/web");

    let web = root().join("web");
    let bindgen = ["--locked", "--package=xtask", "--bin=bindgen", "--features=bindgen"];
    let prepare_tools = || {
        let modified = |file| fs::metadata(web.join(file)).and_then(|file| file.modified()).ok();
        if modified("node_modules/.package-lock.json") < modified("package-lock.json") {
            execute(Command::new(NPM).args(["ci", "--ignore-scripts"]).current_dir(&web))?;
        }
        execute(cargo().arg("build").args(bindgen))
    };

    // Most of the engine's build uses one core, so the tools are made ready meanwhile.
    thread::scope(|scope| {
        let tools = scope.spawn(prepare_tools);
        execute(
            cargo()
                .args(["build", "--locked", "--release", "--package=curling-wasm"])
                // The solver is built for speed, and the rest for size.
                .args(["--config", "profile.release.opt-level='s'"])
                .args(["--config", "profile.release.package.curling.opt-level=3"])
                .args(["--target", TARGET, "--target-dir"])
                .arg(&build)
                .env("RUSTC", wasm_compiler(&build.join("toolchain"))?),
        )?;
        tools.join().expect("preparing the tools does not panic")
    })?;
    let module = build.join(TARGET).join("release/curling_wasm.wasm");
    execute(cargo().arg("run").args(bindgen).arg(module).arg("web/bindings"))?;
    execute(Command::new("node").arg("build.js").current_dir(&web))
}

/// A `rustc` that can build WebAssembly: the usual one, or else one installed in `fallback`.
fn wasm_compiler(fallback: &Path) -> Result<PathBuf> {
    let usual = PathBuf::from(env::var_os("RUSTC").unwrap_or("rustc".into()));
    let spare = fallback.join(format!("bin/rustc{EXE_SUFFIX}"));
    if let Some(ready) = [&usual, &spare].into_iter().find(|rustc| has_target(rustc)) {
        return Ok(ready.clone());
    }

    eprintln!("The {TARGET} target is missing. Asking rustup for it.");
    if execute(Command::new("rustup").args(["target", "add", TARGET])).is_ok() && has_target(&usual)
    {
        return Ok(usual);
    }

    eprintln!("rustup could not add it. Installing Rust {CONDA_RUST} from conda-forge instead.");
    let host = output(Command::new(&usual).args(["--print", "host-tuple"]))?;
    let packages = ["rust".to_owned(), format!("rust-std-{TARGET}"), format!("rust-std-{host}")];
    let installed = execute(
        Command::new("micromamba")
            .args(["create", "--quiet", "--yes", "--no-deps", "--channel=conda-forge", "--prefix"])
            .arg(fallback)
            .args(packages.map(|package| format!("{package}={CONDA_RUST}"))),
    );
    if let Err(error) = installed {
        bail!("{error:#}\nInstall Rust's {TARGET} target, or micromamba, and try again.");
    }
    Ok(spare)
}

fn has_target(rustc: &Path) -> bool {
    output(Command::new(rustc).args(["--print", "target-libdir", "--target", TARGET]))
        .is_ok_and(|folder| Path::new(&folder).is_dir())
}
