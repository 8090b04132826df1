"""Which clips some objects have, and playing each without changing the maker's scene."""

import math
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from typing import Any

import bpy

SCENE_CLIP = "Scene"
# These move with the clock alone.
TIMED_MODIFIERS = {"CLOTH", "SOFT_BODY", "WAVE", "NODES", "MESH_CACHE", "MESH_SEQUENCE_CACHE"}
BONE_AT_REST = {
    "location": (0, 0, 0),
    "rotation_quaternion": (1, 0, 0, 0),
    "rotation_euler": (0, 0, 0),
    "scale": (1, 1, 1),
}


@dataclass
class Clip:
    name: str
    frames: range
    action: Any = None  # With none, the scene plays as it is.
    owners: list[bpy.types.ID] = field(default_factory=list)


def _actions_of(owner: bpy.types.ID) -> list[bpy.types.Action]:
    """The one that is playing, those in NLA tracks, and all that fit an armature's bones."""
    actions = []
    if data := owner.animation_data:
        actions = [data.action] + [s.action for track in data.nla_tracks for s in track.strips]
    if pose := getattr(owner, "pose", None):
        paths = tuple(bone.path_from_id() for bone in pose.bones)
        for action in bpy.data.actions:
            keyed = [c.data_path for c in action.fcurves if c.data_path.startswith("pose.bones")]
            if 2 * sum(path.startswith(paths) for path in keyed) > len(keyed):
                actions.append(action)
    return [action for action in dict.fromkeys(actions) if action and action.fcurves]


def _movers_of(objects: list[bpy.types.Object]) -> list[bpy.types.Object]:
    """The objects, and all that they hang from or are bent by."""
    movers = list(objects)
    for mover in movers:  # It grows.
        others = [mover.parent]
        others += [getattr(modifier, "object", None) for modifier in mover.modifiers]
        others += [getattr(constraint, "target", None) for constraint in mover.constraints]
        movers += [other for other in dict.fromkeys(others) if other and other not in movers]
    return movers


class Player:
    """Plays the clips of some objects."""

    def __init__(self, scene: bpy.types.Scene, objects: list[bpy.types.Object]) -> None:
        self._scene = scene
        self._movers = _movers_of(objects)
        keys = [getattr(mover.data, "shape_keys", None) for mover in self._movers]
        self._actions = {owner: _actions_of(owner) for owner in self._movers + keys if owner}

    def clips(self) -> list[Clip]:
        """One for each action, and one for the scene if no action shows all that happens in it."""
        clips: dict[str, Clip] = {}
        for owner, actions in self._actions.items():
            for action in actions:
                start, end = action.frame_range
                frames = range(math.floor(start), math.ceil(end) + 1)
                clip = clips.setdefault(action.name, Clip(action.name, frames, action))
                clip.owners.append(owner)
        is_timed = any(modifier.type in TIMED_MODIFIERS
                       for mover in self._movers for modifier in mover.modifiers)
        playing = {owner.animation_data.action for owner in self._actions if owner.animation_data}
        if clips and not is_timed and not self._caches() and len(playing - {None}) < 2:
            return list(clips.values())
        frames = range(self._scene.frame_start, self._scene.frame_end + 1)
        return [*clips.values(), Clip(SCENE_CLIP, frames)]

    @contextmanager
    def playing(self, clip: Clip) -> Iterator[Iterator[int]]:
        """Gives the frames, going to each in turn. Afterwards all is as it was."""
        with ExitStack() as undo:
            undo.callback(self._scene.frame_set, self._scene.frame_current)
            for owner in self._actions:
                for holder, name in self._keyed_properties(owner):
                    _keep(undo, holder, name)
            # What the clip leaves alone is as in the rest pose, wherever the maker's cursor is.
            self._scene.frame_set(self._scene.frame_start)
            for owner in clip.owners:
                # A bone that this action leaves alone must not keep another action's pose.
                for holder, name in self._keyed_properties(owner):
                    if isinstance(holder, bpy.types.PoseBone) and name in BONE_AT_REST:
                        setattr(holder, name, BONE_AT_REST[name])
                if not owner.animation_data:
                    undo.callback(owner.animation_data_clear)
                data = owner.animation_data_create()
                _change(undo, data, "use_tweak_mode", False)
                _change(undo, data, "use_nla", False)
                _change(undo, data, "action", clip.action)
            yield self._step_through(clip.frames)

    def _step_through(self, frames: range) -> Iterator[int]:
        # A simulation is right only if it has run through every frame from its own start.
        first = min([frames.start, *(cache.frame_start for cache in self._caches())])
        for frame in range(first, frames.stop):
            self._scene.frame_set(frame)
            if frame in frames:
                yield frame

    def _caches(self) -> list[bpy.types.PointCache]:
        caches = [modifier.point_cache for mover in self._movers for modifier in mover.modifiers
                  if hasattr(modifier, "point_cache")]
        if self._scene.rigidbody_world and any(mover.rigid_body for mover in self._movers):
            caches.append(self._scene.rigidbody_world.point_cache)
        return caches

    def _keyed_properties(self, owner: bpy.types.ID) -> Iterator[tuple[Any, str]]:
        for path in {c.data_path for action in self._actions[owner] for c in action.fcurves}:
            holder_path, _, name = path.rpartition(".")
            try:
                holder = owner.path_resolve(holder_path) if holder_path else owner
            except ValueError:  # It keys something that is gone.
                continue
            if hasattr(holder, name):
                yield holder, name


def _keep(undo: ExitStack, holder: Any, name: str) -> None:
    """Puts a property back at the undoing."""
    was = getattr(holder, name)
    is_array = hasattr(was, "__len__") and not isinstance(was, str)
    undo.callback(setattr, holder, name, tuple(was) if is_array else was)


def _change(undo: ExitStack, holder: Any, name: str, value: Any) -> None:
    """Sets a property until the undoing."""
    _keep(undo, holder, name)
    setattr(holder, name, value)
