//! Which of an export's top-level folders are a browser's roots.
//!
//! Chromium flags the toolbar and puts Other at the top level. Firefox flags the toolbar and Other, and puts the menu at
//! the top level. Safari flags nothing: it starts with Favorites and then the menu, outside any list.

use crate::formats::Document;
use crate::formats::builder::{Entry, root_title};
use crate::tree::{Key, Kind, Role};

/// The attributes that mark a folder as a root. Browsers ignore the last, which only Reshelve writes.
pub const ROOT_FLAGS: [(&str, Role); 4] = [
    ("personal_toolbar_folder", Role::Toolbar),
    ("unfiled_bookmarks_folder", Role::Other),
    ("bookmarks_menu", Role::Menu),
    ("mobile_bookmarks_folder", Role::Mobile),
];

#[derive(Default)]
pub struct Dialect {
    heading_is_menu: bool,
    has_other: bool,
    has_menu: bool,
    is_safari: bool,
    /// How many top-level folders have been seen.
    folders: usize,
}

impl Dialect {
    pub fn note_heading(&mut self, heading: &str) {
        self.heading_is_menu = names_a_menu(heading);
    }

    /// The role of the next top-level folder, if it is a root.
    pub fn role_of(&mut self, folder: &Entry, flagged: Option<Role>, outside_list: bool) -> Option<Role> {
        self.folders += 1;
        let like_safari = outside_list && folder.extras.attributes.contains_key("folded") && !is_reading_list(folder);
        self.is_safari |= like_safari && self.folders == 1;
        let role = flagged.or(match self.folders {
            1 if self.is_safari => Some(Role::Toolbar),
            2 if self.is_safari && names_a_menu(&folder.title) => Some(Role::Menu),
            _ => None,
        });
        self.has_other |= role == Some(Role::Other);
        self.has_menu |= role == Some(Role::Menu);
        role
    }

    /// The top level was read as Other, since only the end of a Firefox export shows that it is the menu.
    pub fn settle_top_level(&self, document: &mut Document, top: Key) {
        if self.has_other || (self.heading_is_menu && !self.has_menu) {
            document.top_level = Role::Menu;
            document.tree[top].kind = Kind::root(Role::Menu);
            document.tree[top].title = root_title(Role::Menu).to_owned();
        }
    }
}

/// Takes the root flags off an item, so that a folder that was once a toolbar is never written as a second one.
pub fn take_flag(entry: &mut Entry) -> Option<Role> {
    let mut flagged = None;
    for (flag, role) in ROOT_FLAGS {
        if entry.extras.attributes.remove(flag).is_some_and(|value| !value.eq_ignore_ascii_case("false")) {
            flagged.get_or_insert(role);
        }
    }
    flagged
}

/// Safari exports its Reading List as a folder, but nothing should be filed into it or out of it.
pub fn is_reading_list(entry: &Entry) -> bool {
    entry.extras.attributes.get("id").is_some_and(|id| id == "com.apple.ReadingList")
}

fn names_a_menu(title: &str) -> bool {
    const WORDS: [&str; 10] = ["menu", "menü", "menú", "meny", "valikko", "меню", "メニュー", "菜单", "選單", "메뉴"];
    let title = title.to_lowercase();
    WORDS.iter().any(|word| title.contains(word))
}
