//! The parts of an answer that several views show.

use rollwright_core::query::Answer;
use rollwright_core::reply::{Block, Button, Line, Span, Style};
use serde_json::{Value, json};

pub(super) fn results(answer: &Answer) -> Vec<Value> {
    answer.json().iter().filter_map(|line| serde_json::from_str(line).ok()).collect()
}

pub(super) fn lines(answer: &Answer) -> Value {
    let line = |block: &Block| match block {
        Block::Line(line) => spans(line),
        Block::Monospace(_) => json!([{"style": "table", "text": block.to_string()}]),
        _ => json!([{"style": "user", "text": block.to_string()}]),
    };
    answer.reply().blocks.iter().map(line).collect()
}

/// The other readings that its hints offer.
pub(super) fn offers(answer: &Answer) -> Value {
    answer.reply().buttons.iter().map(Button::data).collect()
}

pub(super) fn spans(line: &Line) -> Value {
    let span = |span: &Span| {
        let style = match span.style() {
            Style::Notation => "notation",
            Style::Total => "total",
            Style::Dropped => "dropped",
            Style::Success => "success",
            Style::Failure => "failure",
            Style::User => "user",
            _ => "plain",
        };
        json!({"style": style, "text": span.text()})
    };
    line.spans().iter().map(span).collect()
}
