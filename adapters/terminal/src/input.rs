//! Reads piped text however it was saved.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::UTF_8;
use encoding_rs_io::DecodeReaderBytesBuilder;

/// The lines of `source` that are not blank. It takes UTF-8, or UTF-16 with a byte order mark,
/// and any line ending.
pub fn lines(source: impl Read) -> impl Iterator<Item = io::Result<String>> {
    let text =
        DecodeReaderBytesBuilder::new().encoding(Some(UTF_8)).bom_override(true).build(source);
    BufReader::new(text).lines().flat_map(|read| match read {
        Ok(text) => {
            text.split('\r').filter(|line| !is_blank(line)).map(|line| Ok(line.into())).collect()
        }
        Err(error) => vec![Err(error)],
    })
}

/// A spreadsheet ends some files with a substitute character, and joined files have inner marks.
fn is_blank(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || c.is_control() || c == '\u{FEFF}')
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_encoding_and_line_ending_gives_the_same_lines() {
        let utf16: Vec<u8> =
            "\u{FEFF}2к6\r\n\r\nd20".encode_utf16().flat_map(u16::to_le_bytes).collect();
        for saved in [
            "2к6\nd20\n".as_bytes(),
            "\u{FEFF}2к6\r\n \r\nd20".as_bytes(),
            "2к6\rd20\r".as_bytes(),
            &utf16,
        ] {
            assert_eq!(super::lines(saved).map(Result::unwrap).collect::<Vec<_>>(), ["2к6", "d20"]);
        }
    }
}
