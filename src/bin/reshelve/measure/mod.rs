//! `reshelve measure`: how often the ranker is right on trees that people filed themselves.

mod report;
mod scores;

use std::fs;
use std::path::Path;

use reshelve::Result;
use reshelve::suggest::embed::Vectors;
use reshelve::suggest::rank::fit;
use reshelve::tree::Tree;

use crate::args::MeasureArgs;
use crate::{files, model, terminal};
use scores::Scores;

pub fn run(args: &MeasureArgs) -> Result<()> {
    let trees = read_folder(&args.dir)?;
    let folds = usize::from(args.folds.unwrap_or(1));
    if trees.len() < folds {
        let held = terminal::count(trees.len(), "export");
        return Err(files::about(&args.dir, &format!("It holds {held}, too few for {folds} folds.")));
    }
    let (ranker, mut vectors) = (model::load(args.model.as_deref())?, Vectors::default());
    if args.fit {
        return terminal::print(&fit::weights(&ranker, &Vec::from_iter(&trees), &mut vectors)?.to_string());
    }
    let bar = terminal::progress_bar(trees.len() as u64, "{pos} of {len}").with_message("Measuring");
    let mut scores = Scores::default();
    for fold in 0..folds {
        let part = |inside| trees.iter().enumerate().filter(move |(at, _)| (at % folds == fold) == inside);
        let others: Vec<&Tree> = part(false).map(|(_, tree)| tree).collect();
        let ranker = match args.folds {
            Some(_) => ranker.with_weights(fit::weights(&ranker, &others, &mut vectors)?),
            None => ranker.clone(),
        };
        for (_, tree) in part(true) {
            scores.add(tree, &ranker, &mut vectors);
            bar.inc(1);
        }
    }
    drop(bar);
    terminal::print(&report::markdown(&scores))
}

/// The tree of each export in the folder, by name. Other files are passed over with a warning.
fn read_folder(dir: &Path) -> Result<Vec<Tree>> {
    let entries = fs::read_dir(dir).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<_> =
        entries.map_err(|cause| files::about(dir, &format!("It cannot be read as a folder ({cause}).")))?;
    paths.sort();
    let mut trees = Vec::new();
    for path in paths.iter().filter(|path| path.is_file()) {
        match files::read_bookmarks(path) {
            Ok(document) => trees.push(document.tree),
            Err(error) => terminal::say(&format!("warning: left out {error}")),
        }
    }
    if trees.is_empty() { Err(files::about(dir, &"It holds no bookmark export.")) } else { Ok(trees) }
}
