//! What speaks for each of the person's folders as a bookmark's place, and what for none of them.

use super::index::{Bulk, Likeness, distinct};
use super::math::{self, Cholesky};
use super::reader::Doc;
use super::shelves::{MENTIONED, Shelves};

/// The features of a folder, then those of "none of them". `docs/quality.md` explains each.
pub const FEATURES: [&str; 21] = [
    "ridge",
    "ridge_root",
    "ridge_within",
    "centroid",
    "centroid_meaning",
    "centroid_within",
    "centroid_around",
    "nearest",
    "name_meaning",
    "name_letters",
    "name_missed",
    "tightness",
    "smallness",
    "empty",
    "hollow",
    "none",
    "none_loose_near",
    "none_filed_near",
    "none_folders",
    "none_loose_ratio",
    "none_gap",
];
const OF_FOLDER: usize = 15;
pub type Row = [f32; FEATURES.len()];

const NEIGHBOURS: usize = 40;
const SHORTLIST: usize = 24;
const RIDGE: f32 = 0.5;
/// The likeness to expect between two bookmarks of one folder, before any pair is seen.
const USUAL_TIGHTNESS: f32 = 0.15;
/// The likeness to expect between two bookmarks anywhere below one folder.
const FAMILY_TIGHTNESS: f32 = 0.07;

/// How a bookmark is being asked about.
#[derive(Clone, Copy)]
pub struct Question {
    pub account: bool,
    /// The shelf that it is on. It is then judged as if it and its copies were not there.
    pub current: Option<usize>,
    /// Its likeness to the nearest other loose bookmarks, and how many those were picked from.
    pub loose_near: f32,
    pub loose: usize,
}

pub struct Evidence {
    /// The likeliest shelves, always with the current one.
    pub shelves: Vec<usize>,
    pub tallies: Vec<Tally>,
    /// One for each of `shelves`, and a last for none of them.
    pub rows: Vec<Row>,
}

/// How a bookmark compares with one shelf.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    /// How many examples are from its host, and how many are among its close neighbours.
    pub same_host: usize,
    pub alike: usize,
    pub name_letters: f32,
    pub name_meaning: f32,
    /// The example most like it, and how much.
    pub nearest: Option<(usize, f32)>,
    pub centroid: f32,
    pub tightness: f32,
    /// The examples that it was compared with.
    pub seen: usize,
    /// Its likeness to all in and below the shelf's parent, or the shelf itself if that has none.
    pub centroid_around: f32,
    centroid_meaning: f32,
    ridge: f32,
    within: Within,
}

/// Sums over a shelf and all below it.
#[derive(Clone, Copy, Default)]
struct Within {
    likeness: f32,
    seen: f32,
    ridge: f32,
}

impl Within {
    fn centroid(self) -> f32 {
        self.likeness / (self.seen * (1.0 + FAMILY_TIGHTNESS * (self.seen - 1.0))).max(1.0).sqrt()
    }
}

pub fn gather(shelves: &Shelves, doc: &Doc, question: Question, scratch: &mut Vec<f32>) -> Evidence {
    let likeness = shelves.index.likeness(doc);
    let is_open = |shelf: usize| shelves.list[shelf].account == question.account;
    let is_self = |at: usize| {
        question.current.is_some() && shelves.examples.get(at).is_some_and(|other| other.identity == doc.page.identity)
    };
    let usable = likeness.overall.iter().copied().enumerate();
    let near = math::highest(usable.filter(|&(at, _)| is_open(shelves.shelf_of[at]) && !is_self(at)), NEIGHBOURS);

    let mut tallies = tally_names(shelves, doc);
    tallies.iter_mut().enumerate().for_each(|(at, tally)| tally.compare(shelves, at, &likeness, is_self));
    tally_neighbours(shelves, &near, &mut tallies, scratch);
    tally_families(shelves, &mut tallies);

    let promise = |tally: &Tally| {
        let nearest = tally.nearest.map_or(0.0, |(_, alike)| alike);
        tally.centroid + nearest + 2.0 * tally.ridge + 0.4 * (tally.name_letters + tally.name_meaning)
    };
    let open = tallies.iter().enumerate().filter(|&(shelf, _)| is_open(shelf));
    let listed = math::highest(open.map(|(shelf, tally)| (shelf, promise(tally))), SHORTLIST);
    let mut listed: Vec<usize> = listed.into_iter().map(|(shelf, _)| shelf).collect();
    listed.extend(question.current.filter(|current| !listed.contains(current)));
    for &shelf in &listed {
        let examples = shelves.list[shelf].examples.clone().filter(|&at| !is_self(at));
        tallies[shelf].same_host = examples.filter(|&at| shelves.examples[at].host == doc.page.host).count();
    }

    let filed = || near.iter().filter(|&&(at, _)| at < shelves.examples.len()).map(|&(_, alike)| alike);
    let filed_near = |count: usize| filed().take(count).sum::<f32>() / count as f32;
    let gap = (question.loose_near - filed_near(3)).max(0.0);
    let nearest = filed_near(1).max(0.0);
    let rows = listed.iter().map(|&shelf| folder_row(shelves, shelf, &tallies[shelf], question, nearest));
    Evidence {
        rows: rows.chain([none_row(shelves, question, filed_near(10), gap)]).collect(),
        tallies: listed.iter().map(|&shelf| tallies[shelf]).collect(),
        shelves: listed,
    }
}

