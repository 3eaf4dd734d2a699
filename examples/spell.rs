//! `/spell fireball` asks an HTTP server for a spell's dice, and rolls them. It waits without
//! holding a worker, and is in the JSON API and on the command line too.
//!
//! The server in `SPELLS_URL` has to answer `?name=fireball` with notation, such as `8d6`.

use std::time::Duration;

use rollwright::core::{Argument, Bot, Command, Context, Refusal, Reply};

const ENGLISH: &str = "
command-spell = Roll a spell's damage
    .name = The spell
spell-unknown = The spellbook has no { $name }, or cannot be reached.
";

async fn spell(context: &Context<'_>) -> Result<Reply, Refusal> {
    let unknown = || Refusal::invalid("spell-unknown").with("name", context.text());
    let notation = look_up(context.text()).await.ok_or_else(unknown)?;
    let entries = context.parse(&notation).map_err(Refusal::without_place)?;
    context.present_rolls(&entries, true)
}

async fn look_up(name: &str) -> Option<String> {
    let request =
        reqwest::Client::new().get(std::env::var("SPELLS_URL").ok()?).query(&[("name", name)]);
    request.send().await.ok()?.error_for_status().ok()?.text().await.ok()
}

fn main() -> std::process::ExitCode {
    let spell = Command::new_async("spell", spell)
        .argument(Argument::text("name").required())
        .time_limit(Duration::from_secs(3))
        .scriptable()
        .text("en", ENGLISH);
    rollwright::run(Bot::builder().command(spell))
}
