//! Reads Netscape bookmark HTML, which every browser exports in a dialect of its own.
//!
//! It is not well-formed HTML, so this works on tokens: `<H3>` names a folder, the next `<DL>` opens it, `<A>` is a
//! bookmark, and `<DD>` describes the item before it.

mod markup;
mod roots;

use html5gum::{DefaultEmitter, Token, Tokenizer};

use super::builder::{Builder, Entry};
use super::{Document, cut_off, not_bookmarks};
use crate::Result;
use crate::tree::{Key, Kind, Role};
use markup::Attributes;
pub use roots::ROOT_FLAGS;

pub fn read(text: &str) -> Result<Document> {
    let text = markup::escape_bare_ampersands(text);
    let mut reader = Reader::new()?;
    for token in Tokenizer::new_with_emitter(&*text, DefaultEmitter::<usize>::new_with_span()) {
        let Ok(token) = token;
        reader.token(token, &text)?;
    }
    reader.finish()
}

/// What the text being read belongs to.
#[derive(Default)]
enum Field {
    #[default]
    None,
    Heading,
    Title(Box<Entry>),
    Description,
}

/// What the file has shown of itself, from which to judge at the end whether it is a whole bookmark file.
#[derive(Default)]
struct Signs {
    /// It has the Netscape doctype, or dated items.
    is_export: bool,
    is_web_page: bool,
    has_terms: bool,
    closes_titles: bool,
    closes_lists: bool,
    ends_on_end_tag: bool,
    ends_inside_tag: bool,
}

struct Reader {
    builder: Builder,
    /// The root that holds the file's top level.
    top: Key,
    /// The folder of each open `<DL>`.
    lists: Vec<Key>,
    /// The folder that the next `<DL>` opens.
    unopened: Option<Key>,
    last: Option<Key>,
    field: Field,
    text: String,
    /// The links inside the description being read. Firefox imports them as bookmarks too.
    cited: Vec<String>,
    dialect: roots::Dialect,
    signs: Signs,
}

impl Reader {
    fn new() -> Result<Self> {
        let mut builder = Builder::default();
        let top = builder.root(Role::Other)?;
        Ok(Self {
            builder,
            top,
            lists: Vec::new(),
            unopened: None,
            last: None,
            field: Field::None,
            text: String::new(),
            cited: Vec::new(),
            dialect: roots::Dialect::default(),
            signs: Signs::default(),
        })
    }

    fn token(&mut self, token: Token<usize>, source: &str) -> Result<()> {
        use html5gum::Error::{EofInComment, EofInDoctype, EofInTag};
        let (is_markup, span) = match token {
            Token::StartTag(tag) => (self.start_tag(&tag.name, markup::attributes(&tag))?, tag.span),
            Token::EndTag(tag) => (self.end_tag(&tag.name)?, tag.span),
            other => {
                match other {
                    Token::String(text) => self.push_text(&String::from_utf8_lossy(&text)),
                    Token::Doctype(doctype) if doctype.name.starts_with(b"netscape") => self.signs.is_export = true,
                    Token::Doctype(_) => self.signs.is_web_page = true,
                    Token::Error(error) => {
                        self.signs.ends_inside_tag |= matches!(*error, EofInTag | EofInComment | EofInDoctype);
                    }
                    _ => {}
                }
                return Ok(());
            }
        };
        // Some services do not escape what people typed, so a stray tag in a title or description is part of it.
        if !is_markup {
            self.push_text(&html_escape::decode_html_entities(source.get(span.start..span.end).unwrap_or_default()));
        }
        Ok(())
    }

    fn push_text(&mut self, text: &str) {
        if !matches!(self.field, Field::None) {
            self.text.push_str(text);
        }
    }

    /// Returns whether the tag is part of the file's structure.
    fn start_tag(&mut self, name: &[u8], mut attributes: Attributes) -> Result<bool> {
        let in_description = matches!(self.field, Field::Description);
        let field = match name {
            b"a" | b"h3" | b"h1" if in_description && !attributes.contains_key("add_date") => {
                self.cited.extend(attributes.remove("href").filter(|url| url.contains("://")));
                return Ok(false);
            }
            b"a" => match attributes.remove("href") {
                Some(url) => self.item(Kind::Bookmark(url.trim().into()), attributes),
                None => return Ok(false),
            },
            b"h3" => self.item(Kind::Folder, attributes),
            b"h1" => Field::Heading,
            b"dd" => Field::Description,
            b"dt" | b"dl" | b"hr" => Field::None,
            b"li" if !in_description => Field::None,
            _ => return Ok(false),
        };
        self.end_field(false)?;
        self.field = field;
        self.signs.ends_on_end_tag = false;
        match name {
            b"dt" => self.signs.has_terms = true,
            b"dl" => {
                let folder = self.unopened.take().unwrap_or(self.folder());
                self.lists.push(folder);
            }
            b"hr" => self.add(Entry::new("", Kind::Separator))?,
            _ => {}
        }
        Ok(true)
    }

