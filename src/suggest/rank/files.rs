//! Loading the ranker from a folder. Native only.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use super::{OnDevice, Topics};
use crate::Result;
use crate::suggest::embed::{Model, files};

impl OnDevice {
    /// Loads the model in `dir` and the `topics.bin` beside it. If that is missing or stale, fits it and writes it.
    pub fn from_dir(dir: &Path) -> Result<OnDevice> {
        let model = Model::from_dir(dir)?;
        let path = dir.join("topics.bin");
        let kept = fs::read(&path).ok().and_then(|bytes| Topics::from_bytes(&bytes).ok());
        let topics = kept.unwrap_or_else(|| {
            let topics = Topics::fit(&model);
            // The file only saves time, and its checksum catches half a write, so a read-only folder is no failure.
            let _ = fs::write(&path, topics.to_bytes());
            topics
        });
        Ok(OnDevice::new(model, topics))
    }
}

/// The real ranker for tests, from [`files::test_dir`]. Fetches the model if needed, and panics if it cannot.
#[doc(hidden)]
pub fn test_ranker() -> &'static OnDevice {
    static RANKER: LazyLock<OnDevice> = LazyLock::new(|| {
        files::test_model();
        OnDevice::from_dir(&files::test_dir()).unwrap_or_else(|error| panic!("This test needs the real model. {error}"))
    });
    &RANKER
}
