//! Values, and the `fn::` functions among them.

use std::cell::RefCell;
use std::collections::HashMap;

use super::node::{Entry, Node, Value};
use super::text;
use crate::diagnostic::{Span, nearest};
use crate::program::tree::{Expr, Fault, Kind, option, package_of};

/// What the name of every function starts with.
const PREFIX: &str = "fn::";

/// Each function's name in YAML, its name in the tree, and whether it takes a list of two arguments.
const FUNCTIONS: [(&str, &str, bool); 23] = [
    ("fn::assetArchive", "assetArchive", false),
    ("fn::fileArchive", "fileArchive", false),
    ("fn::fileAsset", "fileAsset", false),
    ("fn::filebase64", "filebase64", false),
    ("fn::filebase64sha256", "filebase64sha256", false),
    ("fn::fromBase64", "fromBase64", false),
    ("fn::join", "join", true),
    ("fn::length", "length", false),
    ("fn::pulumiResourceName", "pulumiResourceName", false),
    ("fn::pulumiResourceType", "pulumiResourceType", false),
    ("fn::readFile", "readFile", false),
    ("fn::remoteArchive", "remoteArchive", false),
    ("fn::remoteAsset", "remoteAsset", false),
    ("fn::secret", "secret", false),
    ("fn::select", "fn::select", true),
    ("fn::sha1", "sha1", false),
    ("fn::singleOrNone", "singleOrNone", false),
    ("fn::split", "split", true),
    ("fn::stackReference", "fn::stackReference", true),
    ("fn::stringAsset", "stringAsset", false),
    ("fn::toBase64", "toBase64", false),
    ("fn::toJSON", "fn::toJSON", false),
    ("fn::unsecret", "unsecret", false),
];

/// Turns YAML nodes into expressions.
#[derive(Default)]
pub struct ValueParser<'a> {
    /// The default provider of each package that has one, by the package's name.
    pub default_providers: HashMap<&'a str, DefaultProvider<'a>>,
    /// What the YAML runtime would pass over in the values so far, though it may be a mistake.
    pub warnings: RefCell<Vec<Fault>>,
}

/// A resource that is marked `defaultProvider`.
pub struct DefaultProvider<'a> {
    pub name: &'a str,
    pub version: Option<&'a str>,
}

/// The size up to which Pulumi's numbers, which are floats, hold every integer.
const LARGEST_EXACT_INTEGER: u64 = 1 << f64::MANTISSA_DIGITS;

