//! Fitting the weights on trees that people filed themselves. Native only.

use std::rc::Rc;

use super::knowledge::Knowledge;
use super::math::{self, Cholesky};
use super::odds::Odds;
use super::reader::Doc;
use super::trial::{Trial, Unfiling};
use super::{OnDevice, Topics, Weights, words};
use crate::suggest::embed::Vectors;
use crate::tree::{Key, Tree};

/// From a few loose bookmarks among many folders to many among few, each with its weight in the fit.
const UNFILINGS: [(Unfiling, f32); 6] = [
    (Unfiling { seed: 1, ..Unfiling::SOME }, 1.0),
    (Unfiling { seed: 2, ..Unfiling::SOME }, 1.0),
    (Unfiling { seed: 3, keep_emptied: true, ..Unfiling::SOME }, 0.5),
    (Unfiling { seed: 4, bookmarks: 0.03, ..Unfiling::SOME }, 0.3),
    (Unfiling { seed: 5, bookmarks: 0.5, ..Unfiling::SOME }, 0.3),
    (Unfiling { seed: 6, folders: 0.8, ..Unfiling::SOME }, 0.3),
];
const CASES_PER_TRIAL: usize = 400;
/// How often an owner files by something other than the topic that the folder's name stands for.
const TOPIC_NOISE: f32 = 0.1;
const PENALTY: f32 = 1e-4;

/// One question with its possible answers, of which some are right.
struct Case<const N: usize> {
    rows: Vec<[f32; N]>,
    right: Vec<usize>,
    weight: f32,
}

impl<const N: usize> Case<N> {
    fn yes_or_no(row: [f32; N], yes: bool, weight: f32) -> Self {
        Case { rows: vec![[0.0; N], row], right: vec![usize::from(yes)], weight }
    }
}

/// Fits every weight afresh. Each model is fitted on what those before it give.
pub fn weights(ranker: &OnDevice, trees: &[&Tree], vectors: &mut Vectors) -> Weights {
    let mut fitter = Fitter { ranker, trees, vectors, weights: Weights::default() };
    fitter.weights.folder = maximise(&fitter.folder_cases(), 0.0);
    fitter.weights.misfiled = maximise(&fitter.misfiled_cases(), 0.0);
    let cases = fitter.topic_cases(|known, doc, topic| {
        let topics = &known.engine.topics;
        vec![Case { rows: topics.clues(&doc.page, &doc.vector), right: within(topics, topic), weight: 1.0 }]
    });
    fitter.weights.hunch = maximise(&cases, TOPIC_NOISE);
    let cases = fitter.topic_cases(|known, doc, topic| {
        let topics = &known.engine.topics;
        let rows = known.crowd.rows(&topics.clues(&doc.page, &doc.vector), &known.crowd.company(doc), topics);
        vec![Case { rows, right: within(topics, topic), weight: 1.0 }]
    });
    fitter.weights.topic = maximise(&cases, TOPIC_NOISE);
    let cases = fitter.topic_cases(|known, doc, owners| {
        let topics = &known.engine.topics;
        let line = known.crowd.line(doc, &known.crowd.company(doc), topics, &known.engine.weights);
        let agrees = |topic| topics.is_within(owners, topic) || topics.is_within(topic, owners);
        line.into_iter().map(|(topic, row)| Case::yes_or_no(row, agrees(topic), 1.0)).collect()
    });
    fitter.weights.agreement = maximise(&cases, TOPIC_NOISE);
    fitter.weights
}

struct Fitter<'a> {
    ranker: &'a OnDevice,
    trees: &'a [&'a Tree],
    vectors: &'a mut Vectors,
    weights: Weights,
}

impl Fitter<'_> {
    /// What the ranker learns in a trial, and up to `limit` bookmarks of its scope.
    fn study(&mut self, trial: &Trial, limit: usize) -> (Knowledge, Vec<Doc>) {
        let engine = self.ranker.with_weights(self.weights.clone()).0;
        let mut known = Knowledge::new(engine, Rc::new(trial.brief.clone()));
        while known.learn(self.vectors) < 1.0 {}
        let keys = super::reader::sample(&trial.brief.tree, trial.brief.scope.iter().copied(), limit);
        let docs = known.reader(self.vectors).read_all(&keys);
        (known, docs)
    }

    fn folder_cases(&mut self) -> Vec<Case<{ super::evidence::FEATURES.len() }>> {
        let mut cases = Vec::new();
        for (tree, (unfiling, weight)) in self.trees.iter().flat_map(|tree| UNFILINGS.map(|each| (tree, each))) {
            let trial = Trial::refile(tree, unfiling);
            let (known, docs) = self.study(&trial, CASES_PER_TRIAL);
            for doc in &docs {
                let evidence = known.evidence(doc, None, known.crowd.company(doc).loose_near);
                let owners = trial.owners_folder(doc.key).and_then(|folder| known.shelves.by_folder.get(&folder));
                let right = evidence.shelves.iter().position(|shelf| Some(shelf) == owners);
                let right = vec![right.unwrap_or(evidence.shelves.len())];
                cases.push(Case { rows: evidence.rows, right, weight: weight * evened(docs.len()) });
            }
        }
        cases
    }

    fn misfiled_cases(&mut self) -> Vec<Case<{ super::odds::MISFILED.len() }>> {
        let mut cases = Vec::new();
        for tree in self.trees {
            let trial = Trial::misfile(tree, 0.05, 1);
            let (known, docs) = self.study(&trial, 3 * CASES_PER_TRIAL);
            let case = |doc: &Doc| {
                let current = known.shelf_of(doc.key)?;
                let odds = Odds::of_filed(&known.evidence(doc, Some(current), 0.0), &self.weights);
                let is_misfiled = trial.owners_folder(doc.key) != trial.brief.tree.parent(doc.key);
                Some(Case::yes_or_no(odds.misfiled_row(&known.shelves, current)?, is_misfiled, evened(docs.len())))
            };
            cases.extend(docs.iter().filter_map(case));
        }
        cases
    }

    /// Cases from the bookmarks that their owner kept under a topic's name.
    fn topic_cases<const N: usize>(&mut self, make: impl Fn(&Knowledge, &Doc, usize) -> Vec<Case<N>>) -> Vec<Case<N>> {
        let mut cases = Vec::new();
        for tree in self.trees {
            let trial = Trial::from_scratch(tree);
            let (known, docs) = self.study(&trial, usize::MAX);
            let names = Names::new(&known.engine.topics);
            let labelled: Vec<_> =
                docs.iter().filter_map(|doc| Some((doc, names.topic_of(&trial.owners, doc.key)?))).collect();
            for &(doc, topic) in &labelled {
                // One person's thousand pages on a topic say little more than a hundred.
                let weight = evened(labelled.iter().filter(|(_, other)| *other == topic).count());
                cases.extend(make(&known, doc, topic).into_iter().map(|case| Case { weight, ..case }));
            }
        }
        cases
    }
}

