//! What speaks for each of the person's folders as a bookmark's place, and what for none of them.

use rustc_hash::FxHashMap;

use super::index::{Bulk, distinct};
use super::math::{self, Cholesky};
use super::reader::Doc;
use super::shelves::Shelves;

/// The features of a folder, then those of "none of them". `docs/quality.md` explains each.
pub const FEATURES: [&str; 24] = [
    "ridge",
    "ridge_root",
    "ridge_share",
    "vote",
    "centroid",
    "centroid_meaning",
    "nearest",
    "name_meaning",
    "name_letters",
    "name_whole",
    "host_share",
    "below",
    "family",
    "tightness",
    "size",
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
const OF_FOLDER: usize = 18;
pub type Row = [f32; FEATURES.len()];

const NEIGHBOURS: usize = 32;
const SHORTLIST: usize = 24;
const RIDGE: f32 = 0.5;
/// A neighbour's vote falls by a factor of e for each such step in likeness.
const VOTE_STEP: f32 = 0.08;
/// The likeness to expect between two bookmarks of one folder, before any pair is seen.
const USUAL_TIGHTNESS: f32 = 0.15;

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
    centroid_meaning: f32,
    ridge: f32,
    vote: f32,
    /// The votes for it and all shelves below it.
    votes_within: f32,
}

pub fn gather(shelves: &Shelves, doc: &Doc, question: Question, scratch: &mut Vec<f32>) -> Evidence {
    let likeness = shelves.index.likeness(doc);
    let is_open = |shelf: usize| shelves.list[shelf].account == question.account;
    let is_self =
        |example: usize| question.current.is_some() && shelves.examples[example].page.identity == doc.page.identity;
    let usable = likeness.overall.iter().copied().enumerate();
    let near = math::highest(usable.filter(|&(at, _)| is_open(shelves.shelf_of[at]) && !is_self(at)), NEIGHBOURS);

    let mut tallies = tally_names(shelves, doc);
    for (shelf, tally) in shelves.list.iter().zip(&mut tallies) {
        let (mut bulk, mut sum, mut meaning) = (shelf.bulk, 0.0, 0.0);
        let mut own = None;
        for example in shelf.examples.clone() {
            let alike = likeness.overall[example];
            if is_self(example) {
                own = Some(example);
                continue;
            }
            (sum, meaning, tally.seen) = (sum + alike, meaning + likeness.meaning[example], tally.seen + 1);
            tally.same_host += usize::from(shelves.examples[example].page.host == doc.page.host);
            tally.nearest = tally.nearest.filter(|&(_, best)| best >= alike).or(Some((example, alike)));
        }
        if let Some(own) = own {
            let copies = (shelf.examples.len() - tally.seen) as f32;
            bulk.overall -= copies * (2.0 * sum + copies * likeness.overall[own]);
            bulk.meaning -= copies * (2.0 * meaning + copies * likeness.meaning[own]);
            bulk.selves -= copies * likeness.overall[own];
        }
        tally.weigh(bulk, sum, meaning);
    }
    tally_neighbours(shelves, &near, &mut tallies, scratch);

    let promise = |tally: &Tally| {
        let nearest = tally.nearest.map_or(0.0, |(_, alike)| alike);
        tally.centroid + nearest + tally.ridge + 0.4 * (tally.name_letters + tally.name_meaning)
    };
    let open = tallies.iter().enumerate().filter(|&(shelf, _)| is_open(shelf));
    let listed = math::highest(open.map(|(shelf, tally)| (shelf, promise(tally))), SHORTLIST);
    let mut listed: Vec<usize> = listed.into_iter().map(|(shelf, _)| shelf).collect();
    listed.extend(question.current.filter(|current| !listed.contains(current)));

    let ridge_total: f32 = tallies.iter().map(|tally| tally.ridge.max(0.0)).sum();
    let host_total: usize = tallies.iter().map(|tally| tally.same_host).sum();
    let row = |&shelf: &usize| folder_row(shelves, &tallies, shelf, question, (ridge_total, host_total));
    Evidence {
        rows: listed.iter().map(row).chain([none_row(shelves, &near, question)]).collect(),
        tallies: listed.iter().map(|&shelf| tallies[shelf]).collect(),
        shelves: listed,
    }
}

