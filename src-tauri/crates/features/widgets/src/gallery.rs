//! A gallery's index, and what it offers.

use roost_i18n::t;
use roost_protocol::custom::{MOST_BUNDLE_BYTES, Offer};
use roost_protocol::{Error, Result, Text};
use serde::Deserialize;
use url::Url;

use crate::download::download;
use crate::{bundle, folders, json};

const MOST_INDEX_BYTES: usize = 256 * 1024;

#[derive(Deserialize)]
#[serde(expecting = "a list of widgets, or an object with one")]
struct Index {
    widgets: Vec<Entry>,
    #[serde(default)]
    recipes: Vec<Entry>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an object")]
struct Entry {
    name: String,
    #[serde(default)]
    description: String,
    manifest_url: String,
}

pub fn examples() -> Vec<Offer> {
    let offer = |(name, description): (&str, Text)| Offer {
        name: name.to_owned(),
        description,
        address: format!("example:{name}"),
        is_recipe: false,
    };
    [("tiles", t!("custom-example-game")), ("countdown", t!("custom-example-countdown"))].map(offer).into()
}

pub fn offers(index: &str) -> Result<Vec<Offer>> {
    let (base, file) = (locate(index)?, t!("custom-the-index"));
    let mut value = json::parse(&file, &load(&base, MOST_INDEX_BYTES)?, MOST_INDEX_BYTES)?;
    if value.is_array() {
        value = serde_json::json!({ "widgets": value });
    }
    let Index { widgets, recipes } = json::read(&file, value)?;
    let offer = |list: &str, (place, entry): (usize, Entry)| {
        // An index on the web must not point at local files.
        let address = base.join(&entry.manifest_url).ok().filter(|url| is_web(url) || url.scheme() == base.scheme());
        let refusal = || json::invalid(&file, &format!("{list}[{place}].manifestUrl"), t!("custom-rule-address"));
        Ok(Offer {
            name: json::quoted(&entry.name),
            description: json::quoted(&entry.description).into(),
            address: address.ok_or_else(refusal)?.into(),
            is_recipe: list == "recipes",
        })
    };
    let widgets = widgets.into_iter().enumerate().map(|entry| offer("widgets", entry));
    widgets.chain(recipes.into_iter().enumerate().map(|entry| offer("recipes", entry))).collect()
}

pub fn fetch(address: &str) -> Result<Vec<u8>> {
    load(&locate(address)?, MOST_BUNDLE_BYTES)
}

pub(crate) fn is_web(url: &Url) -> bool {
    matches!(url.scheme(), "http" | "https")
}

fn locate(address: &str) -> Result<Url> {
    let url = Url::parse(address).ok().filter(|url| is_web(url) || matches!(url.scheme(), "file" | "example"));
    let path = || Url::from_file_path(std::path::absolute(roost_store::expand_home(address.trim())).ok()?).ok();
    url.or_else(path).ok_or_else(|| no_file(address))
}

fn no_file(address: &str) -> Error {
    Error::invalid(t!("custom-unreadable", file = json::quoted(address), cause = t!("board-not-a-file")))
}

fn load(url: &Url, most: usize) -> Result<Vec<u8>> {
    let (name, bytes) = match url.scheme() {
        "example" => return bundle::example(url.path()),
        "file" => {
            let path = url.to_file_path().map_err(|()| no_file(url.as_str()))?;
            (path.display().to_string(), folders::read_up_to(&path, most)?)
        }
        _ => (url.to_string(), download(url, most)?),
    };
    if bytes.len() > most { Err(json::too_large(&name, most)) } else { Ok(bytes) }
}
