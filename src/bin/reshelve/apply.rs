//! `reshelve apply`: carries out a plan on a copy of the file.

use std::path::Path;

use reshelve::formats::write_html;
use reshelve::plan::draft::{Item, Parsed, Plan, Status};
use reshelve::plan::scope;
use reshelve::tree::{Key, Kind, Target, Tree};
use reshelve::{Error, Result};
use rustc_hash::FxHashMap;

use crate::args::ApplyArgs;
use crate::terminal::{count, say};
use crate::{files, propose, report};

/// More than this many is most likely the plan of another file.
const PROBLEMS_SHOWN: usize = 50;

pub fn run(args: &ApplyArgs) -> Result<()> {
    let inputs = || std::iter::once(args.file.as_path()).chain(args.plan.as_deref());
    if inputs().filter(|path| files::is_standard_stream(path)).count() > 1 {
        return Err(Error::Input("Only one of the bookmarks and the plan can come from standard input.".into()));
    }
    files::check_output(&args.output, inputs())?;
    let mut document = files::read_bookmarks(&args.file)?;
    let tree = &mut document.tree;
    let plan = match &args.plan {
        Some(path) => read_plan(path, tree)?,
        None => {
            let proposals = propose::proposals(tree, &args.run)?;
            say(&report::summary(tree, &proposals, &args.run));
            propose::plan(&proposals)
        }
    };
    for item in plan.items.iter().filter(|item| item.apply && item.status(tree) == Status::Changed) {
        say(&format!("warning: “{}” was moved or renamed since planning, so it is left alone.", tree[item.key].title));
    }
    let pending = plan.pending(tree, &[]);
    let outcome = carry_out(&pending, tree);
    files::write(&args.output, &write_html(&document))?;
    say(&format!("{outcome} Wrote {}, ready to import into a browser.", args.output.display()));
    Ok(())
}

fn read_plan(path: &Path, tree: &Tree) -> Result<Plan> {
    let home = *scope::homes(tree, None).first().expect("a file's tree has an Other root");
    let Parsed { plan, problems } = Plan::from_markdown(&files::read_text(path)?, tree, home, None);
    if problems.is_empty() {
        return Ok(plan);
    }
    for problem in problems.iter().take(PROBLEMS_SHOWN) {
        say(&format!("{}: line {}: {}", path.display(), problem.line, problem.message));
    }
    let more = if problems.len() > PROBLEMS_SHOWN { " Check that it is the plan for this file." } else { "" };
    Err(Error::Input(format!(
        "The plan has {} to correct, so nothing was written.{more}",
        count(problems.len(), "line")
    )))
}

/// Says what it did.
fn carry_out(items: &[&Item], tree: &mut Tree) -> String {
    let nodes_before = tree.nodes().count();
    let mut folders = FxHashMap::default();
    let (mut moved, mut renamed) = (0, 0);
    for item in items {
        let folder = *folders.entry(&item.target).or_insert_with(|| make_folder(&item.target, tree));
        if folder != item.from {
            tree.move_to(item.key, folder, None);
            moved += 1;
        }
        if let Some(title) = &item.new_title {
            tree[item.key].title.clone_from(title);
            renamed += 1;
        }
    }
    let made = tree.nodes().count() - nodes_before;
    format!("Moved {}, renamed {renamed} and made {}.", count(moved, "bookmark"), count(made, "folder"))
}

fn make_folder(target: &Target, tree: &mut Tree) -> Key {
    let Target { base, new } = target.resolved(tree);
    new.into_iter().fold(base, |parent, name| tree.add(Some(parent), name, Kind::Folder))
}
