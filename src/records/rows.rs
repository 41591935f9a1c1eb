//! An ordered map for keys that are close numbers. A `BTreeMap` that is filled in order stays half empty.

use std::collections::BTreeMap;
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
    /// Each has a slot for each of its `PAGE` numbers, and at least one row.
    pages: BTreeMap<u64, Box<[Slot<K, V>]>>,
    len: usize,
}

type Slot<K, V> = Option<(K, V)>;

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
        let (page, slot) = Self::place(*key);
        Some(&self.pages.get(&page)?[slot].as_ref()?.1)
    }

    pub fn contains_key(&self, key: &K) -> bool {
        self.get(key).is_some()
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (&K, &V)> {
        self.pages.values().flatten().flatten().map(|(key, value)| (key, value))
    }

    pub fn keys(&self) -> impl DoubleEndedIterator<Item = &K> {
        self.iter().map(|(key, _)| key)
    }

    pub fn values(&self) -> impl DoubleEndedIterator<Item = &V> {
        self.iter().map(|(_, value)| value)
    }

    pub fn into_values(self) -> impl Iterator<Item = V> {
        self.pages.into_values().flatten().flatten().map(|(_, value)| value)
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
        self.pages.get(&page).into_iter().flatten().flatten()
    }

    pub(super) fn get_mut(&mut self, key: K) -> Option<&mut V> {
        let (page, slot) = Self::place(key);
        Some(&mut self.pages.get_mut(&page)?[slot].as_mut()?.1)
    }

    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = (K, &mut V)> {
        self.pages.values_mut().flatten().flatten().map(|(key, value)| (*key, value))
    }

    pub(super) fn insert(&mut self, key: K, value: V) {
        let (page, slot) = Self::place(key);
        let slots = self.pages.entry(page).or_insert_with(|| (0..PAGE).map(|_| None).collect());
        self.len += usize::from(slots[slot].replace((key, value)).is_none());
    }

    pub(super) fn remove(&mut self, key: K) -> Option<V> {
        let (page, slot) = Self::place(key);
        let slots = self.pages.get_mut(&page)?;
        let (_, value) = slots[slot].take()?;
        self.len -= 1;
        // Rows mostly go in order, so the last slot is the likeliest to be taken.
        if slots.iter().rev().all(Option::is_none) {
            self.pages.remove(&page);
        }
        Some(value)
    }

    fn place(key: K) -> (u64, usize) {
        (key.number() / PAGE, (key.number() % PAGE) as usize)
    }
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
