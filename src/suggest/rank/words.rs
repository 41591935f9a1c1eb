//! Cutting titles and addresses into words, in any script.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

/// Whether a letter's script runs words together or joins particles on: Chinese, Japanese, Korean, Thai.
pub fn is_unspaced(letter: char) -> bool {
    matches!(letter, '\u{e00}'..='\u{eff}' | '\u{2e80}'..='\u{d7af}' | '\u{f900}'..='\u{faff}')
}

/// Whether a letter is of the one script that the model has learned meanings in.
pub fn is_latin(letter: char) -> bool {
    matches!(letter, '\0'..='\u{24f}' | '\u{1e00}'..='\u{1eff}')
}

/// The words of a text as written. "C++" and "C#" keep their signs, and a run of an unspaced script is one word.
pub fn split(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        text = text.trim_start_matches(|c: char| !c.is_alphanumeric());
        let unspaced = text.starts_with(is_unspaced);
        let mut rest = text.trim_start_matches(|c: char| c.is_alphanumeric() && is_unspaced(c) == unspaced);
        if text.len() - rest.len() == 1 {
            rest = rest.strip_prefix("++").or_else(|| rest.strip_prefix('#')).unwrap_or(rest);
        }
        let word = &text[..text.len() - rest.len()];
        text = rest;
        (!word.is_empty()).then_some(word)
    })
}

/// The words of a text in lower case.
pub fn lower(text: &str) -> impl Iterator<Item = String> {
    split(text).map(str::to_lowercase)
}

/// Every run of `length` characters in a word.
pub fn runs(word: &str, length: usize) -> impl Iterator<Item = &str> {
    let starts = word.char_indices().map(|(at, _)| at);
    let ends = starts.clone().chain([word.len()]).skip(length);
    starts.zip(ends).map(|(start, end)| &word[start..end])
}

/// A folder's name reduced so that "Recipes", "recipe" and "🍲 Recipes" are equal.
pub fn gist(name: &str) -> String {
    let singular = |word: String| match word.strip_suffix('s') {
        Some(stem) if stem.len() > 3 => stem.to_owned(),
        _ => word,
    };
    lower(name).map(singular).collect()
}

/// Whether a lower-case word is too general to name a folder.
pub fn is_filler(word: &str) -> bool {
    static FILLER: LazyLock<FxHashSet<&str>> = LazyLock::new(|| listed(include_str!("../../../data/filler.txt")));
    FILLER.contains(word)
}

/// The entries of a word list, in which a line that starts with `#` is a comment.
pub fn listed(list: &'static str) -> FxHashSet<&'static str> {
    list.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace).collect()
}
