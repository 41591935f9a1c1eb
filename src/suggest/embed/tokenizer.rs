//! BERT's uncased WordPiece tokenizer.
//!
//! It gives the ids of the model's reference tokenizer, except that "[SEP]" and the like in a title stay plain text.

use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};

use super::MAX_TOKENS;
use crate::{Error, Result};

/// A longer word is unknown as a whole, as in the reference.
const MAX_WORD_CHARS: usize = 100;

pub struct Tokenizer {
    /// Pieces that start a word.
    heads: FxHashMap<Box<str>, u16>,
    /// Pieces that continue one, without the "##" that marks them in the vocabulary.
    tails: FxHashMap<Box<str>, u16>,
    unknown: u16,
    start: u16,
    end: u16,
}

impl Tokenizer {
    /// Reads a vocabulary of one piece a line, where a piece's id is its line's index.
    pub fn new(vocab: &str) -> Result<Tokenizer> {
        let (mut heads, mut tails) = (FxHashMap::default(), FxHashMap::default());
        for (piece, id) in vocab.lines().zip(0..=u16::MAX) {
            match piece.strip_prefix("##") {
                Some(tail) => tails.insert(Box::from(tail), id),
                None => heads.insert(Box::from(piece), id),
            };
        }
        let id = |name: &str| heads.get(name).copied().ok_or_else(|| Error::Model(format!("vocab.txt lacks {name}.")));
        Ok(Tokenizer { unknown: id("[UNK]")?, start: id("[CLS]")?, end: id("[SEP]")?, heads, tails })
    }

    /// The ids of the first pieces of `text`, between a start and an end token.
    pub fn tokens(&self, text: &str) -> Vec<u16> {
        let ids = words(text).flat_map(|word| match self.pieces(&word) {
            Some(pieces) => pieces.iter().map(|&(id, _)| id).collect(),
            None => vec![self.unknown],
        });
        [self.start].into_iter().chain(ids.take(MAX_TOKENS - 2)).chain([self.end]).collect()
    }

    /// See [`Model::known_share`](super::Model::known_share).
    pub fn known_share(&self, text: &str) -> f32 {
        let letters = |text: &str| text.chars().filter(|c| c.is_alphabetic()).count();
        let (mut known, mut all) = (0, 0);
        for word in words(text) {
            all += letters(&word);
            let pieces = self.pieces(&word).unwrap_or_default();
            let long = pieces.iter().filter(|(_, piece)| piece.chars().count() > 1);
            known += long.map(|(_, piece)| letters(piece)).sum::<usize>();
        }
        known as f32 / all.max(1) as f32
    }

    /// Cuts `word` into the longest known pieces from the left, if it can be cut at all.
    fn pieces<'a>(&self, word: &'a str) -> Option<Vec<(u16, &'a str)>> {
        if word.chars().count() > MAX_WORD_CHARS {
            return None;
        }
        let mut pieces = Vec::new();
        let mut rest = word;
        while !rest.is_empty() {
            let known = if pieces.is_empty() { &self.heads } else { &self.tails };
            let mut prefixes = (1..=rest.len()).rev().filter_map(|end| rest.get(..end));
            let (id, piece) = prefixes.find_map(|prefix| Some((*known.get(prefix)?, prefix)))?;
            pieces.push((id, piece));
            rest = &rest[piece.len()..];
        }
        Some(pieces)
    }
}

/// The words of `text`, in lower case and without accents. Each punctuation mark and each ideograph is a word.
fn words(text: &str) -> impl Iterator<Item = String> {
    let bare = text.chars().filter(|&c| !is_invisible(c)).nfd().filter(|&c| !is_accent(c));
    let mut chars = bare.flat_map(char::to_lowercase).peekable();
    std::iter::from_fn(move || {
        let first = chars.find(|c| !c.is_whitespace())?;
        let mut word = String::from(first);
        if !stands_alone(first) {
            word.extend(std::iter::from_fn(|| chars.next_if(|&c| !c.is_whitespace() && !stands_alone(c))));
        }
        Some(word)
    })
}

fn is_invisible(c: char) -> bool {
    use GeneralCategory::{Control, Format, PrivateUse};
    match c {
        '\t' | '\n' | '\r' | ' '..='~' => false,
        char::REPLACEMENT_CHARACTER => true,
        _ => matches!(c.general_category(), Control | Format | PrivateUse),
    }
}

fn is_accent(c: char) -> bool {
    !c.is_ascii() && c.general_category() == GeneralCategory::NonspacingMark
}

fn stands_alone(c: char) -> bool {
    match u32::from(c) {
        0..0x80 => c.is_ascii_punctuation(),
        0x3400..=0x4DBF | 0x4E00..=0x9FFF | 0xF900..=0xFAFF => true,
        0x2_0000..=0x2_A6DF | 0x2_A700..=0x2_B81F | 0x2_B920..=0x2_CEAF | 0x2_F800..=0x2_FA1F => true,
        _ => c.general_category_group() == GeneralCategoryGroup::Punctuation,
    }
}
