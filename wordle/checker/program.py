"""Checks a program in any language. It is sent `ANSWER GUESS` lines, and prints a line for each."""

from functools import cache

from wordle.checker import process
from wordle.checker.channels import Extract
from wordle.checker.entries import Entry
from wordle.checker.judge import judge
from wordle.checker.pairs import Pairs
from wordle.checker.subject import RAISED, Style, Subject
from wordle.checker.verdict import Note, UncheckableError, Verdict, note
from wordle.checker.watchdog import TOTAL_SECONDS
from wordle.text.rows import digits

PATIENCE_SECONDS = 10.0  # Enough for a command that compiles first.


class Program(Subject):
    """Each batch of pairs is one run of the command."""

    def __init__(self, command: str, patience: float) -> None:
        # A program has no name, and no function to call.
        entry = Entry("", print, ("ANSWER", "GUESS"), "`{0} {1}`", print, pasteable=False)
        super().__init__(entry, lambda _: None, lambda *_: "")
        self._command, self._patience = command, patience
        self._replies = cache(self._ask)

    def outputs(self, pairs: Pairs, style: Style, extract: Extract) -> list[str]:
        columns = style._replace(lists=False).arguments(pairs.answers, pairs.guesses)
        try:
            replies = self._replies("".join(map("{} {}\n".format, *columns, strict=True)))
        except UncheckableError:
            if not style.upper:
                raise
            return [RAISED] * len(pairs.guesses)  # It need not accept capitals.
        return [
            extract(line, "", guess) for line, guess in zip(replies, pairs.guesses, strict=True)
        ]

    def call_text(self, answer: str, guess: str, style: Style) -> str:
        return super().call_text(answer, guess, style).replace("'", "")

    def _ask(self, text: str) -> list[str]:
        sent = text.count("\n")
        done = process.run(self._command, text, self._patience, lines=sent)
        if done.ending == "flood":
            raise UncheckableError(note("flood"))
        lines = done.output.splitlines()
        if len(lines) > sent:
            lines = self._without_extras(lines, sent)
        if len(lines) != sent:
            raise UncheckableError(self._complaint(done, sent, len(lines)))
        return lines

    def _without_extras(self, lines: list[str], sent: int) -> list[str]:
        """Leaves out blank lines, and what it prints with no input, such as a greeting."""
        lines = [line for line in lines if line.strip()]
        if len(lines) > sent:
            idle = set(process.run(self._command, "", self._patience).output.splitlines())
            lines = [line for line in lines if line not in idle]
        return lines

    def _complaint(self, done: process.Finished, sent: int, printed: int) -> Note:
        if done.ending == "slow":
            return note("timed-out", seconds=f"{TOTAL_SECONDS:g}")
        if done.ending == "silent" and printed < sent:
            return note("silent", seconds=f"{self._patience:g}")
        return note(
            "line-count", sent=sent, printed=printed, status=done.status, detail=done.complaint
        )


def check_command(command: str, patience: float = PATIENCE_SECONDS) -> Verdict:
    verdict = judge(Program(command, patience))
    if example := verdict.example:
        test = f"echo {example.answer} {example.guess} | {command}  # {digits(example.expected)}"
        return verdict._replace(test=test)
    return verdict
