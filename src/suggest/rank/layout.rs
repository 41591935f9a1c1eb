//! Which new folders a set of bookmarks calls for, and which of them each bookmark goes to.
//!
//! The layout is drawn from a sample, so that it fits the collection's size and is settled before most are read.

use rustc_hash::FxHashSet;

use super::cluster;
use super::crowd::Subject;
use super::index::Index;
use super::math;
use super::naming::{self, Mark, Name};
use super::reader::Doc;
use super::topics::Topics;

/// The mean likeness that holds a group together.
const COHESION: f32 = 0.09;
/// A group that stands for this many bookmarks is clustered again, at its own mean likeness less `SLACK`.
const CROWDED: f32 = 60.0;
const SLACK: f32 = 0.03;
/// The likeness added between two bookmarks that are surely of one narrow topic.
const SAME_TOPIC: f32 = 0.03;
/// The fewest of the sample that a folder is opened for.
const FEWEST: f32 = 3.0;
/// A folder with fewer bookmarks than this is not divided.
const DIVISIBLE: f32 = 20.0;
/// The least size of a subfolder is this times the root of the number of bookmarks, or `SMALLEST`.
const SUBFOLDER: f32 = 0.2;
const SMALLEST: f32 = 7.0;
/// Below this confidence a topic is no usable guess.
const USABLE: f32 = 0.12;
/// From this confidence a bookmark follows its own topic, whatever its group's.
const HEADSTRONG: f32 = 0.9;
/// The mean confidence in a topic that makes it a group's.
const THEME: f32 = 0.3;
/// A group that makes up this share of its topic needs no folder of its own.
const WHOLE: f32 = 0.5;
/// The confidence in a folder that rests on likeness alone, for a bookmark that bears its name and one that does not.
const NAMED: f32 = 0.6;
const UNNAMED: f32 = 0.35;

/// A new folder: topics from the outermost in, then perhaps a name from the bookmarks' own words.
#[derive(Clone, Debug, Default)]
pub struct Place {
    pub topics: Vec<usize>,
    pub name: Option<Name>,
}

/// A place for one bookmark.
pub struct Offer {
    pub place: Place,
    pub confidence: f32,
    /// Whether the bookmark follows others that are like it, rather than its own topic.
    pub follows: bool,
}

struct Group {
    members: Vec<usize>,
    /// The mean likeness to them that another bookmark needs to join.
    cohesion: f32,
    /// Its narrowest topic that has a folder.
    topic: Option<usize>,
    name: Option<Name>,
}

#[derive(Default)]
pub struct Layout {
    index: Index,
    sample: Vec<(Doc, Subject)>,
    groups: Vec<Group>,
    /// For each topic: how many bookmarks are expected in it, and whether it gets a folder.
    expected: Vec<f32>,
    open: Vec<bool>,
    /// Topics whose folder would hold little but one subfolder, which therefore stands in its place.
    passed: Vec<bool>,
}

impl Layout {
    /// Each of the sample stands for `scale` bookmarks. The folders of an `earlier` layout stay.
    pub fn draw(sample: Vec<(Doc, Subject)>, scale: f32, earlier: Option<&Layout>, topics: &Topics) -> Layout {
        let earlier = earlier.filter(|earlier| !earlier.open.is_empty());
        let index = Index::of(sample.iter().map(|(doc, _)| doc));
        let mut layout = Layout { index, sample, ..Layout::default() };
        let smallest = SMALLEST.max(SUBFOLDER * (layout.sample.len() as f32 * scale).sqrt());
        layout.open_topics(scale, smallest, earlier, topics);
        layout.find_groups(scale, smallest, topics);
        layout
    }

