//! Reads text files a line at a time, in any common encoding and with any line ending.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use encoding_rs::WINDOWS_1252;
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::{Error, limits};

/// Yields each line with its number, from 1. It ends after the first error.
pub struct Lines<'a> {
    reader: Box<dyn BufRead + 'a>,
    number: usize,
    /// Whether the last line ended in `\r`, so that a `\n` after it is not a new line.
    after_return: bool,
    /// Whether the reader holds bytes past the last line, and so can be asked without waiting.
    has_unread_bytes: bool,
    failed: bool,
    /// The most bytes that a line may have.
    limit: usize,
}

impl<'a> Lines<'a> {
    /// Reads a file in UTF-8 or Windows-1252, or in the encoding that its byte-order mark names.
    pub fn new(reader: impl Read + 'a) -> Self {
        let decoder =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(reader);
        Self::typed(BufReader::new(decoder))
    }

    /// Reads lines as they are typed, never waiting for more than the current one.
    pub fn typed(reader: impl BufRead + 'a) -> Self {
        let reader = Box::new(reader);
        let limit = limits::LINE_BYTES;
        Self {
            reader,
            number: 0,
            after_return: false,
            has_unread_bytes: false,
            failed: false,
            limit,
        }
    }

    /// Whether the next line has already arrived, so that reading it will not wait.
    pub fn has_a_line_ready(&mut self) -> bool {
        // The first byte may be the second half of the last line's end.
        let has_an_end = |bytes: &[u8]| bytes.iter().skip(1).any(|byte| b"\n\r".contains(byte));
        self.has_unread_bytes && self.reader.fill_buf().is_ok_and(has_an_end)
    }

    fn read_line(&mut self) -> Result<Option<Vec<u8>>, Error> {
        let mut line = Vec::new();
        loop {
            let buffer = self.reader.fill_buf()?;
            if buffer.is_empty() {
                return Ok((!line.is_empty()).then_some(line));
            }
            if std::mem::take(&mut self.after_return) && buffer[0] == b'\n' {
                self.reader.consume(1);
                continue;
            }
            let end = buffer.iter().position(|&byte| byte == b'\n' || byte == b'\r');
            line.extend_from_slice(&buffer[..end.unwrap_or(buffer.len())]);
            if line.len() > self.limit {
                let limit = self.limit >> 20;
                return Err(Error::Limit(format!(
                    "the line is longer than the limit of {limit} MiB"
                )));
            }
            self.after_return = end.is_some_and(|end| buffer[end] == b'\r');
            let used = end.map_or(buffer.len(), |end| end + 1);
            self.has_unread_bytes = used < buffer.len();
            self.reader.consume(used);
            if end.is_some() {
                return Ok(Some(line));
            }
        }
    }
}

impl Iterator for Lines<'_> {
    type Item = Result<(usize, String), Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.failed {
            return None;
        }
        self.number += 1;
        let line = self.read_line().transpose()?.map(decode).and_then(|line| {
            let advice = "this is not plain text; save it as text or CSV, in UTF-8";
            if self.number == 1 && line.contains('\0') {
                Err(Error::Input(advice.into()))
            } else {
                Ok(line)
            }
        });
        self.failed = line.is_err();
        let number = self.number;
        Some(line.map(|line| (number, line)).map_err(|e| e.at(format!("line {number}"))))
    }
}

/// Decodes each line separately, since files that were joined together can mix encodings and have
/// byte-order marks in the middle.
fn decode(bytes: Vec<u8>) -> String {
    let line = String::from_utf8(bytes).unwrap_or_else(|error| {
        WINDOWS_1252.decode_without_bom_handling(error.as_bytes()).0.into_owned()
    });
    // DOS programs end a file with Ctrl-Z.
    let trimmed = line.trim_start_matches('\u{feff}').trim_end_matches(['\x1a', '\0']);
    if trimmed.len() == line.len() { line } else { trimmed.to_owned() }
}

/// A whole file's text, with line feeds for line endings.
pub fn read_all(reader: impl Read) -> Result<String, Error> {
    read_up_to(reader, limits::FILE_BYTES)
}

/// [`read_all`], with another `limit` on the bytes.
pub fn read_up_to(reader: impl Read, limit: usize) -> Result<String, Error> {
    let mut text = String::new();
    // One line may be most of the file, as the rules are in a save.
    for line in (Lines { limit, ..Lines::new(reader) }) {
        text += &line?.1;
        text.push('\n');
        if text.len() > limit {
            return Err(limits::too_large_a_file());
        }
    }
    Ok(text)
}

/// [`read_all`] for a path, which any error names.
pub fn read_file(path: &Path) -> Result<String, Error> {
    crate::watched::note(path);
    File::open(path).map_err(Error::from).and_then(read_all).map_err(|e| e.at(path.display()))
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::line_feeds("a\n\nZoë\n".as_bytes())]
    #[case::windows_endings("a\r\n\r\nZoë\r\n".as_bytes())]
    #[case::old_mac_endings("a\r\rZoë".as_bytes())]
    #[case::byte_order_mark("\u{feff}a\n\nZoë".as_bytes())]
    #[case::windows_1252(b"a\n\nZo\xeb")]
    #[case::utf_16(b"\xff\xfea\0\n\0\n\0Z\0o\0\xeb\0")]
    #[case::utf_16_big_endian(b"\xfe\xff\0a\0\n\0\n\0Z\0o\0\xeb")]
    fn every_way_of_saving_reads_alike(#[case] saved: &[u8]) {
        assert_eq!(super::read_all(saved).unwrap(), "a\n\nZoë\n");
    }

    #[rstest]
    #[case::a_workbook(b"PK\x03\x04\x14\0\x06\0")]
    #[case::utf_16_without_a_mark(b"1\0;\0\n\0")]
    #[case::utf_32(b"\xff\xfe\0\x001\0\0\0\n\0\0\0")]
    fn what_is_not_plain_text_is_refused(#[case] saved: &[u8]) {
        let error = super::read_all(saved).unwrap_err().to_string();
        assert!(error.starts_with("line 1: this is not plain text"), "{error}");
    }

    #[test]
    fn an_endless_line_is_refused() {
        let error = super::read_all(std::io::repeat(b'a')).unwrap_err();
        assert_eq!(error.to_string(), "line 1: the line is longer than the limit of 16 MiB");
    }
}
