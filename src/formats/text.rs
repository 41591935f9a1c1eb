//! Bytes to text, however the file was saved. Bookmark files, plans, recipes and backups all come through here.

use encoding_rs::{Encoding, ISO_2022_JP, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::{Error, Result};

pub const MAX_FILE_BYTES: u64 = 256 << 20;

/// How much of a file's start is looked at for a declared encoding or for signs of binary data.
const HEAD: usize = 2048;

/// Refuses a file over the size limit. Call it before reading a file whose size is known.
pub fn check_size(bytes: u64) -> Result<()> {
    if bytes > MAX_FILE_BYTES {
        return Err(Error::Input(format!("The file is larger than the limit of {} MB.", MAX_FILE_BYTES >> 20)));
    }
    Ok(())
}

/// Decodes UTF-8, UTF-16 or UTF-32 with or without a BOM, or a legacy encoding, declared or not.
pub fn decode_text(bytes: &[u8]) -> Result<String> {
    check_size(bytes.len() as u64)?;
    let mut text = decode(bytes);
    // DOS tools end a file with Ctrl+Z, and some editors add a BOM to a file that has one.
    text.truncate(text.trim_end_matches('\x1a').len());
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    if is_binary(&text) || bytes.starts_with(b"%PDF-") {
        return Err(Error::Input(
            "This is not a text file: it holds binary data. Check that it is the right file.".into(),
        ));
    }
    Ok(text)
}

fn decode(bytes: &[u8]) -> String {
    let head = &bytes[..bytes.len().min(HEAD)];
    let with = |encoding: &'static Encoding| encoding.decode_without_bom_handling(bytes).0.into_owned();
    match bytes {
        [0xff, 0xfe, 0, 0, ..] | [1..=0x7f, 0, 0, 0, _, _, 0, 0, ..] => return utf32(bytes, u32::from_le_bytes),
        [0, 0, 0xfe, 0xff, ..] | [0, 0, 0, 1..=0x7f, 0, 0, ..] => return utf32(bytes, u32::from_be_bytes),
        _ => {}
    }
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    if let Some(utf16) = marked.filter(|&encoding| encoding != UTF_8).or_else(|| unmarked_utf16(head)) {
        return with(utf16);
    }
    // An editor that saves in another encoding leaves the declaration as it was, so the bytes count for more.
    match declared(head) {
        Some(encoding) if encoding == ISO_2022_JP && bytes.is_ascii() => with(encoding),
        _ if marked.is_some() || is_mostly_utf8(bytes) => mended_utf8(bytes),
        Some(encoding) if encoding != UTF_8 && encoding.is_ascii_compatible() => with(encoding),
        _ => with(guessed(bytes)),
    }
}

fn utf32(bytes: &[u8], number: fn([u8; 4]) -> u32) -> String {
    let units = bytes.as_chunks::<4>().0.iter();
    units.map(|&unit| char::from_u32(number(unit)).unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// Markup is ASCII, so UTF-16 shows as zeros in every second byte.
fn unmarked_utf16(head: &[u8]) -> Option<&'static Encoding> {
    let zeros = |from| head.iter().skip(from).step_by(2).filter(|&&byte| byte == 0).count();
    let dominates = |many: usize, few: usize| many > head.len() / 16 && many > few * 4;
    let (even, odd) = (zeros(0), zeros(1));
    dominates(odd, even).then_some(UTF_16LE).or(dominates(even, odd).then_some(UTF_16BE))
}

fn declared(head: &[u8]) -> Option<&'static Encoding> {
    let head = String::from_utf8_lossy(head).to_ascii_lowercase();
    let value = head.split("<meta").skip(1).find_map(|tag| Some(tag.split('>').next()?.split_once("charset")?.1))?;
    let label = value.trim_start_matches(['=', ' ', '"', '\'']).split(['"', '\'', ' ', ';', '/']).next()?;
    Encoding::for_label_no_replacement(label.as_bytes())
}

/// Text in a legacy encoding forms valid UTF-8 sequences only now and then, by chance.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (mut valid, mut invalid) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        valid += chunk.valid().bytes().filter(|&byte| byte >= 0xc0).count();
        invalid += usize::from(!chunk.invalid().is_empty());
    }
    valid >= invalid * 3
}

/// Stray bytes in UTF-8 are most often a line that was pasted in from a Western legacy file.
fn mended_utf8(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.push_str(&WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0);
    }
    text
}

fn guessed(bytes: &[u8]) -> &'static Encoding {
    const SAMPLE: usize = 256 << 10;
    // The detector is slow, and lines of plain ASCII tell it nothing.
    let telling = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii());
    let sample: Vec<u8> = telling.flatten().copied().take(SAMPLE).collect();
    let mut detector = chardetng::EncodingDetector::new();
    detector.feed(&sample, sample.len() < SAMPLE);
    detector.guess(None, false)
}

fn is_binary(text: &str) -> bool {
    let head = || text.chars().take(HEAD);
    let controls = head().filter(|&c| c.is_ascii_control() && !c.is_ascii_whitespace() && c != '\x1b').count();
    controls * 20 > head().count()
}
