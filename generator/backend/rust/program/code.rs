//! Rust code as a tree, whose lines are yet to be broken.
//!
//! Whatever the printer later asks of some code is a variant or a field here: no text is searched.
//! syn and prettyplease would drop comments, and leave the inside of a macro as a row of tokens.

use super::pattern::Pattern;

#[derive(Clone)]
pub enum Code {
    /// An empty line between statements or items.
    Blank,
    /// Tokens that stay on one line, and that nothing looks into.
    Text(String),
    Variable(String),
    Number {
        literal: String,
        is_negative: bool,
    },
    /// A string literal over several lines. A raw string's lines must not be indented.
    Lines {
        lines: Vec<String>,
        is_indented: bool,
    },
    /// A call of a function, which is the group's head.
    Call(Group),
    Group(Group),
    /// A macro with one argument, which no comma may follow.
    Macro {
        name: String,
        argument: Box<Code>,
    },
    Chain {
        root: Box<Code>,
        links: Vec<Link>,
    },
    /// Parts with nothing between them.
    Row {
        precedence: Precedence,
        parts: Vec<Code>,
    },
    Cast {
        operand: Box<Code>,
        target: Primitive,
    },
    Closure {
        /// The parameters between their bars, after any `move` or `async`.
        head: String,
        body: Box<Code>,
    },
    Block(Vec<Code>),
    If {
        condition: Box<Code>,
        then: Box<Code>,
        otherwise: Box<Code>,
    },
}

/// Items between brackets, with commas.
#[derive(Clone)]
pub struct Group {
    /// What stands before the opening bracket.
    pub head: String,
    pub brackets: Brackets,
    pub items: Vec<Code>,
    /// Whether the items are a macro's arguments. rustfmt keeps each last comma inside those, even
    /// on one line.
    pub is_macro: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Brackets {
    Round,
    Square,
    Curly,
}

/// One step of a chain: a method, a field, an index or a `?`.
#[derive(Clone)]
pub struct Link {
    pub comments: Vec<String>,
    pub code: Code,
    pub kind: LinkKind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum LinkKind {
    /// A method or a field, which may start a line.
    Dotted,
    Adapter(Adapter),
    Index,
    /// A `?` that converts its error.
    Conversion,
    /// A `?` on the very type that the function or the closure returns.
    Propagation,
}

/// A method that only changes how a value is held, which some places can do without.
#[derive(Clone, Copy, PartialEq)]
pub enum Adapter {
    Cloned,
    CollectVec,
    Copied,
    IntoIter,
    Iter,
    /// `iter`, called on a reference.
    IterOfRef,
    ToString,
}

/// The type that a number is cast to.
#[derive(Clone, Copy, PartialEq)]
pub enum Primitive {
    F64,
    I64,
    Usize,
}

/// How tightly an expression holds together, from the loosest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Precedence {
    Statement,
    Range,
    Or,
    And,
    Comparison,
    Sum,
    Product,
    Cast,
    Prefix,
    Atom,
}

impl<T: Into<String>> From<T> for Code {
    fn from(text: T) -> Self {
        Self::Text(text.into())
    }
}

/// Joins the parts of a statement, or of an entry of a map.
macro_rules! row {
    ($($part:expr),* $(,)?) => {
        Code::Row {
            precedence: $crate::backend::rust::program::code::Precedence::Statement,
            parts: vec![$(Code::from($part)),*],
        }
    };
}
pub(super) use row;

impl Brackets {
    fn around(self, head: impl Into<String>, items: impl Into<Vec<Code>>) -> Group {
        Group {
            head: head.into(),
            brackets: self,
            items: items.into(),
            is_macro: false,
        }
    }
}

impl Group {
    fn is_json_object(&self) -> bool {
        self.brackets == Brackets::Curly && self.head.is_empty()
    }
}

impl Link {
    /// Whether a line may start with this link.
    pub fn is_dotted(&self) -> bool {
        matches!(self.kind, LinkKind::Dotted | LinkKind::Adapter(_))
    }
}

impl Code {
    pub fn call(function: impl Into<String>, arguments: impl Into<Vec<Self>>) -> Self {
        Self::Call(Brackets::Round.around(function, arguments))
    }

    /// `head(items)` that is no call of a function, such as a macro's or a signature.
    pub fn parentheses(head: impl Into<String>, items: impl Into<Vec<Self>>) -> Self {
        Self::Group(Brackets::Round.around(head, items))
    }

    /// `name(arguments)`, where `name` is a macro such as `format!`.
    pub fn format(name: impl Into<String>, arguments: impl Into<Vec<Self>>) -> Self {
        Self::Group(Group {
            is_macro: true,
            ..Brackets::Round.around(name, arguments)
        })
    }

