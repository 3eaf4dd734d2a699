//! Firefox's own remote protocol. It has WebDriver's commands, and needs no driver program.

use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

pub(super) struct Marionette(BufReader<TcpStream>);

impl Marionette {
    pub(super) async fn connect(port: u16) -> Self {
        let connect = async || TcpStream::connect(("127.0.0.1", port)).await.ok();
        let mut marionette = Self(BufReader::new(super::eventually(connect).await));
        let _greeting = marionette.read().await;
        marionette
    }

    /// Does what a POST to this path of a WebDriver session would.
    pub(super) async fn post(&mut self, path: &str, mut body: Value) -> Result<Value, Value> {
        let mut parts: Vec<_> = path.split('/').collect();
        if let ["element", id, action] = parts[..] {
            body["id"] = id.into();
            parts = vec![action];
        }
        let command = match parts[0] {
            "session" => "NewSession",
            "url" => "Navigate",
            "back" => "Back",
            "refresh" => "Refresh",
            "execute" => "ExecuteScript",
            "element" => "FindElement",
            "click" => "ElementClick",
            "clear" => "ElementClear",
            "value" => "ElementSendKeys",
            _ => panic!("only Chromium is asked for {path}"),
        };
        let message = json!([0, 1, format!("WebDriver:{command}"), body]).to_string();
        self.0.write_all(format!("{}:{message}", message.len()).as_bytes()).await.unwrap();
        let mut answer = self.read().await;
        if answer[2].is_null() { Ok(answer[3]["value"].clone()) } else { Err(answer[2].take()) }
    }

    async fn read(&mut self) -> Value {
        let mut length = Vec::new();
        self.0.read_until(b':', &mut length).await.unwrap();
        let length = String::from_utf8(length).unwrap().trim_end_matches(':').parse().unwrap();
        let mut message = vec![0; length];
        self.0.read_exact(&mut message).await.unwrap();
        serde_json::from_slice(&message).unwrap()
    }
}
