//! Asks the browser whether a few nodes are still as the mirror has them.

use std::collections::{BTreeMap, BTreeSet};

use super::{Lane, under_way, vet};
use crate::mirror::Value;
use crate::run::app::App;
use crate::tree::Key;

/// The index that the browser reports for each node.
pub type Indices = BTreeMap<Key, u32>;

impl App {
    /// The nodes that these tasks depend on, apart from the folders above them.
    pub(super) fn nodes_behind(&self, lane: Lane, batch: &[u64]) -> Vec<Key> {
        let (tasks, mirror) = (self.stored.tasks.of(lane), &self.stored.mirror);
        let mut keys = Vec::new();
        for change in batch.iter().map(|number| &tasks[number].change) {
            keys.push(change.key);
            if let Value::At(spot) = &change.to.value {
                // The indices of the successor and the last child show whether anything before them came or went.
                let last = mirror.tree().child_keys(spot.folder).last().copied();
                keys.extend([Some(spot.folder), last, vet::successor(change.key, spot, mirror)].into_iter().flatten());
            }
        }
        keys
    }

    /// Asks for these nodes and the folders above them. The answer has their indices if all are just as the mirror has
    /// them at this moment, so changes can be staged before it comes.
    pub(in crate::run) async fn recheck(&self, nodes: Vec<Key>) -> impl Future<Output = Option<Indices>> + use<> {
        let (mirror, bookmarks) = (&self.stored.mirror, self.ports.bookmarks.clone());
        let mut keys = BTreeSet::new();
        for node in nodes {
            mirror.lineage(node).take_while(|&key| keys.insert(key)).for_each(drop);
        }
        keys.retain(|&key| mirror.tree().parent(key).is_some());
        let expected: Option<Vec<_>> = keys.iter().map(|&key| mirror.expected(key)).collect();
        under_way(async move {
            let expected = expected?;
            let ids: Vec<_> = expected.iter().map(|node| node.id.clone()).collect();
            let live = bookmarks.read(&ids).await.ok()?;
            let confirmed = expected.iter().zip(&live).all(|(expected, live)| expected.is_met_by(live));
            confirmed.then(|| keys.into_iter().zip(live.iter().map(|live| live.index)).collect())
        })
        .await
    }
}
