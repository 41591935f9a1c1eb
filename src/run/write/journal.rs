//! The writes that the browser may not have made, or may yet lose.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use crate::mirror::{Action, Change, Held, Mirror, Sighting, Slot, Value};
use crate::ports::{Flavor, Millis};
use crate::records::{Parts, Single, Table};

/// Chromium saves its bookmarks a few seconds late. After this long it surely has.
const SETTLES_AFTER: Millis = 60_000;

#[derive(Default)]
pub struct Journal {
    rows: Table<u64, Row>,
    /// The start of the browser that the rows were written in.
    boot: Single<String>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Row {
    change: Change,
    at: Millis,
    /// The browser has answered the call.
    confirmed: bool,
}

/// What became of the writes that were in doubt.
pub struct Verdict {
    /// Fields whose last write the browser does not have.
    pub lost: Vec<Slot>,
    pub restarted: bool,
}

impl Journal {
    pub fn parts(&mut self) -> Parts<'_> {
        vec![("work/journal", &mut self.rows), ("work/boot", &mut self.boot)]
    }

    pub fn intend(&mut self, change: Change, now: Millis) -> u64 {
        self.rows.push(Row { change, at: now, confirmed: false })
    }

    /// Notes that the browser made a write, and what it stored.
    pub fn confirm(&mut self, row: u64, written: Change, flavor: Flavor, now: Millis) {
        match flavor {
            Flavor::Chromium => self.rows.insert(row, Row { change: written, at: now, confirmed: true }),
            Flavor::Firefox => self.strike(row),
        }
    }

    pub fn strike(&mut self, row: u64) {
        self.rows.remove(row);
    }

    /// Forgets the writes to fields that the person has changed since.
    pub fn forget(&mut self, overridden: &FxHashSet<Slot>) {
        if !overridden.is_empty() {
            self.rows.retain(|_, row| !overridden.contains(&row.change.slot()));
        }
    }

    pub fn settle(&mut self, now: Millis) {
        while let Some((&oldest, row)) = self.rows.first_key_value()
            && row.confirmed
            && now - row.at >= SETTLES_AFTER
        {
            self.strike(oldest);
        }
    }

    pub fn unconfirmed(&self) -> Vec<Change> {
        self.rows.values().filter(|row| !row.confirmed).map(|row| row.change.clone()).collect()
    }

    pub fn is_unsaved(&self) -> bool {
        self.rows.is_unsaved()
    }

    /// When all of it will have settled.
    pub fn settles_at(&self) -> Option<Millis> {
        Some(self.rows.last_key_value()?.1.at + SETTLES_AFTER)
    }

    /// Compares the writes in doubt with the browser's tree, and leaves none in doubt.
    ///
    /// A dead worker leaves only its last batch in doubt, and a dead browser all that had not settled.
    pub fn judge(
        &mut self,
        sighting: &mut Sighting,
        mirror: &Mirror,
        boot: String,
        flavor: Flavor,
        now: Millis,
    ) -> Verdict {
        let restarted = *self.boot != boot;
        let numbers = self.rows.select(|row| restarted || !row.confirmed);
        let rows: Vec<Row> = numbers.iter().filter_map(|&number| self.rows.remove(number)).collect();
        for row in rows.iter().filter(|row| !row.confirmed && row.change.action() == Action::Create) {
            mirror.known(row.change.key).inspect(|known| sighting.adopt(row.change.key, known, row.at));
        }
        let changes: Vec<&Change> = rows.iter().map(|row| &row.change).collect();
        let (first_lost, mut lost) = lost_suffix(&changes, sighting);
        // A call that was never answered needs no suffix: what looks like a later write may be the person's doing.
        let shows = |change: &Change, held: &Held| sighting.shows(change.key, &held.value);
        let unanswered = rows[..first_lost].iter().filter(|row| !row.confirmed).map(|row| &row.change);
        lost.extend(unanswered.filter(|it| shows(it, &it.from) && !shows(it, &it.to)).map(Change::slot));
        if restarted {
            self.boot.set(boot);
        } else {
            let made =
                numbers.into_iter().zip(rows).take(first_lost).filter(|(_, row)| !lost.contains(&row.change.slot()));
            made.for_each(|(number, row)| self.confirm(number, row.change, flavor, now));
        }
        Verdict { lost: lost.into_iter().collect(), restarted }
    }
}

/// The start of the longest suffix of `changes` whose fields all hold their earlier values, and those fields.
fn lost_suffix(changes: &[&Change], sighting: &Sighting) -> (usize, BTreeSet<Slot>) {
    // A field with a value that none of the writes explains was changed by the person, and is no evidence either way.
    let explains =
        |change: &&&Change| [&change.from, &change.to].iter().any(|held| sighting.shows(change.key, &held.value));
    let telling: FxHashSet<Slot> = changes.iter().filter(explains).map(|change| change.slot()).collect();

    let mut first_lost = changes.len();
    let mut against = FxHashSet::default();
    for (index, change) in changes.iter().enumerate().rev().filter(|(_, change)| telling.contains(&change.slot())) {
        match sighting.shows(change.key, &change.from.value) {
            true => against.remove(&change.slot()),
            false => against.insert(change.slot()),
        };
        if against.is_empty() {
            first_lost = index;
        }
    }

    let suffix = &changes[first_lost..];
    let last: BTreeMap<Slot, &Value> = suffix.iter().map(|change| (change.slot(), &change.to.value)).collect();
    // Writes that cancel out leave nothing to repair, so any new order among their nodes is the person's.
    let first: BTreeMap<Slot, &Value> = suffix.iter().rev().map(|change| (change.slot(), &change.from.value)).collect();

    // A missing folder comes back with the first node that needs it. If none does, the person deleted it with them all.
    let entered: FxHashSet<_> = last.values().filter_map(|value| value.folder()).collect();
    let implied =
        |&(key, _): &Slot, value: &Value| value.folder().is_some() && !sighting.has(key) && entered.contains(&key);
    let lost = last
        .into_iter()
        .filter(|(slot, value)| telling.contains(slot) && first[slot] != *value && !implied(slot, value));
    (first_lost, lost.map(|(slot, _)| slot).collect())
}
