//! The jobs that are under way, as they are stored.

use serde::{Deserialize, Serialize};

use super::{Counts, JobKind, ReportLine, words};
use crate::history::{Left, Step, Tally};
use crate::mirror::{Change, Mirror};
use crate::suggest::provider::Usage;

/// A report lists this many of what was done, and of what was left.
const REPORT_LINES: usize = 200;

/// A writing job goes first, so that the person can review while a run goes on.
#[derive(Default, Serialize, Deserialize)]
pub struct Jobs {
    pub run: Option<Run>,
    pub writing: Option<Writing>,
}

/// Works through an order, and files or plans what it proposes.
#[derive(Serialize, Deserialize)]
pub struct Run {
    pub step: Step,
    /// Its session's title.
    pub title: String,
    /// It writes nothing, and ends in a plan.
    pub plans: bool,
    pub uses_provider: bool,
    pub stopped: Option<Stopped>,
    /// How many bookmarks its order covers.
    pub size: usize,
    /// The share of filing that is done.
    pub filed: f32,
    pub counts: Counts,
    pub usage: Usage,
    pub ledger: Ledger,
}

/// Writes tasks that were all known when it began.
#[derive(Serialize, Deserialize)]
pub struct Writing {
    pub kind: JobKind,
    /// The step that its changes are recorded in. Undo and redo are no steps.
    pub step: Option<Step>,
    /// A small action. It ends without a notice unless it left something, and the next command waits for it.
    pub quiet: bool,
    pub stopped: Option<Stopped>,
    /// How many tasks it began with.
    pub size: usize,
    pub ledger: Ledger,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Stopped {
    /// Why, unless the person stopped it.
    pub problem: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Finished,
    Early,
    /// Early, and its session is about to be undone.
    ForUndo,
}

impl Jobs {
    pub fn is_active(&self) -> bool {
        match (&self.writing, &self.run) {
            (Some(writing), _) => writing.stopped.is_none(),
            (None, run) => run.as_ref().is_some_and(|run| run.stopped.is_none()),
        }
    }

    /// Stops whatever is active. A small action is left to finish, unless there is a problem.
    pub fn stop(&mut self, problem: Option<String>) {
        let writing = self.writing.as_mut().filter(|writing| !writing.quiet || problem.is_some());
        let slots = [writing.map(|writing| &mut writing.stopped), self.run.as_mut().map(|run| &mut run.stopped)];
        for stopped in slots.into_iter().flatten() {
            stopped.get_or_insert_with(|| Stopped { problem: problem.clone() });
        }
    }

    /// A run, an applied plan or a cleanup waits for the person, and what takes changes back finishes.
    pub fn browser_restarted(&mut self) {
        let applying =
            self.writing.as_mut().filter(|writing| matches!(writing.kind, JobKind::Apply | JobKind::Cleanup));
        let slots = [applying.map(|writing| &mut writing.stopped), self.run.as_mut().map(|run| &mut run.stopped)];
        for stopped in slots.into_iter().flatten() {
            let problem = "The browser closed before this was finished. Nothing is lost. Resume to go on.";
            stopped.get_or_insert_with(|| Stopped { problem: Some(problem.to_owned()) });
        }
    }
}

impl Run {
    pub fn kind(&self) -> JobKind {
        if self.plans { JobKind::Plan } else { JobKind::Run }
    }
}

/// What a job has done, and what it has left as it is.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Ledger {
    pub tally: Tally,
    pub done: Vec<ReportLine>,
    pub left: Vec<ReportLine>,
    pub left_count: usize,
}

impl Ledger {
    pub fn did(&mut self, change: &Change, mirror: &Mirror) {
        self.tally.add(change, mirror);
        if self.done.len() < REPORT_LINES && change.from.value != change.to.value {
            self.done.push(words::change_line(change, mirror));
        }
    }

    /// Takes back [`Self::did`] for a change that the browser refused.
    pub fn did_not(&mut self, change: &Change, mirror: &Mirror) {
        self.tally.subtract(change, mirror);
        let line = words::change_line(change, mirror);
        if let Some(index) = self.done.iter().rposition(|done| *done == line) {
            self.done.remove(index);
        }
    }

    pub fn leave(&mut self, left: &Left, mirror: &Mirror) {
        self.left_count += 1;
        if self.left.len() < REPORT_LINES {
            self.left.push(words::left_line(left, mirror));
        }
    }
}
