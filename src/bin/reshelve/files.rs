//! Reading the person's files, and writing a new one without harm to them. `-` is standard input or output.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use reshelve::formats::{self, Document, MAX_FILE_BYTES};
use reshelve::{Error, Result};

use crate::terminal;

/// What a command writes.
#[derive(Clone, Copy)]
pub enum Content {
    Plan,
    Bookmarks,
}

/// Reshelve's folder in the person's cache. It may not exist yet.
pub fn cache_dir() -> Option<PathBuf> {
    Some(dirs::cache_dir()?.join("reshelve"))
}

pub fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn read_bookmarks(path: &Path) -> Result<Document> {
    let document = read(path).and_then(|bytes| formats::read(&bytes)).map_err(|error| about(path, &error))?;
    for warning in &document.warnings {
        terminal::say(&format!("warning: {}", about(path, warning)));
    }
    Ok(document)
}

pub fn read_text(path: &Path) -> Result<String> {
    read(path).and_then(|bytes| formats::decode_text(&bytes)).map_err(|error| about(path, &error))
}

/// Puts the file's name before a message about it.
pub fn about(path: &Path, message: &dyn std::fmt::Display) -> Error {
    let name = if is_standard_stream(path) { "standard input".into() } else { path.to_string_lossy() };
    Error::Input(format!("{name}: {message}"))
}

fn read(path: &Path) -> Result<Vec<u8>> {
    let unreadable = |cause: io::Error| match cause.kind() {
        io::ErrorKind::NotFound => Error::Input("There is no such file.".into()),
        _ => Error::Input(format!("It cannot be read ({cause}).")),
    };
    let source: Box<dyn Read> = if is_standard_stream(path) {
        Box::new(io::stdin())
    } else if path.is_dir() {
        return Err(Error::Input("This is a folder. Name the file inside it.".into()));
    } else {
        formats::check_size(fs::metadata(path).map_err(unreadable)?.len())?;
        Box::new(File::open(path).map_err(unreadable)?)
    };
    // A pipe has no size to check beforehand. One byte over the limit is enough for the decoder to refuse it.
    let mut bytes = Vec::new();
    source.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    Ok(bytes)
}

pub fn check_inputs(inputs: &[&Path]) -> Result<()> {
    if inputs.iter().filter(|path| is_standard_stream(path)).count() > 1 {
        return Err(Error::Input("Only one of the files can come from standard input.".into()));
    }
    Ok(())
}

/// Refuses an output that could not be written or would cost the person a file, before any time is spent.
pub fn check_output(output: &Path, content: Content, inputs: &[&Path]) -> Result<()> {
    let real = |path: &Path| fs::canonicalize(path).ok().filter(|_| !is_standard_stream(path));
    let problem = if real(output).is_some_and(|output| inputs.iter().any(|input| real(input).as_ref() == Some(&output)))
    {
        "This is an input, which Reshelve never overwrites. Give -o another name."
    } else if output.is_dir() {
        "This is a folder. Give -o the name of a file."
    } else if output.parent().is_some_and(|parent| parent != Path::new("") && !parent.is_dir()) {
        "Its folder does not exist. Make the folder, or give -o another name."
    } else if let Some(problem) = misnamed(&real(output).unwrap_or_else(|| output.to_owned()), content) {
        problem
    } else {
        return Ok(());
    };
    Err(about(output, &problem))
}

/// A name of the wrong kind shows a misunderstanding, and a browser that finds HTML in its own file starts with no bookmarks.
fn misnamed(output: &Path, content: Content) -> Option<&'static str> {
    let name = output.file_name()?.to_string_lossy().to_lowercase();
    match (name.rsplit('.').next()?, content) {
        ("bookmarks" | "accountbookmarks" | "bak" | "jsonlz4" | "sqlite" | "plist", _) => {
            Some("This is the name of a browser's own file, which Reshelve never writes. Give -o another name.")
        }
        ("html" | "htm", Content::Plan) => {
            Some("A plan is not HTML. Name it plan.md, or use reshelve apply to write the filed bookmarks.")
        }
        ("json" | "md", Content::Bookmarks) => {
            Some("The bookmarks are written as HTML. Give -o a name that ends in .html.")
        }
        _ => None,
    }
}

/// Writes the whole text, or leaves what was there.
pub fn write(path: &Path, text: &str) -> Result<()> {
    if is_standard_stream(path) {
        return terminal::print(text);
    }
    let is_device = path.exists() && !path.is_file();
    let written = if is_device { fs::write(path, text) } else { replace(path, text) };
    written.map_err(|cause| about(path, &format!("It cannot be written ({cause}). Your bookmarks are unchanged.")))
}

/// Goes by way of a new file, which also spares an input that is a hard link to `path`.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let partial = path.with_extension(format!("{}.part", std::process::id()));
    let mut file = File::create_new(&partial)?;
    let written = fs::metadata(&path)
        .map_or(Ok(()), |old| file.set_permissions(old.permissions()))
        .and_then(|()| file.write_all(text.as_bytes()))
        .and_then(|()| file.sync_all());
    drop(file);
    written.and_then(|()| fs::rename(&partial, &path)).inspect_err(|_| _ = fs::remove_file(&partial))
}
