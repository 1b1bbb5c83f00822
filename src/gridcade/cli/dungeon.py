"""`gridcade dungeon`: make dungeons."""

from functools import partial
from typing import Any

import click

from gridcade.cli.headings import HeadedCommand
from gridcade.cli.options import click_option, count_option, is_typed, note, seed_option, seeds
from gridcade.cli.output import Output, output_options
from gridcade.cli.progress import working
from gridcade.cli.watch import WatchOptions, show_animations, watch_options
from gridcade.core.errors import FileError
from gridcade.core.text import quoted
from gridcade.formats.blueprints import load_blueprint
from gridcade.formats.maps.findings import listed
from gridcade.levels.dungeons import DEFAULT_SIZE, generate_dungeon, watch_dungeon
from gridcade.levels.dungeons.blueprint import Blueprint
from gridcade.levels.dungeons.options import DUNGEON_OPTIONS
from gridcade.levels.level import Level

FOR_GAMES = ("json", "tmx", "tmj", "tscn", "floors")  # In these, a maker expects to find the art.


def _blueprint(ctx: click.Context, _: click.Parameter, file: str | None) -> Blueprint | None:
    """It is read first, so that its options can be the defaults of the others."""
    if file is None:
        return None
    blueprint = load_blueprint(file)
    params = {each.opts[-1][2:].replace("-", "_"): each for each in ctx.command.params}
    ctx.default_map = {}
    for name, value in blueprint.options.items():
        if name not in DUNGEON_OPTIONS:  # The generator takes those from the blueprint itself.
            try:
                params[name].type(text := str(value), params[name], ctx)
            except click.BadParameter as error:
                raise FileError(file, f"options: '{name}' will not do: {error.message}") from None
            ctx.default_map[str(params[name].name)] = text
    return blueprint


def _params() -> list[click.Parameter]:
    params = {name: click_option(option) for name, option in DUNGEON_OPTIONS.items()}
    params["blueprint"].is_eager, params["blueprint"].callback = True, _blueprint
    return list(params.values())


def _note_plan(blueprint: Blueprint, design: dict[str, Any]) -> None:
    if not blueprint.plan:
        return
    for name in sorted({"rooms", "loops", "locks"} & {*design, *blueprint.options}):
        note(f"The plan in {blueprint.name} decides the {name}, so --{name} is not used.")
    names = blueprint.plan.names
    for end, room in (("start", names[0]), ("exit", names[blueprint.plan.exit])):
        if end in map(str.lower, names) and room.lower() != end:
            note(f"The {end} is in {quoted(room)}, at that end of the plan's first way.")


@click.command(cls=HeadedCommand, params=_params())
@watch_options("Show it being dug and locked. -o FILE.gif records that.")
@seed_option
@count_option
@output_options
def dungeon(
    seed: int | None, count: int, watching: WatchOptions, output: Output, **options: Any
) -> None:
    """Make a dungeon of rooms and corridors, and show or export it."""
    design = {name: value for name, value in options.items() if is_typed(name)}
    size = design.pop("size", None)
    design["width"], design["height"] = size or (None, None)
    if blueprint := options["blueprint"]:
        _note_plan(blueprint, design)
        for lost in blueprint.left_out if output.options.art else ():
            note(f"Left out of {lost}.")
    generate = partial(generate_dungeon, **design)

    def make(seed: int) -> Level:
        with working(hidden=count > 1):  # Several have a bar that counts them.
            level = generate(seed=seed)
        if seed == chosen[0] and output.extension in FOR_GAMES and (lost := output.lost_art(level)):
            note(f"Left out of the rooms: {listed(lost)}.")
        return level

    chosen = seeds(seed, count)
    if watching.wants_animation(output):
        from gridcade.app.visualizer.digging import digging_animation
        from gridcade.app.visualizer.timeline import check_watchable

        check_watchable(*(size or DEFAULT_SIZE))
        watch = partial(watch_dungeon, **design)
        show_animations(lambda seed: digging_animation(watch(seed=seed)), chosen, watching, output)
    if output.extension != "gif":
        output.write_each(chosen, make, generate)
