//! Turns a text file, in whichever encoding it was saved, into UTF-8 with LF line ends and no BOM.

use std::fs::File;
use std::io::{self, BufRead, Read, Write};
use std::path::Path;

use encoding_rs::{EUC_KR, Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::blob::{Blob, Spool};

/// The limit for files that are read whole: pages, sources and `problem.toml`.
const MAX_TEXT_BYTES: u64 = 64 << 20;

#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum DecodeError {
    Io(#[from] io::Error),
    NotAFile,
    TooLarge { limit: u64 },
    UnknownEncoding { line: usize },
    Utf16WithoutBom,
}

pub fn read_text(path: &Path) -> Result<String, DecodeError> {
    into_string(decode_blob(open(path, MAX_TEXT_BYTES)?)?)
}

pub fn decode(bytes: Vec<u8>) -> Result<String, DecodeError> {
    into_string(decode_blob(Blob::Memory(bytes))?)
}

fn into_string(decoded: Blob) -> Result<String, DecodeError> {
    let text = decoded.whole_text()?;
    // With old Mac line ends, a source's first comment would swallow the rest of it.
    Ok(if text.contains('\n') { text } else { text.replace('\r', "\n") })
}

pub fn open(path: &Path, limit: u64) -> Result<Blob, DecodeError> {
    // Opening a named pipe would block, so look first.
    let metadata = path.metadata()?;
    if !metadata.is_file() {
        return Err(DecodeError::NotAFile);
    } else if metadata.len() > limit {
        return Err(DecodeError::TooLarge { limit });
    }
    Ok(Blob::from_file(File::open(path)?, metadata.len())?)
}

/// Decodes text of any length. UTF-8 with LF, which is the usual kind, comes back without a copy.
pub fn decode_blob(raw: Blob) -> Result<Blob, DecodeError> {
    let head = raw.slice(0, 4);
    let (encoding, bom) = Encoding::for_bom(&head).unwrap_or((UTF_8, 0));
    if bom == 0 && matches!(head[..], [1..=255, 0] | [1..=255, 0, _, 0] | [0, 1..=255, 0, _]) {
        return Err(DecodeError::Utf16WithoutBom);
    } else if bom == 0 && is_clean(&raw)? {
        return Ok(raw);
    }
    match transcode(&raw, bom, encoding) {
        // encoding_rs's EUC-KR is CP949. When both fail, the UTF-8 reading names the line.
        Err(error @ DecodeError::UnknownEncoding { .. }) if bom == 0 => transcode(&raw, 0, EUC_KR).or(Err(error)),
        result => result,
    }
}

fn is_clean(raw: &Blob) -> io::Result<bool> {
    let mut offset = 0;
    let mut reader = raw.reader();
    loop {
        let chunk = reader.fill_buf()?;
        let valid = Encoding::utf8_valid_up_to(chunk);
        if valid == 0 || memchr::memchr(b'\r', chunk).is_some() {
            return Ok(chunk.is_empty());
        }
        offset += valid as u64;
        // The chunk may end in the middle of a character: read on from that character.
        if valid < chunk.len() { reader = raw.reader_from(offset) } else { reader.consume(valid) }
    }
}

fn transcode(raw: &Blob, bom: usize, encoding: &'static Encoding) -> Result<Blob, DecodeError> {
    const REPLACEMENT: &str = "\u{fffd}";
    // The decoder turns bad bytes into U+FFFD, but a file may also spell that character itself.
    let raw_len = |text: &str| if encoding == UTF_8 { text.len() } else { 2 * text.encode_utf16().count() };
    let is_spelt =
        |at| encoding.decode_without_bom_handling(&raw.slice(at, raw_len(REPLACEMENT))) == (REPLACEMENT.into(), false);
    let mut decoder = DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(raw.reader());
    let (mut text, mut buffer) = (Spool::default(), [0; 16 << 10]);
    let (mut offset, mut line, mut held_return) = (bom as u64, 1, false);
    loop {
        let count = decoder.read(&mut buffer)?;
        let chunk = str::from_utf8(&buffer[..count]).map_err(io::Error::other)?;
        for piece in chunk.split_inclusive(REPLACEMENT) {
            offset += raw_len(piece) as u64;
            line += memchr::memchr_iter(b'\n', piece.as_bytes()).count();
            if piece.ends_with(REPLACEMENT) && !is_spelt(offset - raw_len(REPLACEMENT) as u64) {
                return Err(DecodeError::UnknownEncoding { line });
            }
        }
        if held_return && !chunk.starts_with('\n') {
            text.write_all(b"\r")?;
        }
        if chunk.is_empty() {
            return Ok(text.finish()?);
        }
        held_return = chunk.ends_with('\r');
        text.write_all(chunk.strip_suffix('\r').unwrap_or(chunk).replace("\r\n", "\n").as_bytes())?;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn utf16(units: impl IntoIterator<Item = u16>) -> Vec<u8> {
        [0xfeff].into_iter().chain(units).flat_map(u16::to_le_bytes).collect()
    }

    #[test]
    fn bad_bytes_are_refused_and_a_spelt_replacement_character_is_kept() {
        let text = "가😀\r\r\n".repeat(9000) + "\u{fffd}\r";
        for bytes in [text.clone().into_bytes(), format!("\u{feff}{text}").into_bytes(), utf16(text.encode_utf16())] {
            assert_eq!(decode(bytes).unwrap(), text.replace("\r\n", "\n"));
        }
        for bytes in [[text.as_bytes(), b"\xff"].concat(), utf16(text.encode_utf16().chain([0xd800]))] {
            assert!(matches!(decode(bytes), Err(DecodeError::UnknownEncoding { line: 9001 })));
        }
    }
}
