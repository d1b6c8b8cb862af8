use super::class::{INDENTS, as_parameters, with_deprecation, with_parameters};
use crate::backend::python::field::{Field, MethodFields, required_first};
use crate::backend::python::hint::{Form, Style, Writer};
use crate::backend::python::names::Role;
use crate::backend::python::text::{format_to, put};
use crate::ir::{Function, FunctionId, Returns};

impl<'a> Writer<'a> {
    pub fn function(&mut self, id: FunctionId, has_own_result: bool) {
        let (sdk, function) = (self.sdk, &self.sdk.ir[id]);
        let Some(names) = &sdk.names.functions[id] else {
            return;
        };
        let classes = names.result.as_ref();
        if let Some((names, result)) = classes.filter(|_| has_own_result).zip(sdk.result(function))
        {
            self.result_class(0, &names.class, &result);
            format_to!(self.out, "\nclass {}({}):\n", names.awaitable, names.class);
            self.out.push_str("    def __await__(self) -> ");
            self.generic("Generator", |w| put!(w.out, "None, None, ", names.class));
            self.out.push_str(": ...\n");
        }
        let parameters = sdk.parameters(function);
        let doc = self.function_doc(function, &parameters);
        if let Some(name) = &names.plain {
            let awaitable = classes.map(|names| names.awaitable.as_str());
            self.signatures(name, &parameters, false, &doc, &|w| {
                w.returned(function, awaitable)
            });
        }
        if let Some(name) = &names.output {
            let class = classes.map(|names| names.class.as_str());
            let returned = |w: &mut Self| w.generic("Output", |w| w.returned(function, class));
            self.signatures(name, &parameters, true, &doc, &returned);
        }
    }

    pub fn method(&mut self, owner: &str, method: &MethodFields<'a>) {
        let function = method.function;
        if let Some(result) = &method.result {
            self.result_class(1, &method.result_class, result);
        }
        put!(self.out, "\n    def ", method.name, "(\n        __self,\n");
        self.out.push_str(if method.parameters.is_empty() {
            ""
        } else {
            "        *,\n"
        });
        for field in required_first(&method.parameters) {
            self.parameter(
                2,
                field,
                Style::new(Role::Args, Form::Any),
                field.property.required,
            );
        }
        self.out.push_str("    ) -> ");
        let returned = |w: &mut Self| match &method.result {
            Some(result) if method.is_lifted => w.output(&result.fields[0]),
            Some(_) => put!(w.out, owner, ".", method.result_class),
            None => w.returned(function, None),
        };
        if function.returns_plain || matches!(function.returns, Returns::Nothing) {
            returned(self);
        } else {
            self.generic("Output", returned);
        }
        self.out.push(':');
        let doc = self.function_doc(function, &method.parameters);
        self.body(2, &doc);
    }

    /// As in the published SDKs, a value that may be `None` passes even where one is required.
    pub fn parameter(&mut self, depth: usize, field: &Field, style: Style, is_required: bool) {
        put!(self.out, INDENTS[depth], field.parameter(), ": ");
        self.property(field.property, style, true);
        self.out
            .push_str(if is_required { ",\n" } else { " = None,\n" });
    }

    /// Required and optional parameters come in any order, which takes two overloads to say: one
    /// gives all by position up to the last required, and one gives the later ones by keyword.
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

    fn returned(&mut self, function: &Function, class: Option<&str>) {
        match (class, &function.returns) {
            (Some(class), _) => self.out.push_str(class),
            (None, Returns::Type(ty)) => self.raw_value(ty),
            (None, _) => self.out.push_str("None"),
        }
    }

    fn function_doc(&self, function: &'a Function, parameters: &[Field]) -> String {
        let description = self.sdk.doc(&function.decl.description);
        let description = with_deprecation(&description, &function.decl.deprecation);
        with_parameters(&description, as_parameters(parameters))
    }
}
