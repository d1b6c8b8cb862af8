//! The modules that only say which file has each name: `__init__`, `_inputs`, `outputs`, `_enums`.

use super::table::Source;
use crate::backend::python::model::names::{Namespace, Role};
use crate::backend::python::model::{Folder, Sdk};
use crate::backend::python::print::text::{self, HEADER, format_to, put};
use crate::files::Sink;

/// The module in which published SDKs define their settings.
const VARS: &str = include_str!("../../../../../templates/python/config/vars.py");
const VARS_STUB: &str = include_str!("../../../../../templates/python/config/vars.pyi");

pub fn print(sdk: &Sdk, folder: &Folder, sink: &dyn Sink) {
    let root = folder.to_root();
    let write = |namespace: Namespace, body: &dyn Fn(&mut Source)| {
        let mut source = Source::new(sdk);
        format_to!(source.out, "{HEADER}from {root} import _utilities\n");
        body(&mut source);
        let path = format!("{}/{}.py", folder.path, namespace.file());
        sink.file(&path, &source.out);
    };
    write(Namespace::Members, &|source| {
        source.package(folder);
        if sdk.module(folder.module).parent.is_none() {
            source.registry();
        }
    });
    for &namespace in &folder.namespaces {
        write(namespace, &|source| source.namespace(folder, namespace));
    }
    if !sdk.config(folder).is_empty() && !folder.has(sdk, "vars") {
        for (extension, text) in [("py", VARS), ("pyi", VARS_STUB)] {
            sink.file(
                &format!("{}/vars.{extension}", folder.path),
                &[HEADER, text].concat(),
            );
        }
    }
}

impl Source<'_> {
    fn package(&mut self, folder: &Folder) {
        let sdk = self.sdk;
        let config = sdk.config(folder);
        if !config.is_empty() {
            self.import_rows(&folder.to_root());
        }
        self.out.push_str("\n_utilities.package(__name__, ");
        self.files(
            folder
                .members()
                .map(|(stem, member)| (stem, sdk.exports(member))),
        );
        let children = folder.children.iter().map(|child| sdk.module(*child));
        let modules = children.clone().map(|child| child.name());
        self.out.push_str(", modules=");
        text::strings(
            &mut self.out,
            modules.chain(folder.namespaces.iter().map(|ns| ns.file())),
        );
        let entry = |alias: &str, path: &str| format!("\"{alias}\": \"{path}\"");
        let mut aliases =
            Vec::from_iter(children.filter_map(|c| Some(entry(c.alias.as_ref()?, c.name()))));
        for (namespace, name, alias) in sdk.exported_types(folder.types()) {
            if alias != name {
                aliases.push(entry(&alias, &format!("{}.{name}", namespace.file())));
            }
        }
        if !aliases.is_empty() {
            put!(self.out, ", aliases={", aliases.join(", "), "}");
        }
        if !config.is_empty() {
            self.out.push_str(", config=");
            let fields = config.iter().map(|variable| &variable.field);
            self.rows("", fields, Role::Output);
        }
        self.out.push_str(")\n");
    }

    fn namespace(&mut self, folder: &Folder, namespace: Namespace) {
        let sdk = self.sdk;
        self.out.push_str("\n_utilities.types(__name__, ");
        self.files(folder.files.iter().map(|file| {
            let classes = file
                .types
                .iter()
                .flat_map(|item| sdk.classes(*item, namespace));
            (
                file.stem.as_str(),
                classes.map(|(_, class)| class).collect(),
            )
        }));
        self.flag(
            "dicts",
            namespace == Namespace::Inputs && sdk.has_typed_dicts(),
        );
        self.out.push_str(")\n");
    }

    fn files<'n>(&mut self, files: impl Iterator<Item = (&'n str, Vec<&'n str>)>) {
        self.out.push('{');
        for (stem, names) in files.filter(|(_, names)| !names.is_empty()) {
            put!(self.out, "\n    \"", stem, "\": ");
            text::strings(&mut self.out, names);
            self.out.push(',');
        }
        self.out
            .push_str(if self.out.ends_with('{') { "}" } else { "\n}" });
    }

    /// Every resource's class by token, so that a reference to one loads that one alone.
    fn registry(&mut self) {
        self.out.push_str("\n_utilities.register({\n");
        for (token, path) in self.sdk.registry() {
            self.out.push_str("    ");
            text::string(&mut self.out, token);
            put!(self.out, ": \"", path, "\",\n");
        }
        self.out.push_str("})\n");
    }
}
