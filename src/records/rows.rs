//! An ordered map for keys that are close numbers. A `BTreeMap` that is filled in order stays half empty.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Index;

use crate::tree::Key;

/// A row's key. Rows with close numbers share a page.
pub trait Numbered: Copy {
    fn number(self) -> u64;
    fn from_number(number: u64) -> Self;
}

impl Numbered for u64 {
    fn number(self) -> u64 {
        self
    }

    fn from_number(number: u64) -> Self {
        number
    }
}

impl Numbered for Key {
    fn number(self) -> u64 {
        self.0.into()
    }

    fn from_number(number: u64) -> Self {
        Self(number.try_into().unwrap_or(u32::MAX))
    }
}

/// Reads like a `BTreeMap`.
#[derive(Debug)]
pub struct Rows<K, V, const PAGE: u64> {
    /// Each holds the rows of `PAGE` numbers, and at least one.
    pages: BTreeMap<u64, Page<K, V>>,
    len: usize,
}

/// Rows in order. It grows by doubling, so a full page has no spare room if `PAGE` is a power of two.
type Page<K, V> = VecDeque<(K, V)>;

impl<K, V, const PAGE: u64> Default for Rows<K, V, PAGE> {
    fn default() -> Self {
        Self { pages: BTreeMap::new(), len: 0 }
    }
}

impl<K: Numbered, V, const PAGE: u64> Rows<K, V, PAGE> {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn get(&self, key: &K) -> Option<&V> {
        let page = self.pages.get(&(key.number() / PAGE))?;
        Some(&page[find(page, *key).ok()?].1)
    }

    pub fn contains_key(&self, key: &K) -> bool {
        self.get(key).is_some()
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (&K, &V)> {
        self.pages.values().flatten().map(|(key, value)| (key, value))
    }

    pub fn keys(&self) -> impl DoubleEndedIterator<Item = &K> {
        self.iter().map(|(key, _)| key)
    }

    pub fn values(&self) -> impl DoubleEndedIterator<Item = &V> {
        self.iter().map(|(_, value)| value)
    }

    pub fn into_values(self) -> impl Iterator<Item = V> {
        self.pages.into_values().flatten().map(|(_, value)| value)
    }

    pub fn first_key_value(&self) -> Option<(&K, &V)> {
        self.iter().next()
    }

    pub fn last_key_value(&self) -> Option<(&K, &V)> {
        self.iter().next_back()
    }

    /// The numbers of the pages that hold rows.
    pub(super) fn pages(&self) -> impl Iterator<Item = u64> {
        self.pages.keys().copied()
    }

    pub(super) fn page(&self, page: u64) -> impl Iterator<Item = &(K, V)> {
        self.pages.get(&page).into_iter().flatten()
    }

    pub(super) fn get_mut(&mut self, key: K) -> Option<&mut V> {
        let page = self.pages.get_mut(&(key.number() / PAGE))?;
        let place = find(page, key).ok()?;
        Some(&mut page[place].1)
    }

    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = (K, &mut V)> {
        self.pages.values_mut().flatten().map(|(key, value)| (*key, value))
    }

    pub(super) fn insert(&mut self, key: K, value: V) {
        let page = self.pages.entry(key.number() / PAGE).or_insert_with(|| Page::with_capacity(1));
        match find(page, key) {
            Ok(place) => page[place].1 = value,
            Err(place) => {
                page.insert(place, (key, value));
                self.len += 1;
            }
        }
    }

    pub(super) fn remove(&mut self, key: K) -> Option<V> {
        let page = self.pages.get_mut(&(key.number() / PAGE))?;
        let (_, value) = page.remove(find(page, key).ok()?)?;
        self.len -= 1;
        if page.is_empty() {
            self.pages.remove(&(key.number() / PAGE));
        }
        Some(value)
    }
}

/// Where the row of `key` is, or else where it belongs.
fn find<K: Numbered, V>(page: &Page<K, V>, key: K) -> Result<usize, usize> {
    page.binary_search_by_key(&key.number(), |(key, _)| key.number())
}

impl<K: Numbered, V, const PAGE: u64> Index<&K> for Rows<K, V, PAGE> {
    type Output = V;

    fn index(&self, key: &K) -> &V {
        self.get(key).expect("the key names a row of this table")
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn neither_close_nor_scattered_rows_take_spare_room() {
        for gap in [1, 1_000_000] {
            let mut rows = Rows::<u64, u8, 64>::default();
            (0..640).for_each(|row| rows.insert(row * gap, 0));

            assert_eq!(rows.pages.values().map(Page::capacity).sum::<usize>(), 640);
        }
    }

    proptest! {
        #[test]
        fn it_reads_like_a_btree_map(edits in vec((0..24_u64, any::<Option<u8>>()), 0..120)) {
            let (mut rows, mut map) = (Rows::<u64, u8, 4>::default(), BTreeMap::new());
            for (key, value) in edits {
                if let Some(value) = value {
                    rows.insert(key, value);
                    map.insert(key, value);
                } else {
                    prop_assert_eq!(rows.remove(key), map.remove(&key));
                }
                prop_assert!(rows.iter().eq(&map) && rows.iter().rev().eq(map.iter().rev()));
                prop_assert_eq!((rows.len(), rows.get(&key)), (map.len(), map.get(&key)));
                prop_assert!(rows.pages().all(|page| rows.page(page).next().is_some()));
            }
        }
    }
}
