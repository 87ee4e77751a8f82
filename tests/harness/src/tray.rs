//! Roost's tray item, as a panel sees it over D-Bus.

use std::collections::HashMap;

use zbus::blocking::{Connection, Proxy, proxy::Builder};
use zbus::proxy::CacheProperties;
use zbus::zvariant::{OwnedObjectPath, OwnedValue, Value};

use crate::eventually;

type MenuNode = (i32, HashMap<String, OwnedValue>, Vec<OwnedValue>);

pub struct Tray {
    item: Proxy<'static>,
    menu: Proxy<'static>,
}

fn proxy(bus: &Connection, service: &str, path: &str, interface: &'static str) -> Proxy<'static> {
    let builder = Builder::new(bus).destination(service.to_owned()).unwrap().path(path.to_owned()).unwrap();
    builder.interface(interface).unwrap().cache_properties(CacheProperties::No).build().unwrap()
}

impl Tray {
    pub(crate) fn find(bus: &Connection) -> Self {
        const WATCHER: &str = "org.kde.StatusNotifierWatcher";
        let watcher = proxy(bus, WATCHER, "/StatusNotifierWatcher", WATCHER);
        eventually("the tray item", || {
            let registered = watcher.get_property::<Vec<String>>("RegisteredStatusNotifierItems").ok()?.pop()?;
            let service = registered.split('/').next()?;
            let item = proxy(bus, service, "/StatusNotifierItem", "org.kde.StatusNotifierItem");
            let menu_path: OwnedObjectPath = item.get_property("Menu").ok()?;
            Some(Self { menu: proxy(bus, service, &menu_path, "com.canonical.dbusmenu"), item })
        })
    }

    pub fn title(&self) -> String {
        self.item.get_property("Title").unwrap()
    }

    pub fn pixels(&self) -> Vec<u8> {
        self.item.get_property::<Vec<(i32, i32, Vec<u8>)>>("IconPixmap").unwrap().pop().unwrap_or_default().2
    }

    pub fn click(&self) {
        self.item.call::<_, _, ()>("Activate", &(0, 0)).unwrap();
    }

    fn entries(&self) -> Vec<(i32, String)> {
        let (_, (_, _, children)): (u32, MenuNode) = self.menu.call("GetLayout", &(0, -1, Vec::<&str>::new())).unwrap();
        let labelled = |child: OwnedValue| {
            let (id, mut properties, _): MenuNode = child.try_into().ok()?;
            Some((id, properties.remove("label")?.try_into().ok()?))
        };
        children.into_iter().filter_map(labelled).collect()
    }

    pub fn menu(&self) -> Vec<String> {
        self.entries().into_iter().map(|(_, label)| label).collect()
    }

    pub fn choose(&self, label: &str) {
        let (id, _) = eventually(label, || self.entries().into_iter().find(|(_, known)| known == label));
        // Expect no reply, because after Quit the app may exit before sending one.
        self.menu.call_noreply("Event", &(id, "clicked", Value::from(0), 0u32)).unwrap();
    }
}
