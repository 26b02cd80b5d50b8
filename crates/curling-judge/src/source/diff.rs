//! Comparing an edited copy with the file that the user has.

use similar::{DiffOp, TextDiff};

use super::Source;

impl Source {
    /// A unified diff from the file as it was saved to `edited`.
    ///
    /// It is text, so it cannot hold a line that is not UTF-8. If the lines around a change have
    /// such a comment they are left out, and if the changed line has one there is no diff.
    pub fn diff(&self, edited: &str) -> Option<String> {
        let new = self.bytes_with(edited);
        let (old, new) = (String::from_utf8_lossy(&self.bytes), String::from_utf8_lossy(&new));
        let diff = TextDiff::from_lines(&*old, &*new);
        // `patch` takes a name to end at a space, unless a tab follows it.
        let name = self.name.clone() + if self.name.contains(' ') { "\t" } else { "" };
        let with_context =
            |lines| diff.unified_diff().context_radius(lines).header(&name, &name).to_string();
        [2, 1, 0].into_iter().map(with_context).find(|patch| !patch.contains(['\u{fffd}', '\0']))
    }

    /// The line of the file that became `line` of `edited`, or the last one before it.
    pub fn line_before_editing(&self, edited: &str, line: usize) -> usize {
        line_in(&self.text, edited, line)
    }
}

fn line_in(original: &str, edited: &str, line: usize) -> usize {
    // Indenting a line, or mending its false spaces, leaves it the same line.
    let [original, edited] = [original, edited].map(|text| {
        Vec::from_iter(
            text.lines()
                .map(|line| String::from_iter(line.chars().filter(char::is_ascii_alphanumeric))),
        )
    });
    let operations = similar::capture_diff_slices(similar::Algorithm::Myers, &original, &edited);
    let holder = operations.iter().find(|it| it.new_range().contains(&(line - 1)));
    holder.map_or(line, |it: &DiffOp| {
        (it.old_range().start + line - it.new_range().start).min(it.old_range().end).max(1)
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn lines_are_traced_back_through_an_earlier_edit() {
        let traced =
            |edited, lines: [usize; 3]| lines.map(|n| super::line_in("a\nb\nc\n", edited, n));
        assert_eq!(traced("a\nnew\nb\nc\n", [2, 3, 4]), [1, 2, 3]);
        assert_eq!(traced("b\nC\nd\n", [1, 2, 3]), [2, 3, 3]);
        assert_eq!(traced("loop\n  a\n  b\n  c\n", [2, 3, 4]), [1, 2, 3]);
    }
}
