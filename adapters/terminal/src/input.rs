//! Reads piped text however it was saved.

use std::io::{self, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// Far past every limit on a request, so what is kept of a longer line is still refused.
const LINE_BYTES: usize = 1 << 20;

/// The lines of `source` that are not blank. It takes UTF-8, or UTF-16 with a byte order mark,
/// and any line ending.
pub fn lines(source: impl Read) -> impl Iterator<Item = io::Result<String>> {
    let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
    let mut bytes = BufReader::new(decoded).bytes().peekable();
    let lines = std::iter::from_fn(move || {
        bytes.peek()?;
        let mut line = Vec::new();
        for byte in bytes.by_ref() {
            match byte {
                Ok(b'\n' | b'\r') => break,
                Ok(byte) => line.extend((line.len() < LINE_BYTES).then_some(byte)),
                Err(error) => return Some(Err(error)),
            }
        }
        Some(Ok(String::from_utf8_lossy(&line).into_owned()))
    });
    // A spreadsheet ends some files with a substitute character, and joined files have inner marks.
    let is_blank =
        |line: &str| line.chars().all(|c| c.is_whitespace() || c.is_control() || c == '\u{FEFF}');
    lines.filter(move |line| !line.as_deref().is_ok_and(is_blank))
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
