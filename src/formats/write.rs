//! Writes Netscape bookmark HTML. Chromium's importer goes line by line and wants upper-case tags, so this does both.

use super::html::ROOT_FLAGS;
use super::{Document, Extras};
use crate::tree::{Key, Kind, Node, Role};

const HEADER: &str = "<!DOCTYPE NETSCAPE-Bookmark-file-1>
<META HTTP-EQUIV=\"Content-Type\" CONTENT=\"text/html; charset=UTF-8\">
<TITLE>Bookmarks</TITLE>
";

/// A file that any browser imports, with dates, icons, tags, keywords, descriptions and separators.
pub fn write_html(document: &Document) -> String {
    let tree = &document.tree;
    let role = |node: &Node| node.root().map(|root| root.role);
    let is_top = |node: &&Node| role(node) == Some(document.top_level);
    let (toolbars, others): (Vec<_>, Vec<_>) = tree
        .roots()
        .filter(|root| !is_top(root) && !tree.child_keys(root.key).is_empty())
        .partition(|root| role(root) == Some(Role::Toolbar));
    let top_items = tree.roots().filter(is_top).flat_map(|root| tree.children(root.key));

    let heading = if document.top_level == Role::Menu { "Bookmarks Menu" } else { "Bookmarks" };
    let mut writer = Writer { document, html: format!("{HEADER}<H1>{heading}</H1>\n") };
    writer.list(toolbars.into_iter().chain(top_items).chain(others).map(|node| node.key).collect());
    writer.html
}

struct Writer<'a> {
    document: &'a Document,
    html: String,
}

impl Writer<'_> {
    fn list(&mut self, top: Vec<Key>) {
        let tree = &self.document.tree;
        self.html += "<DL><p>\n";
        let mut open = vec![top.iter()];
        while let Some(siblings) = open.last_mut() {
            let Some(&key) = siblings.next() else {
                open.pop();
                self.start_line(open.len(), "</DL><p>\n");
                continue;
            };
            self.item(&tree[key], open.len());
            if tree[key].is_folder() {
                self.start_line(open.len(), "<DL><p>\n");
                open.push(tree.child_keys(key).iter());
            }
        }
    }

    fn item(&mut self, node: &Node, depth: usize) {
        let none = Extras::default();
        let extras = self.document.extras(node.key).unwrap_or(&none);
        let tag = match node.kind {
            Kind::Separator => return self.start_line(depth, "<HR>\n"),
            Kind::Bookmark(_) => "A",
            Kind::Root(_) | Kind::Folder => "H3",
        };
        self.start_line(depth, "<DT><");
        self.html += tag;
        self.attributes(node, extras);
        self.html += ">";
        self.text(&node.title, " ");
        self.html.extend(["</", tag, ">\n"]);
        if let Some(description) = &extras.description {
            self.start_line(depth, "<DD>");
            self.text(&description.replace("\r\n", "\n"), "\n");
            self.html += "\n";
        }
    }

    fn attributes(&mut self, node: &Node, extras: &Extras) {
        if let Some(url) = node.url() {
            self.attribute("href", url);
        }
        for (name, date) in [("add_date", node.added), ("last_modified", extras.modified)] {
            if let Some(millis) = date.filter(|_| !extras.attributes.contains_key(name)) {
                self.attribute(name, &(millis / 1000).to_string());
            }
        }
        if let Some((flag, _)) = ROOT_FLAGS.iter().find(|(_, role)| node.root().is_some_and(|root| root.role == *role))
        {
            self.attribute(flag, "true");
        }
        for (name, value) in &extras.attributes {
            self.attribute(name, value);
        }
    }

    fn attribute(&mut self, name: &str, value: &str) {
        self.html.extend([" ", &name.to_ascii_uppercase(), "=\""]);
        self.text(value, "&#10;");
        self.html += "\"";
    }

    fn start_line(&mut self, depth: usize, markup: &str) {
        self.html.extend(std::iter::repeat_n("    ", depth));
        self.html += markup;
    }

    /// Uses only the references that Chromium's importer knows.
    fn text(&mut self, text: &str, line_break: &str) {
        for c in text.chars() {
            match c {
                '&' => self.html += "&amp;",
                '<' => self.html += "&lt;",
                '>' => self.html += "&gt;",
                '"' => self.html += "&quot;",
                '\n' | '\r' => self.html += line_break,
                '\t' => self.html.push(c),
                _ if c.is_ascii_control() => self.html.push(' '),
                _ => self.html.push(c),
            }
        }
    }
}
