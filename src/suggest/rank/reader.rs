//! Turning bookmarks into documents a slice at a time. Embedding is where a run's time goes.

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::page::Page;
use super::{Engine, math, words};
use crate::suggest::READ_PER_SLICE;
use crate::suggest::embed::{Vector, Vectors};
use crate::tree::{Key, Tree};

const CACHED_PER_SLICE: usize = 200;
const HUNCHES: usize = 12;

/// A bookmark with all that it is compared by.
#[derive(Clone)]
pub struct Doc {
    pub key: Key,
    pub page: Page,
    pub vector: Vector,
    pub terms: Terms,
    /// Its likeliest topics, going by itself alone, each with its chance.
    pub hunches: Vec<(usize, f32)>,
}

/// Sorted hashes, with repeats.
#[derive(Clone)]
pub struct Terms {
    pub words: Vec<u32>,
    /// Runs of letters, which match across inflections and in scripts without spaces.
    pub runs: Vec<u32>,
    /// The site, the host and its sections.
    pub places: Vec<u32>,
}

impl Terms {
    fn of(page: &Page) -> Terms {
        let places = page.sections.iter().chain([&page.host]).map(|place| hash(place, 1));
        let places = places.chain([hash(&page.site, 2)]).filter(|_| !page.host.is_empty());
        Terms {
            words: sorted(page.words().map(|word| hash(word, 0)).collect()),
            runs: letter_runs(page.words()),
            places: sorted(places.collect()),
        }
    }
}

/// The hashes of the short runs of letters in these words, sorted.
fn letter_runs<'a>(words: impl Iterator<Item = &'a String>) -> Vec<u32> {
    let mut hashes = Vec::new();
    for word in words {
        let (text, lengths) =
            if word.starts_with(words::is_unspaced) { (word.clone(), [1, 2]) } else { (format!(" {word} "), [3, 4]) };
        hashes.extend(lengths.iter().flat_map(|&length| words::runs(&text, length)).map(|run| hash(run, 3)));
    }
    sorted(hashes)
}

fn hash(text: &str, kind: u64) -> u32 {
    xxh3_64_with_seed(text.as_bytes(), kind) as u32
}

fn sorted(mut hashes: Vec<u32>) -> Vec<u32> {
    hashes.sort_unstable();
    hashes
}

pub struct Reader<'a> {
    pub tree: &'a Tree,
    pub engine: &'a Engine,
    pub vectors: &'a mut Vectors,
}

impl Reader<'_> {
    /// Reads as many of `keys`, from the front, as one slice allows.
    pub fn read_some(&mut self, keys: &[Key]) -> Vec<Doc> {
        let tree = self.tree;
        self.read_pages(keys.iter().map(|&key| (key, Page::of(&tree[key]))))
    }

    pub fn read_all(&mut self, keys: &[Key]) -> Vec<Doc> {
        let mut docs = Vec::new();
        while docs.len() < keys.len() {
            docs.extend(self.read_some(&keys[docs.len()..]));
        }
        docs
    }

    /// Reads as many of `pages`, from the front, as one slice allows.
    pub fn read_pages(&mut self, pages: impl Iterator<Item = (Key, Page)>) -> Vec<Doc> {
        let Engine { model, topics, weights } = self.engine;
        let mut fresh = 0;
        let within_slice = |(_, page): &(Key, Page)| {
            fresh += usize::from(self.vectors.get(&page.text).is_none());
            fresh <= READ_PER_SLICE
        };
        let pages: Vec<_> = pages.take(CACHED_PER_SLICE).take_while(within_slice).collect();
        let texts: Vec<_> = pages.iter().map(|(_, page)| page.text.clone()).collect();
        let doc = |((key, page), vector)| {
            let chances = math::softmax(&topics.clues(&page, &vector), &weights.hunch);
            let hunches = math::highest(chances.into_iter().enumerate(), HUNCHES);
            Doc { key, terms: Terms::of(&page), page, vector, hunches }
        };
        pages.into_iter().zip(self.vectors.embed(&**model, &texts)).map(doc).collect()
    }
}

/// Up to `limit` of these bookmarks. The choice goes by URL, so a later run picks much the same and finds them cached.
pub fn sample(tree: &Tree, keys: impl Iterator<Item = Key>, limit: usize) -> Vec<Key> {
    let lot = |key: Key| xxh3_64_with_seed(tree[key].url().unwrap_or_default().as_bytes(), 4);
    let mut lots: Vec<_> = keys.map(|key| (lot(key), key)).collect();
    lots.sort_unstable();
    lots.into_iter().take(limit).map(|(_, key)| key).collect()
}
