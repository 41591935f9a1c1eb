//! The built-in topic tree, which names new folders.

mod data;
mod head;
mod lexicon;

use serde::{Deserialize, Serialize};

use super::math;
use super::page::Page;
use super::words;
use crate::suggest::embed::{DIMS, Encode, Vector};
use crate::{Error, Result};
use lexicon::{Found, Lexicon};

/// What a bookmark alone says for a topic.
pub const FEATURES: [&str; 5] = ["meaning", "title_words", "address_words", "site", "breadth"];
pub type Row = [f32; FEATURES.len()];

/// How many of a topic's sites the model learns the names of.
const SITES_READ: usize = 12;
/// What the vector of a title in another script is still worth.
const ILLEGIBLE: f32 = 0.3;
/// What is added to the breadth of a topic that is a kind of page rather than a subject.
const GENERAL: f32 = 2.0;

/// The topics, fitted to the model.
pub struct Topics {
    stored: Vec<Stored>,
    /// For each topic: the unit vector of its direction, and the vector of its name.
    vectors: Vec<(Vector, Vector)>,
    lexicon: Lexicon,
    /// For each topic: what counts against it before any page is seen. This is the log of how many share its top topic,
    /// as a family is no likelier for being divided finely.
    breadths: Vec<f32>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    name: String,
    synonyms: Vec<String>,
    general: bool,
    parent: Option<usize>,
    words: Vec<String>,
    sites: Vec<String>,
    length: f32,
    offset: f32,
    direction: Vec<i8>,
    label: Vec<i8>,
}

impl Topics {
    /// Embeds the topic data and fits it. This takes seconds, so keep the result with [`Self::to_bytes`].
    pub fn fit(model: &dyn Encode) -> Topics {
        let entries = data::entries();
        let encode = |texts: Vec<String>| model.encode(&texts.iter().map(String::as_str).collect::<Vec<_>>());
        let examples: Vec<_> = entries.iter().map(|entry| encode(lessons(entry))).collect();
        let labels = encode(entries.iter().map(|entry| entry.name.clone()).collect());
        let position = |id: &str| entries.iter().position(|entry| entry.id == id);
        let store = |((entry, fitted), label): ((&data::Entry, head::Discriminant), Vector)| Stored {
            name: entry.name.clone(),
            synonyms: entry.synonyms.clone(),
            general: entry.general,
            parent: entry.id.rsplit_once('.').and_then(|(parent, _)| position(parent)),
            words: [&entry.words[..], &entry.foreign].concat(),
            sites: entry.sites.clone(),
            length: math::dot(&fitted.direction, &fitted.direction).sqrt(),
            offset: fitted.offset,
            direction: levels(&fitted.direction),
            label: levels(&label.to_f32()),
        };
        Topics::new(entries.iter().zip(head::fit(&examples)).zip(labels).map(store).collect())
    }

    fn new(stored: Vec<Stored>) -> Topics {
        let vector = |levels: &[i8]| Vector::from_f32(&levels.iter().copied().map(f32::from).collect::<Vec<_>>());
        let mut lexicon = Lexicon::default();
        stored.iter().enumerate().for_each(|(at, topic)| lexicon.add(at, &topic.words, &topic.sites));
        let vectors = stored.iter().map(|topic| (vector(&topic.direction), vector(&topic.label))).collect();
        let mut topics = Topics { stored, vectors, lexicon, breadths: Vec::new() };
        let sizes = topics.totals(vec![1.0; topics.len()]);
        let breadth = |topic: usize| sizes[topics.top(topic)].ln() + GENERAL * f32::from(topics.is_general(topic));
        topics.breadths = (0..topics.len()).map(breadth).collect();
        topics
    }

    /// The data's fingerprint, the topics as JSON, and a checksum.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = data::fingerprint().to_le_bytes().to_vec();
        serde_json::to_writer(&mut bytes, &self.stored).expect("topics are plain data");
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// Reads what [`Self::to_bytes`] wrote, unless it is damaged or was fitted on other topic data.
    pub fn from_bytes(bytes: &[u8]) -> Result<Topics> {
        let refuse = |cause: &str| Error::Model(format!("topics.bin {cause}. Build Reshelve again."));
        let intact = bytes.split_last_chunk().filter(|(body, sum)| crc32fast::hash(body) == u32::from_le_bytes(**sum));
        let (body, _) = intact.ok_or_else(|| refuse("is damaged"))?;
        let json = body.strip_prefix(&data::fingerprint().to_le_bytes());
        let json = json.ok_or_else(|| refuse("was made from other topic data or another model"))?;
        serde_json::from_slice(json).map(Topics::new).map_err(|_| refuse("is damaged"))
    }

