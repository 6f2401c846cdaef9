"""td-sim import-tiled. Tiled 1.8 wrote the maps and tilesets in tiled/."""

import base64
import json
import shutil
import unittest
import zlib
from pathlib import Path

from support import json_from, td_sim
from test_commands import WithFolder

MAPS = Path(__file__).resolve().parent / "tiled"
GAME = {
    "base": "starter",
    "name": "imported",
    "towers": {"bow": {"price": 40, "damage": 10, "range": 3, "rate": 2}},
    "enemies": {"rat": {"hp": 20, "speed": 1, "gold": 4}},
    "difficulties": {"normal": {"lives": 20, "start_gold": 100}},
    "waves": {"list": [{"groups": [{"enemy": "rat", "count": 3}]}]},
}
ROAD = '<object id="90" name="road" x="0" y="5"><polyline points="0,0 60,0"/></object>'


def points(*pairs):
    return [{"x": x, "y": y} for x, y in pairs]


def dot(name, x, y, inside="", number=1):
    return f'<object id="{number}" name="{name}" x="{x}" y="{y}">{inside}<point/></object>'


def line(name, attributes="", inside="", shape="polyline", corners="0,0 30,0 30,20"):
    return f'<object id="7" name="{name}" {attributes}>{inside}<{shape} points="{corners}"/></object>'


def having(name, value):
    return f'<properties><property name="{name}" value="{value}"/></properties>'


def objects(name, *inside, attributes=""):
    return f'<objectgroup name="{name}" {attributes}>\n' + "\n".join(inside) + "</objectgroup>"


def tiles(data, attributes='encoding="csv"', name="walls", more=""):
    return f'<layer name="{name}" width="6" height="4" {more}><data {attributes}>{data}</data></layer>'


class WithMaps(WithFolder):
    def drawn(self, *layers, **changes):
        """A map of 6 by 4 cells of 10 pixels."""
        keys = {
            "orientation": "orthogonal",
            "width": 6,
            "height": 4,
            "tilewidth": 10,
            "tileheight": 10,
            **changes,
        }
        head = " ".join(f'{key}="{value}"' for key, value in keys.items())
        return self.write("drawn.tmx", f"<map {head}>\n" + "\n".join(layers) + "</map>")

    def imported(self, path, *options, warnings=()):
        result = td_sim("import-tiled", path, *options)
        self.assertEqual(result.returncode, 0, result.stderr)
        said = result.stderr.splitlines()
        self.assertEqual(len(said), len(warnings), result.stderr)
        for actual, expected in zip(said, warnings):
            self.assertIn(expected, actual)
            self.assertRegex(actual, r"\.tm[xj]:\d+:\d+: warning: ")
        return json.loads(result.stdout)["map"]

    def refused(self, path, *parts):
        self.expect_refusal(["import-tiled", path], path.name, *parts)