    fn open_topics(&mut self, scale: f32, smallest: f32, earlier: Option<&Layout>, topics: &Topics) {
        let mut seen = vec![0.0; topics.len()];
        for (topic, _) in self.sample.iter().flat_map(|(_, subject)| &subject.0).filter(|(_, sure)| *sure >= USABLE) {
            seen[*topic] += 1.0;
        }
        let before = |topic: usize| earlier.filter(|earlier| earlier.open[topic]);
        let expect =
            |topic: usize| before(topic).map_or(0.0, |earlier| earlier.expected[topic]).max(seen[topic] * scale);
        self.expected = (0..topics.len()).map(expect).collect();
        self.passed = earlier.map_or(vec![false; topics.len()], |earlier| earlier.passed.clone());
        for topic in 0..topics.len() {
            let fits = topics.parent(topic).is_none_or(|parent| {
                let is_divided = self.expected[parent] >= DIVISIBLE && self.expected[topic] >= smallest;
                let is_all = seen[topic] >= FEWEST && seen[parent] - seen[topic] < FEWEST && before(parent).is_none();
                self.passed[parent] |= is_all && !is_divided && scale <= 1.0;
                self.open[parent] && (is_divided || self.passed[parent])
            });
            self.open.push(before(topic).is_some() || (fits && seen[topic] >= FEWEST));
        }
    }

    fn find_groups(&mut self, scale: f32, smallest: f32, topics: &Topics) {
        let row = |at: usize| self.kinship(self.index.row(at), &self.sample[at].1);
        let mut likeness: Vec<_> = (0..self.sample.len()).map(row).collect();
        cluster::mirror(&mut likeness);
        let marks: Vec<_> = self.sample.iter().map(|(doc, _)| naming::marks(&doc.page)).collect();
        let everyone = naming::census(marks.iter());
        let taken: FxHashSet<_> = (0..topics.len()).flat_map(|topic| topics.aliases(topic)).collect();
        let platforms: FxHashSet<_> =
            self.sample.iter().filter(|(doc, _)| doc.page.on_platform).map(|(doc, _)| &doc.page.site).collect();
        let group = |(members, cohesion): (Vec<usize>, f32)| {
            let (topic, size) = (self.theme(&members), members.len() as f32 * scale);
            let is_part = |topic: usize| self.expected[topic] >= DIVISIBLE && size < WHOLE * self.expected[topic];
            let allowed = |mark: &Mark| match mark {
                Mark::Words(words) => topic.is_none() || !taken.contains(&words.replace(' ', "")),
                Mark::Site(site) => !platforms.contains(site),
            };
            let own: Vec<_> = members.iter().map(|&member| &marks[member]).collect();
            let needs_name = topic.is_none_or(|topic| is_part(topic) && size >= smallest);
            Group {
                name: needs_name.then(|| naming::name(&own, &everyone, allowed)).flatten(),
                members,
                cohesion,
                topic,
            }
        };
        let divided = |members: Vec<usize>| {
            let is_crowded = members.len() as f32 * scale >= CROWDED;
            let (parts, cohesion) =
                if is_crowded { cluster::divide(&likeness, &members, SLACK) } else { (vec![members], COHESION) };
            parts.into_iter().map(move |part| (part, cohesion))
        };
        let clusters = cluster::groups(likeness.clone(), COHESION).into_iter().flat_map(divided);
        self.groups = clusters.filter(|(members, _)| members.len() as f32 >= FEWEST).map(group).collect();
    }

    /// Adds to a bookmark's likeness to each of the sample what their topics say.
    fn kinship(&self, mut likeness: Vec<f32>, subject: &Subject) -> Vec<f32> {
        let Some(&(topic, sure)) = subject.0.last() else { return likeness };
        for (alike, (_, other)) in likeness.iter_mut().zip(&self.sample) {
            *alike += other.0.last().filter(|last| last.0 == topic).map_or(0.0, |last| SAME_TOPIC * sure * last.1);
        }
        likeness
    }

    fn theme(&self, members: &[usize]) -> Option<usize> {
        let mut support = vec![0.0; self.open.len()];
        for (topic, confidence) in members.iter().flat_map(|&member| &self.sample[member].1.0) {
            support[*topic] += confidence / members.len() as f32;
        }
        let strong = || support.iter().copied().enumerate().filter(|&(topic, mean)| self.open[topic] && mean >= THEME);
        let (_, strongest) = math::best(strong())?;
        // Subtopics come after their parents.
        strong().rfind(|&(_, mean)| mean >= 0.6 * strongest).map(|(topic, _)| topic)
    }

