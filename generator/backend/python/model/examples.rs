//! What an example needs to know of an SDK, and its place in the docs.

use std::collections::HashMap;
use std::sync::Arc;

use super::Sdk;
use super::names::{self, Role};
use crate::docs::examples::{Syntax, illustrate};
use crate::ir::{Declaration, FunctionId, Ir, List, ObjectId, ResourceId};

/// For each member's token, the Python for each of its examples in HCL, unless that is left out.
pub type Illustrations = HashMap<String, Vec<Option<String>>>;

impl<'a> Sdk<'a> {
    pub fn ir(&self) -> &'a Ir {
        self.ir
    }

    pub fn import_name(&self) -> &str {
        self.names.import_name(self.id)
    }

    /// The Python name of each property in `list`.
    pub fn property_names(&self, list: List) -> Arc<[String]> {
        self.referred_to.of(list, || names::of_list(self.ir, list))
    }

    /// The path of a resource's class from the SDK's root.
    pub fn class_path(&self, id: ResourceId) -> Option<String> {
        let names = self.names.resources[id].as_ref()?;
        Some(self.module(names.module).within(&names.class))
    }

    /// The path from the SDK's root of the class that stands for an object in this `role`.
    pub fn args_path(&self, id: ObjectId, role: Role) -> Option<String> {
        let names = self.names.objects[id].as_ref()?;
        let name = names.class(role)?;
        let (_, class) = names.inputs.iter().find(|(_, class)| class.name == name)?;
        Some(self.module(names.module).within(class.exported()))
    }

    /// The paths from the SDK's root of a function's plain form, and of the one that gives an output.
    pub fn function_paths(&self, id: FunctionId) -> (Option<String>, Option<String>) {
        let Some(names) = &self.names.functions[id] else {
            return (None, None);
        };
        let path = |name: &Option<String>| Some(self.module(names.module).within(name.as_ref()?));
        (path(&names.plain), path(&names.output))
    }

    /// A member's description with its examples in Python, or `None` if it has none of those.
    pub(super) fn illustrated(&self, decl: &Declaration) -> Option<String> {
        let mut examples = self.illustrations.get(&decl.token)?.iter();
        illustrate(
            decl.description.as_deref()?,
            "python",
            |example| match example.syntax {
                Syntax::Hcl => examples.next()?.clone(),
                // Pulumi's own Python stands beside such an example.
                Syntax::PulumiYaml => None,
            },
            |text| self.resolve(text).into_owned(),
        )
    }
}
