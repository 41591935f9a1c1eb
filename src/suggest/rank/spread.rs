//! Carrying one correction over to the queued bookmarks that are much like it.

use super::math;
use super::page::Page;
use super::words;
use crate::suggest::embed::{Vector, Vectors};
use crate::tree::{Key, Tree};

/// How many of the corrected bookmarks are compared with, which bounds the time.
const COMPARED: usize = 16;
/// The likeness at which the same folder is as likely right as wrong.
const EVEN: f32 = 0.55;
const STEEPNESS: f32 = 9.0;

/// Which `queued` bookmarks should be offered the folder that the person sent `corrected` to, surest first.
///
/// It needs no model: a bookmark whose vector is not cached is compared by its site and words alone.
pub fn spread(tree: &Tree, corrected: &[Key], queued: &[Key], vectors: &Vectors) -> Vec<(Key, f32)> {
    let read = |key: Key| {
        let page = Page::of(tree.get(key).filter(|node| node.url().is_some())?);
        Some(Sketch::new(page, vectors))
    };
    let examples: Vec<_> = corrected.iter().filter_map(|&key| read(key)).take(COMPARED).collect();
    let corrected: rustc_hash::FxHashSet<_> = corrected.iter().collect();
    let offer = |&key: &Key| {
        let sketch = read(key)?;
        let alike = examples.iter().map(|example| example.likeness(&sketch)).reduce(f32::max)?;
        (alike >= EVEN).then(|| (key, math::sigmoid(STEEPNESS * (alike - EVEN)).min(0.95)))
    };
    let mut offers: Vec<_> = queued.iter().filter(|key| !corrected.contains(key)).filter_map(offer).collect();
    offers.sort_by(|a, b| b.1.total_cmp(&a.1));
    offers
}

struct Sketch<'a> {
    page: Page,
    vector: Option<&'a Vector>,
    /// The title's telling words, or pairs of letters in an unspaced script.
    words: Vec<u64>,
}

impl<'a> Sketch<'a> {
    fn new(page: Page, vectors: &'a Vectors) -> Self {
        let mut words = Vec::new();
        let mut add = |word: &str| words.push(xxhash_rust::xxh3::xxh3_64(word.as_bytes()));
        for word in page.title_words.iter().filter(|word| !words::is_filler(word)) {
            if word.starts_with(words::is_unspaced) { words::runs(word, 2).for_each(&mut add) } else { add(word) }
        }
        words.sort_unstable();
        words.dedup();
        let is_read = page.legible >= 0.5 && !page.text.is_empty();
        Sketch { vector: vectors.get(&page.text).filter(|_| is_read), page, words }
    }

    fn likeness(&self, other: &Sketch) -> f32 {
        let shared = self.words.iter().filter(|word| other.words.binary_search(word).is_ok()).count();
        let words = shared as f32 / ((self.words.len() * other.words.len()).max(1) as f32).sqrt();
        let meaning = self.vector.zip(other.vector).map_or(words, |(a, b)| a.dot(b));
        let same_site = !self.page.on_platform && !self.page.host.is_empty() && self.page.host == other.page.host;
        0.9 * meaning + 0.3 * words + if same_site { 0.3 } else { 0.0 }
    }
}
