//! The store's ports in a browser: localStorage through gloo-storage, and IndexedDB through public/storage.js.

use crate::store::{Durable, Job, Outcome, Reply, Store, Surroundings, Working};
use gloo_storage::{LocalStorage, Storage};
use js_sys::{Array, Date, Promise};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

#[wasm_bindgen(js_namespace = mettleStorage)]
extern "C" {
    fn head(key: &str) -> Option<String>;
    fn keys() -> String;
    fn queue(kind: &str, key: &str, text: &str, over: Option<&str>);
    fn send();
    fn listen(listener: &JsValue);
    fn persist() -> Promise;
    #[wasm_bindgen(js_name = backupFile)]
    fn backup_file(name: &str, battle: &str, pages: &str, unstored: &Array) -> Promise;
}

#[wasm_bindgen]
extern "C" {
    pub type BackupFile;
    #[wasm_bindgen(method, getter)]
    pub fn file(this: &BackupFile) -> File;
    /// `false` if IndexedDB could not be read.
    #[wasm_bindgen(method, getter)]
    pub fn whole(this: &BackupFile) -> bool;
}

/// gloo-storage throws when storage is blocked, so ask this first.
pub fn is_reachable() -> bool {
    window().local_storage().is_ok_and(|storage| storage.is_some())
}

struct Local(Option<web_sys::Storage>);

fn prefixed(key: &str) -> String {
    ["mettle:", key].concat()
}

impl Working for Local {
    fn keys(&self) -> Vec<String> {
        keys().split('\n').filter(|key| !key.is_empty()).map(String::from).collect()
    }

    fn head(&self, key: &str) -> Option<String> {
        head(key)
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(&prefixed(key)).ok()?
    }

    fn set(&self, key: &str, text: &str) -> bool {
        self.0.as_ref().is_some_and(|storage| storage.set_item(&prefixed(key), text).is_ok())
    }

    fn remove(&self, key: &str) {
        _ = self.0.as_ref().map(|storage| storage.remove_item(&prefixed(key)));
    }
}

struct Browser;

impl Durable for Browser {
    fn send(&self, jobs: &[Job]) {
        for job in jobs {
            match job {
                Job::ListRecords => queue("records", "", "", None),
                Job::ListPages => queue("pages", "", "", None),
                Job::Read(key) => queue("read", key, "", None),
                Job::Replace { key, text, over } => queue("replace", key, text, over.as_deref()),
                Job::Expect(key, head) => queue("expect", key, "", Some(head)),
                Job::Add(key, text) => queue("add", key, text, None),
                Job::Remove(key) => queue("remove", key, "", None),
            }
        }
        send();
    }
}

impl Surroundings for Browser {
    fn now(&self) -> u64 {
        Date::now() as u64
    }

    fn random(&self) -> u64 {
        (0..8).fold(0, |bits, _| bits << 8 | u64::from(super::dice::random_byte()))
    }
}

pub type Work<'a> = dyn FnMut(&mut Store) + 'a;

/// The device's store. Whenever something happens to it, `tell` is handed what to do to it.
pub fn open(tell: fn(&mut Work)) -> Store {
    let listener = Closure::<dyn Fn(String, JsValue)>::new(move |kind: String, value: JsValue| {
        tell(&mut |store| match &*kind {
            "changed" => store.follow(value.as_string().as_deref()),
            "written" => store.hear(Reply::Written(value.as_string().unwrap_or_default())),
            "silent" => store.hear(Reply::Silent),
            "failed" => store.hear(Reply::Failed),
            _ => store.hear(Reply::Outcomes(value.unchecked_ref::<Array>().iter().map(outcome).collect())),
        });
    });
    listen(&listener.into_js_value());
    Store::new(Box::new(Local(is_reachable().then(LocalStorage::raw))), Box::new(Browser), Box::new(Browser))
}

fn outcome(value: JsValue) -> Outcome {
    if value.as_bool().is_some() { Outcome::Done } else { Outcome::Found(value.as_string()) }
}

/// Asks for persistent storage. `false` if the browser may still erase what is saved.
pub async fn make_persistent() -> bool {
    JsFuture::from(persist()).await.is_ok_and(|kept| kept.as_bool() == Some(true))
}

/// Starts a backup of one battle and the pages whose keys start with `pages`, or of everything if both are empty.
pub fn backup(
    name: &str,
    battle: &str,
    pages: &str,
    unstored: &[(&str, &str)],
) -> impl Future<Output = Option<BackupFile>> + use<> {
    let list = Array::new();
    for (key, text) in unstored {
        list.push(&JsValue::from_str(key));
        list.push(&JsValue::from_str(text));
    }
    let made = JsFuture::from(backup_file(name, battle, pages, &list));
    async { made.await.ok().map(JsCast::unchecked_into) }
}
