//! Reading and editing `config.toml`.

use std::fs;

use roost_protocol::{QuietHours, SettingValue, SettingsView, Theme};
use roost_store::{Database, Home, settings};

struct Folder {
    home: Home,
    _scratch: tempfile::TempDir,
}

impl Folder {
    fn with(config: impl AsRef<[u8]>) -> Self {
        let scratch = tempfile::tempdir().unwrap();
        let home = Home::at(scratch.path()).unwrap();
        fs::write(home.config(), config).unwrap();
        Self { home, _scratch: scratch }
    }

    fn load(&self) -> SettingsView {
        settings::load(&self.home, &Database::open(&self.home).unwrap()).unwrap()
    }

    fn edit(&self, path: &str, value: Option<SettingValue>) -> roost_protocol::Result<()> {
        settings::edit(&self.home, &path.split('.').map(String::from).collect::<Vec<_>>(), value.as_ref())
    }

    fn text(&self) -> String {
        fs::read_to_string(self.home.config()).unwrap()
    }
}

fn text(value: &str) -> Option<SettingValue> {
    Some(SettingValue::Text(value.into()))
}

#[test]
fn a_file_reads_alike_however_it_was_saved() {
    let config = "user_name = \"Zoë\"\r\ndone_days = \"3\"\r\ntheme = \"Dark\"\r\nquiet_hours = \"22-7:30\"\r\n";
    let marked = format!("\u{FEFF}{config}");
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin1: Vec<u8> = config.chars().map(|c| c as u8).collect();
    for bytes in [config.as_bytes(), marked.as_bytes(), config.replace('\n', "").as_bytes(), &utf16, &latin1] {
        let SettingsView { settings, problem, .. } = Folder::with(bytes).load();
        assert_eq!(problem, None);
        assert_eq!((settings.user_name.as_str(), settings.done_days, settings.theme), ("Zoë", 3, Theme::Dark));
        assert_eq!(settings.quiet_hours, Some(QuietHours { from: 22 * 60, until: 7 * 60 + 30 }));
    }
}

#[test]
fn types_are_added_and_changed_field_by_field() {
    let config = "[types.Review]\nicon = \"eye\"\n[types.bill]\nemoji = \"💸\"\n[types.read]\nlabel = \"FYI\"\n";
    let settings = Folder::with(config).load().settings;
    let shown: Vec<_> =
        settings.types.iter().map(|t| format!("{} {} {} {}", t.key, t.label, t.emoji, t.icon)).collect();
    assert_eq!(shown[0], "read FYI 📖 book");
    assert_eq!(shown[4..], ["review Review 📌 eye", "bill Bill 💸 "]);
}

#[test]
fn a_broken_file_names_its_line_and_the_last_good_values_stand() {
    let folder = Folder::with("morning_hour = 7\n");
    assert_eq!(folder.load().settings.morning_hour, 7);
    for (broken, complaint) in [
        ("morning_hour = 8\n\nuser_name = \"open\n", "line 3"),
        ("# mine\nmorning_hour = 24\n", "line 2: morning_hour must be a whole number from 0 to 23"),
        ("theme = \"blue\"", "line 1: theme must be"),
        ("quiet_hours = \"late\"", "line 1: quiet_hours must be"),
        ("[types.a]\n\nlabel = 3\n", "line 3: label must be text"),
        ("types = [\"a\"]", "line 1: types must be a table"),
        ("\n[agents.far]\nlabel = \"Far\"", "line 2: The agent “far” needs a command"),
    ] {
        fs::write(folder.home.config(), broken).unwrap();
        let view = folder.load();
        assert!(view.problem.as_ref().unwrap().contains(complaint), "{:?}", view.problem);
        assert_eq!(view.settings.morning_hour, 7);
    }
}

#[test]
fn a_mistyped_key_is_pointed_out_and_the_rest_applies() {
    let view = Folder::with("done_days = 2\nmorning_huor = 8\n").load();
    assert_eq!((view.settings.done_days, view.problem), (2, None));
    assert!(view.notices[0].contains("line 2: “morning_huor”"), "{:?}", view.notices);
}

#[test]
fn edits_keep_comments_order_and_line_ends() {
    let folder = Folder::with(
        "# mine\r\ndone_days  = 3 # short\r\nlater = 1\r\n\r\n# kinds\r\n[types.Bill]\r\nlabel = \"B\"\r\n",
    );
    folder.edit("done_days", Some(SettingValue::Number(14.0))).unwrap();
    folder.edit("types.bill.label", text("Bills")).unwrap();
    folder.edit("theme", text("dark")).unwrap();
    assert_eq!(
        folder.text(),
        "# mine\r\ndone_days  = 14 # short\r\nlater = 1\r\ntheme = \"dark\"\r\n\r\n# kinds\r\n[types.Bill]\r\nlabel = \"Bills\"\r\n"
    );
    folder.edit("types.bill", None).unwrap();
    assert!(folder.text().contains("# kinds") && !folder.text().contains("Bill"), "{}", folder.text());
}

#[test]
fn a_file_of_comments_keeps_them_on_top() {
    let folder = Folder::with("# mine");
    folder.edit("types.bill.label", text("Bill")).unwrap();
    folder.edit("types.bill.label", None).unwrap();
    assert_eq!(folder.text(), "# mine\n[types.bill]\n");
}

#[test]
fn a_refused_edit_writes_nothing() {
    let folder = Folder::with("done_days = 3\n");
    assert!(folder.edit("evening_hour", Some(SettingValue::Number(30.0))).unwrap_err().message.contains("0 to 23"));
    assert_eq!(folder.text(), "done_days = 3\n");
    let broken = Folder::with("done_days = = 3\n");
    assert!(broken.edit("theme", text("dark")).is_err());
    assert_eq!(broken.text(), "done_days = = 3\n");
}

#[cfg(unix)]
#[test]
fn a_linked_file_stays_linked() {
    let folder = Folder::with("");
    let real = folder.home.path().join("dotfile.toml");
    fs::rename(folder.home.config(), &real).unwrap();
    std::os::unix::fs::symlink(&real, folder.home.config()).unwrap();
    folder.edit("user_name", text("Ada")).unwrap();
    assert_eq!(fs::read_to_string(real).unwrap(), "user_name = \"Ada\"\n");
}
