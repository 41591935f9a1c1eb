//! Naming a group of bookmarks from its own words, or its site.

use rustc_hash::FxHashMap;

use super::math;
use super::page::Page;
use super::words;
use crate::suggest::is_dump;

/// The share of a group that must bear its name.
const COVERAGE: f32 = 0.3;
/// The share of all who bear the name that must be in the group.
const OWNERSHIP: f32 = 0.2;
const LONGEST_UNSPACED: usize = 6;
const LONGEST_WORD: usize = 24;
/// Words of inflected scripts that agree in this many letters count as one.
const STEM: usize = 6;

/// Something that pages can share: a word, two words in a row, or a site.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    Words(String),
    Site(String),
}

#[derive(Clone, Debug)]
pub struct Name {
    pub text: String,
    pub mark: Mark,
}

/// A page's marks, each once, as the page writes it.
pub fn marks(page: &Page) -> Vec<(Mark, String)> {
    let mut marks = vec![(Mark::Site(page.site.clone()), page.site.clone())];
    let mut previous: Option<(String, &str)> = None;
    for word in words::split(without_site(&page.title)) {
        let stem = stem(word);
        if word.starts_with(words::is_unspaced) {
            let runs = (2..=LONGEST_UNSPACED).flat_map(|length| words::runs(word, length));
            marks.extend(runs.filter(|run| !has_filler(run)).map(|run| (Mark::Words(run.to_owned()), run.to_owned())));
        } else if let Some(stem) = &stem {
            marks.push((Mark::Words(stem.clone()), word.to_owned()));
            let phrase = |(first, written)| (Mark::Words(format!("{first} {stem}")), format!("{written} {word}"));
            marks.extend(previous.map(phrase).filter(|(_, written)| page.title.contains(written)));
        }
        previous = stem.map(|stem| (stem, word));
    }
    marks.sort();
    marks.dedup_by(|a, b| a.0 == b.0);
    marks
}

/// A short last part of a title is mostly the name of its site, which says nothing of the subject.
fn without_site(title: &str) -> &str {
    let cuts = [" - ", " | ", " · ", " — ", " – ", " :: ", "_"].into_iter().filter_map(|mark| title.rfind(mark));
    cuts.max().filter(|&cut| title[cut..].chars().count() <= LONGEST_WORD).map_or(title, |cut| &title[..cut])
}

fn has_filler(run: &str) -> bool {
    words::runs(run, 2).any(words::is_filler)
}

fn stem(word: &str) -> Option<String> {
    let lower = word.to_lowercase();
    let letters = word.chars().filter(|c| c.is_alphabetic()).count();
    let is_telling = (2..=LONGEST_WORD).contains(&letters) && (letters > 2 || word == word.to_uppercase());
    (is_telling && !words::is_filler(&lower) && !word.starts_with(words::is_unspaced))
        .then(|| if word.starts_with(words::is_latin) { words::gist(word) } else { lower.chars().take(STEM).collect() })
}

/// How many pages bear each mark.
pub fn census<'a>(pages: impl Iterator<Item = &'a Vec<(Mark, String)>>) -> FxHashMap<&'a Mark, usize> {
    let mut counts = FxHashMap::default();
    pages.flatten().for_each(|(mark, _)| *counts.entry(mark).or_default() += 1);
    counts
}

/// The mark that best tells a group from the rest, if one does and `allowed` takes it.
pub fn name(
    group: &[&Vec<(Mark, String)>],
    everyone: &FxHashMap<&Mark, usize>,
    allowed: impl Fn(&Mark) -> bool,
) -> Option<Name> {
    let merit = |(mark, count): (&Mark, usize)| {
        let (coverage, ownership) = (count as f32 / group.len() as f32, count as f32 / everyone[mark] as f32);
        let is_fit = count >= 3 && coverage >= COVERAGE && ownership >= OWNERSHIP && allowed(mark);
        is_fit.then(|| (mark.clone(), coverage * ownership.sqrt() * appeal(mark)))
    };
    let (mark, _) = math::best(census(group.iter().copied()).into_iter().filter_map(merit))?;
    let mut spellings = FxHashMap::<&str, f32>::default();
    for (_, written) in group.iter().copied().flatten().filter(|(own, _)| *own == mark) {
        *spellings.entry(written).or_default() += 1.0;
    }
    let (written, _) = math::best(spellings.into_iter())?;
    let text = if matches!(mark, Mark::Site(_)) { written.to_owned() } else { capitalised(written) };
    (!is_dump(&text) && !text.is_empty()).then_some(Name { text, mark })
}

/// A phrase says more than one of its words, and a word more than a site.
fn appeal(mark: &Mark) -> f32 {
    match mark {
        Mark::Site(_) => 0.7,
        Mark::Words(text) if text.starts_with(words::is_unspaced) => 0.8 + 0.08 * text.chars().count() as f32,
        Mark::Words(text) if text.contains(' ') => 1.25,
        Mark::Words(_) => 1.0,
    }
}

/// Leaves a word such as "iPhone" as it is.
fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    match letters.next() {
        Some(first) if !text.contains(char::is_uppercase) => first.to_uppercase().chain(letters).collect(),
        _ => text.to_owned(),
    }
}
