//! `/blind`: a sealed roll that only the game master can see.

use rollwright_core::dice::Entry;
use rollwright_core::reply::{Audience, Button, Span, shortened};
use rollwright_core::state::{State, escape, unescape};
use rollwright_core::{Argument, Command, Context, Language, Person, Refusal, Reply, Surface};

const NAME_CHARACTERS: usize = 40;
/// Starts the data of a hint's button. The game master's id or `@handle` and the roll follow.
const HINT: &str = "hint ";
const DIE: &str = "🎲 ";
const ARROW: &str = " → ";

#[derive(Debug, PartialEq)]
struct Blind {
    /// What the seal is bound to. It has to be the first line.
    roll: String,
    roller: String,
    gm: String,
}

impl State for Blind {
    const VERSION: u32 = 2;

    fn write(&self) -> Vec<String> {
        let [roller, gm] = [&self.roller, &self.gm].map(|name| escape(name, &["→"]));
        vec![self.roll.clone(), format!("{DIE}{roller}{ARROW}{gm}")]
    }

    fn read(version: u32, lines: &[String]) -> Option<Self> {
        let [roll, names, ..] = lines else { return None };
        // A platform trims the line, and the game master's name can be empty.
        let (roller, gm) = names.strip_prefix(DIE)?.split_once(ARROW.trim_end())?;
        let name = |name: &str| if version == 1 { name.to_owned() } else { unescape(name) };
        Some(Self { roll: roll.clone(), roller: name(roller), gm: name(gm.trim_start()) })
    }
}

pub(crate) fn command() -> Command {
    Command::new("blind", post)
        .argument(Argument::notation("dice"))
        .argument(Argument::person("gm"))
        .help("help-blind")
        .example("d20+7 @gm")
        .on_press(press)
}

/// Other bots' `/gmroll` shows a roll to both the roller and the GM, which neither of ours does.
pub(crate) fn signpost() -> Command {
    let point = |context: &Context<'_>| {
        let reply = Reply::new(context.say("error-private-roll", &[])).to(Audience::Sender);
        let has_secret = context.bot().command("secret").is_some();
        let secret = (has_secret && context.parse(context.text()).is_ok())
            .then(|| Button::run("/secret", "secret", context.text()));
        Ok(reply.with_optional(|form| form.with_row(secret.clone())))
    };
    Command::new("gmroll", point).unlisted()
}

fn post(context: &Context<'_>) -> Result<Reply, Refusal> {
    let (entries, request) = (context.parse(context.text())?, context.request());
    let replied_to = request.replied_to.as_ref().and_then(|message| message.author.as_ref());
    let how_to_name_one =
        if request.platform.has_fields() { "blind-no-gm-field" } else { "blind-no-gm" };
    let gm =
        context.person("gm").or(replied_to).ok_or_else(|| Refusal::invalid(how_to_name_one))?;
    // Alone with the bot, one can only be trying it out.
    if request.surface != Surface::Private && request.sender().is_some_and(|roller| roller.is(gm)) {
        return Err(Refusal::invalid("blind-own-gm"));
    } else if request.is_unseen {
        return Err(Refusal::invalid("blind-unseen"));
    }
    let button = |reading: &str| {
        let gm = gm.id.clone().or_else(|| Some(format!("@{}", gm.handle.as_ref()?)))?;
        let button = Button::new(reading, format!("{HINT}{gm} {reading}"));
        // The message must not show the game master's id.
        Some(button.hiding_data().only_for(&request.sender()?))
    };
    let reply = sealed(context, &entries, gm, context.shared_language())?;
    Ok(context.with_hints_and_buttons(reply, &entries, button))
}

fn sealed(
    context: &Context<'_>,
    entries: &[Entry],
    gm: &Person,
    language: Language<'_>,
) -> Result<Reply, Refusal> {
    let blind = Blind {
        roll: context.state_line(entries)?,
        roller: shortened(&context.request().user_name, NAME_CHARACTERS),
        gm: shortened(&gm.name, NAME_CHARACTERS),
    };
    let heading = language.say("blind-sealed", &[("gm", Span::user(&blind.gm).into())]);
    Ok(context.seal(entries, gm)?.holding(&blind, language).under(heading))
}

fn press(context: &Context<'_>) -> Result<Reply, Refusal> {
    let (blind, language) = context.held::<Blind>()?;
    let hint = context.text().strip_prefix(HINT).and_then(|rest| rest.split_once(' '));
    let Some((gm, reading)) = hint else { return open(context, &blind) };
    // A hint seals its reading for the same game master.
    let gm = match gm.strip_prefix('@') {
        Some(handle) => Person::with_handle(handle),
        None => Person::new(gm, blind.gm),
    };
    sealed(context, &context.read_state_line(reading)?, &gm, language)
}

fn open(context: &Context<'_>, blind: &Blind) -> Result<Reply, Refusal> {
    let opened = context.open_seal()?;
    if !opened.replaces {
        return Ok(opened);
    }
    Ok(opened.under(Span::user(format!("{DIE}{}{ARROW}{}", blind.roller, blind.gm))))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::awkward::{assert_comes_back, words};

    #[test]
    fn any_names_come_back() {
        assert_comes_back(|random| {
            let mut name = || if random.bool() { words(random) } else { String::new() };
            Blind { roll: "1d20 \"a → b\"".into(), roller: name(), gm: name() }
        });
    }
}
