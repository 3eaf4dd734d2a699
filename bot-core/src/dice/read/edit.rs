//! Corrections and hints are edits of the typed text.

use super::characters::trim;
use crate::dice::Span;

/// `text` with each span replaced. The spans are in order and do not overlap.
pub(super) fn edit(text: &str, edits: &[(Span, &str)]) -> String {
    let mut edited = String::with_capacity(text.len() + 8);
    let mut copied = 0;
    for (span, replacement) in edits {
        edited.extend([text.get(copied..span.start()).unwrap_or_default(), replacement]);
        copied = copied.max(span.end());
    }
    edited.push_str(text.get(copied..).unwrap_or_default());
    trim(&edited).to_owned()
}
