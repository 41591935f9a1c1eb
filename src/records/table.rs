//! Numbered rows, stored in pages.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Deref;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Edits, Part, seal};
use crate::tree::Key;

/// A row's key. Rows with close numbers share a page.
pub trait Numbered: Copy + Ord {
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

/// A table of changes, which come and go hundreds at a time. The browsers charge for each record, not for its size.
pub type Log<V> = Table<u64, V, 256>;

/// Reads like a `BTreeMap`. `PAGE` rows share a record, and it is part of the stored format.
#[derive(Debug)]
pub struct Table<K, V, const PAGE: u64 = 64> {
    rows: BTreeMap<K, V>,
    changed: BTreeSet<u64>,
}

impl<K, V, const PAGE: u64> Default for Table<K, V, PAGE> {
    fn default() -> Self {
        Self { rows: BTreeMap::new(), changed: BTreeSet::new() }
    }
}

impl<K, V, const PAGE: u64> Deref for Table<K, V, PAGE> {
    type Target = BTreeMap<K, V>;

    fn deref(&self) -> &Self::Target {
        &self.rows
    }
}

impl<K: Numbered, V, const PAGE: u64> Table<K, V, PAGE> {
    pub fn insert(&mut self, key: K, value: V) {
        self.changed.insert(key.number() / PAGE);
        self.rows.insert(key, value);
    }

    /// Adds a row after the last.
    pub fn push(&mut self, value: V) -> K {
        let key = K::from_number(self.rows.last_key_value().map_or(0, |(key, _)| key.number() + 1));
        self.insert(key, value);
        key
    }

    /// Changes a row, if it is there.
    pub fn edit(&mut self, key: K, change: impl FnOnce(&mut V)) {
        if let Some(row) = self.rows.get_mut(&key) {
            self.changed.insert(key.number() / PAGE);
            change(row);
        }
    }

    pub fn edit_all(&mut self, change: impl FnMut(&mut V)) {
        self.changed.extend(self.rows.keys().map(|key| key.number() / PAGE));
        self.rows.values_mut().for_each(change);
    }

    pub fn remove(&mut self, key: K) -> Option<V> {
        self.rows.remove(&key).inspect(|_| _ = self.changed.insert(key.number() / PAGE))
    }

    pub fn retain(&mut self, mut keep: impl FnMut(K, &V) -> bool) {
        self.rows.retain(|&key, value| {
            let kept = keep(key, value);
            if !kept {
                self.changed.insert(key.number() / PAGE);
            }
            kept
        });
    }

    /// Removes all rows, and gives them back.
    pub fn take(&mut self) -> BTreeMap<K, V> {
        self.changed.extend(self.rows.keys().map(|key| key.number() / PAGE));
        std::mem::take(&mut self.rows)
    }

    pub fn is_unsaved(&self) -> bool {
        !self.changed.is_empty()
    }

    /// The keys of the rows that `wanted` picks, in order.
    pub fn select(&self, mut wanted: impl FnMut(&V) -> bool) -> Vec<K> {
        self.rows.iter().filter(|(_, row)| wanted(row)).map(|(&key, _)| key).collect()
    }
}

impl<K, V, const PAGE: u64> Part for Table<K, V, PAGE>
where
    K: Numbered + Serialize + DeserializeOwned,
    V: Serialize + DeserializeOwned,
{
    fn read_page(&mut self, json: &str) -> serde_json::Result<()> {
        self.rows.extend(serde_json::from_str::<Vec<(K, V)>>(json)?);
        Ok(())
    }

    fn unsaved(&self, name: &str, edits: &mut Edits) {
        for &page in &self.changed {
            let from_start = self.rows.range(K::from_number(page * PAGE)..);
            let rows: Vec<_> = from_start.take_while(|(key, _)| key.number() / PAGE == page).collect();
            edits.push((format!("{name}/{page}"), (!rows.is_empty()).then(|| seal(&rows))));
        }
    }

    fn mark_saved(&mut self) {
        self.changed.clear();
    }
}
