//! Development tasks, run as `cargo xtask TASK`.

mod web;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the web page as dist/index.html
    Web,
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Web => web::run(),
    }
}
