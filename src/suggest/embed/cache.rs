//! Vectors kept by the hash of their text, so that no text is encoded twice.
//!
//! A saved record is a tag, any number of entries (a text's hash, then one byte a dimension), and a CRC-32 of all that.
//! Numbers are little-endian.

use rustc_hash::{FxHashMap, FxHashSet};
use xxhash_rust::xxh3::xxh3_64;

use super::{DIMS, ENCODED_TOGETHER, Encode, Encoding, FINGERPRINT, Vector};

const TAG: [u8; 8] = FINGERPRINT.to_le_bytes();
const KEY_BYTES: usize = size_of::<u64>();
const ENTRY_BYTES: usize = KEY_BYTES + DIMS;

/// Embeddings cached by content.
#[derive(Default)]
pub struct Vectors {
    by_key: FxHashMap<u64, Vector>,
    unsaved: Vec<u64>,
    under_way: Option<Encoding>,
}

impl Vectors {
    /// Does one slice of encoding: on the texts under way, or else on the first few of `wanted` that are not cached.
    pub fn advance(&mut self, encoder: &dyn Encode, wanted: impl Iterator<Item = String>) {
        let mut encoding = self.under_way.take().unwrap_or_else(|| {
            let mut seen = FxHashSet::default();
            let new = wanted.filter(|text| self.get(text).is_none() && seen.insert(key(text)));
            Encoding::of(new.take(ENCODED_TOGETHER).collect())
        });
        let Some(vectors) = encoder.advance(&mut encoding) else { return self.under_way = Some(encoding) };
        for (text, vector) in encoding.texts.iter().zip(vectors) {
            self.by_key.insert(key(text), vector);
            self.unsaved.push(key(text));
        }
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
