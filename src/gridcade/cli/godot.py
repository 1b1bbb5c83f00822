"""`gridcade godot`"""

from functools import partial
from pathlib import Path

import click

from gridcade.cli.options import note
from gridcade.cli.packs import write_pack
from gridcade.formats.blueprints import load_blueprint
from gridcade.formats.godot.project import ADD_ON, PROJECT, copy_starter, install_add_on, is_empty
from gridcade.formats.options import export_options
from gridcade.formats.pattern_files import load_curve, save_pattern
from gridcade.formats.tiled.starter_tileset import write_starter_tileset
from gridcade.levels.dungeons import generate_dungeon

STARTER_FLOORS = 32


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def godot(folder: Path) -> None:
    """Install the add-on in a Godot project, or start a game in an empty folder."""
    if is_empty(folder):
        _start_game(folder)
        note(f"Open {folder / PROJECT} in Godot 4.3 or later, and press F5 to play.")
    else:
        install_add_on(folder)
        note(f"The add-on is in {folder / ADD_ON}. If the project is open in Godot, reload it.")


def _start_game(folder: Path) -> None:
    copy_starter(folder)
    install_add_on(folder)
    tileset, _ = write_starter_tileset(folder / "art" / "tiles.tsx")
    save_pattern(load_curve(folder / "enemies" / "flight.txt"), folder / "enemies" / "flight.tscn")
    make = partial(generate_dungeon, blueprint=load_blueprint(folder / "floors" / "crypt.toml"))
    pack = str(folder / "floors" / "crypt.floors")
    write_pack(pack, export_options(tileset=tileset), range(STARTER_FLOORS), make, make)