impl ValueParser<'_> {
    pub fn expr(&self, node: &Node) -> Result<Expr, Fault> {
        let kind = match &node.value {
            Value::Null => Kind::Null,
            Value::Bool(flag) => Kind::Bool(*flag),
            Value::Int(number) if number.unsigned_abs() <= LARGEST_EXACT_INTEGER => {
                Kind::Int(*number)
            }
            Value::Int(number) if *number as f64 as i128 == i128::from(*number) => {
                Kind::Number(*number as f64)
            }
            Value::Int(number) => {
                let message = format!("Pulumi would send {number} as {:.0}", *number as f64);
                let help = "write it as a string, or as the number that is sent";
                return Err(Fault::new(&node.span, message).help(help));
            }
            Value::Number(number) if number.is_finite() => Kind::Number(*number),
            Value::Number(_) => {
                let fault = Fault::new(&node.span, "this number is not finite");
                return Err(fault.help("write it in quotes if it is meant as a string"));
            }
            Value::Text(text) => return text::parse(text, &node.span),
            Value::List(items) => Kind::List(self.exprs(items)?),
            Value::Map(entries) => match entries.as_slice() {
                [only] if names_function(&only.key.text) => {
                    let mut call = self.call(only, node)?;
                    call.comments.extend(node.comments());
                    return Ok(call);
                }
                _ => Kind::Object(self.entries(Some(node))?),
            },
        };
        Ok(kind.at(&node.span))
    }

    /// The value of a variable. YAML gives a function the default provider only if the call is a
    /// variable's whole value.
    pub fn variable(&self, node: &Node) -> Result<Expr, Fault> {
        let mut value = self.expr(node)?;
        let call = match &mut value.kind {
            Kind::Access(base, _) => &mut base.kind,
            call => call,
        };
        if let Kind::Call(name, arguments) = call
            && name == "fn::invoke"
            && let [
                token,
                _,
                Expr {
                    kind: Kind::Object(options),
                    ..
                },
            ] = arguments.as_mut_slice()
        {
            self.add_default_provider(options, token.as_text().unwrap_or_default(), &token.span);
        }
        Ok(value)
    }

    /// The keys and values of a map, which may be absent.
    pub fn entries(&self, node: Option<&Node>) -> Result<Vec<(Expr, Expr)>, Fault> {
        let entry = |Entry {
                         key,
                         comments,
                         node,
                     }: &Entry| {
            let mut value = self
                .expr(node)
                .unwrap_or_else(|fault| fault.at(&node.extent()));
            value.comments.splice(..0, comments.iter().cloned());
            Ok((text::parse(&key.text, &key.span)?, value))
        };
        node.map_or(Ok(&[][..]), Node::entries)?
            .iter()
            .map(entry)
            .collect()
    }

    /// The value under each of `keys`. Any other key gets a warning, since YAML ignores it.
    pub fn fields<'n, const N: usize>(
        &self,
        node: &'n Node,
        keys: [&str; N],
    ) -> Result<[Option<&'n Node>; N], Fault> {
        let (found, unknown) = node.fields(keys)?;
        let ignored = unknown.into_iter().map(|fault| Fault {
            message: fault.message + ", which is ignored",
            ..fault
        });
        self.warnings.borrow_mut().extend(ignored);
        Ok(found)
    }

    /// The properties or arguments in `node`. If there are none, an empty object placed at `owner`.
    pub fn object(&self, node: Option<&Node>, owner: &Span) -> Result<Expr, Fault> {
        match node.filter(|node| !node.is_null()) {
            Some(node) => self.expr(node),
            None => Ok(Kind::Object(Vec::new()).at(owner)),
        }
    }

    /// Adds the package's default provider, and its version, to the options of the resource or the
    /// function `token`, unless those name a provider.
    pub fn add_default_provider(&self, options: &mut Vec<(Expr, Expr)>, token: &str, span: &Span) {
        let text = |text: &str| Kind::Text(text.to_owned()).at(span);
        if let Some(provider) = self.default_providers.get(package_of(token))
            && !token.starts_with("pulumi:providers:")
            && option(options, "provider").is_none()
        {
            options.push((
                text("provider"),
                Kind::Name(provider.name.to_owned()).at(span),
            ));
            let version = provider
                .version
                .filter(|_| option(options, "version").is_none());
            options.extend(version.map(|version| (text("version"), text(version))));
        }
    }

    fn exprs(&self, nodes: &[Node]) -> Result<Vec<Expr>, Fault> {
        nodes.iter().map(|node| self.expr(node)).collect()
    }

    /// A map whose one entry has a key that starts like a function's name.
    fn call(&self, Entry { key, node, .. }: &Entry, map: &Node) -> Result<Expr, Fault> {
        let (name, span) = (key.text.as_str(), &key.span);
        if name.eq_ignore_ascii_case("fn::invoke") {
            return self.long_invoke(node, span);
        }
        let Some((_, function, takes_pair)) = FUNCTIONS
            .iter()
            .find(|(known, ..)| known.eq_ignore_ascii_case(name))
        else {
            let token = &name[PREFIX.len()..];
            if (2..=3).contains(&token.split(':').count()) && !token.contains("::") {
                return self.invoke(token, span, Some(node), None);
            }
            let known = FUNCTIONS
                .iter()
                .map(|(known, ..)| *known)
                .chain(["fn::invoke"]);
            if nearest(token, known.clone().map(|known| &known[PREFIX.len()..])).is_some() {
                let fault = Fault::new(span, format!("unknown function `{name}`"));
                return Err(fault.suggest(name, known));
            }
            // CloudFormation's functions start in the same way.
            let message = format!("`{name}` is no function, so it is sent as a key");
            self.warnings.borrow_mut().push(Fault::new(span, message));
            return Ok(Kind::Object(self.entries(Some(map))?).at(&map.span));
        };
        let arguments = match &node.value {
            _ if !takes_pair => vec![self.expr(node)?],
            Value::List(pair) if pair.len() == 2 => self.exprs(pair)?,
            _ => {
                return Err(Fault::new(
                    span,
                    format!("`{name}` takes a list of two values"),
                ));
            }
        };
        Ok(Kind::Call((*function).to_owned(), arguments).at(span))
    }

    /// `fn::invoke`, as opposed to the shorthand `fn::TOKEN`.
    fn long_invoke(&self, node: &Node, span: &Span) -> Result<Expr, Fault> {
        let [function, arguments, options, property] =
            self.fields(node, ["function", "arguments", "options", "return"])?;
        let function =
            function.ok_or_else(|| Fault::new(span, "`fn::invoke` needs a `function`"))?;
        let mut call = self.invoke(function.text()?, &function.span, arguments, options)?;
        if let Some(property) = property {
            // The YAML runtime takes only a name, but Pulumi's generator of examples writes paths.
            let steps = text::path(property.text()?, &property.span);
            let steps = steps.ok_or_else(|| Fault::new(&property.span, "expected a property"))?;
            call = Kind::Access(call.into(), steps).at(span);
        }
        call.comments.extend(node.comments());
        Ok(call)
    }

    fn invoke(
        &self,
        token: &str,
        span: &Span,
        arguments: Option<&Node>,
        options: Option<&Node>,
    ) -> Result<Expr, Fault> {
        let arguments = vec![
            Kind::Text(token.to_owned()).at(span),
            self.object(arguments, span)?,
            Kind::Object(self.entries(options)?).at(span),
        ];
        Ok(Kind::Call("fn::invoke".to_owned(), arguments).at(span))
    }
}

fn names_function(key: &str) -> bool {
    let start = key.get(..PREFIX.len());
    start.is_some_and(|start| start.eq_ignore_ascii_case(PREFIX))
}
