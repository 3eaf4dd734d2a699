//! `/help`: the commands on one screen, with a button for each topic.

use rollwright_core::game::Game;
use rollwright_core::reading::trim;
use rollwright_core::reply::{Audience, Button, Line, Span, Style};
use rollwright_core::{Argument, Command, Context, Reply};

/// Each topic's page, and the command and text of its examples.
const TOPICS: [(&str, &[(&str, &str)]); 3] = [
    ("dice", &[("full", "d20+5 adv"), ("full", "4d6kh3"), ("full", "7d10>=6f1")]),
    ("attacks", &[("roll", "d20+7 ac 15 dmg 1d8+4"), ("roll", "8d6 save 3x d20+2 dc 15")]),
    ("odds", &[("odds", "2x d20+7 ac 15 dmg 1d8+4"), ("odds", "(1..10)d6>=5")]),
];

pub(super) fn command() -> Command {
    Command::new("help", |context| Ok(page(context).to(Audience::Sender)))
        .alias("start")
        .argument(Argument::text("topic"))
        .on_press(|context| Ok(page(context).replacing()))
        .presses_stand_alone()
}

fn page(context: &Context<'_>) -> Reply {
    let (bot, topic) = (context.bot(), trim(context.text()).to_lowercase());
    // `/help roll` asks about the command, and not about the One-Roll Engine.
    let may_be_a_title = topic.len() > 3 && bot.command(&topic).is_none();
    let by_title =
        || bot.games().iter().copied().find(|game| may_be_a_title && game.is_meant_by(&topic));
    let (page, back) = match (
        TOPICS.iter().find(|(name, _)| *name == topic),
        bot.game(&topic).or_else(by_title),
    ) {
        (Some((name, examples)), _) => {
            let lines = context.language().lines(&format!("help-{name}"), &[]);
            let known = examples.iter().filter(|(command, _)| bot.command(command).is_some());
            (
                known.fold(
                    lines.into_iter().fold(Reply::default(), Reply::with),
                    |page, (command, text)| page.with_row([Button::run(text, command, *text)]),
                ),
                "",
            )
        }
        _ if topic == "games" && !bot.games().is_empty() => (games(context), ""),
        (None, Some(game)) => (one_game(context, game), "games"),
        (None, None) => return front_page(context),
    };
    let back = Button::new(&context.language().text("button-back"), back);
    page.with_optional(|form| form.with_row([back.clone()]))
}

fn front_page(context: &Context<'_>) -> Reply {
    let (bot, language) = (context.bot(), context.language());
    let line = |typed: String, command: &Command| {
        language.embed(&*typed).then(" – ").then(&*command.description(language))
    };
    let mut described = Vec::new();
    for command in bot.commands() {
        let names: Vec<_> = command.names().map(|name| format!("/{name}")).collect();
        described.push(line(names.join(" "), command));
        described.extend(
            command
                .subcommands()
                .iter()
                .map(|own| line(format!("/{} {}", command.name(), own.name()), own)),
        );
    }
    let names = bot.commands().iter().map(|command| format!("/{}", command.name()));
    let only_names = language.embed(&*names.collect::<Vec<_>>().join(" "));
    let links = bot.public_url().map(|url| {
        let link = |key, path| Span::new(Style::Link(format!("{url}{path}")), language.text(key));
        Line::joined([link("help-playground", "/"), link("help-reference", "/reference")], " · ")
    });
    let topics =
        TOPICS.iter().map(|(name, _)| *name).chain((!bot.games().is_empty()).then_some("games"));
    let buttons: Vec<_> = topics
        .map(|topic| Button::new(&language.text(&format!("help-topic-{topic}")), topic))
        .collect();
    let form = |mut lines: Vec<Line>| {
        lines.extend([
            Line::default(),
            context.say("help-start", &[]),
            Line::default(),
            context.say("help-privacy", &[]),
        ]);
        lines
            .into_iter()
            .chain(links.clone())
            .fold(Reply::default(), Reply::with)
            .with_row(buttons.clone())
    };
    form(described).or(form(vec![only_names]))
}

fn games(context: &Context<'_>) -> Reply {
    let (games, heading) = (context.bot().games(), Reply::new(context.say("help-games", &[])));
    let titled = games.iter().map(|game| {
        context
            .language()
            .embed(Line::from(Span::notation(game.word())).then(" ").then(game.title()))
    });
    let words: Vec<_> = games.iter().map(|game| game.word()).collect();
    titled.fold(heading.clone(), Reply::with).or(heading.with(&*words.join(" ")))
}

fn one_game(context: &Context<'_>, game: &Game) -> Reply {
    let (language, key) = (context.language(), format!("game-{}", game.word()));
    let mut page =
        Reply::new(Span::total(game.title())).with(language.embed(Span::notation(game.usage())));
    if language.has(&key) {
        page = page.with(context.say(&key, &[]));
    }
    if game.words().count() > 1 {
        page = page.with(context.say(
            "help-also",
            &[("words", Line::joined(game.words().skip(1).map(Span::notation), ", ").into())],
        ));
    }
    if let Some(first) =
        game.example_rolls().first().filter(|_| context.bot().command("roll").is_some())
    {
        page = game
            .example_rolls()
            .iter()
            .fold(page, |page, example| page.with_button(Button::run(example, "roll", *example)));
        page.buttons.extend(
            context
                .bot()
                .command("odds")
                .map(|odds| Button::run(&format!("/odds {first}"), odds.name(), *first)),
        );
    }
    page
}
