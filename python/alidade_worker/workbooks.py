"""Writes one sheet of a workbook as CSV, each cell as a spreadsheet shows it but for rounding."""

from __future__ import annotations

import csv
import posixpath
import re
import zipfile
from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import cache, cached_property
from itertools import islice
from typing import Any
from xml.etree.ElementTree import fromstring, iterparse

from osgeo import gdal

from .gdal_calls import configured

# A row's number, its cells, and the columns in which it holds a typed number.
Row = tuple[int, list[str], list[int]]
BUILT_IN_FORMATS = {
    **dict.fromkeys([14, 15, 16, 17, 22, *range(27, 32), 34, 35, 36, *range(50, 59)], "y"),
    **dict.fromkeys([18, 19, 20, 21, 32, 33, 45, 46, 47], "h"),
}
MOST_NOTES = 30
MERGED = re.compile(rb'mergeCell ref="([A-Z]+)(\d+):[A-Z]+(\d+)"')


def _tag(element: Any) -> str:
    return str(element.tag.rpartition("}")[2])


def _text(element: Any) -> str:
    """The runs of a string, without the phonetic guides that Japanese text carries."""
    runs = (run for part in element if _tag(part) != "rPh" for run in part.iter() if _tag(run) == "t")
    return re.sub(r"_x(00[01][\dA-F]|005F)_", lambda code: chr(int(code[1], 16)), "".join(r.text or "" for r in runs))


@cache
def _column(letters: str) -> int:
    return sum((ord(letter) - 64) * 26**place for place, letter in enumerate(reversed(letters))) - 1


def _shown_as(code: str) -> str:
    """What a number format makes of a number: a date, a time, a code padded with zeros, or nothing special."""
    bare = re.sub(r'"[^"]*"|[\\_*].|\[(?![hms]+\])[^]]*\]|general', "", code.lower())
    if re.search("[yd]", bare) or ("m" in bare and not re.search("[hs]", bare)):
        return "date"
    return "time" if re.search("[hs]", bare) else bare if re.fullmatch("00+", bare) else ""


class Xlsx:
    """GDAL holds a whole sheet in memory, and knows nothing of the 1904 calendar, hidden sheets or merged cells."""

    def __init__(self, path: str) -> None:
        self.archive = zipfile.ZipFile(path)
        self.uncalculated: str | None = None
        main = next(iter(self._links("", "officeDocument").values()))
        book = fromstring(self.archive.read(main))
        self.main, parts = main, self._links(main, "worksheet")
        self.sheets: dict[str, str] = {}
        self.hidden: set[str] = set()
        for sheet in book.iterfind("{*}sheets/{*}sheet"):
            link = next(value for key, value in sheet.attrib.items() if key.endswith("}id"))
            if link in parts:
                self.sheets[sheet.attrib["name"]] = parts[link]
            if sheet.get("state", "visible") != "visible":
                self.hidden.add(sheet.attrib["name"])
        self.from_1904 = any(one.get("date1904") in ("1", "true") for one in book.iterfind("{*}workbookPr"))

    def _links(self, part: str, kind: str) -> dict[str, str]:
        folder, name = posixpath.split(part)
        links = fromstring(self.archive.read(posixpath.join(folder, "_rels", f"{name}.rels")))
        paths = {
            link.attrib["Id"]: posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/")
            for link in links
            if link.attrib["Type"].endswith(f"/{kind}")
        }
        return {link: path for link, path in paths.items() if path in self.archive.namelist()}

    def _elements(self, part: str, name: str, holder: str) -> Iterator[Any]:
        """Each element of a long list, let go of once it has been read."""
        with self.archive.open(part) as stream:
            events = iterparse(stream, ("start", "end"))
            _, parent = next(events)
            space = parent.tag[: -len(_tag(parent))]
            name, holder = space + name, space + holder
            for event, element in events:
                if element.tag == holder:
                    parent = element
                elif element.tag == name and event == "end":
                    yield element
                    parent.clear()

    @cached_property
    def strings(self) -> list[str]:
        parts = self._links(self.main, "sharedStrings").values()
        return [_text(string) for part in parts for string in self._elements(part, "si", "sst")]

    @cached_property
    def styles(self) -> dict[str, str]:
        for part in self._links(self.main, "styles").values():
            styles = fromstring(self.archive.read(part))
            own = styles.iterfind("{*}numFmts/{*}numFmt")
            codes = {**BUILT_IN_FORMATS, **{int(one.attrib["numFmtId"]): one.attrib["formatCode"] for one in own}}
            formats = (int(style.get("numFmtId", 0)) for style in styles.iterfind("{*}cellXfs/{*}xf"))
            return {str(index): _shown_as(codes.get(code, "")) for index, code in enumerate(formats)}
        return {}

    def _number(self, stored: str, shown_as: str) -> str:
        value = float(stored)
        if shown_as == "time" and 0 <= value < 366:
            minutes, seconds = divmod(round(value * 86_400), 60)
            return f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
        if shown_as in ("date", "time") and 0 <= value < 2_900_000:
            # Excel counts a 29 February 1900, which never was.
            start = datetime(1904, 1, 1) if self.from_1904 else datetime(1899, 12, 31 if value < 60 else 30)
            return (start + timedelta(milliseconds=round(value * 86_400_000))).isoformat().removesuffix("T00:00:00")
        if not value.is_integer() or abs(value) >= 1e21:
            return repr(value)
        whole = stored if stored.lstrip("-").isdigit() else str(int(value))
        return whole.zfill(len(shown_as)) if shown_as.startswith("0") else whole

    def _merged_down(self, part: str) -> dict[tuple[int, int], int]:
        """The last row of each merged block, by its first row and column. They are listed after all the cells."""
        blocks, carried = {}, b""
        with self.archive.open(part) as stream:
            while chunk := stream.read(1 << 20):
                for letters, first, last in MERGED.findall(carried + chunk):
                    blocks[int(first), _column(letters.decode())] = int(last)
                carried = chunk[-64:]
        return blocks

    def rows(self, name: str, merged: bool = False) -> Iterator[Row]:
        """With `merged`, a label that spans several rows is given to each; a number is not, as sums would grow."""
        blocks = self._merged_down(self.sheets[name]) if merged else {}
        spanning: dict[int, tuple[int, str]] = {}
        number, self.uncalculated = 0, None
        for row in self._elements(self.sheets[name], "row", "sheetData"):
            number, column = int(row.get("r", number + 1)), -1
            cells, numbers, space = {}, [], row.tag[:-3]
            for cell in row:
                place, kind = cell.get("r"), cell.get("t", "n")
                column = _column(place.rstrip("0123456789")) if place else column + 1
                value = cell.findtext(space + "v")
                if kind == "inlineStr":
                    value = "".join(_text(string) for string in cell.iterfind(space + "is"))
                elif not value:
                    if (value is None or kind == "n") and cell.find(space + "f") is not None:
                        self.uncalculated = self.uncalculated or place or f"row {number}"
                elif kind == "s":
                    value = self.strings[int(value)]
                elif kind == "n":
                    value = self._number(value, self.styles.get(cell.get("s", "0"), ""))
                    numbers.append(column)
                if value:
                    cells[column] = value
                    if (number, column) in blocks and (kind != "n" or ":" in value or "-" in value[1:]):
                        spanning[column] = blocks[number, column], value
            if cells:
                cells = {**{at: text for at, (last, text) in spanning.items() if number <= last}, **cells}
                yield number, [cells.get(at, "") for at in range(max(cells) + 1)], numbers


