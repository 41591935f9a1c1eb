//! Turning chances and offers into one suggestion.

use super::crowd::Subject;
use super::homes::{self, Home};
use super::knowledge::Knowledge;
use super::layout::{Offer, Place};
use super::math;
use super::odds::{ACCEPTED, Chance, Odds};
use super::reader::Doc;
use super::{reason, shelves};
use crate::suggest::{Advice, Candidate, Suggestion};
use crate::tree::{Key, Target};

const CANDIDATES: usize = 5;
/// Below this confidence a move is no usable guess.
const USABLE: f32 = 0.12;
/// A folder around the likeliest one is less use, so it may have only this share of the threshold's doubt.
const WIDER_DOUBT: f32 = 0.4;
/// Added to the log-odds of a move being accepted. The fit includes trials that are harsher than most runs.
const LENIENCE: f32 = 0.1;
/// How many times over a topic's confidence is cut by the chance that one of the person's folders fits after all.
const NOVELTY: f32 = 1.5;
/// The chance of being misfiled from which a filed bookmark is flagged.
const SUSPECT: f32 = 0.25;
/// The model is fitted with one bookmark in 20 misfiled. People's own trees are taken to be this many times tidier.
const TIDIER: f32 = 5.0;
/// The most confidence in dividing a folder that the person left whole.
const DIVIDING: f32 = 0.7;

/// A move that could be suggested.
struct Choice {
    target: Target,
    confidence: f32,
    reason: String,
}

/// The suggestions for one bookmark.
pub struct Adviser<'a> {
    pub knowledge: &'a Knowledge,
    pub doc: &'a Doc,
    pub odds: &'a Odds,
}

