//! Development tasks, run as `cargo xtask TASK`.

mod bench;
mod dist;
mod process;
mod web;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Measure a release build, and print a Markdown table
    Bench(bench::Args),
    /// Write an archive with the program, the page and the quick starts into dist/
    Dist(dist::Args),
    /// Build the web page as dist/index.html
    Web,
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Bench(args) => bench::run(args),
        Task::Dist(args) => dist::run(args),
        Task::Web => web::run(),
    }
}
