//! Environment variables, with `.env` filling in those that are unset.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use dotenv::{EnvLoader, EnvMap, EnvSequence};
use rollwright_service::Fatal;

const CURLY_QUOTES: [char; 4] = ['“', '„', '‘', '«'];

/// The program's settings: its environment variables, and `.env` for those that are unset.
pub struct Environment {
    file: EnvMap,
}

impl Environment {
    pub(crate) fn load() -> Result<Self> {
        // A folder of that name is usually a Python environment.
        let path = Path::new(".env");
        if !path.exists() || path.is_dir() {
            return Self::with_file(b"");
        }
        Self::with_file(&fs::read(path).context("could not read .env")?)
    }

    fn with_file(bytes: &[u8]) -> Result<Self> {
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let loader = EnvLoader::with_reader(text.as_bytes()).sequence(EnvSequence::InputOnly);
        match loader.multiline(false).load() {
            Ok(file) => Ok(Self { file }),
            // The library's own message quotes the line, which may hold a secret.
            Err(dotenv::Error::Parse(error, _)) => Err(anyhow!(
                "line {} of .env is not NAME=value, or has a quote that is not closed",
                error.line()
            )),
            Err(_) => Err(anyhow!("could not read .env")),
        }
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
        let value = match own.as_deref().map(str::trim) {
            None | Some("") => self.in_file(name)?,
            own => own,
        };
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

    /// A word processor's quotes, or the `\n` of `"C:\new"`, would silently change the value.
    fn in_file(&self, name: &str) -> Result<Option<&str>, Fatal> {
        let Some(value) = self.file.get(name) else { return Ok(None) };
        if value.starts_with(CURLY_QUOTES) || value.contains(char::is_control) {
            return Err(Fatal::new(format!(
                "{name} in .env has a curly quote, or a control character such as \\n: put it in plain single quotes"
            )));
        }
        Ok(Some(value.trim()).filter(|value| !value.is_empty()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(file: impl AsRef<[u8]>) -> Result<String, String> {
        let environment =
            Environment::with_file(file.as_ref()).map_err(|error| format!("{error:?}"))?;
        Ok(environment.text("SOME_SETTING").map_err(|fatal| fatal.to_string())?.unwrap_or_default())
    }

    #[test]
    fn a_value_is_the_same_however_it_was_written_or_saved() {
        for (line, value) in [
            ("# note\nexport SOME_SETTING = pa$word#1 # why", "pa$word#1"),
            ("SOME_SETTING=\"${HOME}\"", "${HOME}"),
            ("SOME_SETTING='x # y' # z", "x # y"),
            ("SOME_SETTING=C:\\new data", "C:\\new data"),
            ("SOME_SETTING= # none", ""),
            ("SOME_SETTING=1\rSOME_SETTING=ü\r", "ü"),
        ] {
            assert_eq!(read(line).as_deref(), Ok(value));
            let windows = format!("\u{FEFF}{line}\r\n");
            let utf16: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
            assert_eq!([read(windows), read(utf16)], [Ok(value.into()), Ok(value.into())]);
        }
        assert_eq!(read(b"# W\xFCrfel\nSOME_SETTING=1").as_deref(), Ok("1"));
    }

    #[test]
    fn errors_say_where_without_showing_the_line() {
        for (file, start) in [
            ("A=1\n123:hunter2", "line 2 of .env"),
            ("A=\"hunter2\nB=\"", "line 1 of .env"),
            ("SOME_SETTING=“hunter2”", "SOME_SETTING in .env"),
            ("SOME_SETTING=\"C:\\new\\hunter2\"", "SOME_SETTING in .env"),
        ] {
            let error = read(file).unwrap_err();
            assert!(error.starts_with(start) && !error.contains("hunter2"), "{error}");
        }
    }
}
