//! The work folder. A checkpoint is named by a hash of all that shaped it, and appears by rename.
//!
//! ```
//! use polyseme_training::checkpoint::{Checkpoint, Tensor, WorkFolder, key};
//!
//! # let folder = tempfile::tempdir()?;
//! let work = WorkFolder::open(folder.path())?;
//! let path = work.path("weights", key(("corpus", 7)), "safetensors");
//! if !path.exists() {
//!     work.save(&path, &[Tensor::new("weights", &[0.5_f32, 2.0], &[2])])?;
//! }
//! assert_eq!(Checkpoint::open(&path)?.get::<f32>("weights")?, [0.5, 2.0]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::fmt::Debug;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use bytemuck::Pod;
use safetensors::tensor::TensorView;
use safetensors::{Dtype, SafeTensors};
use tempfile::TempDir;
use xxhash_rust::xxh3::xxh3_64;

use crate::error::{At, Error, Result};
use crate::memory::{Buffer, Mapped};
use crate::privacy;

/// Raise this when a stage's algorithm or layout changes within a release.
const REVISION: u32 = 5;

/// Identifies a checkpoint by everything that its contents depend on.
pub fn key(inputs: impl Debug) -> u64 {
    xxh3_64(format!("{} {REVISION} {inputs:?}", env!("CARGO_PKG_VERSION")).as_bytes())
}

/// A folder of checkpoints, which several runs may share.
pub struct WorkFolder {
    root: PathBuf,
    /// Holds this run's unfinished files.
    scratch: TempDir,
    /// Tells other runs in the folder that a scratch folder is in use.
    _lock: File,
}

impl WorkFolder {
    /// Makes the folder if need be, keeps it private, and clears away what killed runs left unfinished.
    pub fn open(root: &Path) -> Result<Self> {
        let unfinished = root.join(".polyseme-unfinished");
        fs::create_dir_all(root).at(root)?;
        privacy::shield(root).at(root)?;
        let lock = File::create(root.join(".polyseme-lock")).at(root)?;
        // Where locks are unsupported, a killed run's leftovers merely stay.
        if lock.try_lock().is_ok() {
            let _ = fs::remove_dir_all(&unfinished);
            lock.unlock().at(root)?;
        }
        let _ = lock.lock_shared();
        fs::create_dir_all(&unfinished).at(root)?;
        privacy::private(&unfinished);
        let scratch = TempDir::new_in(&unfinished).at(root)?;
        Ok(Self { root: root.to_owned(), scratch, _lock: lock })
    }

    /// Where the checkpoint of a stage with this [`key`] belongs.
    pub fn path(&self, stage: &str, key: u64, extension: &str) -> PathBuf {
        self.root.join(format!("{stage}-{key:016x}")).with_extension(extension)
    }

    pub(crate) fn scratch(&self) -> &Path {
        self.scratch.path()
    }

    /// Bytes that the system can page out. Their file is written before it is mapped, so that a
    /// full disk is an error and not a signal.
    pub(crate) fn on_disk(&self, mut bytes: impl Iterator<Item = u8>) -> Result<Buffer<u8>> {
        let mapped = tempfile::tempfile_in(self.scratch()).and_then(|file| {
            let mut writer = BufWriter::with_capacity(1 << 20, file);
            bytes.try_for_each(|byte| writer.write_all(&[byte]))?;
            Buffer::backed_by(writer.into_inner()?)
        });
        mapped.at(self.scratch())
    }

    /// Has `write` make a file, and gives it the name `path` once it is safely on disk.
    pub fn publish(&self, path: &Path, write: impl FnOnce(&Path) -> io::Result<()>) -> Result<()> {
        let draft = self.scratch().join("draft");
        write(&draft).at(path)?;
        File::options().write(true).open(&draft).and_then(|file| file.sync_all()).at(path)?;
        privacy::private(&draft);
        fs::rename(&draft, path).at(path)
    }

    /// Publishes a [`Checkpoint`].
    pub fn save(&self, path: &Path, tensors: &[Tensor]) -> Result<()> {
        let checksum = [checksum(tensors.iter().map(|tensor| tensor.bytes))];
        let checksum = Tensor::new(CHECKSUM, &checksum, &[1]);
        self.publish(path, |draft| {
            let views = tensors.iter().chain([&checksum]).map(|tensor| {
                Ok((tensor.name, TensorView::new(tensor.kind, tensor.shape.clone(), tensor.bytes)?))
            });
            views
                .collect::<Result<Vec<_>, _>>()
                .and_then(|views| safetensors::serialize_to_file(views, None, draft))
                .map_err(io::Error::other)
        })
    }
}

