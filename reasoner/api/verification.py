"""Re-checking saved answers."""

import os

from reasoner.answers.answer import Answer
from reasoner.answers.verify import Finding, VerifyAnswer, VerifyQuestion, what_is_established, why_unchecked
from reasoner.errors import InputError, Rejected, Undecided, one_line
from reasoner.formats.files import located, read_text
from reasoner.kernel.certificate import Verdict
from reasoner.kernel.json_form import from_json
from reasoner.kernel.verdict import establishes
from reasoner.limits import DEFAULT_TIMEOUT, time_limit
from reasoner.logic.evidence import Computation


def verify(*answers: Answer | str | os.PathLike[str], timeout: float = DEFAULT_TIMEOUT) -> VerifyAnswer:
    """Have the kernel re-check answers, their JSON texts, or the files that hold them.

    The verdict is no if any evidence fails, or else unknown if any answer has nothing to check.

    Args:
        answers: One or more, each an Answer, its JSON text or its path.
        timeout: The seconds, for all of them, after which the rest count as not checked.

    Raises:
        InputError: A file cannot be read, or is no certificate.
    """
    if not answers:
        raise InputError("There is nothing to verify.")
    with time_limit(timeout):
        try:
            results = tuple(_finding(answer, f"answer {n}") for n, answer in enumerate(answers, start=1))
        except InputError as error:
            # The message quotes the file's name and its content, and either may be a stranger's.
            raise InputError(one_line(str(error))) from None
    verdicts: list[Verdict] = ["no", "unknown", "yes"]
    verdict = next(verdict for verdict in verdicts if any(result.verdict == verdict for result in results))
    question = VerifyQuestion(files=tuple(result.file for result in results))
    return VerifyAnswer(question=question, verdict=verdict, evidence=Computation("kernel"), results=results)


def _finding(answer: Answer | str | os.PathLike[str], place: str) -> Finding:
    if isinstance(answer, Answer):
        text = answer.to_json()
    elif isinstance(answer, str) and answer.lstrip().startswith("{"):
        text = answer
    elif isinstance(answer, str | os.PathLike):
        # JSON cannot hold the bytes of a file's name that are not UTF-8.
        place, text = os.fspath(answer).encode(errors="backslashreplace").decode(), read_text(answer)
    else:
        raise InputError(f"Expected an Answer, its JSON text or its path, but got a {type(answer).__name__}.")
    try:
        with located(place):
            certificate = from_json(text, Answer.__subclasses__())
        if establishes(certificate):
            return Finding(place, "yes", what_is_established(certificate))
        return Finding(place, "unknown", why_unchecked(certificate))
    except Rejected as fault:
        return Finding(place, "no", str(fault))
    except Undecided as limit:
        return Finding(place, "unknown", str(limit))
