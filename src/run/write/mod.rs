//! The one writer. It rechecks a batch against the browser, puts it on record, and only then makes the calls.

mod journal;
mod recover;
mod task;
mod vet;

use std::collections::{BTreeMap, BTreeSet};

pub use journal::Journal;
pub use task::{Lane, Purpose, Task, Tasks};
use vet::Vetted;

use super::app::App;
use super::job::Ledger;
use super::stored::Stored;
use crate::history::{Left, Why};
use crate::mirror::{Action, Change, Mirror, Value};
use crate::ports::{BrowserNode, Call, Flavor};
use crate::tree::Key;
use crate::{Error, Result};

/// After so many in a row the browser is taking no changes at all, as under a policy, and the job stops.
const MOST_REFUSED_BATCHES: usize = 10;

/// A batch takes about 150 ms, in which Stop is still heard. Its recheck and commit must stay a small share of that.
pub const fn batch_size(flavor: Flavor) -> usize {
    match flavor {
        Flavor::Chromium => 500,
        Flavor::Firefox => 40,
    }
}

/// A change that the mirror, the history and the journal already hold.
struct Staged {
    number: u64,
    task: Task,
    change: Change,
    call: Option<Call>,
    row: u64,
    /// Its entry in the history, or its record for redo.
    record: u64,
}

impl App {
    /// Writes the next batch of a lane. That it was written goes on record with the next commit.
    pub async fn write_batch(&mut self, lane: Lane) -> Result<()> {
        let mut batch = self.next_batch(lane);
        let mut indices = self.recheck(&batch).await;
        if indices.is_none() {
            self.refresh().await?;
            batch = self.next_batch(lane);
            indices = self.recheck(&batch).await;
        }
        let staged = self.stage(lane, batch, &indices.unwrap_or_default());
        self.commit().await?;

        let calls: Vec<Call> = staged.iter().filter_map(|staged| staged.call.clone()).collect();
        let mut results = self.ports.bookmarks.write(&calls).await.into_iter();
        let (mut written, mut refusal) = (Vec::new(), None);
        for staged in staged {
            match staged.call.as_ref().and_then(|_| results.next()).unwrap_or(Ok(None)) {
                Ok(live) => written.push(self.acknowledge(staged, live)),
                Err(error) => {
                    refusal = Some(error.clone());
                    self.retract(lane, staged, error);
                }
            }
        }
        if !written.is_empty() {
            self.refused_batches = 0;
        }
        let Some(error) = refusal else { return Ok(()) };
        self.realign(&written).await?;
        self.refused_batches += 1;
        if self.refused_batches < MOST_REFUSED_BATCHES { Ok(()) } else { self.commit().await.and(Err(error)) }
    }

    fn next_batch(&mut self, lane: Lane) -> Vec<(u64, Task)> {
        let Stored { tasks, mirror, .. } = &mut self.stored;
        let mut batch: Vec<(u64, Task)> = Vec::new();
        for (&number, task) in tasks.lane(lane).iter().take(batch_size(self.ports.bookmarks.flavor())) {
            // Whether it is needed depends on how the browser takes the move before it.
            if task.only_in.is_some() && batch.last().is_some_and(|(_, last)| last.change.key == task.change.key) {
                continue;
            }
            let alone = goes_alone(&task.change, mirror);
            if !alone || batch.is_empty() {
                batch.push((number, task.clone()));
            }
            if alone {
                break;
            }
        }
        batch
    }

    /// The browser's index for each node that the batch depends on, if it has them all just as the mirror does.
    async fn recheck(&self, batch: &[(u64, Task)]) -> Option<BTreeMap<Key, u32>> {
        let (mirror, tree) = (&self.stored.mirror, self.stored.mirror.tree());
        let mut keys = BTreeSet::new();
        for (_, Task { change, .. }) in batch {
            keys.extend(mirror.lineage(change.key));
            if let Value::At(spot) = &change.to.value {
                // The indices of the successor and the last child show whether anything before them came or went.
                keys.extend(mirror.lineage(spot.folder).chain(tree.child_keys(spot.folder).last().copied()));
                keys.extend(vet::successor(change.key, spot, mirror));
            }
        }
        keys.retain(|&key| tree.parent(key).is_some());
        let ids: Option<Vec<_>> = keys.iter().map(|&key| mirror.id(key).cloned()).collect();
        let live = self.ports.bookmarks.read(&ids?).await.ok()?;
        keys.into_iter().zip(live).map(|(key, live)| mirror.confirms(key, &live).then_some((key, live.index))).collect()
    }

