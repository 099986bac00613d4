"""Has a reader's code checked in the worker of static/js/check/sandbox.js."""

import asyncio
import json

from wordle.checker.verdict import Verdict
from wordle.checker.wording import report
from wordle.web.dom import host
from wordle.web.protocols import Element, Outcome

_LONGEST_CAUSE = 300


class SandboxRunner:
    """Making one starts the first worker, so that it is ready by the time the reader is."""

    def __init__(self, bar: Element) -> None:
        self._bar = bar
        self._sandbox = asyncio.ensure_future(host.openSandbox())

    async def __call__(self, code: str, function: str | None) -> Verdict:
        """Cancelling this ends the worker."""
        sandbox = await asyncio.shield(self._sandbox)
        run = sandbox.run(json.dumps([code, function]), self._bar)
        try:
            return _verdict(await run.outcome)
        finally:
            run.stop()


def _verdict(outcome: Outcome) -> Verdict:
    if outcome.ending == "timeout":
        return Verdict.timed_out(float(outcome.text))
    if outcome.ending == "crashed":
        cause = outcome.text.strip().rpartition("\n")[2]  # A traceback ends with its cause.
        return Verdict.crashed(cause[:_LONGEST_CAUSE])
    try:
        verdict = Verdict.from_json(outcome.text)
        str(report(verdict))
    except Exception:  # The reader's code shares the worker, and may have spoiled its reply.
        return Verdict.crashed()
    return verdict
