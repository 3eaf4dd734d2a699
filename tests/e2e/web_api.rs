//! The JSON API, and what makes the pages safe to be public.

use serde_json::json;

use crate::command_line::objects;
use crate::support::program::Program;

#[tokio::test]
async fn the_api_gives_the_command_lines_objects_and_records_nothing() {
    let program = Program::new();
    let mut server = program.serve().await;
    for (command, text, status) in [
        ("roll", "2x 2d1+3 \"<b>\"", 200),
        ("odds", "d20+7 vs 15", 200),
        ("compare", "d20 adv | d20+4", 200),
        ("sim", "2d6 seed 1", 200),
        ("roll", "4d6d1", 400),
        ("odds", &"1".repeat(1_001), 400),
    ] {
        let printed = program.run(&[command, "--json", text]).await.out;
        let objects = objects(&printed);
        let expected = if status == 200 { json!({"results": objects}) } else { objects[0].clone() };
        let request =
            server.client.get(format!("{}/api/{command}", server.url)).query(&[("q", text)]);
        let response = request.send().await.unwrap();
        assert_eq!(
            (response.status().as_u16(), response.json().await.unwrap()),
            (status, expected)
        );
    }
    server.stop("TERM").await;
    assert_eq!(program.usage().await["requests"], 0);
}

#[tokio::test]
async fn pages_have_a_strict_policy_no_cookie_and_the_browsers_language() {
    let program = Program::new();
    let server = program.serve().await;
    for (path, accepted, root) in [
        ("/", "", r#"lang="en" dir="ltr""#),
        ("/", "ja, de;q=0.5, fa-IR;q=0.8", r#"lang="fa" dir="rtl""#),
        ("/", "de;q=0, xx", r#"lang="en" dir="ltr""#),
        ("/", &"xx;q=NaN,xx;q=0.1,xx;q=0.9,xx;q=0.5,".repeat(100), r#"lang="en" dir="ltr""#),
        ("/reference?lang=uk&theme=%22%3E%3Cscript%3E", "de", r#"lang="uk" dir="ltr">"#),
    ] {
        let request =
            server.client.get(format!("{}{path}", server.url)).header("accept-language", accepted);
        let response = request.send().await.unwrap();
        let policy = response.headers()["content-security-policy"].to_str().unwrap();
        assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe"));
        assert!(!response.headers().contains_key("set-cookie"));
        let page = response.text().await.unwrap();
        assert!(page.contains(&format!("<html {root}")) && !page.contains("<script>"), "{page}");
    }
    assert_eq!(server.get("/admin").await.0, 404);
    assert_eq!(server.get("/assets/gone.js").await.0, 404);
    for (name, kind) in
        [("site.js", "text/javascript"), ("site.css", "text/css"), ("icon.svg", "image/svg+xml")]
    {
        let asset =
            server.client.get(format!("{}/assets/{name}", server.url)).send().await.unwrap();
        assert_eq!(asset.headers()["content-type"], kind);
    }
}

#[tokio::test]
async fn a_crowd_of_odds_requests_is_shed_while_rolls_go_on() {
    let program = Program::new();
    let server = program.serve().await;
    let mut crowd = tokio::task::JoinSet::new();
    for _ in 0..12 {
        crowd.spawn(
            server.client.get(format!("{}/api/compare?q=100d1000000|d6", server.url)).send(),
        );
    }
    let shed = crowd.join_next().await.unwrap().unwrap().unwrap();
    assert_eq!(
        (shed.status().as_u16(), shed.headers()["retry-after"].to_str().unwrap()),
        (429, "1")
    );
    assert_eq!(server.get("/api/roll?q=d6").await.0, 200);
}
