//! The part of a chat that a message is in.
//!
//! Telegram can withhold an old message from a press, and with it its topic. So each button in a
//! topic starts with a mark of it, where there is room: `t77/` or `d7001/`.

pub(crate) const PAYLOAD_BYTES: usize = 64;

#[derive(Clone, Copy)]
pub(crate) enum Topic {
    Forum(i64),
    /// One person's messages to a channel.
    Direct(i64),
}

impl Topic {
    /// The field that sends a message there, and its value.
    pub(crate) fn field(self) -> (&'static str, i64) {
        match self {
            Self::Forum(id) => ("message_thread_id", id),
            Self::Direct(id) => ("direct_messages_topic_id", id),
        }
    }
}

pub(crate) fn marked(payload: &str, topic: Option<Topic>) -> String {
    let marked = match topic {
        Some(Topic::Forum(id)) => format!("t{id}/{payload}"),
        Some(Topic::Direct(id)) => format!("d{id}/{payload}"),
        None => payload.to_owned(),
    };
    if marked.len() <= PAYLOAD_BYTES { marked } else { payload.to_owned() }
}

/// The payload in a button's data, and the topic that it is marked with.
pub(crate) fn unmarked(data: &str) -> (&str, Option<Topic>) {
    let read = || {
        let (mark, payload) = data.split_once('/')?;
        let topic = match mark.split_at_checked(1)? {
            ("t", id) => Topic::Forum(id.parse().ok()?),
            ("d", id) => Topic::Direct(id.parse().ok()?),
            _ => return None,
        };
        Some((payload, Some(topic)))
    };
    read().unwrap_or((data, None))
}
