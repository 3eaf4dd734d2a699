//! Configuration, the secret, `doctor` and `health`.

use std::os::unix::fs::PermissionsExt;

use crate::support::discord::{APPLICATION, Discord};
use crate::support::postgres::{Bouncer, Postgres};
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
    let bouncer = Bouncer::start(&postgres).await;
    for right in [&postgres.url(), &bouncer.url] {
        let wrong_user = right.replace("//dice:", "//nobody:");
        for url in [right.replace(":dice@", ":hunter2@"), format!("{right}_unknown"), wrong_user] {
            assert_stops_naming(program().set("DATABASE_URL", &url), "DATABASE_URL").await;
        }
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

/// `docker run --env-file` puts even an empty value in the place of the image's.
#[test]
fn the_example_leaves_the_images_settings_alone() {
    let line = include_str!("../../Dockerfile").lines().find_map(|line| line.strip_prefix("ENV "));
    for (name, _) in line.unwrap().split(' ').map(|setting| setting.split_once('=').unwrap()) {
        assert!(!include_str!("../../.env.example").contains(&format!("\n{name}=")), "{name}");
    }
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
    let Table { program, telegram, discord, server: _server } =
        Table::with(Program::new().with_webhooks()).await;
    for (wire, method) in [(&telegram.wire, "setmycommands"), (&discord.wire, "commands")] {
        wire.first(|call| call.method == method).await;
    }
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
        "Telegram has the bot's commands",
        "Discord has the bot's commands",
    ] {
        assert!(healthy.out.contains(part), "{part}: {}", healthy.out);
    }
    assert_eq!(healthy.code, 0);

    let ailing = program
        .set("TELEGRAM_WEBHOOK_URL", "")
        .set("DISCORD_TOKEN", "a.revoked.token")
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

#[tokio::test]
async fn a_token_of_the_wrong_shape_is_sent_nowhere() {
    let (telegram, discord) = (Telegram::start().await, Discord::start().await);
    let program = || Program::new().on_telegram(&telegram).on_discord(&discord);
    assert_stops_naming(program().set("TELEGRAM_TOKEN", "a.hunter2.token"), "TELEGRAM_TOKEN").await;
    assert_stops_naming(program().set("DISCORD_TOKEN", "123:hunter2"), "DISCORD_TOKEN").await;
    assert!(telegram.wire.tries(|_| true).is_empty() && discord.wire.tries(|_| true).is_empty());
}

#[tokio::test]
async fn a_password_that_breaks_its_address_is_named_and_not_shown() {
    for password in ["hunter2#x", "hunter2/x", "12?hunter2"] {
        let url = format!("postgres://dice:{password}@127.0.0.1/dice");
        assert_stops_naming(
            Program::new().set("ROLLWRIGHT_SECRET", crate::SECRET).set("DATABASE_URL", &url),
            "%23",
        )
        .await;
    }
}

#[tokio::test]
async fn serve_says_that_no_platform_is_on_and_that_it_ignores_a_stale_certificate_file() {
    let log = Program::new().set("SSL_CERT_FILE", "gone.pem").serve().await.log();
    assert!(log.contains("no platform is on") && log.contains("gone.pem cannot be read"), "{log}");
}

#[tokio::test]
async fn an_unknown_issuer_is_named_and_ssl_cert_file_trusts_it() {
    let telegram = Telegram::start().await;
    let (url, certificate) = behind_tls(&telegram.url).await;
    let program = Program::new().on_telegram(&telegram).set("TELEGRAM_API_URL", &url);
    let untrusted = program.run(&["doctor"]).await.out;
    assert!(
        untrusted.contains("unknown issuer") && untrusted.contains("SSL_CERT_FILE"),
        "{untrusted}"
    );
    std::fs::write(program.directory.path().join("issuer.pem"), certificate).unwrap();
    assert!(
        program.set("SSL_CERT_FILE", "issuer.pem").run(&["doctor"]).await.out.contains("@dice_bot")
    );
}

/// Puts a TLS proxy before `url`. Returns its address, and its self-signed certificate.
async fn behind_tls(url: &str) -> (String, String) {
    use tokio_rustls::rustls::{ServerConfig, crypto::ring, pki_types::PrivateKeyDer};
    let own = rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap();
    let key = PrivateKeyDer::try_from(own.signing_key.serialize_der()).unwrap();
    #[allow(deprecated, reason = "ring is the provider that the bot builds anyway")]
    let config = ServerConfig::builder_with_provider(ring::default_provider().into())
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth()
        .with_single_cert(vec![own.cert.der().clone()], key);
    let acceptor = tokio_rustls::TlsAcceptor::from(std::sync::Arc::new(config.unwrap()));
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let (address, behind) =
        (listener.local_addr().unwrap(), url.trim_start_matches("http://").to_owned());
    tokio::spawn(async move {
        while let Ok((stream, _)) = listener.accept().await {
            let Ok(mut outside) = acceptor.accept(stream).await else { continue };
            let mut inside = tokio::net::TcpStream::connect(&behind).await.unwrap();
            tokio::spawn(
                async move { tokio::io::copy_bidirectional(&mut outside, &mut inside).await },
            );
        }
    });
    (format!("https://{address}"), own.cert.pem())
}