class TiledsOwnFiles(WithMaps):
    def test_offsets_rotation_flips_tilesets_and_templates_count(self):
        self.assertEqual(
            self.imported(MAPS / "brook.tmx"),
            {
                "rows": 6,
                "cols": 8,
                "path": None,
                "paths": {
                    '강 "road" & co': {"points": points((-1, 1.5), (4.5, 1.5), (6.5, 4.5))},
                    "turned": {"points": points((7.5, 0.5), (7.5, 2.5))},
                    "gulls": {"air": True, "smooth": True, "points": points((1, 1), (3, 1), (3, 3), (1, 1))},
                },
                "plots": [[0, 2], [2, 2], [2, 3], [3, 3], [3, 4], [5, 3]],
                "walls": [[4, 4], [4, 5], [5, 0], [5, 1], [5, 7]],
                "unbuildable": [[4, 0], [4, 1]],
            },
        )

    def test_an_infinite_isometric_map(self):
        self.assertEqual(
            self.imported(MAPS / "isle.tmx", warnings=["the tile -2, -1"]),
            {
                "rows": 5,
                "cols": 6,
                "path": None,
                "paths": {
                    "shore": {"points": points((0, 1.5), (4, 1.5), (4, 3.5))},
                    "sky": {"air": True, "points": points((2, 1), (1, 2))},
                },
                "walls": [[0, 0], [1, 5]],
                "unbuildable": [[3, 2]],
            },
        )

    def test_a_maze_in_every_layer_format(self):
        files = sorted(MAPS.glob("crypt*"))
        self.assertEqual(len(files), 8)
        for path in files:
            self.assertEqual(
                self.imported(path),
                {
                    "rows": 4,
                    "cols": 6,
                    "path": None,
                    "paths": {"maze": {"maze": {"from": [0, 0], "to": [3, 5], "diagonal": True}}},
                    "walls": [[0, 2], [1, 2], [1, 4], [2, 2], [2, 4], [3, 4]],
                },
                path.name,
            )

    def test_xml_and_json_give_the_same_bytes(self):
        for name in ("brook", "crypt", "isle"):
            from_xml = td_sim("import-tiled", MAPS / f"{name}.tmx", check=True).stdout
            self.assertEqual(td_sim("import-tiled", MAPS / f"{name}.tmj").stdout, from_xml)
            self.assertEqual(json_from("import-tiled", MAPS / f"{name}.tmj"), [json.loads(from_xml)])

    def test_a_json_tileset_serves_as_well_and_a_missing_one_is_named(self):
        shutil.copy(MAPS / "land.tsj", self.folder)
        self.write("pad.tx", (MAPS / "pad.tx").read_text().replace("land.tsx", "land.tsj"))
        path = self.write(
            "brook.tmx", (MAPS / "brook.tmx").read_text("utf-8").replace("land.tsx", "land.tsj")
        )
        self.assertEqual(self.imported(path), self.imported(MAPS / "brook.tmx"))
        (self.folder / "land.tsj").unlink()
        poorer = self.imported(
            path, warnings=['no file "land.tsj"', 'layer "Things", object 7: ignored, with 1 more']
        )
        self.assertEqual(poorer["walls"], [[4, 4], [4, 5]])

    def test_imported_maps_are_played(self):
        self.write("rules/game.json", GAME)
        rules = self.folder / "rules"
        for name, row, col in (("brook.tmx", 2, 2), ("crypt.tmj", 1, 1), ("isle.tmj", 2, 2)):
            td_sim("import-tiled", MAPS / name, "--out", rules / "map.json", check=True)
            self.assertEqual(td_sim("validate", rules).stderr, "")
            fight = [{"do": "next_round"}, {"do": "tick", "frames": 3600}]
            for builds, kills in (([], 0), ([{"do": "build", "tower": "bow", "row": row, "col": col}], 3)):
                script = self.write("script.json", {"mode": "waves", "script": builds + fight})
                [end] = json_from("run", script, "--rules", rules)
                self.assertEqual((end["state"], end["kills"], end["lives"]), ("won", kills, 17 + kills), name)

    def test_an_import_also_lies_over_the_standard_rules(self):
        out = self.folder / "rules/map.json"
        td_sim("import-tiled", MAPS / "crypt.tmx", "--out", out, check=True)
        self.assertRegex(td_sim("validate", out).stdout, r"paths +maze \(maze\)\n")


