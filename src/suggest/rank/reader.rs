//! Turning bookmarks into documents a slice at a time. Embedding is where a run's time goes.

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::page::Page;
use super::{Engine, math, words};
use crate::suggest::embed::{ENCODED_TOGETHER, Vector, Vectors};
use crate::tree::{Key, Tree};

const READ_PER_SLICE: usize = 30;
/// How far to look for texts to encode along with one that is needed now.
const LOOKAHEAD: usize = 8 * ENCODED_TOGETHER;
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
    /// Reads as many of `keys`, from the front, as one slice allows. That is none if the slice goes to embedding.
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

    /// Like [`Self::read_some`].
    pub fn read_pages(&mut self, mut pages: impl Iterator<Item = (Key, Page)>) -> Vec<Doc> {
        let Engine { model, topics, weights } = self.engine;
        let mut docs = Vec::new();
        while let Some((key, page)) = pages.next().filter(|_| docs.len() < READ_PER_SLICE) {
            let Some(vector) = self.vectors.get(&page.text).cloned() else {
                if docs.is_empty() {
                    let later = pages.take(LOOKAHEAD).map(|(_, page)| page.text);
                    self.vectors.advance(&**model, std::iter::once(page.text).chain(later));
                }
                break;
            };
            let chances = math::softmax(&topics.clues(&page, &vector), &weights.hunch);
            let hunches = math::highest(chances.into_iter().enumerate(), HUNCHES);
            docs.push(Doc { key, terms: Terms::of(&page), page, vector, hunches });
        }
        docs
    }

    /// Tells how many of `keys`, from the front and at `most`, are embedded. If none is, it does one slice of that.
    pub fn embed_some(&mut self, keys: &[Key], most: usize) -> usize {
        let text = |&key: &Key| Some(Page::of(self.tree.get(key)?).text);
        let is_ready = |key: &&Key| text(key).is_none_or(|text| self.vectors.get(&text).is_some());
        let ready = keys.iter().take(most).take_while(is_ready).count();
        if ready == 0 {
            self.vectors.advance(&*self.engine.model, keys.iter().take(LOOKAHEAD).filter_map(text));
        }
        ready
    }
}

/// Up to `limit` of these bookmarks. The choice goes by URL, so a later run picks much the same and finds them cached.
pub fn sample(tree: &Tree, keys: impl Iterator<Item = Key>, limit: usize) -> Vec<Key> {
    let lot = |key: Key| xxh3_64_with_seed(tree[key].url().unwrap_or_default().as_bytes(), 4);
    let mut lots: Vec<_> = keys.map(|key| (lot(key), key)).collect();
    lots.sort_unstable();
    lots.into_iter().take(limit).map(|(_, key)| key).collect()
}
