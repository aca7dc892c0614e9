//! Mapped files, aligned buffers, prefetching and lock-free sharing: all of the trainer's `unsafe`.
#![allow(unsafe_code)]

use std::cell::Cell;
use std::fs::File;
use std::io;
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};
use std::path::Path;

use bytemuck::Pod;
use memmap2::{Mmap, MmapMut};

use crate::error::{At, Error, Result};

/// The numbers that a kernel handles at once.
pub(crate) const LANES: usize = 8;

/// One SIMD vector in memory. Rows are padded to a whole number of these.
pub(crate) type Lanes<T = f32> = [T; LANES];

/// A read-only file in the work folder, seen as a slice.
pub(crate) struct Mapped<T>(Mmap, PhantomData<T>);

impl<T: Pod> Mapped<T> {
    pub fn open(path: &Path) -> Result<Self> {
        let file = File::open(path).at(path)?;
        // SAFETY: a checkpoint is complete before it is opened, and is only ever replaced by rename.
        let map = unsafe { Mmap::map(&file) }.at(path)?;
        match bytemuck::try_cast_slice::<u8, T>(&map) {
            Ok(_) => Ok(Self(map, PhantomData)),
            Err(_) => Err(Error::DamagedCheckpoint(path.to_owned())),
        }
    }
}

impl<T: Pod> Deref for Mapped<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        bytemuck::cast_slice(&self.0)
    }
}

/// A page-aligned slice, so that no SIMD load straddles two cache lines.
pub(crate) struct Buffer<T>(MmapMut, PhantomData<T>);

impl<T: Pod> Buffer<T> {
    pub fn zeroed(length: usize) -> Result<Self> {
        let map = MmapMut::map_anon(length * size_of::<T>()).map_err(Error::Memory)?;
        // Rows are visited at random, which misses the TLB on small pages. It is only a hint.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        Ok(Self(map, PhantomData))
    }

    /// Maps a nameless temporary file, which the system can page out.
    pub fn backed_by(nameless: File) -> io::Result<Self> {
        // SAFETY: the file has no name and this is its only handle, so nothing else can change it.
        Ok(Self(unsafe { MmapMut::map_mut(&nameless) }?, PhantomData))
    }
}

impl<T: Pod> Deref for Buffer<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        bytemuck::cast_slice(&self.0)
    }
}

impl<T: Pod> DerefMut for Buffer<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        bytemuck::cast_slice_mut(&mut self.0)
    }
}

/// A matrix that all threads update without locks (Hogwild; Niu et al., 2011).
#[derive(Clone, Copy)]
pub(crate) struct SharedMatrix<'a> {
    cells: &'a [Cell<Lanes>],
    width: usize,
}

// SAFETY: threads race on these cells by design, which Rust's memory model does not bless and has
// no vector atomics to express. What contains the race: cells are only copied in and out, so no
// `&mut` is aliased; any bits are a valid `f32`; and no value read from them decides an address or
// a length. A collision loses one gradient step, which stochastic descent tolerates.
unsafe impl Sync for SharedMatrix<'_> {}

impl<'a> SharedMatrix<'a> {
    pub fn new(values: &'a mut [Lanes], width: usize) -> Self {
        Self { cells: Cell::from_mut(values).as_slice_of_cells(), width }
    }

    #[inline(always)]
    pub fn row(self, index: u32) -> &'a [Cell<Lanes>] {
        &self.cells[index as usize * self.width..][..self.width]
    }
}

/// Starts loading the cache line that holds `values[index]`. Past the end, it is merely in vain.
#[inline(always)]
pub(crate) fn prefetch<T>(values: &[T], index: usize) {
    let _address = values.as_ptr().wrapping_add(index).cast::<i8>();
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch never faults and changes no value, and every x86-64 has SSE.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T1, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T1>(_address);
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: a prefetch never faults and changes no value.
    unsafe {
        std::arch::asm!("prfm pldl2keep, [{}]", in(reg) _address, options(nostack, readonly));
    }
}
