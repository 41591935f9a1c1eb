//! Finding the topics' own words and sites in a page.

use rustc_hash::FxHashMap;

use super::super::page::Page;
use super::super::words;

const LONGEST_PHRASE: usize = 3;
/// A shorter word turns up inside others by chance.
const SHORTEST_STEM: usize = 4;
const LONGEST_ENDING: usize = 3;
const LONGEST_UNSPACED: usize = 6;

#[derive(Default)]
pub struct Lexicon {
    /// The topics of each word or phrase.
    words: FxHashMap<String, Vec<usize>>,
    sites: FxHashMap<String, usize>,
}

pub struct Found<'a> {
    pub text: &'a str,
    pub topics: &'a [usize],
    pub in_title: bool,
}

impl Lexicon {
    pub fn add(&mut self, topic: usize, phrases: &[String], sites: &[String]) {
        for phrase in phrases {
            let topics = self.words.entry(words::lower(phrase).collect::<Vec<_>>().join(" ")).or_default();
            if !topics.contains(&topic) {
                topics.push(topic);
            }
        }
        self.sites.extend(sites.iter().map(|site| (site.clone(), topic)));
    }

    /// The topic of the host, or of the nearest domain above it that has one.
    pub fn site(&self, host: &str) -> Option<usize> {
        let mut domains = std::iter::successors(Some(host), |domain| Some(domain.split_once('.')?.1));
        domains.find_map(|domain| self.sites.get(domain)).copied()
    }

    /// Each known word or phrase in the page, once. Those of the title come first.
    pub fn find(&self, page: &Page) -> Vec<Found<'_>> {
        let mut found: Vec<Found> = Vec::new();
        let mut look_up = |text: &str, in_title: bool| {
            let entry = self.words.get_key_value(text).filter(|_| found.iter().all(|known| known.text != text));
            found.extend(entry.map(|(text, topics)| Found { text, topics, in_title }));
        };
        for (text, in_title) in [(&page.title_words, true), (&page.host_words, false), (&page.path_words, false)] {
            text.iter().flat_map(|word| forms(word)).for_each(|form| look_up(form, in_title));
            let phrases = (2..=LONGEST_PHRASE).flat_map(|length| text.windows(length));
            phrases.for_each(|phrase| look_up(&phrase.join(" "), in_title));
        }
        // Hosts run their words together, as in "soccernews".
        for word in page.host_words.iter().filter(|word| word.is_ascii()) {
            for cut in SHORTEST_STEM..word.len() {
                look_up(&word[..cut], false);
                look_up(&word[word.len() - cut..], false);
            }
        }
        found
    }
}

/// The entries that a word may stand for: itself, its stem, or in an unspaced script any part of it.
fn forms(word: &str) -> Vec<&str> {
    if word.starts_with(words::is_unspaced) {
        return (2..=LONGEST_UNSPACED).flat_map(|length| words::runs(word, length)).collect();
    }
    let stems = word.char_indices().map(|(at, _)| &word[..at]).skip(SHORTEST_STEM).collect::<Vec<_>>();
    let endings = if word.starts_with(words::is_latin) { usize::from(word.ends_with('s')) } else { LONGEST_ENDING };
    stems.into_iter().rev().take(endings).chain([word]).collect()
}
