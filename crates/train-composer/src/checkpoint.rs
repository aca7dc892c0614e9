//! Everything that a run needs to go on, in one safetensors file that is replaced by renaming.

use std::fs;
use std::path::{Path, PathBuf};

use safetensors::tensor::TensorView;
use safetensors::{Dtype, SafeTensors};
use serde::{Deserialize, Serialize};

use crate::Error;

/// The held-out score after some steps.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Check {
    /// 0 for the untrained network.
    pub step: usize,
    /// Higher is better.
    pub score: f32,
}

/// How far a run has come.
#[derive(Serialize, Deserialize)]
pub(crate) struct Record {
    /// A hash of the model, the data and the settings.
    pub(crate) key: u64,
    pub(crate) checks: Vec<Check>,
}

pub(crate) fn save(path: &Path, record: &Record, numbers: &[f32]) -> Result<(), Error> {
    let write = || -> Result<(), Box<dyn std::error::Error>> {
        let record = serde_json::to_vec(record)?;
        let bytes: Vec<u8> = numbers.iter().flat_map(|number| number.to_le_bytes()).collect();
        let tensors = [
            ("record", TensorView::new(Dtype::U8, vec![record.len()], &record)?),
            ("numbers", TensorView::new(Dtype::F32, vec![numbers.len()], &bytes)?),
        ];
        let mut draft = path.as_os_str().to_owned();
        draft.push(".part");
        safetensors::serialize_to_file(tensors, None, draft.as_ref())?;
        Ok(fs::rename(draft, path)?)
    };
    write().map_err(|error| Error::Checkpoint {
        path: PathBuf::from(path),
        problem: error.to_string(),
    })
}

/// `None` if there is no checkpoint, or it is damaged or another run's: training then starts anew.
pub(crate) fn load(path: &Path, key: u64, count: usize) -> Option<(Record, Vec<f32>)> {
    let file = fs::read(path).ok()?;
    let tensors = SafeTensors::deserialize(&file).ok()?;
    let record: Record = serde_json::from_slice(tensors.tensor("record").ok()?.data()).ok()?;
    let (numbers, _) = tensors.tensor("numbers").ok()?.data().as_chunks();
    let is_whole = record.key == key && !record.checks.is_empty() && numbers.len() == count;
    is_whole.then(|| (record, numbers.iter().copied().map(f32::from_le_bytes).collect()))
}