    fn group_of(&self, doc: &Doc, subject: &Subject) -> Option<&Group> {
        if let Some(at) = self.sample.iter().position(|(member, _)| member.key == doc.key) {
            return self.groups.iter().find(|group| group.members.contains(&at));
        }
        let likeness = self.kinship(self.index.likeness(doc).overall, subject);
        let mean =
            |group: &Group| group.members.iter().map(|&at| likeness[at]).sum::<f32>() / group.members.len() as f32;
        let (nearest, alike) = math::best(self.groups.iter().map(mean).enumerate())?;
        Some(&self.groups[nearest]).filter(|group| alike >= group.cohesion)
    }

    fn place(&self, topic: Option<usize>, name: Option<Name>, topics: &Topics) -> Place {
        let line = topic.into_iter().flat_map(|topic| topics.lineage(topic));
        let mut line: Vec<_> = line.filter(|&topic| !self.passed[topic]).collect();
        line.reverse();
        Place { topics: line, name }
    }

    /// Where the bookmark could go, best first. Each later one is wider.
    pub fn offers(&self, doc: &Doc, subject: &Subject, topics: &Topics) -> Vec<Offer> {
        let usable = subject.0.iter().rev().filter(|&&(topic, sure)| self.open[topic] && sure >= USABLE);
        let own = |&(topic, confidence): &(usize, f32)| {
            // A passed topic's bookmarks go to the subtopic that stands in its place.
            let stand_in =
                |&topic: &usize| topics.children(Some(topic)).find(|&child| self.passed[topic] && self.open[child]);
            let folder = std::iter::successors(Some(topic), stand_in).last();
            let confidence = if folder == Some(topic) { confidence } else { confidence.min(UNNAMED) };
            Offer { place: self.place(folder, None, topics), confidence, follows: false }
        };
        let mut offers: Vec<_> = usable.map(own).collect();
        if let Some(offer) = self.group_of(doc, subject).and_then(|group| self.offer_of(group, doc, subject, topics)) {
            offers.insert(0, offer);
        }
        offers
    }

    fn offer_of(&self, group: &Group, doc: &Doc, subject: &Subject, topics: &Topics) -> Option<Offer> {
        let leads_away = |&(topic, sure): &(usize, f32)| {
            sure >= HEADSTRONG && self.open[topic] && !group.topic.is_some_and(|theme| topics.is_within(theme, topic))
        };
        let own = group.topic.and_then(|topic| subject.confidence(topic));
        let adds_nothing = group.name.is_none() && (group.topic.is_none() || own.is_some());
        if adds_nothing || subject.0.iter().any(leads_away) {
            return None;
        }
        let bears = |name: &Name| naming::marks(&doc.page).iter().any(|(mark, _)| *mark == name.mark);
        let confidence = match (own, group.name.as_ref().is_some_and(bears)) {
            (Some(own), true) => own.max(NAMED),
            (Some(own), false) => own,
            (None, true) => NAMED,
            (None, false) => UNNAMED,
        };
        Some(Offer { place: self.place(group.topic, group.name.clone(), topics), confidence, follows: true })
    }

    /// Whether a later layout, drawn from the bookmarks that this one serves badly, could do better for this one.
    pub fn is_wanting(&self, subject: &Subject, offers: &[Offer]) -> bool {
        let lacks_folder = |&(topic, sure): &(usize, f32)| !self.open[topic] && sure >= HEADSTRONG;
        offers
            .first()
            .is_none_or(|best| !best.follows && (best.confidence < THEME || subject.0.iter().any(lacks_folder)))
    }

    /// Whether a layout drawn from more bookmarks would have the same place for this one.
    pub fn is_settled(&self, subject: &Subject, offers: &[Offer]) -> bool {
        let has_folder = subject.0.last().is_some_and(|&(topic, _)| self.open[topic]);
        has_folder && offers.first().is_some_and(|best| !best.follows)
    }

    /// How many bookmarks are expected in a topic.
    pub fn expected(&self, topic: usize) -> f32 {
        self.expected[topic]
    }
}
