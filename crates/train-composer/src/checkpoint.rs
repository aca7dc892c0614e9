//! Everything that a run needs to go on, in one safetensors file that is replaced by renaming.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use candle_core::{Device, Tensor, safetensors};
use serde::{Deserialize, Serialize};

use crate::{Check, Error};

/// How far a run has come.
#[derive(Serialize, Deserialize)]
pub(crate) struct Record {
    /// A hash of the model, the data and the settings.
    pub(crate) key: u64,
    pub(crate) checks: Vec<Check>,
}

pub(crate) fn save(path: &Path, record: &Record, tensors: &[&Tensor]) -> Result<(), Error> {
    let write = || -> Result<(), Box<dyn std::error::Error>> {
        let named = tensors.iter().enumerate().map(|(at, &it)| (at.to_string(), it.clone()));
        let mut named: HashMap<String, Tensor> = named.collect();
        named.insert("record".into(), Tensor::new(serde_json::to_vec(record)?, &Device::Cpu)?);
        let mut draft = path.as_os_str().to_owned();
        draft.push(".part");
        safetensors::save(&named, &draft)?;
        Ok(fs::rename(draft, path)?)
    };
    write().map_err(|error| Error::Checkpoint {
        path: PathBuf::from(path),
        problem: error.to_string(),
    })
}

/// `None` if there is no checkpoint, or it is damaged or another run's: training then starts anew.
pub(crate) fn load(path: &Path, key: u64, count: usize) -> Option<(Record, Vec<Tensor>)> {
    let mut named = safetensors::load(path, &Device::Cpu).ok()?;
    let record: Record = serde_json::from_slice(&named.get("record")?.to_vec1().ok()?).ok()?;
    let tensors = (0..count).map(|at| named.remove(&at.to_string())).collect::<Option<_>>()?;
    (record.key == key && !record.checks.is_empty()).then_some((record, tensors))
}
