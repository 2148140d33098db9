//! The line with which a driver answers a request. Its first letter tells which kind it is.

use std::time::Duration;

#[derive(Clone, Debug, PartialEq)]
pub enum DriverReply {
    /// `R CALL_NANOS DRIVER_NANOS JSON`. `driver` went on reading arguments and writing the result.
    Returned { call: Duration, driver: Duration, json: String },
    /// `U TYPE`: the result is no value of the site's, such as a set or an iterator.
    Unsupported(String),
    /// `M`
    OutOfMemory,
    /// `T SUMMARY`, then the trace, with a NUL for each line break. Both want [`super::Build::tidy`].
    Threw { summary: String, trace: String },
}

impl DriverReply {
    pub fn parse(line: Vec<u8>) -> Option<Self> {
        let mut line = String::from_utf8(line).unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into());
        let (letter, rest) = line.split_once(' ').unwrap_or((&line, ""));
        match letter {
            "R" => {
                let mut fields = rest.splitn(3, ' ');
                let mut nanos = || fields.next()?.parse().ok().map(Duration::from_nanos);
                let (call, driver) = (nanos()?, nanos()?);
                let header = line.len() - fields.next()?.len();
                line.drain(..header);
                Some(Self::Returned { call, driver, json: line })
            }
            "U" => Some(Self::Unsupported(rest.to_owned())),
            "M" => Some(Self::OutOfMemory),
            "T" => {
                let (summary, trace) = rest.split_once('\0').unwrap_or((rest, ""));
                Some(Self::Threw { summary: summary.to_owned(), trace: trace.replace('\0', "\n") })
            }
            _ => None,
        }
    }
}