impl Tally {
    fn compare(&mut self, shelves: &Shelves, shelf: usize, likeness: &Likeness, is_self: impl Fn(usize) -> bool) {
        let examples = shelves.list[shelf].examples.clone();
        let (mut sum, mut meaning, mut own) = (0.0, 0.0, None);
        for example in examples.clone() {
            let alike = likeness.overall[example];
            if is_self(example) {
                own = Some(example);
                continue;
            }
            (sum, meaning, self.seen) = (sum + alike, meaning + likeness.meaning[example], self.seen + 1);
            self.nearest = self.nearest.filter(|&(_, best)| best >= alike).or(Some((example, alike)));
        }
        let mut bulk: Bulk = shelves.list[shelf].bulk;
        if let Some(own) = own {
            let copies = (examples.len() - self.seen) as f32;
            bulk.overall -= copies * (2.0 * sum + copies * likeness.overall[own]);
            bulk.meaning -= copies * (2.0 * meaning + copies * likeness.meaning[own]);
            bulk.selves -= copies * likeness.overall[own];
        }
        let pairs = self.seen * self.seen.saturating_sub(1);
        self.centroid = sum / bulk.overall.max(0.1).sqrt();
        self.centroid_meaning = meaning / bulk.meaning.max(0.1).sqrt();
        self.tightness = (bulk.overall - bulk.selves + USUAL_TIGHTNESS) / (pairs + 1) as f32;
        self.within = Within { likeness: sum, seen: self.seen as f32, ridge: 0.0 };
    }
}

fn tally_names(shelves: &Shelves, doc: &Doc) -> Vec<Tally> {
    let named = |label| Tally { name_meaning: doc.vector.dot(label), ..Tally::default() };
    let mut tallies: Vec<Tally> = shelves.distinct_labels.iter().map(named).collect();
    for &(shelf, share) in distinct(&doc.terms.runs).filter_map(|run| shelves.spellings.get(&run[0])).flatten() {
        tallies[shelf].name_letters += share;
    }
    tallies
}

/// Kernel ridge regression on the nearest examples and names. Unlike a vote, it counts ten near-copies as about one.
fn tally_neighbours(shelves: &Shelves, near: &[(usize, f32)], tallies: &mut [Tally], scratch: &mut Vec<f32>) {
    let (positions, likeness): (Vec<usize>, Vec<f32>) = near.iter().copied().unzip();
    let shares = Cholesky::new(shelves.index.among(&positions, scratch), RIDGE).solve(likeness);
    for (&(at, alike), share) in near.iter().zip(shares) {
        let tally = &mut tallies[shelves.shelf_of[at]];
        tally.ridge += share;
        tally.within.ridge += share;
        tally.alike += usize::from(alike >= USUAL_TIGHTNESS && at < shelves.examples.len());
    }
}

fn tally_families(shelves: &Shelves, tallies: &mut [Tally]) {
    for (at, parent) in shelves.list.iter().enumerate().rev().filter_map(|(at, shelf)| Some((at, shelf.parent?))) {
        let (below, above) = (tallies[at].within, &mut tallies[parent].within);
        above.likeness += below.likeness;
        above.seen += below.seen;
        above.ridge += below.ridge;
    }
    for (at, shelf) in shelves.list.iter().enumerate() {
        tallies[at].centroid_around = tallies[shelf.parent.unwrap_or(at)].within.centroid();
    }
}

fn folder_row(shelves: &Shelves, at: usize, tally: &Tally, question: Question, nearest: f32) -> Row {
    let shelf = &shelves.list[at];
    let size = shelf.size.saturating_sub(usize::from(question.current == Some(at)));
    let features: [f32; OF_FOLDER] = [
        tally.ridge,
        tally.ridge.max(0.0).sqrt(),
        tally.within.ridge.max(0.0).sqrt(),
        tally.centroid,
        tally.centroid_meaning,
        tally.within.centroid(),
        tally.centroid_around,
        tally.nearest.map_or(0.0, |(_, alike)| alike / (nearest + 0.05)),
        tally.name_meaning,
        tally.name_letters.sqrt(),
        if tally.name_letters < MENTIONED { (shelf.mentions as f32 + 0.3) / (tally.seen + 1) as f32 } else { 0.0 },
        tally.tightness,
        1.0 / size.max(1) as f32,
        f32::from(size == 0 && !shelf.has_children),
        f32::from(size == 0 && shelf.has_children),
    ];
    std::array::from_fn(|at| features.get(at).copied().unwrap_or(0.0))
}

/// A bookmark that is more like other loose ones than like any filed one probably needs a folder that is not there yet.
fn none_row(shelves: &Shelves, question: Question, filed_near: f32, gap: f32) -> Row {
    let features = [
        1.0,
        question.loose_near,
        filed_near,
        (shelves.list.len() as f32 + 1.0).ln(),
        ((question.loose + 10) as f32 / (shelves.examples.len() + 10) as f32).ln(),
        gap,
    ];
    std::array::from_fn(|at| at.checked_sub(OF_FOLDER).map_or(0.0, |at| features[at]))
}
