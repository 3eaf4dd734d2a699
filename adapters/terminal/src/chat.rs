//! The bot at a prompt, or at the end of a pipe.

use std::io::{self, IsTerminal, Write};

use rollwright_core::{Bot, Input, Platform, Press, Reply, Request, Surface};
use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::MemHistory;
use rustyline::{CompletionType, Config, Editor, Helper, Highlighter, Hinter, Validator};

use crate::{colour_for, lines, render};

const PLATFORM: Platform = Platform::new("terminal");

/// Answers standard input, one message a line, until it ends. History stays in memory.
pub fn chat(bot: &Bot, language: &str) -> io::Result<()> {
    let mut chat = Chat { bot, language, with_buttons: Reply::default() };
    if !io::stdin().is_terminal() {
        return lines(io::stdin()).try_for_each(|line| chat.answer(&line?));
    }
    let config =
        Config::builder().auto_add_history(true).completion_type(CompletionType::List).build();
    let mut editor = Editor::with_history(config, MemHistory::new()).map_err(io::Error::other)?;
    editor.set_helper(Some(Commands(
        bot.commands().iter().map(|command| format!("/{} ", command.name())).collect(),
    )));
    writeln!(io::stdout(), "{}", bot.language(language).text("terminal-welcome"))?;
    loop {
        match editor.readline("> ") {
            Ok(line) if line.trim().is_empty() => {}
            Ok(line) => chat.answer(&line)?,
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => return Ok(()),
            Err(error) => return Err(io::Error::other(error)),
        }
    }
}

struct Chat<'b> {
    bot: &'b Bot,
    language: &'b str,
    /// The last reply that had buttons, which stands in for a message in a chat.
    with_buttons: Reply,
}

impl Chat<'_> {
    fn answer(&mut self, line: &str) -> io::Result<()> {
        // A bare number is a roll, so a choice is typed as `:1`.
        let choice = line
            .trim()
            .strip_prefix(':')
            .and_then(|number| number.parse::<usize>().ok()?.checked_sub(1));
        let press = choice.and_then(|index| Press::of(&self.with_buttons, index));
        let mut request = Request::new(
            PLATFORM,
            Surface::Private,
            press.map_or_else(|| Input::from_line(line), Input::Press),
        );
        (request.user, request.language) = (Some("local".into()), self.language.into());
        let reply = self.bot.respond(&request);

        let mut out = io::stdout().lock();
        writeln!(out, "{}", render(&reply, colour_for(&out)))?;
        if !reply.buttons.is_empty() {
            (1..)
                .zip(&reply.buttons)
                .try_for_each(|(number, button)| writeln!(out, "[{number}] {}", button.label()))?;
            writeln!(out, "{}", self.bot.language(self.language).text("terminal-press"))?;
            self.with_buttons = reply;
        }
        Ok(())
    }
}

#[derive(Helper, Highlighter, Hinter, Validator)]
struct Commands(Vec<String>);

impl Completer for Commands {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        at: usize,
        _: &rustyline::Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let typed = line.get(..at).unwrap_or(line).to_lowercase();
        Ok((0, self.0.iter().filter(|name| name.starts_with(&typed)).cloned().collect()))
    }
}
