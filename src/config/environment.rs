//! Environment variables, with `.env` filling in those that are unset.

use std::fs::File;
use std::io::ErrorKind;

use anyhow::{Context, Result, bail};
use rollwright_service::Fatal;

/// The program's settings: its environment variables, and `.env` for those that are unset.
pub struct Environment {
    /// The lines of `.env`, in order. The last with a name counts.
    pub(super) file: Vec<(String, String)>,
}

impl Environment {
    pub(crate) fn load() -> Result<Self> {
        let lines = match File::open(".env") {
            // A folder of that name is usually a Python environment.
            Ok(file) if file.metadata().is_ok_and(|about| about.is_dir()) => Ok(Vec::new()),
            Ok(file) => rollwright_terminal::lines(file).collect(),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
            Err(error) => Err(error),
        };
        Ok(Self { file: read_settings(&lines.context("could not read .env")?)? })
    }

    /// The value of `name` as `read` understands it. An empty value counts as unset.
    /// The error says "`name` must be `expected`", and never shows the value, which may be a secret.
    pub fn read<T>(
        &self,
        name: &str,
        expected: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, Fatal> {
        let own = std::env::var_os(name).map(|value| value.into_string()).transpose();
        let own = own.map_err(|_| Fatal::new(format!("{name} is not valid text")))?;
        let in_file = self.file.iter().rfind(|(set, _)| set == name).map(|(_, value)| value);
        let value =
            own.iter().chain(in_file).map(|value| value.trim()).find(|value| !value.is_empty());
        value
            .map(|value| {
                read(value).ok_or_else(|| Fatal::new(format!("{name} must be {expected}")))
            })
            .transpose()
    }

    /// The value of `name`, if it is set.
    pub fn text(&self, name: &str) -> Result<Option<String>, Fatal> {
        self.read(name, "text", |value| Some(value.to_owned()))
    }

    pub(crate) fn language(&self) -> String {
        ["LC_ALL", "LC_MESSAGES", "LANG"]
            .into_iter()
            .find_map(|name| self.text(name).ok()?)
            .unwrap_or_default()
    }
}

/// Values are taken literally. The dotenv crates expand `$`, which would silently change a
/// password, and quote the line in their errors.
fn read_settings(lines: &[String]) -> Result<Vec<(String, String)>> {
    let mut settings = Vec::new();
    let mut previous = "the start".to_owned();
    for line in lines.iter().map(|line| line.trim()).filter(|line| !line.starts_with('#')) {
        let setting = line
            .strip_prefix("export ")
            .unwrap_or(line)
            .split_once('=')
            .map(|(name, value)| (name.trim(), value));
        let is_name = |name: &str| {
            !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || "_.-".contains(c))
        };
        let Some((name, value)) = setting.filter(|(name, _)| is_name(name)) else {
            bail!(".env has a line after {previous} that is not NAME=value");
        };
        let value = unquoted(value)
            .with_context(|| format!("{name} in .env has a quote that is curly or not closed"))?;
        settings.push((name.to_owned(), value.to_owned()));
        previous = name.to_owned();
    }
    Ok(settings)
}

fn unquoted(value: &str) -> Option<&str> {
    match value.trim_start().chars().next() {
        Some(quote @ ('"' | '\'')) => {
            let (inside, after) = value.trim_start()[1..].split_once(quote)?;
            (after.trim().is_empty() || after.trim().starts_with('#')).then_some(inside)
        }
        Some('“' | '„' | '‘' | '«') => None,
        _ => {
            let comment = value
                .match_indices('#')
                .find(|(at, _)| value[..*at].ends_with(char::is_whitespace));
            Some(value[..comment.map_or(value.len(), |(at, _)| at)].trim())
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    fn read(text: &str) -> Result<HashMap<String, String>> {
        read_settings(&text.lines().map(String::from).collect::<Vec<_>>()).map(HashMap::from_iter)
    }

    #[test]
    fn values_are_literal() {
        let settings =
            read("# note\nexport A = pa$word#1 # why\nB='x # y' # z\nC=C:\\data dir\nD= # none")
                .unwrap();
        assert_eq!(
            ["A", "B", "C", "D"].map(|name| &*settings[name]),
            ["pa$word#1", "x # y", "C:\\data dir", ""]
        );
    }

    #[test]
    fn errors_say_where_without_showing_the_line() {
        assert_eq!(
            read("A=1\n123:secret").unwrap_err().to_string(),
            ".env has a line after A that is not NAME=value"
        );
        assert!(read("A=\"secret").unwrap_err().to_string().starts_with("A in .env"));
    }
}
