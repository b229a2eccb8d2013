"""Compiles printkit's own templates to plainer Python than Jinja2 writes, which is much quicker.

They mean the same as in the sandbox, where they run beside a user's own, as long as nothing that
they call asks for Jinja2's context, and no `a if b` is tested for being defined.
"""

from functools import lru_cache

from jinja2 import Environment, nodes
from jinja2.compiler import CodeGenerator, Frame
from markupsafe import Markup, escape

_REMEMBERED, _LONGEST_REMEMBERED = 4096, 100
_escape_once = lru_cache(_REMEMBERED)(escape)


def escaped(value: object) -> str:
    """As `escape`, which copies even what is safe, and is slow for the short texts that recur."""
    if type(value) is Markup:
        return value
    if type(value) is str and len(value) <= _LONGEST_REMEMBERED:
        return _escape_once(value)
    return escape(value)


class _PlainCode(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import escaped as escape")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        if node.kwargs or node.dyn_args or node.dyn_kwargs or forward_caller:
            super().visit_Call(node, frame, forward_caller=forward_caller)
            return
        self.visit(node.node, frame)
        self.write("(")
        for argument in node.args:
            self.visit(argument, frame)
            self.write(", ")
        self.write(")")

    def visit_CondExpr(self, node: nodes.CondExpr, frame: Frame) -> None:
        # With no `else`, Jinja2 would make an Undefined each time, only to print nothing.
        node.expr2 = node.expr2 or nodes.Const("")
        super().visit_CondExpr(node, frame)


class PlainEnvironment(Environment):
    code_generator_class = _PlainCode
