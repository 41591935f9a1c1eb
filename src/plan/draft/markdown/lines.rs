//! Sorts a plan's lines into headings, entries and notes.
//!
//! This goes line by line, not by Markdown's block rules, under which a slip in indentation turns entries into code or
//! into part of a note, and they would be lost without a word.

use super::inline::{self, Piece, leading_number};
use super::{PATH_SEPARATOR, Problem};
use crate::plan::draft::one_line;

pub enum Line {
    Heading(Heading),
    Entry(Entry),
}

pub struct Heading {
    pub line: usize,
    pub level: usize,
    pub path: Vec<Name>,
}

/// A folder's name, and the remark in italics that may follow it.
pub struct Name {
    pub text: String,
    pub remark: Option<Remark>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Remark {
    /// `*(new)*`
    New,
    /// `*(2nd of 3)*`, among siblings of one name.
    Nth { number: usize, of: usize },
    /// `*(no name)*`
    Nameless,
}

/// A bookmark's line.
pub struct Entry {
    pub line: usize,
    pub apply: bool,
    /// Empty keeps the bookmark's own.
    pub title: String,
    pub url: String,
    pub note: Note,
}

/// What follows the link: `93%, from *Folder*, 2nd copy, was *Old title*`. Every part is optional.
#[derive(Default)]
pub struct Note {
    pub confidence: Option<f32>,
    pub folder: Option<String>,
    pub copy: Option<usize>,
    pub was: Option<String>,
}

pub fn read(text: &str, problems: &mut Vec<Problem>) -> Vec<Line> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let mut lines = Vec::new();
    for (line, source) in logical_lines(&text, problems) {
        match classify(line, &source) {
            Ok(classified) => lines.extend(classified),
            Err(message) => problems.push(Problem { line, message: message.to_owned() }),
        }
    }
    if lines.is_empty() && problems.is_empty() && !text.trim().is_empty() {
        let message = "This is not a plan: it has no folder headings and no list of links.".to_owned();
        problems.push(Problem { line: 1, message });
    }
    if starts_with_title(&lines) {
        lines.remove(0);
    }
    lines
}

/// "# Reshelve plan" or "# My plan" names the document and not a folder, unless bookmarks stand right below it.
fn starts_with_title(lines: &[Line]) -> bool {
    let [Line::Heading(Heading { level: 1, path, .. }), rest @ ..] = lines else { return false };
    let title = path[0].text.to_lowercase();
    let has_word = |wanted| title.split(|c: char| !c.is_alphanumeric()).any(|word| word == wanted);
    title == "reshelve plan" || (has_word("plan") && !matches!(rest.first(), Some(Line::Entry(_))))
}

/// Numbered lines without comments and code blocks, with wrapped entries rejoined and underlined headings given `#`s.
fn logical_lines(text: &str, problems: &mut Vec<Problem>) -> Vec<(usize, String)> {
    let mut lines: Vec<(usize, String)> = Vec::new();
    let mut skipping: Option<(usize, &str)> = None;
    let mut after_text = false;
    for (number, raw) in (1..).zip(text.lines()) {
        let line = raw.trim();
        if let Some((_, end)) = skipping {
            skipping = skipping.filter(|_| !line.contains(end));
            continue;
        }
        let is_all = |c: char| line.len() >= 3 && line.chars().all(|other| other == c);
        let previous = lines.last_mut().filter(|_| after_text).map(|(_, previous)| previous);
        after_text = false;
        let opened =
            [("<!--", "-->"), ("```", "```"), ("~~~", "~~~")].into_iter().find(|(start, _)| line.starts_with(start));
        match (opened, previous) {
            _ if line.is_empty() => {}
            (Some((start, end)), _) => {
                skipping = (!line.trim_start_matches(start).contains(end)).then_some((number, end))
            }
            (_, Some(previous)) if (is_all('=') || is_all('-')) && is_prose(previous) => {
                previous.insert_str(0, if is_all('=') { "# " } else { "## " });
            }
            (_, Some(previous))
                if is_prose(line) && without_bullet(previous).is_some() && raw.starts_with([' ', '\t']) =>
            {
                previous.extend([" ", line]);
                after_text = true;
            }
            _ => {
                lines.push((number, line.to_owned()));
                after_text = true;
            }
        }
    }
    if let Some((line, end)) = skipping {
        problems.push(Problem { line, message: format!("This hides the rest of the plan. Close it with {end}") });
    }
    lines
}

fn is_prose(line: &str) -> bool {
    !line.starts_with(['#', '[', '>']) && without_bullet(line).is_none()
}

fn classify(line: usize, source: &str) -> Result<Option<Line>, &'static str> {
    let title = source.trim_start_matches('#');
    match source.len() - title.len() {
        0 => Ok(entry(line, source)?.map(Line::Entry)),
        1 if title.starts_with(|c: char| !c.is_whitespace()) => {
            Err("Put a space after # to make this a folder, or remove the # to make it a note.")
        }
        level => {
            Ok(Some(Line::Heading(Heading { line, level, path: title.split(PATH_SEPARATOR).map(name).collect() })))
        }
    }
}

