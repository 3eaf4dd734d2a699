//! The playground's page. `assets/playground.js` fills it in.

use std::sync::Arc;

use axum::extract::State;
use axum::response::Html;
use maud::{Markup, html};
use rollwright_core::dice::Limits;
use rollwright_core::query::{Query, Report};
use rollwright_core::{Bot, Language};
use serde_json::{Map, Value};

use crate::layout::note;
use crate::{Site, Visit, games, layout};

const BONUSES: std::ops::RangeInclusive<i32> = 1..=5;
/// The messages that the script needs, without their `web-`.
const SCRIPT_WORDS: &str = "offline reads-as rolled tie dc winner roll remove-roll see-odds distribution curves \
    timed-out outcomes grouped pass fail mean need-number need-integer need-whole \
    die-dropped die-rerolled die-exploded die-success die-failure die-high die-low";

pub(crate) async fn page(State(site): State<Arc<Site>>, visit: Visit) -> Html<String> {
    let (bot, language) = (site.service.bot(), visit.language(site.service.bot()));
    let text = |key: &str| language.text(&format!("web-{key}"));
    let mut words: Map<_, _> =
        SCRIPT_WORDS.split_whitespace().map(|key| (key.to_owned(), text(key).into())).collect();
    words.insert("total".into(), language.text("table-total").into());
    words.insert("example".into(), language.text("error-example").into());
    let current =
        layout::VIEWS.into_iter().find(|view| *view == visit.get("view")).unwrap_or("roll");
    let advantage_rows = site.advantage_rows.get_or_init(|| advantage_rows(bot));
    let content = html! {
        noscript { p.card { (text("no-script")) } }
        #playground data-words=(Value::Object(words)) {
            @for view in layout::VIEWS {
                section id=(view) hidden[view != current] {
                    h1.unseen { (text(view)) }
                    @match view {
                        "roll" => (roll(bot, language)),
                        "odds" => (odds(language)),
                        "games" => (games::view(bot, language)),
                        "simulator" => (simulator(bot, language)),
                        _ => (compare(language, advantage_rows)),
                    }
                }
            }
        }
        script type="module" src="assets/playground.js" {}
    };
    layout::page(bot, &visit, current, &content)
}

/// Without a submit button, Enter does nothing in a form with several fields.
fn enter_key(language: Language<'_>) -> Markup {
    html! { button.unseen tabindex="-1" { (language.text("admin-apply")) } }
}

fn notation_field(view: &str, language: Language<'_>) -> Markup {
    html! {
        label.wide {
            (language.text("web-notation"))
            input.notation id={ (view) "-text" } dir="ltr" placeholder="d20" aria-describedby={ (view) "-note" }
                autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="go";
        }
    }
}

fn roll(bot: &Bot, language: Language<'_>) -> Markup {
    let recipes = bot.command("roll").map(|roll| bot.recipes(roll, language)).unwrap_or_default();
    html! {
        form.card #roll-form novalidate {
            .fields { (notation_field("roll", language)) button.primary { (language.text("web-roll-button")) } }
            (note("roll", language))
        }
        .card.tray #roll-tray aria-live="polite" { p.quiet { (language.text("web-roll-empty")) } }
        h2 { (language.text("web-recipes")) }
        .recipes {
            @for recipe in recipes {
                button type="button" data-recipe=(recipe.notation) {
                    small { bdi { (recipe.system) } " · " (recipe.purpose) }
                    code { (recipe.notation) }
                }
            }
        }
    }
}

fn odds(language: Language<'_>) -> Markup {
    html! {
        form.card #odds-form novalidate {
            .fields {
                (notation_field("odds", language))
                label { (language.text("web-target")) input #odds-target type="number" step="any" dir="ltr"; }
                button.primary #odds-roll { (language.text("web-roll-button")) }
            }
            (note("odds", language))
        }
        #odds-result hidden {
            .card.split { .summary #odds-summary aria-live="polite" {} .chart #odds-chart {} }
            #odds-totals {
                h2 #odds-heading { (language.text("web-table")) }
                p.quiet #odds-cut { (language.text("web-table-cut")) }
                .card.scroll tabindex="0" role="region" aria-labelledby="odds-heading" {
                    table {
                        thead { tr {
                            @for column in ["total", "exactly", "at-least", "at-most", "ways"] {
                                th scope="col" { (language.text(&format!("table-{column}"))) }
                            }
                        } }
                        tbody #odds-rows {}
                    }
                }
            }
        }
    }
}

