//! The loops over components that inference spends its time in. Each fixes its order of addition
//! and fuses nothing, so it gives the same result on every platform.

use std::array;

use fearless_simd::{Level, Simd, dispatch, f32x4, f32x8, prelude::*};

/// How many vectors [`dots`] and [`add_all`] take at once, which spares most loads and stores.
pub(crate) const AT_ONCE: usize = 4;

/// a · b
pub(crate) fn dot(a: &[f32], b: &[f32]) -> f32 {
    inlined_dot(a, b)
}

/// a · a, which loads each component once.
pub(crate) fn square(a: &[f32]) -> f32 {
    inlined_dot(a, a)
}

#[inline(always)]
fn inlined_dot(a: &[f32], b: &[f32]) -> f32 {
    dispatch!(Level::new(), simd => {
        let ((a, a_rest), (b, b_rest)) = (a.as_chunks::<16>(), b.as_chunks::<16>());
        let mut sums = [f32x8::splat(simd, 0.0); 2];
        for (a, b) in a.iter().zip(b) {
            let (a, b) = (a.as_chunks().0, b.as_chunks().0);
            sums[0] += f32x8::load_array_ref(simd, &a[0]) * f32x8::load_array_ref(simd, &b[0]);
            sums[1] += f32x8::load_array_ref(simd, &a[1]) * f32x8::load_array_ref(simd, &b[1]);
        }
        finish(simd, sums[0] + sums[1], a_rest, b_rest)
    })
}

/// The dot product of `a` with each of some vectors of its length.
pub(crate) fn dots(a: &[f32], others: [&[f32]; AT_ONCE]) -> [f32; AT_ONCE] {
    dispatch!(Level::new(), simd => {
        let (eights, rest) = a.as_chunks::<8>();
        let [b, c, d, e] = others.map(|other| other[..a.len()].as_chunks::<8>());
        let mut sums = [f32x8::splat(simd, 0.0); AT_ONCE];
        for ((((a, b), c), d), e) in eights.iter().zip(b.0).zip(c.0).zip(d.0).zip(e.0) {
            let a = f32x8::load_array_ref(simd, a);
            sums[0] += a * f32x8::load_array_ref(simd, b);
            sums[1] += a * f32x8::load_array_ref(simd, c);
            sums[2] += a * f32x8::load_array_ref(simd, d);
            sums[3] += a * f32x8::load_array_ref(simd, e);
        }
        array::from_fn(|at| finish(simd, sums[at], rest, [b, c, d, e][at].1))
    })
}

/// The total of some running `sums`, and of the products of the components that are left.
#[inline(always)]
fn finish<S: Simd>(simd: S, sums: f32x8<S>, a: &[f32], b: &[f32]) -> f32 {
    let ((a, a_rest), (b, b_rest)) = (a.as_chunks::<4>(), b.as_chunks::<4>());
    let (mut sums, upper) = sums.split();
    sums += upper;
    for (a, b) in a.iter().zip(b) {
        sums += f32x4::load_array_ref(simd, a) * f32x4::load_array_ref(simd, b);
    }
    let total = (sums[0] + sums[2]) + (sums[1] + sums[3]);
    a_rest.iter().zip(b_rest).fold(total, |total, (a, b)| total + a * b)
}

/// sum += scale · vector
pub(crate) fn add_scaled(sum: &mut [f32], scale: f32, vector: &[f32]) {
    dispatch!(Level::new(), _simd => {
        sum.iter_mut().zip(vector).for_each(|(sum, component)| *sum += scale * component);
    });
}

/// sum += Σ scale · vector
pub(crate) fn add_all(sum: &mut [f32], scales: [f32; AT_ONCE], [a, b, c, d]: [&[f32]; AT_ONCE]) {
    dispatch!(Level::new(), _simd => {
        for ((((sum, a), b), c), d) in sum.iter_mut().zip(a).zip(b).zip(c).zip(d) {
            *sum += (scales[0] * a + scales[1] * b) + (scales[2] * c + scales[3] * d);
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Small whole numbers add exactly in any order.
    #[test]
    fn each_kernel_agrees_with_its_scalar_twin_at_every_length() {
        for length in 0..40 {
            let vector = |seed: usize| -> Vec<f32> {
                (0..length).map(|at| ((at * at + 3) * seed % 11) as f32 - 5.0).collect()
            };
            let (a, others) = (vector(1), [2, 3, 4, 5].map(vector));
            let others = others.each_ref().map(Vec::as_slice);
            let products = others.map(|b| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>());
            assert_eq!(others.map(|b| dot(&a, b)), products);
            assert_eq!(dots(&a, others), products);
            assert_eq!(square(&a), a.iter().map(|a| a * a).sum::<f32>());

            let scales = [2.0, -1.0, 3.0, 7.0];
            let sum = |at| {
                others.iter().zip(scales).fold(a[at], |sum: f32, (it, scale)| sum + scale * it[at])
            };
            let (mut together, mut in_turn) = (a.clone(), a.clone());
            add_all(&mut together, scales, others);
            others.iter().zip(scales).for_each(|(it, scale)| add_scaled(&mut in_turn, scale, it));
            assert_eq!(together, (0..length).map(sum).collect::<Vec<_>>());
            assert_eq!(in_turn, together);
        }
    }
}
