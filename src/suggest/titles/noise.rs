//! What got into a title by accident: entities, line breaks and notification counts.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use super::page::Page;

/// Sites that put an unread count first. Elsewhere "(2)" is as likely the person's own numbering.
#[rustfmt::skip]
const COUNTING_SITES: &[&str] = &[
    "discord", "facebook", "instagram", "linkedin", "messenger", "pinterest", "quora", "reddit", "tiktok", "tumblr",
    "twitch", "twitter", "whatsapp", "x", "youtube",
];

static ENTITY: LazyLock<Regex> = LazyLock::new(|| pattern(r"&(?:amp;)*#?[0-9A-Za-z]+;"));
static ABOUT_ENTITIES: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)\b(?:entit(?:y|ies)|(?:un)?escap|encod|decod|ampersand|x?html\b|xml\b)"));
/// Not what could be a year, as in "(1987)", or an episode, as in "(007)".
static BARE_COUNT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^\((?:[1-9]\d{0,2}|1[0-8]\d\d|2[1-9]\d\d|[3-9]\d{3})\+?\) "));
static WORDED_COUNT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^\((?:\d+\+? ?(?:unread|new messages?|notifications?|条消息|封私信)(?: / )?|\d+\+)+\) ?")
});
static INBOX_COUNT: LazyLock<Regex> = LazyLock::new(|| pattern(r"^([^()]{1,20}) \([\d,.]+\)( [-|] .*@)"));

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the pattern is valid")
}

/// The title on one line, without stray entities or a notification count.
pub fn remove(title: &str, page: &Page) -> String {
    without_count(one_line(&decode_entities(title)), page)
}

fn decode_entities(title: &str) -> String {
    if !title.contains('&') || ABOUT_ENTITIES.is_match(title) {
        return title.to_owned();
    }
    let decode =
        |entity: &Captures| html_escape::decode_html_entities(&entity[0].replace("amp;amp;", "amp;")).into_owned();
    ENTITY.replace_all(title, decode).into_owned()
}

/// One space in place of each break. Other spacing stays, since a wide gap may be all that parts a title's halves.
fn one_line(title: &str) -> String {
    let lines: Vec<_> = title.split(is_break).map(str::trim).filter(|line| !line.is_empty()).collect();
    lines.join(" ")
}

pub fn is_break(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}' | '\u{2029}')
}

fn without_count(title: String, page: &Page) -> String {
    if title.starts_with('(') {
        let bare = BARE_COUNT.find(&title).filter(|_| COUNTING_SITES.contains(&page.brand.as_str()));
        if let Some(count) = bare.or_else(|| WORDED_COUNT.find(&title)) {
            return title[count.end()..].to_owned();
        }
    }
    if page.host.contains("mail") { INBOX_COUNT.replace(&title, "$1$2").into_owned() } else { title }
}
