- case: a member no longer requires what set it apart
  both:
    resources:
      acme:index:Widget:
        properties:
          x: {oneOf: [{$ref: "#/types/acme:index:Rule"}, {$ref: "#/types/acme:index:Limit"}]}
        required: [x]
    types:
      acme:index:Rule: {type: object, properties: {}}
  old:
    types:
      acme:index:Limit: {type: object, properties: {most: {type: integer}}, required: [most]}
  new:
    types:
      acme:index:Limit: {type: object, properties: {most: {type: integer}}}
  report:
    - union-classes-changed acme:index:Widget.outputs.x python
    - now-optional acme:index:Limit.most wire rust python
  rust: |
    fn f(limit: types::Limit) -> i64 { limit.most }
  python: |
    def f(limit: acme.outputs.Limit) -> int: return limit.most
