"""No module of the bridge comes to import itself, even by an import inside a function."""

import ast
from graphlib import TopologicalSorter
from importlib.util import resolve_name

from tests.solving import ROOT

BRIDGE = ROOT / "bridge"
PATHS = {".".join(path.relative_to(ROOT).with_suffix("").parts): path for path in BRIDGE.rglob("*.py")}


def run_time_imports(node):
    if isinstance(node, ast.ImportFrom) and node.level:
        yield node
    elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            yield from run_time_imports(child)


def imported_by(module):
    for node in run_time_imports(ast.parse(PATHS[module].read_text(encoding="utf-8"))):
        source = resolve_name("." * node.level + (node.module or ""), module.rpartition(".")[0])
        for name in node.names:
            places = (f"{source}.{name.name}", f"{source}.{name.name}.__init__", source, f"{source}.__init__")
            yield next(place for place in places if place in PATHS)


def test_there_is_no_import_circle():
    graph = {module: set(imported_by(module)) for module in PATHS}
    assert "bridge.engine.grounding" in graph["bridge.engine.dispatch"]
    TopologicalSorter(graph).prepare()  # a CycleError names the modules
