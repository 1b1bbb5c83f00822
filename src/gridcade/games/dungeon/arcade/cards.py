"""An altar's or a shop's cards, shown in place of the world."""

from textwrap import wrap

from gridcade.core.geometry import Rect
from gridcade.engine.canvas import LINE, Canvas
from gridcade.engine.palette import Color
from gridcade.games.dungeon.arcade.adventurer import Adventurer
from gridcade.games.dungeon.arcade.offers import Card, Offer
from gridcade.games.dungeon.arcade.things import ICONS

HEIGHT, WIDEST, GAP = 28, 22, 2
_WORDS = {
    "altar": ("Choose one relic", "←→ choose   Space take it   X not yet"),
    "shop": ("What will it be?", "←→ choose   Space buy   X leave"),
}


def draw_offer(canvas: Canvas, offer: Offer, hero: Adventurer) -> None:
    canvas.fill(Color.INK, 0, LINE, canvas.width, canvas.height - LINE)
    middle, top = canvas.width // 2, (canvas.height - HEIGHT) // 4 * LINE
    heading, keys = _WORDS[offer.kind]
    _banner(canvas, heading, top - 2 * LINE, Color.YELLOW)
    _banner(canvas, keys, top + HEIGHT + LINE, Color.MIST)
    draw_relics_held(canvas, hero, top + HEIGHT + 2 * LINE)

    pitch = min(WIDEST + GAP, canvas.width // len(offer.cards)) // 2 * 2
    left = middle - (pitch * len(offer.cards) - GAP) // 2
    for number, card in enumerate(offer.cards):
        frame = Rect(left + number * pitch, top, pitch - GAP, HEIGHT)
        _draw_card(canvas, card, frame, hero, chosen=number == offer.chosen)


def draw_relics_held(canvas: Canvas, hero: Adventurer, y: int) -> None:
    if held := ", ".join(relic.value.title for relic in hero.relics):
        for row, line in enumerate(wrap(f"You carry: {held}", canvas.width - 4)):
            _banner(canvas, line, y + row * LINE, Color.SKY)


def _banner(canvas: Canvas, words: str, y: int, color: int) -> None:
    canvas.text(f" {words} ", canvas.width // 2, y, color, background=Color.INK, align="center")


def _draw_card(canvas: Canvas, card: Card, frame: Rect, hero: Adventurer, *, chosen: bool) -> None:
    rim, glyph = (Color.YELLOW, "#") if chosen else (Color.SLATE, ".")
    canvas.fill(rim, *frame, glyph=glyph)
    canvas.fill(Color.NIGHT, frame.x + 1, frame.y + 1, frame.width - 2, frame.height - 2)
    for y in frame.y, frame.bottom - 1:  # Without colour, the inside has taken their whole line.
        canvas.fill(rim, frame.x, y, frame.width, 1, glyph=glyph)
    middle, (title, effect) = frame.center.x, card.ware.value
    canvas.sprite(ICONS[card.ware], middle - 4, frame.y + 3)
    if chosen:
        canvas.text(f"> {title} <", middle, frame.y + 12, Color.YELLOW, align="center")
    else:
        canvas.text(title, middle, frame.y + 12, Color.WHITE, align="center")
    for row, line in enumerate(wrap(effect, frame.width - 4)):
        color = Color.WHITE if chosen else Color.GRAY
        canvas.text(line, middle, frame.y + 16 + row * LINE, color, align="center")
    if card.price:
        color = Color.LIME if card.suits(hero) else Color.RED
        y = frame.bottom - LINE
        tag = f" {_price_tag(card, hero)} "
        canvas.text(tag, middle, y, Color.INK, background=color, align="center")


def _price_tag(card: Card, hero: Adventurer) -> str:
    if not hero.can_use(card.ware):
        return "Not needed"
    return f"{card.price} coins" if card.suits(hero) else f"Needs {card.price} coins"
