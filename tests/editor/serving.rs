//! `edit --serve`, on loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use crate::shell::Shell;

/// `hp 1`, in Base64.
const BYTES: &str = "aHAgMQ==";

struct Served {
    process: Child,
    host: String,
    token: String,
}

impl Served {
    fn start(shell: &Shell) -> Self {
        shell.write("site/editor/index.html", "<head></head>The editor");
        shell.write("secret.txt", "secret");
        let mut command = Command::new(env!("CARGO_BIN_EXE_last-harvest"));
        command.args("edit mod --serve --port 0 --site site --json --home .".split(' '));
        let mut process =
            command.current_dir(shell.path("")).stdout(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let said: Value = serde_json::from_str(&line).unwrap();
        let parts = Vec::from_iter(said["address"].as_str().unwrap().split('/'));
        Self { process, host: parts[2].into(), token: parts[3].into() }
    }

    /// Gives the status and the body.
    fn ask(&self, method: &str, path: &str, body: &str) -> (u16, String) {
        let (mut stream, mut answer) = (TcpStream::connect(&self.host).unwrap(), String::new());
        write!(stream, "{method} {path} HTTP/1.0\r\nContent-Length: {}\r\n\r\n{body}", body.len())
            .unwrap();
        stream.read_to_string(&mut answer).unwrap();
        (answer[9..12].parse().unwrap(), answer.split_once("\r\n\r\n").unwrap().1.into())
    }

    fn order(&self, order: Value) -> Value {
        serde_json::from_str(
            &self.ask("POST", &format!("/{}/order", self.token), &order.to_string()).1,
        )
        .unwrap()
    }

    fn save(&self, path: &str) -> Value {
        self.order(json!({ "order": "save", "path": path, "bytes": BYTES, "over": null }))["reply"]
            .take()
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).unwrap();
    }
}

#[test]
fn it_is_on_loopback_and_answers_nothing_without_its_own_token() {
    let shell = Shell::new();
    let [served, other] = [(); 2].map(|()| Served::start(&shell));
    assert!(served.host.starts_with("127.0.0.1:") && served.token.len() == 32);
    let (status, page) = served.ask("GET", &format!("/{}/editor/", served.token), "");
    assert!(status == 200 && page.contains("The editor") && page.contains(r#"name="folder""#));
    let order = json!({ "order": "save", "path": "tuning.txt", "bytes": BYTES }).to_string();
    for start in ["", "/", &format!("/{}", other.token), &format!("/{}", &served.token[..31])] {
        assert_eq!(served.ask("GET", &format!("{start}/editor/"), "").0, 403);
        assert_eq!(served.ask("POST", &format!("{start}/order"), &order).0, 403);
    }
    assert!(!shell.path("mod/tuning.txt").exists());
}

#[test]
fn it_saves_to_the_folder_and_reaches_no_file_outside() {
    let shell = Shell::new();
    let served = Served::start(&shell);
    assert_eq!(
        (served.save("maps/a.map.txt"), shell.read("mod/maps/a.map.txt")),
        ("saved".into(), "hp 1".into())
    );
    std::os::unix::fs::symlink(shell.path("secret.txt"), shell.path("mod/tuning.txt")).unwrap();
    std::os::unix::fs::symlink(shell.path("site"), shell.path("mod/props")).unwrap();
    let whole = shell.path("enemies.txt").display().to_string();
    for path in [
        "../enemies.txt",
        "maps/../../b.map.txt",
        "maps\\..\\..\\b.map.txt",
        &whole,
        "notes.sh",
        ".git/config",
        "tuning.txt",
        "props/b.prop.png",
    ] {
        assert_eq!(served.save(path), "not_saved", "{path}");
        assert_eq!(
            served.order(json!({ "order": "recall", "path": path, "commit": "abc" }))["reply"],
            "failed"
        );
    }
    assert_eq!(
        served.order(json!({ "order": "load" }))["files"],
        json!({ "maps/a.map.txt": BYTES })
    );
    for path in ["../secret.txt", "%2e%2e/secret.txt", "editor/../../secret.txt"] {
        assert_eq!(served.ask("GET", &format!("/{}/{path}", served.token), "").0, 404);
    }
    assert_eq!(served.ask("POST", &format!("/{}/order", served.token), "{").0, 400);
    assert_eq!(
        (shell.read("secret.txt"), shell.path("site/b.prop.png").exists()),
        ("secret".into(), false)
    );
}

#[test]
fn with_no_site_or_no_display_it_says_what_to_do() {
    let shell = Shell::new();
    for (line, advice) in
        [("edit mod --serve --site nowhere", "scripts/web-build"), ("edit mod", "edit --serve")]
    {
        let output = shell.run(line);
        assert!(
            !output.status.success() && String::from_utf8_lossy(&output.stderr).contains(advice),
            "{output:?}"
        );
    }
}
