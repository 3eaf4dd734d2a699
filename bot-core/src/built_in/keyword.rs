//! The words that change a posted message, which are read in every language.

use rollwright_core::Context;

/// Whether the message `key` lists `word`, in any language.
pub(super) fn is_keyword(word: &str, key: &str, context: &Context<'_>) -> bool {
    let word = word.to_lowercase();
    context.bot().languages().any(|language| language.text(key).split(", ").any(|own| own == word))
}
