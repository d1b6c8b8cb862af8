//! Gives out the names within each module, the most important first.

use std::collections::HashMap;

use super::modules::{FIXED_FILES, Tree};
use super::roles::{Roles, roles};
use super::scope::Scope;
use super::spelling::{pascal_case, portable, sanitize, snake_case};
use super::{
    EnumNames, FunctionNames, ModuleId, Names, ObjectNames, ResourceNames, ResultNames, Role,
    TypeName,
};
use crate::backend::python::model::conventions::Conventions;
use crate::ir::{
    Declaration, EnumId, FunctionId, Ir, Item, Object, ObjectId, ResourceId, Returns, Table,
};

#[derive(Default)]
struct Contents {
    children: Vec<String>,
    resources: Vec<ResourceId>,
    functions: Vec<FunctionId>,
    objects: Vec<ObjectId>,
    enums: Vec<EnumId>,
}

pub fn assign(ir: &Ir) -> Names {
    let mut tree = Tree::new(ir);
    let configs = Table::from_iter(ir.packages.iter().map(|(id, package)| {
        let has_config = !package.config.is_empty() && !Conventions::of(package).is_kubernetes();
        has_config.then(|| tree.module(id, "config"))
    }));
    let items = ir.packages.ids().flat_map(|package| ir.items(package));
    let homes = Vec::from_iter(items.filter(|item| !ir.decl(*item).is_overlay).map(|item| {
        let decl = ir.decl(item);
        (item, tree.module(decl.package, &decl.module))
    }));
    let mut contents = tree.modules.map(|_| Contents::default());
    for (item, module) in homes {
        match item {
            Item::Resource(id) => contents[module].resources.push(id),
            Item::Function(id) => contents[module].functions.push(id),
            Item::Object(id) => contents[module].objects.push(id),
            Item::Enum(id) => contents[module].enums.push(id),
        }
    }
    for (_, module) in tree.modules.iter() {
        if let Some(parent) = module.parent {
            contents[parent].children.push(module.name().to_owned());
            contents[parent].children.extend(module.alias.clone());
        }
    }
    let mut names = Names {
        modules: tree.modules,
        roots: tree.roots,
        configs,
        resources: ir.resources.map(|_| None),
        functions: ir.functions.map(|_| None),
        objects: ir.objects.map(|_| None),
        enums: ir.enums.map(|_| None),
    };
    let roles = roles(ir);
    for (module, contents) in contents.iter() {
        let namer = Namer {
            ir,
            module,
            conventions: Conventions::of(&ir[names.modules[module].package]),
            package: Scope::default(),
            files: Scope::default(),
            inputs: Scope::default(),
            outputs: Scope::default(),
            enums: Scope::default(),
            results: HashMap::new(),
        };
        namer.name(contents, &roles, &mut names);
    }
    names
}

struct Namer<'a> {
    ir: &'a Ir,
    module: ModuleId,
    conventions: Conventions<'a>,
    package: Scope,
    files: Scope,
    inputs: Scope,
    outputs: Scope,
    enums: Scope,
    results: HashMap<ObjectId, ResultNames>,
}

