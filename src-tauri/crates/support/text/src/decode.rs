//! Bytes to text and back, by `encoding_rs` and `chardetng`. No other file chooses an encoding.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// How many characters are looked at to tell text from binary data.
const SAMPLE: usize = 16 * 1024;

/// Reads a whole file: as its byte-order mark says, as UTF-8 if it is valid, or else in the code page
/// that `chardetng` finds. A part of a file may begin or end inside a character, so use [`decode_utf8`] for that.
pub fn decode(bytes: &[u8]) -> String {
    if str::from_utf8(bytes).is_ok() {
        return decode_utf8(bytes);
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Deny).decode(bytes).0.into_owned()
}

/// Reads a program's output as UTF-8, unless it has a byte-order mark. A stray byte becomes U+FFFD.
pub fn decode_utf8(bytes: &[u8]) -> String {
    UTF_8.decode(bytes).0.into_owned()
}

/// Does what [`decode_utf8`] does, for output that arrives a little at a time.
pub struct StreamDecoder(Decoder);

impl Default for StreamDecoder {
    fn default() -> Self {
        Self(UTF_8.new_decoder())
    }
}

impl StreamDecoder {
    /// An incomplete character is buffered for the next call. Do not call this again after passing `is_last`.
    pub fn decode(&mut self, bytes: &[u8], is_last: bool) -> String {
        let mut text = String::with_capacity(self.0.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
        let _ = self.0.decode_to_string(bytes, &mut text, is_last);
        text
    }
}

/// An encoding that is known for certain: UTF-8, or what a byte-order mark names.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct KnownEncoding {
    encoding: &'static Encoding,
    has_mark: bool,
}

impl KnownEncoding {
    /// Returns `None` unless every byte is valid, so that writing the text reproduces the same bytes.
    pub fn read(bytes: &[u8]) -> Option<(Self, String)> {
        let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
        let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..])?;
        Some((Self { encoding, has_mark: mark > 0 }, text.into_owned()))
    }

    pub fn write(self, text: &str) -> Vec<u8> {
        let text = format!("{}{text}", if self.has_mark { "\u{FEFF}" } else { "" });
        // `encoding_rs` reads UTF-16 but does not write it.
        if self.encoding == UTF_16LE {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if self.encoding == UTF_16BE {
            text.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            text.into_bytes()
        }
    }
}

/// Whether decoded input is an image, an archive or the like rather than text.
pub fn is_binary(text: &str) -> bool {
    let is_foreign = |c: &char| matches!(c, '\x01'..='\x06' | '\x10'..='\x1a' | '\x1c'..='\x1f');
    let sample = || text.chars().take(SAMPLE);
    sample().any(|c| c == '\0') && sample().filter(is_foreign).count() * 50 > sample().count()
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "Größe: 备份 done ✅ 🎉 and more";

    fn unicode_forms() -> [Vec<u8>; 4] {
        let marked = format!("\u{FEFF}{TEXT}");
        let wide = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
        [TEXT.into(), marked.clone().into(), wide(u16::to_le_bytes), wide(u16::to_be_bytes)]
    }

    #[test]
    fn every_unicode_form_reads_alike_and_is_written_back_as_it_was() {
        for bytes in unicode_forms() {
            assert_eq!([decode(&bytes), decode_utf8(&bytes)], [TEXT; 2]);
            let (encoding, text) = KnownEncoding::read(&bytes).unwrap();
            assert_eq!((text.as_str(), encoding.write(&text)), (TEXT, bytes));
        }
        assert_eq!(KnownEncoding::read(b"caf\xe9"), None);
        assert_eq!(KnownEncoding::read(b"\xff\xfea\0b"), None);
    }

    #[test]
    fn a_stream_may_be_cut_anywhere() {
        for bytes in unicode_forms() {
            let mut decoder = StreamDecoder::default();
            let text: String = bytes.iter().map(|byte| decoder.decode(&[*byte], false)).collect();
            assert_eq!(text + &decoder.decode(&[], true), TEXT);
        }
    }

    #[test]
    fn valid_utf8_is_never_read_as_anything_else() {
        for text in ["bin\0etc\0usr\0var\0", "a\0b\0c\0", "\0a\0b", "\x1b$B$\"\x1b(B", "Ã©"] {
            assert_eq!(decode(text.as_bytes()), text);
        }
    }

    #[test]
    fn code_pages_are_recognised() {
        for (encoding, text) in [
            (encoding_rs::WINDOWS_1252, "Größe “café” € 5"),
            (encoding_rs::WINDOWS_1250, "Błąd: kopia zapasowa nie powiodła się, brak miejsca na dysku źródłowym"),
            (encoding_rs::ISO_8859_2, "Błąd: kopia zapasowa nie powiodła się, brak miejsca na dysku źródłowym"),
            (encoding_rs::WINDOWS_1254, "Yedekleme başarısız oldu: diskte boş alan kalmadı, lütfen bağlantıyı sınayın"),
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
