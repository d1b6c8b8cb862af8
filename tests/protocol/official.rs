//! Pulumi's protocol, from the descriptors in its wheel.

use std::collections::BTreeMap;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use base64::prelude::{BASE64_STANDARD, Engine};
use prost::Message;
use prost_types::{DescriptorProto, EnumDescriptorProto, FileDescriptorSet, MethodDescriptorProto};
use serde::Deserialize;

pub static OFFICIAL: LazyLock<Official> = LazyLock::new(Official::read);

#[derive(Default)]
pub struct Official {
    /// By full name, such as `.pulumirpc.Alias.Spec`.
    pub messages: BTreeMap<String, DescriptorProto>,
    /// By full name, such as `.pulumirpc.LogSeverity`.
    pub enums: BTreeMap<String, EnumDescriptorProto>,
    /// By path, such as `/pulumirpc.Engine/Log`.
    pub methods: BTreeMap<String, MethodDescriptorProto>,
    /// The strings that mark special values, by the name of the runtime's constant.
    pub signatures: BTreeMap<String, String>,
}

impl Official {
    fn read() -> Self {
        #[derive(Deserialize)]
        struct Printed {
            descriptors: String,
            signatures: BTreeMap<String, String>,
        }

        let output = Command::new("python")
            .args(["-c", include_str!("official.py")])
            .stderr(Stdio::inherit())
            .output()
            .expect("scripts/check-protocol puts Python on PATH");
        assert!(output.status.success(), "run scripts/check-protocol");
        let printed: Printed = serde_json::from_slice(&output.stdout).unwrap();
        let bytes = BASE64_STANDARD.decode(printed.descriptors).unwrap();

        let mut official = Self {
            signatures: printed.signatures,
            ..Self::default()
        };
        for file in FileDescriptorSet::decode(&*bytes).unwrap().file {
            let package = file.package();
            official.add_types(&format!(".{package}"), &file.message_type, &file.enum_type);
            for service in &file.service {
                for method in &service.method {
                    let path = format!("/{package}.{}/{}", service.name(), method.name());
                    official.methods.insert(path, method.clone());
                }
            }
        }
        official
    }

    fn add_types(
        &mut self,
        scope: &str,
        messages: &[DescriptorProto],
        enums: &[EnumDescriptorProto],
    ) {
        for message in messages {
            let name = format!("{scope}.{}", message.name());
            self.add_types(&name, &message.nested_type, &message.enum_type);
            self.messages.insert(name, message.clone());
        }
        for enumeration in enums {
            let name = format!("{scope}.{}", enumeration.name());
            self.enums.insert(name, enumeration.clone());
        }
    }

    /// The full name of the message or enum with this short name. Of several, it is the least
    /// nested, if there is one such.
    pub fn type_named(&self, name: &str) -> Option<&str> {
        let ending = format!(".{name}");
        let all = self.messages.keys().chain(self.enums.keys());
        let named = all.filter(|full_name| full_name.ends_with(&ending));
        // Only the names of types are capitalized, and not those of packages.
        let is_type = |part: &&str| part.starts_with(char::is_uppercase);
        let depth = |full_name: &String| full_name.split('.').filter(is_type).count();
        let least = named.clone().map(depth).min()?;
        let mut outermost = named.filter(|full_name| depth(full_name) == least);
        let first = outermost.next()?;
        outermost.next().is_none().then_some(first)
    }
}
