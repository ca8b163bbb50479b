//! Locks and flags that tasks share.

use std::sync::{Mutex, MutexGuard, PoisonError};

use tokio::sync::watch;

/// Locks `shared`. One session's panic must not shut everyone else out of it.
pub fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Waits until `flag` is true, which may be for ever.
pub async fn wait_until_set(flag: &mut watch::Receiver<bool>) {
    if flag.wait_for(|&is_set| is_set).await.is_err() {
        std::future::pending().await
    }
}
