//! `--recipe`: a recipe's file, or the name of a starter.

use std::collections::BTreeMap;
use std::path::Path;

use reshelve::plan::recipe::{IfExists, Placement, Recipe};
use reshelve::plan::{Order, Settings, scope};
use reshelve::tree::{Target, Tree};
use reshelve::{Error, Result};

use crate::files;
use crate::terminal::{count, say};

const PROBLEMS_SHOWN: usize = 20;

/// A file goes before a starter of the same name.
pub fn load(path: &Path) -> Result<Recipe> {
    if !path.is_file() && !files::is_standard_stream(path) {
        let mut starters = Recipe::starters();
        if let Some(at) = starters.iter().position(|starter| path.as_os_str().eq_ignore_ascii_case(&starter.name)) {
            return Ok(starters.swap_remove(at));
        } else if !path.exists() {
            let names: Vec<_> = starters.iter().map(|starter| starter.name.to_lowercase()).collect();
            return Err(files::about(path, &format!("There is no such file. The starters are {}.", names.join(", "))));
        }
    }
    Recipe::read(&files::read_text(path)?).map_err(|problems| {
        for problem in problems.iter().take(PROBLEMS_SHOWN) {
            say(&files::about(path, &format!("line {}: {}", problem.line, problem.message)).to_string());
        }
        Error::Input(format!("The recipe has {} to correct, so nothing was written.", count(problems.len(), "problem")))
    })
}

/// The recipe's folders go where new folders would, and merge with those that are there.
pub fn order(recipe: &Recipe, tree: &Tree, settings: &Settings) -> Order {
    let brief = Order::blank_brief(tree.clone(), settings);
    let home = *brief.homes.first().expect("a file's tree has an Other root");
    let placement = Placement::new(recipe, tree, Target::existing(home), IfExists::Merge, &BTreeMap::new());
    let bookmarks = scope::bookmarks(tree, &settings.scope, &brief.closed);
    recipe.order(brief, &bookmarks, &placement)
}
