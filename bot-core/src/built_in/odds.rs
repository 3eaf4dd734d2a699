//! `/odds` gives the distribution of a roll, and `/compare` finds the best of several.

use rollwright_core::reading::{Lineup, Question};
use rollwright_core::{Argument, Command, Context};

pub(super) fn odds() -> Command {
    let run = |context: &Context<'_>| {
        context.present_question(&Question::read(context.text(), context.limits())?)
    };
    let dice = Argument::read_by("dice", |text, limits| {
        Ok(vec![Question::read(text, limits)?.entry().clone()])
    });
    Command::new("odds", run)
        .alias("o")
        .argument(dice)
        .help("help-odds")
        .example("8d6")
        .example("2x d20+7 ac 15 dmg 1d8+4")
        .example("(1..10)d6>=5")
        .slow()
        .scriptable()
}

pub(super) fn compare() -> Command {
    let run = |context: &Context<'_>| {
        context.present_comparison(&Lineup::read(context.text(), context.limits())?)
    };
    let rolls = Argument::read_by("rolls", |text, limits| {
        Ok(Lineup::read(text, limits)?.entries().to_vec())
    });
    Command::new("compare", run)
        .alias("c")
        .argument(rolls.required())
        .help("help-compare")
        .example("2d6 | d12")
        .example("d20 adv | d20+4 dc 15")
        .slow()
        .scriptable()
}
