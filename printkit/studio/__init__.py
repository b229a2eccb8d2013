"""The studio: printkit as web pages.

On a computer, `server` serves it to that computer alone, and `worker_pool` runs its tasks. In the
browser edition, `in_browser` takes the requests, and the tasks run in place.

A request passes `guards`, and `app` hands it to a view: `home`, `printable_page`, `previews`,
`downloads`, `uploads`, `assets`, or one of `editors`. A view reads and writes files through
`workspace`, and has its runner do whatever lays pages out: the `tasks`, on a `print_order`.
Every form is drawn by static/form/, from the `controls` that declared fields give.
"""
