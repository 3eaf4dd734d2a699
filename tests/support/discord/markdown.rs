//! A cautious model of Discord's clients. Their Markdown has no published grammar, so anything
//! that could be markup counts as markup.

use std::sync::LazyLock;

use regex::Regex;

static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let kinds = [
        r"\\(?<escaped>[^\w\s]|_)",
        r"(?s:```\n(?<block>.*?)\n```)|``(?<double>.+?)``|`(?<single>[^`]+)`",
        r"(?m:^(?<start>(> )?\s*(#{1,3} |-# |>>> |[-*] |\d+\. )|> (\s*> )?))",
        r"(?<markup>\*\*|__|~~|\|\||[*_`]|<[@#/:at]|@everyone|@here|\]\(|://|:\w+:)",
        r"(?s:.)",
    ];
    Regex::new(&kinds.join("|")).unwrap()
});

/// The text that people see, and the markup outside code that took effect.
pub(crate) fn read(content: &str) -> (String, Vec<String>) {
    let (mut text, mut markup) = (String::new(), Vec::new());
    for token in TOKEN.captures_iter(content) {
        let group = |names: &[&str]| names.iter().find_map(|name| Some(token.name(name)?.as_str()));
        match group(&["start", "markup"]) {
            Some(live) => markup.push(live.to_owned()),
            None => text += group(&["escaped", "block", "double", "single"]).unwrap_or(&token[0]),
        }
    }
    (text.replace('\u{200B}', ""), markup)
}

#[test]
fn it_sees_live_markup() {
    let (text, markup) = read("> # 2*3\\*4 `*` <@1>\n1. x");
    assert_eq!((&*text, markup.join("|")), ("23*4 * 1>\nx", "> # |*|<@|1. ".into()));
}
