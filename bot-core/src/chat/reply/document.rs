//! A reply, with its shorter forms.

use std::fmt;

use super::{Block, Button, Chart, Prompt, Span, shortened};

/// A message. It displays as the plain text of its blocks and its state.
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
    /// The state line of an edit that tells what this press did, such as the card that it drew.
    /// The service skips no edit at the cost of its news, and posts news that found no room.
    pub news: Option<String>,
    /// A shorter form, for a platform that cannot carry this one. It may have one of its own.
    pub fallback: Option<Box<Reply>>,
    /// A second message, which is posted after this one.
    pub follow_up: Option<Box<Reply>>,
    /// Set by the bot if the reply asks for a line of text. Its blocks are then the question.
    pub prompt: Option<Prompt>,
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

    /// Adds buttons in a row of their own. A platform wraps a row that is too wide for it.
    pub fn with_row(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let first = self.buttons.len();
        self.buttons.extend(buttons);
        if let Some(button) = self.buttons.get_mut(first) {
            button.starts_row = true;
        }
        self
    }

    /// Adds a line of state, which comes back with each press.
    pub fn with_state(mut self, line: impl Into<String>) -> Self {
        self.state.push(line.into());
        self
    }

    /// Makes it take the place of the pressed message.
    pub fn replacing(mut self) -> Self {
        self.each_form_mut(&mut |form| form.replaces = true);
        self
    }

    /// Posts `next` after it, as an edit that also has something to announce does.
    pub fn followed_by(self, next: Self) -> Self {
        Self { follow_up: Some(Box::new(next)), ..self }
    }

    /// Adds a block at the top of every form.
    pub fn under(mut self, heading: impl Into<Block>) -> Self {
        let heading = heading.into();
        self.each_form_mut(&mut |form| form.blocks.insert(0, heading.clone()));
        self
    }

    /// The buttons in rows of at most `widest`.
    pub fn rows(&self, widest: usize) -> impl Iterator<Item = &[Button]> {
        self.buttons
            .chunk_by(|_, next| !next.starts_row)
            .flat_map(move |row| row.chunks(widest.max(1)))
    }

    /// Whether cutting this form to fit would lose something that a press needs.
    pub fn must_stay_whole(&self) -> bool {
        !self.buttons.is_empty() || !self.state.is_empty()
    }

    /// What to show after the blocks, on a platform that reads the state back from a monospace
    /// block at the end of a message. It is the state, or an invisible line that keeps the
    /// reply's own last block from passing for it.
    pub fn ending(&self) -> Option<Block> {
        if !self.state.is_empty() {
            return Some(Block::monospace(self.state.iter().map(String::as_str)));
        }
        let last = self.blocks.iter().rfind(|block| !block.to_string().trim().is_empty());
        let could_pass = !self.buttons.is_empty() && matches!(last, Some(Block::Monospace(_)));
        could_pass.then(|| "\u{2060}".into())
    }

    /// Sets who may see it, in all its forms. What follows it becomes at least as private.
    pub fn to(mut self, audience: Audience) -> Self {
        self.each_form_mut(&mut |form| form.audience = audience);
        self.follow_up = self.follow_up.map(|next| match (audience, next.audience) {
            (Audience::Everyone, _) | (_, Audience::Secret) => next,
            _ => Box::new(next.to(audience)),
        });
        self
    }

    /// This reply and then those that follow it.
    pub fn messages(&self) -> impl Iterator<Item = &Self> + Send {
        std::iter::successors(Some(self), |message| message.follow_up.as_deref())
    }

    /// Moves the text of what follows it to its own end, where the same people may see both.
    pub(crate) fn in_one_message(mut self) -> Self {
        while let Some(next) = self.follow_up.take_if(|next| next.audience == self.audience) {
            self.each_form_mut(&mut |form| form.blocks.extend(next.blocks.iter().cloned()));
            self.follow_up = next.follow_up;
        }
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
    pub fn with_optional(self, addition: impl Fn(Self) -> Self) -> Self {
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
    /// cut until it fits, so that there is always an answer. The service refuses a reply before
    /// that could cut its state or its buttons.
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
