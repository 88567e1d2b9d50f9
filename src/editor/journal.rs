//! Undo and redo, by keeping whole copies. Documents share their pictures, so a copy is small.

use std::collections::VecDeque;

const MOST_STEPS: usize = 1000;

/// Edits join one step until it is sealed, so that a stroke or a typed word is undone at once.
pub struct Journal<T> {
    now: T,
    /// As it was before the step that is under way.
    sealed: T,
    past: VecDeque<T>,
    future: Vec<T>,
}

impl<T: Clone + PartialEq> Journal<T> {
    pub fn new(now: T) -> Self {
        Self { sealed: now.clone(), now, past: VecDeque::new(), future: Vec::new() }
    }

    pub fn now(&self) -> &T {
        &self.now
    }

    pub fn now_mut(&mut self) -> &mut T {
        &mut self.now
    }

    pub fn seal(&mut self) {
        if self.now != self.sealed {
            if self.past.len() == MOST_STEPS {
                self.past.pop_front();
            }
            self.past.push_back(std::mem::replace(&mut self.sealed, self.now.clone()));
            self.future.clear();
        }
    }

    /// Takes back the step that is under way, and leaves no trace of it.
    pub fn abandon(&mut self) {
        self.now = self.sealed.clone();
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty() || self.now != self.sealed
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty() && self.now == self.sealed
    }

    pub fn undo(&mut self) {
        self.seal();
        if let Some(earlier) = self.past.pop_back() {
            self.future.push(std::mem::replace(&mut self.sealed, earlier));
            self.abandon();
        }
    }

    pub fn redo(&mut self) {
        self.seal();
        if let Some(later) = self.future.pop() {
            self.past.push_back(std::mem::replace(&mut self.sealed, later));
            self.abandon();
        }
    }
}
