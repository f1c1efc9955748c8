"""Prints every instance of each exported diagram that is named, and how it ends."""

import itertools
import json
import runpy
import sys
from collections.abc import Callable
from pathlib import Path

Features = list[tuple[str, list[str]]]
Classify = Callable[[dict[str, str]], str | None]


def read_python(path: str) -> tuple[Features, Classify]:
    module = runpy.run_path(path)
    return module["FEATURES"], module["classify"]


def read_json(path: str) -> tuple[Features, Classify]:
    diagram = json.loads(Path(path).read_bytes())
    nodes = diagram["nodes"]
    states = {feature["name"]: feature["states"] for feature in diagram["features"]}
    reached = {diagram["root"]}.union(*(node.get("children", []) for node in nodes))
    assert reached == set(range(len(nodes)))

    def classify(instance: dict[str, str]) -> str | None:
        node = nodes[diagram["root"]]
        while "feature" in node:
            state = states[node["feature"]].index(instance[node["feature"]])
            node = nodes[node["children"][state]]
        decision: str | None = node["class"]
        return decision

    return list(states.items()), classify


def main() -> None:
    for path in sys.argv[1:]:
        features, classify = read_json(path) if path.endswith(".json") else read_python(path)
        for states in itertools.product(*(names for _, names in features)):
            instance = {name: state for (name, _), state in zip(features, states)}
            line = "".join(f"{name}={state};" for name, state in instance.items())
            sys.stdout.buffer.write(f"{line}{classify(instance)}\n".encode())


if __name__ == "__main__":
    main()
