"""The JSON Schema of one rules file, for completion in editors."""

from typing import Any

from stealthbook.loading.folders import FORMAT
from stealthbook.loading.precedence import AMENDS
from stealthbook.loading.shape import LOADERS_OWN, adapter
from stealthbook.loading.short_forms import SHORT_FORMS

_FILES_OWN = {
    "format": {"const": FORMAT, "description": "The version of the rules format."},
    "section": {"type": "string", "description": "The section of this file's rules."},
    "drop": {
        "type": ["array", "string"],
        "items": {"type": "string"},
        "description": "The ids of the parent's rules to leave out.",
    },
}
_AMENDS = {"const": True, "description": "It changes the parent's rule, later additions included."}


def file_schema() -> dict[str, Any]:
    """The JSON Schema of a rules file.

    A file may be one of several, or a patch: nothing is required, and `null` removes.
    """
    models = adapter(described=True).json_schema()["$defs"]
    del models["NumberUses"], models["Quote"]  # The loader's own.
    for model in models.values():
        model.pop("required", None)
        model["additionalProperties"] = False
        model["properties"] = {
            name: _as_patch(property_schema)
            for name, property_schema in model["properties"].items()
            if name not in LOADERS_OWN
        }
    models["Input"]["properties"] |= _short_forms(models)
    models["Rule"]["properties"][AMENDS] = _AMENDS
    schema: dict[str, Any] = models.pop("Ruleset")
    schema["properties"] |= _FILES_OWN
    dialect = "https://json-schema.org/draft/2020-12/schema"
    return {"$schema": dialect} | schema | {"title": "Stealthbook rules", "$defs": models}


def _short_forms(models: dict[str, Any]) -> dict[str, Any]:
    own_id = {"type": "string", "description": "Left out: the switch's name, with hyphens."}
    forms = {
        form: {
            "type": "object",
            "description": f"A switch's own entry of `{SHORT_FORMS[form]}`.",
            "properties": {"id": own_id} | models[model]["properties"],
            "additionalProperties": False,
        }
        for form, model in {"modifier": "Modifier", "dice": "DiceRule", "change": "Change"}.items()
    }
    waives = "The ids of the modifiers that this switch sets to 0."
    return forms | {"waives": {"type": "array", "items": {"type": "string"}, "description": waives}}


def _as_patch(schema: dict[str, Any]) -> dict[str, Any]:
    notes: dict[str, Any] = {
        key: schema[key] for key in ("description", "default") if key in schema
    }
    forms = schema.get("anyOf") or [
        {key: value for key, value in schema.items() if key not in notes}
    ]
    forms = [_as_written(form) for form in forms if form.get("type") != "null"]
    return {"anyOf": [*forms, {"type": "null"}], **notes}


def _as_written(schema: dict[str, Any]) -> dict[str, Any]:
    """A schema that allows what people write.

    A bare number is text too, as in `amount: -5` or `page: 106`.
    """
    schema = {key: value for key, value in schema.items() if key != "title"}
    if schema.get("type") == "string" and "enum" not in schema:
        schema["type"] = ["string", "number"]
    if "items" in schema:
        schema["items"] = _as_written(schema["items"])
    if isinstance(schema.get("additionalProperties"), dict):
        schema["additionalProperties"] = _as_patch(schema["additionalProperties"])
    return schema
