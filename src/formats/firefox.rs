//! Firefox's backups: the JSON from Library > Backup, and the compressed copies in `bookmarkbackups`.

use serde_json::Value;

use super::builder::{Builder, Entry, root_title};
use super::json::{children, positive, text};
use super::{Document, Extras, check_size};
use crate::tree::{Key, Kind, Role};
use crate::{Error, Result};

pub const LZ4_MAGIC: &[u8] = b"mozLz40\0";
pub const FOLDER: &str = "text/x-moz-place-container";
const SEPARATOR: &str = "text/x-moz-place-separator";

/// Fields, and their names in bookmark HTML. Older versions wrote `iconuri`.
const ATTRIBUTES: [(&str, &str); 6] = [
    ("iconUri", "icon_uri"),
    ("iconuri", "icon_uri"),
    ("tags", "tags"),
    ("keyword", "shortcuturl"),
    ("postData", "post_data"),
    ("charset", "last_charset"),
];

/// Unpacks what follows the magic number: the size, then one LZ4 block.
pub fn unpack(packed: &[u8]) -> Result<Vec<u8>> {
    let damaged = || {
        Error::Input("This compressed Firefox backup is cut off or damaged. Copy it again, or use another one.".into())
    };
    let (&size, block) = packed.split_first_chunk().ok_or_else(damaged)?;
    let size = u32::from_le_bytes(size);
    check_size(size.into())?;
    let size = size as usize;
    lz4_flex::block::decompress(block, size).ok().filter(|bytes| bytes.len() == size).ok_or_else(damaged)
}

pub fn read(top: &Value) -> Result<Document> {
    let mut builder = Builder::default();
    builder.document.top_level = Role::Menu;
    let mut strays = Vec::new();
    for node in children(top)? {
        let role = match node["root"].as_str().or(node["guid"].as_str()) {
            Some("toolbarFolder" | "toolbar_____") => Role::Toolbar,
            Some("unfiledBookmarksFolder" | "unfiled_____") => Role::Other,
            Some("bookmarksMenuFolder" | "menu________") => Role::Menu,
            Some("mobileFolder" | "mobile______") => Role::Mobile,
            // Old backups list each tag as a folder that repeats its bookmarks.
            Some("tagsFolder" | "tags________") => continue,
            _ => {
                strays.push(node);
                continue;
            }
        };
        // The file calls the roots "menu", "toolbar" and "unfiled", which the person has never seen.
        let root = Entry { title: root_title(role).to_owned(), kind: Kind::root(role), ..entry(node) };
        add(&mut builder, None, root, node)?;
    }
    for node in strays {
        let other = builder.root(Role::Other)?;
        add(&mut builder, Some(other), entry(node), node)?;
    }
    Ok(builder.finish())
}

fn add(builder: &mut Builder, parent: Option<Key>, described: Entry, node: &Value) -> Result<()> {
    let is_folder = described.kind.is_folder();
    let key = builder.add(parent, described)?;
    for child in if is_folder { children(node)? } else { &[] } {
        add(builder, Some(key), entry(child), child)?;
    }
    Ok(())
}

fn entry(node: &Value) -> Entry {
    let date = |field: &str| positive(&node[field]).map(|micros| micros / 1000);
    let kind = match node["uri"].as_str() {
        _ if node["type"] == SEPARATOR => Kind::Separator,
        Some(url) if node["type"] != FOLDER => Kind::Bookmark(url.into()),
        _ => Kind::Folder,
    };
    let mut annotations = node["annos"].as_array().into_iter().flatten();
    let description = annotations.find(|annotation| annotation["name"] == "bookmarkProperties/description");
    let attribute = |(field, name): (&str, &str)| Some((name.to_owned(), text(&node[field])?));
    let extras = Extras {
        id: text(&node["id"]).or_else(|| text(&node["guid"])),
        modified: date("lastModified"),
        description: description.and_then(|annotation| text(&annotation["value"])),
        attributes: ATTRIBUTES.into_iter().filter_map(attribute).collect(),
    };
    Entry { title: text(&node["title"]).unwrap_or_default(), kind, added: date("dateAdded"), extras }
}
