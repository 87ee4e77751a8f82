//! Fills a data folder with believable items, through the product's own filing code.

use roost_harness::Scratch;
use roost_inbox::filing::Filing;
use roost_inbox::{Context, attention, settling};
use roost_protocol::{Action, Caller, FileItem};
use roost_store::backups::Occasion;
use roost_store::{Database, Durability, Home, settings};

const COMMON: &str = "the of and to in is was for on with backup deploy failed error report build server job disk \
    database passed warning release request review tests staging production memory network timeout";
const CHINESE: &str = "的是在了不和有备份失败磁盘空间数据库服务器请求部署错误报告测试网络内存超时完成任务检查";

/// A few words make up most of the text and thousands are rare, as in real writing.
pub fn text(random: &mut fastrand::Rng, words: usize) -> String {
    let common: Vec<&str> = COMMON.split_whitespace().collect();
    let word = |_| match (50_000_f64.powf(random.f64()) as usize, &common) {
        (rank, common) if rank <= common.len() => common[rank - 1].to_owned(),
        (rank, _) => {
            let mut letters = fastrand::Rng::with_seed(rank as u64);
            (0..letters.usize(4..10)).map(|_| letters.lowercase()).collect()
        }
    };
    (0..words).map(word).collect::<Vec<_>>().join(" ")
}

/// Files `total` items of about 100 words, a tenth of them in Chinese, and leaves the newest `open`.
pub fn fill(scratch: &Scratch, total: usize, open: usize) {
    let home = Home::at(&scratch.path("data")).unwrap();
    let database = Database::open(&home).unwrap();
    let settings = settings::load(&home, &database).unwrap().settings;
    let chinese: Vec<char> = CHINESE.chars().collect();
    let mut random = fastrand::Rng::with_seed(7);
    let start = roost_harness::now() as i64 - total as i64 * 60_000;

    for first in (0..total).step_by(1_000) {
        let batch = database.write(Durability::Relaxed, |db| {
            for number in first..total.min(first + 1_000) {
                let cx = Context { db, now: start + number as i64 * 60_000, settings: &settings };
                let body = match number % 10 {
                    0 => (0..200).map(|_| chinese[random.usize(..chinese.len())]).collect(),
                    _ => format!(
                        "**{}**\n\n{}\n\n- {}",
                        text(&mut random, 5),
                        text(&mut random, 80),
                        text(&mut random, 15)
                    ),
                };
                let item = FileItem {
                    title: text(&mut random, 5).into(),
                    source: Some(text(&mut random, 1)),
                    body: body.into(),
                    ..FileItem::default()
                };
                let id = Filing::check(item, cx.now, &settings)?.store(cx)?.id;
                if number < total - open {
                    settling::act(cx, &Caller::SCRIPT, &[id.into()], &Action::Done)?;
                }
            }
            attention::take_alert(Context { db, now: start, settings: &settings })
        });
        batch.unwrap();
    }
    // Or the first daemon would make the daily one while it is being timed.
    database.back_up(Occasion::Daily, roost_harness::now() as i64).unwrap();
}
