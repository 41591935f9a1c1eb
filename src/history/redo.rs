//! What was undone, kept until the next step so that it can be redone.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Entry, EntryId, History, Rewind, SessionId, schedule};
use crate::mirror::{Change, Mirror, Slot};
use crate::records::{Parts, Table};

#[derive(Debug, Default)]
pub struct Stack {
    undos: Table<u64, Undone, 1>,
    /// What each undo really wrote, by its number.
    writes: Table<u64, (u64, Change)>,
}

/// All that one undo did to the history.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Undone {
    pub caption: String,
    pub entries: BTreeSet<EntryId>,
    pub rulings: Vec<u64>,
    pub sessions: Vec<SessionId>,
    /// Standing entries as they were before it changed them.
    pub patched: Vec<(EntryId, Entry)>,
}

impl Stack {
    pub fn parts(&mut self) -> Parts<'_> {
        vec![("kept/undos", &mut self.undos), ("kept/undo-writes", &mut self.writes)]
    }
}

impl History {
    /// What Redo would bring back.
    pub fn redo_caption(&self) -> Option<&str> {
        Some(&self.redo.undos.last_key_value()?.1.caption)
    }

    /// Marks the latest undo as never having happened, and gives the changes that make it so.
    pub fn redo(&mut self, mirror: &Mirror) -> Option<Rewind> {
        let number = *self.redo.undos.last_key_value()?.0;
        let undone = self.redo.undos.remove(number)?;
        for (id, earlier) in undone.patched.iter().rev() {
            self.entries.edit(*id, |entry| *entry = earlier.clone());
        }
        self.mark(&undone, false);
        let writes = self.redo.writes.select(|(undo, _)| *undo == number);
        let changes = writes.into_iter().filter_map(|id| Some(self.redo.writes.remove(id)?.1.reversed()));
        Some(Rewind { changes: schedule(changes, mirror), left: Vec::new() })
    }

    /// Records a write of the latest undo.
    pub fn record_undoing(&mut self, change: Change) -> u64 {
        let undo = self.redo.undos.last_key_value().map_or(u64::MAX, |(&number, _)| number);
        self.redo.writes.push((undo, change))
    }

    pub fn retract_undoing(&mut self, id: u64) {
        self.redo.writes.remove(id);
    }

    /// Lets the latest undo's entries on these fields stand again, since it will not write them. They can be undone later.
    pub fn leave_standing(&mut self, unwritten: &BTreeSet<Slot>) {
        let Some((_, undone)) = self.redo.undos.last_key_value() else { return };
        for &id in &undone.entries {
            let Some(entry) = self.entries.get(&id).filter(|entry| unwritten.contains(&entry.change.slot())) else {
                continue;
            };
            self.sessions.edit(entry.step.session, |session| session.undone = false);
            self.entries.edit(id, |entry| entry.undone = false);
        }
    }

    pub(super) fn push_undone(&mut self, undone: Undone) {
        self.mark(&undone, true);
        self.redo.undos.push(undone);
    }

    pub(super) fn patch(&mut self, id: EntryId, undone: &mut Undone, change: impl FnOnce(&mut Entry)) {
        undone.patched.push((id, self.entries[&id].clone()));
        self.entries.edit(id, change);
    }

    /// Drops all that is undone, and gives back its sessions.
    pub(super) fn forget_undone(&mut self) -> Vec<SessionId> {
        let sessions = self.sessions.select(|session| session.undone);
        if !self.redo.undos.take().is_empty() || !sessions.is_empty() {
            self.redo.writes.take();
            self.entries.retain(|_, entry| !entry.undone);
            self.rulings.retain(|_, ruling| !ruling.undone);
            self.sessions.retain(|_, session| !session.undone);
        }
        sessions
    }

    fn mark(&mut self, undo: &Undone, undone: bool) {
        undo.entries.iter().for_each(|&id| self.entries.edit(id, |entry| entry.undone = undone));
        undo.rulings.iter().for_each(|&id| self.rulings.edit(id, |ruling| ruling.undone = undone));
        undo.sessions.iter().for_each(|&id| self.sessions.edit(id, |session| session.undone = undone));
    }
}
