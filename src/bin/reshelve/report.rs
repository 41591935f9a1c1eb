//! What `reshelve plan` prints besides Markdown: JSON, the tree, and a summary.

use indicatif::HumanCount;
use reshelve::formats::Document;
use reshelve::plan::draft::{Outline, OutlineFolder, Status, is_unprintable, one_line};
use reshelve::plan::{Decision, Proposal};
use reshelve::tree::Tree;
use serde::Serialize;

use crate::args::{RunArgs, ScopeArg};
use crate::terminal::count;

const CANDIDATES: usize = 3;

/// Scripts rely on this shape, which `docs/command-line.md` describes.
#[derive(Serialize)]
struct JsonItem<'a> {
    id: Option<&'a str>,
    url: &'a str,
    title: &'a str,
    new_title: Option<&'a str>,
    decision: Decision,
    confidence: f32,
    folder: Option<Vec<String>>,
    candidates: Vec<Vec<String>>,
    reason: &'a str,
}

/// One item to a line.
pub fn json(document: &Document, proposals: &[Proposal]) -> String {
    let tree = &document.tree;
    let line = |proposal: &Proposal| {
        let item = JsonItem {
            id: document.id(proposal.key),
            url: tree[proposal.key].url().unwrap_or_default(),
            title: &proposal.title,
            new_title: proposal.new_title.as_deref(),
            decision: if proposal.decision == Decision::Stays { Decision::Skipped } else { proposal.decision },
            // Rounding up could show an unsure item at the threshold.
            confidence: (proposal.confidence * 1000.0).floor() / 1000.0,
            folder: proposal.target.as_ref().map(|target| target.path(tree)),
            candidates: proposal.candidates.iter().take(CANDIDATES).map(|it| tree.path(it.folder)).collect(),
            reason: &proposal.reason,
        };
        format!("\n{}", printable(&serde_json::to_string(&item).expect("strings and numbers always serialize")))
    };
    format!("{{\"items\": [{}\n]}}\n", proposals.iter().map(line).collect::<Vec<_>>().join(","))
}

/// JSON escapes only the ASCII control characters, and terminals obey others too.
fn printable(json: &str) -> String {
    let mut printable = String::with_capacity(json.len());
    for c in json.chars() {
        match is_unprintable(c) {
            true => printable += &format!("\\u{:04x}", u32::from(c)),
            false => printable.push(c),
        }
    }
    printable
}

/// Every folder with its bookmarks before and after. Roots that hold nothing and get nothing are left out.
pub fn tree(outline: &Outline) -> String {
    let folders = &outline.folders;
    let mut text = String::new();
    let mut rails: Vec<&str> = Vec::new();
    for (index, folder) in folders.iter().enumerate() {
        let mut later = folders[index + 1..].iter().map(|later| later.depth);
        let is_leaf = later.clone().next().is_none_or(|depth| depth <= folder.depth);
        if folder.depth == 0 && is_leaf && folder.before == 0 && folder.items.is_empty() {
            continue;
        }
        rails.truncate(folder.depth.saturating_sub(1));
        text.extend(rails.iter().copied());
        if folder.depth > 0 {
            let has_next = later.find(|&depth| depth <= folder.depth) == Some(folder.depth);
            text += if has_next { "├─ " } else { "└─ " };
            rails.push(if has_next { "│  " } else { "   " });
        }
        text += &row(folder);
    }
    text
}

fn row(folder: &OutlineFolder) -> String {
    let name = Some(one_line(&folder.name)).filter(|name| !name.is_empty()).unwrap_or_else(|| "(no name)".into());
    let new = if folder.is_new { " (new)" } else { "" };
    let after = if folder.after == folder.before { String::new() } else { format!(" → {}", folder.after) };
    let unsure = match folder.items.iter().filter(|item| item.status == Status::LeftOut).count() {
        0 => String::new(),
        unsure => format!(", {unsure} to review"),
    };
    format!("{name}{new}  {}{after}{unsure}\n", folder.before)
}

pub fn summary(tree: &Tree, proposals: &[Proposal], args: &RunArgs) -> String {
    let decided = |decision| proposals.iter().filter(|proposal| proposal.decision == decision).count();
    let (sure, unsure) = (decided(Decision::Auto), decided(Decision::Review));
    let (seen, all) = (proposals.len(), tree.bookmarks().count());
    if all == 0 {
        return "The file holds no bookmarks.".to_owned();
    }
    let [looked_at, sure, unsure, left] = [seen, sure, unsure, seen - sure - unsure].map(|it| HumanCount(it as u64));
    let outcome = match seen {
        0 => format!("Found nothing to file among {}.", count(all, "bookmark")),
        _ => format!(
            "Looked at {looked_at} of {}: {sure} sure, {unsure} to review, {left} left in place.",
            count(all, "bookmark")
        ),
    };
    let wider = args.scope == ScopeArg::Loose && seen * 2 < all;
    outcome + if wider { " To check the filed ones too, add --scope everything." } else { "" }
}
