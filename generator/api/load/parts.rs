//! Makes packages of the files that each hold a part of one.

use super::File;
use crate::api::Generator;
use crate::frontend::crd::{self, Joined, Manifest};
use crate::settings::Settings;

impl Generator {
    /// Adds a file for each package that the parts among `files` make. `plain` are the settings for
    /// dependencies.
    pub(super) fn join_parts(&self, mut files: Vec<File>, plain: &Settings) -> Vec<File> {
        for (settings, is_dependency) in [(&self.settings, false), (plain, true)] {
            let alike = (files.iter_mut()).filter(|file| file.is_dependency == is_dependency);
            let parts = Vec::from_iter(alike.filter_map(|file| file.part.take()));
            let others = files.iter().flat_map(|file| &file.specs);
            let others = Vec::from_iter(others.map(|(spec, _)| spec));
            let joined = crd::join(&parts, settings, &others).into_iter();
            let joined = joined.map(|Joined { path, contents }| File {
                is_dependency,
                ..File::new(&path, &crd::Crds, contents, settings)
            });
            // Of two packages with one name, the one that is no dependency must come first.
            let at = files.partition_point(|file| file.is_dependency <= is_dependency);
            files.splice(at..at, joined);
        }
        files
    }
}

impl File {
    pub(super) fn of_part(mut part: Manifest) -> Self {
        Self {
            diagnostics: std::mem::take(&mut part.diagnostics),
            part: Some(part),
            ..Self::default()
        }
    }
}
