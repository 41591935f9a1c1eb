//! A sample of the scope, which is each bookmark's context: a title that says little takes its topic from those like it.

use super::index::Index;
use super::math;
use super::reader::Doc;
use super::topics::{self, Topics};
use super::weights::Weights;

/// What a bookmark and its context say for a topic.
pub const FEATURES: [&str; 6] = ["meaning", "words", "site", "neighbours", "neighbours_family", "collection"];
pub type Row = [f32; FEATURES.len()];
/// The features of "the person would agree with this topic".
pub const AGREEMENT: [&str; 4] = ["bias", "chance", "hunch", "legible"];

const NEIGHBOURS: usize = 20;
/// The weight of the whole sample as one more neighbour. A real one weighs its likeness squared.
const BACKGROUND: f32 = 0.05;
/// The most confidence in a topic that the model read into a title of another script, with no word or site to back it.
const UNBACKED: f32 = 0.45;
/// The share of a topic's chance that a subtopic needs to be the subject.
const SUBTOPIC_SHARE: f32 = 0.4;

#[derive(Default)]
pub struct Crowd {
    pub docs: Vec<Doc>,
    /// How many of them, from the front, are loose.
    pub loose: usize,
    index: Index,
    /// For each: its likeliest topics, going by itself alone.
    hunches: Vec<Vec<(usize, f32)>>,
    /// Each topic's share of all the hunches.
    shares: Vec<f32>,
}

/// What a bookmark is about: a top topic, then ever narrower ones, each with the confidence in it.
#[derive(Clone, Debug, Default)]
pub struct Subject(pub Vec<(usize, f32)>);

impl Subject {
    pub fn confidence(&self, topic: usize) -> Option<f32> {
        self.0.iter().find(|(own, _)| *own == topic).map(|(_, confidence)| *confidence)
    }
}

/// A bookmark's nearest others in the crowd.
pub struct Company {
    near: Vec<(usize, f32)>,
    /// Its mean likeness to the three nearest loose ones.
    pub loose_near: f32,
}

impl Crowd {
    pub fn new(docs: Vec<Doc>, loose: usize, topics: &Topics, weights: &Weights) -> Crowd {
        let mut shares = vec![1.0 / (topics.len() * (docs.len() + 1)) as f32; topics.len()];
        let mut hunch = |doc: &Doc| {
            let chances = math::softmax(&topics.clues(&doc.page, &doc.vector), &weights.hunch);
            shares.iter_mut().zip(&chances).for_each(|(share, chance)| *share += chance / (docs.len() + 1) as f32);
            math::highest(chances.into_iter().enumerate(), 12)
        };
        let hunches = docs.iter().map(&mut hunch).collect();
        Crowd { index: Index::of(docs.iter()), docs, loose, hunches, shares }
    }

    pub fn company(&self, doc: &Doc) -> Company {
        let likeness = self.index.likeness(doc).overall;
        let others = || likeness.iter().copied().enumerate().filter(|&(at, _)| self.docs[at].key != doc.key);
        let loose = math::highest(others().take_while(|&(at, _)| at < self.loose), 3);
        Company {
            near: math::highest(others(), NEIGHBOURS),
            loose_near: loose.iter().map(|(_, alike)| alike).sum::<f32>() / 3.0,
        }
    }

    /// One row for each topic.
    pub fn rows(&self, clues: &[topics::Row], company: &Company, topics: &Topics) -> Vec<Row> {
        let mut votes: Vec<f32> = self.shares.iter().map(|share| BACKGROUND * share).collect();
        let mut total = BACKGROUND;
        for (at, weight) in company.near.iter().map(|&(at, alike)| (at, alike.max(0.0).powi(2))) {
            self.hunches[at].iter().for_each(|&(topic, chance)| votes[topic] += weight * chance);
            total += weight;
        }
        votes.iter_mut().for_each(|vote| *vote /= total);
        let families = topics.totals(votes.clone());
        let row = |(topic, &[meaning, words, site]): (usize, &topics::Row)| {
            let family = families[topics.lineage(topic).last().unwrap_or(topic)];
            [meaning, words, site, (votes[topic] + 0.003).ln(), (family + 0.01).ln(), (self.shares[topic] + 0.001).ln()]
        };
        clues.iter().enumerate().map(row).collect()
    }

    /// The likeliest line of topics, each with what speaks for the person agreeing with it.
    pub fn line(&self, doc: &Doc, company: &Company, topics: &Topics, weights: &Weights) -> Vec<(usize, [f32; 4])> {
        let clues = topics.clues(&doc.page, &doc.vector);
        let hunches = topics.totals(math::softmax(&clues, &weights.hunch));
        let own = math::softmax(&self.rows(&clues, company, topics), &weights.topic);
        let chances = topics.totals(own.clone());
        let likeliest_in = |parent: Option<usize>| {
            let (topic, chance) = math::best(topics.children(parent).map(|topic| (topic, chances[topic])))?;
            parent.is_none_or(|parent| chance >= SUBTOPIC_SHARE * chances[parent]).then_some(topic)
        };
        let line = std::iter::successors(likeliest_in(None), |&topic| likeliest_in(Some(topic)));
        line.map(|at| (at, [1.0, math::logit(chances[at]), math::logit(hunches[at]), doc.page.legible])).collect()
    }

    pub fn subject(&self, doc: &Doc, company: &Company, topics: &Topics, weights: &Weights) -> Subject {
        let judge = |(topic, row): (usize, [f32; 4])| {
            let is_backed = doc.page.legible >= 0.5 || topics.sign_of(&doc.page, topic).is_some();
            (topic, math::sigmoid(math::dot(&row, &weights.agreement)).min(if is_backed { 1.0 } else { UNBACKED }))
        };
        Subject(self.line(doc, company, topics, weights).into_iter().map(judge).collect())
    }
}
