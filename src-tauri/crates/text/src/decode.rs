//! Works out which encoding some bytes are in.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// How much of the input is looked at to make a guess.
const SAMPLE: usize = 16 * 1024;

/// Reads UTF-8, UTF-16, UTF-32 with a byte-order mark, or a legacy encoding. It never fails.
pub fn decode(bytes: &[u8]) -> String {
    match bytes {
        [0xFF, 0xFE, 0, 0, rest @ ..] => return utf32(rest, u32::from_le_bytes),
        [0, 0, 0xFE, 0xFF, rest @ ..] => return utf32(rest, u32::from_be_bytes),
        _ => {}
    }
    let (marked, bytes) = match Encoding::for_bom(bytes) {
        Some((encoding, length)) => (Some(encoding), &bytes[length..]),
        None => (None, bytes),
    };
    match marked.or_else(|| unmarked_utf16(bytes)).or_else(|| legacy(bytes)) {
        Some(encoding) if encoding != UTF_8 => encoding.decode_without_bom_handling(bytes).0.into_owned(),
        _ => utf8_with_strays(bytes),
    }
}

/// Whether decoded input is an image, an archive or the like rather than text.
pub fn is_binary(text: &str) -> bool {
    let is_foreign = |c: &char| matches!(c, '\x01'..='\x06' | '\x10'..='\x1a' | '\x1c'..='\x1f');
    let sample = || text.chars().take(SAMPLE);
    sample().any(|c| c == '\0') && sample().filter(is_foreign).count() * 50 > sample().count()
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> String {
    let (units, _) = bytes.as_chunks::<4>();
    units.iter().map(|bytes| char::from_u32(unit(*bytes)).unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// In UTF-16 every ASCII character brings a zero byte, always on the same side.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let (pairs, _) = bytes[..bytes.len().min(SAMPLE)].as_chunks::<2>();
    let zeros = |side: usize| pairs.iter().filter(|pair| pair[side] == 0).count();
    let mostly = |these: usize, those: usize| these >= 2 && these * 4 > pairs.len() && these > those * 8;
    match (zeros(0), zeros(1)) {
        (first, second) if mostly(second, first) => Some(UTF_16LE),
        (first, second) if mostly(first, second) => Some(UTF_16BE),
        _ => None,
    }
}

/// GBK, Shift JIS, Windows-1251 and their kin write whole words in high bytes. Latin-1 has them
/// one or two at a time, which is too little for a detector to go on.
fn legacy(bytes: &[u8]) -> Option<&'static Encoding> {
    let invalid: usize = bytes.utf8_chunks().map(|chunk| chunk.invalid().len()).sum();
    if invalid < 4 {
        return None;
    }
    let runs = || bytes.split(u8::is_ascii).map(<[u8]>::len);
    let high: usize = runs().sum();
    let in_words: usize = runs().filter(|run| *run >= 3).sum();
    if invalid * 4 < high || in_words * 3 < high {
        return None;
    }
    let first_high = bytes.iter().position(|byte| !byte.is_ascii())?;
    let sample_end = bytes.len().min(first_high + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..sample_end], sample_end == bytes.len());
    Some(detector.guess(None, Utf8Detection::Deny))
}

/// Logs mix the output of several programs, so each stray byte is read as Latin-1 on its own.
fn utf8_with_strays(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.push_str(&WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0);
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "Größe: 备份 done ✅ and more";

    #[test]
    fn every_unicode_form_reads_alike() {
        let marked = format!("\u{FEFF}{TEXT}");
        for text in [TEXT, &marked] {
            assert_eq!(decode(text.as_bytes()), TEXT);
            assert_eq!(decode(&text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()), TEXT);
            assert_eq!(decode(&text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>()), TEXT);
        }
        assert_eq!(decode(&marked.chars().flat_map(|c| (c as u32).to_le_bytes()).collect::<Vec<_>>()), TEXT);
    }

    #[test]
    fn latin1_reads_alone_and_among_utf8() {
        assert_eq!(decode(b"Gr\xf6\xdfe \x93caf\xe9\x94 \x80 5"), "Größe “café” € 5");
        assert_eq!(decode(b"caf\xe9 \xe2\x9c\x85 na\xc3\xafve"), "café ✅ naïve");
    }

    #[test]
    fn the_code_pages_of_other_alphabets_are_recognised() {
        for (encoding, text) in [
            (encoding_rs::GBK, "备份失败：磁盘空间不足，请清理后重试。"),
            (encoding_rs::SHIFT_JIS, "バックアップに失敗しました。ディスクがいっぱいです。"),
            (encoding_rs::WINDOWS_1251, "Резервное копирование завершилось с ошибкой"),
        ] {
            assert_eq!(decode(&encoding.encode(text).0), text);
        }
    }

    #[test]
    fn noise_is_binary_and_nul_separated_names_are_not() {
        let mut random = fastrand::Rng::with_seed(2);
        assert!(is_binary(&decode(&(0..4096).map(|_| random.u8(..)).collect::<Vec<_>>())));
        assert!(!is_binary(&decode(b"./alpha\0./beta\0./gamma\0")));
    }
}
