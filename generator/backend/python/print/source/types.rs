use super::table::Source;
use crate::backend::python::model::names::Namespace;
use crate::backend::python::model::{Definition, Enum, required_first};
use crate::backend::python::print::text::{self, format_to, put};
use crate::ir::Item;

impl Source<'_> {
    /// Each entry builds its class when `_inputs`, `outputs` or `_enums` first asks for it.
    pub fn types(&mut self, items: &[Item]) {
        if items.is_empty() {
            return;
        }
        let sdk = self.sdk;
        self.out.push_str("\n\n_TYPES = {\n");
        for &item in items {
            let Some(definition) = sdk.definition(item) else {
                continue;
            };
            for (namespace, builder) in [
                (Namespace::Inputs, "input_type"),
                (Namespace::Outputs, "output_type"),
                (Namespace::Enums, "enum_type"),
            ] {
                for (role, class) in sdk.classes(item, namespace) {
                    put!(self.out, "    \"", namespace.file(), ".", class, "\": ");
                    format_to!(
                        self.out,
                        "lambda module, name: _utilities.{builder}(module, name, "
                    );
                    match &definition {
                        Definition::Enum(enumeration) => self.enumeration(enumeration),
                        Definition::Object { doc, fields } => {
                            self.table("    ", doc, required_first(fields), role);
                        }
                    }
                    self.out.push_str("),\n");
                }
            }
        }
        self.out.push_str("}\n");
    }

    fn enumeration(&mut self, enumeration: &Enum) {
        text::optional_string(&mut self.out, &enumeration.doc);
        self.out.push_str(", ");
        text::string(&mut self.out, enumeration.token);
        self.out.push_str(", {\n");
        for member in &enumeration.members {
            put!(self.out, "        \"", member.name, "\": ");
            text::constant(&mut self.out, member.value);
            self.out.push_str(",\n");
        }
        put!(self.out, "    }, \"", enumeration.scalar.to_string(), "\"");
        let aliases = enumeration.members.iter().filter_map(|member| {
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
