//! The figures as Markdown tables.

use reshelve::plan::Settings;

use super::scores::{Scores, mean};
use crate::terminal;

/// A topic with fewer judged bookmarks is left out of the mean over topics.
const FEWEST_JUDGED: usize = 15;
/// Where the rows of the reliability table begin and end.
const BANDS: [f32; 9] = [0.0, 0.2, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0];

pub fn markdown(scores: &Scores) -> String {
    format!("Measured on {}.\n\n{}\n{}", terminal::count(scores.trees, "export"), figures(scores), reliability(scores))
}

fn figures(scores: &Scores) -> String {
    let over_runs = |trial, figure| mean(scores.figures.get(&(trial, figure))?.iter().copied());
    let plain = |trial, figure| (trial, figure, over_runs(trial, figure));
    let auto = over_runs("refile", "auto").filter(|&auto| auto > 0.0);
    let judged = || scores.by_topic.values().filter(|moves| moves.len() >= FEWEST_JUDGED);
    let sure = judged().flatten().filter(|(confidence, _)| *confidence >= Settings::default().threshold);
    let rows = [
        plain("refile", "top1"),
        plain("refile", "top3"),
        plain("refile", "auto"),
        plain("refile", "auto_exact"),
        ("refile", "auto_precision", over_runs("refile", "auto_right").zip(auto).map(|(right, auto)| right / auto)),
        ("topics", "topic_accuracy", mean(judged().filter_map(|moves| share_right(moves.iter())))),
        plain("topics", "auto"),
        ("topics", "auto_precision", share_right(sure)),
        plain("topics", "grouping"),
        plain("topics", "largest_folder"),
        plain("misfile", "flagged"),
        plain("misfile", "rest_flagged"),
        plain("misfile", "rest_moved"),
        plain("misfile", "rest_offered_subfolder"),
    ];
    let lines = rows.map(|(trial, figure, value)| format!("| {trial} | {figure} | {} |\n", cell(value, 3)));
    format!("| trial | figure | value |\n|---|---|---|\n{}", lines.concat())
}

fn reliability(scores: &Scores) -> String {
    let from_scratch: Vec<_> = scores.by_topic.values().flatten().copied().collect();
    let line = |band: &[f32]| {
        let cells = [&scores.refiled, &from_scratch].map(|moves| {
            let within = || moves.iter().filter(|(confidence, _)| band[0] < *confidence && *confidence <= band[1]);
            format!("{} | {}", within().count(), cell(share_right(within()), 2))
        });
        format!("| {:.1} to {:.1} | {} |\n", band[0], band[1], cells.join(" | "))
    };
    let lines: String = BANDS.windows(2).map(line).collect();
    format!("| confidence | refile moves | right | topic moves | right |\n|---|---|---|---|---|\n{lines}")
}

fn share_right<'a>(moves: impl Iterator<Item = &'a (f32, bool)>) -> Option<f64> {
    mean(moves.map(|&(_, right)| f64::from(right)))
}

/// A dash stands for a figure that the exports gave no cases for.
fn cell(value: Option<f64>, digits: usize) -> String {
    value.map_or("-".to_owned(), |value| format!("{value:.digits$}"))
}
