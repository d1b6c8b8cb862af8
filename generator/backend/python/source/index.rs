//! The modules that only say which file has each name: `__init__`, `_inputs`, `outputs`, `_enums`.

use super::table::Source;
use crate::backend::python::Sdk;
use crate::backend::python::hint::Style;
use crate::backend::python::layout::Folder;
use crate::backend::python::names::{Namespace, Role};
use crate::backend::python::text::{self, HEADER, format_to, put};
use crate::ir::Item;

pub fn emit(sdk: &Sdk, folder: &Folder, all: &[Folder]) {
    let (namespaces, root) = (folder.namespaces(sdk), folder.to_root());
    let write = |namespace: Namespace, body: &dyn Fn(&mut Source)| {
        let mut source = Source::new(sdk);
        format_to!(source.out, "{HEADER}from {root} import _utilities\n");
        body(&mut source);
        let path = format!("{}/{}.py", folder.path, namespace.file());
        sdk.sink.file(&path, &source.out);
    };
    write(Namespace::Members, &|source| {
        source.package(folder, &namespaces);
        if folder.module == sdk.names.roots[sdk.id] {
            source.registry(all);
        }
    });
    for &namespace in &namespaces {
        write(namespace, &|source| source.namespace(folder, namespace));
    }
}

impl Source<'_> {
    fn package(&mut self, folder: &Folder, namespaces: &[Namespace]) {
        let sdk = self.sdk;
        let is_config = sdk.names.configs[sdk.id] == Some(folder.module);
        if is_config {
            let root = folder.to_root();
            format_to!(self.out, "from {root}_utilities import Field as _Field\n");
        }
        self.out.push_str("\n_utilities.package(__name__, ");
        self.files(
            folder
                .members()
                .map(|(stem, member)| (stem, sdk.names.exports(member))),
        );
        let children = folder
            .children
            .iter()
            .map(|child| &sdk.names.modules[*child]);
        let modules = children.clone().map(|child| child.name());
        self.out.push_str(", modules=");
        text::strings(
            &mut self.out,
            modules.chain(namespaces.iter().map(|ns| ns.file())),
        );
        let entry = |alias: &str, path: &str| format!("\"{alias}\": \"{path}\"");
        let mut aliases =
            Vec::from_iter(children.filter_map(|c| Some(entry(c.alias.as_ref()?, c.name()))));
        for (namespace, name, alias) in folder.exported_types(sdk) {
            if alias != name {
                aliases.push(entry(&alias, &format!("{}.{name}", namespace.file())));
            }
        }
        if !aliases.is_empty() {
            put!(self.out, ", aliases={", aliases.join(", "), "}");
        }
        if is_config {
            self.out.push_str(", config=");
            let fields = sdk.fields(&sdk.package.config);
            self.rows("", fields.iter(), Style::class(Role::Output), false);
        }
        self.out.push_str(")\n");
    }

    fn namespace(&mut self, folder: &Folder, namespace: Namespace) {
        let names = self.sdk.names;
        self.out.push_str("\n_utilities.types(__name__, ");
        self.files(folder.files.iter().map(|file| {
            let classes = file
                .types
                .iter()
                .flat_map(|item| names.classes(*item, namespace));
            (file.stem, classes.map(|(_, class)| class).collect())
        }));
        self.flag(
            "dicts",
            namespace == Namespace::Inputs && self.sdk.settings.has_typed_dicts(),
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
    fn registry(&mut self, folders: &[Folder]) {
        let (ir, names) = (self.sdk.ir, self.sdk.names);
        let root = names.modules[names.roots[self.sdk.id]].path.len();
        self.out.push_str("\n_utilities.register({\n");
        for (_, member) in folders.iter().rev().flat_map(Folder::members) {
            if let Item::Resource(id) = member
                && let Some(resource) = &names.resources[id]
            {
                let path = format!("{}.{}", names.modules[resource.module].path, resource.class);
                self.out.push_str("    ");
                text::string(&mut self.out, &ir[id].decl.token);
                put!(self.out, ": \"", path[root + 1..], "\",\n");
            }
        }
        self.out.push_str("})\n");
    }
}
