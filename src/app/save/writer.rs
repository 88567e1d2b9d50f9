//! Where the clerk works: on a thread of its own, if there can be one.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, TryRecvError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::clerk::{Clerk, Job};

/// The wait before a failed write is tried again.
const RETRY: Duration = Duration::from_secs(5);

pub enum Writer {
    Nobody,
    AtOnce(Arc<Mutex<Clerk>>),
    Thread(Sender<Message>, JoinHandle<()>),
}

pub enum Message {
    Job(Job),
    /// Dropped once all that came before it has been tried.
    Flush(Sender<()>),
}

/// Comes once all that was sent before it has been tried.
pub struct Receipt(Receiver<()>);

impl Receipt {
    pub fn has_come(&self) -> bool {
        self.0.try_recv() != Err(TryRecvError::Empty)
    }

    pub fn wait(self) {
        self.0.recv().ok();
    }
}

impl Writer {
    pub fn at_once(clerk: Clerk) -> Self {
        Self::AtOnce(Arc::new(Mutex::new(clerk)))
    }

    pub fn on_a_thread(clerk: Clerk) -> Self {
        // Shared only so that the clerk is still here if the thread cannot start.
        let clerk = Arc::new(Mutex::new(clerk));
        let (theirs, (messages, inbox)) = (Arc::clone(&clerk), mpsc::channel());
        let thread = thread::Builder::new().name("saves".into());
        match thread.spawn(move || serve(&mut lock(&theirs), &inbox)) {
            Ok(thread) => Self::Thread(messages, thread),
            Err(_) => Self::AtOnce(clerk),
        }
    }

    pub fn send(&self, job: Job) {
        match self {
            Self::Nobody => {}
            Self::AtOnce(clerk) => {
                lock(clerk).take(job);
                lock(clerk).work();
            }
            Self::Thread(messages, _) => drop(messages.send(Message::Job(job))),
        }
    }

    pub fn flush(&self) -> Receipt {
        let (done, receipt) = mpsc::channel();
        match self {
            Self::Nobody => {}
            Self::AtOnce(clerk) => lock(clerk).work(),
            Self::Thread(messages, _) => drop(messages.send(Message::Flush(done))),
        }
        Receipt(receipt)
    }

    /// Gives up the storage before it returns.
    pub fn stop(&mut self) {
        if let Self::Thread(messages, thread) = std::mem::replace(self, Self::Nobody) {
            drop(messages);
            thread.join().ok();
        }
    }
}

fn lock(clerk: &Mutex<Clerk>) -> MutexGuard<'_, Clerk> {
    clerk.lock().unwrap_or_else(PoisonError::into_inner)
}

fn serve(clerk: &mut Clerk, inbox: &Receiver<Message>) {
    last_harvest_platform::give_way_to_frames();
    let mut flushes = Vec::new();
    loop {
        let first = match (clerk.has_pictures(), clerk.is_failing()) {
            (true, _) => inbox.recv_timeout(Duration::ZERO),
            (false, true) => inbox.recv_timeout(RETRY),
            (false, false) => inbox.recv().map_err(RecvTimeoutError::from),
        };
        if matches!(first, Err(RecvTimeoutError::Disconnected)) {
            return;
        }
        for message in first.into_iter().chain(inbox.try_iter()) {
            match message {
                Message::Job(job) => clerk.take(job),
                Message::Flush(done) => flushes.push(done),
            }
        }
        clerk.work();
        if !clerk.has_pictures() {
            flushes.clear();
        }
    }
}
