//! `/sim`: a roll that anyone can replay from its seed.

use rollwright_core::reading::Seeded;
use rollwright_core::{Argument, Command, Context};

pub(super) fn command() -> Command {
    let run = |context: &Context<'_>| {
        let Seeded { entry, seed, .. } = Seeded::read(context.text(), context.limits())?;
        context.present_seeded(&entry, seed)
    };
    let dice =
        Argument::read_by("dice", |text, limits| Ok(vec![Seeded::read(text, limits)?.entry]));
    Command::new("sim", run)
        .argument(dice)
        .help("help-sim")
        .example("2d6 seed 1")
        .example("4d6kh3")
        .slow()
        .scriptable()
}
