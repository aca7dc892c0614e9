//! One passage as a batch of windows, and what each network sees of a window.

use fearless_simd::Simd;

use super::matrix::{Matrix, add_scaled};

#[derive(Clone)]
pub(super) struct Batch {
    /// The passage's words in order, and then the corrupt words.
    pub vectors: Matrix,
    /// For each word of the passage.
    pub idf: Vec<f32>,
    /// The position of each window's last word.
    pub ends: Vec<usize>,
    /// Corrupt words for each window.
    pub negatives: usize,
}

impl Batch {
    /// The rows of the true last words, and then of the corrupt ones.
    pub fn candidates(&self) -> impl Iterator<Item = usize> {
        self.ends.iter().copied().chain(self.idf.len()..self.vectors.rows())
    }

    /// Where among the candidates a window's corrupt words are: window i's start at the i-th.
    #[inline(always)]
    pub fn rivals(&self, window: usize) -> impl Iterator<Item = usize> {
        let (first, pool) = (self.ends.len(), self.vectors.rows() - self.idf.len());
        (window % pool..pool).chain(0..).take(self.negatives).map(move |rival| first + rival)
    }

    /// For each window, 1 over the idf of the passage's other words. Where none of them is telling,
    /// the floor makes their mean fade.
    fn normalisers(&self) -> Vec<f32> {
        let total: f32 = self.idf.iter().sum();
        self.ends.iter().map(|&end| (total - self.idf[end]).max(1.0).recip()).collect()
    }
}

/// What a network compares the last word with.
#[derive(Debug, Clone, Copy)]
pub(super) enum Context {
    /// The vectors of this many words before it, side by side. Before the passage they are zeros.
    Local(usize),
    /// The idf-weighted mean of the passage. The last word is left out, or it would find itself.
    Global,
}

impl Context {
    /// How many vectors long it is.
    pub fn slots(self) -> usize {
        match self {
            Self::Local(words) => words,
            Self::Global => 1,
        }
    }

    /// A row for each window.
    #[inline(always)]
    pub fn gather<S: Simd>(self, simd: S, batch: &Batch) -> Matrix {
        let Batch { vectors, idf, ends, .. } = batch;
        let mut contexts = Matrix::zeros(ends.len(), self.slots() * vectors.width);
        match self {
            Self::Local(words) => {
                for (window, &end) in ends.iter().enumerate() {
                    let padding = words.saturating_sub(end) * vectors.width;
                    let before = vectors.span(end.saturating_sub(words)..end);
                    contexts.row_mut(window)[padding..].copy_from_slice(before);
                }
            }
            Self::Global => {
                let mut sum = Matrix::zeros(1, vectors.width);
                for (word, &idf) in idf.iter().enumerate() {
                    add_scaled(simd, sum.row_mut(0), idf, vectors.row(word));
                }
                for (window, (&end, normaliser)) in ends.iter().zip(batch.normalisers()).enumerate()
                {
                    let context = contexts.row_mut(window);
                    add_scaled(simd, context, normaliser, sum.row(0));
                    add_scaled(simd, context, -normaliser * idf[end], vectors.row(end));
                }
            }
        }
        contexts
    }

    /// The transpose of [`gather`](Self::gather): adds the contexts' gradients to the vectors'.
    #[inline(always)]
    pub fn scatter<S: Simd>(self, simd: S, batch: &Batch, contexts: &Matrix, vectors: &mut Matrix) {
        let Batch { idf, ends, .. } = batch;
        match self {
            Self::Local(words) => {
                for (window, &end) in ends.iter().enumerate() {
                    let padding = words.saturating_sub(end) * vectors.width;
                    let before = vectors.span_mut(end.saturating_sub(words)..end);
                    add_scaled(simd, before, 1.0, &contexts.row(window)[padding..]);
                }
            }
            Self::Global => {
                let mut sum = Matrix::zeros(1, vectors.width);
                for (window, (&end, normaliser)) in ends.iter().zip(batch.normalisers()).enumerate()
                {
                    let context = contexts.row(window);
                    add_scaled(simd, sum.row_mut(0), normaliser, context);
                    add_scaled(simd, vectors.row_mut(end), -normaliser * idf[end], context);
                }
                for (word, &idf) in idf.iter().enumerate() {
                    add_scaled(simd, vectors.row_mut(word), idf, sum.row(0));
                }
            }
        }
    }
}
