//! In the playground, a result belongs to its input, and tables and charts say what they show.

use serde_json::json;

use crate::support::browser::{Browser, ENTER, PHONE};
use crate::support::program::{Program, Server};

struct Playground {
    browser: Browser,
    server: Server,
    _program: Program,
}

impl Playground {
    async fn start() -> Self {
        let program = Program::new();
        let (server, browser) = tokio::join!(program.serve(), Browser::start());
        Self { browser, server, _program: program }
    }

    async fn open(&self, query: &str) -> &Browser {
        self.browser.open(&format!("{}/?{}", self.server.url, query.replace('+', "%2B"))).await;
        &self.browser
    }
}

#[tokio::test]
async fn a_slow_answer_never_overwrites_a_newer_one() {
    let playground = Playground::start().await;
    let browser = playground.open("view=odds").await;
    // Holds back the answer for one roll, deaf to being aborted, until the test lets it go.
    let hold = "void (window.fetch = ((real) => async (url) => {
        const answer = await (await real(url)).json();
        if (url.includes('3d4')) await new Promise((go) => { window.release = go; });
        return { status: 200, json: async () => answer };
    })(fetch))";
    browser.evaluate(hold).await;
    browser.fill("#odds-text", "3d4").await;
    browser.comes_to("'release' in window", json!(true)).await;
    browser.fill("#odds-text", "2d6").await;
    browser.shows("#odds-summary", "2d6").await;
    browser.evaluate("(release(), new Promise((done) => setTimeout(done, 100)))").await;
    assert!(browser.shows("#odds-summary", "").await.contains("2d6"));
}

#[tokio::test]
async fn an_old_result_dims_and_a_hanging_request_ends() {
    let playground = Playground::start().await;
    let browser = playground.open("q=3d4").await;
    browser.shows("#roll-tray:not(.stale) .result", "3d4").await;
    browser.fill("#roll-text", "2d6").await;
    browser.shows("#roll-tray.stale .result", "3d4").await;
    browser.click("#roll-tray button").await;
    browser.shows("#odds-result:not(.stale)", "3d4").await;

    // The test decides when time is up.
    let hang = "void (window.clock = new AbortController(), AbortSignal.timeout = () => clock.signal,
        window.fetch = (_, { signal }) => new Promise((_, fail) => { signal.onabort = window.asked = fail; }))";
    browser.evaluate(hang).await;
    browser.fill("#odds-text", "5").await;
    browser.shows("#odds-result.stale[aria-busy=true]", "3d4").await;
    browser.shows("#odds .working", "").await;
    browser.comes_to("'asked' in window", json!(true)).await;
    browser.evaluate("clock.abort()").await;
    browser.shows("#odds-note .problem", "").await;
    browser.shows("#odds-result.stale[aria-busy=false]", "3d4").await;
}

#[tokio::test]
async fn enter_asks_again_once_the_network_is_back() {
    let playground = Playground::start().await;
    for (view, field, answer) in
        [("compare", "#compare-dc", "Chance to pass"), ("simulator", "#simulator-count", "7d6")]
    {
        let browser = playground.open(&format!("view={view}")).await;
        let current = format!("#{view}-result:not(.stale)");
        browser.shows(&current, "d").await;
        browser.evaluate("void (window.real = fetch, window.fetch = () => Promise.reject())").await;
        browser.fill(field, "7").await;
        browser.shows(&format!("#{view}-note .problem"), "").await;
        browser.evaluate("void (window.fetch = real)").await;
        browser.press(field, ENTER).await;
        browser.shows(&current, answer).await;

        browser.set_offline(true).await;
        browser.press(field, ENTER).await;
        browser.shows(&format!("#{view}-note .problem"), "").await;
        browser.set_offline(false).await;
        browser.shows(&current, answer).await;
        assert_eq!(browser.evaluate("document.querySelector('.problem')").await, json!(null));
    }
}

#[tokio::test]
async fn a_number_field_gets_an_answer_or_a_message() {
    let playground = Playground::start().await;
    let browser = playground.open("view=simulator").await;
    for wrong in ["-2", "1\u{E003}", "1.5"] {
        browser.fill("#simulator-count", "3").await;
        browser.shows("#simulator-result:not(.stale)", "3d6").await;
        browser.fill("#simulator-count", wrong).await;
        browser.shows("#simulator-count + .problem", "1–100").await;
        browser.shows("#simulator-result.stale", "").await;
    }
    browser.fill("#simulator-count", "2").await;
    browser.fill("#simulator-sides", "2e2").await;
    browser.shows("#simulator-result:not(.stale)", "2d200").await;

    playground.open("view=odds&q=d20").await;
    browser.fill("#odds-target", "12.5").await;
    browser.shows("#odds-summary", "dc 12.5: 40% to pass").await;
    browser.shows("#odds-rows .target th", "13").await;
}

