//! Numbered rows, stored in pages.

use std::collections::BTreeSet;
use std::ops::Deref;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Edits, Numbered, Part, Rows, seal};

/// A table of changes, which come and go hundreds at a time. The browsers charge for each record, not for its size.
pub type Log<V> = Table<u64, V, 256>;

/// `PAGE` rows share a record. Pages of another size are read too, and the next save rewrites them.
#[derive(Debug)]
pub struct Table<K, V, const PAGE: u64 = 64> {
    rows: Rows<K, V, PAGE>,
    changed: BTreeSet<u64>,
}

impl<K, V, const PAGE: u64> Default for Table<K, V, PAGE> {
    fn default() -> Self {
        Self { rows: Rows::default(), changed: BTreeSet::new() }
    }
}

impl<K, V, const PAGE: u64> Deref for Table<K, V, PAGE> {
    type Target = Rows<K, V, PAGE>;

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
        if let Some(row) = self.rows.get_mut(key) {
            self.changed.insert(key.number() / PAGE);
            change(row);
        }
    }

    pub fn edit_all(&mut self, change: impl FnMut(&mut V)) {
        self.changed.extend(self.rows.pages());
        self.rows.iter_mut().map(|(_, row)| row).for_each(change);
    }

    /// Lets rows change how they are held in memory. What is stored of them must stay the same.
    pub fn compact(&mut self, mut change: impl FnMut(K, &mut V)) {
        self.rows.iter_mut().for_each(|(key, row)| change(key, row));
    }

    pub fn remove(&mut self, key: K) -> Option<V> {
        self.rows.remove(key).inspect(|_| _ = self.changed.insert(key.number() / PAGE))
    }

    pub fn retain(&mut self, mut keep: impl FnMut(K, &V) -> bool) {
        let unwanted: Vec<K> = self.rows.iter().filter(|&(&key, row)| !keep(key, row)).map(|(&key, _)| key).collect();
        unwanted.into_iter().for_each(|key| drop(self.remove(key)));
    }

    /// Removes all rows, and gives them back.
    pub fn take(&mut self) -> Rows<K, V, PAGE> {
        self.changed.extend(self.rows.pages());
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
    fn read_page(&mut self, page: u64, json: &str) -> serde_json::Result<()> {
        let rows: Vec<(K, V)> = serde_json::from_str(json)?;
        for home in rows.iter().map(|(key, _)| key.number() / PAGE).filter(|&home| home != page) {
            self.changed.extend([page, home]);
        }
        rows.into_iter().for_each(|(key, row)| self.rows.insert(key, row));
        Ok(())
    }

    fn unsaved(&self, name: &str, edits: &mut Edits) {
        for &page in &self.changed {
            let rows: Vec<_> = self.rows.page(page).collect();
            edits.push((format!("{name}/{page}"), (!rows.is_empty()).then(|| seal(&rows))));
        }
    }

    fn mark_saved(&mut self) {
        self.changed.clear();
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::records::load;

    type Records = BTreeMap<String, Vec<u8>>;

    fn open<const PAGE: u64>(records: &Records) -> Table<u64, u64, PAGE> {
        let mut table = Table::default();
        assert!(load(vec![("rows", &mut table)], records.clone().into_iter().collect()).is_empty());
        table
    }

    /// Opens the records with this size of page, changes the rows and saves them.
    fn change<const PAGE: u64>(records: &mut Records, change: impl FnOnce(&mut Table<u64, u64, PAGE>)) {
        let (mut table, mut edits) = (open(records), Edits::new());
        change(&mut table);
        table.unsaved("rows", &mut edits);
        for (name, bytes) in edits {
            match bytes {
                Some(bytes) => records.insert(name, bytes),
                None => records.remove(&name),
            };
        }
    }

    #[test]
    fn no_row_is_lost_or_revived_when_the_size_of_a_page_changes() {
        let mut records = Records::new();
        change::<2>(&mut records, |table| (0..8).for_each(|row| _ = table.push(row)));
        change::<4>(&mut records, |table| table.insert(2, 20));
        assert_eq!(records.len(), 2);
        change::<3>(&mut records, |table| _ = table.remove(7));

        let table = open::<3>(&records);
        assert_eq!(table.values().copied().collect::<Vec<_>>(), [0, 1, 20, 3, 4, 5, 6]);
        assert!(!table.is_unsaved());
    }
}
