//! On Linux, puts the C library inside a release build, if the system has it in that form. Loading
//! shared libraries takes longer than solving a contest file does. Addresses stay randomised.
//!
//! Rust's own flag for this, `crt-static`, cannot be set by a package for `cargo install`.

use std::{env, fs, io, path::Path, process::Command};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let [target, host, profile, folder] =
        ["TARGET", "HOST", "PROFILE", "OUT_DIR"].map(|name| env::var(name).unwrap_or_default());
    let needed = ["libc.a", "libm.a", "libgcc_eh.a", "rcrt1.o"];
    if target.ends_with("-linux-gnu")
        && target == host
        && profile == "release"
        && needed.into_iter().all(is_installed)
    {
        // Each library that Rust asks for is found here first, as a script that names the archives.
        for name in ["gcc_s", "util", "rt", "pthread", "m", "dl", "c"] {
            let archive = if name == "gcc_s" { "gcc_eh" } else { name };
            let script = format!("GROUP(-l:lib{archive}.a -l:libgcc.a -l:libgcc_eh.a)");
            fs::write(Path::new(&folder).join(format!("lib{name}.so")), script)?;
        }
        println!("cargo::rustc-link-search=native={folder}\ncargo::rustc-link-arg=-static-pie");
    }
    Ok(())
}

fn is_installed(file: &str) -> bool {
    let found = Command::new("cc").arg(format!("-print-file-name={file}")).output();
    found.is_ok_and(|found| Path::new(String::from_utf8_lossy(&found.stdout).trim()).is_file())
}
