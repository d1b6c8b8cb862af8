"""A schema so large that its root's stubs are cut into parts, with references between those."""

TEXTS = {f"text{number}": {"type": "string"} for number in range(12)}


def named(token):
    return {"$ref": f"#/types/wide:{token}"}


def record(**properties):
    return {"type": "object", "properties": {**TEXTS, **properties}}


def schema(numbers=range(30)):
    types = {
        "wide:index:Found": record(),
        # A `*` does not import the name that this gets.
        "wide:index:_2Ply": record(),
        # The package has a resource of this name.
        "wide:index:Box1": {"type": "string", "enum": [{"value": "flat"}]},
        "wide:shop:Label": record(ply=named("index:_2Ply")),
    }
    resources = {"wide:shop:Till": {"inputProperties": {"lid": named("index:Lid7")}}}
    functions = {}
    for number in numbers:
        types[f"wide:index:Lid{number}"] = record(ply=named("index:_2Ply"))
        inputs = record(
            lid=named(f"index:Lid{number}"),
            kind=named("index:Box1"),
            label=named("shop:Label"),
            twin={"$ref": f"#/resources/wide:index:Box{numbers[-1] if number < 5 else 1}"},
        )["properties"]
        resources[f"wide:index:Box{number}"] = {"inputProperties": inputs, "properties": inputs}
        functions[f"wide:index:getBox{number}"] = {
            "inputs": record(),
            "outputs": named("index:Found"),
        }
    return {"name": "wide", "types": types, "resources": resources, "functions": functions}
