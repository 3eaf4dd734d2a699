//! `/secret`: a roll that is fixed when it is posted, and shown when its roller chooses.

use rollwright_core::reading::one_roll;
use rollwright_core::{Command, Context, Refusal, Reply};

pub(super) fn command() -> Command {
    let command = Command::new("secret", post).alias("s").argument(super::one_roll_argument());
    command.on_press(|context| context.open_seal())
}

fn post(context: &Context<'_>) -> Result<Reply, Refusal> {
    let entries = [one_roll(context.text(), context.limits())?];
    let roller =
        context.request().sender().ok_or_else(|| Refusal::invalid("error-secret-anonymous"))?;
    let sealed = context.seal(&entries, &roller)?.under(context.say("secret-sealed", &[]));
    Ok(context.with_hints(sealed, &entries))
}
