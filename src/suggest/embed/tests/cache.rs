use std::cell::{Cell, RefCell};

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::suggest::embed::{Encode, Encoding, Vector, Vectors};

/// Makes a vector from a text's bytes, and remembers what it was asked.
#[derive(Default)]
struct Spy(RefCell<Vec<String>>);

impl Encode for Spy {
    fn encode(&self, texts: &[&str]) -> Vec<Vector> {
        self.0.borrow_mut().extend(texts.iter().map(|&text| text.to_owned()));
        let values = |text: &str| text.bytes().map(|byte| f32::from(byte) - 110.0).collect::<Vec<_>>();
        texts.iter().map(|text| Vector::from_f32(&values(text))).collect()
    }
}

fn embed(cache: &mut Vectors, spy: &Spy, texts: &[&str]) -> Vec<Vector> {
    cache.advance(spy, texts.iter().map(|&text| text.to_owned()));
    texts.iter().map(|text| cache.get(text).unwrap().clone()).collect()
}

#[test]
fn each_text_is_encoded_once() {
    let (mut cache, spy) = (Vectors::default(), Spy::default());
    embed(&mut cache, &spy, &["rye", "bagels", "rye"]);

    let vectors = embed(&mut cache, &spy, &["focaccia", "rye", "focaccia"]);

    assert_eq!(spy.0.take(), ["rye", "bagels", "focaccia"]);
    assert_eq!(vectors, spy.encode(&["focaccia", "rye", "focaccia"]));
    assert_eq!((cache.len(), cache.unsaved()), (3, 3));
    assert_eq!((cache.get("rye"), cache.get("naan")), (Some(&vectors[1]), None));
}

#[test]
fn texts_under_way_are_finished_before_any_others() {
    /// Takes two slices.
    struct Slow(Spy, Cell<bool>);
    impl Encode for Slow {
        fn encode(&self, texts: &[&str]) -> Vec<Vector> {
            self.0.encode(texts)
        }

        fn advance(&self, encoding: &mut Encoding) -> Option<Vec<Vector>> {
            self.1.replace(!self.1.get()).then(|| self.0.advance(encoding))?
        }
    }
    let (mut cache, slow) = (Vectors::default(), Slow(Spy::default(), Cell::new(false)));

    let cached = ["rye", "naan", "naan", "naan"].map(|text| {
        cache.advance(&slow, [text.to_owned()].into_iter());
        cache.len()
    });

    assert_eq!(cached, [0, 1, 1, 2]);
    assert_eq!([cache.get("rye"), cache.get("naan")].map(|it| it.unwrap().clone())[..], slow.encode(&["rye", "naan"]));
}

#[test]
fn saved_records_bring_back_the_same_vectors() {
    let (mut cache, spy) = (Vectors::default(), Spy::default());
    let records = [&["rye", ""][..], &["rye", "bagels"], &[]].map(|texts| {
        embed(&mut cache, &spy, texts);
        cache.take_unsaved()
    });
    assert!(records[1].len() < records[0].len(), "rye was saved twice");

    let mut restored = Vectors::default();
    assert!(records.iter().all(|record| restored.restore(record)));

    assert_eq!((restored.len(), restored.unsaved(), cache.unsaved()), (3, 0, 0));
    for text in ["rye", "", "bagels"] {
        assert_eq!(restored.get(text), cache.get(text));
    }
}

#[test]
fn a_damaged_or_foreign_record_adds_nothing() {
    let mut cache = Vectors::default();
    embed(&mut cache, &Spy::default(), &["rye", "bagels"]);
    let record = cache.take_unsaved();
    let mut restored = Vectors::default();

    for at in 0..record.len() {
        let mut flipped = record.clone();
        flipped[at] ^= 1;
        assert!(!restored.restore(&flipped), "flipped at {at}");
        assert!(!restored.restore(&record[..at]), "cut at {at}");
    }
    let mut foreign = record[..record.len() - 4].to_vec();
    foreign[0] ^= 1;
    foreign.extend(crc32fast::hash(&foreign).to_le_bytes());
    assert!(!restored.restore(&foreign));
    assert!(restored.is_empty());
}
