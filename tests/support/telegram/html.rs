//! Telegram's HTML, read as its server reads it. What the server would silently repair or drop is
//! refused here.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::{Value, json};

static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?s)<(/?)([a-z]+)(?: href="[^"<>]*")?>|&(lt|gt|amp|quot);|."#).unwrap()
});
/// What becomes live by itself. Each group is named after its entity.
static LIVE: LazyLock<Regex> = LazyLock::new(|| {
    let kinds = [
        r"(?<url>[a-z]+://\S+|\w+\.[a-z]{2,}\b)",
        r"\B(?<bot_command>/[A-Za-z0-9_]+(@\w+)?)",
        r"\B(?<mention>@[A-Za-z0-9_]+)",
        r"\B(?<hashtag>#\w*\p{L}\w*)",
    ];
    Regex::new(&kinds.join("|")).unwrap()
});

/// The text, and its entities.
pub(super) fn parse(markup: &str) -> Result<(String, Vec<Value>), String> {
    let (mut text, mut entities, mut open) = (String::new(), Vec::new(), Vec::new());
    for token in TOKEN.captures_iter(markup) {
        let Some(tag) = token.get(2).map(|tag| tag.as_str()) else {
            text.extend(character(&token[0])?);
            continue;
        };
        let kind = match tag {
            "b" => "bold",
            "i" => "italic",
            "u" => "underline",
            "s" => "strikethrough",
            "a" => "text_link",
            "code" | "pre" | "blockquote" => tag,
            _ => return Err(format!("Unsupported start tag \"{tag}\"")),
        };
        if token[1].is_empty() {
            let may_nest = |&(outer, _): &(&str, usize)| {
                outer != kind && (outer == "blockquote" || !(is_code(outer) || is_code(kind)))
            };
            open.iter().all(may_nest).then_some(()).ok_or("these tags do not nest")?;
            open.push((kind, units(&text)));
        } else {
            let (_, offset) = open.pop().filter(|tag| tag.0 == kind).ok_or("Unmatched end tag")?;
            entities.push(json!({"type": kind, "offset": offset, "length": units(&text) - offset}));
        }
    }
    open.is_empty().then_some(()).ok_or("Can't find end tag")?;
    (entities.len() <= 100).then_some(()).ok_or("formatting past the 100th entity is lost")?;
    entities.extend(detected(&text, &entities));
    Ok((text, entities))
}

/// The mentions, commands, tags and links in `text` that are outside its code `entities`.
pub(super) fn detected(text: &str, entities: &[Value]) -> Vec<Value> {
    let found = LIVE.captures_iter(text).filter_map(|found| {
        let kind = LIVE.capture_names().flatten().find(|kind| found.name(kind).is_some())?;
        let offset = units(&text[..found.get(0)?.start()]) as u64;
        let is_in_code = entities.iter().any(|entity| {
            let [start, length] = ["offset", "length"].map(|key| entity[key].as_u64().unwrap());
            is_code(entity["type"].as_str().unwrap()) && (start..start + length).contains(&offset)
        });
        (!is_in_code).then(|| json!({"type": kind, "offset": offset, "length": units(&found[0])}))
    });
    found.collect()
}

fn character(token: &str) -> Result<Option<char>, String> {
    Ok(match token {
        "<" => return Err("Unclosed start tag".into()),
        "&lt;" => Some('<'),
        "&gt;" => Some('>'),
        "&amp;" => Some('&'),
        "&quot;" => Some('"'),
        _ => token.chars().next().and_then(|c| match c {
            '\r' | '\u{2028}'..='\u{202E}' => None,
            c if c.is_ascii_control() && c != '\n' => Some(' '),
            c => Some(c),
        }),
    })
}

fn is_code(kind: &str) -> bool {
    matches!(kind, "code" | "pre")
}

fn units(text: &str) -> usize {
    text.encode_utf16().count()
}

#[test]
fn it_refuses_what_telegram_refuses() {
    for markup in ["1 < 2", "<br>", "<b>open", "<b><i>x</b></i>", &"<b>x</b>".repeat(101)] {
        assert!(parse(markup).is_err(), "{markup}");
    }
    let (text, entities) = parse("🎲 <code>@a &lt;</code> @b").unwrap();
    let entity = |kind, offset, length| json!({"type": kind, "offset": offset, "length": length});
    assert_eq!(
        (&*text, entities),
        ("🎲 @a < @b", vec![entity("code", 3, 4), entity("mention", 8, 2)])
    );
}
