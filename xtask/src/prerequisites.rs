//! Installs the system packages that the build and the tests need.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, ensure};
use xshell::{Shell, cmd};

/// A package manager. Of what the engines need, only libclang's package differs in name.
struct Manager {
    program: &'static str,
    refresh: Option<&'static str>,
    install: &'static str,
    libclang: &'static str,
}

const MANAGERS: [Manager; 6] = [
    Manager {
        program: "apt-get",
        refresh: Some("update"),
        install: "install --yes --no-install-recommends",
        libclang: "libclang-dev",
    },
    Manager { program: "dnf", refresh: None, install: "install --assumeyes", libclang: "clang-devel" },
    Manager { program: "pacman", refresh: None, install: "--sync --needed --noconfirm", libclang: "clang" },
    Manager { program: "zypper", refresh: None, install: "install --no-confirm", libclang: "clang-devel" },
    Manager { program: "apk", refresh: None, install: "add", libclang: "clang-dev" },
    Manager { program: "brew", refresh: None, install: "install", libclang: "llvm" },
];

/// The outside programs that solve the exported models and read the books, and their Debian packages.
const EXPORT_READERS: [(&str, &str); 6] = [
    ("cadical", "cadical"),
    ("glpsol", "glpk-utils"),
    ("minizinc", "minizinc"),
    ("clingo", "gringo"),
    ("cbc", "coinor-cbc"),
    ("pdftotext", "poppler-utils"),
];

/// Installs what clingo and HiGHS need in order to build.
pub(crate) fn for_engines(shell: &Shell) -> anyhow::Result<()> {
    let found = [
        ("cmake", is_on_path("cmake")),
        ("make", cfg!(windows) || is_on_path("make")),
        ("libclang", has_libclang()),
    ];
    install(shell, "building clingo and HiGHS", found, &MANAGERS)
}

/// Installs the programs that the export tests run. Only apt is known to have them all.
pub(crate) fn for_export_tests(shell: &Shell) -> anyhow::Result<()> {
    let found = EXPORT_READERS.map(|(program, package)| (package, is_on_path(program)));
    install(shell, "testing the exports", found, &MANAGERS[..1])
}

/// Installs Node.js and Chromium, unless `CHROMIUM` names another build of that.
pub(crate) fn for_page_tests(shell: &Shell) -> anyhow::Result<()> {
    let has_browser = env::var_os("CHROMIUM").is_some() || is_on_path("chromium");
    let found = [("nodejs", is_on_path("node")), ("npm", is_on_path("npm")), ("chromium", has_browser)];
    install(shell, "testing the page", found, &MANAGERS[..5])
}

/// Installs each package that was not `found`. It says so first, and asks a user who is at a
/// terminal and is not root.
fn install(
    shell: &Shell,
    purpose: &str,
    found: impl IntoIterator<Item = (&'static str, bool)>,
    managers: &[Manager],
) -> anyhow::Result<()> {
    let needs: Vec<_> = found.into_iter().filter(|&(_, found)| !found).map(|(name, _)| name).collect();
    if needs.is_empty() {
        return Ok(());
    }
    let listed = needs.join(", ");
    let by_hand = || format!("{purpose} needs these to be installed: {listed}");
    let manager = managers.iter().find(|manager| is_on_path(manager.program)).with_context(by_hand)?;

    let is_root = cmd!(shell, "id -u").read().is_ok_and(|id| id == "0");
    let commands = manager.commands(&needs, is_root, io::stdin().is_terminal());
    eprintln!("Missing for {purpose}: {listed}. Installing with:");
    commands.iter().for_each(|words| eprintln!("    {}", words.join(" ")));
    if !is_root && io::stdin().is_terminal() {
        eprint!("Go ahead? [y/N] ");
        let answer = io::stdin().lines().next().transpose()?.unwrap_or_default();
        ensure!(matches!(answer.trim().to_lowercase().as_str(), "y" | "yes"), by_hand());
    }
    for words in commands {
        shell
            .cmd(words[0])
            .args(&words[1..])
            .env("DEBIAN_FRONTEND", "noninteractive")
            .run()
            .with_context(by_hand)?;
    }
    Ok(())
}

impl Manager {
    fn commands(&self, needs: &[&'static str], is_root: bool, can_ask: bool) -> Vec<Vec<&'static str>> {
        let sudo = match (is_root || self.program == "brew", can_ask) {
            (true, _) => "",
            (false, true) => "sudo",
            (false, false) => "sudo --non-interactive",
        };
        let start = |action| [sudo, self.program, action].into_iter().flat_map(str::split_whitespace);
        let packages = needs.iter().map(|&need| if need == "libclang" { self.libclang } else { need });
        let refresh = self.refresh.map(|action| start(action).collect());
        refresh.into_iter().chain([start(self.install).chain(packages).collect()]).collect()
    }
}

fn is_on_path(program: &str) -> bool {
    let file = format!("{program}{}", env::consts::EXE_SUFFIX);
    env::split_paths(&env::var_os("PATH").unwrap_or_default()).any(|folder| folder.join(&file).is_file())
}

/// Looks where bindgen does. On macOS the library comes with the compiler, and on Windows with `clang`.
fn has_libclang() -> bool {
    let roots = ["/usr/lib", "/usr/lib64", "/usr/local/lib"].map(PathBuf::from);
    let folders = roots.iter().flat_map(fs::read_dir).flatten().flatten();
    let mut folders = folders.map(|folder| folder.path().join("lib")).chain(roots.clone());
    env::var_os("LIBCLANG_PATH").is_some()
        || cfg!(target_os = "macos")
        || cfg!(windows) && is_on_path("clang")
        || folders.any(|folder| folder.join("libclang.so").exists())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sudo_is_used_only_where_needed_and_never_waits_unseen() {
        let lines = |manager: &Manager, is_root, can_ask| -> Vec<String> {
            manager
                .commands(&["cmake", "libclang"], is_root, can_ask)
                .iter()
                .map(|words| words.join(" "))
                .collect()
        };
        let [apt, dnf, .., brew] = &MANAGERS;
        assert_eq!(
            lines(apt, true, false),
            ["apt-get update", "apt-get install --yes --no-install-recommends cmake libclang-dev"]
        );
        assert_eq!(lines(dnf, false, true), ["sudo dnf install --assumeyes cmake clang-devel"]);
        assert_eq!(
            lines(dnf, false, false),
            ["sudo --non-interactive dnf install --assumeyes cmake clang-devel"]
        );
        assert_eq!(lines(brew, false, true), ["brew install cmake llvm"]);
    }
}
