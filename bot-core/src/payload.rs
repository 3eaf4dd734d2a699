//! Button payloads, version 1: `1:KIND INDEX:CHECK:COMMAND:DATA`, without the space.
//!
//! KIND is `p` for the command's press handler and `r` to run it again. In upper case, DATA is the
//! number of the state line that holds the data. INDEX keeps a message's payloads distinct. CHECK
//! catches damage to the payload or the line; it is no signature, and needs no secret.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use sha2::{Digest, Sha256};

use crate::reply::{Button, clean};
use crate::{Platform, Press, Refusal, Reply};

const VERSION: &str = "1";

/// What a valid press asks for.
pub(crate) struct Action<'p> {
    pub command: &'p str,
    pub reruns: bool,
    pub data: &'p str,
}

/// Fills in the payloads of one form of a reply, moving long data into its state.
pub(crate) fn encode(reply: &mut Reply, command: &str, platform: Platform) {
    reply.state.iter_mut().for_each(|line| *line = as_state_line(line));
    reply.buttons.truncate(Button::MOST);
    for (index, button) in reply.buttons.iter_mut().enumerate() {
        let kind = if button.reruns { 'r' } else { 'p' };
        let write = |kind: char, stored: &str, data: &str| {
            let head = format!("{kind}{index}");
            format!("{VERSION}:{head}:{}:{command}:{stored}", check(&head, command, data))
        };
        let (whole, line) = (write(kind, &button.data, &button.data), as_state_line(&button.data));
        let known = reply.state.iter().position(|known| *known == line);
        // Platforms may trim a payload, or refuse control characters in one.
        if known.is_none() && whole.len() <= platform.payload_bytes && line == button.data {
            button.payload = whole;
            continue;
        }
        let number = known.unwrap_or(reply.state.len());
        button.payload = write(kind.to_ascii_uppercase(), &number.to_string(), &line);
        reply.state.extend(known.is_none().then_some(line));
    }
}

pub(crate) fn decode(press: &Press) -> Result<Action<'_>, Refusal> {
    let message = press.message.as_ref().ok_or_else(|| Refusal::invalid("error-message-gone"))?;
    let action = || {
        // A client can send any payload for any message, such as a lucky seal from elsewhere.
        message.keyboard.contains(&press.payload).then_some(())?;
        let fields: Vec<_> = press.payload.splitn(5, ':').collect();
        let [VERSION, head, checked, command, stored] = fields[..] else { return None };
        let (kind, data) = match head.chars().next()? {
            kind @ ('p' | 'r') => (kind, stored),
            kind @ ('P' | 'R') => (kind, &**message.state.get(stored.parse::<usize>().ok()?)?),
            _ => return None,
        };
        let reruns = kind.eq_ignore_ascii_case(&'r');
        (checked == check(head, command, data)).then_some(Action { command, reruns, data })
    };
    action().ok_or_else(|| Refusal::invalid("error-broken-button"))
}

/// Text in the form that platforms hand back unchanged.
pub(crate) fn as_state_line(text: &str) -> String {
    // Telegram also deletes three combining marks, and thins out runs of direction marks.
    let is_altered = |c| matches!(c, '\u{30A}' | '\u{333}' | '\u{33F}' | '\u{200E}' | '\u{200F}');
    clean(text).replace(is_altered, "").trim().to_owned()
}

fn check(head: &str, command: &str, data: &str) -> String {
    let digest = Sha256::digest(format!("{VERSION}:{head}:{command}:{data}"));
    URL_SAFE_NO_PAD.encode(&digest[..4])
}
