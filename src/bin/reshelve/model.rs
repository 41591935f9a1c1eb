//! Finds the on-device model, and fetches it on first use.

use std::path::{Path, PathBuf};

use reshelve::suggest::embed::files;
use reshelve::suggest::rank::OnDevice;
use reshelve::{Error, Result};

use crate::files::{about, cache_dir};
use crate::terminal;

/// Loads the model from `chosen`, from `RESHELVE_MODEL`, from `model/` beside the program, or from the person's cache.
/// Only the cache is ever filled unasked.
pub fn load(chosen: Option<&Path>) -> Result<OnDevice> {
    if let Some(dir) = chosen.map(Path::to_owned).or_else(from_environment).or_else(beside_program) {
        check_folder(&dir)?;
        return open(&dir).map_err(|error| match error {
            Error::Model(cause) => Error::Model(format!("{cause} To fetch it, run: reshelve model {}", dir.display())),
            other => other,
        });
    }
    let no_cache = || Error::Model("there is no cache folder to keep it in. Name a folder with --model.".into());
    let dir = cache_dir().ok_or_else(no_cache)?.join("model");
    open(&dir).or_else(|_| fetch(&dir).and_then(|()| open(&dir)))
}

/// Makes `dir` a folder that the command line and the extension can load the model from.
pub fn prepare(dir: &Path) -> Result<()> {
    check_folder(dir)?;
    fetch(dir)?;
    open(dir)?;
    terminal::say(&format!("The model is ready in {}.", dir.display()));
    Ok(())
}

fn check_folder(dir: &Path) -> Result<()> {
    if dir.is_file() { Err(about(dir, &"This is a file. Name a folder for the model.")) } else { Ok(()) }
}

/// The first time, this takes seconds to fit the topics.
fn open(dir: &Path) -> Result<OnDevice> {
    let _spinner = terminal::spinner("Preparing the model");
    OnDevice::from_dir(dir)
}

fn from_environment() -> Option<PathBuf> {
    std::env::var_os("RESHELVE_MODEL").filter(|dir| !dir.is_empty()).map(PathBuf::from)
}

fn beside_program() -> Option<PathBuf> {
    // The program may have been started through a link on the PATH.
    let dir = std::env::current_exe().ok()?.canonicalize().ok()?.with_file_name("model");
    dir.join(files::WEIGHTS).exists().then_some(dir)
}

fn fetch(dir: &Path) -> Result<()> {
    let mut bar = None;
    files::fetch(dir, &mut |done, total| {
        let start = || {
            terminal::say(&format!(
                "Downloading the model from huggingface.co into {}. This happens once.",
                dir.display()
            ));
            terminal::progress_bar(total, "{decimal_bytes} of {decimal_total_bytes}").with_message("Downloading")
        };
        bar.get_or_insert_with(start).set_position(done);
    })
}
