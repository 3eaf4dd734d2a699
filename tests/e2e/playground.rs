//! The playground and the reference, in headless Chromium.

use serde_json::{Value, json};

use crate::support::browser::{Browser, DESKTOP, ENTER, PHONE};
use crate::support::program::Program;

#[tokio::test]
async fn a_visitor_rolls_fixes_replays_compares_and_shares() {
    let program = Program::new();
    let (server, browser) = tokio::join!(program.serve(), Browser::start());
    browser.open(&server.url).await;
    browser.fill("#roll-text", "2к1+3 \"<img src=x>\"").await;
    browser.shows("#roll-note", "2d1 + 3").await;
    browser.click("#roll-form button").await;
    assert!(browser.shows("#roll-result", "2d1 + 3 = 5").await.contains("<img src=x>"));

    browser.fill("#roll-text", "4d6d1").await;
    browser.shows("#roll-note mark", "d1").await;
    browser.click(".fix").await;
    browser.shows("#roll-note", "Reads as 4d6dl1").await;
    browser.click("#roll-form button").await;
    let total = browser.shows("#roll-result .result", "4d6dl1 = ").await.replace("4d6dl1 = ", "");
    let dice = browser
        .evaluate("['.die', '.die.dropped'].map(kind => document.querySelectorAll(kind).length)")
        .await;
    assert_eq!(dice, json!([4, 1]));

    browser.click("#roll-result button").await;
    browser.shows("#odds-rows [aria-current] th", &total).await;
    browser.fill("#odds-target", "18").await;
    browser.shows("#odds-summary", "dc 18: 1.62% to pass").await;
    let shared = browser.evaluate("location.href").await;

    browser.click("[data-view=simulator]").await;
    browser.fill("#simulator-seed", "4294967295").await;
    browser.shows("#simulator-result", "6, 2").await;
    browser.fill("#simulator-seed", &format!("1{ENTER}")).await;
    assert!(browser.shows("#simulator-result", "4, 1").await.contains("4/36"));
    assert_eq!(browser.evaluate("document.getElementById('simulator-seed').value").await, "1");

    browser.click("[data-view=compare]").await;
    browser.fill("#compare-rolls input", "d20 dis").await;
    browser.shows("#compare-table", "2d20kl1").await;
    browser.click("[data-bonus='4']").await;
    browser.shows("#compare-summary", "7–15").await;
    browser.shows("#bonus-table", "+4.55").await;

    browser.open(shared.as_str().unwrap()).await;
    browser.shows("#odds-summary", "dc 18: 1.62% to pass").await;
    browser.shows("#odds-rows [aria-current] th", &total).await;

    browser.click("nav a[href^=reference]").await;
    browser.click("article a[href*='7d10']").await;
    browser.shows("#roll-note", "7d10>=6f").await;
    assert_eq!(browser.complaints().await, [] as [Value; 0]);
}

#[tokio::test]
async fn a_slow_answer_never_overwrites_a_newer_one() {
    let program = Program::new();
    let (server, browser) = tokio::join!(program.serve(), Browser::start());
    browser.open(&format!("{}/?view=odds", server.url)).await;
    // Holds back the answer for one roll, deaf to being aborted, until the test lets it go.
    let hold = "void (window.fetch = ((real) => async (url) => {
        const answer = await (await real(url)).json();
        if (url.includes('3d4')) await new Promise((go) => { window.release = go; document.title = 'held'; });
        return { status: 200, json: async () => answer };
    })(fetch))";
    browser.evaluate(hold).await;
    browser.fill("#odds-text", "3d4").await;
    crate::eventually(async || (browser.evaluate("document.title").await == "held").then_some(()))
        .await;
    browser.fill("#odds-text", "2d6").await;
    browser.shows("#odds-summary", "2d6").await;
    browser.evaluate("(release(), new Promise((done) => setTimeout(done, 100)))").await;
    assert!(browser.shows("#odds-summary", "").await.contains("2d6"));
}

#[tokio::test]
async fn every_view_fits_a_phone_and_a_desktop_in_both_directions() {
    let program = Program::new();
    let (server, browser) = tokio::join!(program.serve(), Browser::start());
    let unnamed = "[...document.querySelectorAll('input, select, button')]
        .filter(e => !(e.labels.length || e.ariaLabel || e.textContent)).length";
    for (device, size) in [("phone", PHONE), ("desktop", DESKTOP)] {
        browser.resize(size).await;
        for (language, theme) in [("en", "light"), ("fa", "dark")] {
            for (name, path, sign) in [
                ("roll", "?q=6d6!dl1%3B7d10>=6f1", "#roll-result .die"),
                ("error", "?q=3%2B2d10>=8", ".fix"),
                ("odds", "?view=odds&q=4d6kh3&target=14&rolled=12", "#odds-rows tr"),
                ("simulator", "?view=simulator", "#simulator-result .die"),
                ("compare", "?view=compare", "#compare-table tr"),
                ("reference", "reference?", "article"),
            ] {
                browser.open(&format!("{}/{path}&lang={language}&theme={theme}", server.url)).await;
                if name == "roll" {
                    browser.click("#roll-form button").await;
                }
                browser.shows(sign, "").await;
                browser.photograph(&format!("{name}-{device}-{language}")).await;
                let checks =
                    format!("[document.documentElement.scrollWidth <= innerWidth, {unnamed}]");
                assert_eq!(
                    browser.evaluate(&checks).await,
                    json!([true, 0]),
                    "{name} {device} {language}"
                );
            }
        }
    }
    assert_eq!(browser.complaints().await, [] as [Value; 0]);
}
