"""Runs inside Blender: `blender --background --python test_export.py -- PROGRAM ADDON_ZIP`."""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

import bpy
import numpy as np
from numpy.typing import NDArray

PROGRAM, ADDON_ZIP = sys.argv[sys.argv.index("--") + 1:]
TOLERANCE_M = 0.001

Points = NDArray[np.float64]


def evaluated_points(*objects: bpy.types.Object) -> Points:
    """Where Blender has the vertices now, with y up."""
    points = []
    for source in objects:
        evaluated = source.evaluated_get(bpy.context.evaluated_depsgraph_get())
        points += [evaluated.matrix_world @ vertex.co for vertex in evaluated.data.vertices]
    return np.array([(x, z, -y) for x, y, z in points])


def play(frames: range, *objects: bpy.types.Object) -> dict[int, Points]:
    poses = {}
    for frame in frames:
        bpy.context.scene.frame_set(frame)
        poses[frame] = evaluated_points(*objects)
    return poses


def distance(one: Points, other: Points) -> float:
    apart = np.linalg.norm(one[:, None] - other[None], axis=2)
    return float(max(apart.min(axis=0).max(), apart.min(axis=1).max()))


def key(holder: Any, name: str, values: dict[int, Any]) -> None:
    for frame, value in values.items():
        setattr(holder, name, value)
        holder.keyframe_insert(name, frame=frame)


def add_arm() -> tuple[bpy.types.Object, bpy.types.Object]:
    """An armature of two bones, and a tube that hangs from it."""
    bpy.ops.object.armature_add()
    rig = bpy.context.object
    bpy.ops.object.mode_set(mode="EDIT")
    hand = rig.data.edit_bones.new("hand")
    hand.head, hand.tail, hand.parent = (0, 0, 1), (0, 0, 2), rig.data.edit_bones["Bone"]
    bpy.ops.object.mode_set(mode="OBJECT")
    bpy.ops.mesh.primitive_cylinder_add(vertices=8, radius=0.2, location=(0, 0, 1))
    tube = bpy.context.object
    for name, is_upper in (("Bone", False), ("hand", True)):
        ring = [vertex.index for vertex in tube.data.vertices if (vertex.co.z > 0) == is_upper]
        tube.vertex_groups.new(name=name).add(ring, 1, "REPLACE")
    tube.parent = rig
    tube.modifiers.new("Armature", "ARMATURE").object = rig
    return rig, tube


