//! Fitting the weights on trees that people filed themselves. Native only.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::knowledge::Knowledge;
use super::math::{self, Cholesky};
use super::odds::Odds;
use super::reader::{self, Doc};
use super::trial::{TopicNames, Trial, Unfiling};
use super::{Engine, OnDevice, Topics, Weights};
use crate::suggest::embed::Vectors;
use crate::tree::{Key, Tree};
use crate::{Error, Result};

/// From a few loose bookmarks among many folders to many among few, each with its weight in the fit.
fn refile_trials(tree: &Tree) -> [(Trial, f32); 10] {
    let refile = |seed, unfiling| Trial::refile(tree, Unfiling { seed, ..unfiling });
    [
        (refile(11, Unfiling::SOME), 1.0),
        (refile(12, Unfiling::SOME), 1.0),
        (refile(13, Unfiling { folders: 0.0, ..Unfiling::SOME }), WHOLE),
        (refile(14, Unfiling { keep_emptied: true, ..Unfiling::SOME }), RARER),
        (refile(15, Unfiling { bookmarks: 0.03, ..Unfiling::SOME }), RARER),
        (refile(16, Unfiling { bookmarks: 0.5, ..Unfiling::SOME }), RARER),
        (refile(17, Unfiling { folders: 0.8, ..Unfiling::SOME }), RAREST),
        (Trial::few_folders(tree, 1, 2.0, 18), FEW),
        (Trial::few_folders(tree, 3, 0.5, 19), FEW),
        (Trial::few_folders(tree, 6, 4.0, 20), FEW),
    ]
}

const WIDE: f32 = 1.0;
const RARER: f32 = 0.3;
const RAREST: f32 = 0.1;
const FEW: f32 = 0.25;
const WHOLE: f32 = 1.5;
const CASES_PER_TRIAL: usize = 400;
const CASES_PER_TOPIC: usize = 80;
/// How often an owner files by something other than the subject, such as chess under a club's name.
const TOPIC_NOISE: f32 = 0.17;
/// How far the topics are evened out in the fit, so that programming does not drown travel. 1 would make all equal.
const BALANCE: f32 = 0.6;

const FEWEST_CASES: usize = 100;
const PENALTY: f32 = 1e-4;

/// One question with its possible answers, of which some are right.
struct Case<const N: usize> {
    rows: Vec<[f32; N]>,
    right: Vec<usize>,
    /// The chance of this answer from an owner who files by something else.
    luck: f32,
    weight: f32,
}

impl<const N: usize> Case<N> {
    fn choice(rows: Vec<[f32; N]>, right: Vec<usize>, weight: f32) -> Self {
        Case { luck: right.len() as f32 / rows.len() as f32, rows, right, weight }
    }

    fn yes_or_no(row: [f32; N], yes: bool, weight: f32) -> Self {
        Case { rows: vec![[0.0; N], row], right: vec![usize::from(yes)], luck: f32::from(!yes), weight }
    }
}

