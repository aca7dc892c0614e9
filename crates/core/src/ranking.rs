//! The best few of many.

/// Keeps the `limit` items of highest score, best first. Of equal scores the earlier wins.
#[derive(Debug, Clone)]
pub struct Best<T> {
    limit: usize,
    items: Vec<(f32, T)>,
}

impl<T> Best<T> {
    /// With room for `limit` items.
    pub fn new(limit: usize) -> Self {
        Self { limit, items: Vec::new() }
    }

    /// Keeps the item if it is among the best so far.
    pub fn offer(&mut self, score: f32, item: T) {
        let full = self.items.len() == self.limit;
        if full && self.items.last().is_none_or(|(worst, _)| score <= *worst) {
            return;
        }
        let place = self.items.partition_point(|(other, _)| *other >= score);
        self.items.insert(place, (score, item));
        self.items.truncate(self.limit);
    }

    /// Each with its score.
    pub fn into_ranked(self) -> impl Iterator<Item = (f32, T)> {
        self.items.into_iter()
    }
}

/// A short list, highest `score` first. Each use of the standard sort would add 10 KB to the wasm.
pub fn ranked<T>(items: impl IntoIterator<Item = T>, score: fn(&T) -> f32) -> Vec<T> {
    let mut all = Best::new(usize::MAX);
    items.into_iter().for_each(|item| all.offer(score(&item), item));
    all.into_ranked().map(|(_, item)| item).collect()
}
