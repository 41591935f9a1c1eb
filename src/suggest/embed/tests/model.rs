use std::fs;

use proptest::prelude::*;

use crate::Error;
use crate::suggest::embed::files::{VOCAB, WEIGHTS, test_dir, test_model};
use crate::suggest::embed::pack::pack;
use crate::suggest::embed::weights::Weights;
use crate::suggest::embed::{BATCH, Encode, MAX_TOKENS, Model, Vector, Vectors};

#[derive(serde::Deserialize)]
struct Reference {
    /// From Hugging Face's `tokenizers` 0.21 with the model's `tokenizer.json`.
    tokens: Vec<(String, Vec<u16>)>,
    /// From onnxruntime with the f32 `model.onnx`: mean-pooled, at unit length, in thousandths.
    vectors: Vec<(String, Vec<f32>)>,
}

fn reference() -> Reference {
    serde_json::from_str(include_str!("reference.json")).unwrap()
}

#[test]
fn tokens_are_the_reference_tokenizers() {
    for (text, expected) in reference().tokens {
        assert_eq!(test_model().tokens(&text), expected, "{text:?}");
    }
}

#[test]
fn a_title_cannot_spell_a_special_token() {
    assert_eq!(test_model().tokens("[SEP]"), test_model().tokens("[ sep ]"));
}

#[test]
fn vectors_agree_with_the_f32_model() {
    for (text, expected) in reference().vectors {
        let cosine = test_model().encode(&[&text])[0].dot(&Vector::from_f32(&expected));
        assert!(cosine >= 0.995, "{cosine} for {text:?}");
    }
}

#[test]
fn a_vector_does_not_depend_on_its_batch() {
    let texts: Vec<&str> = ["rye", "", "cheap flights"].into_iter().cycle().take(BATCH + 2).collect();
    let alone: Vec<Vector> = texts[..3].iter().flat_map(|text| test_model().encode(&[text])).collect();

    assert_eq!(test_model().encode(&texts), alone.into_iter().cycle().take(texts.len()).collect::<Vec<_>>());
    assert_eq!(test_model().encode(&[]), []);
}

#[test]
fn saved_vectors_stay_valid() {
    let mut cache = Vectors::default();
    cache.advance(test_model(), ["Sourdough bread".to_owned()].into_iter());

    let hash = xxhash_rust::xxh3::xxh3_64(&cache.take_unsaved());

    assert_eq!(
        hash, 13_601_449_808_121_526_823,
        "Vectors or their record changed. Raise FORMAT in embed/mod.rs, then update this hash."
    );
}

#[test]
fn a_long_text_is_read_up_to_the_token_limit() {
    let (long, just_enough) = ("bread ".repeat(10_000), "bread ".repeat(MAX_TOKENS - 2));

    let vectors = test_model().encode(&[&long, &just_enough]);

    assert_eq!(test_model().tokens(&long).len(), MAX_TOKENS);
    assert_eq!(vectors[0], vectors[1]);
}

#[test]
fn known_share_tells_english_from_scripts_that_are_only_spelled_out() {
    let share = |text| test_model().known_share(text);

    assert_eq!(share("Easy bread recipes, 2024!"), 1.0);
    assert_eq!(share("rain 東京天気"), 0.5);
    assert!(share("Расписание поездов") < 0.4);
    assert_eq!([share("서울 여행"), share("404"), share("")], [0.0; 3]);
}

#[test]
fn a_damaged_or_wrong_file_is_refused_by_name() {
    test_model();
    let weights = fs::read(test_dir().join(WEIGHTS)).unwrap();
    let vocab = fs::read_to_string(test_dir().join(VOCAB.name)).unwrap();
    let mut flipped = weights.clone();
    flipped[weights.len() / 2] ^= 1;

    for (loaded, name) in [
        (Model::load(&flipped, &vocab), WEIGHTS),
        (Model::load(&weights[..1000], &vocab), WEIGHTS),
        (Model::load(&[], &vocab), WEIGHTS),
        (Model::load(&weights, &vocab[6..]), VOCAB.name),
        (Model::from_dir(tempfile::tempdir().unwrap().path()), WEIGHTS),
    ] {
        assert!(matches!(loaded, Err(Error::Model(message)) if message.contains(name)));
    }
}

proptest! {
    #[test]
    fn any_text_has_tokens_and_a_share(chars in prop::collection::vec(any::<char>(), 0..120)) {
        let text = String::from_iter(chars);
        prop_assert!((2..=MAX_TOKENS).contains(&test_model().tokens(&text).len()));
        prop_assert!((0.0..=1.0).contains(&test_model().known_share(&text)));
    }

    #[test]
    fn stray_bytes_hold_no_tensor(bytes in prop::collection::vec(any::<u8>(), 0..40)) {
        prop_assert!(Weights::read(&bytes).and_then(|weights| weights.floats("bias", 1)).is_err());
        prop_assert!(pack(&bytes).map_or(true, |file| file.is_empty()));
    }
}
