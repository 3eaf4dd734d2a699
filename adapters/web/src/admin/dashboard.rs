//! The dashboard's HTML. Its charts are SVG, so it needs no script.

use std::collections::BTreeSet;

use chrono::NaiveDate;
use maud::{Markup, html};
use rollwright_core::Language;
use rollwright_store::{Report, Row, Section};

use crate::Visit;

pub(super) fn sign_in(language: Language<'_>, visit: &Visit, problem: Option<&str>) -> Markup {
    html! {
        form.card.narrow method="post" action=(visit.link("/admin", &[])) {
            h1 { (language.text("admin-title")) }
            // Password managers file the token under this name.
            input hidden autocomplete="username" value="admin" aria-label="admin";
            .fields {
                label.wide { (language.text("admin-token")) input name="token" type="password" autocomplete="current-password" required autofocus; }
                button.primary { (language.text("admin-sign-in")) }
            }
            @if let Some(key) = problem { p.problem role="alert" { (language.text(key)) } }
        }
    }
}

pub(super) fn notice(language: Language<'_>, key: &str) -> Markup {
    html! { .card.narrow { h1 { (language.text("admin-title")) } p { (language.text(key)) } } }
}

pub(super) fn report<'r>(
    language: Language<'_>,
    visit: &Visit,
    report: &'r Report,
    mut platforms: BTreeSet<&'r str>,
) -> Markup {
    let text = |key: &str| language.text(&format!("admin-{key}"));
    let rows = |key| {
        report
            .sections
            .iter()
            .filter(move |section| section.key == key)
            .flat_map(|section| &section.rows)
    };
    let (days, chosen) = (report.filter.days.to_string(), report.filter.platform.as_deref());
    platforms.extend(rows("platforms").map(|row| &*row.name).chain(chosen));
    let csv = visit.link(
        "/admin",
        &[("days", &days), ("platform", chosen.unwrap_or_default()), ("format", "csv")],
    );
    html! {
        .titled {
            h1 { (text("title")) }
            form method="post" action=(visit.link("/admin", &[])) { button { (text("sign-out")) } }
        }
        form.card.fields method="get" action="/admin" {
            label { (text("days")) input name="days" type="number" min="1" value=(days); }
            label {
                (text("platform"))
                select name="platform" {
                    option value="" { (text("all-platforms")) }
                    @for platform in platforms { option selected[Some(platform) == chosen] { (platform) } }
                }
            }
            @for kept in ["lang", "theme"].into_iter().filter(|name| !visit.get(name).is_empty()) {
                input type="hidden" name=(kept) value=(visit.get(kept));
            }
            button.primary { (text("apply")) }
            a.button #download href=(csv) { (text("download")) }
        }
        @if report.requests == 0 {
            .card.tray { h2 { (text("empty")) } p.quiet { (text("empty-hint")) } }
        } @else {
            .card.split {
                dl.figures {
                    dt { (text("requests")) } dd #requests { (report.requests) }
                    dt { (text("users")) } dd #users { (report.users) }
                }
                (by_day(&rows("days").collect::<Vec<_>>(), language))
            }
            .tables { @for section in report.sections.iter().filter(|s| !s.rows.is_empty()) { (table(section, language)) } }
        }
    }
}

/// A bar of requests for each day, with its users inside it. A day without any leaves a gap.
fn by_day(days: &[&Row], language: Language<'_>) -> Markup {
    let most = days.iter().map(|day| day.count).max().unwrap_or(1) as f64;
    let date = |day: &&Row| day.name.parse::<NaiveDate>().unwrap_or_default();
    let first = days.first().map(date).unwrap_or_default();
    let column = |day| (date(day) - first).num_days() as f64;
    let width = 100.0 / (days.last().map_or(0.0, column) + 1.0).max(14.0);
    html! {
        figure.days dir="ltr" {
            svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label=(language.text("admin-by-day")) {
                @for day in days {
                    @for (class, count) in [("series-1", day.count), ("series-0", day.users.unwrap_or(0))] {
                        @let height = count as f64 / most * 100.0;
                        rect class=(class) x=(column(day) * width) y=(100.0 - height) width=(width * 0.8) height=(height) {
                            title { (day.name) ": " (count) }
                        }
                    }
                }
            }
            figcaption.legend {
                span.series-1 { (language.text("admin-requests")) " (≤ " (most) ")" }
                span.series-0 { (language.text("admin-users")) }
                @if let [first, .., last] = days { small { (first.name) " – " (last.name) } }
            }
        }
    }
}

fn table(section: &Section, language: Language<'_>) -> Markup {
    let title = language.text(&if section.key == "days" {
        "admin-by-day".into()
    } else {
        format!("admin-{}", section.key)
    });
    let most = section.rows.iter().map(|row| row.count).max().unwrap_or(1);
    let has_users = section.rows.iter().any(|row| row.users.is_some());
    html! {
        .card.scroll tabindex="0" role="region" aria-label=(title) {
            table {
                thead { tr {
                    th scope="col" colspan="2" { (title) }
                    th scope="col" { (language.text("admin-requests")) }
                    @if has_users { th scope="col" { (language.text("admin-users")) } }
                } }
                tbody { @for row in &section.rows { tr {
                    th scope="row" { bdi { (row.name) } }
                    td { progress value=(row.count) max=(most) aria-hidden="true" {} }
                    td { (row.count) }
                    @if let Some(users) = row.users { td { (users) } }
                } } }
            }
        }
    }
}