fn simulator(bot: &Bot, language: Language<'_>) -> Markup {
    let fields = [
        ("count", "web-dice-count", 1, bot.limits().dice() as u64),
        ("sides", "web-sides", 1, Limits::MOST_SIDES),
        ("seed", "web-seed", 0, u32::MAX.into()),
    ];
    html! {
        form.card #simulator-form novalidate {
            (enter_key(language))
            .fields {
                @for (name, key, least, most) in fields {
                    label { (language.text(key)) input id={ "simulator-" (name) } type="number" min=(least) max=(most) dir="ltr" required; }
                }
                button #simulator-new type="button" { (language.text("web-new-seed")) }
            }
            p.quiet { (language.text("web-seed-note")) }
            (note("simulator", language))
        }
        .card.tray #simulator-result aria-live="polite" {}
    }
}

fn compare(language: Language<'_>, advantage_rows: &Markup) -> Markup {
    let text = |key: &str| language.text(&format!("web-{key}"));
    html! {
        form.card #compare-form novalidate {
            (enter_key(language))
            #compare-rolls data-first="d20 adv\nd20+4" data-added="d20" {}
            .fields {
                label { (text("dc")) input #compare-dc type="number" step="any" dir="ltr"; }
                button #compare-add type="button" { (text("add-roll")) }
                .presets role="group" aria-labelledby="compare-preset" {
                    span #compare-preset { (text("preset")) }
                    @for bonus in BONUSES { button type="button" dir="ltr" data-bonus=(bonus) data-rolls={ "d20 adv\nd20+" (bonus) } { "+" (bonus) } }
                }
            }
            (note("compare", language))
        }
        #compare-result hidden {
            .card.split { .summary #compare-summary aria-live="polite" {} .chart #compare-chart {} }
            #compare-by-dc {
                h2 #compare-heading { (text("by-dc")) }
                .card.scroll tabindex="0" role="region" aria-labelledby="compare-heading" { table #compare-table {} }
            }
        }
        h2 #bonus-heading { (text("bonus-table")) }
        p.quiet { (text("bonus-note")) }
        .card.scroll tabindex="0" role="region" aria-labelledby="bonus-heading" {
            table #bonus-table {
                thead { tr {
                    @for heading in [text("dc"), text("flat-bonus"), language.text("recipe-advantage"), text("plain-d20")] {
                        th scope="col" { (heading) }
                    }
                    @for bonus in BONUSES { th scope="col" { bdi { "+" (bonus) } } }
                } }
                tbody { (advantage_rows) }
            }
        }
    }
}

/// For each DC, what advantage is worth, beside the bonuses. Those that match or beat it are marked.
fn advantage_rows(bot: &Bot) -> Markup {
    let ask = |query, text: String| bot.query(&query, &text, bot.language("en")).ok();
    let row = |dc: i32| {
        let compared = ask(Query::Compare, format!("d20 adv | d20 dc {dc}"))?;
        let [Report::Comparison(comparison)] = compared.reports() else { return None };
        let worth = comparison.rolls.first()?.flat_bonus?;
        let chance =
            |roll: String| Some(ask(Query::Odds, roll)?.odds().first()?.odds.at_least(&dc.into()));
        let advantage = chance("d20 adv".into())?;
        Some(html! {
            tr {
                th scope="row" { (dc) }
                td { strong { "+" (worth) } }
                td { (advantage) }
                td { (chance("d20".into())?) }
                @for bonus in BONUSES {
                    @let chance = chance(format!("d20+{bonus}"))?;
                    td { @if chance.probability() >= advantage.probability() { mark { (chance) } } @else { (chance) } }
                }
            }
        })
    };
    html! { @for row in (2..=20).filter_map(row) { (row) } }
}
