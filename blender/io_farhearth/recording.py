"""Evaluated meshes and sockets, frame by frame, in glTF's axes."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import bpy
import numpy as np
from mathutils import Matrix
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Whole = NDArray[np.int32]

Y_UP = Matrix(((1, 0, 0, 0), (0, 0, 1, 0), (0, -1, 0, 0), (0, 0, 0, 1)))


class ExportError(Exception):
    """Its words are for the maker."""


@dataclass
class Shape:
    """A row for each vertex."""

    places: Floats
    normals: Floats


@dataclass
class Part:
    """The triangles of one material."""

    material: bpy.types.Material
    vertices: Whole
    indices: NDArray[Any]  # Into `vertices`.


def _column(items: Any, name: str, kind: type, width: int) -> NDArray[Any]:
    values: NDArray[Any] = np.empty(len(items) * width, kind)
    items.foreach_get(name, values)
    return values.reshape(-1, width)


@contextmanager
def _evaluated(source: bpy.types.Object) -> Iterator[tuple[bpy.types.Mesh, Floats]]:
    """The mesh after its modifiers, and the matrix that places it."""
    evaluated = source.evaluated_get(bpy.context.evaluated_depsgraph_get())
    try:
        yield evaluated.to_mesh(), np.array(Y_UP @ evaluated.matrix_world, np.float32)
    finally:
        evaluated.to_mesh_clear()


def has_faces(source: bpy.types.Object) -> bool:
    if source.type not in {"MESH", "CURVE", "SURFACE", "FONT", "META"}:
        return False
    with _evaluated(source) as (mesh, _):
        return bool(mesh and mesh.polygons)


def _corner_normals(mesh: bpy.types.Mesh) -> Floats:
    if hasattr(mesh, "calc_normals_split"):  # From Blender 4.1 they are always ready.
        mesh.calc_normals_split()
    return _column(mesh.loops, "normal", np.float32, 3)


def _corner_colours(mesh: bpy.types.Mesh, vertices: Whole) -> Floats:
    layer = mesh.color_attributes.active_color
    if not layer:
        return np.ones((len(vertices), 3), np.float32)
    colours = _column(layer.data, "color", np.float32, 4)[:, :3]
    return colours[vertices] if layer.domain == "POINT" else colours


class Recorder:
    """One object's triangles as they are now, and their shape at any later frame."""

    def __init__(self, source: bpy.types.Object) -> None:
        self._source = source
        with _evaluated(source) as (mesh, matrix):
            self._vertices = _column(mesh.loops, "vertex_index", np.int32, 1).ravel()
            mesh.calc_loop_triangles()
            corners = _column(mesh.loop_triangles, "loops", np.int32, 3)
            faces = _column(mesh.loop_triangles, "polygon_index", np.int32, 1)
            is_smooth = _column(mesh.loop_triangles, "use_smooth", bool, 1)
            slots = _column(mesh.loop_triangles, "material_index", np.int32, 1).ravel()
            uvs = {layer.name: _column(layer.data, "uv", np.float32, 2) for layer in mesh.uv_layers}
            colours = _corner_colours(mesh, self._vertices)
            # Flat faces that lie in one plane now may not do so later.
            facets = np.zeros(len(self._vertices))
            facets[corners] = np.where(is_smooth, -1, faces)
            traits = np.column_stack(
                [self._vertices, facets, _corner_normals(mesh), colours, *uvs.values()])
            materials = [material and material.original for material in mesh.materials] or [None]

        _, self._corners, merged = np.unique(traits, axis=0, return_index=True, return_inverse=True)
        is_mirrored = np.linalg.det(matrix) < 0
        triangles = merged.ravel()[corners[:, ::-1] if is_mirrored else corners]
        slots = np.minimum(slots, len(materials) - 1)
        self.parts = []
        for slot in np.unique(slots):
            vertices, indices = np.unique(triangles[slots == slot], return_inverse=True)
            self.parts.append(Part(materials[slot], vertices, indices.ravel()))
        self.uvs: dict[str, Any] = {
            name: uv[self._corners] * (1, -1) + (0, 1) for name, uv in uvs.items()}
        self.colours = colours[self._corners]
        self.rest = self.shape()

    def shape(self) -> Shape:
        with _evaluated(self._source) as (mesh, matrix):
            vertices = _column(mesh.loops, "vertex_index", np.int32, 1).ravel()
            if not np.array_equal(vertices, self._vertices):
                raise ExportError(
                    f"The faces of '{self._source.name}' change at frame "
                    f"{bpy.context.scene.frame_current}, and only moving vertices can be baked")
            places = _column(mesh.vertices, "co", np.float32, 3)[vertices[self._corners]]
            normals = _corner_normals(mesh)[self._corners]
        normals = normals @ np.linalg.pinv(matrix[:3, :3])
        normals /= np.maximum(np.linalg.norm(normals, axis=1, keepdims=True), 1e-20)
        return Shape(places @ matrix[:3, :3].T + matrix[:3, 3], normals)


def sockets_of(objects: list[bpy.types.Object]) -> Iterator[tuple[str, Floats]]:
    """Each object and deforming bone by name: three numbers for its place, four for its turn."""
    def numbers(matrix: Matrix) -> Floats:
        place, (w, x, y, z), _ = matrix.decompose()
        return np.array([*place, x, y, z, w], np.float32)

    graph = bpy.context.evaluated_depsgraph_get()
    for source in objects:
        evaluated = source.evaluated_get(graph)
        placed = Y_UP @ evaluated.matrix_world
        yield source.name, numbers(placed @ Y_UP.inverted())
        for bone in evaluated.pose.bones if evaluated.pose else []:
            if bone.bone.use_deform:
                yield bone.name, numbers(placed @ bone.matrix)