impl Tally {
    fn weigh(&mut self, bulk: Bulk, sum: f32, meaning: f32) {
        let pairs = self.seen * self.seen.saturating_sub(1);
        self.centroid = sum / bulk.overall.max(0.1).sqrt();
        self.centroid_meaning = meaning / bulk.meaning.max(0.1).sqrt();
        self.tightness = (bulk.overall - bulk.selves + USUAL_TIGHTNESS) / (pairs + 1) as f32;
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

/// Kernel ridge regression on the nearest examples alone. Unlike a plain vote, it counts ten near-copies as about one.
fn tally_neighbours(shelves: &Shelves, near: &[(usize, f32)], tallies: &mut [Tally], scratch: &mut Vec<f32>) {
    let (examples, likeness): (Vec<usize>, Vec<f32>) = near.iter().copied().unzip();
    let ridge = Cholesky::new(shelves.index.among(&examples, scratch), RIDGE).solve(likeness.clone());
    let votes = math::softmax(&likeness.iter().map(|&alike| [alike]).collect::<Vec<_>>(), &[1.0 / VOTE_STEP]);
    let mut by_shelf = FxHashMap::<usize, f32>::default();
    for (rank, &example) in examples.iter().enumerate() {
        let shelf = shelves.shelf_of[example];
        tallies[shelf].ridge += ridge[rank];
        tallies[shelf].vote += votes[rank];
        tallies[shelf].alike += usize::from(likeness[rank] >= USUAL_TIGHTNESS);
        *by_shelf.entry(shelf).or_default() += votes[rank];
    }
    for (shelf, vote) in by_shelf {
        shelves.lineage(shelf).for_each(|above| tallies[above].votes_within += vote);
    }
}

fn folder_row(shelves: &Shelves, tallies: &[Tally], at: usize, question: Question, totals: (f32, usize)) -> Row {
    let (shelf, tally) = (&shelves.list[at], &tallies[at]);
    let size = shelf.size.saturating_sub(usize::from(question.current == Some(at)));
    let features: [f32; OF_FOLDER] = [
        tally.ridge,
        tally.ridge.max(0.0).sqrt(),
        tally.ridge.max(0.0) / (totals.0 + 0.05),
        tally.vote,
        tally.centroid,
        tally.centroid_meaning,
        tally.nearest.map_or(0.0, |(_, alike)| alike),
        tally.name_meaning,
        tally.name_letters,
        if size == 0 { tally.name_meaning + tally.name_letters } else { 0.0 },
        tally.same_host as f32 / (totals.1 + 1) as f32,
        (tally.votes_within - tally.vote).max(0.0).sqrt(),
        (tallies[shelf.parent.unwrap_or(at)].votes_within + 0.02).ln(),
        tally.tightness,
        (size.max(1) as f32).ln(),
        1.0 / size.max(1) as f32,
        f32::from(size == 0 && !shelf.has_children),
        f32::from(size == 0 && shelf.has_children),
    ];
    std::array::from_fn(|at| features.get(at).copied().unwrap_or(0.0))
}

/// A bookmark that is more like other loose ones than like any filed one probably needs a folder that is not there yet.
fn none_row(shelves: &Shelves, near: &[(usize, f32)], question: Question) -> Row {
    let mean_of = |count: usize| near.iter().take(count).map(|(_, alike)| alike).sum::<f32>() / count as f32;
    let features = [
        1.0,
        question.loose_near,
        mean_of(10),
        (shelves.list.len() as f32 + 1.0).ln(),
        ((question.loose + 10) as f32 / (shelves.examples.len() + 10) as f32).ln(),
        (question.loose_near - mean_of(3)).max(0.0),
    ];
    std::array::from_fn(|at| at.checked_sub(OF_FOLDER).map_or(0.0, |at| features[at]))
}
