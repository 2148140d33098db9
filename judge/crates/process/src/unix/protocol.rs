//! Messages between the judge and its supervisor: a length, then JSON, with descriptors attached.

use std::io::{self, IoSlice, IoSliceMut, Read, Write};
use std::mem::MaybeUninit;
use std::os::fd::{BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::time::Duration;

use rustix::io::retry_on_intr;
use rustix::net::{
    RecvAncillaryBuffer, RecvAncillaryMessage, SendAncillaryBuffer, SendAncillaryMessage, SendFlags, recvmsg, sendmsg,
};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::system;
use crate::Program;
use crate::running::HowToStop;

const CONTROL_BYTES: usize = rustix::cmsg_space!(ScmRights(5));

#[derive(Serialize, Deserialize)]
pub enum Order {
    /// The attached descriptors become the process's 0, 1, 2 and so on.
    Start(Start),
    /// Ends the tree, unless it has ended already.
    Stop(HowToStop),
}

#[derive(Serialize, Deserialize)]
pub struct Start {
    pub program: Program,
    pub stack: u64,
    pub largest_file: u64,
    /// A fork server adopts its cases' orphans, so that it can tell when there are any.
    pub adopts_orphans: bool,
}

/// The one answer to each [`Order::Start`].
#[derive(Serialize, Deserialize)]
pub enum TreeEnd {
    Ended { wait_status: i32, cpu: Duration, memory_bytes: u64 },
    NotStarted { errno: i32 },
}

pub fn send(mut socket: &UnixStream, message: &impl Serialize, descriptors: &[BorrowedFd<'_>]) -> io::Result<()> {
    let mut frame = vec![0; 4];
    serde_json::to_writer(&mut frame, message)?;
    let len = frame.len() as u32 - 4;
    frame[..4].copy_from_slice(&len.to_ne_bytes());
    let mut space = [MaybeUninit::uninit(); CONTROL_BYTES];
    let mut control = SendAncillaryBuffer::new(&mut space);
    if !descriptors.is_empty() {
        control.push(SendAncillaryMessage::ScmRights(descriptors));
    }
    let sent = retry_on_intr(|| sendmsg(socket, &[IoSlice::new(&frame)], &mut control, SendFlags::empty()))?;
    socket.write_all(&frame[sent..])
}

pub fn receive<T: DeserializeOwned>(mut socket: &UnixStream) -> io::Result<(T, Vec<OwnedFd>)> {
    let mut len = [0; 4];
    let mut space = [MaybeUninit::uninit(); CONTROL_BYTES];
    let mut control = RecvAncillaryBuffer::new(&mut space);
    let received =
        retry_on_intr(|| recvmsg(socket, &mut [IoSliceMut::new(&mut len)], &mut control, system::RECEIVE_FLAGS))?;
    socket.read_exact(&mut len[received.bytes..])?;
    let mut descriptors = Vec::new();
    for message in control.drain() {
        if let RecvAncillaryMessage::ScmRights(rights) = message {
            descriptors.extend(rights);
        }
    }
    let mut body = vec![0; u32::from_ne_bytes(len) as usize];
    socket.read_exact(&mut body)?;
    Ok((serde_json::from_slice(&body)?, descriptors))
}
