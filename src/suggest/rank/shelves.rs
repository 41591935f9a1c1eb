//! The folders that bookmarks may go to, and learning what each holds.

use std::collections::VecDeque;
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::index::{Bulk, Index, distinct};
use super::page::Page;
use super::reader::{self, Doc, Reader};
use crate::suggest::embed::{DIMS, Vector};
use crate::suggest::{Brief, Lesson};
use crate::tree::{Key, Target};

/// How many filed bookmarks are learned from, unless that leaves too few for each folder, and the very most.
const EXAMPLES: usize = 3000;
const MOST_EXAMPLES: usize = 8000;
const FEWEST_PER_FOLDER: usize = 3;
const MOST_PER_FOLDER: usize = 150;
const WEIGHED_PER_SLICE: usize = 400;
/// The share of a name's letters that a page must have to mention it.
pub const MENTIONED: f32 = 0.85;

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
    /// How many of those mention its name.
    pub mentions: usize,
}

/// What is kept of a filed bookmark besides its point in the index.
pub struct Example {
    pub key: Key,
    pub identity: u64,
    pub host: String,
    /// Its likeliest topic, with the chance.
    pub hunch: Option<(usize, f32)>,
}

#[derive(Default)]
pub struct Shelves {
    pub list: Vec<Shelf>,
    pub by_folder: FxHashMap<Key, usize>,
    /// How many bookmarks all the shelves hold.
    pub filed: usize,
    pub examples: Vec<Example>,
    /// It holds the examples, then each shelf's name as one more example of it.
    pub index: Index,
    /// For each position in the index.
    pub shelf_of: Vec<usize>,
    /// For each shelf: its name as a document, and that vector less what all names share.
    pub labels: Vec<Doc>,
    pub distinct_labels: Vec<Vector>,
    /// For a run of letters: the shelves with it in their name, and its share of that name.
    pub spellings: FxHashMap<u32, Vec<(usize, f32)>>,
    chosen: Vec<Key>,
    /// The examples that are read and not yet in the index.
    read: VecDeque<Doc>,
    read_count: usize,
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
            mentions: 0,
        });
        self.filed += size;
        for above in self.lineage(position).collect::<Vec<_>>() {
            self.list[above].size_below += size;
            self.list[above].has_children |= above != position;
        }
    }

    fn choose_examples(&mut self, brief: &Brief, members: &[Vec<Key>]) {
        let taught = taught(brief);
        let room = |limit: usize| if limit <= FEWEST_PER_FOLDER { MOST_EXAMPLES } else { EXAMPLES };
        let fits = |limit: &usize| members.iter().map(|held| held.len().min(*limit)).sum::<usize>() <= room(*limit);
        let limit = (1..=MOST_PER_FOLDER).take_while(fits).last().unwrap_or(1);
        for (position, (shelf, held)) in self.list.iter_mut().zip(members).enumerate() {
            let start = self.chosen.len();
            let (certain, rest): (Vec<Key>, Vec<Key>) = held.iter().partition(|key| taught.contains(key));
            self.chosen.extend(certain);
            self.chosen.extend(reader::sample(&brief.tree, rest.into_iter(), limit));
            shelf.examples = start..self.chosen.len();
            self.shelf_of.resize(self.chosen.len(), position);
        }
        self.shelf_of.extend(0..self.list.len());
    }

    /// A shelf, then each above it.
    pub fn lineage(&self, shelf: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(shelf), |&shelf| self.list[shelf].parent)
    }

    /// Whether it holds over half of all that is filed, so that to put a bookmark somewhere in it says little.
    pub fn is_vast(&self, shelf: usize) -> bool {
        self.list[shelf].size_below > self.filed / 2
    }

    /// How many texts have been read, and how many there are to read.
    pub fn progress(&self) -> (usize, usize) {
        (self.read_count + self.labels.len(), self.chosen.len() + self.list.len())
    }

    pub fn is_learned(&self) -> bool {
        self.weighed == self.list.len()
    }

    /// Does one slice of learning.
    pub fn learn(&mut self, reader: &mut Reader) {
        if self.read_count < self.chosen.len() {
            for doc in reader.read_some(&self.chosen[self.read_count..]) {
                self.index.count(&doc);
                self.read.push_back(doc);
                self.read_count += 1;
            }
        } else if self.labels.len() < self.list.len() {
            let names = self.list[self.labels.len()..].iter().map(|shelf| (shelf.target.base, shelf.page()));
            for label in reader.read_pages(names) {
                self.index.count_terms(&label);
                self.labels.push(label);
            }
        } else if self.distinct_labels.len() < self.labels.len() {
            self.study_names();
        } else if self.index.len() < self.shelf_of.len() {
            (self.index.len()..self.shelf_of.len()).take(WEIGHED_PER_SLICE).for_each(|at| self.add_to_index(at));
        } else {
            self.weigh_some();
        }
    }

    fn study_names(&mut self) {
        let mut mean = [0.0; DIMS];
        for label in &self.labels {
            let share = 1.0 / (self.labels.len() + 5) as f32;
            mean.iter_mut().zip(label.vector.to_f32()).for_each(|(mean, value)| *mean += value * share);
        }
        for (position, label) in self.labels.iter().enumerate() {
            let centred: Vec<f32> = label.vector.to_f32().iter().zip(mean).map(|(value, mean)| value - mean).collect();
            // Of a name in another script the model reads nothing.
            self.distinct_labels.push(Vector::from_f32(if label.page.text.is_empty() { &[] } else { &centred }));
            let weigh = |run: &[u32]| (run[0], self.index.rarity(run[0]).powi(2));
            let weighed: Vec<_> = distinct(&label.terms.runs).map(weigh).collect();
            let total: f32 = weighed.iter().map(|(_, weight)| weight).sum();
            for (run, weight) in weighed {
                self.spellings.entry(run).or_default().push((position, weight / total));
            }
        }
    }

    fn add_to_index(&mut self, position: usize) {
        let shelf = self.shelf_of[position];
        let Some(doc) = self.read.pop_front() else {
            let point = self.index.point(&self.labels[shelf]).with_meaning(self.distinct_labels[shelf].clone());
            return self.index.add(point);
        };
        self.index.add(self.index.point(&doc));
        let share = |run: &[u32]| {
            let names = self.spellings.get(&run[0])?;
            Some(names[names.binary_search_by_key(&shelf, |&(named, _)| named).ok()?].1)
        };
        self.list[shelf].mentions += usize::from(distinct(&doc.terms.runs).filter_map(share).sum::<f32>() >= MENTIONED);
        let Doc { key, page, hunches, .. } = doc;
        self.examples.push(Example { key, identity: page.identity, host: page.host, hunch: hunches.first().copied() });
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
    fn page(&self) -> Page {
        let mark = if self.description.is_empty() { "" } else { ": " };
        Page::new(&format!("{}{mark}{}", self.name, self.description), "")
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
