//! The thread that copies pictures out and pans to them, since a pan blocks until the vblank.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::Duration;
use std::{array, io, thread};

use super::node::Framebuffer;
use super::pages::{Clock, Pages};
use crate::Surface;
use crate::arrangement::Shape;
use crate::frames::{BUFFERS, Display, Flips, Spare, Vblank};
use crate::picture::Picture;

/// A hung driver must not stop the game from saving.
const CLOSING_PATIENCE: Duration = Duration::from_secs(2);

struct Job {
    buffer: usize,
    picture: Picture,
    must_relight: bool,
}

/// Dropping it waits for the thread to put the framebuffer back.
pub struct Flipper {
    /// A picture that is being flipped to is with the thread.
    pictures: [Option<Picture>; BUFFERS],
    must_relight: bool,
    jobs: Option<SyncSender<Job>>,
    done: Receiver<(Job, Duration)>,
}

impl Flipper {
    pub fn start<F, C>(mut pages: Pages<F, C>, shape: Shape) -> io::Result<Self>
    where
        F: Framebuffer<Mapping: Send> + Send + 'static,
        C: Clock + Send + 'static,
    {
        let ((jobs, inbox), (outbox, done)) = (mpsc::sync_channel::<Job>(1), mpsc::sync_channel(1));
        thread::Builder::new().name("flipper".into()).spawn(move || {
            for job in inbox {
                if job.must_relight {
                    pages.light();
                }
                let at = pages.show(&job.picture);
                outbox.send((job, at)).ok();
            }
            // Before `outbox`, whose dropping says that all is put back.
            drop(pages);
        })?;
        let pictures = array::from_fn(|_| Some(Picture::new(shape)));
        Ok(Self { pictures, must_relight: false, jobs: Some(jobs), done })
    }
}

fn thread_ended() -> io::Error {
    io::Error::other("the thread that flips its pages has ended")
}

impl Display for Flipper {
    fn surfaces(&mut self, spares: &[Spare]) -> impl Iterator<Item = Surface<'_>> {
        let picture = self.pictures[spares[0].buffer].as_mut().expect("a spare is not flipping");
        std::iter::once(picture.surface(spares[0].has_picture))
    }

    fn flip(&mut self, _: usize, buffer: usize) -> io::Result<()> {
        let picture = self.pictures[buffer].take().expect("there is one flip at a time");
        let job = Job { buffer, picture, must_relight: std::mem::take(&mut self.must_relight) };
        self.jobs.as_ref().and_then(|jobs| jobs.send(job).ok()).ok_or_else(thread_ended)
    }

    fn wait(&mut self, timeout: Duration, heard: &mut Vec<Vblank>) -> io::Result<bool> {
        match self.done.recv_timeout(timeout) {
            Ok((job, at)) => {
                self.pictures[job.buffer] = Some(job.picture);
                heard.push(Vblank { panel: 0, at, is_flip: true });
                Ok(true)
            }
            Err(RecvTimeoutError::Timeout) => Ok(false),
            Err(RecvTimeoutError::Disconnected) => Err(thread_ended()),
        }
    }

    fn relight(&mut self, _: &[usize]) -> Flips {
        self.must_relight = true;
        Flips::GoOn
    }
}

impl Drop for Flipper {
    fn drop(&mut self) {
        self.jobs = None;
        while self.done.recv_timeout(CLOSING_PATIENCE).is_ok() {}
    }
}
