//! The encodings that the manual names are recognised in a source with a few short comments.

use curling_text::{Language, guess_encoding};
use encoding_rs::{BIG5, EUC_JP, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8, WINDOWS_1252};

#[track_caller]
fn assert_read(encoding: &'static Encoding, comments: &str) {
    let code = "int x = 1;\r\n".repeat(500);
    let source = String::from_iter(comments.split(' ').map(|it| format!("{code}//{it}\r\n")));
    let bytes = encoding.encode(&source).0;
    assert!(guess_encoding(&bytes).decode(&bytes).0 == source, "{comments} in {encoding:?}");
}

/// It is one test, since the language is the whole process's.
#[test]
fn the_users_language_needs_one_character_and_another_needs_a_few_words() {
    assert_read(GBK, "方向 回溯 最少步数");
    assert_read(BIG5, "方向 恢復 最少步數");
    assert_read(SHIFT_JIS, "方向 元に戻す 最小回数");
    assert_read(EUC_JP, "方向 元に戻す 最小回数");
    assert_read(EUC_KR, "방향 복구 최소횟수");
    assert_read(WINDOWS_1252, "größe zurück");

    Language::Chinese.make_current();
    assert_read(GBK, "；");
    assert_read(BIG5, "方向 恢復 最少步數");
    assert_read(UTF_8, "；");

    Language::Japanese.make_current();
    assert_read(SHIFT_JIS, "；");
    assert_read(EUC_JP, "入力");
    assert_read(UTF_8, "；");
}
