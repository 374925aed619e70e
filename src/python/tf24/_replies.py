"""Finds the text of a reply, in the shapes that trainers pass. tf24-formats(5) gives the rule."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

_ASSISTANTS = ("assistant", "gpt", "model", None)
_THINKING = ("reasoning", "thinking", "redacted_thinking")


def unboxed(value: Any) -> Any:
    """Python's own lists, dicts and numbers in place of those of numpy and Arrow."""
    for method in ("as_py", "to_pylist", "tolist"):
        if hasattr(value, method):
            return getattr(value, method)()
    return value


def _field(message: object, *names: str) -> Any:
    """The first that is there. None is not, since a table gives every row all its columns."""
    for name in names:
        value = message.get(name) if isinstance(message, Mapping) else getattr(message, name, None)
        if value is not None:
            return unboxed(value)
    return None


def _word(item: object, *names: str) -> str | None:
    word = _field(item, *names)
    return None if word is None else str(getattr(word, "value", word)).lower()


def _is_part(item: object) -> bool:
    return _word(item, "role", "from") is None and _word(item, "type") not in (None, "message")


def _pieces(content: object, is_thought: bool = False) -> Iterator[tuple[bool, str]]:
    """Each text in a str, a part or a list of those, and whether it is thinking."""
    if isinstance(content, str):
        yield is_thought, content
    elif isinstance(content, (list, tuple)):
        for part in content:
            yield from _pieces(unboxed(part), is_thought)
    elif content is not None:
        is_thought = is_thought or (_word(content, "type") or "").startswith(_THINKING)
        yield from _pieces(_field(content, "text", "thinking", *(("content", "summary") if is_thought else ())),
                           is_thought)


def _pieces_of_message(message: object) -> list[tuple[bool, str]]:
    content = _field(message, "content", "value")
    if not isinstance(content, (str, list, tuple)) and (content is not None or _word(message, "role", "from") is None):
        raise TypeError(f"a reply is a str, a message with a content, or a list of messages; not {message!r:.80}")
    return [*_pieces(_field(message, "reasoning_content", "reasoning"), True), *_pieces(content)]


def _pieces_of_chat(reply: object) -> list[tuple[bool, str]]:
    """The assistant's last message, with the parts that stand just before it."""
    items = [unboxed(item) for item in (reply if isinstance(reply, (list, tuple)) else [reply])]
    messages = [i for i, item in enumerate(items) if not _is_part(item)]
    if items and not messages:
        return list(_pieces(items))
    said = [i for i in messages if _word(items[i], "role", "from") in _ASSISTANTS]
    if not said:
        raise TypeError("the chat has no message from the assistant")
    first = max((i + 1 for i in messages if i < said[-1]), default=0)
    return [*_pieces(items[first:said[-1]]), *_pieces_of_message(items[said[-1]])]


def text_of(reply: object, with_thinking: bool = False) -> str:
    """A str, or the text of a message or a chat. Thinking that came apart can be put before it, as if inline."""
    reply = unboxed(reply)
    if reply is None or isinstance(reply, str):
        return reply or ""
    pieces = _pieces_of_chat(reply)
    thinking = "".join(f"{text}\n" for is_thought, text in pieces if is_thought and with_thinking)
    return (thinking and f"<think>{thinking}</think>") + "".join(text for is_thought, text in pieces if not is_thought)
