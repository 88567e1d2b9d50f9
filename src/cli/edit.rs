//! `edit`: the editor, in a window or served to a tablet.

use std::net::IpAddr;
use std::path::PathBuf;

use anyhow::Result;

use super::Common;

#[derive(clap::Args)]
pub struct Edit {
    /// A mod's folder, which is made if need be [default: data/ in the home]
    dir: Option<PathBuf>,
    /// Open no window, but serve the built site, whose editor then saves to DIR
    #[arg(long)]
    serve: bool,
    /// This machine's address on your network, so that a tablet can reach it
    #[arg(long, value_name = "IP", default_value = "127.0.0.1", requires = "serve")]
    listen: IpAddr,
    /// 0 takes any that is free
    #[arg(long, value_name = "N", default_value_t = 8137, requires = "serve")]
    port: u16,
    /// What scripts/web-build made [default: dist/site, in or above this folder or the binary's]
    #[arg(long, value_name = "DIR", requires = "serve")]
    site: Option<PathBuf>,
}

#[cfg(not(feature = "editor"))]
impl Edit {
    pub fn run(self, _: &Common) -> Result<()> {
        anyhow::bail!(
            "this build has no editor. In the game's source, run `cargo editor DIR`, or build with \
             `--features editor`. The game's site has one too, at editor/"
        )
    }
}

#[cfg(feature = "editor")]
mod with_the_editor {
    use std::path::Path;

    use anyhow::{Context, ensure};

    use super::*;
    use crate::editor::store::desk::Desk;
    use crate::editor::store::folder::ModFolder;
    use crate::editor::store::server::{EDITOR_PAGE, Server};
    use crate::editor::window::native;

    impl Edit {
        pub fn run(self, common: &Common) -> Result<()> {
            let home = common.home()?;
            let root = self.dir.clone().unwrap_or_else(|| home.join("data"));
            let name = root.display();
            ensure!(!root.is_file(), "{name} is a file; name a folder, and then Import that");
            if !self.serve {
                return native::run(Desk::open(&root, &home)?);
            }
            let site = self.site()?;
            let folder =
                ModFolder::open(&root).with_context(|| format!("cannot open the folder {name}"))?;
            let server = Server::bind((self.listen, self.port).into(), &site, folder)?;
            let address = server.address();
            let reach = match self.listen {
                ip if ip.is_loopback() => {
                    "Only this machine can reach it. For a tablet, add --listen IP.".into()
                }
                ip if ip.is_unspecified() => {
                    format!("On the tablet, put this machine's address in place of {ip}.")
                }
                _ => "Anyone on your network who has that address can change the folder.".into(),
            };
            let words =
                format_args!("Editing {name} at\n\n    {address}\n\n{reach} Ctrl+C stops it.");
            common.print(&serde_json::json!({ "address": address }), words)?;
            server.run();
            Ok(())
        }

        fn site(&self) -> Result<PathBuf> {
            let starts = [std::env::current_dir(), std::env::current_exe()];
            let usual = starts
                .iter()
                .flatten()
                .flat_map(|it| it.ancestors())
                .map(|it| it.join("dist/site"));
            let mut sites =
                self.site.clone().into_iter().chain(usual.filter(|_| self.site.is_none()));
            sites.find(|site| Path::is_file(&site.join(EDITOR_PAGE))).context(
                "there is no built site to serve; run scripts/web-build, or name its dist/site with --site",
            )
        }
    }
}
