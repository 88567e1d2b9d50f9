//! Threads that live as long as the renderer, and sleep between its jobs.
//!
//! A general pool would box each job and spin while idle. A frame must not allocate, and spinning
//! drains a handheld's battery.
#![expect(unsafe_code, reason = "lends a borrowed job to threads that outlive it")]

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;
use std::time::Duration;

use web_time::Instant;

use super::lanes::finish_streaming;

/// `S` is the scratch memory that each thread keeps, the caller's included.
pub(super) struct Workers<S> {
    own_scratch: S,
    shared: Arc<Shared<S>>,
    threads: Vec<JoinHandle<()>>,
    /// If there is one, each job adds its time to it.
    pub time_in_jobs: Option<Duration>,
}

struct Shared<S> {
    board: Mutex<Board<S>>,
    posted: Condvar,
    finished: Condvar,
}

struct Board<S> {
    job: Option<Job<S>>,
    jobs_posted: u64,
    busy: usize,
    panicked: bool,
    closed: bool,
}

struct Job<S>(*const (dyn Fn(&mut S) + Sync));

// SAFETY: the pointer stands for a shared reference to something `Sync`.
unsafe impl<S> Send for Job<S> {}

impl<S: Default + 'static> Workers<S> {
    /// `count` includes the calling thread, so 1 starts none.
    pub fn new(count: usize) -> Self {
        let board = Board { job: None, jobs_posted: 0, busy: 0, panicked: false, closed: false };
        let (posted, finished) = (Condvar::new(), Condvar::new());
        let shared = Arc::new(Shared { board: Mutex::new(board), posted, finished });
        let spawn = |index| {
            let shared = Arc::clone(&shared);
            let thread = std::thread::Builder::new().name(format!("raster-{index}"));
            // The picture is the same with fewer threads.
            thread.spawn(move || shared.work()).ok()
        };
        let threads = (1..count).filter_map(spawn).collect();
        Self { own_scratch: S::default(), shared, threads, time_in_jobs: None }
    }

    pub fn count(&self) -> usize {
        self.threads.len() + 1
    }

    /// Does `work` once for each item, in any order and on any thread.
    pub fn for_each<I>(&mut self, items: I, work: impl Fn(&mut S, I::Item) + Sync)
    where
        I: Iterator + Send,
    {
        let (items, started) = (Mutex::new(items), self.time_in_jobs.map(|_| Instant::now()));
        let next = || lock(&items).next();
        self.run(&|scratch| {
            while let Some(item) = next() {
                work(scratch, item);
            }
            finish_streaming();
        });
        self.time_in_jobs =
            self.time_in_jobs.zip(started).map(|(sum, started)| sum + started.elapsed());
    }

    /// On every thread at once.
    fn run(&mut self, job: &(dyn Fn(&mut S) + Sync)) {
        if self.threads.is_empty() {
            return job(&mut self.own_scratch);
        }
        // SAFETY: only the lifetime changes. `Withdraw` takes the job back and waits for every
        // thread that took it before this function returns or unwinds.
        let lent: &(dyn Fn(&mut S) + Sync + 'static) = unsafe { std::mem::transmute(job) };
        let _withdraw = Withdraw(&self.shared);
        let mut board = lock(&self.shared.board);
        board.job = Some(Job(lent));
        board.jobs_posted += 1;
        drop(board);
        self.shared.posted.notify_all();
        job(&mut self.own_scratch);
    }
}

impl<S: Default> Shared<S> {
    fn work(&self) {
        let mut scratch = S::default();
        let mut jobs_seen = 0;
        let mut board = lock(&self.board);
        while !board.closed {
            let is_new = std::mem::replace(&mut jobs_seen, board.jobs_posted) != jobs_seen;
            let Some(&Job(job)) = board.job.as_ref().filter(|_| is_new) else {
                board = self.posted.wait(board).unwrap_or_else(PoisonError::into_inner);
                continue;
            };
            board.busy += 1;
            drop(board);
            // SAFETY: `run` keeps the job alive until `busy` is back to zero.
            let outcome = catch_unwind(AssertUnwindSafe(|| unsafe { (*job)(&mut scratch) }));
            board = lock(&self.board);
            board.busy -= 1;
            board.panicked |= outcome.is_err();
            self.finished.notify_one();
        }
    }
}

/// Ends a job when dropped. A thread that has not woken yet is not waited for.
struct Withdraw<'a, S>(&'a Shared<S>);

impl<S> Drop for Withdraw<'_, S> {
    fn drop(&mut self) {
        let mut board = lock(&self.0.board);
        board.job = None;
        let idle = self.0.finished.wait_while(board, |board| board.busy > 0);
        let panicked = std::mem::take(&mut idle.unwrap_or_else(PoisonError::into_inner).panicked);
        assert!(!panicked || std::thread::panicking(), "a raster thread panicked");
    }
}

impl<S> Drop for Workers<S> {
    fn drop(&mut self) {
        lock(&self.shared.board).closed = true;
        self.shared.posted.notify_all();
        for thread in self.threads.drain(..) {
            // `work` catches a job's panic, and `Withdraw` has passed it on.
            let _ = thread.join();
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;

    #[test]
    fn each_item_is_done_once() {
        let mut workers = Workers::<()>::new(4);
        let mut counts = [0; 100];
        for _ in 0..500 {
            workers.for_each(counts.iter_mut(), |(), count| *count += 1);
        }
        assert_eq!(counts, [500; 100]);
    }

    #[test]
    fn a_panic_on_another_thread_reaches_the_caller() {
        let mut workers = Workers::<()>::new(2);
        let (caller, both_working) = (std::thread::current().id(), Barrier::new(2));
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            workers.for_each(0..2, |(), _| {
                both_working.wait();
                assert_eq!(std::thread::current().id(), caller);
            });
        }));
        assert!(outcome.is_err());
    }
}
