//! Corrections and hints are edits of the typed text.

use crate::basics::Place;
use crate::basics::characters::trim;

/// `text` with each place replaced. The places are in order and do not overlap.
pub(super) fn edit(text: &str, edits: &[(Place, &str)]) -> String {
    let mut edited = String::with_capacity(text.len() + 8);
    let mut copied = 0;
    for (place, replacement) in edits {
        edited.extend([text.get(copied..place.start()).unwrap_or_default(), replacement]);
        copied = copied.max(place.end());
    }
    edited.push_str(text.get(copied..).unwrap_or_default());
    trim(&edited).to_owned()
}
