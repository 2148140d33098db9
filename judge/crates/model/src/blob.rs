//! Bytes of any length in bounded memory.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::sync::Arc;

const IN_MEMORY_BYTES: usize = 256 << 10;
const READ_BUFFER_BYTES: usize = 128 << 10;

#[derive(Clone, Debug)]
pub enum Blob {
    Memory(Vec<u8>),
    File { file: Arc<File>, len: u64 },
}

impl Default for Blob {
    fn default() -> Self {
        Self::Memory(Vec::new())
    }
}

impl From<String> for Blob {
    fn from(text: String) -> Self {
        Self::Memory(text.into_bytes())
    }
}

impl Blob {
    pub fn from_file(mut file: File, len: u64) -> io::Result<Self> {
        if len > IN_MEMORY_BYTES as u64 {
            return Ok(Self::File { file: Arc::new(file), len });
        }
        let mut bytes = vec![0; len as usize];
        file.read_exact(&mut bytes)?;
        Ok(Self::Memory(bytes))
    }

    pub fn len(&self) -> u64 {
        match self {
            Self::Memory(bytes) => bytes.len() as u64,
            Self::File { len, .. } => *len,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn reader(&self) -> Box<dyn BufRead + '_> {
        self.reader_from(0)
    }

    pub fn reader_from(&self, offset: u64) -> Box<dyn BufRead + '_> {
        let offset = offset.min(self.len());
        match self {
            Self::Memory(bytes) => Box::new(&bytes[offset as usize..]),
            Self::File { file, len } => {
                Box::new(BufReader::with_capacity(READ_BUFFER_BYTES, ReadAt { file, offset }.take(len - offset)))
            }
        }
    }

    /// Up to `most` bytes, for showing; a read error only shortens them.
    pub fn slice(&self, offset: u64, most: usize) -> Vec<u8> {
        let mut bytes = Vec::new();
        _ = self.reader_from(offset).take(most as u64).read_to_end(&mut bytes);
        bytes
    }

    pub fn bytes(&self) -> io::Result<Cow<'_, [u8]>> {
        match self {
            Self::Memory(bytes) => Ok(Cow::Borrowed(bytes)),
            Self::File { file, len } => {
                let mut bytes = vec![0; *len as usize];
                ReadAt { file, offset: 0 }.read_exact(&mut bytes)?;
                Ok(Cow::Owned(bytes))
            }
        }
    }

    /// All of it, for saving or comparing. Bytes that are not UTF-8 are an error.
    pub fn whole_text(&self) -> io::Result<String> {
        String::from_utf8(self.bytes()?.into_owned()).map_err(|error| io::Error::new(io::ErrorKind::InvalidData, error))
    }

    /// For showing only: the first megabyte, with bytes that are not UTF-8 replaced.
    pub fn lossy_text(&self) -> String {
        String::from_utf8_lossy(&self.slice(0, 1 << 20)).into_owned()
    }

    /// The last 64 KiB, where a runtime says why it died.
    pub fn lossy_tail(&self) -> String {
        const TAIL_BYTES: usize = 64 << 10;
        String::from_utf8_lossy(&self.slice(self.len().saturating_sub(TAIL_BYTES as u64), TAIL_BYTES)).into_owned()
    }
}

struct ReadAt<'a> {
    file: &'a File,
    offset: u64,
}

impl Read for ReadAt<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        crate::file::read_at(self.file, buffer, self.offset).inspect(|count| self.offset += *count as u64)
    }
}

/// Collects a [`Blob`]. What outgrows memory goes to a file with no name, which no kill can leave behind.
#[derive(Default)]
pub struct Spool {
    pending: Vec<u8>,
    file: Option<File>,
    len: u64,
}

impl Spool {
    pub fn written(&self) -> u64 {
        self.len
    }

    pub fn finish(mut self) -> io::Result<Blob> {
        self.flush()?;
        Ok(match self.file {
            None => Blob::Memory(self.pending),
            Some(file) => Blob::File { file: Arc::new(file), len: self.len },
        })
    }
}

impl Write for Spool {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.len += bytes.len() as u64;
        if self.pending.len() + bytes.len() <= IN_MEMORY_BYTES {
            self.pending.extend_from_slice(bytes);
            return Ok(bytes.len());
        }
        let mut file = self.file.take().map_or_else(tempfile::tempfile, Ok)?;
        file.write_all(&self.pending)?;
        file.write_all(bytes)?;
        self.pending.clear();
        self.file = Some(file);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        if let Some(file) = &mut self.file {
            file.write_all(&self.pending)?;
            self.pending.clear();
        }
        Ok(())
    }
}
