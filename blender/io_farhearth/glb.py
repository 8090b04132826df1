"""A GLB file that begins with the materials of Blender's own glTF exporter."""

import json
import struct
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Optional

import bpy
import numpy as np
from numpy.typing import NDArray

from .recording import ExportError, Recorder

Json = dict[str, Any]

HEADER_BYTES = 12
CHUNK_HEADER_BYTES = 8
UNSIGNED_INT, FLOAT = 5125, 5126
TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4"}


def _export_swatches(recorders: list[Recorder], path: Path) -> None:
    """Exports a triangle of each material, from a scene that is removed again."""
    if not hasattr(bpy.types, "EXPORT_SCENE_OT_gltf"):
        raise ExportError("Enable Blender's own add-on 'glTF 2.0 format', which reads materials")
    with ExitStack() as undo:
        scene = bpy.data.scenes.new("Swatches")
        undo.callback(bpy.data.scenes.remove, scene)
        for recorder in recorders:
            for part in recorder.parts:
                mesh = bpy.data.meshes.new("Swatch")
                undo.callback(bpy.data.meshes.remove, mesh)
                mesh.from_pydata([(0, 0, 0), (1, 0, 0), (0, 1, 0)], [], [(0, 1, 2)])
                mesh.materials.append(part.material)
                for name in recorder.uvs:
                    mesh.uv_layers.new(name=name)
                scene.collection.objects.link(bpy.data.objects.new("Swatch", mesh))
        window = bpy.context.window
        undo.callback(setattr, window, "scene", window.scene)
        window.scene = scene
        bpy.ops.export_scene.gltf(filepath=str(path), export_format="GLB", use_active_scene=True,
                                  export_animations=False)


class Glb:
    def __init__(self, recorders: list[Recorder], path: Path) -> None:
        self._path = path
        _export_swatches(recorders, path)
        contents = path.read_bytes()
        (json_bytes,) = struct.unpack_from("<I", contents, HEADER_BYTES)
        json_end = HEADER_BYTES + CHUNK_HEADER_BYTES + json_bytes
        self.json: Json = json.loads(contents[json_end - json_bytes:json_end])
        self.json.update(nodes=[], meshes=[], accessors=[], animations=[])
        self._binary = bytearray(contents[json_end + CHUNK_HEADER_BYTES:])

    def material_index(self, material: bpy.types.Material) -> Optional[int]:
        names = [entry.get("name") for entry in self.json.get("materials", [])]
        return names.index(material.name) if material and material.name in names else None

    def add(self, kind: str, entry: Json) -> int:
        self.json[kind].append(entry)
        return len(self.json[kind]) - 1

    def accessor(self, values: NDArray[Any]) -> int:
        """Of a row for each element, or of a list of single numbers."""
        is_whole = np.issubdtype(values.dtype, np.integer)
        data = values.astype("<u4" if is_whole else "<f4").tobytes()
        view = self.add("bufferViews",
                        {"buffer": 0, "byteOffset": len(self._binary), "byteLength": len(data)})
        self._binary += data
        return self.add("accessors", {
            "bufferView": view, "componentType": UNSIGNED_INT if is_whole else FLOAT,
            "count": len(values), "type": TYPES[values.size // len(values)]})

    def write(self) -> None:
        self.json.update(scene=0, scenes=[{"nodes": list(range(len(self.json["nodes"])))}],
                         buffers=[{"byteLength": len(self._binary)}])
        text = json.dumps(self.json).encode()
        text += b" " * (-len(text) % 4)
        length = HEADER_BYTES + 2 * CHUNK_HEADER_BYTES + len(text) + len(self._binary)
        with self._path.open("wb") as file:
            file.write(struct.pack("<4sIII4s", b"glTF", 2, length, len(text), b"JSON") + text)
            file.write(struct.pack("<I4s", len(self._binary), b"BIN"))
            file.write(self._binary)
