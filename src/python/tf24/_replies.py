"""Finds the text of a reply, in the shapes that trainers pass. tf24-formats(5) gives the rule."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

_ASSISTANTS = ("assistant", "gpt", "model")
_ABSENT = object()


def unboxed(value: Any) -> Any:
    """Python's own lists, dicts and numbers in place of those of numpy and Arrow."""
    for method in ("as_py", "to_pylist", "tolist"):
        if hasattr(value, method):
            return getattr(value, method)()
    return value


def _field(message: object, *names: str) -> Any:
    """The first that is not None, since a table gives every row all its columns."""
    found = _ABSENT
    for name in names:
        value = message.get(name, _ABSENT) if isinstance(message, Mapping) else getattr(message, name, _ABSENT)
        if value is not _ABSENT and value is not None:
            return unboxed(value)
        found = None if value is None else found
    return found


def _is_from_assistant(message: object) -> bool:
    speaker = _field(message, "role", "from")
    return speaker is _ABSENT or speaker is None or str(getattr(speaker, "value", speaker)).lower() in _ASSISTANTS


def text_of(reply: object) -> str:
    """A str, or the content of a message, or that of the assistant's last message in a chat."""
    reply = unboxed(reply)
    if reply is None or isinstance(reply, str):
        return reply or ""
    said = [message for message in map(unboxed, reply if isinstance(reply, (list, tuple)) else [reply])
            if _is_from_assistant(message)]
    if not said:
        raise TypeError("the chat has no message from the assistant")
    content = _field(said[-1], "content", "value")
    if isinstance(content, (list, tuple)):
        texts = (part if isinstance(part, str) else _field(part, "text") for part in content)
        return "".join(text for text in texts if isinstance(text, str))
    if content is None or isinstance(content, str):
        return content or ""
    raise TypeError(f"a reply is a str, a message with a content, or a list of messages; not {reply!r:.80}")
