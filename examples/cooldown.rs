//! A layer that makes each person wait two seconds between commands.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use rollwright::core::{Bot, Input, Layer, Refusal};

pub(crate) fn cooldown(pause: Duration) -> Layer {
    let recent = Mutex::new(HashMap::<String, Instant>::new());
    let layer = Layer::new(move |context| {
        // Previews and inline queries come with every key that is typed, so they pass.
        let request = context.request();
        let (Some(user), Input::Command { .. }) = (&request.user, &request.input) else {
            return Ok(());
        };
        let mut recent = recent.lock().unwrap_or_else(PoisonError::into_inner);
        recent.retain(|_, at| at.elapsed() < pause);
        match recent.insert(user.clone(), Instant::now()) {
            Some(_) => Err(Refusal::invalid("cooldown-wait")),
            None => Ok(()),
        }
    });
    layer.text("en", "cooldown-wait = Not so fast.")
}

fn main() -> std::process::ExitCode {
    rollwright::run(Bot::builder().layer(cooldown(Duration::from_secs(2))))
}
