//! The chance of each of the person's folders for one bookmark.

use super::evidence::{Evidence, Tally};
use super::math;
use super::shelves::Shelves;
use super::weights::Weights;

/// The features of "it is misfiled".
pub const MISFILED: [&str; 7] = ["bias", "here", "best", "kin", "centroid", "tightness", "size"];

pub struct Odds {
    /// Likeliest first.
    pub shelves: Vec<Chance>,
    /// The chance that it belongs in none of them.
    pub none: f32,
}

pub struct Chance {
    pub shelf: usize,
    pub chance: f32,
    pub tally: Tally,
}

impl Odds {
    pub fn of_loose(evidence: &Evidence, weights: &Weights) -> Odds {
        Odds::new(evidence, math::softmax(&evidence.rows, &weights.folder))
    }

    /// A filed bookmark is taken to belong in some folder.
    pub fn of_filed(evidence: &Evidence, weights: &Weights) -> Odds {
        Odds::new(evidence, math::softmax(&evidence.rows[..evidence.shelves.len()], &weights.folder))
    }

    fn new(evidence: &Evidence, chances: Vec<f32>) -> Odds {
        let listed = evidence.shelves.iter().zip(&chances).zip(&evidence.tallies);
        let mut shelves: Vec<_> = listed.map(|((&shelf, &chance), &tally)| Chance { shelf, chance, tally }).collect();
        shelves.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        Odds { none: chances.get(shelves.len()).copied().unwrap_or(0.0), shelves }
    }

    /// Whether "none of them" is likelier than any one folder.
    pub fn is_stranger(&self) -> bool {
        self.shelves.first().is_none_or(|best| best.chance < self.none)
    }

    /// The chance that it belongs on this shelf or one below it.
    pub fn within(&self, shelves: &Shelves, outer: usize) -> f32 {
        let inside = |entry: &&Chance| shelves.lineage(entry.shelf).any(|shelf| shelf == outer);
        self.shelves.iter().filter(inside).map(|entry| entry.chance).sum()
    }

    /// What speaks for a bookmark on the shelf `current` being misfiled, if there is anywhere else for it.
    pub fn misfiled_row(&self, shelves: &Shelves, current: usize) -> Option<[f32; MISFILED.len()]> {
        let here = self.shelves.iter().find(|entry| entry.shelf == current)?;
        let best = self.shelves.iter().find(|entry| entry.shelf != current)?;
        let top = shelves.lineage(current).take(2).last()?;
        Some([
            1.0,
            (here.chance + 1e-5).ln(),
            math::logit(best.chance),
            math::logit(self.within(shelves, top)),
            here.tally.centroid,
            here.tally.tightness,
            (here.tally.seen as f32 + 1.0).ln(),
        ])
    }
}
