//! Lists of named things, and the small ids that index them.

use std::fmt;
use std::marker::PhantomData;
use std::ops::{Deref, Index};

use serde::{Deserialize, Serialize};

use super::problem::unknown;

pub trait Named {
    /// What a message calls one of these.
    const NOUN: &str;

    /// What files call this one.
    fn key(&self) -> &str;
}

/// A place in one load's [`Table`]. Whatever outlives the load keeps [`Table::keys`] beside it.
#[derive(Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub struct Id<T> {
    index: u16,
    #[serde(skip)]
    of: PhantomData<fn() -> T>,
}

impl<T> Id<T> {
    fn new(index: usize) -> Self {
        Self { index: index as u16, of: PhantomData }
    }

    pub fn index(self) -> usize {
        self.index.into()
    }
}

// Deriving these would demand them of `T` too.
impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Id<T> {}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl<T> Eq for Id<T> {}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "#{}", self.index)
    }
}

/// Dereferences to a slice, in which [`Id::index`] finds the same thing.
#[derive(Clone, Debug, PartialEq)]
pub struct Table<T> {
    things: Vec<T>,
    /// Their indices, in the order of their keys.
    by_key: Vec<usize>,
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self { things: Vec::new(), by_key: Vec::new() }
    }
}

impl<T: Named> Table<T> {
    /// Adds a thing, in place of any with the same key.
    pub fn put(&mut self, thing: T) -> Id<T> {
        self.put_before(Id::new(self.len()), thing)
    }

    /// As [`Self::put`], but a new thing goes just before `next`, which changes the ids from there on.
    pub fn put_before(&mut self, next: Id<T>, thing: T) -> Id<T> {
        match self.search(thing.key()) {
            Ok(found) => {
                self.things[self.by_key[found]] = thing;
                Id::new(self.by_key[found])
            }
            Err(gap) => {
                if next.index() < self.len() {
                    self.by_key.iter_mut().for_each(|it| *it += usize::from(*it >= next.index()));
                }
                self.by_key.insert(gap, next.index());
                self.things.insert(next.index(), thing);
                next
            }
        }
    }

    /// Its key must stay as it is.
    pub(super) fn get_mut(&mut self, id: Id<T>) -> &mut T {
        &mut self.things[id.index()]
    }

    /// Looks a key up in any letter case.
    pub fn id(&self, key: &str) -> Option<Id<T>> {
        self.search(key).ok().map(|found| Id::new(self.by_key[found]))
    }

    fn search(&self, key: &str) -> Result<usize, usize> {
        fn folded(key: &str) -> impl Iterator<Item = u8> {
            key.bytes().map(|byte| byte.to_ascii_lowercase())
        }
        self.by_key.binary_search_by(|&index| folded(self.things[index].key()).cmp(folded(key)))
    }

    /// As [`Self::id`], with a message that suggests the nearest key.
    pub fn find(&self, key: &str) -> Result<Id<T>, String> {
        self.id(key).ok_or_else(|| unknown(T::NOUN, key, self.keys()))
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.things.iter().map(T::key)
    }

    pub fn entries(&self) -> impl DoubleEndedIterator<Item = (Id<T>, &T)> + Clone {
        self.things.iter().enumerate().map(|(index, thing)| (Id::new(index), thing))
    }
}

impl<T> Deref for Table<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.things
    }
}

impl<T> Index<Id<T>> for Table<T> {
    type Output = T;

    fn index(&self, id: Id<T>) -> &T {
        &self.things[id.index()]
    }
}

/// Lets a format's type be used as the [`Table`] in its `table` field.
macro_rules! derefs_to_table {
    ($owner:ty, $thing:ty) => {
        impl std::ops::Deref for $owner {
            type Target = $crate::table::Table<$thing>;

            fn deref(&self) -> &Self::Target {
                &self.table
            }
        }
    };
}
pub(super) use derefs_to_table;
