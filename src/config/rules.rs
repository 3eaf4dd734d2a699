//! The operator's own games: `.rule` files.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rollwright_core::BotBuilder;

use super::environment::Environment;

/// Adds the rules in the folder `ROLLWRIGHT_RULES`, and then `files`.
pub(crate) fn add_rules(
    mut bot: BotBuilder,
    environment: &Environment,
    files: &[PathBuf],
) -> Result<BotBuilder> {
    let mut paths = match environment.text("ROLLWRIGHT_RULES")? {
        Some(folder) => rule_files(Path::new(&folder))
            .with_context(|| format!("could not read the folder ROLLWRIGHT_RULES, {folder}"))?,
        None => Vec::new(),
    };
    paths.extend_from_slice(files);
    for path in paths {
        let source = path.display().to_string();
        let bytes = fs::read(&path).with_context(|| format!("could not read {source}"))?;
        let (text, _, is_broken) = encoding_rs::UTF_8.decode(&bytes);
        anyhow::ensure!(!is_broken, "{source} is not UTF-8 text: save it as UTF-8");
        bot = bot.rule(&source, &text);
    }
    Ok(bot)
}

fn rule_files(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        // Notepad adds `.txt`, and editors and macOS leave hidden files beside the real ones.
        if name.trim_end_matches(".txt").ends_with(".rule") && !name.starts_with('.') {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}