/// Fits every weight afresh. Each model is fitted on what those before it give.
pub fn weights(ranker: &OnDevice, trees: &[&Tree], vectors: &mut Vectors) -> Result<Weights> {
    let mut fitter = Fitter { ranker, trees, vectors, weights: Weights::default() };
    let cases = fitter.topic_cases(BALANCE, |known, doc, topic| {
        let topics = &known.engine.topics;
        Some(Case::choice(
            topics.clues(&doc.page, &doc.vector),
            within(topics, if WIDE > 0.5 { topics.top(topic) } else { topic }),
            1.0,
        ))
    });
    fitter.weights.hunch = maximise(&cases, TOPIC_NOISE)?;
    let cases = fitter.topic_cases(BALANCE, |known, doc, topic| {
        let Engine { topics, weights, .. } = &*known.engine;
        let rows = known.crowd.rows(&topics.clues(&doc.page, &doc.vector), &known.crowd.company(doc), topics, weights);
        Some(Case::choice(rows, within(topics, topics.top(topic)), 1.0))
    });
    fitter.weights.topic = maximise(&cases, TOPIC_NOISE)?;
    let cases = fitter.topic_cases(0.0, |known, doc, owners| {
        let Engine { topics, weights, .. } = &*known.engine;
        let clues = topics.clues(&doc.page, &doc.vector);
        let (top, row) = known.crowd.top_topic(&clues, &known.crowd.company(doc), topics, weights)?;
        Some(Case::yes_or_no(row, top == topics.top(owners), 1.0))
    });
    fitter.weights.agreement = maximise(&cases, TOPIC_NOISE)?;
    fitter.fit_folders()?;
    fitter.weights.misfiled = maximise(&fitter.misfiled_cases(), 0.0)?;
    Ok(fitter.weights)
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
        let keys = reader::sample(&trial.brief.tree, trial.brief.scope.iter().copied(), limit);
        let docs = known.reader(self.vectors).read_all(&keys);
        (known, docs)
    }

    fn fit_folders(&mut self) -> Result<()> {
        let (mut cases, mut trials) = (Vec::new(), Vec::new());
        for (trial, weight) in self.trees.iter().flat_map(|tree| refile_trials(tree)) {
            let (known, docs) = self.study(&trial, CASES_PER_TRIAL);
            let (weight, mut asked) = (weight * evened(docs.len()), Vec::new());
            for doc in &docs {
                let evidence = known.evidence(doc, None, known.crowd.company(doc).loose_near);
                let owners = trial.owners_folder(doc.key).and_then(|folder| known.shelves.by_folder.get(&folder));
                let right = evidence.shelves.iter().position(|shelf| Some(shelf) == owners);
                cases.push(Case::choice(evidence.rows.clone(), vec![right.unwrap_or(evidence.shelves.len())], weight));
                asked.push((doc.key, evidence));
            }
            let mut shelves = known.shelves;
            shelves.index = Default::default();
            trials.push((trial, shelves, weight, asked));
        }
        self.weights.folder = maximise(&cases, 0.0)?;

        let mut cases = Vec::new();
        for (trial, shelves, weight, asked) in &trials {
            for (bookmark, evidence) in asked {
                let odds = Odds::of_loose(evidence, &self.weights);
                for (shelf, row) in odds.shelves.first().into_iter().flat_map(|best| odds.line(shelves, best)) {
                    cases.push(Case::yes_or_no(
                        row,
                        trial.accepts(*bookmark, shelves.list[shelf].target.base),
                        *weight,
                    ));
                }
            }
        }
        self.weights.accepted = maximise(&cases, 0.0)?;
        Ok(())
    }

    fn misfiled_cases(&mut self) -> Vec<Case<{ super::odds::MISFILED.len() }>> {
        let mut cases = Vec::new();
        for (tree, seed) in self.trees.iter().flat_map(|tree| [(tree, 11), (tree, 12)]) {
            let trial = Trial::misfile(tree, 0.05, seed);
            let (known, docs) = self.study(&trial, 2 * CASES_PER_TRIAL);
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
    fn topic_cases<const N: usize>(
        &mut self,
        balance: f32,
        make: impl Fn(&Knowledge, &Doc, usize) -> Option<Case<N>>,
    ) -> Vec<Case<N>> {
        let topics = self.ranker.0.topics.clone();
        let (names, mut cases, mut totals) = (TopicNames::of(self.ranker), Vec::new(), vec![0.0; topics.len()]);
        for tree in self.trees {
            let trial = Trial::from_scratch(tree);
            let (mut known, _) = self.study(&trial, 0);
            known.widen();
            while known.learn(self.vectors) < 1.0 {}
            let mut by_topic = BTreeMap::<usize, Vec<Key>>::new();
            for &key in &trial.brief.scope {
                names
                    .topic_of(&trial.owners_path(key))
                    .into_iter()
                    .for_each(|at| by_topic.entry(at).or_default().push(key));
            }
            // People put anything in "Tools" or "Courses".
            for (topic, keys) in by_topic.into_iter().filter(|(topic, _)| !topics.is_general(*topic)) {
                let sample = reader::sample(&trial.owners, keys.into_iter(), CASES_PER_TOPIC);
                let (top, weight) = (topics.top(topic), evened(sample.len()));
                for doc in known.reader(self.vectors).read_all(&sample) {
                    cases.extend(make(&known, &doc, topic).map(|case| (top, Case { weight, ..case })));
                    totals[top] += weight;
                }
            }
        }
        let balanced = |(top, case): (usize, Case<N>)| Case { weight: case.weight / totals[top].powf(balance), ..case };
        cases.into_iter().map(balanced).collect()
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
fn maximise<const N: usize>(cases: &[Case<N>], noise: f32) -> Result<[f32; N]> {
    if cases.len() < FEWEST_CASES {
        let needs = "several exports with many folders, some of them named as topics, such as Recipes or Travel";
        return Err(Error::Input(format!("There are too few filed bookmarks to fit the weights. That needs {needs}.")));
    }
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
    Ok(weights)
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
        let likelihood = (1.0 - noise) * right + noise * case.luck + 1e-9;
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
