//! What the person can choose.

use std::fmt::Display;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::tree::Key;
use crate::{Error, Result};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Settings {
    /// The confidence at which a bookmark moves without asking.
    pub threshold: f32,
    pub batch_size: usize,
    /// Where new folders go. `None` means the root that holds most of the person's folders.
    pub destination: Option<Key>,
    pub scope: Scope,
    /// Folders that are never read, learned from or filed into.
    pub leave_alone: Vec<Key>,
    pub tidy_titles: bool,
    /// How many levels of new folders may be nested.
    pub depth: u8,
    /// Whether the "everything" scope goes through Plan first.
    pub plan_everything: bool,
    pub sessions_kept: usize,
    pub file_on_save: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Scope {
    /// Bookmarks directly in a root or in a dump folder.
    #[default]
    Loose,
    Folders {
        folders: Vec<Key>,
    },
    Everything,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            threshold: 0.8,
            batch_size: 10,
            destination: None,
            scope: Scope::Loose,
            leave_alone: Vec::new(),
            tidy_titles: true,
            depth: 3,
            plan_everything: true,
            sessions_kept: 10,
            file_on_save: false,
        }
    }
}

impl Settings {
    pub fn validate(&self) -> Result<()> {
        within("The confidence threshold", self.threshold, 0.5..=1.0)?;
        within("The batch size", self.batch_size, 1..=500)?;
        within("The depth of new folders", self.depth, 1..=5)?;
        within("The number of sessions kept", self.sessions_kept, 1..=100)
    }
}

fn within<T: PartialOrd + Display>(name: &str, value: T, range: RangeInclusive<T>) -> Result<()> {
    if range.contains(&value) {
        return Ok(());
    }
    Err(Error::Input(format!("{name} must be between {} and {}, not {value}.", range.start(), range.end())))
}
