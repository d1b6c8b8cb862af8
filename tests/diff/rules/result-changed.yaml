- case: from nothing
  old:
    functions:
      acme:index:getPart: {}
  new:
    functions:
      acme:index:getPart: {outputs: {properties: {id: {type: string}}}}
  report:
    - result-changed acme:index:getPart rust
  rust: |
    fn f(ctx: &Context) -> Output<()> { get_part(ctx) }
  python: |
    acme.get_part()

- case: to a bare value
  old:
    functions:
      acme:index:getPart: {outputs: {properties: {id: {type: string}}}}
  new:
    functions:
      acme:index:getPart: {outputs: {type: string}}
  report:
    - result-changed acme:index:getPart wire rust python
    - name-removed acme:index:getPart rust
    - name-removed acme:index:getPart python
  rust: |
    fn f(ctx: &Context) -> Output<GetPartResult> { get_part(ctx) }
  python: |
    acme.get_part().id

- case: to a named type with the same properties
  old:
    functions:
      acme:index:getPart: {outputs: {properties: {id: {type: string}}}}
  new:
    functions:
      acme:index:getPart: {outputs: {$ref: "#/types/acme:index:Rule"}}
    types:
      acme:index:Rule: {type: object, properties: {id: {type: string}}}
  report:
    - result-changed acme:index:getPart rust
    - name-changed acme:index:getPart python
    - name-removed acme:index:getPart rust
    - type-added acme:index:Rule
  rust: |
    fn f(ctx: &Context) -> Output<GetPartResult> { get_part(ctx) }
  python: |
    part: acme.GetPartResult = acme.get_part()