class Conventions(WithMaps):
    def test_the_nearest_switch_holds_and_main_comes_first(self):
        flyers = objects(
            "Flyers", line("a"), line("b", inside=having("air", "false")), attributes='class="air"'
        )
        others = objects("More", line("Main", 'class="smooth reverse"'))
        paths = self.imported(self.drawn(flyers, others))["paths"]
        self.assertEqual(
            [(name, "air" in path) for name, path in paths.items()],
            [("Main", False), ("b", False), ("a", True)],
        )
        self.assertEqual(paths["Main"], {"smooth": True, "points": points((3, 2), (3, 0), (0, 0))})

    def test_every_path_gets_a_name_of_its_own(self):
        names = ["", "", "east", "EAST", "east-2", "$comment", "x" * 65, "a&#10;b"]
        unfit = ["its name is not used"] * 3
        paths = self.imported(
            self.drawn(objects("L", *map(line, names))), warnings=[*unfit, 'is called "EAST-3"']
        )["paths"]
        self.assertEqual(
            list(paths), ["path", "path-2", "east", "EAST-3", "east-2", "path-3", "path-4", "path-5"]
        )

    def test_waypoints_are_joined_in_the_order_of_their_numbers(self):
        path = self.drawn(objects("Waypoints", dot("p10", 50, 30), dot("p1", 0, 5), dot("p2", 50, 5)))
        self.assertEqual(
            self.imported(path)["paths"], {"Waypoints": {"points": points((0, 0.5), (5, 0.5), (5, 3))}}
        )

    def test_an_entrance_and_an_exit_among_waypoints_are_their_ends(self):
        path = self.drawn(objects("Path", dot("end", 50, 30), dot("", 50, 5), dot("start", 0, 5)))
        self.assertEqual(
            self.imported(path)["paths"], {"Path": {"points": points((0, 0.5), (5, 0.5), (5, 3))}}
        )

    def test_a_painted_road_takes_no_towers_and_leads_nobody(self):
        painted = tiles("1,1" + ",0" * 22, name="Road")
        self.assertEqual(
            self.imported(self.drawn(painted, objects("L", ROAD)))["unbuildable"], [[0, 0], [0, 1]]
        )
        self.refused(self.drawn(painted), "draw a polyline along it", "no path")

    def test_shapes_cover_cells(self):
        for shape, cells in [
            (line("", 'x="0" y="10"', shape="polygon", corners="0,0 21,0 0,21"), [[1, 0], [1, 1], [2, 0]]),
            (line("", 'x="5" y="15"', corners="0,0 10,0 10,10"), [[1, 0], [1, 1], [2, 1]]),
            ('<object x="41" y="11" width="2" height="2"/>', [[1, 4]]),
            ('<object x="50" y="30" width="900" height="900"/>', [[3, 5]]),
            (
                '<object x="0" y="0" width="40" height="40"><ellipse/></object>',
                [[r, c] for r in range(4) for c in range(4) if r in (1, 2) or c in (1, 2)],
            ),
        ]:
            self.assertEqual(
                self.imported(self.drawn(objects("L", ROAD), objects("No-build", shape)))["unbuildable"],
                cells,
            )

    def test_a_tileset_says_where_its_objects_hang(self):
        tileset = '<tileset firstgid="1" objectalignment="center"/>'
        pad = '<object gid="1" x="25" y="25" width="10" height="10"/>'
        self.assertEqual(
            self.imported(
                self.drawn(tileset, objects("plots", ROAD.replace("name", 'class="path" name'), pad))
            )["plots"],
            [[2, 2]],
        )

    def test_entrances_find_their_exits(self):
        doors = objects(
            "Doors",
            dot("exit north", 55, 5, number=1),
            dot("exit", 55, 35, number=2),
            dot("entrance north", 5, 35),
            dot("entrance b", 5, 5, having("exit", "2")),
            dot("Spawn 3", -20, 15),
        )
        paths = self.imported(self.drawn(doors), warnings=["the nearest exit", "moved to row 1, column 0"])[
            "paths"
        ]
        self.assertEqual(
            {name: path["maze"]["to"] for name, path in paths.items()},
            {"north": [0, 5], "b": [3, 5], "3": [0, 5]},
        )

    def test_markers_at_a_drawn_paths_ends_make_no_maze(self):
        for start in (dot("start", 2, 5), dot("start", 2, 5, having("exit", "0"))):
            path = self.drawn(objects("L", ROAD, start, dot("end", 58, 5)))
            self.assertEqual(list(self.imported(path, warnings=["makes no maze"])["paths"]), ["road"])

    def test_a_door_opens_its_wall(self):
        path = self.drawn(
            tiles("1," + "0," * 22 + "1"), objects("L", dot("entrance", 5, 5), dot("exit", 55, 5))
        )
        self.assertEqual(self.imported(path, warnings=["the wall at row 0, column 0"])["walls"], [[3, 5]])

    def test_options_name_the_layers(self):
        path = self.drawn(
            objects("Weg", line("a")),
            objects("Zaun", line("b")),
            objects("Türme", dot("", 45, 35)),
            objects("plots", dot("", 5, 35)),
        )
        board = self.imported(
            path, "--paths", "weg", "--plots", "Türme", "--ignore", "plots", warnings=['"b": ignored']
        )
        self.assertEqual((list(board["paths"]), board["plots"]), (["a"], [[3, 4]]))
        self.expect_refusal(["import-tiled", path, "--walls", "Zaum"], 'did you mean "Zaun"')

    def test_what_is_left_out_is_named(self):
        shifted = tiles("0," * 22 + "1,1", more='offsetx="8"')
        path = self.drawn(
            shifted,
            objects(
                "L",
                ROAD,
                dot("wall", 900, 0),
                line("dot", corners="0,0 0,0"),
                dot("tree", 5, 5),
                dot("exit", 5, 35),
            ),
        )
        board = self.imported(
            path,
            warnings=[
                "not a whole number of cells",
                "1 of its tiles outside",
                '"wall": ignored: it is outside',
                "two different points",
                'drawn.tmx:7:1: warning: layer "L", object 1 "tree": ignored',
                "no entrance leads",
            ],
        )
        self.assertEqual(board["walls"], [[3, 5]])


