//! Configuration, the secret, `doctor` and `health`.

use std::os::unix::fs::PermissionsExt;

use crate::support::discord::{APPLICATION, Discord};
use crate::support::postgres::Postgres;
use crate::support::program::Program;
use crate::support::telegram::Telegram;
use crate::support::{Table, spare_port};

async fn assert_stops_naming(program: Program, variable: &str) {
    let outcome = program.run(&["serve"]).await;
    assert_eq!(outcome.code, 1, "{variable}");
    assert!(outcome.err.lines().last().unwrap().contains(variable), "{}", outcome.err);
    assert!(!outcome.err.contains("hunter2"), "{}", outcome.err);
}

#[tokio::test]
async fn a_bad_value_stops_start_up_and_names_its_variable() {
    let (telegram, discord) = (Telegram::start().await, Discord::start().await);
    for (variable, value) in [
        ("TELEGRAM_TOKEN", "1:hunter2"),
        ("TELEGRAM_TOKEN", "hunter2 /"),
        ("DISCORD_TOKEN", "hunter2"),
        ("TELEGRAM_API_URL", "hunter2"),
        ("TELEGRAM_WEBHOOK_URL", "https://dice.example.org"),
        ("TELEGRAM_WEBHOOK_SECRET", "hunter2!"),
        ("DISCORD_PUBLIC_KEY", "hunter2"),
        ("DISCORD_SHARDS", "2/2"),
        ("DATABASE_URL", "mysql://a:hunter2@127.0.0.1/c"),
        ("DATABASE_URL", "postgres://a:hunter2@127.0.0.1:port/c"),
        ("DATABASE_URL", "sqlite:no/such/folder/usage.sqlite"),
        ("ROLLWRIGHT_SECRET", "hunter2"),
        ("ROLLWRIGHT_DATA_DIR", "/dev/null/data"),
        ("ROLLWRIGHT_LISTEN", "8080"),
        ("ROLLWRIGHT_LISTEN", telegram.url.trim_start_matches("http://")),
        ("ROLLWRIGHT_PUBLIC_URL", "javascript:alert(1)"),
        ("ROLLWRIGHT_MAX_DICE", "1001"),
        ("ROLLWRIGHT_LOG_FORMAT", "xml"),
    ] {
        let program = Program::new().on_telegram(&telegram).on_discord(&discord);
        let program = program
            .set("ROLLWRIGHT_SECRET", if variable == "DATABASE_URL" { crate::SECRET } else { "" });
        assert_stops_naming(program.set(variable, value), variable).await;
    }
    let insecure = Program::new()
        .on_telegram(&telegram)
        .with_webhooks()
        .set("TELEGRAM_WEBHOOK_URL", "http://dice.example.org");
    assert_stops_naming(insecure, "TELEGRAM_WEBHOOK_URL").await;
}

#[tokio::test]
async fn postgres_needs_a_login_a_database_and_a_shared_secret() {
    let postgres = Postgres::start().await;
    let program = || Program::new().on_postgres(&postgres);
    for url in [postgres.url().replace(":dice@", ":hunter2@"), postgres.url() + "_unknown"] {
        assert_stops_naming(program().set("DATABASE_URL", &url), "DATABASE_URL").await;
    }
    assert_stops_naming(program().set("ROLLWRIGHT_SECRET", ""), "ROLLWRIGHT_SECRET").await;
}

#[tokio::test]
async fn the_env_file_fills_in_what_the_environment_leaves_unset() {
    let program = Program::new();
    let example = include_str!("../../.env.example");
    std::fs::write(
        program.directory.path().join(".env"),
        format!("\u{FEFF}{example}\r\nROLLWRIGHT_MAX_DICE=\"200\"\r\n"),
    )
    .unwrap();
    assert_eq!(program.pipe(&[], "200d1").await.out, "200d1 = 200\n");
    assert_eq!(program.set("ROLLWRIGHT_MAX_DICE", "150").run(&["roll", "200d1"]).await.code, 1);
}

#[tokio::test]
async fn the_secret_is_made_once_and_kept_private() {
    let program = Program::new().set("DATABASE_URL", "off");
    let path = program.directory.path().join("data/secret");
    program.serve().await;
    let first = std::fs::read(&path).unwrap();
    program.serve().await;
    assert_eq!(
        (std::fs::read(&path).unwrap(), path.metadata().unwrap().permissions().mode() & 0o777),
        (first, 0o600)
    );
    assert_eq!(std::fs::read_dir(path.parent().unwrap()).unwrap().count(), 1);
}

#[tokio::test]
async fn doctor_reports_the_set_up_and_what_is_wrong_with_it() {
    let Table { program, telegram: _telegram, discord: _discord, .. } =
        Table::with(Program::new().with_webhooks()).await;
    let healthy = program.run(&["doctor"]).await;
    let invite = format!("authorize?client_id={APPLICATION}");
    for part in [
        "@dice_bot",
        "webhook is registered",
        "Inline mode is on",
        "inline feedback",
        "Privacy mode is on",
        &invite,
        "schema is up to date",
        "The secret is in",
    ] {
        assert!(healthy.out.contains(part), "{part}: {}", healthy.out);
    }
    assert_eq!(healthy.code, 0);

    let ailing = program
        .set("TELEGRAM_WEBHOOK_URL", "")
        .set("DISCORD_TOKEN", "revoked")
        .run(&["doctor"])
        .await;
    assert!(
        ailing.out.contains("FAIL  Telegram has a webhook")
            && ailing.out.contains("FAIL  DISCORD_TOKEN")
    );
    assert_eq!(ailing.code, 1);
}

#[tokio::test]
async fn health_succeeds_only_while_the_server_runs() {
    let program = Program::new().set("ROLLWRIGHT_LISTEN", &format!("127.0.0.1:{}", spare_port()));
    let mut server = program.serve().await;
    assert_eq!(program.run(&["health"]).await.code, 0);
    server.stop("INT").await;
    assert_eq!(program.run(&["health"]).await.code, 1);
}