fn name(source: &str) -> Name {
    let mut pieces = inline::parse(source);
    let remark = match pieces.last() {
        Some(Piece::Emphasis(text)) => remark(text),
        _ => None,
    };
    pieces.truncate(pieces.len() - usize::from(remark.is_some()));
    Name { text: one_line(&pieces.iter().map(Piece::text).collect::<String>()), remark }
}

fn remark(text: &str) -> Option<Remark> {
    match text.to_lowercase().strip_prefix('(')?.strip_suffix(')')? {
        "new" => Some(Remark::New),
        "no name" => Some(Remark::Nameless),
        other => {
            let (number, of) = other.split_once(" of ")?;
            Some(Remark::Nth { number: leading_number(number)?, of: leading_number(of)? })
        }
    }
}

/// A line is an entry if it has a checkbox or starts with a link. Any other is a note.
fn entry(line: usize, source: &str) -> Result<Option<Entry>, &'static str> {
    let body = without_bullet(source).unwrap_or(source);
    let (ticked, body) = checkbox(body).map_or((None, body), |(mark, rest)| (Some(mark), rest));
    let apply = match ticked {
        None | Some("x" | "X" | "✓" | "✔" | "×") => true,
        Some("") => false,
        Some(_) if !body.contains("://") => return Ok(None),
        Some(_) => return Err("This checkbox is unclear. Write [x] to apply the line, or [ ] to leave it out."),
    };
    let pieces = inline::parse(&with_plain_link(body));
    let link = pieces.iter().position(|piece| matches!(piece, Piece::Link { .. }));
    match link.filter(|&at| at == 0 || ticked.is_some()).map(|at| (&pieces[at], &pieces[at + 1..])) {
        Some((Piece::Link { text, url }, rest)) => {
            let title = if text == url && !body.starts_with('[') { String::new() } else { one_line(text) };
            Ok(Some(Entry { line, apply, title, url: url.clone(), note: note(rest) }))
        }
        _ if ticked.is_some() || (body.starts_with('[') && body.contains("://")) => {
            Err("This line has no complete link. Write it as - [x] [Title](URL), or remove it.")
        }
        _ => Ok(None),
    }
}

fn without_bullet(line: &str) -> Option<&str> {
    let unnumbered = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = match unnumbered.len() < line.len() {
        true => unnumbered.strip_prefix(['.', ')'])?,
        false => line.strip_prefix(['-', '*', '+', '•', '◦', '–', '—'])?,
    };
    rest.starts_with(|c: char| c.is_whitespace() || c == '[').then(|| rest.trim_start())
}

/// The mark in a leading checkbox, and what follows it. Formatters that know no checkboxes escape the brackets.
fn checkbox(body: &str) -> Option<(&str, &str)> {
    let (mark, rest) = body.trim_start_matches('\\').strip_prefix('[')?.split_once(']')?;
    let is_escaped_title = mark.ends_with('\\') && !body.starts_with('\\');
    let mark = mark.trim_end_matches('\\').trim();
    (mark.chars().count() <= 1 && !rest.starts_with('(') && !is_escaped_title).then(|| (mark, rest.trim_start()))
}

/// Makes a proper link of a bare URL, and of one whose typed title has brackets that do not pair up.
fn with_plain_link(body: &str) -> String {
    if body.starts_with("http://") || body.starts_with("https://") {
        let (url, rest) = body.split_once(' ').unwrap_or((body, ""));
        return format!("<{url}> {rest}");
    }
    let Some(inside) = body.strip_prefix('[') else { return body.to_owned() };
    let mut link = String::from("[");
    let mut chars = inside.char_indices();
    while let Some((at, c)) = chars.next() {
        match c {
            ']' if inside[at..].starts_with("](") => return link + &inside[at..],
            '\\' => link.extend([c].into_iter().chain(chars.next().map(|(_, escaped)| escaped))),
            '[' | ']' | '`' | '<' => link.extend(['\\', c]),
            _ => link.push(c),
        }
    }
    body.to_owned()
}

fn note(pieces: &[Piece]) -> Note {
    let mut note = Note::default();
    for (index, piece) in pieces.iter().enumerate() {
        let Piece::Text(text) = piece else { continue };
        let words: Vec<_> = text.split([' ', ',']).filter(|word| !word.is_empty()).collect();
        let percent = words.iter().find_map(|word| word.strip_suffix('%')?.parse::<u8>().ok());
        note.confidence = note.confidence.or(percent.map(|percent| f32::from(percent.min(100)) / 100.0));
        note.copy =
            note.copy.or(words.windows(2).find(|pair| pair[1] == "copy").and_then(|pair| leading_number(pair[0])));
        match (words.last(), pieces.get(index + 1)) {
            (Some(&"from"), Some(Piece::Emphasis(name))) => _ = note.folder.get_or_insert(one_line(name)),
            (Some(&"was"), Some(Piece::Emphasis(title))) => _ = note.was.get_or_insert(one_line(title)),
            _ => {}
        }
    }
    note
}