impl Adviser<'_> {
    /// The narrowest place that reaches the threshold, or else the best guess.
    pub fn file(&self, subject: &Subject, offers: &[Offer], threshold: f32) -> Suggestion {
        let is_recipe = !self.knowledge.brief.outline.is_empty();
        let new = if is_recipe { Vec::new() } else { self.new_folders(offers) };
        let lines = [self.own_folders(threshold), self.matching_folders(subject), new];
        let lines = lines.map(|line| line.into_iter().filter(|choice| self.allows(choice)).collect::<Vec<_>>());
        let all_sure = || lines.iter().flatten().filter(|choice| choice.confidence >= threshold);
        // A new subfolder is better than the folder around it.
        let sure = all_sure().next().map(|first| {
            let is_inside = |other: &&Choice| other.target.is_new() && other.target.base == first.target.base;
            all_sure().find(is_inside).unwrap_or(first)
        });
        let guesses = lines.iter().filter_map(|line| line.first());
        let guess = guesses.reduce(|best, other| if other.confidence > best.confidence { other } else { best });
        match sure.or(guess) {
            Some(choice) => self.moving(choice),
            None if is_recipe => self.suggestion(Advice::Skip, reason::NO_HEADING_FITS.to_owned()),
            None => self.suggestion(Advice::Skip, reason::nothing_fits(&self.doc.page)),
        }
    }

    /// A move for a bookmark on the shelf `current`, if another is clearly better.
    pub fn correct(&self, current: usize) -> Option<Suggestion> {
        let Knowledge { shelves, engine, brief, .. } = self.knowledge;
        let odds = math::dot(&self.odds.misfiled_row(shelves, current)?, &engine.weights.misfiled);
        let best =
            self.odds.shelves.iter().take_while(|entry| entry.shelf != current).find(|entry| self.is_open(entry))?;
        let choice = Choice {
            target: shelves.list[best.shelf].target.clone(),
            confidence: math::sigmoid(odds - TIDIER.ln()) * best.chance,
            reason: reason::misfiled(&brief.tree, shelves, best, current, &self.doc.page),
        };
        (math::sigmoid(odds) >= SUSPECT).then(|| self.moving(&choice))
    }

    /// A subfolder of the overgrown shelf `current`, named by what its place does not share with the whole shelf.
    pub fn divide(&self, current: usize, offers: &[Offer], is_shared: impl Fn(usize) -> bool) -> Suggestion {
        let Knowledge { shelves, homes, engine, brief, .. } = self.knowledge;
        let shelf = &shelves.list[current];
        let subfolder = |offer: &Offer| {
            let is_own = |topic: &&usize| {
                !is_shared(**topic) && homes.of(**topic, shelf.account).is_none_or(|home| home.shelf != current)
            };
            let topic = offer.place.topics.iter().find(is_own).map(|&topic| engine.topics.name(topic).to_owned());
            let name = topic.or_else(|| Some(offer.place.name.as_ref()?.text.clone()))?;
            let namesake = homes
                .namesakes(&name, shelf.account)
                .iter()
                .find(|&&other| shelves.lineage(other).any(|above| above == current));
            let target = match namesake {
                Some(&other) => shelves.list[other].target.clone(),
                None => homes::inside(&shelf.target, vec![name]),
            };
            let reason = reason::overgrown(shelf, self.reason_for(offer));
            let choice = Choice { target, confidence: DIVIDING * offer.confidence, reason };
            let is_useful = choice.target != shelf.target && offer.confidence >= 0.5 && brief.depth > 0;
            (is_useful && self.allows(&choice)).then_some(choice)
        };
        offers.iter().find_map(subfolder).map_or_else(|| self.stay(), |choice| self.moving(&choice))
    }

    pub fn stay(&self) -> Suggestion {
        self.suggestion(Advice::Stay, reason::STAYS.to_owned())
    }

    /// The likeliest folder, then those around it that are sure enough.
    fn own_folders(&self, threshold: f32) -> Vec<Choice> {
        let Knowledge { shelves, engine, brief, .. } = self.knowledge;
        let Some(best) = self.odds.shelves.iter().find(|entry| self.is_open(entry)) else { return Vec::new() };
        let choice = |(shelf, row): (usize, [f32; ACCEPTED.len()])| {
            let confidence = math::sigmoid(math::dot(&row, &engine.weights.accepted) + LENIENCE);
            let reason = match shelf == best.shelf {
                true => reason::likeness(&brief.tree, shelves, best, &self.doc.page),
                false if 1.0 - confidence <= WIDER_DOUBT * (1.0 - threshold) => reason::under(shelves, shelf, best),
                false => return None,
            };
            Some(Choice { target: shelves.list[shelf].target.clone(), confidence, reason })
        };
        self.odds.line(shelves, best).into_iter().filter_map(choice).collect()
    }

    /// The folders that stand for the bookmark's topics, however unlike it their bookmarks are.
    fn matching_folders(&self, subject: &Subject) -> Vec<Choice> {
        let Knowledge { shelves, homes, engine, .. } = self.knowledge;
        let choice = |&(topic, confidence): &(usize, f32)| {
            let home = homes.of(topic, self.account())?;
            Some(Choice {
                target: shelves.list[home.shelf].target.clone(),
                confidence: self.in_home(home, confidence),
                reason: reason::topic(&engine.topics, topic, &self.doc.page),
            })
        };
        subject.0.iter().rev().filter_map(choice).collect()
    }

    fn in_home(&self, home: Home, confidence: f32) -> f32 {
        let own = self.odds.shelves.iter().find(|entry| entry.shelf == home.shelf);
        own.map_or(0.0, |entry| entry.chance) + self.odds.none.powf(NOVELTY) * confidence * home.sureness
    }

    fn new_folders(&self, offers: &[Offer]) -> Vec<Choice> {
        let choice = |offer: &Offer| {
            let (target, sureness) = self.target_of(&offer.place)?;
            Some(Choice {
                target,
                confidence: self.odds.none.powf(NOVELTY) * offer.confidence * sureness,
                reason: self.reason_for(offer),
            })
        };
        offers.iter().filter_map(choice).collect()
    }

    fn target_of(&self, place: &Place) -> Option<(Target, f32)> {
        let Knowledge { shelves, homes, engine, brief, .. } = self.knowledge;
        let (home, mut names) = homes.locate(place, self.account(), &engine.topics);
        names.truncate(brief.depth.into());
        let (target, sureness) = match home {
            Some(home) => (homes::inside(&shelves.list[home.shelf].target, names), home.sureness),
            None if names.is_empty() => return None,
            None => (Target { base: brief.home_of(self.doc.key)?, new: names }, 1.0),
        };
        Some((target.resolved(&brief.tree), sureness))
    }

    fn reason_for(&self, offer: &Offer) -> String {
        reason::offer(&self.knowledge.engine.topics, offer, &self.doc.page)
    }

    fn account(&self) -> bool {
        shelves::is_in_account(&self.knowledge.brief, self.doc.key)
    }

    fn is_rejected(&self, target: &Target) -> bool {
        let rejected = &self.knowledge.rejected;
        !rejected.is_empty() && rejected.contains(&(self.doc.key, target.clone()))
    }

    fn is_open(&self, entry: &Chance) -> bool {
        !self.is_rejected(&self.knowledge.shelves.list[entry.shelf].target)
    }

    fn allows(&self, choice: &Choice) -> bool {
        let brief = &self.knowledge.brief;
        choice.confidence >= USABLE && !self.is_rejected(&choice.target) && !brief.is_closed(choice.target.base)
    }

    fn moving(&self, choice: &Choice) -> Suggestion {
        let advice = Advice::Move { target: choice.target.clone(), confidence: choice.confidence.min(0.99) };
        self.suggestion(advice, choice.reason.clone())
    }

    fn suggestion(&self, advice: Advice, reason: String) -> Suggestion {
        let candidate = |entry: &Chance| {
            let target = &self.knowledge.shelves.list[entry.shelf].target;
            (!target.is_new() && self.is_open(entry))
                .then_some(Candidate { folder: target.base, confidence: entry.chance })
        };
        let candidates = self.odds.shelves.iter().filter_map(candidate).take(CANDIDATES).collect();
        Suggestion { key: self.doc.key, advice, candidates, reason, title: None }
    }
}

/// The suggestion for a bookmark that the brief's tree does not hold.
pub fn missing(key: Key) -> Suggestion {
    Suggestion { key, advice: Advice::Skip, candidates: Vec::new(), reason: reason::MISSING.to_owned(), title: None }
}
