//! Notes, long and odd replies, and telling Chinese from other text.

use roost_classifier::{Verdict, classify, is_chinese};

#[test]
fn the_note_is_the_question_request_or_promise_in_plain_text() {
    for (reply, note) in [
        ("Done.\n\n**Ship `v1.2` to [prod](https://example.org/?a=b)?** Thanks!", "Ship v1.2 to prod?"),
        ("Which region?\n\n- Frankfurt\n- Dublin\n\nTell me and I'll set it up.", "Which region?"),
        ("It crashed. Please send the log. Thank you.", "Please send the log."),
        ("The build started. I'll report back.", "I'll report back."),
        ("備份完成。**要刪除舊檔案嗎？**謝謝。", "要刪除舊檔案嗎？"),
        ("\u{FEFF}Built.\r\n\r\n\x1b[1mDeploy it?\x1b[0m\r\n", "Deploy it?"),
        (
            "Should the nightly job that copies the archive move to the other region\nor stay?",
            "Should the nightly job that copies the archive move to the other region or stay?",
        ),
        ("All done. Anything else?", ""),
        ("", ""),
    ] {
        assert_eq!(classify(reply).note, note, "{reply:?}");
    }
}

#[test]
fn a_long_question_keeps_its_start_and_its_mark() {
    for (start, filler, end) in [("Should I move", " the old archive", " today?"), ("要我把", "旧的归档、", "删掉吗？")]
    {
        let note = classify(&format!("{start}{}{end}", filler.repeat(60))).note;
        assert!(note.starts_with(start) && note.ends_with(end) && note.chars().count() <= 140, "{note}");
    }
}

#[test]
fn a_fence_opened_long_before_the_end_still_counts() {
    let code = "Should I retry?\n".repeat(50_000);
    for (reply, verdict) in [
        (format!("The log:\n\n```\n{code}"), Verdict::Done),
        (format!("The log:\n\n````md\n```\n{code}````"), Verdict::Done),
        (format!("The log:\r\n\r\n~~~\r\n```\r\n{code}~~~\r\n"), Verdict::Done),
        (format!("1. ```\n{code}   ```\n\nClear it?"), Verdict::YourMove),
        (format!("Apply this patch?\n\n```diff\n{code}```"), Verdict::YourMove),
        (format!("{}I'll report back.", "很长的一行。".repeat(100_000)), Verdict::Promise),
    ] {
        assert_eq!(classify(&reply).verdict, verdict, "{:?}", reply.chars().take(30).collect::<String>());
    }
}

#[test]
fn chinese_has_its_characters_and_no_kana() {
    for text in ["你好", "請 merge 這個 PR", "列夫・托尔斯泰", "𠮷"] {
        assert!(is_chinese(text), "{text}");
    }
    for text in ["", "hello？", "確認してください", "東京タワー", "東京ﾀﾜｰ", "안녕"] {
        assert!(!is_chinese(text), "{text}");
    }
}

#[test]
fn no_text_panics_or_gives_a_malformed_note() {
    let pieces: Vec<_> =
        "```|~~~|`|\n|\n\n|\r\n|> |- |1. |# |---|**|~~|![|[|](|)|（|<a>|<|\"|'|“|”|’|「|」|?|？|.|。|:|,| |    \
        |\t|\0|\x1b[|\u{E000}|\u{202E}|İ|e\u{301}|👨‍👩‍👧|https://|I'll |n't|should I |please |if you |here is the draft:\n\
        |Hi Sam,\n|Best,\n|请|你|我会|嗎|word "
            .split('|')
            .chain(["|", "|-|\n"])
            .collect();
    let mut random = fastrand::Rng::with_seed(5);
    for round in 0..2_000 {
        let length = random.usize(..if round % 100 == 0 { 3_000 } else { 40 });
        let mut reply: String = (0..length).map(|_| pieces[random.usize(..pieces.len())]).collect();
        reply.insert(reply.floor_char_boundary(random.usize(..=reply.len())), random.char(..));
        let classification = classify(&reply);
        assert_eq!(classification.note.is_empty(), classification.verdict == Verdict::Done, "{reply:?}");
        assert!(
            classification.note.chars().count() <= 140 && !classification.note.contains(char::is_control),
            "{reply:?}"
        );
    }
}
