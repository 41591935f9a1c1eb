//! The `Bookmarks` file in the profile of Chrome, Edge, Brave, Opera, Vivaldi and their kin.

use serde_json::{Map, Value};

use super::builder::{Builder, Entry, root_title};
use super::json::{children, positive, text};
use super::{Document, Extras, not_bookmarks};
use crate::Result;
use crate::ports::Millis;
use crate::tree::{Key, Kind, Role};

const ROOTS: [(&str, Role); 3] = [("bookmark_bar", Role::Toolbar), ("other", Role::Other), ("synced", Role::Mobile)];

/// Chromium counts microseconds from 1601.
const UNIX_EPOCH: Millis = 11_644_473_600_000;

pub fn read(roots: &Map<String, Value>) -> Result<Document> {
    let mut builder = Builder::default();
    for (name, role) in ROOTS {
        let Some(root) = roots.get(name).filter(|root| root.is_object()) else { continue };
        let mut entry = Entry { kind: Kind::root(role), ..entry(root) };
        if entry.title.is_empty() {
            entry.title = root_title(role).to_owned();
        }
        add(&mut builder, None, entry, root)?;
    }
    if builder.document.tree.roots().next().is_none() {
        return Err(not_bookmarks("its \"roots\" hold none of Chromium's folders"));
    }
    add_vendor_roots(&mut builder, roots)?;
    Ok(builder.finish())
}

/// Vivaldi adds a trash beside the usual roots, and Opera several more under `custom_root`. They become folders in Other.
fn add_vendor_roots(builder: &mut Builder, roots: &Map<String, Value>) -> Result<()> {
    let beside = roots.iter().filter(|(name, _)| ROOTS.iter().all(|(known, _)| known != name));
    let custom = roots.get("custom_root").and_then(Value::as_object).into_iter().flatten();
    for (name, root) in beside.chain(custom) {
        if root["children"].as_array().is_some_and(|children| !children.is_empty()) {
            let other = builder.root(Role::Other)?;
            let key = add(builder, Some(other), entry(root), root)?;
            // Nothing should be filed into the trash, or out of it.
            builder.document.tree[key].locked = name == "trash";
        }
    }
    Ok(())
}

fn add(builder: &mut Builder, parent: Option<Key>, described: Entry, node: &Value) -> Result<Key> {
    let is_folder = described.kind.is_folder();
    let key = builder.add(parent, described)?;
    for child in if is_folder { children(node)? } else { &[] } {
        add(builder, Some(key), entry(child), child)?;
    }
    Ok(key)
}

fn entry(node: &Value) -> Entry {
    let date = |field: &str| positive(&node[field]).map(|micros| micros / 1000 - UNIX_EPOCH).filter(|&date| date > 0);
    let kind = match node["url"].as_str() {
        Some(url) if node["type"] != "folder" => Kind::Bookmark(url.into()),
        _ => Kind::Folder,
    };
    // Vivaldi keeps its description and keyword here.
    let meta = &node["meta_info"];
    let extras = Extras {
        id: text(&node["id"]),
        modified: date("date_modified"),
        description: text(&meta["Description"]),
        attributes: text(&meta["Nickname"]).map(|keyword| ("shortcuturl".to_owned(), keyword)).into_iter().collect(),
    };
    Entry { title: text(&node["name"]).unwrap_or_default(), kind, added: date("date_added"), extras }
}
