//! What the two JSON formats share: safe parsing, and telling them apart.

use std::borrow::Cow;

use serde::Deserialize;
use serde_json::Value;

use super::builder::too_deep;
use super::{Document, chromium, cut_off, firefox, not_bookmarks};
use crate::tree::MAX_DEPTH;
use crate::{Error, Result};

/// A level of folders is an object and an array. The rest is for the roots above and the metadata below.
const MAX_NESTING: usize = 2 * MAX_DEPTH + 16;

pub fn read(text: &str) -> Result<Document> {
    let top = parse(text)?;
    if let Some(roots) = top["roots"].as_object() {
        chromium::read(roots)
    } else if top["type"] == firefox::FOLDER {
        firefox::read(&top)
    } else {
        Err(not_bookmarks("it is JSON of another kind"))
    }
}

fn parse(text: &str) -> Result<Value> {
    // The parser recurses, and its own limit of 128 would refuse a tree of 64 levels.
    if nesting(text) > MAX_NESTING {
        return Err(too_deep());
    }
    let text = without_lone_surrogates(text);
    let mut parser = serde_json::Deserializer::from_str(&text);
    parser.disable_recursion_limit();
    Value::deserialize(&mut parser).and_then(|value| parser.end().map(|()| value)).map_err(|error| {
        if error.is_eof() {
            cut_off(&format!("its JSON stops short at line {}", error.line()))
        } else if text.contains("\"roots\"") || text.contains(firefox::FOLDER) {
            Error::Input(format!("The file's JSON is damaged: {error}. Export or copy it again."))
        } else {
            not_bookmarks("it is neither bookmark HTML nor valid JSON")
        }
    })
}

fn nesting(text: &str) -> usize {
    let (mut depth, mut deepest, mut in_string) = (0_usize, 0, false);
    let mut bytes = text.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => in_string = !in_string,
            b'\\' if in_string => _ = bytes.next(),
            b'{' | b'[' if !in_string => depth += 1,
            b'}' | b']' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        deepest = deepest.max(depth);
    }
    deepest
}

/// A browser that shortens a title can split an emoji and save half of it, which Rust's strings cannot hold.
fn without_lone_surrogates(text: &str) -> Cow<'_, str> {
    let unit = |at: usize| u16::from_str_radix(text.get(at..at + 6)?.strip_prefix("\\u")?, 16).ok();
    let mut mended = Cow::Borrowed(text);
    let mut resume = 0;
    for (at, _) in text.match_indices('\\') {
        if at < resume {
            continue;
        }
        resume = at + 2;
        match (unit(at), unit(at + 6)) {
            (Some(0xd800..0xdc00), Some(0xdc00..0xe000)) => resume = at + 12,
            (Some(0xd800..0xe000), _) => mended.to_mut().replace_range(at..at + 6, "\\ufffd"),
            _ => {}
        }
    }
    mended
}

/// A string that is not empty, or a number as text.
pub fn text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) if !text.is_empty() => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

/// A number above zero, quoted or not. Both browsers write zero for "no date".
pub fn positive(value: &Value) -> Option<i64> {
    let whole = value.as_i64().or_else(|| value.as_str()?.parse().ok());
    // A script that rewrote the file may have added a ".0".
    whole.or_else(|| Some(value.as_f64()? as i64)).filter(|&number| number > 0)
}

/// The items in a folder. Anything but a list of objects is damage, which must not pass for an empty folder.
pub fn children(folder: &Value) -> Result<&[Value]> {
    match &folder["children"] {
        Value::Null => Ok(&[]),
        Value::Array(children) if children.iter().all(Value::is_object) => Ok(children),
        _ => Err(Error::Input("The file's JSON is damaged: a folder's \"children\" is not a list of items.".into())),
    }
}