    pub fn tuple(items: impl Into<Vec<Self>>) -> Self {
        Self::parentheses("", items)
    }

    pub fn array(items: Vec<Self>) -> Self {
        Self::brackets("", items)
    }

    /// `head[items]`, where `head` is a macro with its `!`.
    pub fn brackets(head: impl Into<String>, items: Vec<Self>) -> Self {
        Self::Group(Brackets::Square.around(head, items))
    }

    /// `head { entries }`, where `head` is a struct, or a macro with its `!`.
    pub fn braces(head: &str, entries: Vec<Self>) -> Self {
        Self::Group(Brackets::Curly.around(format!("{head} "), entries))
    }

    /// `{ entries }`, as `json!` takes an object.
    pub fn json_object(entries: Vec<Self>) -> Self {
        Self::Group(Brackets::Curly.around("", entries))
    }

    pub fn conditional(condition: Self, then: Self, otherwise: Self) -> Self {
        Self::If {
            condition: condition.into(),
            then: then.into(),
            otherwise: otherwise.into(),
        }
    }

    pub fn closure(head: impl Into<String>, body: Self) -> Self {
        Self::Closure {
            head: head.into(),
            body: body.into(),
        }
    }

    /// A closure, or the function itself if `body` only passes the parameter to one.
    pub fn function_of(parameter: &Pattern, body: Self) -> Self {
        if let (Pattern::Name(parameter), Self::Call(call)) = (parameter, &body)
            && matches!(&call.items[..], [Self::Variable(only)] if only == parameter)
        {
            return Self::from(&call.head);
        }
        Self::closure(format!("|{parameter}|"), body)
    }

    /// `left operator right`. The caller has put parentheses where the sides need them.
    pub fn infix(left: Self, operator: &str, right: Self, precedence: Precedence) -> Self {
        let parts = vec![left, operator.into(), right];
        Self::Row { precedence, parts }
    }

    pub fn range(start: Self, end: Self) -> Self {
        let [start, end] = [start, end].map(|bound| bound.at_least(Precedence::Or));
        Self::infix(start, "..", end, Precedence::Range)
    }

    pub fn prefixed(self, operator: &str) -> Self {
        Self::Row {
            precedence: Precedence::Prefix,
            parts: vec![operator.into(), self.at_least(Precedence::Prefix)],
        }
    }

    /// This value, cast with `as`. Only a `usize` is ever cast to `i64`, so a second cast can start
    /// from that `usize`.
    pub fn cast(self, target: Primitive) -> Self {
        let operand = match self {
            Self::Cast {
                operand,
                target: Primitive::I64,
            } => match target {
                Primitive::Usize => return *operand,
                _ => operand,
            },
            code => code.at_least(Precedence::Cast).into(),
        };
        Self::Cast { operand, target }
    }

    /// This number without a cast to `i64`, for a place that takes a `usize` as well.
    pub fn uncast(self) -> Self {
        match self {
            Self::Cast {
                operand,
                target: Primitive::I64,
            } => *operand,
            code => code,
        }
    }

    pub fn method(self, name: &str, arguments: impl Into<Vec<Self>>) -> Self {
        self.commented_method(Vec::new(), name, arguments.into())
    }

    pub fn commented_method(self, comments: Vec<String>, name: &str, arguments: Vec<Self>) -> Self {
        let call = Self::parentheses([".", name].concat(), arguments);
        self.link(comments, call, LinkKind::Dotted)
    }

    pub fn adapted(self, adapter: Adapter) -> Self {
        let method = match adapter {
            Adapter::Cloned => ".cloned",
            Adapter::CollectVec => ".collect::<Vec<_>>",
            Adapter::Copied => ".copied",
            Adapter::IntoIter => ".into_iter",
            Adapter::Iter | Adapter::IterOfRef => ".iter",
            Adapter::ToString => ".to_string",
        };
        let call = Self::parentheses(method, []);
        self.link(Vec::new(), call, LinkKind::Adapter(adapter))
    }

    pub fn field(self, name: &str) -> Self {
        self.link(Vec::new(), format!(".{name}").into(), LinkKind::Dotted)
    }

    pub fn index(self, key: Self) -> Self {
        self.link(Vec::new(), row!["[", key, "]"], LinkKind::Index)
    }

    pub fn question_mark(self, kind: LinkKind) -> Self {
        self.link(Vec::new(), "?".into(), kind)
    }

    /// This value as the runtime's `Result`, for the end of a closure or a function.
    pub fn into_ok(self) -> Self {
        self.wrapped_in("Ok")
    }

