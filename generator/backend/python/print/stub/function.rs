use super::class::{INDENTS, as_parameters, with_deprecation, with_parameters};
use super::hint::{Form, Style, Writer};
use crate::backend::python::model::names::Role;
use crate::backend::python::model::{Call, Field, Function, Method, Reply, required_first};
use crate::backend::python::print::text::{format_to, put};

impl Writer<'_> {
    pub fn function(&mut self, function: &Function, has_own_result: bool) {
        let Call {
            parameters, reply, ..
        } = &function.call;
        if let (Reply::Class(result), Some(awaitable)) = (reply, function.awaitable)
            && has_own_result
        {
            self.result_class(0, result);
            format_to!(self.out, "\nclass {awaitable}({}):\n", result.name);
            self.out.push_str("    def __await__(self) -> ");
            self.generic("Generator", |w| put!(w.out, "None, None, ", result.name));
            self.out.push_str(": ...\n");
        }
        let doc = docstring(&function.call);
        if let Some(name) = function.plain {
            let returned = |w: &mut Self| match function.awaitable {
                Some(awaitable) => w.member_class(awaitable),
                None => w.returned(reply),
            };
            self.signatures(name, parameters, false, &doc, &returned);
        }
        if let Some(name) = function.output {
            let returned = |w: &mut Self| w.generic("Output", |w| w.returned(reply));
            self.signatures(name, parameters, true, &doc, &returned);
        }
    }

    pub fn method(&mut self, owner: &str, method: &Method) {
        let Call {
            parameters, reply, ..
        } = &method.call;
        if let Reply::Class(result) = reply {
            self.result_class(1, result);
        }
        put!(self.out, "\n    def ", method.name, "(\n        __self,\n");
        self.out.push_str(if parameters.is_empty() {
            ""
        } else {
            "        *,\n"
        });
        for field in required_first(parameters) {
            self.parameter(
                2,
                field,
                Style::new(Role::Args, Form::Any),
                field.property.required,
            );
        }
        self.out.push_str("    ) -> ");
        let returned = |w: &mut Self| match (method.lifted(), reply) {
            (Some(field), _) => w.output(field),
            (None, Reply::Class(result)) => put!(w.out, owner, ".", result.name),
            (None, _) => w.returned(reply),
        };
        if method.is_plain || matches!(reply, Reply::Nothing) {
            returned(self);
        } else {
            self.generic("Output", returned);
        }
        self.out.push(':');
        self.body(2, &docstring(&method.call));
    }

    /// Writes a parameter. As in the published SDKs, a value that may be `None` passes even where
    /// one is required.
    pub fn parameter(&mut self, depth: usize, field: &Field, style: Style, is_required: bool) {
        put!(self.out, INDENTS[depth], field.parameter(), ": ");
        self.field(field, style, true);
        self.out
            .push_str(if is_required { ",\n" } else { " = None,\n" });
    }

    /// Writes the signatures of a function. If a required parameter follows an optional one, that
    /// takes two overloads: one has all by position up to the last required, and one has the later
    /// ones by keyword.
    fn signatures(
        &mut self,
        name: &str,
        parameters: &[Field],
        takes_outputs: bool,
        doc: &str,
        returned: &dyn Fn(&mut Self),
    ) {
        let style = Style {
            role: Role::Plain,
            form: Form::Any,
            takes_outputs,
        };
        let is_required = |field: &Field| field.property.must_be_given();
        let leading = parameters
            .iter()
            .take_while(|field| is_required(field))
            .count();
        let star = (leading..parameters.len()).find(|&index| is_required(&parameters[index]));
        let positional = parameters
            .iter()
            .rposition(is_required)
            .map_or(0, |last| last + 1);
        let overloads = [(star, 0, doc), (None, positional, "")];
        self.out.push('\n');
        for (own_star, demanded, doc) in overloads.into_iter().take(1 + usize::from(star.is_some()))
        {
            if star.is_some() {
                self.decorator(0, "overload");
            }
            put!(self.out, "def ", name, "(\n");
            for (index, field) in parameters.iter().enumerate() {
                self.out.push_str(if own_star == Some(index) {
                    "    *,\n"
                } else {
                    ""
                });
                self.parameter(1, field, style, index < demanded || is_required(field));
            }
            self.out.push_str("    opts: ");
            self.word("pulumi.InvokeOptions");
            if takes_outputs {
                self.out.push_str(" | ");
                self.word("pulumi.InvokeOutputOptions");
            }
            self.out.push_str(" | None = None,\n) -> ");
            returned(self);
            self.out.push(':');
            self.body(1, doc);
        }
    }

    fn returned(&mut self, reply: &Reply) {
        match reply {
            Reply::Class(result) => self.member_class(&result.name),
            Reply::Entry { kind, .. } => self.entry(kind),
            Reply::Nothing => self.out.push_str("None"),
        }
    }
}

fn docstring(call: &Call) -> String {
    let description = with_deprecation(&call.doc, call.deprecation.as_deref());
    with_parameters(&description, as_parameters(&call.parameters))
}
