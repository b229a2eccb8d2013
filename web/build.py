"""Writes the studio as a folder of static files, for any file server."""

import argparse
import sys
from pathlib import Path

import cache
from destination import replacing
from tools import CHECKOUT, WEB, BuildError, read_folder, run, write_folder

_OLDEST_NODE = 20


def _check_node() -> None:
    version = run("node", "--version").strip()
    if int(version.removeprefix("v").partition(".")[0]) < _OLDEST_NODE:
        raise BuildError(f"Node.js is {version}. Install Node.js {_OLDEST_NODE} or later.")


def write_site(site: Path) -> None:
    # The first screen must come from the printkit that is packed, whichever one is installed.
    sys.path.insert(0, str(CHECKOUT))
    import first_screen
    import offline
    from file_system import python_files
    from licences import licences_page
    from runtime import runtime_files

    write_folder(site, read_folder(WEB / "site"))
    write_folder(site, {"licences.html": licences_page()})
    write_folder(site, runtime_files(python_files()))
    first_screen.write(site)
    offline.write(site)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", metavar="DIR", type=Path, help="new, empty or an earlier build")
    folder = parser.parse_args().folder.resolve()
    try:
        with replacing(folder) as draft:
            _check_node()
            write_site(draft)
            cache.drop_unused()
    except ModuleNotFoundError as error:
        sys.exit(f"Error: {error.name} is missing. Install printkit first: pip install -e .")
    except (BuildError, OSError) as error:
        sys.exit(f"Error: {error}")
    print(f"Wrote {folder}")


if __name__ == "__main__":
    main()
