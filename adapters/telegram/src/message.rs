//! Reply → message. All escaping for Telegram, and all its limits, are here.

use rollwright_core::Reply;
use rollwright_core::inline::Offers;
use rollwright_core::reply::{Audience, Block, Button, Span, Style};
use teloxide::payloads::AnswerInlineQuery;
use teloxide::types::{
    InlineKeyboardButton, InlineKeyboardMarkup, InlineQueryId, InlineQueryResultArticle,
    InlineQueryResultsButton, InlineQueryResultsButtonKind, InputMessageContent,
    InputMessageContentText, ParseMode,
};

use crate::topic::{Topic, marked};

/// These count code points, after the markup is parsed.
pub(crate) const TEXT_CHARACTERS: usize = 4_096;
const CAPTION_CHARACTERS: usize = 1_024;
const MOST_RESULTS: usize = 50;
const ALERT_CHARACTERS: usize = 200;
const MARKUP_BYTES: usize = 32_768;
/// Formatting past this is silently dropped, which would make a dropped die look kept.
const MOST_ENTITIES: usize = 100;
/// About what a row of buttons can show on a phone.
const ROW_CHARACTERS: usize = 40;
const ROW_BUTTONS: usize = 5;
/// Marks the ids of inline results that do not roll the query, so that its dice are not counted.
pub(crate) const NOT_ROLLED: &str = "-";

#[derive(Clone, Default)]
pub(crate) struct Rendered {
    pub html: String,
    /// Rows of labels and payloads.
    keys: Vec<Vec<(String, String)>>,
    pub fits_caption: bool,
}

impl Rendered {
    pub(crate) fn keyboard(&self, topic: Option<Topic>) -> Option<InlineKeyboardMarkup> {
        let key = |(label, payload): &(String, String)| {
            InlineKeyboardButton::callback(label, marked(payload, topic))
        };
        let rows = self.keys.iter().map(|row| row.iter().map(key));
        (!self.keys.is_empty()).then(|| InlineKeyboardMarkup::new(rows))
    }
}

/// The longest form of the reply that Telegram can carry.
pub(crate) fn render(reply: &Reply) -> Rendered {
    reply.fit(render_form)
}

pub(crate) fn render_form(form: &Reply) -> Option<Rendered> {
    let mut html = Html::default();
    form.blocks.iter().for_each(|block| html.block(block));
    if let Some(ending) = form.ending() {
        html.block(&ending);
    }
    let fits = html.characters <= TEXT_CHARACTERS
        && html.entities <= MOST_ENTITIES
        && html.markup.len() <= MARKUP_BYTES;
    let fits_caption = html.characters <= CAPTION_CHARACTERS;
    fits.then(|| Rendered { html: html.markup, keys: keys(form), fits_caption })
}

/// The reply as the plain text of a pop-up, unless it needs buttons.
pub(crate) fn alert(reply: &Reply) -> Option<String> {
    let fitting = |form: &Reply| {
        Some(form.to_string()).filter(|text| text.chars().count() <= ALERT_CHARACTERS)
    };
    // A secret is worth a private message, where a refusal can be cut.
    let may_be_cut = reply.audience != Audience::Secret;
    let is_fit = |form: &Reply| form.buttons.is_empty() && (may_be_cut || fitting(form).is_some());
    reply.forms().any(is_fit).then(|| reply.fit(fitting))
}

pub(crate) fn inline_answer(
    query_id: &str,
    Offers { offers, help, .. }: &Offers,
) -> AnswerInlineQuery {
    // Some clients keep results by id, so each query gets its own.
    let unique: String = query_id.chars().filter(char::is_ascii).take(24).collect();
    let mark = if help.is_some() { NOT_ROLLED } else { "" };
    let results = offers.iter().take(MOST_RESULTS).enumerate().map(|(index, offer)| {
        let text =
            InputMessageContentText::new(render(&offer.reply).html).parse_mode(ParseMode::Html);
        let id = format!("{}:{mark}{unique}.{index}", offer.command);
        InlineQueryResultArticle::new(id, &offer.title, InputMessageContent::Text(text))
            .description(&offer.description)
            .into()
    });
    let kind = InlineQueryResultsButtonKind::StartParameter("help".into());
    AnswerInlineQuery {
        // By default Telegram would show the same dice to everyone for five minutes.
        cache_time: Some(0),
        is_personal: Some(true),
        button: help.clone().map(|text| InlineQueryResultsButton { text, kind }),
        ..AnswerInlineQuery::new(InlineQueryId(query_id.into()), results)
    }
}

fn keys(form: &Reply) -> Vec<Vec<(String, String)>> {
    let rows = form.rows(Button::MOST).flat_map(|row| {
        let widest = row.iter().map(|button| button.label().chars().count()).max().unwrap_or(0);
        row.chunks((ROW_CHARACTERS / (widest + 2)).clamp(1, ROW_BUTTONS))
    });
    let key = |button: &Button| (button.label().to_owned(), button.payload().to_owned());
    rows.map(|row| row.iter().map(key).collect()).collect()
}

