//! Trees written as literals, so that a test reads as the story of a person's bookmarks.

use super::{Key, Kind, Role, Tree};

/// Builds a tree. A top-level "Toolbar", "Other", "Menu" or "Mobile" is that root, and any other top-level name is a
/// folder on the toolbar. A bookmark is `"title"`, `"title <url>"`, or `"---"` for a separator.
///
/// ```
/// let tree = reshelve::tree! { "Other" => ["rye"], "Bread" => ["focaccia", "Sweet" => ["brioche"]] };
/// assert_eq!(tree.sketch(), "Toolbar[Bread[focaccia, Sweet[brioche]]], Other[rye]");
/// ```
#[macro_export]
macro_rules! tree {
    (@fill $tree:ident $parent:ident [$($title:literal $(=> $inner:tt)?),* $(,)?]) => {
        $($crate::tree!(@node $tree $parent $title $($inner)?);)*
        let _ = $parent;
    };
    (@node $tree:ident $parent:ident $title:literal) => {
        $tree.add_literal($parent, $title);
    };
    (@node $tree:ident $parent:ident $title:literal $inner:tt) => {{
        let folder = $tree.add(Some($parent), $title, $crate::tree::Kind::Folder);
        $crate::tree!(@fill $tree folder $inner);
    }};
    ($($title:literal => $inner:tt),* $(,)?) => {{
        #[allow(unused_mut)]
        let mut tree = $crate::tree::Tree::with_roots();
        $({
            let folder = tree.add_top_literal($title);
            $crate::tree!(@fill tree folder $inner);
        })*
        tree
    }};
}

impl Tree {
    /// An empty toolbar and an empty "Other".
    pub fn with_roots() -> Self {
        let mut tree = Self::default();
        tree.add(None, "Toolbar", Kind::root(Role::Toolbar));
        tree.add(None, "Other", Kind::root(Role::Other));
        tree
    }

    /// The first node with this title.
    pub fn find(&self, title: &str) -> Option<Key> {
        self.nodes().find(|node| node.title == title).map(|node| node.key)
    }

    /// The titles and their nesting on one line, for comparing trees whose keys differ.
    pub fn sketch(&self) -> String {
        self.sketch_of(&self.roots)
    }

    fn sketch_of(&self, keys: &[Key]) -> String {
        let sketch = |&key: &Key| match &self[key] {
            node if node.is_folder() => format!("{}[{}]", node.title, self.sketch_of(&node.children)),
            node if node.kind == Kind::Separator => "---".to_owned(),
            node => node.title.clone(),
        };
        keys.iter().map(sketch).collect::<Vec<_>>().join(", ")
    }

    #[doc(hidden)]
    pub fn add_top_literal(&mut self, title: &str) -> Key {
        match title {
            "Toolbar" => self.roots[0],
            "Other" => self.roots[1],
            "Menu" => self.add(None, title, Kind::root(Role::Menu)),
            "Mobile" => self.add(None, title, Kind::root(Role::Mobile)),
            _ => self.add(Some(self.roots[0]), title, Kind::Folder),
        }
    }

    #[doc(hidden)]
    pub fn add_literal(&mut self, parent: Key, text: &str) -> Key {
        let (title, kind) = match text.strip_suffix('>').and_then(|text| text.rsplit_once('<')) {
            Some((title, url)) => (title.trim_end(), Kind::Bookmark(url.into())),
            None if text == "---" => ("", Kind::Separator),
            None => (text, Kind::Bookmark(format!("https://example.com/{}", text.replace(' ', "-")).into())),
        };
        self.add(Some(parent), title, kind)
    }
}