const CHECKSUM: &str = "checksum";

/// The same whatever the order of the tensors.
fn checksum<'a>(tensors: impl Iterator<Item = &'a [u8]>) -> u64 {
    tensors.map(xxh3_64).fold(0, u64::wrapping_add)
}

/// A number that a [`Tensor`] can hold.
pub trait Element: Pod {
    #[doc(hidden)]
    const KIND: Dtype;
}

impl Element for u8 {
    const KIND: Dtype = Dtype::U8;
}

impl Element for u64 {
    const KIND: Dtype = Dtype::U64;
}

impl Element for u32 {
    const KIND: Dtype = Dtype::U32;
}

impl Element for f32 {
    const KIND: Dtype = Dtype::F32;
}

/// A named array to save.
pub struct Tensor<'a> {
    name: &'static str,
    kind: Dtype,
    shape: Vec<usize>,
    bytes: &'a [u8],
}

impl<'a> Tensor<'a> {
    /// `values` fill `shape` row by row.
    pub fn new<T: Element>(name: &'static str, values: &'a [T], shape: &[usize]) -> Self {
        Self { name, kind: T::KIND, shape: shape.to_vec(), bytes: bytemuck::cast_slice(values) }
    }
}

/// A saved file of tensors, whose checksum holds.
pub struct Checkpoint {
    path: PathBuf,
    bytes: Mapped<u8>,
}

impl Checkpoint {
    /// `None` if there is no such file.
    pub fn find(path: &Path) -> Result<Option<Self>> {
        path.exists().then(|| Self::open(path)).transpose()
    }

    /// Maps the file, and checks it.
    pub fn open(path: &Path) -> Result<Self> {
        let this = Self { path: path.to_owned(), bytes: Mapped::open(path)? };
        let tensors = this.tensors()?;
        let contents = tensors.iter().filter(|(name, _)| *name != CHECKSUM);
        let intact = this.get::<u64>(CHECKSUM)? == [checksum(contents.map(|(_, it)| it.data()))];
        if intact { Ok(this) } else { Err(this.damaged()) }
    }

    /// The values of the tensor with this name.
    pub fn get<T: Element>(&self, name: &str) -> Result<&[T]> {
        let tensor = self.tensors()?.tensor(name).map_err(|_| self.damaged())?;
        bytemuck::try_cast_slice(tensor.data()).map_err(|_| self.damaged())
    }

    /// How many steps of an unfinished stage this holds.
    pub fn steps_done(&self) -> Result<usize> {
        self.get::<u64>("done")?.first().map(|&done| done as usize).ok_or_else(|| self.damaged())
    }

    /// The error for contents that are not as they should be.
    pub fn damaged(&self) -> Error {
        Error::DamagedCheckpoint(self.path.clone())
    }

    fn tensors(&self) -> Result<SafeTensors<'_>> {
        SafeTensors::deserialize(&self.bytes).map_err(|_| self.damaged())
    }
}

/// Saves an unfinished stage now and then: the larger its state, the less often.
pub struct Autosave<'a> {
    work: &'a WorkFolder,
    path: PathBuf,
    last: Instant,
}

impl<'a> Autosave<'a> {
    /// About a hundredth of what a disk writes, so that saving takes about that share of the time.
    const BYTES_A_SECOND: f64 = 4e6;
    const LEAST_INTERVAL: Duration = Duration::from_millis(500);

    /// For the stage whose result will be the file `finished`.
    pub fn new(work: &'a WorkFolder, finished: &Path) -> Self {
        Self { work, path: finished.with_extension("partial"), last: Instant::now() }
    }

    /// What an interrupted run last saved.
    pub fn restore(&self) -> Result<Option<Checkpoint>> {
        Checkpoint::find(&self.path)
    }

    /// Saves the state, if it is time to.
    pub fn offer(&mut self, steps_done: usize, state: Vec<Tensor>) -> Result<()> {
        let bytes: usize = state.iter().map(|tensor| tensor.bytes.len()).sum();
        let interval = Duration::from_secs_f64(bytes as f64 / Self::BYTES_A_SECOND);
        if self.last.elapsed() >= interval.max(Self::LEAST_INTERVAL) {
            let done = [steps_done as u64];
            let mut tensors = state;
            tensors.push(Tensor::new("done", &done, &[1]));
            self.work.save(&self.path, &tensors)?;
            self.last = Instant::now();
        }
        Ok(())
    }

    /// Deletes what was saved, once the stage is finished.
    pub fn discard(self) {
        // A short stage never saved one.
        let _ = fs::remove_file(self.path);
    }
}
