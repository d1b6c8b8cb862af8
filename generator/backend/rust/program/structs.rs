//! The structs for a program's declared objects: their names, their definitions and their literals.

use std::collections::HashSet;

use super::code::{Code, row};
use super::component::field_names;
use super::imports::PRELUDE;
use super::printer::Printer;
use crate::backend::rust::model::pascal;
use crate::ir::Table;
use crate::program::ty::Ty;
use crate::program::typed::{
    Attribute, AttributeId, AttributeValue, Form, Module, Program, StructId,
};

/// The methods of a builder that a setter would clash with.
const BUILDER_METHODS: [&str; 3] = ["clone", "default", "new"];

pub struct StructNames {
    /// The module of the component whose input the struct is. `None` for the struct of a setting.
    module: Option<String>,
    name: String,
    fields: Table<Attribute, String>,
}

impl StructNames {
    /// Names each struct of `body`, whose file is `module` or else the main one. `defined` has the
    /// names of that file's types, and gains the new ones.
    pub fn of_module(
        program: &Program,
        body: &Module,
        module: Option<&str>,
        defined: &mut Vec<String>,
    ) -> Vec<Self> {
        let mut taken = HashSet::<_>::from_iter(PRELUDE.map(str::to_owned));
        taken.extend(defined.iter().cloned());
        let name_struct = |id: &StructId| {
            let declared = &program.structs[*id];
            let wish = pascal(&declared.name).trim_end_matches('_').to_owned();
            let numbered = (2_usize..).map(|number| format!("{wish}{number}"));
            let name = ([wish.clone()].into_iter().chain(numbered))
                .find(|name| {
                    name != "Self" && !taken.contains(name) && !taken.contains(&args_name(name))
                })
                .expect("there is no end to the numbers");
            let own = [Some(name.clone()), module.map(|_| args_name(&name))];
            taken.extend(own.iter().flatten().cloned());
            defined.extend(own.into_iter().flatten());
            Self {
                module: module.map(str::to_owned),
                name,
                fields: field_names(&declared.attributes, |it| &it.key, &BUILDER_METHODS),
            }
        };
        body.structs.iter().map(name_struct).collect()
    }
}

fn args_name(name: &str) -> String {
    format!("{name}Args")
}

impl<'a> Printer<'a> {
    /// The definition of each struct of `module`, with a blank line after it.
    pub fn struct_definitions(&mut self, module: &Module) -> Vec<Code> {
        let define = |id: &StructId| [self.struct_definition(*id), Code::Blank];
        module.structs.iter().flat_map(define).collect()
    }

    fn struct_definition(&mut self, id: StructId) -> Code {
        let (names, mut fields) = (self.struct_names(id), Vec::new());
        for (attribute, Attribute { key, ty }) in self.program.structs[id].attributes.iter() {
            let field = &names.fields[attribute];
            if field != key {
                fields.push(row!["#[key = ", self.string(key), "]"]);
            }
            fields.push(format!("pub {field}: {},", self.ty(ty)).into());
        }
        let args = (names.module.iter()).map(|_| format!("#[args = {}]", args_name(&names.name)));
        let definition = row![format!("pub struct {} ", names.name), Code::Block(fields)];
        let lines = args.map(Code::from).chain([definition]).collect();
        let head = format!("{}::object! ", self.imports.runtime("pcl"));
        row![head, Code::Block(lines)]
    }

    /// How the file spells the struct `id`.
    pub fn struct_name(&mut self, id: StructId) -> String {
        self.spell_beside(id, &self.struct_names(id).name)
    }

    pub fn attribute_name(&self, of: StructId, attribute: AttributeId) -> &'a str {
        &self.struct_names(of).fields[attribute]
    }

    /// An object that is written out: the struct itself if it is plain, and otherwise its builder.
    pub fn struct_literal(&mut self, of: StructId, values: &[AttributeValue], form: Form) -> Code {
        if form != Form::Plain {
            let builder = self.spell_beside(of, &args_name(&self.struct_names(of).name));
            let set = |code: Code, given: &AttributeValue| {
                let setter = self.attribute_name(of, given.attribute);
                code.method(setter, [self.streamed(&given.value)])
            };
            return values.iter().fold(Code::call(builder + "::new", []), set);
        }
        let (name, attributes) = (self.struct_name(of), &self.program.structs[of].attributes);
        if values.is_empty() {
            return Code::call(name + "::default", []);
        }
        let fields = attributes.iter().map(|(id, attribute)| {
            let given = values.iter().find(|given| given.attribute == id);
            let given = given.map(|given| self.settled(&given.value, Self::owned));
            let value = match (given, &attribute.ty) {
                (Some(value), Ty::Optional(_)) => Code::call("Some", [value]),
                (Some(value), _) => value,
                (None, Ty::Optional(_)) => "None".into(),
                (None, untyped) => format!("{}::Null", self.ty(untyped)).into(),
            };
            row![format!("{}: ", self.attribute_name(of, id)), value]
        });
        let fields = fields.collect();
        Code::braces(&name, fields)
    }

    /// How the file spells `name`, which is defined beside the struct `id`.
    fn spell_beside(&mut self, id: StructId, name: &str) -> String {
        match &self.struct_names(id).module {
            Some(module) if self.module != Some(module) => self.imports.local(module, name),
            _ => name.to_owned(),
        }
    }

    fn struct_names(&self, id: StructId) -> &'a StructNames {
        &self.structs[id.index()]
    }
}
