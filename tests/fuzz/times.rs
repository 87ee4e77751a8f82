//! Times and durations.

use chrono::DateTime;
use chrono_tz::{America::Santiago, Australia::Lord_Howe, Europe::Berlin, Pacific::Apia};
use roost_inbox::when::{When, parse, parse_duration};
use roost_protocol::Settings;

use crate::mutation::{assert_plain, fuzz, text};

const SAMPLES: &str = "2h|1h30m|in half an hour|3 days from now|+90 min|1.5w|two hours and 5 s|tomorrow 9|fri 14:00|5pm|at 7|\
    next week|next month|this weekend|tonight|until noon|midnight|31 jan|feb 29th 2028 8:15pm|17:00 utc|evening 8|12.30 p.m.|\
    2027-03-28 02:30|2027-10-31T02:30:00.5+01:00|20270113T0900Z|20270113|2027-01-13 morning|1/2/2027";
const PIECES: &str =
    " |:|-|+|,|T|Z|am|pm| utc|at |next |in |h|mo|w|00|24|60|9999|0000|262143|29|feb |sun |today |half a ";
const CENTURY: i64 = 100 * 366 * 86_400_000;

#[test]
fn a_phrase_gives_a_moment_within_a_century_or_a_plain_refusal() {
    let (samples, pieces): (Vec<_>, Vec<_>) = (SAMPLES.split('|').collect(), PIECES.split('|').collect());
    // Each just before its clocks change: by an hour, at midnight, by half an hour, and by a whole day.
    let nows = [(Berlin, 1_806_193_800), (Santiago, 1_820_112_000), (Lord_Howe, 1_806_760_000), (Apia, 1_325_200_000)];
    let nows = nows.map(|(zone, seconds)| DateTime::from_timestamp(seconds, 0).unwrap().with_timezone(&zone));
    let settings = Settings::default();
    fuzz(3_000, text(&samples, &pieces), |phrase| {
        assert!(parse_duration(phrase).iter().all(|duration| (0..=CENTURY).contains(duration)));
        nows.iter().for_each(|now| match parse(phrase, now, &settings) {
            Ok(When::After(duration)) => assert!((0..=CENTURY).contains(&duration)),
            Ok(When::At(moment)) => {
                assert!(
                    moment <= now.timestamp_millis() + CENTURY && DateTime::from_timestamp_millis(moment).is_some()
                );
                let spaced = parse(&format!("  {phrase}\n"), now, &settings);
                assert!(spaced == Ok(When::At(moment)) || phrase.contains(char::is_control));
            }
            Err(error) => assert_plain(&error.message, 400),
        });
        parse(phrase, &nows[0], &settings).is_ok()
    });
}
