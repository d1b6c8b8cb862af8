use super::table::Source;
use crate::backend::python::field::{MethodFields, ResultFields, required_first};
use crate::backend::python::hint::Style;
use crate::backend::python::names::Role;
use crate::backend::python::text::{self, format_to, put};
use crate::ir::{Function, FunctionId, Returns};

impl Source<'_> {
    pub fn function(&mut self, id: FunctionId) {
        let (sdk, function) = (self.sdk, &self.sdk.ir[id]);
        let Some(names) = &sdk.names.functions[id] else {
            return;
        };
        if let Some((names, result)) = names.result.as_ref().zip(sdk.result(function)) {
            let (class, awaitable) = (&names.class, &names.awaitable);
            self.result_class("", class, class, &result);
            format_to!(
                self.out,
                "{awaitable} = _utilities.awaitable({class}, \"{awaitable}\")\n"
            );
        }
        self.out
            .push_str("\n_FUNCTION = _utilities.Function(__name__, ");
        text::string(&mut self.out, &function.decl.token);
        self.out.push_str(", ");
        let (doc, parameters) = (
            sdk.doc(&function.decl.description),
            sdk.parameters(function),
        );
        self.table("", &doc, parameters.iter(), Style::class(Role::Plain));
        self.returns(function, names.result.as_ref().map(|names| &names.class));
        self.out.push_str(")\n");
        if let Some(name) = &names.plain {
            put!(self.out, name, " = _FUNCTION.plain(\"", name, "\"");
            if let Some(names) = &names.result {
                put!(self.out, ", ", names.awaitable);
            }
            self.out.push_str(")\n");
        }
        if let Some(name) = &names.output {
            put!(self.out, name, " = _FUNCTION.output(\"", name, "\")\n");
        }
    }

    pub fn method(&mut self, owner: &str, method: &MethodFields) {
        let MethodFields {
            function,
            name,
            result_class,
            ..
        } = method;
        if let Some(result) = &method.result {
            self.result_class(
                "    ",
                result_class,
                &format!("{owner}.{result_class}"),
                result,
            );
        }
        format_to!(
            self.out,
            "\n    {name} = _utilities.method(__name__, \"{owner}.{name}\", "
        );
        text::string(&mut self.out, &function.decl.token);
        self.out.push_str(", ");
        let doc = self.sdk.doc(&function.decl.description);
        self.table(
            "    ",
            &doc,
            required_first(&method.parameters),
            Style::class(Role::Args),
        );
        self.returns(function, method.result.as_ref().map(|_| result_class));
        let lifted = method.result.as_ref().filter(|_| method.is_lifted);
        self.argument("lift", lifted.map(|result| &result.fields[0].name));
        self.flag("plain", function.returns_plain);
        self.out.push_str(")\n");
    }

    fn result_class(&mut self, indent: &str, name: &str, path: &str, result: &ResultFields) {
        format_to!(
            self.out,
            "\n{indent}{name} = _utilities.result_type(__name__, \"{path}\", "
        );
        self.table(
            indent,
            &result.doc,
            result.fields.iter(),
            Style::class(Role::Output),
        );
        self.out.push_str(")\n");
    }

    fn returns(&mut self, function: &Function, class: Option<&String>) {
        match (class, &function.returns) {
            (Some(class), _) => put!(self.out, ", result=", class),
            (None, Returns::Type(ty)) => self.value(ty),
            (None, _) => {}
        }
        self.argument("deprecated", function.decl.deprecation.as_ref());
    }
}
