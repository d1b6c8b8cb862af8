use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// A folder with a schema, what is expected of it, and a check.
pub struct Case {
    pub name: String,
    pub folder: PathBuf,
}

impl Case {
    /// The cases that all languages share, and those for Rust alone.
    pub fn all() -> Vec<Self> {
        let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests");
        let folders = ["cases", "rust_cases/cases"].map(|root| entries(&tests.join(root)));
        let folders = folders.into_iter().flatten().filter(|path| path.is_dir());
        folders
            .map(|folder| Self {
                name: stem(&folder).to_owned(),
                folder,
            })
            .filter(|case| !case.name.starts_with("diff-"))
            .collect()
    }

    /// Runs `provgen gen` into `work/out`, and leaves its `status` and `stderr` beside that.
    pub fn generate(&self, work: &Path, runtime: &Path) {
        let schemas = entries(&self.folder)
            .into_iter()
            .find(|path| matches!(stem(path), "schema" | "schemas"));
        let mut provgen = Command::new(env!("CARGO_BIN_EXE_provgen"));
        provgen.current_dir(&self.folder).arg("gen");
        provgen.args([schemas.expect("a schema"), work.join("out")]);
        provgen.arg("--prune").arg("--runtime").arg(runtime);
        if !self.folder.join("provgen.toml").exists() {
            provgen.arg("--no-config");
        }
        fs::create_dir_all(work).unwrap();
        let run = provgen.output().unwrap();
        let status = run.status.code().expect("provgen ends by itself");
        fs::write(work.join("status"), status.to_string()).unwrap();
        fs::write(work.join("stderr"), &run.stderr).unwrap();
        assert!(
            status == 0 || self.name.starts_with("invalid-"),
            "{}: {}",
            self.name,
            String::from_utf8_lossy(&run.stderr)
        );
    }

    /// Users' programs, which the check compiles to see what rustc says of them.
    pub fn programs(&self) -> Vec<PathBuf> {
        entries(&self.folder.join("programs"))
    }
}

/// What a folder holds, in order. An absent one holds nothing.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

pub fn stem(path: &Path) -> &str {
    path.file_stem().unwrap().to_str().unwrap()
}
