//! The dashboard at `/admin`.

use std::time::{Duration, Instant};

use serde_json::Value;

use crate::store::Counter;
use crate::support::browser::{Browser, ENTER, PHONE};
use crate::support::postgres::Postgres;
use crate::support::program::Program;

const TOKEN: &str = "the-admin-token";

#[tokio::test]
async fn an_admin_signs_in_filters_and_downloads() {
    let postgres = Postgres::start().await;
    let program = Program::new().on_postgres(&postgres).set("ROLLWRIGHT_ADMIN_TOKEN", TOKEN);
    let (server, browser) = tokio::join!(program.serve(), Browser::start());
    browser.open(&format!("{}/admin", server.url)).await;
    browser.fill("[name=token]", &format!("guess{ENTER}")).await;
    browser.shows("[role=alert]", "not the admin token").await;
    browser.photograph("admin-sign-in").await;
    browser.fill("[name=token]", &format!("{TOKEN}{ENTER}")).await;
    browser.shows("main", "No requests in this period").await;
    browser.photograph("admin-empty").await;

    let counter = Counter::new(&postgres.url());
    let lines =
        ["d20+5", "d20 adv", "/full 4d6kh3", "7d10>=6f1", "/odds 4dF", "/ask", "4d6d1", "d20"];
    (0..80).for_each(|n| {
        counter.send(["telegram", "discord", "<i>", "discord"][n % 4], n % 9, lines[n * n % 11 % 8])
    });
    counter.recorder.flush().await.unwrap();
    postgres
        .query("UPDATE requests SET day = day - get_byte(user_hash, 0) % 20 RETURNING command")
        .await;
    browser.click("form[method=get] button").await;
    browser.shows("#requests", "80").await;
    browser.shows("th", "<i>").await;
    browser.photograph("admin-desktop").await;
    browser.resize(PHONE).await;
    browser.photograph("admin-phone").await;

    browser.evaluate("document.querySelector('[name=platform]').value = 'discord'").await;
    browser.click("form[method=get] button").await;
    browser.shows("#requests", "40").await;
    let csv = browser
        .evaluate("fetch(document.getElementById('download').href).then(r => r.text())")
        .await;
    assert_eq!(csv, program.run(&["usage", "--platform=discord", "--format=csv"]).await.out);

    browser.click("form[method=post] button").await;
    browser.shows("label", "Admin token").await;
    assert_eq!(browser.complaints().await, [] as [Value; 0]);
}

#[tokio::test]
async fn the_token_comes_from_a_header_never_the_url_and_guesses_are_slow() {
    let program = Program::new().set("ROLLWRIGHT_ADMIN_TOKEN", TOKEN);
    let server = program.serve().await;
    let request = || server.client.get(format!("{}/admin", server.url));
    assert_eq!(request().bearer_auth(TOKEN).send().await.unwrap().status(), 200);
    assert_eq!(server.get(&format!("/admin?token={TOKEN}")).await.0, 401);
    let forged = request().header("cookie", "rollwright_admin=99999999999.00");
    assert_eq!(forged.send().await.unwrap().status(), 401);

    let start = Instant::now();
    let guesses: tokio::task::JoinSet<_> =
        (0..3).map(|guess| request().bearer_auth(guess).send()).collect();
    assert!(guesses.join_all().await.into_iter().all(|response| response.unwrap().status() == 401));
    assert!(start.elapsed() >= Duration::from_millis(1_500));
}
