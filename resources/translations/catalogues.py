"""Keeps the gettext catalogues beside this file in step with the sources.

    catalogues.py refresh [CODE]   adds new texts and drops old ones; with a code, starts that language too
    catalogues.py check            fails on a missing, stale or malformed translation
    catalogues.py web FILE         writes the player's words as rows of a C++ table
"""

import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import polib  # type: ignore[import]

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
# The command line and the manual's reference are English only.
ENGLISH_ONLY = ("editor/cli/", "editor/export/Reference.")
WEB_FOLDERS = ("gamecore/screens", "player/web/core")
KEYWORDS = ("tr", "tr:1,2c", "localized", "localizedIn:1c,2", "translatable", "failure", "field:3", "argument:3")
# Names that files store in English, and that are translated when shown. Each literal in a match is one.
STORED_NAMES = {
    "setting": r'\b(?:field|argument)(?:<[^>(]*>)?\(\s*("\w+"),',
    "choice": r"\.choices\s*=\s*(?:Names\s*)?\{([^}]*)\}",
    "unit": r'\.unit\s*=\s*("[^"]*")',
}

# A context, an English text, and the files that have it.
FoundText = tuple[str | None, str, list[str]]


def sources(folders: tuple[str, ...]) -> list[str]:
    paths = (path for folder in folders for path in (ROOT / folder).rglob("*") if path.suffix in (".cpp", ".h"))
    return sorted(name for path in paths if not (name := path.relative_to(ROOT).as_posix()).startswith(ENGLISH_ONLY))


def marked_texts(files: list[str]) -> Iterator[FoundText]:
    """The texts that xgettext finds."""
    options = ["--c++", "--from-code=UTF-8", "--add-location=file", "--output=-", "--keyword="]
    command = ["xgettext", *options, *(f"--keyword={keyword}" for keyword in KEYWORDS), *files]
    for entry in polib.pofile(subprocess.run(command, cwd=ROOT, check=True, capture_output=True).stdout.decode()):
        yield entry.msgctxt, entry.msgid, [file for file, _ in entry.occurrences]


def stored_names(files: list[str]) -> Iterator[FoundText]:
    for file in files:
        code = (ROOT / file).read_text(encoding="utf-8")
        for context, pattern in STORED_NAMES.items():
            for name in re.findall(r'"([^"]*)"', " ".join(re.findall(pattern, code))):
                yield context, name, [file]


def tutorial_prose() -> Iterator[FoundText]:
    for path in sorted(ROOT.glob("resources/tutorials/*.json")):
        tutorial = json.loads(path.read_bytes())
        for part in [tutorial, *tutorial["steps"]]:
            for key in ("title", "text"):
                yield None, part.get(key, ""), [path.relative_to(ROOT).as_posix()]


def template() -> polib.POFile:
    files = sources(("editor", "gamecore", "player"))
    places: dict[tuple[str | None, str], set[str]] = {}
    for context, text, found_in in [*marked_texts(files), *stored_names(files), *tutorial_prose()]:
        # A bare pattern such as "{}: {}" needs no translation, unless a context says that its order may change.
        if re.search("[A-Za-z“]", re.sub(r"\{[^}]*\}", "", text)) or (context and "{" in text):
            places.setdefault((context, text), set()).update(found_in)
    result = polib.POFile()
    result.metadata = {"Content-Type": "text/plain; charset=UTF-8"}
    for (context, text), files_with_it in places.items():
        occurrences = [(file, "") for file in sorted(files_with_it)]
        result.append(polib.POEntry(msgctxt=context, msgid=text, occurrences=occurrences))
    return result


def placeholders(text: str) -> list[str]:
    """What a translation must keep, in any order. "{} {}" counts as "{0} {1}"; mixing those forms is a fault."""
    fields = re.findall(r"\{([^{}]*)\}", text.replace("{{", "").replace("}}", ""))
    if all(field.partition(":")[0] == "" for field in fields):
        fields = [f"{index}{field}" for index, field in enumerate(fields)]
    return sorted({*fields, *re.findall(r"%\d", text)}) + sorted(re.findall(r"[][{}\t]|&(?=\w)", text))


def faults(path: Path, wanted: set[tuple[str | None, str]]) -> Iterator[str]:
    entries = {(entry.msgctxt, entry.msgid): entry for entry in polib.pofile(str(path))}
    for key in sorted(wanted | entries.keys(), key=str):
        if key not in wanted:
            yield f"stale: {key[1]!r}"
        elif key not in entries or not entries[key].translated():
            yield f"missing: {key[1]!r}"
        elif placeholders(key[1]) != placeholders(entries[key].msgstr):
            yield f"placeholders differ: {key[1]!r}"


def check() -> int:
    wanted = {(entry.msgctxt, entry.msgid) for entry in template()}
    found = [f"{path.name}: {fault}" for path in sorted(HERE.glob("*.po")) for fault in faults(path, wanted)]
    print("\n".join([*found, "Run ./dev translate, and fill in the gaps."]) if found else f"{len(wanted)} texts")
    return 1 if found else 0


def refresh(new_codes: list[str]) -> None:
    with tempfile.NamedTemporaryFile(suffix=".pot") as pot:
        template().save(pot.name)
        for code in new_codes:
            subprocess.run(["msginit", "--no-translator", "-l", f"{code}.UTF-8", "-i", pot.name], cwd=HERE, check=True)
        for path in HERE.glob("*.po"):
            subprocess.run(["msgmerge", "--quiet", "--update", "--backup=none", path, pot.name], check=True)
            subprocess.run(["msgattrib", "--no-obsolete", "--width=120", "-o", path, path], check=True)


def write_web_table(output: Path) -> None:
    wanted = {(context, text) for context, text, _ in marked_texts(sources(WEB_FOLDERS))}
    rows = [
        json.dumps([path.stem, entry.msgctxt or "", entry.msgid, entry.msgstr], ensure_ascii=False)[1:-1]
        for path in sorted(HERE.glob("*.po"))
        for entry in polib.pofile(str(path)).translated_entries()
        if (entry.msgctxt, entry.msgid) in wanted
    ]
    output.write_text("".join(f"{{{row}}},\n" for row in rows), encoding="utf-8")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["refresh", *codes]:
            refresh(codes)
        case ["check"]:
            sys.exit(check())
        case ["web", file]:
            write_web_table(Path(file))
        case _:
            sys.exit(__doc__)
