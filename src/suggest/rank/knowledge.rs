//! All that a run learns before it suggests anything: the person's folders, and a sample of the scope.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Engine;
use super::crowd::{Crowd, Subject};
use super::evidence::{self, Evidence, Question};
use super::homes::Homes;
use super::layout::Layout;
use super::odds::Odds;
use super::reader::{self, Doc, Reader};
use super::shelves::{self, Shelves};
use crate::suggest::embed::Vectors;
use crate::suggest::{Brief, Lesson};
use crate::tree::{Key, Target};

/// How many bookmarks a layout of new folders is drawn from.
pub const SAMPLE: usize = 600;
/// Nothing moves until the sample is read, so the first is one in this many of the scope, and at least `FIRST_SAMPLE`.
const FIRST_PART: usize = 6;
const FIRST_SAMPLE: usize = 300;
const JUDGED_PER_SLICE: usize = 3;

pub struct Knowledge {
    pub engine: Arc<Engine>,
    pub brief: Rc<Brief>,
    pub shelves: Shelves,
    pub homes: Homes,
    pub crowd: Crowd,
    pub layout: Layout,
    /// The scope's loose bookmarks.
    pub loose: FxHashSet<Key>,
    pub taught: FxHashSet<Key>,
    pub rejected: FxHashSet<(Key, Target)>,
    /// Loose ones first. It is read only up to `reach`.
    sample: Vec<Key>,
    reach: usize,
    stage: Stage,
    scratch: RefCell<Vec<f32>>,
}

enum Stage {
    Reading(Vec<Doc>),
    /// Picking out the loose bookmarks of the sample that fit none of the person's folders.
    Sifting {
        next: usize,
        strangers: Vec<(Doc, Subject)>,
    },
    Done,
}

impl Knowledge {
    pub fn new(engine: Arc<Engine>, brief: Rc<Brief>) -> Knowledge {
        let tree = &brief.tree;
        let mut is_dump = FxHashMap::default();
        let pages = brief.scope.iter().copied().filter(|&key| tree.contains(key));
        let (loose, filed): (Vec<Key>, Vec<Key>) =
            pages.partition(|&key| *is_dump.entry(tree.parent(key)).or_insert_with(|| brief.is_loose(key)));
        let mut sample = reader::sample(tree, loose.iter().copied(), SAMPLE);
        sample.extend(reader::sample(tree, filed.into_iter(), SAMPLE - sample.len()));
        let rejection = |lesson: &Lesson| match lesson {
            Lesson::Rejected { bookmark, target } => Some((*bookmark, target.resolved(tree))),
            Lesson::Belongs { .. } => None,
        };
        Knowledge {
            shelves: Shelves::new(&brief),
            homes: Homes::default(),
            crowd: Crowd::default(),
            layout: Layout::default(),
            loose: loose.into_iter().collect(),
            taught: shelves::taught(&brief),
            rejected: brief.lessons.iter().filter_map(rejection).collect(),
            reach: (brief.scope.len() / FIRST_PART).max(FIRST_SAMPLE).min(sample.len()),
            sample,
            stage: Stage::Reading(Vec::new()),
            scratch: RefCell::default(),
            engine,
            brief,
        }
    }

    pub fn reader<'a>(&'a self, vectors: &'a mut Vectors) -> Reader<'a> {
        Reader { tree: &self.brief.tree, engine: &self.engine, vectors }
    }

    pub fn is_learned(&self) -> bool {
        matches!(self.stage, Stage::Done)
    }

    /// Whether more of the loose bookmarks could be learned from.
    pub fn is_provisional(&self) -> bool {
        self.reach < self.loose.len().min(SAMPLE)
    }

    /// Goes back to learning, now from the whole sample. The topics that have a folder keep it.
    pub fn widen(&mut self) {
        if self.reach < self.sample.len() {
            (self.reach, self.stage) = (self.sample.len(), Stage::Reading(Vec::new()));
        }
    }

    /// Whether the layout was drawn from every loose bookmark.
    pub fn has_seen_all(&self) -> bool {
        self.loose.len() <= self.reach
    }

    /// Does one slice of learning, and gives the share done.
    pub fn learn(&mut self, vectors: &mut Vectors) -> f32 {
        if self.sample.is_empty() {
            self.stage = Stage::Done;
        } else if !self.shelves.is_learned() {
            self.shelves.learn(&mut Reader { tree: &self.brief.tree, engine: &self.engine, vectors });
        } else if !self.homes.is_learned() {
            self.homes.learn(&self.shelves, &self.engine.topics, !self.brief.outline.is_empty());
        } else {
            self.stage = self.survey(vectors);
        }
        let (read, texts) = self.shelves.progress();
        let sampled = match &self.stage {
            Stage::Reading(docs) => docs.len(),
            Stage::Sifting { .. } => self.reach,
            Stage::Done => return 1.0,
        };
        0.99 * (read + sampled) as f32 / (texts + self.reach) as f32
    }

    fn survey(&mut self, vectors: &mut Vectors) -> Stage {
        let topics = &self.engine.topics;
        let loose = self.loose.len().min(self.reach);
        match std::mem::replace(&mut self.stage, Stage::Done) {
            Stage::Reading(mut docs) if docs.len() < self.reach => {
                docs.extend(self.reader(vectors).read_some(&self.sample[docs.len()..self.reach]));
                Stage::Reading(docs)
            }
            Stage::Reading(docs) => {
                self.crowd = Crowd::new(docs, loose, topics);
                Stage::Sifting { next: 0, strangers: Vec::new() }
            }
            Stage::Sifting { next, mut strangers } if next < loose => {
                for doc in self.crowd.docs[next..loose].iter().take(JUDGED_PER_SLICE) {
                    let (odds, subject) = self.judge_loose(doc);
                    strangers.extend(odds.is_stranger().then(|| (doc.clone(), subject)));
                }
                Stage::Sifting { next: next + JUDGED_PER_SLICE, strangers }
            }
            Stage::Sifting { strangers, .. } => {
                let scale = self.loose.len() as f32 / loose.max(1) as f32;
                self.layout = Layout::draw(strangers, scale, Some(&self.layout), topics);
                Stage::Done
            }
            Stage::Done => Stage::Done,
        }
    }

    pub fn judge_loose(&self, doc: &Doc) -> (Odds, Subject) {
        let Engine { topics, weights, .. } = &*self.engine;
        let company = self.crowd.company(doc);
        let evidence = self.evidence(doc, None, company.loose_near);
        (Odds::of_loose(&evidence, weights), self.crowd.subject(doc, &company, topics, weights))
    }

    pub fn subject(&self, doc: &Doc) -> Subject {
        self.crowd.subject(doc, &self.crowd.company(doc), &self.engine.topics, &self.engine.weights)
    }

    pub fn evidence(&self, doc: &Doc, current: Option<usize>, loose_near: f32) -> Evidence {
        let account = shelves::is_in_account(&self.brief, doc.key);
        let question = Question { account, current, loose_near, loose: self.crowd.loose };
        evidence::gather(&self.shelves, doc, question, &mut self.scratch.borrow_mut())
    }

    /// The shelf that a bookmark is on.
    pub fn shelf_of(&self, bookmark: Key) -> Option<usize> {
        self.shelves.by_folder.get(&self.brief.tree.parent(bookmark)?).copied()
    }
}
