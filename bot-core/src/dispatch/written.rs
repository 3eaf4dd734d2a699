//! Makes a game of a rule's text, or says which line is wrong.

use super::check::{BuildError, is_notation};
use crate::dice::{self, Limits};
use crate::game::Game;
use crate::reading::WrittenRule;
use crate::{Language, Refusal};

pub(super) fn written_game(
    source: &str,
    text: &str,
    limits: &Limits,
    earlier: &[&Game],
    english: Language<'_>,
) -> Result<&'static Game, BuildError> {
    let bad = |at: usize, cause: String| {
        let line = 1 + text.get(..at).unwrap_or_default().matches('\n').count();
        BuildError::BadRule { origin: source.to_owned(), line, cause }
    };
    let refused = |error: dice::Error| {
        let at = error.span().map_or(0, |span| span.start);
        bad(at, Refusal::from(error).message(english).to_string())
    };
    // A file has room for comments.
    let rule = WrittenRule::read(text, &limits.for_canonical_text()).map_err(refused)?;
    rule.never_met().map_err(refused)?;
    let heading = rule.start();
    let Some(game) = rule.into_game() else {
        return Err(bad(
            heading,
            "The first line has to be a heading, such as: rule duel dice".into(),
        ));
    };
    if is_notation(game.word()) {
        return Err(bad(
            heading,
            "A rule's word needs two letters, and must not be notation.".into(),
        ));
    } else if earlier.iter().any(|other| other.words().any(|word| word == game.word())) {
        return Err(bad(heading, format!("Another game has the word {}.", game.word())));
    }
    Ok(game)
}
