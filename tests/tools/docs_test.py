#!/usr/bin/env python3
"""Runs the docs' oddscope-cli examples and follows their links. Takes the path of oddscope-cli.

In a `console` block each `$ ` line must print the lines below it, where `…` stands for anything.
In an `sh` block each oddscope-cli command must be accepted.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CLI = Path(sys.argv.pop(1)).resolve()
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def shell(command, folder):
    environment = {**os.environ, "PATH": f"{CLI.parent}{os.pathsep}{os.environ['PATH']}"}
    return subprocess.run(command, shell=True, cwd=folder, env=environment, capture_output=True, encoding="utf-8")


def examples(page):
    """Each command, with what it prints or None."""
    for kind, block in re.findall(r"^```(console|sh)\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S):
        block = block.replace("\\\n", "").replace("build/bin/oddscope-cli", "oddscope-cli")
        if kind == "console":
            yield from re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.M)
        else:
            yield from ((line, None) for line in block.splitlines() if line.startswith("oddscope-cli"))


class DocsTest(unittest.TestCase):
    def test_commands_do_what_the_docs_show(self):
        commands = 0
        for page in PAGES:
            with tempfile.TemporaryDirectory() as folder:
                shutil.copytree(ROOT / "resources/examples", Path(folder, "resources/examples"))
                shutil.copytree(ROOT / "resources/examples", folder, dirs_exist_ok=True)
                for command, shown in examples(page):
                    commands += 1
                    with self.subTest(page=page.name, command=command):
                        done = shell(command, folder)
                        self.assertIn(done.returncode, (0, 1), done.stderr)
                        if shown is not None:
                            pattern = ".*".join(map(re.escape, shown.split("…")))
                            self.assertRegex(done.stdout, re.compile(rf"\A{pattern}\Z", re.S))
        self.assertGreater(commands, 10)

    def test_every_option_is_in_the_reference(self):
        reference = (ROOT / "docs/cli.md").read_text(encoding="utf-8")
        commands = re.findall(r"^  ([a-z]+) ", shell("oddscope-cli --help", ROOT).stdout, re.M)
        self.assertIn("compile", commands)
        for command in commands:
            self.assertIn(f"## {command}\n", reference)
            for option in re.findall(r"--[a-z-]+", shell(f"oddscope-cli {command} --help", ROOT).stdout):
                with self.subTest(command=command, option=option):
                    self.assertTrue(re.search(rf"`[^`]*{option}\b", reference))

    def test_links_lead_somewhere(self):
        for page in PAGES:
            prose = re.sub(r"^(`{3,}).*?^\1", "", page.read_text(encoding="utf-8"), flags=re.M | re.S)
            for target in re.findall(r"\]\((?!https?:)([^)#]+)", re.sub(r"`[^`\n]*`", "", prose)):
                with self.subTest(page=page.name, target=target):
                    self.assertTrue((page.parent / target).exists())


if __name__ == "__main__":
    unittest.main()
