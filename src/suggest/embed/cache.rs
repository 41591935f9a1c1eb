//! Vectors kept by the hash of their text, so that no text is encoded twice.
//!
//! A saved record is a tag, any number of entries (a text's hash, then one byte a dimension), and a CRC-32 of all that.
//! Numbers are little-endian.

use rustc_hash::{FxHashMap, FxHashSet};
use xxhash_rust::xxh3::xxh3_64;

use super::{DIMS, Encode, FINGERPRINT, Vector};

const TAG: [u8; 8] = FINGERPRINT.to_le_bytes();
const KEY_BYTES: usize = size_of::<u64>();
const ENTRY_BYTES: usize = KEY_BYTES + DIMS;

/// Embeddings cached by content.
#[derive(Default)]
pub struct Vectors {
    by_key: FxHashMap<u64, Vector>,
    unsaved: Vec<u64>,
}

impl Vectors {
    /// One vector for each text, in order. Only texts not seen before reach `encoder`, each once.
    pub fn embed(&mut self, encoder: &dyn Encode, texts: &[String]) -> Vec<Vector> {
        let keys: Vec<u64> = texts.iter().map(|text| key(text)).collect();
        let mut seen = FxHashSet::default();
        let (new_keys, new_texts): (Vec<u64>, Vec<&str>) = std::iter::zip(&keys, texts)
            .filter(|&(key, _)| !self.by_key.contains_key(key) && seen.insert(key))
            .map(|(key, text)| (*key, text.as_str()))
            .unzip();
        if !new_texts.is_empty() {
            self.by_key.extend(new_keys.iter().copied().zip(encoder.encode(&new_texts)));
            self.unsaved.extend(new_keys);
        }
        keys.iter().map(|key| self.by_key[key].clone()).collect()
    }

    /// The vector of `text`, if it is cached.
    pub fn get(&self, text: &str) -> Option<&Vector> {
        self.by_key.get(&key(text))
    }

    /// How many texts are cached.
    pub fn len(&self) -> usize {
        self.by_key.len()
    }

    /// Whether nothing is cached.
    pub fn is_empty(&self) -> bool {
        self.by_key.is_empty()
    }

    /// How many vectors were encoded since the last [`take_unsaved`](Self::take_unsaved).
    pub fn unsaved(&self) -> usize {
        self.unsaved.len()
    }

    /// The unsaved vectors as one record for [`restore`](Self::restore). They count as saved from now on.
    pub fn take_unsaved(&mut self) -> Vec<u8> {
        let mut record = Vec::with_capacity(TAG.len() + self.unsaved.len() * ENTRY_BYTES + size_of::<u32>());
        record.extend(TAG);
        for key in self.unsaved.drain(..) {
            record.extend(key.to_le_bytes());
            record.extend(self.by_key[&key].levels().map(i8::cast_unsigned));
        }
        record.extend(crc32fast::hash(&record).to_le_bytes());
        record
    }

    /// Adds the vectors of a saved record. A damaged record, or one from another model, adds none and gives `false`.
    pub fn restore(&mut self, record: &[u8]) -> bool {
        let Some(entries) = entries(record) else { return false };
        self.by_key.extend(entries.iter().map(|entry| {
            let key = u64::from_le_bytes(std::array::from_fn(|i| entry[i]));
            (key, Vector::from_levels(std::array::from_fn(|i| entry[KEY_BYTES + i].cast_signed())))
        }));
        true
    }
}

fn key(text: &str) -> u64 {
    xxh3_64(text.as_bytes())
}

fn entries(record: &[u8]) -> Option<&[[u8; ENTRY_BYTES]]> {
    let (body, checksum) = record.split_last_chunk()?;
    let (entries, rest) = body.strip_prefix(&TAG)?.as_chunks();
    (rest.is_empty() && crc32fast::hash(body) == u32::from_le_bytes(*checksum)).then_some(entries)
}