#[derive(Default)]
struct Html {
    markup: String,
    characters: usize,
    entities: usize,
}

impl Html {
    fn block(&mut self, block: &Block) {
        self.start_line();
        match block {
            Block::Line(line) => line.spans().iter().for_each(|span| self.span(span)),
            Block::Quote(words) => self.element("blockquote", "", |html| html.span(words)),
            Block::Monospace(_) => self.tagged("pre", &block.to_string()),
            other => self.span(&Span::user(other.to_string())),
        }
    }

    fn span(&mut self, span: &Span) {
        let text = span.text();
        match span.style() {
            Style::Plain => self.text(text),
            Style::Notation => self.tagged("code", text),
            Style::Total | Style::Success => self.tagged("b", text),
            Style::Dropped => self.tagged("s", text),
            Style::Failure => self.tagged("u", text),
            Style::Link(address) => {
                self.element(
                    "a",
                    &format!(" href=\"{}\"", escape(address).replace('"', "&quot;")),
                    |html| html.text(text),
                );
            }
            _ if could_come_alive(text) => self.tagged("code", text),
            _ => self.text(text),
        }
    }

    fn start_line(&mut self) {
        if !self.markup.is_empty() {
            self.text("\n");
        }
    }

    fn tagged(&mut self, tag: &str, text: &str) {
        self.element(tag, "", |html| html.text(text));
    }

    fn element(&mut self, tag: &str, attributes: &str, content: impl FnOnce(&mut Self)) {
        self.entities += 1;
        self.markup.extend(["<", tag, attributes, ">"]);
        content(self);
        self.markup.extend(["</", tag, ">"]);
    }

    fn text(&mut self, text: &str) {
        self.characters += text.chars().count();
        self.markup.push_str(&escape(text));
    }
}

fn escape(text: &str) -> std::borrow::Cow<'_, str> {
    match text.contains(['&', '<', '>']) {
        true => text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").into(),
        false => text.into(),
    }
}

/// Outside `code`, Telegram turns mentions, commands, tags, links and phone numbers into entities.
fn could_come_alive(text: &str) -> bool {
    let mut pairs = text.chars().zip(text.chars().skip(1));
    pairs.any(|(c, next)| {
        matches!(c, '@' | '/' | '#' | '$' | '.') && !next.is_whitespace() && next != '.'
    }) || text.chars().filter(char::is_ascii_digit).count() > 6
}

#[cfg(test)]
mod tests {
    use rollwright_core::Bot;
    use rollwright_core::reply::Line;
    use rollwright_core::testing::Conversation;

    use super::*;

    #[test]
    fn rolls_have_their_published_markup() {
        let cases: [(&str, &[i64], &str); 5] = [
            ("/roll 2d6+3", &[4, 6], "<code>2d6 + 3</code> = <b>13</b>"),
            (
                "/full 4d6kh3",
                &[6, 5, 3, 2],
                "<code>4d6kh3</code> = <b>14</b>\n[6↑, 5, 3, <s>2</s>]",
            ),
            (
                "/full 4d10>=6f1",
                &[10, 7, 3, 1],
                "<code>4d10&gt;=6f1</code> = <b>2</b> successes, <b>1</b> failure\n[<b>10↑</b>, <b>7</b>, 3, <u>1↓</u>]",
            ),
            (
                "/full d20+12 vs 20",
                &[18],
                "<code>1d20 + 12 vs 20</code> = <b>30</b>, <b>Critical Success</b> (natural 18)\n[18] + 12 vs 20",
            ),
            (
                "/roll d6 # <i>@all",
                &[2],
                "<blockquote><code>&lt;i&gt;@all</code></blockquote>\n<code>1d6</code> = <b>2</b>",
            ),
        ];
        let mut chat = Conversation::new(Bot::builder()).unwrap();
        for (line, faces, html) in cases {
            assert_eq!(render(&chat.dice(faces.to_vec()).send(line)).html, html);
        }
    }

    #[test]
    fn each_limit_holds_at_its_edge_and_gives_way_past_it() {
        let or_short = |line: Line| Reply::new(line).or(Reply::new("short"));
        let text = |length| or_short((*"🎲".repeat(length)).into());
        let bold = |count| or_short(Line::joined(std::iter::repeat_n(Span::total(1), count), " "));
        assert_eq!(
            [4_096, 4_097].map(|length| render(&text(length)).html == "short"),
            [false, true]
        );
        assert_eq!([100, 101].map(|count| render(&bold(count)).html == "short"), [false, true]);
        assert_eq!([1_024, 1_025].map(|length| render(&text(length)).fits_caption), [true, false]);
        assert_eq!(
            [200, 201].map(|length| alert(&text(length)).unwrap() == "short"),
            [false, true]
        );
        assert!(alert(&Reply::new(&*"x".repeat(5_000))).unwrap().ends_with("x…"));
    }
}
