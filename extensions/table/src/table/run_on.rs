//! Discord turns the line breaks of a pasted table into spaces. This finds its rows again.

use super::row::Row;

/// A table that ends elsewhere has more likely met a number in its last row's text.
const LAST_NUMBERS: [i64; 9] = [3, 4, 6, 8, 10, 12, 20, 66, 100];

/// A row starts at the number after the last row's. `None` if two words could start the same row.
pub(super) fn with_line_breaks(text: &str) -> Option<String> {
    let (mut lines, mut last) = (String::new(), None::<Row>);
    for word in text.split_whitespace() {
        let mut gap = ' ';
        match (Row::read(word, last.is_none()), &last) {
            (Some(row), Some(last)) if row.from == last.from => return None,
            (Some(row), Some(before)) if !row.follows(before) => {}
            (Some(row), _) => (gap, last) = ('\n', Some(row)),
            (None, _) => {}
        }
        lines.push(gap);
        lines.push_str(word);
    }
    LAST_NUMBERS.contains(&last?.to).then_some(lines)
}
