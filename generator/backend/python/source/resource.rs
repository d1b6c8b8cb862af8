use super::table::Source;
use crate::backend::python::field::{Field, ResourceFields, required_first};
use crate::backend::python::hint::{Style, base_class};
use crate::backend::python::names::{ResourceNames, Role};
use crate::backend::python::text::{self, format_to, put};
use crate::ir::{Resource, ResourceId, ResourceKind};

impl Source<'_> {
    pub fn resource(&mut self, id: ResourceId) {
        let (sdk, resource) = (self.sdk, &self.sdk.ir[id]);
        let Some(names) = &sdk.names.resources[id] else {
            return;
        };
        let fields = sdk.resource_fields(resource);
        let class = &names.class;
        let is_provider = resource.kind == ResourceKind::Provider;
        self.input_class(&names.args, &names.args_doc(), &fields.inputs, is_provider);
        if !fields.state.is_empty() {
            let doc = format!("The properties by which to look up a {class}.");
            self.input_class(&names.state(), &doc, &fields.state, false);
        }
        self.decorator(resource, names, &fields);
        format_to!(self.out, "class {class}({}):\n", base_class(resource.kind));
        text::docstring(
            &mut self.out,
            "    ",
            &names.doc(sdk.doc(&resource.decl.description)),
        );
        fields.outputs.iter().for_each(|field| self.getter(field));
        fields
            .methods
            .iter()
            .for_each(|method| self.method(class, method));
    }

    fn input_class(&mut self, name: &str, doc: &str, fields: &[Field], as_json: bool) {
        format_to!(
            self.out,
            "\n{name} = _utilities.input_type(__name__, \"{name}\", \"{doc}\", "
        );
        self.rows(
            "",
            required_first(fields),
            Style::class(Role::Args),
            as_json,
        );
        self.out.push_str(")\n");
    }

    fn decorator(&mut self, resource: &Resource, names: &ResourceNames, fields: &ResourceFields) {
        self.out.push_str("\n\n@_utilities.resource(");
        text::string(&mut self.out, &resource.decl.token);
        put!(self.out, ", ", names.args);
        if !fields.state.is_empty() {
            put!(self.out, ", state=", names.state());
        }
        let secrets = resource.outputs.iter().filter(|output| output.secret);
        let lists: [(_, Vec<&String>); 3] = [
            ("aliases", resource.aliases.iter().collect()),
            (
                "secret_outputs",
                secrets.map(|output| &output.name).collect(),
            ),
            (
                "replace_on_changes",
                resource.replace_on_changes.iter().collect(),
            ),
        ];
        for (name, texts) in lists.into_iter().filter(|(_, texts)| !texts.is_empty()) {
            put!(self.out, ", ", name, "=");
            text::strings(&mut self.out, texts.into_iter().map(String::as_str));
        }
        // Kubernetes marks every old API version so, and leaves the warning to the provider.
        let warns = !self.sdk.settings.is_kubernetes();
        self.argument(
            "deprecated",
            resource.decl.deprecation.as_ref().filter(|_| warns),
        );
        self.out.push_str(")\n");
    }

    fn getter(&mut self, field: &Field) {
        self.out.push_str("\n    @_utilities.output(");
        self.hint(field, Style::class(Role::Output));
        self.argument("deprecated", field.property.deprecation.as_ref());
        self.out.push_str(")\n    @pulumi.getter");
        if field.name != field.property.name || !field.name.is_ascii() {
            self.out.push_str("(name=");
            text::string(&mut self.out, &field.property.name);
            self.out.push(')');
        }
        put!(self.out, "\n    def ", field.name, "(self):");
        self.out
            .push_str(if field.doc.is_empty() { " ...\n" } else { "\n" });
        text::docstring(&mut self.out, "        ", &field.doc);
    }
}
