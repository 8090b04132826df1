"""Writes the selection as glTF, and has `farhearth import model` bake that.

A baked model is a list of frames, so each frame goes as a morph target of the evaluated mesh.
Whatever moves it then arrives as Blender shows it: bones, constraints, cloth or modifiers.
"""

import subprocess
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

import bpy
import numpy as np

from .clips import Clip, Player
from .glb import Glb, Json
from .recording import ExportError, Floats, Recorder, has_faces, sockets_of

# As many vertices in all frames as fit in the largest file that the importer reads.
MOST_RECORDED_VERTICES = 30_000_000


@dataclass
class Body:
    """A mesh, and a morph target for each frame in which it is not at rest."""

    recorder: Recorder
    targets: list[list[Json]] = field(default_factory=list)  # Each by part.

    def record(self, glb: Glb) -> int:
        """The target that shows this frame, or -1."""
        now, rest = self.recorder.shape(), self.recorder.rest
        if np.array_equal(now.places, rest.places):
            return -1
        moves, turns = now.places - rest.places, now.normals - rest.normals
        self.targets.append([{"POSITION": glb.accessor(moves[part.vertices]),
                              "NORMAL": glb.accessor(turns[part.vertices])}
                             for part in self.recorder.parts])
        return len(self.targets) - 1


@dataclass
class Take:
    """A clip as it was recorded, with a row for each frame."""

    clip: Clip
    targets: list[list[int]] = field(default_factory=list)  # By body.
    sockets: list[list[Floats]] = field(default_factory=list)


def _shows_colours(material: bpy.types.Material) -> bool:
    if not material or not material.use_nodes:
        return True
    return any(node.type in {"VERTEX_COLOR", "ATTRIBUTE"} for node in material.node_tree.nodes)


def _add_body(glb: Glb, body: Body) -> int:
    recorder = body.recorder
    columns = {"POSITION": recorder.rest.places, "NORMAL": recorder.rest.normals,
               **{f"TEXCOORD_{index}": uvs for index, uvs in enumerate(recorder.uvs.values())}}
    primitives = []
    for number, part in enumerate(recorder.parts):
        attributes = {name: glb.accessor(rows[part.vertices]) for name, rows in columns.items()}
        if _shows_colours(part.material):
            attributes["COLOR_0"] = glb.accessor(recorder.colours[part.vertices])
        primitive = {"attributes": attributes, "indices": glb.accessor(part.indices),
                     "targets": [target[number] for target in body.targets]}
        if (material := glb.material_index(part.material)) is not None:
            primitive["material"] = material
        primitives.append(primitive)
    return glb.add("nodes", {"mesh": glb.add("meshes", {"primitives": primitives})})


def _add_clip(glb: Glb, take: Take, bodies: dict[int, Body], sockets: list[int],
              fps: float) -> None:
    """Both `bodies` and `sockets` are by node. Time starts at 0, whatever the first frame is."""
    times = glb.accessor(np.arange(len(take.targets)) / fps)
    samplers: list[Json] = []
    channels: list[Json] = []

    def add(node: int, path: str, values: Floats) -> None:
        channels.append({"sampler": len(samplers), "target": {"node": node, "path": path}})
        samplers.append({"input": times, "output": glb.accessor(values)})

    for (node, body), shown in zip(bodies.items(), np.array(take.targets).T):
        if body.targets:
            weights = shown[:, None] == np.arange(len(body.targets))
            add(node, "weights", weights.astype(np.float32).ravel())
    for node, track in zip(sockets, np.array(take.sockets).swapaxes(0, 1)):
        add(node, "translation", track[:, :3])
        add(node, "rotation", track[:, 3:])
    glb.add("animations", {"name": take.clip.name, "samplers": samplers, "channels": channels})


def _write_gltf(scene: bpy.types.Scene, objects: list[bpy.types.Object], fps: float,
                path: Path) -> None:
    player = Player(scene, objects)
    with player.playing(Clip("", range(scene.frame_start, scene.frame_start + 1))) as frames:
        next(frames)
        bodies = [Body(Recorder(source)) for source in objects if has_faces(source)]
        sockets_at_rest = list(sockets_of(objects))
    if not bodies:
        raise ExportError("Nothing that is selected has any faces")
    glb = Glb([body.recorder for body in bodies], path)

    takes = []
    for clip in player.clips():
        take = Take(clip)
        with player.playing(clip) as frames:
            for _ in frames:
                take.targets.append([body.record(glb) for body in bodies])
                take.sockets.append([numbers for _, numbers in sockets_of(objects)])
                if sum(len(body.targets) * len(body.recorder.colours)
                       for body in bodies) > MOST_RECORDED_VERTICES:
                    raise ExportError(
                        f"'{clip.name}' takes the bake past {MOST_RECORDED_VERTICES:,} vertices "
                        "in all frames; shorten the clips, or add a Decimate modifier")
        if clip.action or np.max(take.targets) >= 0:
            takes.append(take)

    nodes = {_add_body(glb, body): body for body in bodies}
    sockets = [glb.add("nodes", {"name": name, "translation": numbers[:3].tolist(),
                                 "rotation": numbers[3:].tolist()})
               for name, numbers in sockets_at_rest]
    for take in takes:
        _add_clip(glb, take, nodes, sockets, fps)
    glb.write()


def _objects_of(context: bpy.types.Context) -> list[bpy.types.Object]:
    """The selection, what hangs from it and can be seen, and the armatures that move those."""
    objects = list(context.selected_objects)
    objects += [child for source in objects for child in source.children_recursive
                if child.visible_get()]
    objects += [source.find_armature() for source in objects if source.find_armature()]
    return list(dict.fromkeys(objects))


def export_selection(context: bpy.types.Context, program: str, output: Path,
                     options: list[str]) -> list[str]:
    """Returns the importer's remarks. On an ExportError, any earlier output is untouched."""
    scene = context.scene
    fps = scene.render.fps / scene.render.fps_base
    with tempfile.TemporaryDirectory() as folder:
        gltf = Path(folder) / "selection.glb"
        _write_gltf(scene, _objects_of(context), fps, gltf)
        result = subprocess.run(
            [program, "import", "model", gltf.name, "--output", str(output.absolute()),
             "--fps", str(fps), *options],
            cwd=folder, capture_output=True, text=True, errors="replace", check=False)
    if result.returncode != 0:
        raise ExportError(result.stderr.strip() or f"'{program}' ended with {result.returncode}")
    return result.stderr.splitlines()
