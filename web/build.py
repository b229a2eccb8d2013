"""Writes the studio as a folder of static files, for any file server."""

import argparse
import sys
from pathlib import Path

import first_screen
import offline
from destination import replacing
from file_system import python_files
from licences import licences_page
from runtime import runtime_files
from tools import WEB, BuildError, read_folder, write_folder


def write_site(site: Path) -> None:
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
            write_site(draft)
    except (BuildError, OSError) as error:
        sys.exit(f"Error: {error}")
    print(f"Wrote {folder}")


if __name__ == "__main__":
    main()
