"""An altar's or a shop's cards, shown in place of the world."""

from gridcade.core.geometry import Rect
from gridcade.core.language import Phrase, tr
from gridcade.core.palette import Color
from gridcade.core.widths import text_width, wrapped
from gridcade.engine.canvas import LINE, Canvas
from gridcade.engine.input import Button
from gridcade.games.dungeon.arcade.hero import ArcadeHero
from gridcade.games.dungeon.arcade.offers import Card, Offer
from gridcade.games.dungeon.arcade.prop_art import ICONS

HEIGHT, WIDEST, GAP = 28, 22, 2
_WORDS = {
    "altar": (Phrase("Choose one relic"), Phrase("←→ choose   Space take it   X not yet")),
    "shop": (Phrase("What will it be?"), Phrase("←→ choose   Space buy   X leave")),
}


def draw_offer(canvas: Canvas, offer: Offer, hero: ArcadeHero) -> None:
    canvas.fill(Color.INK, 0, LINE, canvas.width, canvas.height - LINE)
    middle, top = canvas.width // 2, (canvas.height - HEIGHT) // 4 * LINE
    heading, keys = map(tr, _WORDS[offer.kind])
    _banner(canvas, heading, top - 2 * LINE, Color.YELLOW)
    _banner(canvas, keys, top + HEIGHT + LINE, Color.MIST)
    draw_relics_held(canvas, hero, top + HEIGHT + 2 * LINE)

    pitch = min(WIDEST + GAP, canvas.width // len(offer.cards)) // 2 * 2
    left = middle - (pitch * len(offer.cards) - GAP) // 2
    for number, card in enumerate(offer.cards):
        frame = Rect(left + number * pitch, top, pitch - GAP, HEIGHT)
        _draw_card(canvas, card, frame, hero, chosen=number == offer.chosen)
        # A click chooses a card, and a second takes it, by the same buttons as a keyboard.
        steps = [Button.RIGHT] * ((number - offer.chosen) % len(offer.cards))
        canvas.targets.append((frame, steps or [Button.ACTION]))
    card = offer.cards[offer.chosen]
    title, effect = map(tr, card.ware.value)
    tag = f"{_price_tag(card, hero)}  (${hero.coins})" if card.price else ""
    lines = heading, "", title, effect, tag, "", keys
    canvas.captions = [(line, Color.YELLOW if line is title else Color.WHITE) for line in lines]
    leave, end = text_width(keys.rpartition("   ")[2]), middle + text_width(keys) // 2
    area = Rect(end - leave, top + HEIGHT + LINE, leave, LINE)
    canvas.targets.append((area.grown(2), [Button.SPECIAL]))


def relics_held(hero: ArcadeHero) -> str:
    return ", ".join(tr(relic.value.title) for relic in hero.relics)


def draw_relics_held(canvas: Canvas, hero: ArcadeHero, y: int) -> None:
    if held := relics_held(hero):
        words = tr("You carry: {relics}", relics=held)
        for row, line in enumerate(wrapped(words, canvas.width - 4)):
            _banner(canvas, line, y + row * LINE, Color.SKY)


def _banner(canvas: Canvas, words: str, y: int, color: int) -> None:
    canvas.text(f" {words} ", canvas.width // 2, y, color, background=Color.INK, align="center")


def _draw_card(canvas: Canvas, card: Card, frame: Rect, hero: ArcadeHero, *, chosen: bool) -> None:
    rim, glyph = (Color.YELLOW, "#") if chosen else (Color.SLATE, ".")
    canvas.fill(rim, *frame, glyph=glyph)
    canvas.fill(Color.NIGHT, frame.x + 1, frame.y + 1, frame.width - 2, frame.height - 2)
    for y in frame.y, frame.bottom - 1:  # Without colour, the inside has taken their whole line.
        canvas.fill(rim, frame.x, y, frame.width, 1, glyph=glyph)
    middle, (title, effect) = frame.center.x, map(tr, card.ware.value)
    canvas.sprite(ICONS[card.ware], middle - 4, frame.y + 3)
    title, color = (f"> {title} <", Color.YELLOW) if chosen else (title, Color.WHITE)
    canvas.text(title, middle, frame.y + 12, color, align="center")
    for row, line in enumerate(wrapped(effect, frame.width - 4)):
        color = Color.WHITE if chosen else Color.GRAY
        canvas.text(line, middle, frame.y + 16 + row * LINE, color, align="center")
    if card.price:
        color = Color.LIME if card.suits(hero) else Color.RED
        y = frame.bottom - LINE
        tag = f" {_price_tag(card, hero)} "
        canvas.text(tag, middle, y, Color.INK, background=color, align="center")


def _price_tag(card: Card, hero: ArcadeHero) -> str:
    if not hero.can_use(card.ware):
        return tr("Not needed")
    if card.suits(hero):
        return tr("{price} coins", price=card.price)
    return tr("Needs {price} coins", price=card.price)
