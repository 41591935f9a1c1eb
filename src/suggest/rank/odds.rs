//! The chance of each of the person's folders for one bookmark.

use super::evidence::{Evidence, Tally};
use super::math;
use super::shelves::Shelves;
use super::weights::Weights;

/// The features of "it is misfiled".
pub const MISFILED: [&str; 10] =
    ["bias", "here", "kin", "centroid", "around", "tightness", "size", "smallness", "folders", "filed"];
/// The features of "the person would accept this folder".
pub const ACCEPTED: [&str; 5] = ["bias", "chance", "among", "outer", "folders"];

const FEW_FOLDERS: f32 = 5.0;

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

    /// The likeliest shelf, then each around it that is not [vast](Shelves::is_vast), with what speaks for the person
    /// accepting it. A folder with subfolders is accepted for anything below it, even for a subfolder that it lacks.
    pub fn line(&self, shelves: &Shelves, best: &Chance) -> Vec<(usize, [f32; ACCEPTED.len()])> {
        // To beat the other folders says little where there are few.
        let contest = shelves.list.len() as f32 / (shelves.list.len() as f32 + FEW_FOLDERS);
        let row = |shelf: usize| {
            let is_outer = shelves.list[shelf].has_children && !shelves.is_vast(shelf);
            let chance = if is_outer { self.within(shelves, shelf) } else { best.chance };
            let (among, outer) = (math::logit(chance / (1.0 - contest * self.none)), f32::from(is_outer));
            (shelf, [1.0, math::logit(chance), among, outer, (shelves.list.len() as f32).ln()])
        };
        shelves.lineage(best.shelf).filter(|&shelf| shelf == best.shelf || !shelves.is_vast(shelf)).map(row).collect()
    }

    /// What speaks for a bookmark on the shelf `current` being misfiled.
    pub fn misfiled_row(&self, shelves: &Shelves, current: usize) -> Option<[f32; MISFILED.len()]> {
        let here = self.shelves.iter().find(|entry| entry.shelf == current)?;
        let parent = shelves.list[current].parent.unwrap_or(current);
        let size = shelves.list[current].size.max(1) as f32;
        Some([
            1.0,
            (here.chance + 1e-6).ln(),
            (self.within(shelves, parent) + 1e-4).ln(),
            here.tally.centroid,
            here.tally.centroid_around,
            here.tally.tightness,
            size.ln(),
            1.0 / size,
            (shelves.list.len() as f32).ln(),
            (shelves.filed as f32).ln(),
        ])
    }
}