    fn end_tag(&mut self, name: &[u8]) -> Result<bool> {
        match (name, &self.field) {
            (b"a" | b"h3", Field::Title(_)) => {
                self.signs.closes_titles = true;
                self.end_field(true)?;
            }
            (b"h1", Field::Heading) | (b"dt" | b"dd", _) | (b"li" | b"ul", Field::Title(_)) => self.end_field(false)?,
            (b"dl", _) => {
                self.end_field(false)?;
                self.lists.pop();
                self.unopened = None;
                (self.signs.closes_lists, self.signs.ends_on_end_tag) = (true, true);
            }
            (b"body" | b"html", _) => {
                self.end_field(false)?;
                self.signs.ends_on_end_tag = true;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn item(&mut self, kind: Kind, attributes: Attributes) -> Field {
        let entry = markup::entry(kind, attributes);
        self.signs.is_export |= entry.added.is_some();
        Field::Title(Box::new(entry))
    }

    fn end_field(&mut self, by_end_tag: bool) -> Result<()> {
        let text = std::mem::take(&mut self.text);
        match std::mem::take(&mut self.field) {
            Field::None => {}
            Field::Heading => self.dialect.note_heading(&text),
            Field::Title(entry) => self.add(Entry { title: markup::title(text, by_end_tag), ..*entry })?,
            Field::Description => {
                if let Some(key) = self.last.filter(|_| !text.trim().is_empty()) {
                    self.builder.document.extras.entry(key).or_default().description = Some(text.trim().to_owned());
                }
                for url in std::mem::take(&mut self.cited) {
                    let folder = self.unopened.unwrap_or(self.folder());
                    self.builder.add(Some(folder), Entry::new(&url, Kind::Bookmark(url.as_str().into())))?;
                }
            }
        }
        Ok(())
    }

    fn folder(&self) -> Key {
        self.lists.last().copied().unwrap_or(self.top)
    }

    fn add(&mut self, mut entry: Entry) -> Result<()> {
        let is_folder = entry.kind.is_folder();
        let flagged = roots::take_flag(&mut entry);
        let mut parent = Some(self.folder());
        if is_folder
            && parent == Some(self.top)
            && let Some(role) = self.dialect.role_of(&entry, flagged, self.lists.is_empty())
        {
            (parent, entry.kind) = (None, Kind::root(role));
        }
        let is_reading_list = roots::is_reading_list(&entry);
        let key = self.builder.add(parent, entry)?;
        self.builder.document.tree[key].locked = is_reading_list;
        self.unopened = is_folder.then_some(key);
        self.last = Some(key);
        Ok(())
    }

    fn finish(mut self) -> Result<Document> {
        let signs = &self.signs;
        if !signs.is_export && signs.is_web_page {
            return Err(not_bookmarks("it is an ordinary web page"));
        }
        if !signs.is_export && !signs.has_terms {
            return Err(not_bookmarks("it holds no list of bookmarks"));
        }
        // End tags may be missing throughout. A file is cut off only if it stops where its own habits say it would not.
        if signs.ends_inside_tag {
            return Err(cut_off("it ends in the middle of a tag"));
        }
        if signs.closes_titles && !self.lists.is_empty() && matches!(self.field, Field::Title(_)) {
            return Err(cut_off("it ends in the middle of a title"));
        }
        if signs.closes_lists && self.lists.len() > 1 && !signs.ends_on_end_tag {
            return Err(cut_off("it ends in the middle of a folder"));
        }
        self.end_field(false)?;
        self.dialect.settle_top_level(&mut self.builder.document, self.top);
        if self.lists.is_empty() && (self.last.is_some() || self.signs.closes_lists) {
            return Ok(self.builder.finish());
        }
        Ok(self.builder.finish_with_warning(
            "The file lacks a closing </DL>, so it may be cut off. Check that the bookmarks at its end are there.",
        ))
    }
}
