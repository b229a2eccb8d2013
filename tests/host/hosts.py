"""Runs code on the browser's host: in the built site's Python, under Node."""

from inspect import getsource
from textwrap import dedent


def in_browser(pyodide, function, *arguments):
    """The function's result. Only its source is sent, so it must import all that it uses."""
    program = f"{dedent(getsource(function))}\n{function.__name__}(*arguments)"
    return pyodide.run(program, arguments=arguments)
