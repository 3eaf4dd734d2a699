//! `/help`: the commands and the notation, in one message.

use rollwright_core::reply::{Audience, Line, Span, Style};
use rollwright_core::{Command, Context, Refusal, Reply};

pub(super) fn command() -> Command {
    Command::new("help", run).alias("start")
}

fn run(context: &Context<'_>) -> Result<Reply, Refusal> {
    let (bot, language) = (context.bot(), context.language());
    let line = |typed: String, command: &Command| {
        language.embed(&*typed).then(" – ").then(&*command.description(language))
    };
    let mut described = Vec::new();
    for command in bot.commands() {
        let names: Vec<_> = command.names().map(|name| format!("/{name}")).collect();
        described.push(line(names.join(" "), command));
        let subcommands = command.subcommands().iter();
        described.extend(
            subcommands.map(|own| line(format!("/{} {}", command.name(), own.name()), own)),
        );
    }
    let names = bot.commands().iter().map(|command| format!("/{}", command.name()));
    let only_names = language.embed(&*names.collect::<Vec<_>>().join(" "));
    let links = bot.public_url().map(|url| {
        let link = |key, path| Span::new(Style::Link(format!("{url}{path}")), language.text(key));
        Line::joined([link("help-playground", "/"), link("help-reference", "/reference")], " · ")
    });
    let form = |commands: Vec<Line>| {
        let gap = || [Line::default()];
        let lines = (commands.into_iter().chain(gap()))
            .chain(language.lines("help-notation", &[]).into_iter().chain(gap()))
            .chain([context.say("help-privacy", &[])].into_iter().chain(links.clone()));
        lines.fold(Reply::default(), Reply::with)
    };
    Ok(form(described).or(form(vec![only_names])).to(Audience::Sender))
}
