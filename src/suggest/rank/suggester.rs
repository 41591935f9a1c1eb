//! One run of the ranker: most bookmarks are decided as they are read, and the rest in rounds at the end.

use std::collections::{BTreeMap, VecDeque};

use super::advise::{self, Adviser};
use super::crowd::Subject;
use super::knowledge::{Knowledge, SAMPLE};
use super::layout::Layout;
use super::odds::Odds;
use super::reader::{self, Doc};
use crate::suggest::embed::Vectors;
use crate::suggest::{Advice, Suggester, Suggestion};
use crate::tree::Key;

/// A folder that directly holds this many bookmarks is offered subfolders.
const OVERGROWN: usize = 100;
/// A topic with this share of an overgrown folder is the folder's own, and does not divide it.
const SHARED: f32 = 0.6;
const DECIDED_PER_SLICE: usize = 3;

pub struct Run {
    knowledge: Knowledge,
    /// Loose bookmarks that are judged again once the whole sample is learned.
    doubtful: VecDeque<Key>,
    /// Bookmarks that wait for a layout of their own: by overgrown shelf, and under `None` the loose ones that the
    /// first layout served badly.
    waiting: BTreeMap<Option<usize>, Vec<Key>>,
    round: Option<Round>,
}

/// What a bookmark waits for.
enum Wait {
    WholeSample,
    Round(Option<usize>),
}

/// The work on one set of waiting bookmarks.
struct Round {
    shelf: Option<usize>,
    keys: Vec<Key>,
    sample: Vec<Key>,
    read: Vec<(Doc, Subject)>,
    layout: Option<Layout>,
    decided: usize,
}

impl Run {
    pub fn new(knowledge: Knowledge) -> Run {
        Run { knowledge, doubtful: VecDeque::new(), waiting: BTreeMap::new(), round: None }
    }

    fn decide_all(&mut self, docs: &[Doc], threshold: f32) -> Vec<Suggestion> {
        let mut suggestions = Vec::new();
        for doc in docs {
            match self.decide(doc, threshold) {
                Ok(suggestion) => suggestions.push(suggestion),
                Err(Wait::WholeSample) => self.doubtful.push_back(doc.key),
                Err(Wait::Round(round)) => self.waiting.entry(round).or_default().push(doc.key),
            }
        }
        suggestions
    }

    fn decide(&self, doc: &Doc, threshold: f32) -> Result<Suggestion, Wait> {
        let knowledge = &self.knowledge;
        let is_recipe = !knowledge.brief.outline.is_empty();
        let current = knowledge.shelf_of(doc.key).filter(|_| !knowledge.loose.contains(&doc.key));
        // Under a recipe, a bookmark in any other folder is filed as a loose one is.
        if knowledge.loose.contains(&doc.key) || (is_recipe && current.is_none()) {
            let (odds, subject) = knowledge.judge_loose(doc);
            let offers = knowledge.layout.offers(doc, &subject, &knowledge.engine.topics);
            let suggestion = Adviser { knowledge, doc, odds: &odds }.file(&subject, &offers, threshold);
            if !odds.is_stranger() || knowledge.has_seen_all() || is_recipe {
                return Ok(suggestion);
            }
            let is_sure = matches!(suggestion.advice, Advice::Move { confidence, .. } if confidence >= threshold);
            return match knowledge.is_provisional() {
                true if !is_sure || !knowledge.layout.is_settled(&subject, &offers) => Err(Wait::WholeSample),
                false if knowledge.layout.is_wanting(&subject, &offers) => Err(Wait::Round(None)),
                _ => Ok(suggestion),
            };
        }
        let odds = Odds::of_filed(&knowledge.evidence(doc, current, 0.0), &knowledge.engine.weights);
        let adviser = Adviser { knowledge, doc, odds: &odds };
        let Some(current) = current.filter(|_| !knowledge.taught.contains(&doc.key)) else { return Ok(adviser.stay()) };
        match adviser.correct(current) {
            Some(correction) => Ok(correction),
            None if knowledge.shelves.list[current].size >= OVERGROWN && !is_recipe => Err(Wait::Round(Some(current))),
            None => Ok(adviser.stay()),
        }
    }
}