impl Namer<'_> {
    fn name(mut self, contents: &Contents, roles: &Table<Object, Roles>, names: &mut Names) {
        let ir = self.ir;
        for name in contents
            .children
            .iter()
            .map(String::as_str)
            .chain(FIXED_FILES)
        {
            self.package.reserve(name);
            self.files.reserve(&name.to_lowercase());
        }
        // Of two types with one name, the published SDK has the later.
        for &id in contents.objects.iter().rev() {
            names.objects[id] = Some(self.object(&ir[id].decl, roles[id]));
        }
        let classes = contents.resources.iter().map(|&id| class(&ir[id].decl));
        let classes = Vec::from_iter(classes.map(|name| self.package.claim(name)));
        let functions = contents.functions.iter().map(|&id| class(&ir[id].decl));
        let functions = Vec::from_iter(functions.map(|name| self.package.claim(snake_case(&name))));
        for (&id, class) in contents.resources.iter().zip(classes) {
            names.resources[id] = Some(self.resource(id, class));
        }
        for (&id, name) in contents.functions.iter().zip(functions) {
            names.functions[id] = Some(self.function(id, name));
        }
        for &id in &contents.objects {
            for (_, class) in names.objects[id]
                .iter_mut()
                .flat_map(|names| &mut names.inputs)
            {
                class.alias = self.export(&class.name, "Input", &["Dict"]);
            }
        }
        for &id in &contents.enums {
            let name = self.enums.claim(class(&ir[id].decl));
            let alias = self.export(&name, "Enum", &[]);
            names.enums[id] = Some(EnumNames {
                module: self.module,
                class: TypeName { name, alias },
            });
        }
    }

    fn object(&mut self, decl: &Declaration, roles: Roles) -> ObjectNames {
        let is_legacy = self.conventions.has_legacy_suffixes();
        let stem = pascal_case(&decl.name);
        let name = |suffix: &str| sanitize(&format!("{stem}{suffix}"));
        let mut inputs = Vec::new();
        let mut input = |role, suffix| {
            let name = self.inputs.claim_with(name(suffix), &["Dict"]);
            inputs.push((role, TypeName { name, alias: None }));
        };
        if roles.args {
            input(Role::Args, "Args");
        }
        if roles.plain && !(is_legacy && roles.args) {
            input(Role::Plain, if is_legacy { "Args" } else { "" });
        }
        let suffix = if is_legacy && roles.in_function {
            "Result"
        } else {
            ""
        };
        ObjectNames {
            module: self.module,
            inputs,
            output: roles.output.then(|| self.outputs.claim(name(suffix))),
        }
    }

    fn resource(&mut self, id: ResourceId, class: String) -> ResourceNames {
        let decl = &self.ir[id].decl;
        let mut args = format!("{class}Args");
        if self.inputs.has(&args) {
            args = format!("{class}InitArgs");
        }
        let is_provider = self.ir[decl.package].provider == Some(id);
        let file = if self.conventions.is_kubernetes() && !is_provider {
            class.clone()
        } else {
            snake_case(&pascal_case(&decl.name))
        };
        ResourceNames {
            module: self.module,
            file: self.files.claim_file(portable(file)),
            args: self.package.claim(args),
            class,
        }
    }

    fn function(&mut self, id: FunctionId, name: String) -> FunctionNames {
        let (ir, function) = (self.ir, &self.ir[id]);
        let mut result = |class: String| ResultNames {
            awaitable: self.package.claim(format!("Awaitable{class}")),
            class: self.package.claim(class),
        };
        let result = match function.result_object() {
            Some(object) => {
                let shared = self.results.entry(object);
                Some(
                    shared
                        .or_insert_with(|| result(class(&ir[object].decl)))
                        .clone(),
                )
            }
            None => ir
                .results(id)
                .map(|_| result(sanitize(&(pascal_case(&function.decl.name) + "Result")))),
        };
        let has_output = !matches!(function.returns, Returns::Nothing) || !function.has_plain_form;
        FunctionNames {
            module: self.module,
            file: self.files.claim_file(portable(name.clone())),
            output: has_output.then(|| self.package.claim(format!("{name}_output"))),
            plain: function.has_plain_form.then_some(name),
            result,
        }
    }

    /// Enters a type in the package, and gives its alias if it cannot have its own name there.
    fn export(&mut self, name: &str, kind: &str, suffixes: &[&str]) -> Option<String> {
        let kind = if self.package.has(name) { kind } else { "" };
        let exported = self.package.claim_with([name, kind].concat(), suffixes);
        (exported != name).then_some(exported)
    }
}

fn class(decl: &Declaration) -> String {
    sanitize(&pascal_case(&decl.name))
}
