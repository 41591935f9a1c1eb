//! The topic tree as written in `data/topics`.

use std::collections::BTreeMap;

use serde::Deserialize;
use xxhash_rust::xxh3::Xxh3;

const NAMES: &str = include_str!("../../../../data/topics/names.en.toml");
const FILES: [&str; 6] = [
    include_str!("../../../../data/topics/computing.toml"),
    include_str!("../../../../data/topics/knowledge.toml"),
    include_str!("../../../../data/topics/leisure.toml"),
    include_str!("../../../../data/topics/life.toml"),
    include_str!("../../../../data/topics/money_work.toml"),
    include_str!("../../../../data/topics/programming.toml"),
];
/// Raise this when the fitting or the stored form changes.
const FORMAT: u64 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    #[serde(skip)]
    pub id: String,
    #[serde(skip)]
    pub name: String,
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
    let tables = |file: &&str| toml::from_str::<BTreeMap<String, Entry>>(file).expect("the topic data is valid");
    let named = |(id, entry): (String, Entry)| {
        let name = names.remove(&id).unwrap_or_else(|| panic!("the topic {id} has no name"));
        Entry { id, name, ..entry }
    };
    FILES.iter().flat_map(tables).collect::<BTreeMap<_, _>>().into_iter().map(named).collect()
}

/// Changes with any change to the data.
pub fn fingerprint() -> u64 {
    let mut hash = Xxh3::with_seed(FORMAT);
    FILES.iter().chain([&NAMES]).for_each(|file| hash.update(file.as_bytes()));
    hash.digest()
}
