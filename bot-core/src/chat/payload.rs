//! The parts of a button's payload: `VERSION:HEAD:CHECK:COMMAND:DATA`.
//! `docs/formats.md` describes them. Buttons that are already posted depend on every detail.

use super::reply::{Action, clean};

/// The version of a button that anyone may press.
pub(crate) const OPEN: &str = "3";

/// The version of a button for one person, whose check is signed for them.
pub(crate) const PERSONAL: &str = "4";

/// In these versions, text means what its signs say, whatever people mean by them.
pub(crate) const LITERAL_OPEN: &str = "1";
pub(crate) const LITERAL_PERSONAL: &str = "2";

pub(crate) const KINDS: [(char, Action); 5] = [
    ('p', Action::Press),
    ('r', Action::Rerun),
    ('c', Action::Correct),
    ('a', Action::Ask),
    ('s', Action::SecondRoll),
];

/// The parts of a payload, not yet checked.
pub(crate) struct Fields<'p> {
    pub version: &'p str,
    pub head: &'p str,
    pub check: &'p str,
    pub path: &'p str,
    pub stored: &'p str,
    pub action: Action,
    /// Whether `stored` is the number of the state line that holds the data.
    pub is_in_state: bool,
    pub is_personal: bool,
    pub is_literal: bool,
}

/// Text as it will come back from a line of state, which platforms leave unchanged.
pub fn as_state(text: &str) -> String {
    // Telegram also deletes three combining marks, and thins out runs of direction marks.
    let is_altered = |c| matches!(c, '\u{30A}' | '\u{333}' | '\u{33F}' | '\u{200E}' | '\u{200F}');
    clean(text).replace(is_altered, "").trim().to_owned()
}

/// The kind, the button's index, and the code of its message's language unless that is English.
pub(crate) fn head(kind: char, index: usize, language: &str) -> String {
    format!("{kind}{index}{}", if language == "en" { "" } else { language })
}

/// The code of the language that a [`head`] names.
pub(crate) fn language_of(head: &str) -> &str {
    match head.rsplit_once(|c: char| c.is_ascii_digit()) {
        Some((_, code)) if !code.is_empty() => code,
        _ => "en",
    }
}

pub(crate) fn fields(payload: &str) -> Option<Fields<'_>> {
    let parts: Vec<_> = payload.splitn(5, ':').collect();
    let [version @ (LITERAL_OPEN | LITERAL_PERSONAL | OPEN | PERSONAL), head, check, path, stored] =
        parts[..]
    else {
        return None;
    };
    let kind = head.chars().next()?;
    let (_, action) = KINDS.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(&kind))?;
    Some(Fields {
        version,
        head,
        check,
        path,
        stored,
        action,
        is_in_state: kind.is_ascii_uppercase(),
        is_personal: matches!(version, LITERAL_PERSONAL | PERSONAL),
        is_literal: matches!(version, LITERAL_OPEN | LITERAL_PERSONAL),
    })
}