#[tokio::test]
async fn tables_follow_the_test_that_was_asked() {
    let playground = Playground::start().await;
    let browser = playground.open("view=compare&rolls=3d6 | 3d6+2 dc<=10").await;
    let row = browser.shows("#compare-table .target", "10").await;
    assert_eq!(row.split_whitespace().collect::<Vec<_>>(), ["≤10", "50%", "25.93%", "3d6"]);

    playground.open("view=compare&rolls= | d6 | d8").await;
    browser.shows("#compare-chart .legend .series-0", "d6").await;
    assert_eq!(browser.evaluate("document.querySelector('input.series-0').value").await, "d6");

    playground.open("view=odds&q=1d100 dc<=45&target=45").await;
    assert!(!browser.shows("#odds-summary", "45% to pass").await.contains("56%"));
    browser.shows("#odds-rows .target th", "45").await;

    playground.open("view=odds&q=1d20+20 vs 15").await;
    browser.shows("#odds-summary", "95%").await;
    browser
        .comes_to("document.querySelectorAll('#odds-chart rect.series-0').length", json!(19))
        .await;
}

#[tokio::test]
async fn a_wide_roll_is_readable_on_a_phone() {
    let playground = Playground::start().await;
    playground.browser.resize(PHONE).await;
    let browser = playground.open("view=odds&q=20d100&target=1300").await;
    browser.shows("#odds-chart .grouped", "").await;
    let is_in_view = "(() => {
        const row = document.querySelector('#odds-rows .target');
        const box = row.closest('.scroll').getBoundingClientRect();
        return [...row.cells].slice(0, 3).map(cell => cell.getBoundingClientRect())
            .every(cell => cell.right <= box.right && cell.top >= box.top && cell.bottom <= box.bottom);
    })()";
    assert_eq!(browser.evaluate(is_in_view).await, true);
    browser.click("#odds-chart svg").await;
    browser.shows("#odds-chart output", "%").await;
}

#[tokio::test]
async fn the_tray_explains_its_total() {
    let playground = Playground::start().await;
    for (roll, part, words) in [
        ("{3d1+4d[6]}>=6f1", ".net", "1"),
        ("(1d[3])d1", ".detail", "3"),
        ("{2d[4], 2d[3]}>=7", ".group.success", "= 8"),
        ("1d[9]+7 vs 15", ".result", "= 16"),
        ("3x 1d[4]", ".roll:last-of-type", "Sum: 12"),
        ("d20+99 ac 1 dmg 2d1[fire]", ".result", "ac 1"),
        ("1d[9] against 1d[4]", ".result", "Win"),
    ] {
        let browser = playground.open(&format!("q={roll}")).await;
        browser.shows(&format!("#roll-tray {part}"), words).await;
    }
    let browser = playground.open("q=2d6r1").await;
    browser.click("#roll-note .hint + .fixes button").await;
    browser.shows("#roll-tray:not(.stale) .result", "2d6ro").await;
}

#[tokio::test]
async fn outcomes_are_in_the_language_of_the_page_and_notation_keeps_its_order() {
    let playground = Playground::start().await;
    let browser = playground.open("view=games&game=fitd&lang=de").await;
    assert!(!browser.shows(".outcomes", "Erfolg").await.contains("Success"));

    playground.open("view=odds&q=1d4-9&lang=fa").await;
    browser.shows("#odds-rows th", "-8").await;
    let minus_is_left = "[...document.querySelectorAll('#odds-rows bdi, #odds-summary *')]
        .flatMap(e => [...e.childNodes]).filter(text => /-\\d/.test(text.data ?? '')).map(text => {
            const left = (at) => { const range = new Range(); range.setStart(text, at); range.setEnd(text, at + 1);
                return range.getBoundingClientRect().left; };
            const minus = text.data.search(/-\\d/);
            return left(minus) < left(minus + 1);
        })";
    let orders: Vec<bool> = serde_json::from_value(browser.evaluate(minus_is_left).await).unwrap();
    assert!(orders.len() > 4 && !orders.contains(&false), "{orders:?}");
}

