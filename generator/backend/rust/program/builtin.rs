//! The functions of PCL and of Pulumi YAML, as Rust has them.

use super::attempt::OnFailure;
use super::code::{Adapter, Code, Primitive};
use super::printer::{Held, Hold, Printer};
use crate::backend::Library;
use crate::program::ty::Ty;
use crate::program::typed::{Builtin, Expr, ExprKind, Extreme, Form};

const BASE64: Library = Library::new("base64", "0.23");
const GRAPHEMES: Library = Library::new("unicode-segmentation", "1");
const SHA1: Library = Library::new("sha1", "0.10");
const SHA2: Library = Library::new("sha2", "0.10");

impl Printer<'_> {
    /// A call of `builtin`, which gives a `ty`.
    pub fn builtin(&mut self, builtin: &Builtin, ty: &Ty) -> Held {
        let ctx = |this: &Self, method| this.ctx_receiver().method(method, []);
        let path_as_text = |path: Code| path.method("display", []).adapted(Adapter::ToString);
        Hold::Owned.of(match builtin {
            Builtin::Organization => return Hold::Str.of(ctx(self, "organization")),
            Builtin::Project => return Hold::Str.of(ctx(self, "project")),
            Builtin::Stack => return Hold::Str.of(ctx(self, "stack")),
            Builtin::RootDirectory => path_as_text(ctx(self, "root_directory")),
            Builtin::WorkingDirectory => {
                path_as_text(self.propagate_foreign(Code::call("std::env::current_dir", [])))
            }
            Builtin::RequireVersion { range } => {
                let check = self
                    .ctx_receiver()
                    .method("require_pulumi_version", [self.lent(range)]);
                self.awaited(check)
            }
            Builtin::FollowYaml => ctx(self, "follow_yaml"),
            Builtin::Utility(utility) => self.utility(utility),

            Builtin::Secret { value } => self.secret(value),
            Builtin::Unsecret { output } => self.receiver(output).method("unsecret", []),
            Builtin::ToJson { input, is_as_yaml } => self.json_string(input, *is_as_yaml),

            Builtin::Join { separator, list } => self.join(separator, list),
            Builtin::Split { separator, text } => self
                .pieces(separator, text)
                .method("map", ["str::to_owned".into()])
                .adapted(Adapter::CollectVec),
            Builtin::Length { value } => self.length(value).cast(Primitive::I64),
            Builtin::Range { start, end } => self.integers(start, end).adapted(Adapter::CollectVec),
            Builtin::Extreme {
                which,
                first,
                others,
            } => self.extreme(*which, first, others, ty),
            Builtin::ExtremeOf { which, list } => {
                let numbers = self
                    .receiver(list)
                    .method("iter", [])
                    .adapted(Adapter::Copied);
                match ty.present() {
                    Ty::Int => numbers.method(method_for(*which), []),
                    _ => numbers.method("reduce", [format!("f64::{}", method_for(*which)).into()]),
                }
            }
            Builtin::Element { list, index } => return self.element(list, index),
            Builtin::SingleOrNone { list } => {
                let items = match &list.kind {
                    ExprKind::For(each_item) => self.comprehension(each_item, true),
                    _ => self.owned(list),
                };
                let single = self.pcl("single_or_none", [items]);
                self.propagate(single)
            }
            Builtin::Splat { value } if value.ty == Ty::Any => {
                let value = self.borrowed(value);
                self.pcl("splat", [value])
            }
            Builtin::Splat { value } => Code::call("Vec::from_iter", [self.owned(value)]),
            Builtin::PartOrOutput { owner, key } => {
                let key = match key.kind {
                    ExprKind::Text(_) => self.receiver(key),
                    _ => self.owned(key),
                };
                let owner = self.borrowed(owner);
                self.pcl("property", [owner, key])
            }
            Builtin::Values { collection } => {
                let values = self.receiver(collection).method("values", []);
                self.propagate(values)
            }

            Builtin::ReadFile { path } => self.read("read_to_string", path),
            Builtin::FileBase64 { path } => {
                self.base64().method("encode", [self.read("read", path)])
            }
            Builtin::FileBase64Sha256 { path } => {
                let digest = self.digest_function(SHA2, "Sha256");
                self.base64()
                    .method("encode", [Code::call(digest, [self.read("read", path)])])
            }
            Builtin::ToBase64 { text } => self.base64().method("encode", [self.lent(text)]),
            Builtin::FromBase64 { text } => self.decoded_base64(text),
            Builtin::Sha1 { text } => {
                let digest = Code::call(self.digest_function(SHA1, "Sha1"), [self.lent(text)]);
                Code::format("format!", [self.string("{:x}"), digest])
            }

            Builtin::FileAsset { path } if self.on_failure != OnFailure::Stop => {
                let (given, tested) =
                    self.repeatedly(|this| (this.lent(path), this.borrowed(path)));
                let asset = Code::call(self.ty(ty) + "::file", [given]);
                let new = self.imports.std("path", "Path") + "::new";
                let is_file = Code::call(new, [tested]).method("is_file", []);
                let found = is_file.method("then", [Code::closure("||", asset)]);
                self.demand(found, "an asset must be a file")
            }
            Builtin::FileAsset { path } | Builtin::FileArchive { path } => {
                Code::call(self.ty(ty) + "::file", [self.lent(path)])
            }
            Builtin::RemoteAsset { uri } | Builtin::RemoteArchive { uri } => {
                Code::call(self.ty(ty) + "::remote", [self.lent(uri)])
            }
            Builtin::TextAsset { text } => Code::call(self.ty(ty) + "::text", [self.lent(text)]),
            Builtin::AssetArchive { contents } => {
                let entries = match &contents.kind {
                    ExprKind::Map { entries } if !entries.is_empty() => {
                        // Only a mix of assets and archives needs converting.
                        let ty = &unconverted(&entries[0].value).ty;
                        match entries.iter().all(|it| unconverted(&it.value).ty == *ty) {
                            true => self.pairs(entries, |this, item| this.owned(unconverted(item))),
                            false => self.pairs(entries, Self::owned),
                        }
                    }
                    _ => self.owned(contents),
                };
                Code::call(self.ty(ty) + "::entries", [entries])
            }

            Builtin::ResourceName { resource } => self
                .handle(resource)
                .method("name", [])
                .method("to_owned", []),
            Builtin::ResourceType { resource } => self
                .handle(resource)
                .method("token", [])
                .method("to_owned", []),
            Builtin::StackOutput { stack, name } => {
                let method = match ty {
                    Ty::Any => "output".to_owned(),
                    Ty::Optional(ty) => format!("get::<{}>", self.ty(ty)),
                    ty => format!("require::<{}>", self.ty(ty)),
                };
                self.receiver(stack).method(&method, [self.borrowed(name)])
            }

            Builtin::OptionalInput { input } => {
                let input = self.receiver(input);
                self.pcl("optional", [input])
            }
            Builtin::WholeInput { input } => self.receiver(input).method("into_output", []),
            Builtin::CastInput { value } => {
                let cast = format!("cast::<{}>", self.input_item_ty(ty));
                let value = match value.is_collection() {
                    true => self.owned(value),
                    false => self.input(value),
                };
                let input = self.pcl(&cast, [value]);
                self.propagate(input)
            }
            Builtin::WithDefaults { output } => {
                let output = self.borrowed(output);
                self.pcl("with_defaults", [output])
            }
            Builtin::WithoutDefault { value } => {
                // Only these types have setters that take inputs of no other type.
                let function = match ty {
                    Ty::Bool | Ty::Int | Ty::String => "without_default".to_owned(),
                    _ => format!("without_default::<{}, _>", self.input_item_ty(ty)),
                };
                let value = self.streamed(value);
                self.pcl(&function, [value])
            }
            Builtin::WaitInHook { output } => {
                let output = self.borrowed(output);
                let value = self.pcl("wait", [output]);
                self.propagate(value)
            }

            Builtin::Defer => {
                let (deferred, ty) = (self.imports.runtime("Deferred"), self.ty(ty));
                Code::call(format!("{deferred}::<{ty}>::new"), [])
            }
            Builtin::Deferred { placeholder } => self.receiver(placeholder).method("output", []),
            Builtin::Resolve { placeholder, value } => self
                .receiver(placeholder)
                .method("resolve", [self.input(value)]),
        })
    }

    /// An iterator over the `&str`s between the separators of `text`.
    pub fn pieces(&mut self, separator: &Expr, text: &Expr) -> Code {
        // Rust's own `split` differs from Pulumi's only for an empty separator.
        if separator.as_text().is_some_and(|text| !text.is_empty()) {
            return self
                .receiver(text)
                .method("split", [self.borrowed(separator)]);
        }
        let arguments = [self.borrowed(text), self.borrowed(separator)];
        self.pcl("split", arguments)
    }

    fn join(&mut self, separator: &Expr, list: &Expr) -> Code {
        let list = self.receiver(list);
        match separator.as_text() {
            Some("") if list.ends_in(Adapter::CollectVec) => list
                .without(Adapter::CollectVec)
                .method("collect::<String>", []),
            Some("") => list.method("concat", []),
            _ => list.method("join", [self.borrowed(separator)]),
        }
    }

    fn secret(&mut self, value: &Expr) -> Code {
        match value.form {
            Form::Output => self.receiver(value).method("to_secret", []),
            Form::Plain => Code::call(self.output_function("secret"), [self.owned(value)]),
            Form::Input => Code::call(
                self.output_function("secret"),
                [self.boxed(value, Some(&value.ty))],
            ),
        }
    }

    fn json_string(&mut self, input: &Expr, is_as_yaml: bool) -> Code {
        let typed = match &input.kind {
            ExprKind::Untyped { input } => input,
            _ => input,
        };
        let is_input_variable = (typed.as_variable())
            .is_some_and(|id| typed.form == Form::Input || self.json_variables.contains(&id));
        let json = match is_input_variable {
            true => self.receiver(typed),
            false => self.json_input(input),
        };
        match is_as_yaml {
            true => json.method("to_escaped_json_string", []),
            false => json.method("to_json_string", []),
        }
    }

    /// The length of a text or a collection, as a `usize`.
    fn length(&mut self, value: &Expr) -> Code {
        if value.ty == Ty::Any {
            let value = self.borrowed(value);
            let length = self.pcl("length", [value]);
            return self.propagate(length);
        }
        if value.ty != Ty::String {
            return self.receiver(value).method("len", []);
        }
        self.needs.libraries.insert(GRAPHEMES);
        self.imports
            .add_trait("unicode_segmentation", "UnicodeSegmentation");
        self.receiver(value)
            .method("graphemes", ["true".into()])
            .method("count", [])
    }

    fn element(&mut self, list: &Expr, index: &Expr) -> Held {
        let Held { code, hold } = self.value(list);
        let items = if hold == Hold::Ref {
            code
        } else {
            code.prefixed("&")
        };
        let index = self.settled(index, Self::owned);
        let item = self.pcl("element", [items, index]);
        match self.propagate(item) {
            item if hold == Hold::Array && list.ty == Ty::String.list() => {
                Hold::Str.of(item.prefixed("*"))
            }
            item => Hold::Ref.of(item),
        }
    }

    fn extreme(&mut self, which: Extreme, first: &Expr, others: &[Expr], ty: &Ty) -> Code {
        let Some((second, rest)) = others.split_first() else {
            return self.owned(first);
        };
        let name = method_for(which);
        let of_two = Code::call(
            format!("{}::{name}", self.ty(ty)),
            [first, second].map(|number| self.settled(number, Self::owned)),
        );
        rest.iter().fold(of_two, |so_far, number| {
            so_far.method(name, [self.settled(number, Self::owned)])
        })
    }

    /// The contents of a file, by one of the functions of `std::fs`.
    fn read(&mut self, function: &str, path: &Expr) -> Code {
        let contents = Code::call(format!("std::fs::{function}"), [self.lent(path)]);
        self.propagate_foreign(contents)
    }

    fn decoded_base64(&mut self, encoded: &Expr) -> Code {
        // Pulumi skips the line breaks that tools put into base64, and the crate does not.
        let one_line = match encoded.as_text() {
            Some(text) => self.string(&text.replace(['\r', '\n'], "")),
            None => (self.receiver(encoded))
                .method("replace", [r"['\r', '\n']".into(), self.string("")]),
        };
        let bytes = self.base64().method("decode", [one_line]);
        let text = Code::call("String::from_utf8", [self.propagate_foreign(bytes)]);
        self.propagate_foreign(text)
    }

    /// The engine that encodes and decodes base64.
    fn base64(&mut self) -> Code {
        const PRELUDE: &str = "base64::prelude";
        self.needs.libraries.insert(BASE64);
        self.imports.add_trait(PRELUDE, "Engine");
        self.imports.external(PRELUDE, "BASE64_STANDARD").into()
    }

    /// The path of the function that hashes with the type `hasher`.
    fn digest_function(&mut self, library: Library, hasher: &str) -> String {
        // Both crates export the same trait, and rustc warns if it is imported twice.
        let libraries = &mut self.needs.libraries;
        if !libraries.contains(&SHA1) && !libraries.contains(&SHA2) {
            self.imports.add_trait(library.name, "Digest");
        }
        libraries.insert(library);
        self.imports.external(library.name, hasher) + "::digest"
    }
}

/// `item` without its conversion from an asset or from an archive.
fn unconverted(item: &Expr) -> &Expr {
    match &item.kind {
        ExprKind::Convert { value } if matches!(value.ty, Ty::Asset | Ty::Archive) => value,
        _ => item,
    }
}

fn method_for(which: Extreme) -> &'static str {
    match which {
        Extreme::Min => "min",
        Extreme::Max => "max",
    }
}
