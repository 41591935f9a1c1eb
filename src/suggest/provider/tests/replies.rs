//! Reading what models really write.

use super::super::reply::read;
use super::*;

fn folders(reply: &str, count: usize) -> String {
    let answers = read(reply, count).into_iter().map(|(at, answer)| format!("{}={}", at + 1, answer.folder.join("|")));
    answers.collect::<Vec<_>>().join(" ")
}

#[test]
fn answers_are_found_however_they_are_wrapped() {
    let replies = [
        r#"{"1": {"folder": "A > B"}, "2": {"folder": "C"}}"#,
        "Sure! {Here}:\n```json\n{\"2\": {\"folder\": \"C\"},\n\"1\": {\"folder\": [\"A\", \"B\"]},}\n```\nEnjoy.",
        r#"<think>Perhaps {"2": {"folder": "X"}}</think>{"1": {"folder": "A>B"}, "2": {"folder": " C "}}"#,
        r#"First {"1": {"folder": "X"}}. On reflection {"1": {"folder": "A > B"}, "2": {"folder": "C"}}"#,
        r#"{"items": [{"id": "2", "folder": "C", "delete": true}, {"id": 1, "folder": "A > B"}]}"#,
        "1: {\"folder\": \"A > B\"}\n2. {\"folder\": \"C\"}\n3: {\"folder\": \"X\"}\n0: {\"folder\": \"X\"}",
        r#"{"1": {"folder": "A > B", "title": "</think>"}, "2": {"folder": "C"}, "-1": {"folder": "X"}}"#,
        r#"{"2": {"folder": "C"}, "1": {"folder": "A > B", "title": "\"2\": {\"folder\": \"X\"}"}}"#,
    ];
    for reply in replies {
        assert_eq!(folders(reply, 2), "1=A|B 2=C", "{reply}");
    }
}

#[test]
fn what_cannot_be_tied_to_a_bookmark_is_no_answer() {
    let nested = "{\"1\":".repeat(500);
    let replies = [
        "",
        "é{é}é",
        r#"[{"folder": "A"}, {"folder": "B"}]"#,
        r#"<think>Perhaps {"1": {"folder": "A"}}"#,
        r#"{"1": {"folder": 7}, "2": {"folder": ["A", {}]}}"#,
        r#"{"99999999999999999999999": {"folder": "A"}}"#,
        &nested,
    ];
    for reply in replies {
        assert_eq!(folders(reply, 2), "", "{reply}");
    }
    assert_eq!(folders(r#"{"folder": "A"}"#, 1), "1=A");
}

#[test]
fn certainty_may_be_a_word_a_fraction_or_a_percentage() {
    use Certainty::*;
    let cases = [("\"High\"", High), ("0.9", High), ("\"60%\"", Medium), ("1e9", Low), ("null", Low), ("\"yes\"", Low)];
    for (confidence, expected) in cases {
        let reply = format!(r#"{{"folder": "A", "likelihood": {confidence}}}"#);
        assert_eq!(read(&reply, 1)[&0].certainty, expected, "{confidence}");
    }
}

#[cfg(not(target_arch = "wasm32"))]
proptest::proptest! {
    #[test]
    fn any_reply_gives_only_clean_answers_for_bookmarks_that_were_asked_about(
        reply in r#"(\{|\}|"[0-4]": ?|\{"folder": "(\PC|\\n|\\u001b| > ){0,6}"\}|,|</think>|\PC){0,20}"#,
    ) {
        for (position, answer) in read(&reply, 3) {
            assert!(position < 3);
            assert!(answer.folder.iter().all(|name| !name.is_empty() && !name.contains(char::is_control)));
        }
    }
}
