"""The studio: printkit in a browser, served to this computer alone.

A request passes `guards`, and `app` hands it to a view: `home`, `printable_page`, `previews`,
`downloads`, `uploads`, `assets`, or one of `editors`. A view reads and writes files through
`workspace`, and has `worker_pool` run whatever lays pages out: the `tasks`, on a `print_order`.
Every form is drawn by static/form/, from the `controls` that declared fields give.
"""
