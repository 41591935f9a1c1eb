//! Fitting the weights for the person's own folders, on trees that people filed themselves. Native only.

use std::rc::Rc;

use super::knowledge::Knowledge;
use super::math::{self, Cholesky};
use super::odds::Odds;
use super::reader::{self, Doc};
use super::trial::{Trial, Unfiling};
use super::{OnDevice, Weights};
use crate::suggest::embed::Vectors;
use crate::tree::Tree;
use crate::{Error, Result};

/// From a few loose bookmarks among many folders to many among few, each with its weight in the fit.
fn refile_trials(tree: &Tree) -> [(Trial, f32); 10] {
    let refile = |seed, unfiling| Trial::refile(tree, Unfiling { seed, ..unfiling });
    [
        (refile(11, Unfiling::SOME), 1.0),
        (refile(12, Unfiling::SOME), 1.0),
        (refile(13, Unfiling { folders: 0.0, ..Unfiling::SOME }), 2.5),
        (refile(14, Unfiling { keep_emptied: true, ..Unfiling::SOME }), 0.3),
        (refile(15, Unfiling { bookmarks: 0.03, ..Unfiling::SOME }), 0.3),
        (refile(16, Unfiling { bookmarks: 0.5, ..Unfiling::SOME }), 0.3),
        (refile(17, Unfiling { folders: 0.8, ..Unfiling::SOME }), 0.1),
        (Trial::few_folders(tree, 1, 2.0, 18), 0.25),
        (Trial::few_folders(tree, 3, 0.5, 19), 0.25),
        (Trial::few_folders(tree, 6, 4.0, 20), 0.25),
    ]
}

const CASES_PER_TRIAL: usize = 400;
const FEWEST_CASES: usize = 100;
const PENALTY: f32 = 1e-4;

/// One question with its possible answers, of which one is right.
struct Case<const N: usize> {
    rows: Vec<[f32; N]>,
    right: usize,
    weight: f32,
}

impl<const N: usize> Case<N> {
    fn yes_or_no(row: [f32; N], yes: bool, weight: f32) -> Self {
        Case { rows: vec![[0.0; N], row], right: usize::from(yes), weight }
    }
}

/// Fits each model on what those before it give. The topics' weights stay, as the trees hold no labels for them.
pub fn weights(ranker: &OnDevice, trees: &[&Tree], vectors: &mut Vectors) -> Result<Weights> {
    let mut fitter = Fitter { ranker, trees, vectors, weights: Weights::default() };
    fitter.fit_folders()?;
    fitter.weights.misfiled = maximise(&fitter.misfiled_cases())?;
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
                let right = right.unwrap_or(evidence.shelves.len());
                cases.push(Case { rows: evidence.rows.clone(), right, weight });
                asked.push((doc.key, evidence));
            }
            let mut shelves = known.shelves;
            shelves.index = Default::default();
            trials.push((trial, shelves, weight, asked));
        }
        self.weights.folder = maximise(&cases)?;

        let mut cases = Vec::new();
        for (trial, shelves, weight, asked) in &trials {
            for (bookmark, evidence) in asked {
                let odds = Odds::of_loose(evidence, &self.weights);
                for (shelf, row) in odds.shelves.first().into_iter().flat_map(|best| odds.line(shelves, best)) {
                    let is_accepted = trial.accepts(*bookmark, shelves.list[shelf].target.base);
                    cases.push(Case::yes_or_no(row, is_accepted, *weight));
                }
            }
        }
        self.weights.accepted = maximise(&cases)?;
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
}

/// The weight of each of `count` cases from one source, so that large collections do not drown small ones.
fn evened(count: usize) -> f32 {
    (count as f32 + 10.0).powf(-0.6)
}

/// The weights under which the right answers are likeliest, by Newton's method.
fn maximise<const N: usize>(cases: &[Case<N>]) -> Result<[f32; N]> {
    if cases.len() < FEWEST_CASES {
        let needs = "several exports with many folders";
        return Err(Error::Input(format!("There are too few filed bookmarks to fit the weights. That needs {needs}.")));
    }
    let mut weights = [0.0; N];
    let mut at = Slope::of(cases, &weights);
    let mut reach = 1.0;
    for _ in 0..60 {
        let step = Cholesky::new(at.curvature.clone(), PENALTY).solve(at.gradient.to_vec());
        let tried = std::array::from_fn(|feature| weights[feature] + reach * step[feature]);
        let there = Slope::of(cases, &tried);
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
    fn of(cases: &[Case<N>], weights: &[f32; N]) -> Self {
        let total: f32 = cases.iter().map(|case| case.weight).sum();
        let fit = -PENALTY * math::dot(weights, weights) / 2.0;
        let mut slope = Slope { fit, gradient: weights.map(|weight| -PENALTY * weight), curvature: vec![0.0; N * N] };
        cases.iter().for_each(|case| slope.add(case, case.weight / total, weights));
        slope
    }

    fn add(&mut self, case: &Case<N>, share: f32, weights: &[f32; N]) {
        let chances = math::softmax(&case.rows, weights);
        self.fit += share * (chances[case.right] + 1e-9).ln();
        let mean: [f32; N] = std::array::from_fn(|at| case.rows.iter().zip(&chances).map(|(row, p)| row[at] * p).sum());
        let away = |row: usize| -> [f32; N] { std::array::from_fn(|at| case.rows[row][at] - mean[at]) };
        self.gradient.iter_mut().zip(away(case.right)).for_each(|(sum, away)| *sum += share * away);
        for (row, chance) in chances.iter().enumerate().filter(|(_, chance)| **chance > 1e-4) {
            let away = away(row);
            for (line, first) in self.curvature.chunks_mut(N).zip(away) {
                line.iter_mut().zip(away).for_each(|(cell, second)| *cell += share * chance * first * second);
            }
        }
    }
}
