//! Where something was typed.

use std::ops::Range;

/// Something, and where it was typed.
pub(crate) type Typed<T> = (T, Place);

/// A range of bytes in the typed text, which the length limit keeps far below 2³².
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Place {
    start: u32,
    end: u32,
}

impl Place {
    pub(crate) fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, end: end as u32 }
    }

    pub(crate) fn start(self) -> usize {
        self.start as usize
    }

    pub(crate) fn end(self) -> usize {
        self.end as usize
    }

    pub(crate) fn range(self) -> Range<usize> {
        self.start()..self.end()
    }

    /// From the start of this place to the end of `last`.
    pub(crate) fn to(self, last: Self) -> Self {
        Self { start: self.start, end: last.end }
    }

    /// The gap from the end of this place to the start of `next`.
    pub(crate) fn until(self, next: Self) -> Self {
        Self { start: self.end, end: next.start }
    }

    /// The empty place at the start.
    pub(crate) fn before(self) -> Self {
        Self { start: self.start, end: self.start }
    }

    /// The empty place at the end.
    pub(crate) fn after(self) -> Self {
        Self { start: self.end, end: self.end }
    }

    pub(crate) fn is_empty(self) -> bool {
        self.start >= self.end
    }
}