class OtherWorkbook:
    """OpenDocument and Excel 97 workbooks, whose cells GDAL gives as text."""

    def __init__(self, path: str) -> None:
        self.book = gdal.OpenEx(path, gdal.OF_VECTOR, allowed_drivers=["ODS", "XLS"])
        self.sheets = [self.book.GetLayer(index).GetName() for index in range(self.book.GetLayerCount())]
        self.hidden: set[str] = set()
        self.uncalculated = None

    def rows(self, name: str, merged: bool = False) -> Iterator[Row]:
        for number, row in enumerate(self.book.GetLayerByName(name), 1):
            cells = [row.GetFieldAsString(index) for index in range(row.GetFieldCount())]
            if any(cells):
                yield number, cells, [at for at, cell in enumerate(cells) if re.fullmatch(r"-?\d+(\.\d*[1-9])?", cell)]


def _is_prose(rows: Iterator[Row]) -> bool:
    """A cover or a page of notes: a few lines of text, each in one cell."""
    lines = list(islice(rows, MOST_NOTES + 1))
    return len(lines) <= MOST_NOTES and all(sum(map(bool, cells)) == 1 and not numbers for _, cells, numbers in lines)


def _write(rows: Iterator[Row], output: str) -> list[int]:
    """Rows keep their numbers, so that a message's line is the sheet's. Returns the columns that hold numbers."""
    numeric: set[int] = set()
    written = 0
    with open(output, "w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file, lineterminator="\n")
        for number, cells, numbers in rows:
            file.write("\n" * min(number - written - 1, 1 << 20))
            writer.writerow(cells)
            numeric.update(numbers)
            written = number
    return sorted(numeric)


def export_sheet(path: str, layer: str | None, output: str, max_rows: int, max_bytes: int) -> dict[str, Any] | None:
    """Writes the sheet named, or else the only one on view that holds a table. None if the book is too large."""
    parts = []
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            parts = archive.infolist()
    if sum(part.file_size for part in parts) > max_bytes:
        return None
    as_text = {"HEADERS": "DISABLE", "FIELD_TYPES": "STRING"}
    with configured(**{f"OGR_{kind}_{key}": as_text[key] for kind in ("ODS", "XLS") for key in as_text}):
        is_xlsx = any(re.fullmatch(r"xl/workbook\d*\.xml", part.filename) for part in parts)
        book = Xlsx(path) if is_xlsx else OtherWorkbook(path)
        filled = [name for name in book.sheets if next(book.rows(name), None)]
        shown = [name for name in filled if name not in book.hidden] or filled
        tables = [name for name in shown if not _is_prose(book.rows(name))] if len(shown) > 1 else shown
        shown = tables if len(tables) == 1 else shown
        chosen = layer if layer in filled else shown[0] if layer is None and len(shown) == 1 else None
        if chosen is None:
            return {"sheets": filled if layer else shown}
        rows = book.rows(chosen, merged=True)
        numeric = _write(islice(rows, max_rows), output)
        cut_short = next(rows, None) is not None
        return {
            "sheets": filled,
            "chosen": chosen,
            "numeric_columns": numeric,
            "cut_short": cut_short,
            "uncalculated": book.uncalculated,
        }


METHODS: list[Any] = [export_sheet]
