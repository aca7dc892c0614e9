//! Streams cut into batches, for work that is parallel but printed in order.

/// Enough to keep every thread busy, and few enough that output starts at once.
const BATCH: usize = 256;

/// The items in batches, up to and with the first error.
pub fn batches<T, E>(
    mut items: impl Iterator<Item = Result<T, E>>,
) -> impl Iterator<Item = Vec<Result<T, E>>> {
    std::iter::from_fn(move || {
        let mut batch = Vec::new();
        while batch.len() < BATCH && batch.last().is_none_or(Result::is_ok) {
            let Some(item) = items.next() else { break };
            batch.push(item);
        }
        (!batch.is_empty()).then_some(batch)
    })
}
