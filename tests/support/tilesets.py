"""Tilesets as users have them. Each tile shows its own rim, a patch of colour for each place."""

import json
from xml.etree.ElementTree import Element, SubElement, tostring

from PIL import Image

STEPS = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
COLORS = {0: (0, 0, 0, 0), 1: (40, 40, 160, 255), 2: (230, 200, 120, 255)}
MARK = (255, 0, 0, 255)


def rims_of(kind, figure=1, ground=2):
    """Every rim of a complete set, the plain ground first."""
    counted = {"mixed": range(8), "edge": range(0, 8, 2), "corner": range(1, 8, 2)}[kind]
    rims = []
    for bits in range(256):
        shown = [bits >> at & 1 for at in range(8)]
        loose = any(shown[at] > shown[at - 1] * shown[(at + 1) % 8] for at in (1, 3, 5, 7))
        if all(at in counted for at in range(8) if shown[at]) and not (kind == "mixed" and loose):
            rims.append([(figure if shown[at] else ground) * (at in counted) for at in range(8)])
    return rims


def one_of_each_turn(rims):
    turns = {min(tuple(rim[n:] + rim[:n]) for n in (0, 2, 4, 6)) for rim in rims}
    return sorted(map(list, turns), reverse=True)


def write_tileset(path, kind, rims=None, *, names=("Wall", "Floor"), size=(12, 12), **options):
    """The last tile is a pillar, outside the terrain set. Returns the rims, by tile."""
    rims = rims or rims_of(kind)
    (width, height), gap, columns = size, options.get("gap", 0), 5
    pictures = [_picture(rim, size) for rim in [*rims, [1] * 8]]
    root = {"name": "mine", "tilewidth": width, "tileheight": height, "tilecount": len(pictures)}
    tiles = [{"id": n} for n in range(len(pictures))]
    if options.get("collection"):
        root["columns"] = 0
        for tile, picture in zip(tiles, pictures, strict=True):
            tile |= _saved(picture, path.with_name(f"tile {tile['id']}.png"))
    else:
        rows = -(-len(pictures) // columns)
        sheet = Image.new("RGBA", (gap + columns * (width + gap), gap + rows * (height + gap)))
        for n, picture in enumerate(pictures):
            at = (gap + n % columns * (width + gap), gap + n // columns * (height + gap))
            sheet.paste(picture, at)
        root |= {"columns": columns, "margin": gap, "spacing": gap, "tilecount": rows * columns}
        root |= _saved(sheet, path.with_suffix(".png"))
    for tile, probability in options.get("probabilities", {}).items():
        tiles[tile]["probability"] = probability
    if (solid := options.get("pillar", True)) is not None:
        tiles[-1]["properties"] = [{"name": "solid", "type": "bool", "value": solid}]
    if allowed := options.get("allow"):
        every = ("hflip", "vflip", "rotate", "preferuntransformed")
        root["transformations"] = {name: name in allowed for name in every}
    colors = [{"name": name, "color": "#ff0000", "tile": -1, "probability": 1} for name in names]
    wangtiles = [{"tileid": n, "wangid": rim} for n, rim in enumerate(rims)]
    terrain_set = {"name": "set", "type": kind, "tile": -1, "colors": colors}
    root |= {"tiles": tiles, "wangsets": [terrain_set | {"wangtiles": wangtiles}]}
    as_json = path.suffix == ".tsj"
    path.write_bytes(json.dumps(root | {"type": "tileset"}).encode() if as_json else _tsx(root))
    return rims


def _picture(rim, size):
    picture = Image.new("RGBA", (3, 3), COLORS[max(rim)])
    for (x, y), terrain in zip(STEPS, rim, strict=True):
        picture.putpixel((1 + x, 1 + y), COLORS[terrain])
    picture = picture.resize(size, Image.Resampling.NEAREST)
    picture.putpixel((size[0] // 2, size[1] // 2 - 1), MARK)  # Shows which way it is flipped.
    return picture


def _saved(picture, path):
    picture.save(path)
    return {"image": path.name, "imagewidth": picture.width, "imageheight": picture.height}


def _tsx(root):
    tags = {"tiles": "tile", "colors": "wangcolor", "wangtiles": "wangtile"}
    wrapped = {"wangsets": "wangset", "properties": "property"}

    def fill(element, values):
        for key, value in values.items():
            if key == "image":
                size = {side: str(values["image" + side]) for side in ("width", "height")}
                SubElement(element, "image", source=value, **size)
            elif key == "transformations":
                fill(SubElement(element, key), {name: int(on) for name, on in value.items()})
            elif key in tags or key in wrapped:
                parent = SubElement(element, key) if key in wrapped else element
                for each in value:
                    fill(SubElement(parent, (tags | wrapped)[key]), each)
            elif key == "wangid":
                element.set(key, ",".join(map(str, value)))
            elif not key.startswith("image"):
                element.set(key, json.dumps(value) if isinstance(value, bool) else str(value))
        return element

    return tostring(fill(Element("tileset"), root))
