//! Serves the built site, and carries out its editor's orders on a folder.
//!
//! Every path starts with a random token. The site is read once, at the start, so no request's path
//! ever reaches the disk.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};
use std::net::SocketAddr;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Method, Request, Response};

use super::folder::ModFolder;
use crate::content::mods::source::{Folder, LARGEST_TOTAL, Reach, Source};

pub const EDITOR_PAGE: &str = "editor/index.html";
/// It would keep a copy of the site for every token that there has ever been.
const SERVICE_WORKER: &str = "offline.js";
const TYPES: [(&str, &str); 8] = [
    (".html", "text/html; charset=utf-8"),
    (".js", "text/javascript"),
    (".css", "text/css"),
    (".wasm", "application/wasm"),
    (".png", "image/png"),
    (".gif", "image/gif"),
    (".txt", "text/plain; charset=utf-8"),
    (".json", "application/json"),
];

type Answer = Response<Cursor<Vec<u8>>>;

pub struct Server {
    http: tiny_http::Server,
    served: Arc<Served>,
}

struct Served {
    token: String,
    site: BTreeMap<String, Vec<u8>>,
    /// Orders take turns, so that none comes between another's look at a file and its write.
    folder: Mutex<ModFolder>,
}

impl Server {
    pub fn bind(address: SocketAddr, site: &Path, folder: ModFolder) -> Result<Self> {
        let site =
            read_site(site, &folder.id()).map_err(|why| anyhow!("{}: {why}", site.display()))?;
        let mut random = [0; 16];
        getrandom::fill(&mut random).map_err(|error| anyhow!("cannot make a token: {error}"))?;
        let token = format!("{:032x}", u128::from_le_bytes(random));
        let http = tiny_http::Server::http(address)
            .map_err(|why| anyhow!("cannot listen on {address}: {why}"))?;
        Ok(Self { http, served: Arc::new(Served { token, site, folder: folder.into() }) })
    }

    /// The editor's, with its token.
    pub fn address(&self) -> String {
        format!("http://{}/{}/editor/", self.http.server_addr(), self.served.token)
    }

    /// For ever. A tablet that goes to sleep halfway through a request holds up no other.
    pub fn run(self) {
        for mut request in self.http.incoming_requests() {
            let served = self.served.clone();
            std::thread::spawn(move || {
                let mut answer = served.answer(&mut request);
                answer.add_header(header("Referrer-Policy", "no-referrer"));
                answer.add_header(header("Cache-Control", "no-store"));
                request.respond(answer).ok();
            });
        }
    }
}

/// Each page is told which folder it is for.
fn read_site(root: &Path, folder_id: &str) -> Result<BTreeMap<String, Vec<u8>>, String> {
    let (mut source, mut site) = (Folder::open(root, Reach::Pack)?, BTreeMap::new());
    for listing in
        source.listings().to_vec().into_iter().filter(|it| !it.path.ends_with(SERVICE_WORKER))
    {
        let mut bytes = source.read(&listing, LARGEST_TOTAL)?;
        if listing.path.ends_with(".html") {
            let head = format!(r#"<head><meta name="folder" content="{folder_id}" />"#);
            bytes = String::from_utf8_lossy(&bytes).replacen("<head>", &head, 1).into();
        }
        site.insert(listing.path, bytes);
    }
    Ok(site)
}

impl Served {
    fn answer(&self, request: &mut Request) -> Answer {
        let address = request.url().split('?').next().unwrap_or_default().to_owned();
        let (token, path) = address.trim_start_matches('/').split_once('/').unwrap_or_default();
        // Every letter is compared, so that the time taken tells nothing.
        let differences = token.bytes().zip(self.token.bytes()).fold(0, |all, (a, b)| all | a ^ b);
        if token.len() != self.token.len() || differences != 0 {
            return refusal(403, "Use the whole address that `last-harvest edit --serve` printed.");
        }
        match (request.method(), path) {
            (Method::Post, "order") => match serde_json::from_reader(std::io::BufReader::new(
                request.as_reader().take(LARGEST_TOTAL),
            )) {
                Ok(order) => {
                    let reply =
                        self.folder.lock().unwrap_or_else(PoisonError::into_inner).carry_out(order);
                    file(".json", serde_json::to_vec(&reply).unwrap_or_default())
                }
                Err(error) => refusal(400, &format!("That is no order: {error}.")),
            },
            (Method::Get, _) => {
                let page = if path.is_empty() || path.ends_with('/') { "index.html" } else { "" };
                let found = self.site.get_key_value(&format!("{path}{page}"));
                found.map_or_else(
                    || refusal(404, "There is no such page."),
                    |(name, it)| file(name, it.clone()),
                )
            }
            _ => refusal(405, "That cannot be done here."),
        }
    }
}

fn header(name: &str, value: &str) -> Header {
    Header::from_bytes(name, value).expect("both are ASCII")
}

fn file(name: &str, bytes: Vec<u8>) -> Answer {
    let kind = TYPES.iter().find(|(ending, _)| name.ends_with(ending));
    let kind = kind.map_or("application/octet-stream", |(_, kind)| kind);
    Response::from_data(bytes).with_header(header("Content-Type", kind))
}

fn refusal(status: u16, why: &str) -> Answer {
    Response::from_string(why).with_status_code(status)
}
