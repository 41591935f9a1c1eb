//! The site's name that starts or ends its titles, and when a title can do without it.

use rustc_hash::{FxHashMap, FxHashSet};

use super::page::Page;
use super::{squash, word_count};

const SEPARATORS: &[&str] = &[" - ", " | ", " – ", " — ", " · ", " • ", " :: ", " : ", " » ", " « ", " / ", "｜"];
/// How many of a site's titles must hold a segment for it to be boilerplate.
const MIN_REPEATS: usize = 3;
/// The words that must remain. A platform's name adds nothing to a title, where another site's may be its context.
const MIN_WORDS_ON_PLATFORM: usize = 3;
const MIN_WORDS: usize = 5;
/// How many titles on other sites must mention a name for it to be a subject.
const MIN_MENTIONS: usize = 2;

pub struct Boilerplate {
    /// For each host, the segments that repeat its name.
    names: FxHashMap<String, FxHashSet<String>>,
    /// Brands that other sites write about. "Docker" on docker.com says what the page is about.
    subjects: FxHashSet<String>,
}

/// The titles read so far, by host.
#[derive(Default)]
pub struct Sites(FxHashMap<String, Site>);

impl Sites {
    pub fn add(&mut self, page: Page, title: String) {
        let site =
            self.0.entry(page.host).or_insert_with(|| Site { brand: squash(&page.brand), titles: <_>::default() });
        site.titles.insert(title);
    }
}

struct Site {
    brand: String,
    /// Distinct, so that copies of one bookmark are not taken for repetition.
    titles: FxHashSet<String>,
}

impl Boilerplate {
    pub fn learn(Sites(sites): Sites) -> Self {
        let subjects = subjects(&sites);
        let repeating = sites.into_iter().filter(|(_, site)| site.titles.len() >= MIN_REPEATS);
        Self { names: repeating.map(|(host, site)| (host, site.repeated_names())).collect(), subjects }
    }

    /// The title without its last or first segment, if that is boilerplate and the rest stands alone.
    pub fn strip<'a>(&self, title: &'a str, page: &Page) -> &'a str {
        let Some(names) = self.names.get(&page.host).filter(|names| !names.is_empty()) else { return title };
        let gaps = gaps(title);
        let trailing = gaps.last().map(|&(start, end)| (&title[end..], &title[..start]));
        let leading = gaps.first().map(|&(start, end)| (&title[..start], &title[end..]));
        // A title made from an address ends in the host, and must survive the next run.
        let mut cuts = trailing.into_iter().chain(leading).filter(|&(name, _)| name != page.host);
        cuts.find(|&(name, rest)| names.contains(name) && self.stands_alone(rest, page)).map_or(title, |(_, rest)| rest)
    }

    fn stands_alone(&self, rest: &str, page: &Page) -> bool {
        let words = segments(rest).map(word_count).max().unwrap_or(0);
        if page.is_home() || page.is_profile() {
            return false;
        }
        if page.is_on_platform() {
            return words >= MIN_WORDS_ON_PLATFORM;
        }
        let brand = squash(&page.brand);
        let name_is_subject = page.is_manual() || self.subjects.contains(&brand);
        words >= MIN_WORDS && (!name_is_subject || squash(rest).contains(&brand))
    }
}

impl Site {
    fn repeated_names(&self) -> FxHashSet<String> {
        let mut counts = FxHashMap::<&str, usize>::default();
        for segment in self.titles.iter().flat_map(|title| segments(title)) {
            *counts.entry(segment).or_default() += 1;
        }
        let repeated = counts.into_iter().filter(|&(_, count)| count >= MIN_REPEATS);
        repeated.filter(|&(segment, count)| self.is_name(segment, count)).map(|(name, _)| name.to_owned()).collect()
    }

    /// Repetition alone is not enough: an author, a band or a series repeats too, and is worth keeping.
    fn is_name(&self, segment: &str, count: usize) -> bool {
        let name = squash(segment);
        if name.chars().any(|c| c.is_ascii_alphabetic()) {
            let domain_label =
                segment.split_once('.').filter(|_| !segment.contains(' ')).map(|(label, _)| squash(label));
            name == self.brand
                || name.strip_prefix("the") == Some(&self.brand)
                || domain_label.as_ref() == Some(&self.brand)
        } else {
            // A name in another script cannot be compared with the host, so most titles must hold it.
            word_count(segment) == 1 && count * 2 > self.titles.len()
        }
    }
}

fn subjects(sites: &FxHashMap<String, Site>) -> FxHashSet<String> {
    let mut mentions: FxHashMap<&str, usize> = sites.values().map(|site| (site.brand.as_str(), 0)).collect();
    for site in sites.values() {
        for title in &site.titles {
            let title = title.to_lowercase();
            for word in title.split(|c: char| !c.is_alphanumeric()).filter(|&word| word != site.brand) {
                if let Some(count) = mentions.get_mut(word) {
                    *count += 1;
                }
            }
        }
    }
    mentions.into_iter().filter(|&(_, count)| count >= MIN_MENTIONS).map(|(brand, _)| brand.to_owned()).collect()
}

/// Where each separator starts and ends.
fn gaps(title: &str) -> Vec<(usize, usize)> {
    let mut gaps: Vec<(usize, usize)> = Vec::new();
    for (start, _) in title.match_indices([' ', '｜']) {
        let Some(separator) = SEPARATORS.iter().find(|&separator| title[start..].starts_with(separator)) else {
            continue;
        };
        match gaps.last_mut() {
            Some((_, end)) if *end >= start => *end = start + separator.len(),
            _ => gaps.push((start, start + separator.len())),
        }
    }
    gaps
}

fn segments(title: &str) -> impl Iterator<Item = &str> {
    let mut from = 0;
    let ends = gaps(title).into_iter().chain([(title.len(), title.len())]);
    ends.map(move |(start, end)| &title[std::mem::replace(&mut from, end)..start])
}
