//! The topic tree as written in `data/topics`.

use std::collections::BTreeMap;

use serde::Deserialize;
use xxhash_rust::xxh3::Xxh3;

const NAMES: &str = include_str!("../../../../data/topics/names.en.toml");
const SYNONYMS: &str = include_str!("../../../../data/topics/synonyms.toml");
const LANGUAGES: &str = include_str!("../../../../data/topics/languages.toml");
const FILES: [&str; 6] = [
    include_str!("../../../../data/topics/computing.toml"),
    include_str!("../../../../data/topics/knowledge.toml"),
    include_str!("../../../../data/topics/leisure.toml"),
    include_str!("../../../../data/topics/life.toml"),
    include_str!("../../../../data/topics/money_work.toml"),
    include_str!("../../../../data/topics/programming.toml"),
];
/// Raise this when the fitting or the stored form changes.
const FORMAT: u64 = 2;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    #[serde(skip)]
    pub id: String,
    #[serde(skip)]
    pub name: String,
    #[serde(skip)]
    pub synonyms: Vec<String>,
    /// Its words in other languages, which the model cannot read.
    #[serde(skip)]
    pub foreign: Vec<String>,
    /// Whether it is a kind of page rather than a subject, and so yields to one: a shop for bicycles is about cycling.
    #[serde(default)]
    pub general: bool,
    pub about: String,
    pub words: Vec<String>,
    pub sites: Vec<String>,
    pub examples: Vec<String>,
}

/// Every topic by its dotted id, which puts each after its parent.
pub fn entries() -> Vec<Entry> {
    #[derive(Deserialize)]
    struct Names {
        names: BTreeMap<String, String>,
    }
    let Names { mut names } = toml::from_str(NAMES).expect("the topic names are valid");
    let languages: BTreeMap<String, BTreeMap<String, Vec<String>>> =
        toml::from_str(LANGUAGES).expect("the words of other languages are valid");
    let mut synonyms: BTreeMap<String, Vec<String>> = toml::from_str(SYNONYMS).expect("the synonyms are valid");
    let tables = |file: &&str| toml::from_str::<BTreeMap<String, Entry>>(file).expect("the topic data is valid");
    let named = |(id, entry): (String, Entry)| {
        let name = names.remove(&id).unwrap_or_else(|| panic!("the topic {id} has no name"));
        let foreign = languages.values().filter_map(|words| words.get(&id)).flatten().cloned().collect();
        Entry { synonyms: synonyms.remove(&id).unwrap_or_default(), id, name, foreign, ..entry }
    };
    FILES.iter().flat_map(tables).collect::<BTreeMap<_, _>>().into_iter().map(named).collect()
}

/// Changes with any change to the data or the model.
pub fn fingerprint() -> u64 {
    let mut hash = Xxh3::with_seed(FORMAT ^ crate::suggest::embed::FINGERPRINT);
    FILES.iter().chain([&NAMES, &SYNONYMS, &LANGUAGES]).for_each(|file| hash.update(file.as_bytes()));
    hash.digest()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_id_in_the_data_is_a_topic_with_a_parent() {
        let ids: BTreeSet<String> = entries().into_iter().map(|entry| entry.id).collect();
        let parse = |file: &str| file.parse::<toml::Table>().unwrap();
        let mut tables = vec![parse(SYNONYMS)];
        tables.extend(
            [NAMES, LANGUAGES].into_iter().flat_map(parse).map(|(_, table)| table.try_into::<toml::Table>().unwrap()),
        );
        let parents = ids.iter().filter_map(|id| Some(id.rsplit_once('.')?.0));
        let used = tables.iter().flat_map(|table| table.keys().map(String::as_str)).chain(parents);
        assert_eq!(used.filter(|id| !ids.contains(*id)).collect::<Vec<_>>(), [""; 0]);
    }

    #[test]
    fn no_site_has_two_topics_and_each_topic_has_examples() {
        let (entries, mut seen) = (entries(), BTreeSet::new());
        let repeated: Vec<_> = entries.iter().flat_map(|it| &it.sites).filter(|site| !seen.insert(*site)).collect();
        assert_eq!(repeated, [""; 0]);
        let bare: Vec<_> = entries.iter().filter(|entry| entry.examples.len() < 8).map(|entry| &entry.id).collect();
        assert_eq!(bare, [""; 0]);
    }
}
