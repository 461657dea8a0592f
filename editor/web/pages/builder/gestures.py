"""A gesture on the mat, as static/js/gestures sends it."""

from editor.editing.gestures.gesture import Gesture, Target
from editor.errors import Unreadable
from editor.notation.layout import Spot
from editor.notation.words import read_name
from editor.web.pages.builder.sent import Sent


def read_gesture(sent: Sent) -> Gesture:
    to, lying = Sent(sent.get("to", dict, {})), Sent(sent.get("lying", dict, {}))
    place, card = to.text("place", ""), to.get("card", int, -1)
    return Gesture(
        sent.text("do", ""),
        sent.text("place", ""),
        _numbers(sent, "cards"),
        Target(
            place and read_name(place), to.text("way", "on"), None if card < 0 else card, _spot(to, "spot")
        ),
        sent.text("action", ""),
        sent.text("amount", "card"),
        sent.get("face_up", bool, False),
        sent.get("secretly", bool, False),
        sent.get("roughly", bool, False),
        {read_name(name): spot for name in lying.body if (spot := _spot(lying, name))},
    )


def shown_frame(sent: Sent) -> int | None:
    return max(0, sent.get("frame", int, 0)) or None


def _numbers(sent: Sent, key: str) -> tuple[int, ...]:
    numbers = tuple(sent.get(key, list, []))
    if not all(isinstance(number, int) and abs(number) < 1 << 31 for number in numbers):
        raise Unreadable(f"The request has no proper “{key}”.")
    return numbers


def _spot(sent: Sent, key: str) -> Spot | None:
    numbers = _numbers(sent, key)
    return (numbers[0], numbers[1]) if len(numbers) == 2 else None
