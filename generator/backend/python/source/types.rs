use super::table::Source;
use crate::backend::python::field::required_first;
use crate::backend::python::hint::Style;
use crate::backend::python::names::{self, Namespace};
use crate::backend::python::text::{self, format_to, put};
use crate::ir::{Enum, Item};

impl Source<'_> {
    /// Each entry builds its class when `_inputs`, `outputs` or `_enums` first asks for it.
    pub fn types(&mut self, items: &[Item]) {
        if items.is_empty() {
            return;
        }
        let sdk = self.sdk;
        self.out.push_str("\n\n_TYPES = {\n");
        for &item in items {
            let doc = sdk.doc(&sdk.ir.decl(item).description);
            let fields = match item {
                Item::Object(id) => sdk.fields(&sdk.ir[id].properties),
                _ => Vec::new(),
            };
            for (namespace, builder) in [
                (Namespace::Inputs, "input_type"),
                (Namespace::Outputs, "output_type"),
                (Namespace::Enums, "enum_type"),
            ] {
                for (role, class) in sdk.names.classes(item, namespace) {
                    put!(self.out, "    \"", namespace.file(), ".", class, "\": ");
                    format_to!(
                        self.out,
                        "lambda module, name: _utilities.{builder}(module, name, "
                    );
                    match item {
                        Item::Enum(id) => self.enumeration(&doc, &sdk.ir[id]),
                        _ => self.table("    ", &doc, required_first(&fields), Style::class(role)),
                    }
                    self.out.push_str("),\n");
                }
            }
        }
        self.out.push_str("}\n");
    }

    fn enumeration(&mut self, doc: &str, enumeration: &Enum) {
        let names = names::enum_members(enumeration);
        text::optional_string(&mut self.out, doc);
        self.out.push_str(", ");
        text::string(&mut self.out, &enumeration.decl.token);
        self.out.push_str(", {\n");
        for (member, name) in enumeration.members.iter().zip(&names) {
            put!(self.out, "        \"", name.name, "\": ");
            text::constant(&mut self.out, &member.value);
            self.out.push_str(",\n");
        }
        put!(self.out, "    }, \"", enumeration.scalar.to_string(), "\"");
        let aliases = names.iter().filter_map(|member| {
            Some(format!(
                "\"{}\": \"{}\"",
                member.alias.as_ref()?,
                member.name
            ))
        });
        let aliases = Vec::from_iter(aliases).join(", ");
        if !aliases.is_empty() {
            put!(self.out, ", aliases={", aliases, "}");
        }
    }
}
