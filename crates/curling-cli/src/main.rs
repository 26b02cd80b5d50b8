//! The `curling` command.

fn main() {}
