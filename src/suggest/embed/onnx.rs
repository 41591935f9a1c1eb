//! Reads the named tensors out of an ONNX file, which is a protobuf message. The graph itself is written out in `bert`.

use crate::{Error, Result};

// Field numbers in onnx.proto.
const MODEL_GRAPH: u64 = 7;
const GRAPH_INITIALIZER: u64 = 5;
const TENSOR_FLOAT_DATA: u64 = 4;
const TENSOR_NAME: u64 = 8;
const TENSOR_RAW_DATA: u64 = 9;

/// A model's tensors in file order, each as its name and its little-endian bytes.
pub struct Weights<'a>(Vec<(&'a str, &'a [u8])>);

impl<'a> Weights<'a> {
    pub fn read(onnx: &'a [u8]) -> Result<Self> {
        tensors(onnx).map(Weights).ok_or_else(|| Error::Model("its weights are not a whole ONNX file.".into()))
    }

    pub fn names(&self) -> impl Iterator<Item = &'a str> {
        self.0.iter().map(|&(name, _)| name)
    }

    /// The tensor `name`, which must hold at least `count` bytes.
    pub fn bytes(&self, name: &str, count: usize) -> Result<&'a [u8]> {
        let found = self.0.iter().find(|&&(other, data)| other == name && data.len() >= count);
        found.map(|&(_, data)| data).ok_or_else(|| Error::Model(format!("the tensor {name} is missing or too short.")))
    }

    /// The first `count` numbers of the tensor `name`.
    pub fn floats(&self, name: &str, count: usize) -> Result<Vec<f32>> {
        let (floats, _) = self.bytes(name, count * size_of::<f32>())?.as_chunks();
        Ok(floats[..count].iter().copied().map(f32::from_le_bytes).collect())
    }
}

fn tensors(onnx: &[u8]) -> Option<Vec<(&str, &[u8])>> {
    let graph = fields(find(&fields(onnx)?, MODEL_GRAPH)?)?;
    graph.iter().filter(|&&(number, _)| number == GRAPH_INITIALIZER).map(|&(_, message)| tensor(message)).collect()
}

fn tensor(message: &[u8]) -> Option<(&str, &[u8])> {
    let fields = fields(message)?;
    let name = str::from_utf8(find(&fields, TENSOR_NAME)?).ok()?;
    // Packed floats have the same bytes as raw ones.
    let data = find(&fields, TENSOR_RAW_DATA).or_else(|| find(&fields, TENSOR_FLOAT_DATA));
    Some((name, data.unwrap_or_default()))
}

fn find<'a>(fields: &[(u64, &'a [u8])], number: u64) -> Option<&'a [u8]> {
    fields.iter().find(|field| field.0 == number).map(|field| field.1)
}

/// The number and bytes of each field of a protobuf message, apart from plain integers.
fn fields(mut message: &[u8]) -> Option<Vec<(u64, &[u8])>> {
    let mut fields = Vec::new();
    while !message.is_empty() {
        let key = varint(&mut message)?;
        let length = match key & 7 {
            0 => {
                varint(&mut message)?;
                continue;
            }
            1 => 8,
            2 => usize::try_from(varint(&mut message)?).ok()?,
            5 => 4,
            _ => return None,
        };
        fields.push((key >> 3, message.split_off(..length)?));
    }
    Some(fields)
}

fn varint(bytes: &mut &[u8]) -> Option<u64> {
    let mut value = 0;
    for shift in (0..u64::BITS).step_by(7) {
        let byte = *bytes.split_off_first()?;
        value |= u64::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return Some(value);
        }
    }
    None
}