#[tokio::test]
async fn a_games_field_cannot_be_skipped_and_its_dice_stay_with_it() {
    let playground = Playground::start().await;
    let browser = playground.open("view=games&game=yz&values=3,,2,").await;
    browser.shows("fieldset[name=yz] label:nth-child(2) .problem", "whole number").await;
    browser.fill("fieldset[name=yz] label:nth-child(2) input", "0").await;
    browser.click("#games-form button").await;
    browser.shows("#games-tray .result", "yz 3 0 2 = ").await;
    browser.shows("fieldset[name=yz]", "buttons in chat").await;
    browser.click("#games-all").await;
    browser.fill("#games-search", "vampire the masquerade").await;
    browser.click("[data-game]:not([hidden])").await;
    browser.shows("#games-summary", "vtm 7 h2").await;
    browser.shows("#games-tray", "will land here").await;
    browser.photograph("game-chosen").await;
}

#[tokio::test]
async fn a_test_after_one_compared_roll_is_for_them_all() {
    let playground = Playground::start().await;
    let browser = playground.open("view=compare&rolls=3d6|3d6+2 dc<=10|d20").await;
    browser.shows("#compare-table .target", "25.93%").await;

    // The DC field is for the rolls with no target of their own.
    browser.fill("#compare-dc", "12").await;
    let summary = browser.shows("#compare-summary", "3d6 dc 12: 37.5%").await;
    assert!(summary.contains("dc<=10: 25.93%"), "{summary}");

    playground.open("view=compare&rolls=coc 50|d20+5 dc 15").await;
    browser.shows("#compare-summary", "coc 50").await;
}

#[tokio::test]
async fn a_correction_goes_back_into_the_fields_that_it_came_from() {
    let playground = Playground::start().await;
    let browser = playground.open("view=compare&rolls=d20 'a|b'%0A4d6d1&dc=12").await;
    browser.shows("#compare-note mark", "d1").await;
    browser.click("#compare-note .fix").await;
    browser.shows("#compare-result:not(.stale) #compare-summary", "a|b").await;
    let fields = "[...document.querySelectorAll('#compare-form input')].map(input => input.value)";
    assert_eq!(browser.evaluate(fields).await, json!(["d20 'a|b'", "4d6dl1", "12"]));
}

#[tokio::test]
async fn a_games_example_is_text_and_its_dice_have_the_pages_names() {
    let playground = Playground::start().await;
    let browser = playground.open("q=fitd").await;
    browser.shows("#roll-note .example code", "fitd ").await;
    assert_eq!(browser.evaluate("document.querySelector('.fix')").await, json!(null));

    playground.open("lang=de&q=iron +2").await;
    browser.shows("#roll-tray .groups", "Herausforderung").await;
}

#[tokio::test]
async fn a_whole_result_is_in_the_pages_language() {
    let playground = Playground::start().await;
    let browser = playground.open("view=roll&lang=ru&q=d1+5 against d1").await;
    browser.click("#roll-form button").await;
    let result = browser.shows("#roll-tray .result", "Победа").await;
    let (_, words) = result.split_once('=').unwrap();
    assert!(!words.contains(|c: char| c.is_ascii_alphabetic()), "{result}");
}

#[tokio::test]
async fn a_range_is_a_table_in_the_pages_language() {
    let playground = Playground::start().await;
    playground.browser.resize(PHONE).await;
    let browser = playground.open("view=odds&lang=de&q=d20+7 ac 14..18 dmg 1d8+4").await;
    browser.shows("#odds-summary thead th:last-child", "Schnitt").await;
    let row = browser.shows("#odds-summary tbody tr:nth-child(2)", "15").await;
    assert_eq!(row.split_whitespace().collect::<Vec<_>>(), ["15", "5", "60", "35", "5.75"]);
    browser.comes_to("document.getElementById('odds-roll').disabled", json!(true)).await;
    browser.photograph("range").await;
}

#[tokio::test]
async fn a_field_keeps_its_colour_after_one_with_two_rolls() {
    let playground = Playground::start().await;
    let browser = playground.open("view=compare&rolls=d4; d6 | d8").await;
    browser.shows("#compare-chart .legend .series-2", "d8").await;
    assert_eq!(browser.evaluate("document.querySelector('input.series-2').value").await, "d8");

    playground.open("view=compare&rolls=d20 ac 15 dmg d8; d20 ac 15 dmg d8 | d6").await;
    browser.shows("#compare-chart .legend .series-1", "d6").await;
    assert_eq!(browser.evaluate("document.querySelector('input.series-1').value").await, "d6");
}