impl Suggester for Run {
    fn learn(&mut self, vectors: &mut Vectors) -> f32 {
        self.knowledge.learn(vectors)
    }

    fn prepare(&mut self, upcoming: &[Key], vectors: &mut Vectors) -> usize {
        self.knowledge.reader(vectors).embed_some(upcoming, DECIDED_PER_SLICE)
    }

    fn suggest(&mut self, batch: &[Key], threshold: f32, vectors: &mut Vectors) -> Vec<Suggestion> {
        while !self.knowledge.is_learned() {
            self.knowledge.learn(vectors);
        }
        let (present, missing): (Vec<Key>, Vec<Key>) =
            batch.iter().partition(|&&key| self.knowledge.brief.tree.contains(key));
        let docs = self.knowledge.reader(vectors).read_all(&present);
        missing.into_iter().map(advise::missing).chain(self.decide_all(&docs, threshold)).collect()
    }

    fn finish(&mut self, threshold: f32, vectors: &mut Vectors) -> Option<Vec<Suggestion>> {
        if !self.doubtful.is_empty() {
            self.knowledge.widen();
            if !self.knowledge.is_learned() {
                self.knowledge.learn(vectors);
                return Some(Vec::new());
            }
            let keys: Vec<Key> = self.doubtful.drain(..DECIDED_PER_SLICE.min(self.doubtful.len())).collect();
            let docs = self.knowledge.reader(vectors).read_all(&keys);
            return Some(self.decide_all(&docs, threshold));
        }
        let mut round = self.round.take().or_else(|| {
            let (shelf, keys) = self.waiting.pop_first()?;
            let sample = reader::sample(&self.knowledge.brief.tree, keys.iter().copied(), SAMPLE);
            Some(Round { shelf, keys, sample, read: Vec::new(), layout: None, decided: 0 })
        })?;
        let suggestions = round.step(&self.knowledge, threshold, vectors);
        self.round = (round.decided < round.keys.len()).then_some(round);
        Some(suggestions)
    }
}

impl Round {
    fn step(&mut self, knowledge: &Knowledge, threshold: f32, vectors: &mut Vectors) -> Vec<Suggestion> {
        let mut read = |keys: &[Key]| knowledge.reader(vectors).read_some(&keys[..keys.len().min(DECIDED_PER_SLICE)]);
        if let Some(layout) = &self.layout {
            let docs = read(&self.keys[self.decided..]);
            self.decided += docs.len();
            return docs.iter().map(|doc| self.decide(knowledge, layout, doc, threshold)).collect();
        }
        if self.read.len() < self.sample.len() {
            for doc in read(&self.sample[self.read.len()..]) {
                let subject = knowledge.subject(&doc);
                self.read.push((doc, subject));
            }
        } else {
            let scale = self.keys.len() as f32 / self.sample.len() as f32;
            let earlier = self.shelf.is_none().then_some(&knowledge.layout);
            self.layout = Some(Layout::draw(std::mem::take(&mut self.read), scale, earlier, &knowledge.engine.topics));
        }
        Vec::new()
    }

    fn decide(&self, knowledge: &Knowledge, layout: &Layout, doc: &Doc, threshold: f32) -> Suggestion {
        let topics = &knowledge.engine.topics;
        let Some(shelf) = self.shelf else {
            let (odds, subject) = knowledge.judge_loose(doc);
            return Adviser { knowledge, doc, odds: &odds }.file(
                &subject,
                &layout.offers(doc, &subject, topics),
                threshold,
            );
        };
        let odds = Odds::of_filed(&knowledge.evidence(doc, Some(shelf), 0.0), &knowledge.engine.weights);
        let offers = layout.offers(doc, &knowledge.subject(doc), topics);
        let is_shared = |topic| layout.expected(topic) >= SHARED * self.keys.len() as f32;
        Adviser { knowledge, doc, odds: &odds }.divide(shelf, &offers, is_shared)
    }
}
