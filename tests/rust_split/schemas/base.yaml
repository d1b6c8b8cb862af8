name: base
version: "1.0.0"
types:
  base:store:Rule: {type: object, properties: {days: {type: integer}}}