    /// This value inside `variant`, which is `Ok` or `Some`. That cancels a last `?`.
    pub fn wrapped_in(mut self, variant: &str) -> Self {
        match self.pop_link(LinkKind::Propagation) {
            Some(_) => self,
            None => Self::call(variant, [self]),
        }
    }

    /// This code without its last link, if that is `adapter`.
    pub fn without(mut self, adapter: Adapter) -> Self {
        self.pop_link(LinkKind::Adapter(adapter));
        self
    }

    pub fn ends_in(&self, adapter: Adapter) -> bool {
        let is_adapter = |link: &Link| link.kind == LinkKind::Adapter(adapter);
        matches!(self, Self::Chain { links, .. } if links.last().is_some_and(is_adapter))
    }

    pub fn ends_in_cast(&self) -> bool {
        match self {
            Self::Cast { .. } => true,
            Self::Row { parts, .. } => parts.last().is_some_and(Self::ends_in_cast),
            _ => false,
        }
    }

    /// Whether this expression is a name or a literal, which costs nothing to compute.
    pub fn is_trivial(&self) -> bool {
        matches!(
            self,
            Self::Text(_) | Self::Variable(_) | Self::Number { .. }
        )
    }

    /// This expression in parentheses, unless it holds together at least as tightly as `least`.
    pub fn at_least(self, least: Precedence) -> Self {
        if self.precedence() >= least {
            return self;
        }
        Self::Row {
            precedence: Precedence::Atom,
            parts: vec!["(".into(), self, ")".into()],
        }
    }

    fn precedence(&self) -> Precedence {
        match self {
            Self::Number { is_negative, .. } if *is_negative => Precedence::Prefix,
            Self::Text(_)
            | Self::Variable(_)
            | Self::Number { .. }
            | Self::Lines { .. }
            | Self::Call(_)
            | Self::Group(_)
            | Self::Macro { .. }
            | Self::Chain { .. } => Precedence::Atom,
            Self::Row { precedence, .. } => *precedence,
            Self::Cast { .. } => Precedence::Cast,
            Self::Blank | Self::Closure { .. } | Self::Block(_) | Self::If { .. } => {
                Precedence::Statement
            }
        }
    }

    /// How many brackets lie around the innermost part of this code that rustfmt can parse.
    pub fn nesting(&self) -> usize {
        if matches!(self, Self::Group(group) if group.is_json_object()) {
            return 1;
        }
        let deepest = self.parts().into_iter().map(Self::nesting).max();
        match self {
            Self::Row { .. } | Self::Cast { .. } | Self::Chain { .. } => deepest.unwrap_or(0),
            Self::Call(_) | Self::Group(_) | Self::Block(_) => 1 + deepest.unwrap_or(0),
            _ => deepest.map_or(0, |deepest| 1 + deepest),
        }
    }

    /// Whether this code has a `?` that no closure of its own takes.
    pub fn has_question_mark(&self) -> bool {
        let is_one =
            |link: &Link| matches!(link.kind, LinkKind::Conversion | LinkKind::Propagation);
        match self {
            Self::Closure { .. } => false,
            Self::Chain { links, .. } if links.iter().any(is_one) => true,
            _ => self.parts().into_iter().any(Self::has_question_mark),
        }
    }

    /// The code directly inside this code.
    fn parts(&self) -> Vec<&Self> {
        match self {
            Self::Blank
            | Self::Text(_)
            | Self::Variable(_)
            | Self::Number { .. }
            | Self::Lines { .. } => Vec::new(),
            Self::Row { parts, .. }
            | Self::Block(parts)
            | Self::Call(Group { items: parts, .. })
            | Self::Group(Group { items: parts, .. }) => parts.iter().collect(),
            Self::Cast { operand: only, .. }
            | Self::Macro { argument: only, .. }
            | Self::Closure { body: only, .. } => vec![only],
            Self::If {
                condition,
                then,
                otherwise,
            } => vec![condition, then, otherwise],
            Self::Chain { root, links } => {
                let links = links.iter().map(|link| &link.code);
                [&**root].into_iter().chain(links).collect()
            }
        }
    }

    fn link(self, comments: Vec<String>, code: Self, kind: LinkKind) -> Self {
        let (root, mut links) = match self {
            Self::Chain { root, links } => (root, links),
            root => (root.at_least(Precedence::Atom).into(), Vec::new()),
        };
        links.push(Link {
            comments,
            code,
            kind,
        });
        Self::Chain { root, links }
    }

    fn pop_link(&mut self, kind: LinkKind) -> Option<Link> {
        let Self::Chain { root, links } = self else {
            return None;
        };
        let link = links.pop_if(|link| link.kind == kind)?;
        if links.is_empty() {
            *self = std::mem::replace(&mut **root, Self::Blank);
        }
        Some(link)
    }
}
