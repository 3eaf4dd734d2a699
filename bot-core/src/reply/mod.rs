//! What a command answers: a small typed document. Each adapter escapes it in one place.

mod chart;
mod text;

use std::fmt;

pub use chart::{Bar, Chart, Curve};
pub use text::{Block, Line, Span, Style};
pub(crate) use text::{clean, shortened};

/// An answer. It displays as the plain text of its blocks and its state.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Reply {
    /// The text, from top to bottom.
    pub blocks: Vec<Block>,
    /// Lines that are shown last, verbatim, and come back with each [`Press`](crate::Press).
    pub state: Vec<String>,
    /// A picture to go with the text, which has to make sense without it.
    pub chart: Option<Chart>,
    /// Buttons under the message.
    pub buttons: Vec<Button>,
    /// Who may see it.
    pub audience: Audience,
    /// Whether it takes the place of the message whose button was pressed.
    pub replaces: bool,
    /// A shorter form, for a platform that cannot carry this one. It may have one of its own.
    pub fallback: Option<Box<Reply>>,
}

/// Who may see a reply.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Audience {
    /// The whole chat.
    #[default]
    Everyone,
    /// Only the sender needs it, but the chat may see it where there is no private way.
    Sender,
    /// The sender alone. An adapter that cannot deliver it privately must not deliver it.
    Secret,
}

impl Reply {
    /// A public reply that starts with `block`.
    pub fn new(block: impl Into<Block>) -> Self {
        Self::default().with(block)
    }

    /// Adds a block at the bottom.
    pub fn with(mut self, block: impl Into<Block>) -> Self {
        self.blocks.push(block.into());
        self
    }

    /// Adds a button.
    pub fn with_button(mut self, button: Button) -> Self {
        self.buttons.push(button);
        self
    }

    /// Sets who may see it, in all its forms.
    pub fn to(mut self, audience: Audience) -> Self {
        self.each_form_mut(&mut |form| form.audience = audience);
        self
    }

    /// Adds a shorter form after those that it has.
    pub fn or(mut self, shorter: Self) -> Self {
        let shorter = shorter.to(self.audience);
        let mut last = &mut self.fallback;
        while let Some(form) = last {
            last = &mut form.fallback;
        }
        *last = Some(Box::new(shorter));
        self
    }

    /// Puts before each form that form with an `addition`, so that the addition gives way first.
    pub(crate) fn with_optional(self, addition: impl Fn(Self) -> Self) -> Self {
        let mut forms = Vec::new();
        let mut next = Some(self);
        while let Some(mut form) = next {
            next = form.fallback.take().map(|shorter| *shorter);
            forms.extend([addition(form.clone()), form]);
        }
        let join = |shorter, longer| Self { fallback: Some(Box::new(shorter)), ..longer };
        forms.into_iter().rev().reduce(join).unwrap_or_default()
    }

    /// This reply and then its fallbacks, longest first.
    pub fn forms(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |form| form.fallback.as_deref())
    }

    /// The first form that `render` can carry. If there is none, the plain text of the shortest,
    /// cut until it fits, so that there is always an answer.
    pub fn fit<T: Default>(&self, render: impl Fn(&Self) -> Option<T>) -> T {
        self.forms().find_map(&render).unwrap_or_else(|| {
            let text = self.forms().last().unwrap_or(self).to_string();
            let lengths = std::iter::successors(Some(4_000), |length| Some(length * 3 / 4));
            let cut = |length| Self::new(Span::user(shortened(&text, length))).to(self.audience);
            lengths
                .take_while(|&length| length > 0)
                .find_map(|n| render(&cut(n)))
                .unwrap_or_default()
        })
    }

    pub(crate) fn each_form_mut(&mut self, change: &mut impl FnMut(&mut Self)) {
        change(self);
        if let Some(shorter) = &mut self.fallback {
            shorter.each_form_mut(change);
        }
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = self.blocks.iter().map(Block::to_string).chain(self.state.iter().cloned());
        f.write_str(&lines.collect::<Vec<_>>().join("\n"))
    }
}

/// A button. What it needs travels in its payload and its message, so it outlives a restart.
#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    label: String,
    pub(crate) reruns: bool,
    pub(crate) data: String,
    pub(crate) payload: String,
}

impl Button {
    /// The most buttons on one reply, which is what Discord has room for.
    pub const MOST: usize = 25;

    /// A button that gives `data` to its command's [`on_press`](crate::Command::on_press).
    ///
    /// Data too long for the platform's payload is shown as a state line, so it must be one line.
    pub fn new(label: &str, data: impl Into<String>) -> Self {
        /// Discord allows 80, and a phone shows fewer.
        const LABEL_CHARACTERS: usize = 48;
        let label = shortened(clean(label).trim(), LABEL_CHARACTERS);
        let label = if label.is_empty() { "…".to_owned() } else { label };
        Self { label, reruns: false, data: data.into(), payload: String::new() }
    }

    /// A button that runs its command again, as if the presser had typed `text` after it.
    pub fn rerun(label: &str, text: impl Into<String>) -> Self {
        Self { reruns: true, ..Self::new(label, text) }
    }

    /// What it says.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// What the platform has to hand back when it is pressed. The bot fills it in.
    pub fn payload(&self) -> &str {
        &self.payload
    }
}
