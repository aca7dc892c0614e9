//! The arithmetic that the trainers share. It knows nothing of words.
//!
//! A loss is written as arithmetic on [`Tensor`]s. A [`Tape`] finds its gradient, and [`Adam`]
//! follows that.
//!
//! ```
//! use ndarray::array;
//! use polyseme_fitting::{Adam, Pace, Tape, Tensor};
//!
//! let (inputs, wanted) = (Tensor::from(array![[1.0], [2.0]]), Tensor::from(array![[3.0], [6.0]]));
//! let mut adam = Adam::new(vec![array![[0.0]].into()], 0.99);
//! for step in 1..=200 {
//!     let (tape, weights) = Tape::new(adam.weights());
//!     let errors = inputs.dot(&weights[0]) - &wanted;
//!     let gradient = tape.gradient((&errors * &errors).mean());
//!     adam.step(&gradient, step, |_| Pace { rate: 0.1, decay: 0.0 });
//! }
//! assert!((adam.weights()[0][(0, 0)] - 3.0).abs() < 0.01);
//! ```

mod adam;
mod eigen;
mod elementwise;
pub mod nearest;
mod products;
mod regression;
mod shapes;
mod tape;

pub use adam::{Adam, Pace};
pub use eigen::eigenvectors;
pub use regression::Regression;
pub use tape::{Matrix, Tape, Tensor};
