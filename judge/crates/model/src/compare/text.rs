//! The `exact`, `lines` and `tokens` comparisons: one pass, in constant memory.

use std::io::{self, BufRead};

use super::{Mode, Rules, number};

/// The most of a token that is held at once. A longer one is compared piece by piece, and is no number.
const TOKEN_PIECE_BYTES: usize = number::LONGEST_NUMBER;

/// Where two texts first differ, in bytes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Offsets {
    pub expected: u64,
    pub actual: u64,
}

pub fn compare_text(expected: impl BufRead, actual: impl BufRead, rules: &Rules) -> io::Result<Option<Offsets>> {
    let (mut expected, mut actual) = (Cursor { reader: expected, offset: 0 }, Cursor { reader: actual, offset: 0 });
    match rules.mode {
        Mode::Tokens => by_tokens(&mut expected, &mut actual, rules),
        Mode::Lines => by_lines(&mut expected, &mut actual),
        _ => {
            let offsets = skip_common(&mut expected, &mut actual)?;
            Ok(expected.peek()?.or(actual.peek()?).map(|_| offsets))
        }
    }
}

struct Cursor<R> {
    reader: R,
    offset: u64,
}

impl<R: BufRead> Cursor<R> {
    fn peek(&mut self) -> io::Result<Option<u8>> {
        Ok(self.reader.fill_buf()?.first().copied())
    }

    fn advance(&mut self, count: usize) {
        self.reader.consume(count);
        self.offset += count as u64;
    }

    /// Returns the first byte that is not skipped.
    fn skip(&mut self, is_skipped: impl Fn(u8) -> bool) -> io::Result<Option<u8>> {
        loop {
            let chunk = self.reader.fill_buf()?;
            let count = chunk.iter().take_while(|byte| is_skipped(**byte)).count();
            let next = chunk.get(count).copied();
            self.advance(count);
            if next.is_some() || count == 0 {
                return Ok(next);
            }
        }
    }

    /// Reads the next piece of a token. Returns whether the token ends with this piece.
    fn token_piece(&mut self, piece: &mut Vec<u8>) -> io::Result<bool> {
        piece.clear();
        loop {
            let chunk = self.reader.fill_buf()?;
            let room = TOKEN_PIECE_BYTES - piece.len();
            let count = chunk.iter().take(room).take_while(|byte| !byte.is_ascii_whitespace()).count();
            if count == 0 {
                return Ok(chunk.first().is_none_or(u8::is_ascii_whitespace));
            }
            piece.extend_from_slice(&chunk[..count]);
            self.advance(count);
        }
    }
}

fn common_prefix(left: &[u8], right: &[u8]) -> usize {
    const BLOCK: usize = 512;
    let blocks = left.chunks_exact(BLOCK).zip(right.chunks_exact(BLOCK)).take_while(|(left, right)| left == right);
    let start = blocks.count() * BLOCK;
    start + left[start..].iter().zip(&right[start..]).take_while(|(left, right)| left == right).count()
}

fn skip_common(expected: &mut Cursor<impl BufRead>, actual: &mut Cursor<impl BufRead>) -> io::Result<Offsets> {
    loop {
        let count = common_prefix(expected.reader.fill_buf()?, actual.reader.fill_buf()?);
        if count == 0 {
            return Ok(Offsets { expected: expected.offset, actual: actual.offset });
        }
        expected.advance(count);
        actual.advance(count);
    }
}

fn by_lines(expected: &mut Cursor<impl BufRead>, actual: &mut Cursor<impl BufRead>) -> io::Result<Option<Offsets>> {
    let is_trailing = |byte| matches!(byte, b' ' | b'\t' | b'\r');
    let is_blank = |byte| is_trailing(byte) || byte == b'\n';
    loop {
        let parting = skip_common(expected, actual)?;
        match (expected.skip(is_trailing)?, actual.skip(is_trailing)?) {
            (Some(b'\n'), Some(b'\n')) => {}
            (None | Some(b'\n'), None | Some(b'\n')) => {
                let more = expected.skip(is_blank)?.or(actual.skip(is_blank)?);
                return Ok(more.map(|_| Offsets { expected: expected.offset, actual: actual.offset }));
            }
            _ => return Ok(Some(parting)),
        }
    }
}

fn by_tokens(
    expected: &mut Cursor<impl BufRead>,
    actual: &mut Cursor<impl BufRead>,
    rules: &Rules,
) -> io::Result<Option<Offsets>> {
    let (mut wanted, mut got) = (Vec::new(), Vec::new());
    let mut at_token_start = true;
    loop {
        let is_space = |byte: u8| byte.is_ascii_whitespace();
        if at_token_start && expected.skip(is_space)?.or(actual.skip(is_space)?).is_none() {
            return Ok(None);
        }
        let starts = Offsets { expected: expected.offset, actual: actual.offset };
        let ended = (expected.token_piece(&mut wanted)?, actual.token_piece(&mut got)?);
        let close_enough = || match (std::str::from_utf8(&wanted), std::str::from_utf8(&got)) {
            (Ok(wanted), Ok(got)) => rules.tolerance.is_some() && number::agree(wanted, got, rules),
            _ => false,
        };
        if ended.0 != ended.1 || (wanted != got && !(at_token_start && ended.0 && close_enough())) {
            let common = common_prefix(&wanted, &got) as u64;
            return Ok(Some(Offsets { expected: starts.expected + common, actual: starts.actual + common }));
        }
        at_token_start = ended.0;
    }
}
