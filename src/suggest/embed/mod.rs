//! Sentence embeddings from all-MiniLM-L6-v2.
//!
//! A text becomes word pieces (`tokenizer`), passes through the network (`bert`, whose `weights` come from `pack` and
//! whose time goes to `linear` and `kernel`), and comes out as a [`Vector`] that [`Vectors`] keeps. The result is the
//! same to the bit on every platform and in every batch, so a cached vector can stand in for a fresh one.

mod bert;
mod cache;
#[cfg(not(target_arch = "wasm32"))]
pub mod files;
mod kernel;
mod linear;
mod math;
#[cfg(not(target_arch = "wasm32"))]
mod onnx;
#[cfg(not(target_arch = "wasm32"))]
mod pack;
#[cfg(test)]
mod tests;
mod tokenizer;
mod vector;
mod weights;

use xxhash_rust::xxh3::xxh3_64;

pub use cache::Vectors;
pub use vector::Vector;

use crate::{Error, Result};
use bert::{Bert, Pass};
use tokenizer::Tokenizer;
use weights::Weights;

/// The length of a [`Vector`].
pub const DIMS: usize = 384;

/// The most tokens read from one text, with the two that mark its ends. Time grows in step with tokens, and a title
/// has named its subject long before this.
pub const MAX_TOKENS: usize = 48;

/// Texts that share one pass over the weights. Their activations still fit a core's second-level cache.
const BATCH: usize = 8;
/// Texts in one [`Encoding`]: a batch in a browser, and enough to keep every core busy elsewhere.
pub const ENCODED_TOGETHER: usize = if cfg!(target_arch = "wasm32") { BATCH } else { 16 * BATCH };

// XXH3 of the two model files. A damaged weight would otherwise load and quietly give wrong vectors, and SHA-256 would
// take several times as long as the rest of loading.
const WEIGHTS_HASH: u64 = 0xb970_a8d4_945c_f81e;
const VOCAB_HASH: u64 = 0xa857_f65d_9522_027c;

/// Raise this when the arithmetic behind a vector changes, or the layout of saved vectors.
const FORMAT: u64 = 1;
/// Names all that a vector depends on, so that what was saved with another model is refused.
pub const FINGERPRINT: u64 = WEIGHTS_HASH ^ VOCAB_HASH ^ (FORMAT << 32) ^ MAX_TOKENS as u64;

/// Anything that turns texts into vectors.
pub trait Encode {
    /// One vector for each text, in order. A text's vector does not depend on the other texts.
    fn encode(&self, texts: &[&str]) -> Vec<Vector>;

    /// Does one slice of the same work, and gives the vectors with the last.
    fn advance(&self, encoding: &mut Encoding) -> Option<Vec<Vector>> {
        Some(self.encode(&encoding.texts.iter().map(String::as_str).collect::<Vec<_>>()))
    }
}

/// Texts that are being encoded in slices.
pub struct Encoding {
    texts: Vec<String>,
    pass: Option<Pass>,
}

impl Encoding {
    pub fn of(texts: Vec<String>) -> Self {
        Self { texts, pass: None }
    }
}

/// The on-device model, ready to encode.
pub struct Model {
    tokenizer: Tokenizer,
    bert: Bert,
}

impl Model {
    /// Loads the contents of `weights.bin` and `vocab.txt`, and refuses any but the pinned ones.
    pub fn load(weights: &[u8], vocab: &str) -> Result<Model> {
        check("weights.bin", weights, WEIGHTS_HASH)?;
        check("vocab.txt", vocab.as_bytes(), VOCAB_HASH)?;
        Ok(Model { tokenizer: Tokenizer::new(vocab)?, bert: Bert::new(&Weights::read(weights)?)? })
    }

    /// The token ids that the network is given for `text`: at most [`MAX_TOKENS`].
    pub fn tokens(&self, text: &str) -> Vec<u16> {
        self.tokenizer.tokens(text)
    }

    /// The share of the letters in `text` that the vocabulary reads as word pieces of two or more characters.
    ///
    /// It is near 1 for English. It is near 0 for a script that the model can only spell out, whose vector says little
    /// about the subject, and 0 for a text without letters.
    pub fn known_share(&self, text: &str) -> f32 {
        self.tokenizer.known_share(text)
    }

    /// A slice is one layer for a whole batch, since a text on its own takes a third longer.
    fn advance_one_layer(&self, Encoding { texts, pass }: &mut Encoding) -> Option<Vec<Vector>> {
        let begin = || self.bert.begin(&texts.iter().map(|text| self.tokens(text)).collect::<Vec<_>>());
        let pooled = self.bert.advance(pass.get_or_insert_with(begin))?;
        Some(pooled.iter().map(|pooled| Vector::from_f32(pooled)).collect())
    }

    fn encode_batch(&self, texts: &[&str]) -> Vec<Vector> {
        let mut encoding = Encoding::of(texts.iter().map(|&text| text.to_owned()).collect());
        loop {
            if let Some(vectors) = self.advance_one_layer(&mut encoding) {
                return vectors;
            }
        }
    }
}

impl Encode for Model {
    #[cfg(target_arch = "wasm32")]
    fn encode(&self, texts: &[&str]) -> Vec<Vector> {
        texts.chunks(BATCH).flat_map(|batch| self.encode_batch(batch)).collect()
    }

    #[cfg(target_arch = "wasm32")]
    fn advance(&self, encoding: &mut Encoding) -> Option<Vec<Vector>> {
        self.advance_one_layer(encoding)
    }

    /// Uses every core, or as many threads as `RESHELVE_THREADS` says.
    #[cfg(not(target_arch = "wasm32"))]
    fn encode(&self, texts: &[&str]) -> Vec<Vector> {
        let mut encoded = vec![Vec::new(); texts.len().div_ceil(BATCH)];
        let threads = thread_limit().min(encoded.len());
        let queue = std::sync::Mutex::new(texts.chunks(BATCH).zip(&mut encoded));
        let next = || queue.lock().ok()?.next();
        let work = || {
            while let Some((batch, vectors)) = next() {
                *vectors = self.encode_batch(batch);
            }
        };
        std::thread::scope(|scope| {
            for _ in 1..threads {
                // If the system refuses a thread, the others take its share.
                let _ = std::thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
        encoded.into_iter().flatten().collect()
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn thread_limit() -> usize {
    let chosen = std::env::var("RESHELVE_THREADS").ok().and_then(|count| count.parse().ok());
    chosen.or_else(|| std::thread::available_parallelism().ok()).map_or(1, std::num::NonZero::get)
}

fn check(name: &str, bytes: &[u8], hash: u64) -> Result<()> {
    if xxh3_64(bytes) == hash {
        return Ok(());
    }
    Err(Error::Model(format!("{name} is damaged, or is not the all-MiniLM-L6-v2 file that this version uses.")))
}
