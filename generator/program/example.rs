//! An example for a resource or a function that has none: its required properties, and no more.

use super::tree::{
    Declaration, Declared, Expr, Kind, Module, Name, Program, Resource, ResourceType,
};
use super::ty::Ty;
use crate::ir::{Constant, Ir, Item, List};

/// Objects below this depth, and those past this count, are left to the reader.
const MAX_DEPTH: usize = 5;
const MAX_OBJECTS: usize = 20;

const NAME: &str = "example";

/// `None` for a type.
pub fn minimal(ir: &Ir, item: Item) -> Option<Program> {
    let mut filler = Filler { ir, objects: 0 };
    let token = ir.decl(item).token.clone();
    let kind = match item {
        Item::Resource(id) => Declared::Resource(Box::new(Resource {
            of: ResourceType::Token(Name {
                text: token,
                span: 0..0,
            }),
            properties: filler.object(List::Inputs(id), 0),
            options: Vec::new(),
            id: None,
            range: None,
        })),
        Item::Function(id) => {
            let arguments = vec![
                node(Kind::Text(token)),
                filler.object(List::Parameters(id), 0),
            ];
            Declared::Variable(node(Kind::Call("fn::invoke".to_owned(), arguments)))
        }
        Item::Object(_) | Item::Enum(_) => return None,
    };
    let name = Name {
        text: NAME.to_owned(),
        span: 0..0,
    };
    let declaration = Declaration {
        file: 0,
        name,
        logical_name: NAME.to_owned(),
        comments: Vec::new(),
        kind,
    };
    let module = Module {
        name: String::new(),
        declarations: vec![declaration],
    };
    Some(Program {
        modules: vec![module],
        ..Program::default()
    })
}

struct Filler<'a> {
    ir: &'a Ir,
    objects: usize,
}

impl Filler<'_> {
    fn object(&mut self, list: List, depth: usize) -> Expr {
        self.objects += 1;
        let ir = self.ir;
        let required = list.properties(ir).iter().filter(|it| it.must_be_given());
        let entries = required.map(|property| {
            let value = self.value(&Ty::taken_by(ir, list, property), &property.name, depth);
            (node(Kind::Text(property.name.clone())), value)
        });
        node(Kind::Object(entries.collect()))
    }

    /// For the property `name`.
    fn value(&mut self, ty: &Ty, name: &str, depth: usize) -> Expr {
        let text = |text: &str| node(Kind::Text(text.to_owned()));
        let has_room = depth < MAX_DEPTH && self.objects < MAX_OBJECTS;
        node(match ty {
            Ty::Bool => Kind::Bool(true),
            Ty::Int | Ty::Number => Kind::Int(1),
            Ty::String | Ty::Any => return text(NAME),
            Ty::AssetOrArchive => Kind::Call("fileAsset".to_owned(), vec![text("example.txt")]),
            Ty::Archive => Kind::Call("fileArchive".to_owned(), vec![text("example.zip")]),
            Ty::Object(id) if has_room => return self.object(List::Fields(*id), depth + 1),
            Ty::List(item) if has_room => Kind::List(vec![self.value(item, name, depth)]),
            Ty::Map(item) if has_room => {
                Kind::Object(vec![(text("key"), self.value(item, name, depth))])
            }
            Ty::Union(union) if has_room => {
                let first = union.members().next().unwrap_or(Ty::Any);
                return self.value(&first, name, depth + 1);
            }
            Ty::Enum(id) | Ty::OpenEnum(id) if !self.ir[*id].members.is_empty() => {
                let members = &self.ir[*id].members;
                match &members
                    .iter()
                    .find(|it| it.deprecation.is_none())
                    .unwrap_or(&members[0])
                    .value
                {
                    Constant::Boolean(flag) => Kind::Bool(*flag),
                    Constant::Integer(number) => Kind::Int(*number),
                    Constant::Number(number) => Kind::Number(*number),
                    Constant::String(own) => Kind::Text(own.clone()),
                }
            }
            _ => Kind::Name(format!("my {name}")),
        })
    }
}

fn node(kind: Kind) -> Expr {
    kind.at(&(0..0))
}
