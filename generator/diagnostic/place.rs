/// A place in a schema, as a list on the stack, so that a sound schema allocates no paths.
#[derive(Clone, Copy)]
pub enum Place<'a> {
    Root,
    Key(&'a Place<'a>, &'a str),
    Index(&'a Place<'a>, usize),
}

impl<'a> Place<'a> {
    pub fn key(&'a self, key: &'a str) -> Self {
        Self::Key(self, key)
    }

    pub fn index(&'a self, index: usize) -> Self {
        Self::Index(self, index)
    }

    pub fn to_path(self) -> Vec<String> {
        let (parent, last) = match self {
            Self::Root => return Vec::new(),
            Self::Key(parent, key) => (parent, key.to_owned()),
            Self::Index(parent, index) => (parent, index.to_string()),
        };
        let mut path = parent.to_path();
        path.push(last);
        path
    }
}
