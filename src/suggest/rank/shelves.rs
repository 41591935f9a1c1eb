//! The folders that bookmarks may go to, and learning what each holds.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::index::{Bulk, Index, distinct};
use super::page::{Page, head};
use super::reader::{self, Doc, Reader};
use super::words;
use crate::suggest::embed::{DIMS, Vector};
use crate::suggest::{Brief, Lesson};
use crate::tree::{Key, Target};

/// How many filed bookmarks are learned from, unless that leaves too few for each folder.
const EXAMPLES: usize = 3000;
const FEWEST_PER_FOLDER: usize = 3;
const MOST_PER_FOLDER: usize = 150;
const NAME_LENGTH: usize = 200;
const WEIGHED_PER_SLICE: usize = 1000;

/// A destination: one of the person's folders, or a heading of a recipe.
pub struct Shelf {
    pub target: Target,
    pub name: String,
    pub description: String,
    /// Whether it is on the account's side of Chromium's roots.
    pub account: bool,
    /// The nearest shelf above it. It comes earlier in the list.
    pub parent: Option<usize>,
    /// How many bookmarks it holds directly, and with the shelves below it.
    pub size: usize,
    pub size_below: usize,
    pub has_children: bool,
    /// Its positions among the examples.
    pub examples: Range<usize>,
    pub bulk: Bulk,
}

#[derive(Default)]
pub struct Shelves {
    pub list: Vec<Shelf>,
    pub by_folder: FxHashMap<Key, usize>,
    /// How many bookmarks all the shelves hold.
    pub filed: usize,
    pub examples: Vec<Doc>,
    /// For each example.
    pub shelf_of: Vec<usize>,
    pub index: Index,
    /// For each shelf: its name's vector, and that less what all names share.
    pub labels: Vec<Vector>,
    pub distinct_labels: Vec<Vector>,
    /// For a run of letters: the shelves with it in their name, and its share of that name.
    pub spellings: FxHashMap<u32, Vec<(usize, f32)>>,
    chosen: Vec<Key>,
    weighed: usize,
}

impl Shelves {
    pub fn new(brief: &Brief) -> Shelves {
        let mut shelves = Shelves::default();
        let mut members = Vec::new();
        for (target, description) in destinations(brief) {
            let held = if target.is_new() { &[] } else { brief.tree.child_keys(target.base) };
            let is_page = |key: &Key| brief.tree[*key].url().is_some_and(|url| url.starts_with("http"));
            let is_loose = held.first().is_some_and(|&first| brief.is_loose(first));
            members.push(held.iter().copied().filter(|key| !is_loose && is_page(key)).collect::<Vec<_>>());
            shelves.push(brief, target, description, members[members.len() - 1].len());
        }
        shelves.choose_examples(brief, &members);
        shelves
    }

    fn push(&mut self, brief: &Brief, target: Target, description: String, size: usize) {
        let (tree, position) = (&brief.tree, self.list.len());
        let is_above = |shelf: &Shelf| shelf.target.base == target.base && target.new.starts_with(&shelf.target.new);
        let heading_above = target.is_new().then(|| self.list.iter().rposition(is_above)).flatten();
        let parent =
            heading_above.or_else(|| tree.lineage(target.base).find_map(|node| self.by_folder.get(&node.key).copied()));
        if !target.is_new() {
            self.by_folder.insert(target.base, position);
        }
        self.list.push(Shelf {
            name: target.new.last().unwrap_or(&tree[target.base].title).clone(),
            account: is_in_account(brief, target.base),
            target,
            description,
            parent,
            size,
            size_below: 0,
            has_children: false,
            examples: 0..0,
            bulk: Bulk::default(),
        });
        self.filed += size;
        for above in self.lineage(position).collect::<Vec<_>>() {
            self.list[above].size_below += size;
            self.list[above].has_children |= above != position;
        }
    }

    fn choose_examples(&mut self, brief: &Brief, members: &[Vec<Key>]) {
        let taught = taught(brief);
        let fits = |limit: &usize| members.iter().map(|held| held.len().min(*limit)).sum::<usize>() <= EXAMPLES;
        let limit = (FEWEST_PER_FOLDER..=MOST_PER_FOLDER).take_while(fits).last().unwrap_or(FEWEST_PER_FOLDER);
        for (position, (shelf, held)) in self.list.iter_mut().zip(members).enumerate() {
            let start = self.chosen.len();
            let (certain, rest): (Vec<Key>, Vec<Key>) = held.iter().partition(|key| taught.contains(key));
            self.chosen.extend(certain);
            self.chosen.extend(reader::sample(&brief.tree, rest.into_iter(), limit));
            shelf.examples = start..self.chosen.len();
            self.shelf_of.resize(self.chosen.len(), position);
        }
    }

