//! Makes untrusted text fit to show, and tells when two folder names mean the same.

use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

const MAX_NAME_CHARS: usize = 40;
const MAX_TITLE_CHARS: usize = 120;
const FILLER_WORDS: [&str; 8] = ["the", "and", "for", "how", "with", "com", "www", "html"];

/// Names that models use for one another, in the form that [`meaning`] gives them. The prompt does the rest.
const SYNONYMS: &[&[&str]] = &[
    &["ai", "artificial intelligence"],
    &["ml", "learning machine"],
    &["programming", "coding", "dev", "development", "development software"],
    &["cooking", "recipe", "cooking recipe", "cooking food", "food recipe"],
    &["film", "movy", "cinema"],
    &["game", "gaming", "game video"],
    &["job", "career", "job search"],
    &["finance", "money", "finance personal"],
    &["travel", "trip", "traveling", "travelling"],
    &["photo", "photography"],
    &["doc", "documentation"],
    &["tech", "technology"],
    &["math", "mathematic"],
    &["js", "javascript"],
    &["shop", "shopping"],
    &["tool", "utility"],
    &["education", "learning"],
];

/// Without line breaks, terminal escapes, or invisible characters that reorder or hide text.
pub fn one_line(text: &str) -> String {
    // Persian, Indic scripts and emoji need the joiners.
    let is_hidden = |c: char| c.general_category() == GeneralCategory::Format && !matches!(c, '\u{200c}' | '\u{200d}');
    let visible: String = text.chars().filter(|&c| c.is_ascii() || !is_hidden(c)).collect();
    let words = visible.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}

/// At most `max` characters, the last an ellipsis if any were cut.
pub fn shorten(text: &str, max: usize) -> String {
    match text.chars().nth(max) {
        Some(_) => text.chars().take(max.saturating_sub(1)).chain(['…']).collect(),
        None => text.to_owned(),
    }
}

/// A model's name for a new folder, unless it is a sentence, markup, an address or a way of saying "none".
pub fn new_folder(text: &str) -> Option<String> {
    let line = one_line(text);
    let name = line.trim_matches(|c: char| "\"'`*/\\ ".contains(c));
    let is_nothing =
        ["none", "null", "n/a", "unknown", "folder", "new", "string"].contains(&name.to_lowercase().as_str());
    let is_name = name.chars().count() <= MAX_NAME_CHARS && name.chars().any(char::is_alphanumeric);
    let is_code = name.contains(['<', '>', '{', '}', '[', ']', '"']) || name.contains("://");
    (is_name && !is_nothing && !is_code).then(|| name.to_owned())
}

/// A model's title for a bookmark, unless it is an address, or repeats what was hidden or cut from the prompt.
pub fn new_title(text: &str) -> Option<String> {
    let title = one_line(text);
    let is_title = title.chars().count() <= MAX_TITLE_CHARS && title.chars().any(char::is_alphanumeric);
    (is_title && !["://", "[link]", "…"].iter().any(|mark| title.contains(mark))).then_some(title)
}

/// Whether a new title has a word of `source` in it. A small model may give one bookmark the title of another.
pub fn draws_on(title: &str, source: &str) -> bool {
    let (title, source) = (title.to_lowercase(), source.to_lowercase());
    let mut words = title.split(|c: char| !c.is_alphanumeric());
    words.any(|word| {
        if word.is_ascii() {
            return word.len() >= 3 && !FILLER_WORDS.contains(&word) && source.contains(word);
        }
        // Other languages inflect their words or write no spaces, so part of a word will do.
        let chars: Vec<_> = word.chars().collect();
        let run = if chars.iter().any(|c| c.len_utf8() > 2) { 2 } else { 4 };
        chars.windows(run.min(chars.len()).max(2)).any(|part| source.contains(&String::from_iter(part)))
    })
}

/// The same for names that differ only in case, accents, punctuation, word order, plural or a common synonym.
pub fn meaning(name: &str) -> String {
    let is_accent = |c: &char| ('\u{300}'..='\u{36f}').contains(c);
    let plain: String = name.to_lowercase().nfkd().filter(|c| !is_accent(c)).nfc().collect();
    // "C", "C++" and "C#" are three folders.
    let words = plain.split(|c: char| !c.is_alphanumeric() && !"+#".contains(c));
    let mut words: Vec<_> = words.filter(|word| !["", "and", "the", "my"].contains(word)).map(singular).collect();
    words.sort();
    let words = words.join(" ");
    match SYNONYMS.iter().find(|group| group.contains(&words.as_str())) {
        Some(group) => group[0].to_owned(),
        None if words.is_empty() => plain,
        None => words,
    }
}

pub fn meanings(path: &[String]) -> Vec<String> {
    path.iter().map(|name| meaning(name)).collect()
}

/// Not always a word, but the same for both numbers: "movie" and "movies" give "movy".
fn singular(word: &str) -> String {
    let keeps_its_s = word.len() <= 3 || word == "news" || word.ends_with("ss");
    let stem = if keeps_its_s { word } else { word.strip_suffix('s').unwrap_or(word) };
    stem.strip_suffix("ie").map_or_else(|| stem.to_owned(), |stem| format!("{stem}y"))
}

/// Respells the start of `path` as the known paths spell it, so that "Recipe" joins "Recipes".
pub fn respell(path: &mut [String], known: &[Vec<String>]) {
    for level in 0..path.len() {
        let wanted = meaning(&path[level]);
        let is_twin = |other: &&Vec<String>| {
            other.len() > level && other[..level] == path[..level] && meaning(&other[level]) == wanted
        };
        match known.iter().find(is_twin) {
            Some(twin) => path[level].clone_from(&twin[level]),
            None => return,
        }
    }
}
