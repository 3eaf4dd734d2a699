//! The playground's Games view: the list, and each game's fields.

use maud::{Markup, html};
use rollwright_core::game::{Field, FieldKind, Game, title_of};
use rollwright_core::{Bot, Language};
use serde_json::{Map, Value};

use crate::layout::{note, with_notation};

/// The outcomes of attacks, contests and `vs`.
const NOTATION_TERMS: &str =
    "critical-failure critical-hit critical-success failure hit lose miss success tie win";

pub(crate) fn view(bot: &Bot, language: Language<'_>) -> Markup {
    let text = |key: &str| language.text(&format!("web-{key}"));
    html! {
        #games-list {
            label { (text("search-games")) input #games-search type="search" autocomplete="off"; }
            .recipes {
                @for game in bot.games() {
                    @let names = game.words().chain([game.title()]).collect::<Vec<_>>().join(" ");
                    button type="button" data-game=(game.word()) data-names=(names.to_lowercase()) {
                        bdi { (game.title()) }
                        small { code { (game.word()) } }
                    }
                }
            }
            #games-none hidden {
                p.quiet { (text("no-game")) }
                button #games-recipes type="button" { (text("see-recipes")) }
            }
        }
        #games-chosen hidden {
            form.card #games-form novalidate autocomplete="off" {
                @for game in bot.games() { (fields(game, language)) }
                .fields {
                    button.primary { (text("roll-button")) }
                    button #games-all type="button" { (text("all-games")) }
                }
                (note("games", language))
            }
            .card.tray #games-tray aria-live="polite" { p.quiet { (text("roll-empty")) } }
            .card.split #games-result hidden { .summary #games-summary {} .chart #games-chart {} }
        }
    }
}

/// Each outcome, flag and other word of results in `language`, by its English.
pub(crate) fn terms(bot: &Bot, language: Language<'_>) -> Value {
    let mut words = Map::new();
    let lists =
        ["web-result-words", "game-result-words"].into_iter().filter(|key| language.has(key));
    for line in lists.flat_map(|key| language.lines(key, &[])) {
        if let Some((english, own)) = line.to_string().split_once(": ") {
            words.insert(english.into(), own.into());
        }
    }
    for term in bot.games().iter().flat_map(|game| game.terms()).chain(NOTATION_TERMS.split(' ')) {
        let key = format!("outcome-{term}");
        if language.has(&key) {
            words.insert(title_of(term), language.text(&key).into());
        }
    }
    words.into()
}

fn fields(game: &Game, language: Language<'_>) -> Markup {
    let help = format!("game-{}", game.word());
    html! {
        fieldset name=(game.word()) hidden {
            legend { h2 { bdi { (game.title()) } } }
            @if language.has(&help) { p.quiet { (with_notation(&language.say(&help, &[]))) } }
            @if game.has_second_roll() { p.quiet { (language.text("web-second-rolls")) } }
            .fields { @for field in game.fields() { label { code { (field.name) } (input(&field)) } } }
        }
    }
}

fn input(field: &Field) -> Markup {
    let kind = match field.kind {
        FieldKind::Flag => "checkbox",
        FieldKind::Letters => "text",
        _ => "number",
    };
    html! {
        input type=(kind) dir="ltr" autocapitalize="off" data-pattern=(field.pattern)
            placeholder=[field.default] data-example=(field.example) data-signed[field.kind == FieldKind::Modifier];
    }
}