    fn stage(&mut self, lane: Lane, batch: Vec<(u64, Task)>, indices: &BTreeMap<Key, u32>) -> Vec<Staged> {
        let (flavor, now) = (self.ports.bookmarks.flavor(), self.now());
        let mut staged = Vec::new();
        for (number, task) in batch {
            let vetted = vet::vet(&task, &self.stored.mirror);
            let creates = |change: &Change| change.action() == Action::Create;
            if matches!(&vetted, Ok(Vetted::Write(it) | Vetted::First(it)) if creates(it)) && !staged.is_empty() {
                break;
            }
            if !matches!(vetted, Ok(Vetted::First(_))) {
                self.stored.tasks.lane(lane).remove(number);
            }
            let change = match vetted {
                Ok(Vetted::Write(change) | Vetted::First(change)) => change,
                Ok(Vetted::Needless) => continue,
                Err(why) => {
                    self.leave(lane, &task, why);
                    continue;
                }
            };
            let Stored { mirror, history, journal, .. } = &mut self.stored;
            let call = vet::call_for(&change, mirror, flavor, |key| indices.get(&key).copied());
            let record = match task.purpose {
                Purpose::File(step) | Purpose::Restore(step) => {
                    history.original.gain(change.key, mirror);
                    history.record(step, change.clone())
                }
                Purpose::Undo => history.record_undoing(change.clone()),
                Purpose::Redo | Purpose::Repair => 0,
            };
            mirror.apply(&change);
            let (row, is_last) = (journal.intend(change.clone(), now), creates(&change));
            self.account(lane, &task, |ledger, mirror| ledger.did(&change, mirror));
            staged.push(Staged { number, task, change, call, row, record });
            if is_last {
                break;
            }
        }
        staged
    }

    fn acknowledge(
        &mut self,
        Staged { task, mut change, row, record, .. }: Staged,
        live: Option<BrowserNode>,
    ) -> Change {
        let (flavor, now) = (self.ports.bookmarks.flavor(), self.now());
        let Stored { mirror, history, journal, .. } = &mut self.stored;
        if let Some(live) = live {
            if matches!(&change.to.value, Value::Titled(title) if *title != live.title) {
                change.to.value = Value::Titled(live.title.clone());
                if matches!(task.purpose, Purpose::File(_) | Purpose::Restore(_)) {
                    history.amend(record, Some(change.clone()));
                }
            }
            mirror.acknowledge(&change, live);
        }
        journal.confirm(row, change.clone(), flavor, now);
        change
    }

    /// Takes back a change that the browser refused. Its task gets one more try, against a fresh look at the tree.
    fn retract(&mut self, lane: Lane, Staged { number, task, change, row, record, .. }: Staged, error: Error) {
        self.account(lane, &task, |ledger, mirror| ledger.did_not(&change, mirror));
        let Stored { mirror, history, journal, tasks, .. } = &mut self.stored;
        mirror.retract(&change);
        journal.strike(row);
        match task.purpose {
            Purpose::File(_) | Purpose::Restore(_) => history.amend(record, None),
            Purpose::Undo => history.retract_undoing(record),
            Purpose::Redo | Purpose::Repair => {}
        }
        if !task.retried {
            return tasks.lane(lane).insert(number, Task { retried: true, ..task });
        }
        tasks.lane(lane).remove(number);
        if task.purpose == Purpose::Undo {
            history.leave_standing(&BTreeSet::from([task.change.slot()]));
        }
        let cause = match error {
            Error::Browser(cause) => cause,
            other => other.to_string(),
        };
        self.leave(lane, &task, Why::Refused(cause));
    }

    fn leave(&mut self, lane: Lane, task: &Task, why: Why) {
        let left = Left { key: task.change.key, why };
        self.account(lane, task, |ledger, mirror| ledger.leave(&left, mirror));
        if lane == Lane::Owed && matches!(task.purpose, Purpose::File(_)) && task.change.action() == Action::Move {
            self.skip_in_run(&left);
        }
    }

    /// Updates the ledger of the job that a task belongs to.
    fn account(&mut self, lane: Lane, task: &Task, update: impl FnOnce(&mut Ledger, &Mirror)) {
        let jobs = self.stored.jobs.edit();
        let ledger = match lane {
            Lane::Job => jobs.writing.as_mut().map(|writing| &mut writing.ledger),
            Lane::Owed => {
                jobs.run.as_mut().filter(|run| task.purpose == Purpose::File(run.step)).map(|run| &mut run.ledger)
            }
        };
        if let Some(ledger) = ledger {
            update(ledger, &self.stored.mirror);
        }
    }
}

/// A creation is journalled alone, so that recovery can tell which new folder is its own. An index in an uneven folder
/// holds for one call only.
fn goes_alone(change: &Change, mirror: &Mirror) -> bool {
    let hard = |folder| !mirror.tree().contains(folder) || mirror.is_uneven(folder);
    change.action() == Action::Create || change.to.value.folder().is_some_and(hard)
}
