//! Makes `weights.bin` from the published f32 model. Native only.
//!
//! The published int8 model is no substitute. It has 7-bit weights and one scale for a whole table, which takes some
//! titles below a cosine of 0.99 to their true vectors.

use super::onnx::{self, Tensor};
use super::weights::{DENSE, SCALES, floats};
use crate::Result;

const PEAK_LEVEL: f32 = i8::MAX as f32;

pub fn pack(onnx: &[u8]) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut add = |name: &str, data: &[u8]| {
        for piece in [name.as_bytes(), data] {
            file.extend((piece.len() as u32).to_le_bytes());
            file.extend(piece);
        }
    };
    for Tensor { name, width, data } in onnx::tensors(onnx)? {
        // A dense layer has a scale for each output, and an embedding table for each token.
        let (levels, scales) = if name.starts_with(DENSE) {
            quantize(&floats(data), width, |index| index % width)
        } else if name.ends_with("_embeddings.weight") {
            quantize(&floats(data), data.len() / size_of::<f32>() / width, |index| index / width)
        } else {
            add(name, data);
            continue;
        };
        add(name, &levels);
        add(&format!("{name}{SCALES}"), &Vec::from_iter(scales.into_iter().flat_map(f32::to_le_bytes)));
    }
    Ok(file)
}

/// A signed byte for each value, and a scale for each of the `groups` that values share one in.
fn quantize(values: &[f32], groups: usize, group_of: impl Fn(usize) -> usize) -> (Vec<u8>, Vec<f32>) {
    let mut scales = vec![f32::MIN_POSITIVE; groups];
    for (index, value) in values.iter().enumerate() {
        let scale = &mut scales[group_of(index)];
        *scale = scale.max(value.abs() / PEAK_LEVEL);
    }
    let level = |(index, value): (usize, &f32)| ((value / scales[group_of(index)]).round() as i8).cast_unsigned();
    (values.iter().enumerate().map(level).collect(), scales)
}
