//! The built binary, in a directory and an environment of its own.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{ExitStatus, Stdio};

use serde_json::Value;
use tempfile::{NamedTempFile, TempDir};
use tokio::io::AsyncWriteExt;
use tokio::process::{Child, Command};

use super::discord::{self, Discord};
use super::postgres::Postgres;
use super::telegram::{self, Telegram};
use super::{SECRET, eventually, http};

pub(crate) struct Program {
    pub directory: TempDir,
    binary: PathBuf,
    environment: BTreeMap<String, String>,
    file_limit: Option<u32>,
}

pub(crate) struct Outcome {
    pub code: i32,
    pub out: String,
    pub err: String,
}

/// A running program. It is killed when this is dropped.
pub(crate) struct Server {
    pub url: String,
    pub client: reqwest::Client,
    child: Child,
    log: NamedTempFile,
}

impl Program {
    pub(crate) fn new() -> Self {
        let (directory, environment) = (TempDir::new().unwrap(), BTreeMap::new());
        let program = Self {
            directory,
            binary: env!("CARGO_BIN_EXE_rollwright").into(),
            environment,
            file_limit: None,
        };
        program.set("ROLLWRIGHT_DATA_DIR", "data").set("ROLLWRIGHT_LISTEN", "127.0.0.1:0")
    }

    pub(crate) fn example(name: &str) -> Self {
        let binary =
            Path::new(env!("CARGO_BIN_EXE_rollwright")).with_file_name("examples").join(name);
        assert!(binary.exists(), "the examples are not built: run scripts/test");
        Self { binary, ..Self::new() }
    }

    pub(crate) fn set(mut self, name: &str, value: &str) -> Self {
        self.environment.insert(name.into(), value.into());
        self
    }

    pub(crate) fn on_telegram(self, telegram: &Telegram) -> Self {
        self.set("TELEGRAM_TOKEN", telegram::TOKEN).set("TELEGRAM_API_URL", &telegram.url)
    }

    pub(crate) fn on_discord(self, discord: &Discord) -> Self {
        self.set("DISCORD_TOKEN", discord::TOKEN).set("DISCORD_API_URL", &discord.url)
    }

    pub(crate) fn on_postgres(self, postgres: &Postgres) -> Self {
        self.set("DATABASE_URL", &postgres.url()).set("ROLLWRIGHT_SECRET", SECRET)
    }

    pub(crate) fn with_telegram_webhook(self) -> Self {
        self.set("TELEGRAM_WEBHOOK_URL", "https://dice.example.org/telegram")
            .set("TELEGRAM_WEBHOOK_SECRET", telegram::WEBHOOK_SECRET)
    }

    /// Both platforms post to the bot, instead of being polled or listened to.
    pub(crate) fn with_webhooks(self) -> Self {
        self.with_telegram_webhook().set("DISCORD_PUBLIC_KEY", &discord::public_key())
    }

    /// A limit of open files that the program cannot raise.
    pub(crate) fn with_file_limit(self, files: u32) -> Self {
        Self { file_limit: Some(files), ..self }
    }

    pub(crate) async fn run(&self, arguments: &[&str]) -> Outcome {
        self.pipe(arguments, "").await
    }

    pub(crate) async fn pipe(&self, arguments: &[&str], input: &str) -> Outcome {
        let mut command = self.command(arguments);
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).await.unwrap();
        let ended =
            tokio::time::timeout(std::time::Duration::from_secs(120), child.wait_with_output());
        let output = ended.await.unwrap().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Outcome { code: output.status.code().unwrap(), out, err }
    }

    pub(crate) async fn usage(&self) -> Value {
        let Outcome { out, err, .. } = self.run(&["usage", "--format", "json"]).await;
        serde_json::from_str(&out).expect(&err)
    }

    /// Starts the program, and waits until it says where it listens.
    pub(crate) async fn start(&self, arguments: &[&str]) -> Server {
        let log = NamedTempFile::new().unwrap();
        let file = log.reopen().unwrap();
        let child =
            self.command(arguments).stdout(file.try_clone().unwrap()).stderr(file).spawn().unwrap();
        let mut server = Server { url: String::new(), client: http(), child, log };
        let address = regex::Regex::new(r#"(?: at| on) (\S*127\.0\.0\.1:\d+)["\n]"#).unwrap();
        server.url =
            eventually(async || Some(address.captures(&server.log())?[1].to_owned())).await;
        server
    }

    /// Starts `serve`, and waits until every platform is connected.
    pub(crate) async fn serve(&self) -> Server {
        let server = self.start(&["serve"]).await;
        server.ready().await;
        server
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(&self.binary);
        if let Some(files) = self.file_limit {
            command = Command::new("/bin/sh");
            command
                .args(["-c", &format!("ulimit -n {files} && exec \"$0\" \"$@\"")])
                .arg(&self.binary);
        }
        command.args(arguments).env_clear().envs(&self.environment);
        command.current_dir(&self.directory).kill_on_drop(true);
        command
    }
}

impl Server {
    pub(crate) fn id(&self) -> u32 {
        self.child.id().unwrap()
    }

    pub(crate) fn log(&self) -> String {
        String::from_utf8_lossy(&std::fs::read(&self.log).unwrap()).into_owned()
    }

    pub(crate) async fn logged(&self, words: &str) {
        eventually(async || self.log().contains(words).then_some(())).await;
    }

    pub(crate) async fn get(&self, path: &str) -> (u16, String) {
        let response = self.client.get(format!("{}{path}", self.url)).send().await.unwrap();
        (response.status().as_u16(), response.text().await.unwrap())
    }

    pub(crate) async fn ready(&self) {
        eventually(async || (self.get("/readyz").await.0 == 200).then_some(())).await;
    }

    /// The sum of the series whose names and labels have all these parts.
    pub(crate) async fn metric(&self, parts: &[&str]) -> f64 {
        let (_, metrics) = self.get("/metrics").await;
        let series = metrics.lines().filter(|line| !line.starts_with('#'));
        let series = series.filter(|line| parts.iter().all(|part| line.contains(part)));
        series.map(|line| line.rsplit(' ').next().unwrap().parse::<f64>().unwrap()).sum()
    }

    /// Waits until this many replies have been given up on for `reason`.
    pub(crate) async fn dropped(&self, reason: &str, count: usize) {
        let parts = ["send_failures_total", reason];
        eventually(async || (self.metric(&parts).await == count as f64).then_some(())).await;
    }

    /// Delivers an update as Telegram would.
    pub(crate) fn webhook(&self, secret: &str) -> reqwest::RequestBuilder {
        let request = self.client.post(format!("{}/telegram", self.url));
        request.header("x-telegram-bot-api-secret-token", secret)
    }

    pub(crate) async fn stop(&mut self, signal: &str) -> ExitStatus {
        let kill = format!("kill -{signal} {}", self.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().await.unwrap().success());
        self.ended().await
    }

    pub(crate) async fn ended(&mut self) -> ExitStatus {
        eventually(async || self.child.try_wait().unwrap()).await
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("The bot's log:\n{}", self.log());
        }
    }
}
