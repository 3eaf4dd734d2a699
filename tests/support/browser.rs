//! Headless Chromium, driven over WebDriver.

use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

use base64::Engine;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{eventually, http, spare_port};

pub(crate) const ENTER: &str = "\u{E007}";
pub(crate) const DESKTOP: (u32, u32) = (1_200, 900);
pub(crate) const PHONE: (u32, u32) = (360, 1_000);

pub(crate) struct Browser {
    driver: Child,
    client: reqwest::Client,
    url: String,
    _profile: TempDir,
}

impl Browser {
    pub(crate) async fn start() -> Self {
        let (port, profile) = (spare_port(), TempDir::new().unwrap());
        let flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync --no-proxy-server \
            --disable-background-networking --disable-component-update --disable-dev-shm-usage --lang=en-US \
            --hide-scrollbars --force-prefers-reduced-motion";
        let mut flags: Vec<_> = flags.split_whitespace().map(String::from).collect();
        flags.push(format!("--user-data-dir={}", profile.path().display()));
        let is_root = profile.path().metadata().unwrap().uid() == 0;
        flags.extend(is_root.then(|| "--no-sandbox".into()));

        let mut driver = Command::new("chromedriver");
        driver
            .arg(format!("--port={port}"))
            .process_group(0)
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        let driver = driver.spawn().expect("chromedriver is not installed: run scripts/test");
        let url = format!("http://127.0.0.1:{port}");
        let mut browser = Self { driver, client: http(), url, _profile: profile };
        eventually(async || {
            browser.client.get(format!("{}/status", browser.url)).send().await.ok()
        })
        .await;
        let wishes =
            json!({"goog:chromeOptions": {"args": flags}, "goog:loggingPrefs": {"browser": "ALL"}});
        let session = browser
            .post("session", json!({"capabilities": {"alwaysMatch": wishes}}))
            .await
            .unwrap();
        browser.url += &format!("/session/{}", session["sessionId"].as_str().unwrap());
        browser.resize(DESKTOP).await;
        browser
    }

    pub(crate) async fn open(&self, url: &str) {
        self.post("url", json!({"url": url})).await.unwrap();
    }

    pub(crate) async fn resize(&self, (width, height): (u32, u32)) {
        let size =
            json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false});
        self.devtools("Emulation.setDeviceMetricsOverride", size).await;
    }

    /// The value of a JavaScript expression.
    pub(crate) async fn evaluate(&self, expression: &str) -> Value {
        let script = json!({"script": format!("return {expression}"), "args": []});
        self.post("execute/sync", script).await.unwrap()
    }

    /// Waits until an element shows `words`, and returns all its text.
    #[track_caller]
    pub(crate) fn shows(&self, selector: &str, words: &str) -> impl Future<Output = String> {
        let script = format!(
            "[...document.querySelectorAll({})].filter(e => e.checkVisibility()).map(e => e.innerText)",
            json!(selector)
        );
        eventually(async move || {
            let texts: Vec<String> = serde_json::from_value(self.evaluate(&script).await).ok()?;
            texts.into_iter().find(|text| text.contains(words))
        })
    }

    pub(crate) async fn click(&self, selector: &str) {
        self.act(selector, "click", json!({})).await;
    }

    /// Replaces the text of a field, key by key.
    pub(crate) async fn fill(&self, selector: &str, keys: &str) {
        self.act(selector, "clear", json!({})).await;
        self.act(selector, "value", json!({"text": keys})).await;
    }

    /// Script errors and breaches of the content security policy. A refusal's status is neither.
    pub(crate) async fn complaints(&self) -> Vec<Value> {
        let log = self.post("se/log", json!({"type": "browser"})).await.unwrap();
        super::wire::items(&log)
            .iter()
            .filter(|entry| entry["source"] != "network")
            .cloned()
            .collect()
    }

    /// Saves a screenshot in `target/tmp/screenshots`, for a person to look at.
    pub(crate) async fn photograph(&self, name: &str) {
        let shot = self.devtools("Page.captureScreenshot", json!({})).await;
        let png = base64::prelude::BASE64_STANDARD.decode(shot["data"].as_str().unwrap()).unwrap();
        let folder = concat!(env!("CARGO_TARGET_TMPDIR"), "/screenshots");
        std::fs::create_dir_all(folder).unwrap();
        std::fs::write(format!("{folder}/{name}.png"), png).unwrap();
    }

    async fn devtools(&self, command: &str, parameters: Value) -> Value {
        self.post("goog/cdp/execute", json!({"cmd": command, "params": parameters})).await.unwrap()
    }

    async fn act(&self, selector: &str, action: &str, body: Value) {
        eventually(async || {
            let found = self
                .post("element", json!({"using": "css selector", "value": selector}))
                .await
                .ok()?;
            let id = found.as_object()?.values().next()?.as_str()?;
            self.post(&format!("element/{id}/{action}"), body.clone()).await.ok()
        })
        .await;
    }

    async fn post(&self, path: &str, body: Value) -> Result<Value, Value> {
        let response =
            self.client.post(format!("{}/{path}", self.url)).json(&body).send().await.unwrap();
        let is_done = response.status().is_success();
        let value = response.json::<Value>().await.unwrap()["value"].take();
        if is_done { Ok(value) } else { Err(value) }
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        // The whole process group, so that the browser goes with its driver.
        drop(Command::new("sh").args(["-c", &format!("kill -9 -{}", self.driver.id())]).status());
        drop(self.driver.wait());
    }
}
