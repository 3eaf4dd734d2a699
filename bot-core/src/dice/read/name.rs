//! The name at the end of a roll: in quotes, or after `#`.

use super::characters::{cut, is_blank, is_double_quote, is_single_quote, normalize, trim};
use super::edit::edit;
use crate::dice::limits::MAX_NAME_CHARACTERS;
use crate::dice::{Error, Place, Problem};

/// Reads what follows a roll's notation at byte `start`.
/// Returns the name, if any, and where the next roll begins.
pub(super) fn read(text: &str, start: usize) -> Result<(Option<String>, usize), Error> {
    let Some(opener) = text[start..].chars().next() else { return Ok((None, start)) };
    let from = start + opener.len_utf8();
    let rest = &text[from..];
    let is_quote = match normalize(opener) {
        ';' => return Ok((None, from)),
        '#' => {
            let end = rest.find(|c| normalize(c) == ';').unwrap_or(rest.len());
            return Ok((tidy(&rest[..end]), text.ceil_char_boundary(from + end + 1)));
        }
        c if is_double_quote(c) => is_double_quote,
        _ => is_single_quote,
    };
    let quotes = || rest.char_indices().filter(|&(_, c)| is_quote(normalize(c)));
    for (at, quote) in quotes() {
        let after = rest[at + quote.len_utf8()..].trim_start_matches(is_blank);
        if after.chars().next().is_none_or(|c| normalize(c) == ';') {
            return Ok((tidy(&rest[..at]), text.ceil_char_boundary(text.len() - after.len() + 1)));
        }
    }
    match quotes().next_back() {
        // The name was closed and more follows. Taking that as part of the name would ignore it.
        Some((at, quote)) if quotes().count() % 2 == 1 => {
            Err(name_not_last(text, Place::new(start, from + at + quote.len_utf8())))
        }
        _ => Ok((tidy(rest), text.len())),
    }
}

fn name_not_last(text: &str, name: Place) -> Error {
    let end = text[name.end()..].find(';').map_or(text.len(), |at| name.end() + at);
    let rest = Place::new(name.end(), end);
    let swapped = format!("{} {}", trim(&text[rest.range()]), &text[name.range()]);
    let moved = edit(text, &[(name.to(rest), &swapped)]);
    Problem::NameNotLast.at(rest).suggesting([moved, edit(text, &[(name.after(), ";")])])
}

pub(super) fn tidy(name: &str) -> Option<String> {
    let name = trim(cut(trim(name), MAX_NAME_CHARACTERS));
    (!name.is_empty()).then(|| name.to_owned())
}

/// Puts a name in quotes, in a form that reads back as one name.
pub(super) fn quoted(name: &str) -> String {
    let mut after_quote = false;
    let characters = name.chars().map(|c| {
        // A quote before a semicolon would end the name, so a look-alike stands in for it.
        let shown = if after_quote && normalize(c) == ';' { '\u{FE54}' } else { c };
        after_quote = is_double_quote(c) || (after_quote && (is_blank(c) || c.is_control()));
        shown
    });
    format!("\"{}\"", characters.collect::<String>())
}
