//! Turns a text file, in whichever encoding it was saved, into UTF-8 with LF line ends and no BOM.

use std::fs::File;
use std::io::{self, BufRead, Write};
use std::path::Path;

use encoding_rs::{DecoderResult, EUC_KR, Encoding, UTF_8};

use crate::blob::{Blob, Spool};

/// For files that are read whole: pages, sources and `problem.toml`.
const MAX_TEXT_BYTES: u64 = 64 << 20;

#[derive(Debug)]
pub enum DecodeError {
    Io(io::Error),
    NotAFile,
    TooLarge { limit: u64 },
    UnknownEncoding { line: usize },
    Utf16WithoutBom,
}

impl From<io::Error> for DecodeError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

pub fn read_text(path: &Path) -> Result<String, DecodeError> {
    into_string(decode_blob(open(path, MAX_TEXT_BYTES)?)?)
}

pub fn decode(bytes: Vec<u8>) -> Result<String, DecodeError> {
    into_string(decode_blob(Blob::Memory(bytes))?)
}

fn into_string(decoded: Blob) -> Result<String, DecodeError> {
    let text = String::from_utf8(decoded.bytes()?.into_owned()).map_err(io::Error::other)?;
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

/// Clean text, which is the usual kind, comes back without a copy.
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
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let mut reader = raw.reader_from(bom as u64);
    let mut text = Spool::default();
    let mut decoded = vec![0; (raw.len() as usize).clamp(16, 128 << 10)];
    let mut line = 1;
    let mut held_return = false;
    loop {
        let chunk = reader.fill_buf()?;
        let last = chunk.is_empty();
        let (result, read, written) = decoder.decode_to_utf8_without_replacement(chunk, &mut decoded, last);
        reader.consume(read);
        line += memchr::memchr_iter(b'\n', &decoded[..written]).count();
        for piece in decoded[..written].split_inclusive(|byte| *byte == b'\r') {
            if held_return && piece[0] != b'\n' {
                text.write_all(b"\r")?;
            }
            held_return = piece.ends_with(b"\r");
            text.write_all(&piece[..piece.len() - usize::from(held_return)])?;
        }
        match result {
            DecoderResult::Malformed(..) => return Err(DecodeError::UnknownEncoding { line }),
            DecoderResult::InputEmpty if last => break,
            _ => {}
        }
    }
    if held_return {
        text.write_all(b"\r")?;
    }
    Ok(text.finish()?)
}