    pub(super) fn len(&self) -> usize {
        self.stored.len()
    }

    pub(super) fn name(&self, topic: usize) -> &str {
        &self.stored[topic].name
    }

    pub(super) fn label(&self, topic: usize) -> &Vector {
        &self.vectors[topic].1
    }

    pub(super) fn parent(&self, topic: usize) -> Option<usize> {
        self.stored[topic].parent
    }

    /// A topic, then each above it.
    pub(super) fn lineage(&self, topic: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(topic), |&topic| self.parent(topic))
    }

    pub(super) fn is_general(&self, topic: usize) -> bool {
        self.stored[topic].general
    }

    pub(super) fn top(&self, topic: usize) -> usize {
        self.lineage(topic).last().unwrap_or(topic)
    }

    pub(super) fn is_within(&self, topic: usize, outer: usize) -> bool {
        self.lineage(topic).any(|above| above == outer)
    }

    /// The topics directly below this one, or the top ones.
    pub(super) fn children(&self, parent: Option<usize>) -> impl Iterator<Item = usize> {
        (0..self.len()).filter(move |&topic| self.parent(topic) == parent)
    }

    /// Adds to each topic's amount those of all below it.
    pub(super) fn totals(&self, mut amounts: Vec<f32>) -> Vec<f32> {
        for (topic, parent) in (0..self.len()).rev().filter_map(|topic| Some((topic, self.parent(topic)?))) {
            amounts[parent] += amounts[topic];
        }
        amounts
    }

    /// The gists of a topic's name, synonyms and parts, so that "Movies & TV" answers to "Movies" too.
    pub(super) fn aliases(&self, topic: usize) -> Vec<String> {
        let Stored { name, synonyms, .. } = &self.stored[topic];
        name.split(" & ").chain([name].into_iter().chain(synonyms).map(String::as_str)).map(words::gist).collect()
    }

    /// One row for each topic.
    pub(super) fn clues(&self, page: &Page, vector: &Vector) -> Vec<Row> {
        let trust = if page.text.is_empty() { 0.0 } else { ILLEGIBLE + (1.0 - ILLEGIBLE) * page.legible };
        let row = |at: usize| {
            let Stored { length, offset, .. } = self.stored[at];
            let meaning = trust * (length * vector.dot(&self.vectors[at].0) + offset);
            [meaning, 0.0, 0.0, 0.0, self.breadths[at]]
        };
        let mut rows: Vec<Row> = (0..self.len()).map(row).collect();
        for Found { topics, in_title, .. } in self.lexicon.find(page) {
            topics.iter().for_each(|&topic| rows[topic][if in_title { 1 } else { 2 }] += 1.0 / topics.len() as f32);
        }
        rows.iter_mut().flat_map(|row| &mut row[1..=2]).for_each(|words| *words = words.sqrt());
        if let Some(topic) = self.lexicon.site(&page.host) {
            rows[topic][3] = 1.0;
        }
        rows
    }

    /// The site or the word that ties a page to this topic or one below it, in plain words.
    pub(super) fn sign_of(&self, page: &Page, outer: usize) -> Option<String> {
        if self.lexicon.site(&page.host).is_some_and(|topic| self.is_within(topic, outer)) {
            return Some(format!("is on {}", page.host));
        }
        let is_of_it = |found: &Found| found.topics.iter().any(|&topic| self.is_within(topic, outer));
        self.lexicon.find(page).into_iter().find(is_of_it).map(|found| format!("mentions “{}”", found.text))
    }
}

/// The texts that a topic is learned from, in the form that bookmarks reach the model in.
fn lessons(entry: &data::Entry) -> Vec<String> {
    let urls: Vec<_> = entry.sites.iter().map(|site| format!("https://{site}/")).collect();
    // Every second example gets one of the sites, as bookmarks come with and without a telling host.
    let url = |at: usize| urls.get(at / 2).filter(|_| at.is_multiple_of(2)).map_or("", String::as_str);
    let examples = entry.examples.iter().enumerate().map(|(at, title)| Page::new(title, url(at)));
    let phrases = entry.words.iter().chain([&entry.about]).filter(|text| text.is_ascii());
    let sites = urls.iter().take(SITES_READ).map(|url| Page::new("", url));
    let pages = examples.chain(phrases.map(|text| Page::new(text, ""))).chain(sites);
    pages.map(|page| page.text).filter(|text| !text.is_empty()).collect()
}

fn levels(values: &[f32]) -> Vec<i8> {
    let peak = values.iter().fold(0.0, |peak, value| value.abs().max(peak));
    values[..DIMS].iter().map(|value| (value / peak * 127.0).round() as i8).collect()
}
