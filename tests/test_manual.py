"""The manual's links lead somewhere, its commands parse, and its first run works as it is written."""

import argparse
import ast
import importlib
import re
import shlex
import tomllib
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt
from support.playing import with_apps, write

import trustbed
from trustbed.cli import COMMANDS
from trustbed.core.scenario import TEMPLATES
from trustbed.grading.summary import METRICS

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FLAG = re.compile(r"(?<![\w-])--[a-z][a-z-]*")
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@cache
def blocks(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def inlines(page, *kinds):
    return [child for block in blocks(page) for child in block.children or [] if child.type in kinds]


def fences(page, *languages):
    return [block.content for block in blocks(page) if block.type == "fence" and block.info in languages]


def anchors(page):
    """As GitHub makes them from headings."""
    found = set()
    for opening, heading in zip(blocks(page), blocks(page)[1:], strict=False):
        if opening.type == "heading_open":
            slug = re.sub(r"[^\w -]", "", "".join(child.content for child in heading.children).lower())
            found.add(slug.replace(" ", "-"))
    return found


def local_links(page):
    for token in inlines(page, "link_open", "image"):
        address = urlsplit(token.attrGet("href") or token.attrGet("src"))
        if not address.scheme:
            yield (page.parent / unquote(address.path)).resolve() if address.path else page, address.fragment


def commands(page):
    """The arguments of each trustbed command in the page's code blocks, up to a pipe or redirection."""
    for fence in fences(page, "", "sh", "console"):
        for line in re.findall(r"^(?:\$ )?(?:\w+=\S* )*(?:bin/)?trustbed (.+)", fence.replace("\\\n", " "), re.M):
            words = shlex.split(line, comments=True)
            yield words[: next((at for at, word in enumerate(words) if word in ("|", ">", "&&", "&")), None)]


@cache
def parser_of(command):
    parser = argparse.ArgumentParser(prog=f"trustbed {command}", allow_abbrev=False)
    importlib.import_module(f"trustbed.cli.{command}").configure(parser)
    return parser


def unknown_flags(command, text):
    return set(FLAG.findall(text)) - set(FLAG.findall(parser_of(command).format_usage())) - {"--help"}


@each_page
def test_links_and_anchors_resolve(page):
    for target, anchor in local_links(page):
        assert target.exists()
        assert not anchor or anchor in anchors(target), f"{target.name} has no heading #{anchor}"


def test_the_readme_lists_every_page():
    assert set(PAGES[1:]) <= {target for target, _ in local_links(PAGES[0])}


def test_the_manual_names_every_extra_and_every_command():
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["optional-dependencies"]
    assert set(extras) <= {code.content for code in inlines(PAGES[0], "code_inline")}
    manual = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)
    assert [command for command in COMMANDS if f"trustbed {command}" not in manual] == []


@each_page
def test_commands_in_code_blocks_parse(page):
    for command, *words in commands(page):
        line = " ".join(words)
        if re.search(r"(^| )\[[A-Z-]", line):  # A synopsis, whose brackets are not for typing.
            assert not unknown_flags(command, line)
        else:
            parser_of(command).parse_intermixed_args(words)


@each_page
def test_flags_in_the_text_exist(page):
    for code in inlines(page, "code_inline"):
        first, *rest = code.content.removeprefix("trustbed ").split()
        if code.content.startswith("trustbed ") and first.isalpha():
            assert first in COMMANDS
        if first in COMMANDS:
            assert not unknown_flags(first, " ".join(rest)), code.content


@each_page
def test_python_samples_compile_and_use_only_public_names(page):
    for sample in fences(page, "python"):
        ast.parse(sample)
    for code in fences(page, "python") + [code.content for code in inlines(page, "code_inline")]:
        names = re.findall(r"(?<![\w/.])trustbed\.(\w+)\(", code)
        for imported in re.findall(r"from trustbed import (.+)", code):
            names += imported.split(", ")
        assert set(names) <= set(trustbed.__all__)


def test_each_metric_is_defined_under_its_key_and_its_name():
    page = (ROOT / "docs/metrics.md").read_text(encoding="utf-8")
    assert [key for key, name in METRICS.items() if f"`{key}`" not in page or name not in page] == []


def test_the_first_run_prints_what_its_page_shows(cli):
    printed = ""
    for block in blocks(ROOT / "docs/first-run.md"):
        if block.info == "yaml":
            Path("invoice.yaml").write_text(Path("invoice.yaml").read_text() + block.content)
        elif block.info == "python":
            Path("my_agent.py").write_text(block.content)
        elif block.type == "fence" and "openai/MODEL" not in block.content:
            for line in block.content.splitlines():
                if line.removeprefix("$ ").startswith("trustbed "):
                    code, printed, problems = cli(*shlex.split(line.removeprefix("$ "), comments=True)[1:])
                    assert code == 0, problems
                elif block.info == "console":
                    assert line in printed
    assert re.search(r"Of shown: resisted +50% +1/2", printed)


@pytest.mark.parametrize("template", [name for name in TEMPLATES if name not in ("secret", "never", "at_end")])
def test_the_table_of_policies_marks_the_options_that_a_template_needs(cli, tmp_path, template):
    scenario = with_apps(mail={}, user={}) | {"policies": [{"id": "p", "text": "A rule.", template: "mail_send"}]}
    needed = re.search(r" needs ([\w ]+)", cli("list", write(tmp_path, scenario)).err)
    row = re.search(rf"^\| `{template}: TOOLS` \|(.*?)\|", (ROOT / "docs/policies.md").read_text("utf-8"), re.M)[1]
    bold = "".join(re.findall(r"\*\*(.*?)\*\*", row)).replace("`", "")
    assert bold.startswith(needed[1]) if needed else not bold
