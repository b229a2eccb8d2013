"""Editors for the user's own files.

`kinds` says which fields each kind of file has, and which pages show it. `open_files` and
`formats` turn a file into a form's values and back. Changed values are `drafts`, which wait in
`draft_store` until they are saved. The views are `editor_page` and `your_files`.
"""

from flask import Blueprint

from printkit.studio.editors import editor_page, your_files

blueprint = Blueprint("editors", __name__, url_prefix="/edit")
blueprint.register_blueprint(your_files.blueprint)
blueprint.register_blueprint(editor_page.blueprint)
