//! Locking that a panic does not spoil.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Every update under these locks is a single step, so a poisoned one still holds good data.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