/// The topics by the gist of their names.
struct Names(rustc_hash::FxHashMap<String, usize>);

impl Names {
    fn new(topics: &Topics) -> Names {
        Names((0..topics.len()).flat_map(|at| topics.aliases(at).into_iter().map(move |alias| (alias, at))).collect())
    }

    fn topic_of(&self, tree: &Tree, bookmark: Key) -> Option<usize> {
        tree.lineage(bookmark).skip(1).find_map(|folder| self.0.get(&words::gist(&folder.title))).copied()
    }
}

fn within(topics: &Topics, outer: usize) -> Vec<usize> {
    (0..topics.len()).filter(|&topic| topics.is_within(topic, outer)).collect()
}

/// The weight of each of `count` cases from one source, so that large collections do not drown small ones.
fn evened(count: usize) -> f32 {
    (count as f32 + 10.0).powf(-0.6)
}

/// The weights under which the right answers are likeliest, when a share `noise` of them was given at random.
///
/// Newton's method. Where several answers are right, the curvature of the model alone stands in for the true one.
fn maximise<const N: usize>(cases: &[Case<N>], noise: f32) -> [f32; N] {
    let mut weights = [0.0; N];
    let mut at = Slope::of(cases, &weights, noise);
    let mut reach = 1.0;
    for _ in 0..60 {
        let step = Cholesky::new(at.curvature.clone(), PENALTY).solve(at.gradient.to_vec());
        let tried = std::array::from_fn(|feature| weights[feature] + reach * step[feature]);
        let there = Slope::of(cases, &tried, noise);
        let gain = there.fit - at.fit;
        if gain >= 0.0 {
            (weights, at, reach) = (tried, there, 1.0);
        } else {
            reach /= 2.0;
        }
        if gain.abs() < 1e-5 {
            break;
        }
    }
    weights
}

/// The mean log-likelihood at some weights, and how it changes with them.
struct Slope<const N: usize> {
    fit: f32,
    gradient: [f32; N],
    curvature: Vec<f32>,
}

impl<const N: usize> Slope<N> {
    fn of(cases: &[Case<N>], weights: &[f32; N], noise: f32) -> Self {
        let total: f32 = cases.iter().map(|case| case.weight).sum();
        let fit = -PENALTY * math::dot(weights, weights) / 2.0;
        let mut slope = Slope { fit, gradient: weights.map(|weight| -PENALTY * weight), curvature: vec![0.0; N * N] };
        cases.iter().for_each(|case| slope.add(case, case.weight / total, weights, noise));
        slope
    }

    fn add(&mut self, case: &Case<N>, share: f32, weights: &[f32; N], noise: f32) {
        let chances = math::softmax(&case.rows, weights);
        let right: f32 = case.right.iter().map(|&row| chances[row]).sum();
        let likelihood = (1.0 - noise) * right + noise * case.right.len() as f32 / case.rows.len() as f32 + 1e-9;
        self.fit += share * likelihood.ln();
        let mean: [f32; N] = std::array::from_fn(|at| case.rows.iter().zip(&chances).map(|(row, p)| row[at] * p).sum());
        let away = |row: usize| -> [f32; N] { std::array::from_fn(|at| case.rows[row][at] - mean[at]) };
        let pull = share * (1.0 - noise) / likelihood;
        for &row in &case.right {
            self.gradient.iter_mut().zip(away(row)).for_each(|(sum, away)| *sum += pull * chances[row] * away);
        }
        for (row, chance) in chances.iter().enumerate().filter(|(_, chance)| **chance > 1e-4) {
            let away = away(row);
            for (line, first) in self.curvature.chunks_mut(N).zip(away) {
                line.iter_mut().zip(away).for_each(|(cell, second)| *cell += pull * right * chance * first * second);
            }
        }
    }
}
