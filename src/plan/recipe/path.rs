//! A recipe's folder as text. A slash divides the levels, and a doubled slash is part of a name: "Work / CI//CD".

use unicode_normalization::UnicodeNormalization;

use crate::plan::draft::one_line;

pub fn split(path: &str) -> Vec<String> {
    // `one_line` leaves no line break, so one can stand in for the slashes that stay.
    one_line(path).replace("//", "\n").split('/').map(|name| name.trim_matches(' ').replace('\n', "/")).collect()
}

pub fn join(names: &[String]) -> String {
    names.iter().map(|name| one_line(name).replace('/', "//")).collect::<Vec<_>>().join(" / ")
}

/// Neither letter case nor the way an accent is encoded tells folders apart.
pub fn folded(path: &str) -> String {
    path.nfc().collect::<String>().to_lowercase()
}

pub fn same(a: &str, b: &str) -> bool {
    folded(a) == folded(b)
}