    /// A shelf, then each above it.
    pub fn lineage(&self, shelf: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(shelf), |&shelf| self.list[shelf].parent)
    }

    /// How many texts have been read, and how many there are to read.
    pub fn progress(&self) -> (usize, usize) {
        (self.examples.len() + self.labels.len(), self.chosen.len() + self.list.len())
    }

    pub fn is_learned(&self) -> bool {
        self.weighed == self.list.len()
    }

    /// Does one slice of learning.
    pub fn learn(&mut self, reader: &mut Reader) {
        if self.examples.len() < self.chosen.len() {
            for doc in reader.read_some(&self.chosen[self.examples.len()..]) {
                self.index.count(&doc);
                self.examples.push(doc);
            }
        } else if self.labels.len() < self.list.len() {
            self.labels.extend(reader.embed_some(self.list[self.labels.len()..].iter().map(Shelf::text)));
        } else if self.index.len() < self.examples.len() {
            self.index.add_some(&self.examples);
        } else if self.distinct_labels.len() < self.labels.len() {
            self.study_names();
        } else {
            self.weigh_some();
        }
    }

    fn study_names(&mut self) {
        let mut mean = [0.0; DIMS];
        for label in &self.labels {
            mean.iter_mut()
                .zip(label.to_f32())
                .for_each(|(mean, value)| *mean += value / (self.labels.len() + 5) as f32);
        }
        for (position, (shelf, label)) in self.list.iter().zip(&self.labels).enumerate() {
            let centred: Vec<f32> = label.to_f32().iter().zip(mean).map(|(value, mean)| value - mean).collect();
            let is_read = !shelf.text().is_empty();
            self.distinct_labels.push(Vector::from_f32(if is_read { &centred } else { &[] }));
            let runs = reader::letter_runs(words::lower(head(&shelf.name, NAME_LENGTH)).collect::<Vec<_>>().iter());
            let weighed: Vec<_> = distinct(&runs).map(|run| (run[0], self.index.rarity(run[0]).powi(2))).collect();
            let total: f32 = weighed.iter().map(|(_, weight)| weight).sum();
            for (run, weight) in weighed {
                self.spellings.entry(run).or_default().push((position, weight / total));
            }
        }
    }

    fn weigh_some(&mut self) {
        let mut work = 0;
        while let Some(shelf) = self.list.get_mut(self.weighed).filter(|_| work < WEIGHED_PER_SLICE) {
            shelf.bulk = self.index.bulk(shelf.examples.clone());
            work += shelf.examples.len() + 1;
            self.weighed += 1;
        }
    }
}

impl Shelf {
    /// What the model reads of it, which for a name in another script is nothing.
    pub fn text(&self) -> String {
        let mark = if self.description.is_empty() { "" } else { ": " };
        Page::new(&format!("{}{mark}{}", self.name, self.description), "").text
    }
}

pub fn is_in_account(brief: &Brief, key: Key) -> bool {
    brief.tree.root_of(key).is_some_and(|root| root.account)
}

/// The bookmarks that sit where the person said they belong.
pub fn taught(brief: &Brief) -> FxHashSet<Key> {
    let obeyed = |lesson: &Lesson| match *lesson {
        Lesson::Belongs { bookmark, folder } if brief.tree.parent(bookmark) == Some(folder) => Some(bookmark),
        _ => None,
    };
    brief.lessons.iter().filter_map(obeyed).collect()
}

/// Each destination with its description, outer ones first.
fn destinations(brief: &Brief) -> Vec<(Target, String)> {
    let tree = &brief.tree;
    if brief.outline.is_empty() {
        let folders = tree.nodes().filter(|node| node.is_folder() && brief.is_destination(node.key));
        return folders.map(|node| (Target::existing(node.key), String::new())).collect();
    }
    let mut seen = FxHashSet::default();
    let mut headings: Vec<_> = (brief.outline.iter())
        .map(|heading| (heading.target.resolved(tree), heading.description.clone()))
        .filter(|(target, _)| {
            tree.contains(target.base) && !brief.is_closed(target.base) && seen.insert(target.clone())
        })
        .collect();
    headings.sort_by_cached_key(|(target, _)| target.path(tree).len());
    headings
}
