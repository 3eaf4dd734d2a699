//! No text panics the bot, every suggestion parses, and the canonical form reads back as itself.
#![no_main]

use std::sync::LazyLock;

use rollwright_core::dice::{self, Limits};
use rollwright_core::{Bot, Input, Platform, Request, Surface};

static BOT: LazyLock<Bot> = LazyLock::new(|| Bot::builder().build().unwrap());

libfuzzer_sys::fuzz_target!(|text: &str| {
    let limits = Limits::default();
    match dice::parse(text, &limits) {
        Ok(entries) => {
            for expression in entries.iter().map(|entry| entry.expression()) {
                let canonical = expression.to_string();
                match canonical.parse::<dice::Expression>() {
                    Ok(again) => assert_eq!(&again, expression, "{canonical}"),
                    // The canonical form can be longer or deeper than what was typed.
                    Err(error) => assert_eq!(error.kind(), dice::ErrorKind::Limit, "{canonical}"),
                }
            }
        }
        Err(error) => {
            for suggestion in error.suggestions() {
                assert!(dice::parse(suggestion, &limits).is_ok(), "{suggestion}");
            }
        }
    }
    // The fuzzer aborts on a panic even where the bot would catch it.
    let platform = Platform::new("fuzz").with_limits(2_000, 64).with_forms();
    for command in ["full", "pick"] {
        BOT.respond(&Request::new(platform, Surface::Group, Input::command(command, text)));
    }
    // A preview runs the odds engine on a small budget.
    BOT.preview(BOT.command("odds").unwrap(), text, BOT.language("fa"));
});
