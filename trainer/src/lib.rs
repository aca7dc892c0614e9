//! Training: corpus to topics to vectors.