class Refusals(WithMaps):
    def test_impossible_maps(self):
        road = objects("L", ROAD)
        self.refused(self.drawn(road, orientation="hexagonal"), ":1:1:", '"hexagonal"', "Orientation")
        self.refused(self.drawn(road, orientation="staggered"), '"staggered"')
        self.refused(self.drawn(road, width=257), "256 cells a side", "257 wide")
        self.refused(self.drawn(road, tilewidth=0), "tilewidth")
        self.refused(self.drawn(objects("plots", dot("", 0, 0), dot("", 2560, 0)), infinite=1), "257 wide")
        self.refused(self.drawn(), "no path")
        self.refused(
            self.drawn(objects("L", line("far", corners="0,0 900000,0"))), ':3:1: layer "L", object 7 "far"'
        )
        doors = objects("L", dot("entrance", 5, 5), dot("exit", 55, 5))
        self.refused(self.drawn(tiles(",".join(["0,0,1,0,0,0"] * 4)), doors), '"entrance"', "no way through")
        self.refused(self.drawn(objects("L", dot("entrance", 5, 5, having("exit", "gone")))), '"gone"')

    def test_damaged_files(self):
        self.refused(self.folder / "absent.tmx")
        self.refused(MAPS / "land.tsx", "not a Tiled map")
        self.refused(self.write("a.tmj", {"towers": {}}), "not a Tiled map")
        self.refused(self.write("a.tmx", ""), "neither")
        self.refused(self.write("a.tmx", "<map>\n<layer></map>"), ":2:", "not XML")
        self.refused(self.write("a.tmj", '{\n"width": }'), ":2:")
        self.refused(self.drawn("<group>" * 5000 + "</group>" * 5000), "nested too deeply")
        self.refused(self.drawn(objects("L", line("a", 'x="nan"'))), ":3:1:", "number")

    def test_damaged_tile_data(self):
        too_much = base64.b64encode(zlib.compress(bytes(10_000_000))).decode()
        for data, attributes, cause in [
            ("1,2", 'encoding="csv"', "expected 24 tiles, found 2"),
            ("1,x", 'encoding="csv"', '"x" is no tile'),
            ("AA*é", 'encoding="base64"', "not base64"),
            ("AAAA", 'encoding="base64" compression="gzip"', "not gzip"),
            ("AAAA", 'encoding="base64" compression="zstd"', "not zstd"),
            (too_much, 'encoding="base64" compression="zlib"', "not zlib"),
            ("AAAA", 'encoding="base64" compression="lz4"', "Tile Layer Format to CSV"),
        ]:
            self.refused(self.drawn(tiles(data, attributes)), 'layer "walls"', cause)

    def test_out_spares_the_users_files(self):
        for name in ("brook.tmx", "land.tsx", "pad.tx"):
            shutil.copy(MAPS / name, self.folder)
        command = ["import-tiled", self.folder / "brook.tmx", "--out"]
        for name in ("brook.tmx", "land.tsx", "pad.tx"):
            self.expect_refusal([*command, self.folder / name, "--force"], "would write over")
        game = self.write("game.json", GAME)
        self.expect_refusal([*command, game], "--force")
        self.expect_refusal(["import-tiled", self.drawn(), "--out", game, "--force"], "no path")
        self.assertEqual(json.loads(game.read_text()), GAME)
        td_sim(*command, game, "--force", check=True)
        self.assertEqual(game.read_text("utf-8"), td_sim(*command[:2]).stdout)


if __name__ == "__main__":
    unittest.main()