class ExportTest(unittest.TestCase):
    def setUp(self) -> None:
        bpy.ops.wm.read_homefile(use_empty=True)
        bpy.context.preferences.addons["io_farhearth"].preferences.program = PROGRAM
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.model = self.folder / "mühle 1.fhmodel"

    def export(self, *selection: bpy.types.Object) -> None:
        for source in bpy.context.scene.objects:
            source.select_set(source in selection)
        self.assertEqual(bpy.ops.export_scene.farhearth(filepath=str(self.model)), {"FINISHED"})

    def pose_lines(self, *options: str) -> list[list[str]]:
        path = self.folder / "pose.obj"
        subprocess.run([PROGRAM, "export", "pose", self.model, *options, "-o", path],
                       check=True, stdout=subprocess.DEVNULL)
        return [line.split() for line in path.read_text().splitlines()]

    def pose(self, *options: str, kind: str = "v") -> Points:
        return np.array([line[1:] for line in self.pose_lines(*options) if line[0] == kind], float)

    def expect_clip(self, clip: str, truth: dict[int, Points]) -> None:
        first, last = min(truth), max(truth)
        self.assertGreater(distance(truth[first], truth[last]), 100 * TOLERANCE_M)
        for frame in (first, first + 1, (first + last) // 2, last - 1):
            seconds = (frame - first) / bpy.context.scene.render.fps
            baked = self.pose("--clip", clip, "--time", str(seconds))
            self.assertLess(distance(baked, truth[frame]), TOLERANCE_M, f"{clip}, frame {frame}")

    def test_every_action_of_an_armature_is_a_clip_from_its_own_first_frame(self) -> None:
        rig, tube = add_arm()
        key(rig.pose.bones["hand"], "rotation_quaternion", {10: (1, 0, 0, 0), 22: (1, 1, 0, 0)})
        wave = rig.animation_data.action
        wave.name = "Wave"
        waving = play(range(10, 23), tube)
        rig.animation_data.action = None
        rig.pose.bones["hand"].rotation_quaternion = (1, 0, 0, 0)
        key(rig.pose.bones["Bone"], "location", {-5: (0, 0, 0), 7: (1, 0, 0)})
        rig.animation_data.action.name = "Slide"
        sliding = play(range(-5, 8), tube)
        rig.pose.bones["Bone"].location = (0, 0, 0)
        rig.animation_data.action = wave
        bpy.context.scene.frame_set(15)

        self.export(rig)
        self.expect_clip("Wave", waving)
        self.expect_clip("Slide", sliding)
        self.assertEqual(rig.animation_data.action, wave)
        self.assertEqual(bpy.context.scene.frame_current, 15)
        self.assertLess(distance(evaluated_points(tube), waving[15]), 1e-6)
        self.assertEqual((len(bpy.data.scenes), len(bpy.data.objects)), (1, 2))

    def test_model_is_the_same_wherever_the_cursor_is(self) -> None:
        bpy.ops.mesh.primitive_cube_add()
        cube = bpy.context.object
        cube.shape_key_add()
        swell, dent = cube.shape_key_add(), cube.shape_key_add()
        swell.data[0].co *= 2
        dent.data[1].co *= 0.5
        key(cube, "rotation_euler", {15: (0, 0, 1), 5: (0, 0, 0)})
        cube.animation_data.action.name = "Spin"
        spinning = play(range(5, 16), cube)
        key(dent, "value", {30: 1, 20: 0})
        bpy.context.scene.frame_set(1)
        for data in (cube.animation_data, cube.data.shape_keys.animation_data):
            data.nla_tracks.new().strips.new("Stashed", 5, data.action).mute = True
            data.action = None
        key(cube, "location", {5: (0, 0, 0), 15: (10, 0, 0)})
        key(swell, "value", {20: 0, 30: 1})
        bpy.context.scene.frame_end = 30

        models = set()
        for cursor in (1, 10, 30):
            bpy.context.scene.frame_set(cursor)
            shown = evaluated_points(cube)
            self.export(cube)
            models.add(self.model.read_bytes())
            self.expect_clip("Spin", spinning)
            self.assertLess(distance(evaluated_points(cube), shown), 1e-6)
        self.assertEqual(len(models), 1)

    def test_cloth_is_baked_from_a_start_frame_that_is_not_zero(self) -> None:
        scene = bpy.context.scene
        scene.frame_start, scene.frame_end, scene.render.fps = 7, 20, 25
        bpy.ops.mesh.primitive_grid_add(x_subdivisions=6, y_subdivisions=6)
        flag = bpy.context.object
        pinned = [vertex.index for vertex in flag.data.vertices if vertex.co.x < -0.99]
        flag.vertex_groups.new(name="pole").add(pinned, 1, "REPLACE")
        flag.modifiers.new("Cloth", "CLOTH").settings.vertex_group_mass = "pole"
        self.export(flag)
        falling = play(range(1, 21), flag)
        self.expect_clip("Scene", {frame: falling[frame] for frame in range(7, 21)})

    def test_animated_modifier_and_shape_key_move_the_mesh(self) -> None:
        bpy.ops.mesh.primitive_cube_add(location=(3, 1, 0))
        cube = bpy.context.object
        key(cube.modifiers.new("Twist", "SIMPLE_DEFORM"), "angle", {3: 0, 12: 1.2})
        cube.shape_key_add()
        swell = cube.shape_key_add()
        swell.data[0].co *= 2
        key(swell, "value", {20: 0, 30: 1})
        self.export(cube)
        self.expect_clip(cube.animation_data.action.name, play(range(3, 13), cube))
        self.expect_clip(cube.data.shape_keys.animation_data.action.name, play(range(20, 31), cube))

    def test_only_the_selection_goes_and_a_mirrored_object_faces_outwards(self) -> None:
        bpy.ops.mesh.primitive_cube_add(location=(9, 0, 0))
        bpy.ops.mesh.primitive_cube_add()
        cube = bpy.context.object
        cube.scale = (-1, 2, 3)
        self.export(cube)
        places = self.pose()
        self.assertLess(distance(places, evaluated_points(cube)), TOLERANCE_M)
        self.assertEqual(len(places), 24)
        self.assertTrue(((places * self.pose(kind="vn")).sum(axis=1) > 0.9).all())
        for line in self.pose_lines():
            if line[0] == "f":
                corners = [places[int(word.split("/")[0]) - 1] for word in line[1:]]
                self.assertGreater(np.linalg.det(corners), 0)

    def test_textures_and_sockets_reach_the_importer(self) -> None:
        rig, tube = add_arm()
        material = bpy.data.materials.new("Fur")
        material.use_nodes = True
        nodes = material.node_tree.nodes
        texture = nodes.new("ShaderNodeTexImage")
        texture.image = bpy.data.images.new("fur", 64, 64)
        material.node_tree.links.new(texture.outputs["Color"],
                                     nodes["Principled BSDF"].inputs["Base Color"])
        tube.data.materials.append(material)
        spy = self.folder / "spy"
        spy.write_text(f'#!/bin/sh\nexec "{PROGRAM}" "$@" --json > "{self.folder}/report.json"\n')
        spy.chmod(0o700)
        bpy.context.preferences.addons["io_farhearth"].preferences.program = str(spy)
        self.export(tube)
        report = json.loads((self.folder / "report.json").read_text())
        self.assertIn({"name": "hand"}, report["sockets"])
        self.assertGreater(report["picture"]["height"], 60)
        self.assertEqual(report["clips"], [])

    def test_faces_that_change_are_refused_and_the_earlier_model_is_kept(self) -> None:
        bpy.ops.mesh.primitive_cube_add()
        cube = bpy.context.object
        self.export(cube)
        earlier = self.model.read_bytes()
        key(cube.modifiers.new("Array", "ARRAY"), "count", {1: 1, 5: 5})
        with self.assertRaisesRegex(RuntimeError, "faces of 'Cube' change at frame"):
            self.export(cube)
        self.assertEqual(self.model.read_bytes(), earlier)

    def test_importer_s_refusal_is_shown(self) -> None:
        self.model.write_text("a letter")
        bpy.ops.mesh.primitive_cube_add()
        with self.assertRaisesRegex(RuntimeError, "not a Farhearth model"):
            self.export(bpy.context.object)


if __name__ == "__main__":
    bpy.ops.preferences.addon_install(filepath=ADDON_ZIP)
    bpy.ops.preferences.addon_enable(module="io_farhearth")
    sys.exit(not unittest.main(argv=["test_export"], exit=False).result.wasSuccessful())
