//! The model's files on disk: where they come from, fetching them, and loading them. Native only.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use sha2::{Digest, Sha256};
use ureq::tls::{RootCerts, TlsConfig};

use super::{Model, WEIGHTS_HASH, check, pack};
use crate::{Error, Result};

/// The model's repository on huggingface.co.
pub const REPOSITORY: &str = "Xenova/all-MiniLM-L6-v2";
/// The commit that the files are taken from.
pub const REVISION: &str = "751bff37182d3f1213fa05d7196b954e230abad9";

/// One pinned file of the model.
pub struct ModelFile {
    /// Its name in a model folder.
    pub name: &'static str,
    /// Its path in the repository.
    pub path: &'static str,
    pub size: u64,
    pub sha256: &'static str,
}

/// The name in a model folder of the weights as Reshelve uses them.
pub const WEIGHTS: &str = "weights.bin";

/// The weights as they are published, which [`WEIGHTS`] is made from.
pub const ONNX: ModelFile = ModelFile {
    name: "model.onnx",
    path: "onnx/model.onnx",
    size: 90_387_606,
    sha256: "759c3cd2b7fe7e93933ad23c4c9181b7396442a2ed746ec7c1d46192c469c46e",
};

/// The word pieces.
pub const VOCAB: ModelFile = ModelFile {
    name: "vocab.txt",
    path: "vocab.txt",
    size: 231_508,
    sha256: "07eced375cec144d27c900241f3e339478dec958f92fddbc551f295c992038a3",
};

impl Model {
    /// Loads the model from a folder that holds [`WEIGHTS`] and [`VOCAB`].
    pub fn from_dir(dir: &Path) -> Result<Model> {
        Model::load(&read(&dir.join(WEIGHTS))?, &String::from_utf8_lossy(&read(&dir.join(VOCAB.name))?))
    }
}

/// Downloads or makes each file that is missing or damaged in `dir`. A file gets its name only once it is verified.
///
/// `progress` is given the bytes so far and the bytes in all. It is not called if there is nothing to download.
pub fn fetch(dir: &Path, progress: &mut dyn FnMut(u64, u64)) -> Result<()> {
    let (base, path) = (format!("https://huggingface.co/{REPOSITORY}/resolve/{REVISION}"), dir.join(WEIGHTS));
    if read(&path).and_then(|weights| check(WEIGHTS, &weights, WEIGHTS_HASH)).is_ok() {
        return fetch_from(&base, &[VOCAB], dir, progress);
    }
    fetch_from(&base, &[VOCAB, ONNX], dir, progress)?;
    let weights = pack::pack(&read(&dir.join(ONNX.name))?)?;
    write_atomically(&path, &weights).map_err(|cause| unwritable(&path, &cause))
}

/// The real model for tests, from [`test_dir`]. Fetches it if needed, and panics if it cannot.
#[doc(hidden)]
pub fn test_model() -> &'static Model {
    static MODEL: LazyLock<Model> = LazyLock::new(|| {
        let dir = test_dir();
        let loaded =
            Model::from_dir(&dir).or_else(|_| fetch(&dir, &mut |_, _| ()).and_then(|()| Model::from_dir(&dir)));
        loaded.unwrap_or_else(|error| panic!("This test needs the real model. {error}"))
    });
    &MODEL
}

/// Where tests keep the model: `model` in `RESHELVE_CACHE`, or else in the checkout's `.cache`.
#[doc(hidden)]
pub fn test_dir() -> PathBuf {
    let cache = std::env::var_os("RESHELVE_CACHE").filter(|cache| !cache.is_empty()).unwrap_or(".cache".into());
    Path::new(env!("CARGO_MANIFEST_DIR")).join(cache).join("model")
}

pub(super) fn fetch_from(
    base: &str,
    files: &[ModelFile],
    dir: &Path,
    progress: &mut dyn FnMut(u64, u64),
) -> Result<()> {
    let is_intact = |file: &ModelFile| fs::read(dir.join(file.name)).is_ok_and(|bytes| file.matches(&bytes));
    let missing: Vec<_> = files.iter().filter(|file| !is_intact(file)).collect();
    let total = missing.iter().map(|file| file.size).sum();
    let mut done = 0;
    for file in missing {
        let (url, path) = (format!("{base}/{}", file.path), dir.join(file.name));
        fs::create_dir_all(dir).map_err(|cause| unwritable(&path, &cause))?;
        let bytes = download(&url, file, &mut |count| progress(done + count, total)).map_err(|cause| {
            Error::Model(format!(
                "downloading {url} failed ({cause}). Check the connection and try again, or save that file as {}.",
                path.display()
            ))
        })?;
        write_atomically(&path, &bytes).map_err(|cause| unwritable(&path, &cause))?;
        done += file.size;
    }
    Ok(())
}

impl ModelFile {
    fn matches(&self, bytes: &[u8]) -> bool {
        format!("{:x}", Sha256::digest(bytes)) == self.sha256
    }
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).map_err(|cause| Error::Model(format!("{} cannot be read ({cause}).", path.display())))
}

fn unwritable(path: &Path, cause: &io::Error) -> Error {
    Error::Model(format!("{} cannot be written ({cause}).", path.display()))
}

fn download(url: &str, file: &ModelFile, progress: &mut dyn FnMut(u64)) -> io::Result<Vec<u8>> {
    let agent = ureq::Agent::config_builder()
        .tls_config(TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build())
        .timeout_connect(Some(Duration::from_secs(30)))
        .timeout_global(Some(Duration::from_secs(30 * 60)))
        .build()
        .new_agent();
    progress(0);
    let response = agent.get(url).call().map_err(ureq::Error::into_io)?;
    let mut body = response.into_body().into_reader().take(file.size);
    let mut bytes = Vec::new();
    while body.by_ref().take(64 * 1024).read_to_end(&mut bytes)? > 0 {
        progress(bytes.len() as u64);
    }
    if file.matches(&bytes) { Ok(bytes) } else { Err(io::Error::other("what arrived has the wrong SHA-256")) }
}

fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Several processes or threads may fetch into one folder at once.
    static WRITES: AtomicU32 = AtomicU32::new(0);
    let partial =
        path.with_extension(format!("{}-{}.part", std::process::id(), WRITES.fetch_add(1, Ordering::Relaxed)));
    let written = File::create(&partial).and_then(|mut file| file.write_all(bytes).and_then(|()| file.sync_all()));
    written.and_then(|()| fs::rename(&partial, path)).inspect_err(|_| {
        let _ = fs::remove_file(&partial);
    })
}
