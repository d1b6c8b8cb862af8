"""Whatever reads annotations sees what it sees in a published SDK."""

# ruff: noqa: UP007, UP045
import copy
import inspect
from typing import Optional, Sequence, TypedDict, Union  # noqa: UP035

import pulumi
import pytest
from pulumi import Input, Output
from pulumi.provider.experimental.analyzer import Analyzer
from typing_extensions import get_type_hints


def resolved(annotation):
    def function(value: annotation): ...

    return get_type_hints(function, {"Output": Output, "T": pulumi.output.T}, {})["value"]


def analyze(annotation):
    """The types in the schema of a component that takes this."""

    class Args(TypedDict):
        value: annotation

    class Component(pulumi.ComponentResource):
        def __init__(self, name: str, args: Args): ...

    return Analyzer("mine").analyze([Component])["type_definitions"]


def chain(links):
    """A package whose types have these links to each other."""
    types = {
        f"a:index:{name}": {
            "type": "object",
            "properties": {"next": {"type": "array", "items": {"$ref": f"#/types/a:index:{to}"}}},
        }
        for name, to in links.items()
    }
    first = {"$ref": f"#/types/{next(iter(types))}"}
    return {
        "name": "a",
        "types": types,
        "resources": {"a:index:R": {"inputProperties": {"p": first}}},
    }


def test_a_signature_holds_types(showcase):
    parameters = inspect.signature(showcase.compute.LoginArgs).parameters
    assert parameters["user_name"].annotation == Input[str]
    assert parameters["shell"].annotation == Input[Optional[str]]
    parameters = inspect.signature(showcase.compute.get_image_output).parameters
    assert parameters["family"].annotation == Input[Optional[str]]


def test_annotations_behave_as_a_dict_whichever_way_they_are_first_read(generated):
    want = {
        "user_name": Input[str],
        "password": Input[Optional[str]],
        "shell": Input[Optional[str]],
    }
    for read in (
        dict,
        copy.copy,
        copy.deepcopy,
        lambda it: {**it},
        lambda it: it | {},
        lambda it: it,
    ):
        generated("scaleway")
        assert want == read(generated("showcase").compute.LoginArgs.__init__.__annotations__)


def test_hints_resolve_to_the_sdks_own_classes(showcase):
    compute = showcase.compute

    def logins(element):
        return resolved(Input[Optional[Sequence[Input[element]]]])

    assert get_type_hints(compute.ServerArgs.__init__)["logins"] == logins(compute.LoginArgs)
    assert get_type_hints(compute.ServerArgs.logins.fget)["return"] == logins(compute.LoginArgs)
    either = Union[compute.LoginArgs, compute.LoginArgsDict]
    assert get_type_hints(compute.Server._internal_init)["logins"] == logins(either)
    priority = get_type_hints(compute.Server.priority.fget)["return"]
    assert priority == Output[Optional[compute.Priority]]
    assert get_type_hints(compute.LoginArgsDict)["user_name"] == resolved(Input[str])
    assert get_type_hints(compute.Server.get)["return"] is compute.Server
    result = get_type_hints(showcase.Site.get_kubeconfig)["return"]
    assert result == Output[showcase.Site.GetKubeconfigResult]


def test_only_a_reply_may_have_a_value_that_an_enum_lacks(showcase, engine):
    engine.reply = {"priority": 7}
    assert engine.value(showcase.compute.Server("s", image_id="i", size="s").priority) == 7
    with pytest.raises(ValueError, match="7 is not a valid Priority"):
        showcase.compute.Priority(7)


def test_a_component_takes_a_dict(showcase):
    (login,) = analyze(Input[showcase.compute.LoginArgsDict]).values()
    assert login.description == "An account on a server."
    assert {name: (it.type.value, it.optional) for name, it in login.properties.items()} == {
        "userName": ("string", False),
        "password": ("string", True),
        "shell": ("string", True),
    }


def test_a_component_takes_dicts_that_hold_each_other(sdk):
    a = sdk(chain({"A": "B", "B": "C", "C": "B"}))
    types = analyze(a.AArgsDict)
    assert {name: it.properties["next"].items.ref for name, it in types.items()} == {
        "AArgsDict": "#/types/mine:index:BArgsDict",
        "BArgsDict": "#/types/mine:index:CArgsDict",
        "CArgsDict": "#/types/mine:index:BArgsDict",
    }
    links = resolved(Input[Optional[Sequence[Input[a.BArgsDict]]]])
    assert get_type_hints(a.CArgsDict) == {"next": links}


def test_a_long_chain_of_dicts_resolves(sdk):
    a = sdk(chain({f"L{index}": f"L{(index + 1) % 300}" for index in range(300)}))
    for index in range(299):
        hint = get_type_hints(getattr(a, f"L{index}ArgsDict"))["next"]
        assert hint == resolved(
            Input[Optional[Sequence[Input[getattr(a, f"L{index + 1}ArgsDict")]]]]
        )
