//! The tests alone, as `oj test` takes them.

use crate::{Files, Package};

impl Package {
    /// Each test as an `.in` file and an `.out` file.
    pub fn flat(&self) -> Files {
        let mut files = Files::new();
        for (name, test) in self.numbered_tests() {
            let (input, output) = self.input_and_output(&test.boards);
            files.insert(format!("{name}.in"), input.into());
            files.insert(format!("{name}.out"), output.into());
        }
        files
    }
}
