//! What makes a recipe usable, whether it comes from a file or from the editor.

use std::collections::BTreeMap;

use serde::Serialize;
use tsify::Tsify;

use super::{Recipe, path};
use crate::plan::draft::one_line;

pub const MAX_FOLDERS: usize = 2_000;
pub const MAX_RULES: usize = 2_000;
pub const MAX_LEVELS: usize = 20;
pub const MAX_NAME: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Fault {
    pub part: Part,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
#[serde(tag = "type", content = "index", rename_all = "snake_case")]
pub enum Part {
    Name,
    Threshold,
    Folders,
    Folder(usize),
    Rule(usize),
}

impl Recipe {
    /// The recipe in its usual spelling, or all that is wrong with it.
    pub fn checked(mut self) -> Result<Self, Vec<Fault>> {
        let mut faults = Vec::new();
        let mut fault = |part, message: String| faults.push(Fault { part, message });
        for text in [&mut self.id, &mut self.name, &mut self.description] {
            *text = one_line(text);
        }
        if self.name.is_empty() {
            fault(Part::Name, "The recipe needs a name.".into());
        } else if self.name.chars().count() > MAX_NAME {
            fault(Part::Name, format!("The name is over the limit of {MAX_NAME} characters."));
        }
        if !(0.5..=1.0).contains(&self.threshold) {
            fault(Part::Threshold, format!("The threshold must be between 0.5 and 1, not {}.", self.threshold));
        }
        if self.folders.is_empty() {
            fault(Part::Folders, "The recipe needs at least one folder.".into());
        } else if self.folders.len() > MAX_FOLDERS {
            fault(Part::Folder(MAX_FOLDERS), format!("A recipe holds at most {MAX_FOLDERS} folders."));
        }
        if self.rules.len() > MAX_RULES {
            fault(Part::Rule(MAX_RULES), format!("A recipe holds at most {MAX_RULES} rules."));
        }

        let mut listed = BTreeMap::new();
        for (index, folder) in self.folders.iter_mut().enumerate() {
            folder.description = one_line(&folder.description);
            match checked_path(&folder.path) {
                Ok(path) if listed.contains_key(&path::folded(&path)) => {
                    fault(Part::Folder(index), format!("The folder “{path}” is listed twice. Keep one."));
                }
                Ok(path) => folder.path = listed.entry(path::folded(&path)).or_insert(path).clone(),
                Err(message) => fault(Part::Folder(index), message),
            }
        }
        for (index, rule) in self.rules.iter_mut().enumerate() {
            let checked = rule.clone().checked().and_then(|rule| match listed.get(&path::folded(&rule.folder)) {
                Some(folder) => Ok(super::Rule { folder: folder.clone(), ..rule }),
                None => Err(format!("“{}” is not one of the recipe's folders. Add it, or name another.", rule.folder)),
            });
            match checked {
                Ok(checked) => *rule = checked,
                Err(message) => fault(Part::Rule(index), message),
            }
        }
        if faults.is_empty() { Ok(self) } else { Err(faults) }
    }
}

pub fn checked_path(typed: &str) -> Result<String, String> {
    let names = path::split(typed);
    if names.iter().all(String::is_empty) {
        Err("A folder needs a name.".into())
    } else if names.iter().any(String::is_empty) {
        Err(format!("“{}” has a level with no name. For a slash within a name, write //.", one_line(typed)))
    } else if names.len() > MAX_LEVELS {
        Err(format!("This folder is deeper than a recipe's limit of {MAX_LEVELS} levels."))
    } else if names.iter().any(|name| name.chars().count() > MAX_NAME) {
        Err(format!("This folder's name is over the limit of {MAX_NAME} characters."))
    } else {
        Ok(path::join(&names))
    }
}
