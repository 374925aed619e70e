"""Finds the text of a reply, in the shapes that trainers pass. tf24-formats(5) gives the rule."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

_ASSISTANTS = ("assistant", "gpt", "model", "ai", None)
_TYPES_OF_SPEAKER = ("ai", "human", "system", "tool", "function")  # LangChain's
_THINKING = ("reasoning", "thinking", "redacted_thinking")
_TEXT_NAMES = ("content", "value", "parts")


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


def _speaker(item: object) -> str | None:
    kind = _word(item, "type")
    return _word(item, "role", "from") or (kind if kind in _TYPES_OF_SPEAKER else None)


def _is_thinking(item: object) -> bool:
    return ((_word(item, "type") or "").startswith(_THINKING) or _word(item, "thought") == "true"
            or _word(item, "channel") == "analysis")


def _is_part(item: object, is_in_list: bool) -> bool:
    """As opposed to a message."""
    kind = _word(item, "type")
    has_only_text = kind is None and is_in_list and _field(item, "text") is not None
    return _is_thinking(item) or (_speaker(item) is None and (has_only_text or kind not in (None, "message")))


def _pieces(content: object, is_thought: bool = False) -> Iterator[tuple[bool, str]]:
    """Each text in a str, a part or a list of those, and whether it is thinking."""
    if isinstance(content, str):
        yield is_thought, content
    elif isinstance(content, (list, tuple)):
        for part in content:
            yield from _pieces(unboxed(part), is_thought)
    elif content is not None and (is_thought or _is_thinking(content)):
        yield from _pieces(_field(content, "text", "thinking", *_TEXT_NAMES, "summary") or "", True)
    elif content is not None:
        yield from _pieces(_field(content, "text"))


def _pieces_of_message(message: object) -> list[tuple[bool, str]]:
    """A message whose content is None says nothing, as when it only calls a tool."""
    content = _field(message, *_TEXT_NAMES)
    if not isinstance(content, (str, list, tuple, type(None))):
        raise TypeError(f"the content of a message is a str or a list of parts, not {content!r:.80}")
    has_content = any(name in message if isinstance(message, Mapping) else hasattr(message, name)
                      for name in _TEXT_NAMES)
    return [*_pieces(_field(message, "reasoning_content", "reasoning", "thinking"), True),
            *_pieces(content), *([(False, "")] if has_content else [])]


def _pieces_of_chat(reply: object) -> list[tuple[bool, str]]:
    """The assistant's last message, with the parts that stand just before it. Without one, the parts at the end."""
    items = [unboxed(item) for item in (reply if isinstance(reply, (list, tuple)) else [reply])]
    messages = [i for i, item in enumerate(items) if not _is_part(item, isinstance(reply, (list, tuple)))]
    last = max((i for i in messages if _speaker(items[i]) in _ASSISTANTS), default=len(items))
    first = max((i + 1 for i in messages if i < last), default=0)
    if first == len(items):
        raise TypeError("the chat has no message from the assistant")
    pieces = [*_pieces(items[first:last]), *(_pieces_of_message(items[last]) if last < len(items) else [])]
    if not pieces:
        raise TypeError(f"a reply is a str, or a message with text in content, value or parts; not {reply!r:.80}")
    return pieces


def text_of(reply: object, with_thinking: bool = False) -> str:
    """A str, or the text of a message or a chat. Thinking that came apart can be put before it, as if inline."""
    reply = unboxed(reply)
    if reply is None or isinstance(reply, str):
        return reply or ""
    pieces = _pieces_of_chat(reply)
    thinking = "".join(f"{text}\n" for is_thought, text in pieces if is_thought and text and with_thinking)
    return (thinking and f"<think>{thinking}</think>") + "".join(text for is_thought, text in pieces if not is_thought)
