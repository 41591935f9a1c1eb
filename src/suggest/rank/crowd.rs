//! A sample of the scope as each bookmark's context: a title that says little takes its topic from those like it.

use super::index::Index;
use super::math;
use super::reader::Doc;
use super::topics::{self, Topics};
use super::weights::Weights;

/// What a bookmark and its context say for a topic.
pub const FEATURES: [&str; 6] = ["own", "breadth", "neighbours", "neighbours_family", "neighbours_all", "collection"];
type Row = [f32; FEATURES.len()];
/// The features of "the person would agree with this top topic".
pub const AGREEMENT: [&str; 4] = ["bias", "chance", "neighbours", "collection"];

const NEIGHBOURS: usize = 30;
/// The weight of the whole sample as one more neighbour. A real one weighs its likeness squared.
const BACKGROUND: f32 = 0.05;
/// The most confidence in a topic that rests on the neighbours alone, or on what the model read into another script.
const UNBACKED: f32 = 0.45;
/// The share of a topic's chance that a subtopic needs to be the subject.
const SUBTOPIC_SHARE: f32 = 0.4;
/// How a subtopic's chance follows the bookmark's own hunch, and its neighbours'.
const OWN_POWER: f32 = 0.6;
const NEIGHBOURS_POWER: f32 = 1.2;
/// How confidence falls with a subtopic's share. It falls slowly, as a folder next to the best is mostly accepted too.
const NARROWING: f32 = 0.1;
/// The least chance that a bookmark's own hunch must give a topic to back it.
const BACKING: f32 = 0.08;
/// The crowd counts as this many bookmarks larger, spread over all topics, so that a small one sways little.
const STRANGERS: f32 = 30.0;
/// A hunch below this chance counts as none.
const FAINT: f32 = 0.001;

#[derive(Default)]
pub struct Crowd {
    pub docs: Vec<Doc>,
    /// How many of them, from the front, are loose.
    pub loose: usize,
    index: Index,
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

/// What a bookmark's neighbours say of each topic.
struct Votes {
    /// The mean of their hunches, which one sure neighbour can carry.
    any: Vec<f32>,
    /// The mean of the logs, which is high only for a topic that all of them hint at.
    all: Vec<f32>,
}

impl Crowd {
    pub fn new(docs: Vec<Doc>, loose: usize, topics: &Topics) -> Crowd {
        let each = 1.0 / (docs.len() as f32 + STRANGERS);
        let mut shares = vec![each * STRANGERS / topics.len() as f32; topics.len()];
        docs.iter().flat_map(|doc| &doc.hunches).for_each(|&(topic, chance)| shares[topic] += each * chance);
        Crowd { index: Index::of(docs.iter()), docs, loose, shares }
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

    fn votes(&self, company: &Company) -> Votes {
        let weighed = || company.near.iter().map(|&(at, alike)| (&self.docs[at], alike.max(0.0).powi(2)));
        let total = BACKGROUND + weighed().map(|(_, weight)| weight).sum::<f32>();
        let any = self.shares.iter().map(|share| BACKGROUND / total * share).collect();
        let mut votes = Votes { any, all: vec![0.0; self.shares.len()] };
        for (doc, weight) in weighed() {
            for &(topic, chance) in &doc.hunches {
                votes.any[topic] += weight / total * chance;
                votes.all[topic] += weight / total * (chance / FAINT).ln_1p();
            }
        }
        votes
    }

    /// One row for each topic.
    fn rows(&self, clues: &[topics::Row], company: &Company, topics: &Topics, weights: &Weights) -> Vec<Row> {
        let votes = self.votes(company);
        let families = topics.totals(votes.any.clone());
        let row = |(topic, clue @ &[.., breadth]): (usize, &topics::Row)| {
            [
                math::dot(clue, &weights.hunch),
                breadth,
                (votes.any[topic] + 0.003).ln(),
                (families[topics.top(topic)] + 0.01).ln(),
                votes.all[topic],
                (self.shares[topic] + 0.001).ln(),
            ]
        };
        clues.iter().enumerate().map(row).collect()
    }

    /// The likeliest top topic, with what speaks for the person agreeing with it.
    fn top_topic(
        &self,
        clues: &[topics::Row],
        company: &Company,
        topics: &Topics,
        weights: &Weights,
    ) -> Option<(usize, [f32; AGREEMENT.len()])> {
        let chances = topics.totals(math::softmax(&self.rows(clues, company, topics, weights), &weights.topic));
        let (top, chance) = math::best(topics.children(None).map(|topic| (topic, chances[topic])))?;
        let [votes, shares] = [self.votes(company).any, self.shares.clone()].map(|each| topics.totals(each)[top]);
        Some((top, [1.0, math::logit(chance), math::logit(votes), math::logit(shares)]))
    }

    pub fn subject(&self, doc: &Doc, company: &Company, topics: &Topics, weights: &Weights) -> Subject {
        let clues = topics.clues(&doc.page, &doc.vector);
        let Some((top, row)) = self.top_topic(&clues, company, topics, weights) else { return Subject::default() };
        let (own, votes) = (math::softmax(&clues, &weights.hunch), self.votes(company).any);
        let is_read = doc.page.legible >= 0.5 || topics.sign_of(&doc.page, top).is_some();
        let is_backed = is_read && topics.totals(own.clone())[top] >= BACKING;
        let most = if is_backed { 1.0 } else { UNBACKED.min(topics.totals(votes.clone())[top]) };
        let confidence = math::sigmoid(math::dot(&row, &weights.agreement)).min(most);

        let both = own.into_iter().zip(votes);
        let support =
            topics.totals(both.map(|(own, vote)| own.powf(OWN_POWER) * vote.powf(NEIGHBOURS_POWER)).collect());
        let narrower = |&(parent, confidence): &(usize, f32)| {
            let shares = topics.children(Some(parent)).map(|topic| (topic, support[topic] / support[parent]));
            let (topic, share) = math::best(shares).filter(|&(_, share)| share >= SUBTOPIC_SHARE)?;
            Some((topic, confidence * share.powf(NARROWING)))
        };
        Subject(std::iter::successors(Some((top, confidence)), narrower).collect())
    }
}
