//! The only stage that touches the output folder.

use std::path::PathBuf;
use std::sync::OnceLock;
use std::{fs, io};

use crate::files::Sink;

pub struct Folder {
    root: PathBuf,
    failure: OnceLock<io::Error>,
}

impl Folder {
    pub fn new(root: PathBuf) -> Self {
        Self {
            root,
            failure: OnceLock::new(),
        }
    }

    pub fn finish(self) -> io::Result<()> {
        self.failure.into_inner().map_or(Ok(()), Err)
    }
}

impl Sink for Folder {
    fn file(&self, path: &str, text: &str) {
        let path = self.root.join(path);
        let made = path.parent().map_or(Ok(()), fs::create_dir_all);
        if let Err(error) = made.and_then(|()| fs::write(path, text)) {
            self.failure.get_or_init(|| error);
        }
    }
}
