//! Which of a panel's buffers to draw in, and which to flip to.

pub const BUFFERS: usize = 3;

/// A buffer to draw in.
#[derive(Clone, Copy)]
pub struct Spare {
    pub buffer: usize,
    /// Whether the panel has a picture of the game's, which stays if this one is not presented.
    pub has_picture: bool,
}

/// The parts that one panel's buffers are playing. Buffer 0 is on show at first.
#[derive(Default)]
pub struct Swapchain {
    shown: usize,
    /// Handed to the display, to be shown from the next vblank.
    flipping: Option<usize>,
    /// Drawn, and waiting for that flip to finish.
    queued: Option<usize>,
    has_picture: bool,
}

impl Swapchain {
    /// On a panel that has fallen behind, it holds the queued picture.
    pub fn spare(&self) -> Spare {
        let free = |&buffer: &usize| buffer != self.shown && Some(buffer) != self.flipping;
        let buffer = (0..BUFFERS).find(free).expect("at most two buffers are with the display");
        Spare { buffer, has_picture: self.has_picture }
    }

    /// Notes that the spare has been drawn over.
    pub fn give_up_queued(&mut self) {
        self.queued = None;
    }

    /// Takes a drawn buffer. Returns the buffer to flip to now, if any.
    #[must_use]
    pub fn present(&mut self, buffer: usize) -> Option<usize> {
        (self.queued, self.has_picture) = (Some(buffer), true);
        self.next_flip()
    }

    /// Notes that a flip has finished. Returns the buffer to flip to now, if any.
    #[must_use]
    pub fn flipped(&mut self) -> Option<usize> {
        self.shown = self.flipping.take().unwrap_or(self.shown);
        self.next_flip()
    }

    fn next_flip(&mut self) -> Option<usize> {
        if self.flipping.is_some() {
            return None;
        }
        self.flipping = self.queued.take();
        self.flipping
    }

    pub fn shown(&self) -> usize {
        self.shown
    }

    pub fn abandon_flips(&mut self) {
        (self.flipping, self.queued) = (None, None);
    }

    pub fn lose_picture(&mut self) {
        self.has_picture = false;
    }

    pub fn is_flipping(&self) -> bool {
        self.flipping.is_some()
    }

    pub fn is_full(&self) -> bool {
        self.queued.is_some()
    }
}
