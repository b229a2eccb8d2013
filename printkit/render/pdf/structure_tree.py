"""The structure tree of a tagged file, and what else PDF/UA-1 asks of the file as a whole.

A print run has hundreds of elements to a page, so each is written out as soon as it is whole.
"""

from dataclasses import dataclass, field

from printkit.render.pdf.file import Entries, Name, PdfFile, Reference, references
from printkit.render.pdf.xmp import add_xmp


@dataclass(slots=True)
class Tag:
    """An element of the structure tree, such as a paragraph or a table's cell."""

    role: str
    number: int
    parent: int
    entries: str
    kids: list[str] = field(default_factory=list)


class StructureTree:
    """The tags of one file."""

    def __init__(self, file: PdfFile) -> None:
        self._file = file
        self._root: Entries = {"Type": Name("StructTreeRoot")}
        root = file.catalog["StructTreeRoot"] = file.add(self._root)
        self.document = Tag("Document", file.reserve(), root.number, "")
        self._parents: list[int] = []
        """By key: an annotation's element, or the array of a page's."""
        self._page = ""
        self._owners: list[int] = []
        """The element of each piece of the page's content, by its id."""
        self._open: list[Tag] = []

    def start_page(self, page: Reference) -> None:
        self._page = f"/Pg {page.number} 0 R"

    def add(self, role: str, parent: Tag, entries: str = "") -> Tag:
        """Adds an element that may get kids until the page ends."""
        element = Tag(role, self._file.reserve(), parent.number, entries)
        parent.kids.append(f"{element.number} 0 R")
        self._open.append(element)
        return element

    def add_content(self, element: Tag) -> str:
        """The operator that opens one more piece of the element's content."""
        content_id = len(self._owners)
        self._owners.append(element.number)
        element.kids.append(str(content_id))
        return f"/{element.role}<</MCID {content_id}>>BDC"

    def add_leaf(self, role: str, parent: Tag, entries: str = "") -> str:
        """As `add` and `add_content`, but quicker, for an element that has one piece."""
        number, content_id = self._file.reserve(), len(self._owners)
        self._owners.append(number)
        parent.kids.append(f"{number} 0 R")
        self._file.pack(
            number, f"<</S/{role}{entries}/P {parent.number} 0 R{self._page}/K {content_id}>>"
        )
        return f"/{role}<</MCID {content_id}>>BDC"

    def add_empty(self, role: str, parent: Tag, entries: str = "") -> None:
        """As `add`, but quicker, for an element that holds nothing."""
        number = self._file.reserve()
        parent.kids.append(f"{number} 0 R")
        self._file.pack(number, f"<</S/{role}{entries}/P {parent.number} 0 R>>")

    def key_for(self, number: int) -> int:
        """A new key that leads from an annotation back to the element of this number."""
        self._parents.append(number)
        return len(self._parents) - 1

    def add_annotation(self, element: Tag, number: int) -> None:
        element.kids.append(f"<</Type/OBJR/Obj {number} 0 R{self._page}>>")

    def _write(self, element: Tag, page: str) -> None:
        self._file.pack(
            element.number,
            f"<</S/{element.role}{element.entries}/P {element.parent} 0 R{page}"
            f"/K[{' '.join(element.kids)}]>>",
        )

    def end_page(self) -> int:
        """Writes the page's elements, and gives the key that leads from the page to them."""
        for element in self._open:
            self._write(element, self._page)
        self._file.pack(owners := self._file.reserve(), references(self._owners))
        self._open, self._owners = [], []
        return self.key_for(owners)

    def finish(self, title: str, author: str) -> None:
        self._write(self.document, "")
        parents = " ".join([f"{key} {number} 0 R" for key, number in enumerate(self._parents)])
        self._file.pack(parent_tree := self._file.reserve(), f"<</Nums[{parents}]>>")
        self._root |= {
            "K": [Reference(self.document.number)],
            "ParentTree": Reference(parent_tree),
            "ParentTreeNextKey": len(self._parents),
        }
        self._file.catalog["MarkInfo"] = {"Marked": True}
        add_xmp(self._file, title, author, {"pdfuaid:part": "1"})
