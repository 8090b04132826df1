"""Exports the selection with its actions as a Farhearth model."""

import shutil
from pathlib import Path

import bpy
from bpy_extras.io_utils import ExportHelper

from .exporting import export_selection
from .recording import ExportError

bl_info = {
    "name": "Farhearth model",
    "description": "Exports the selection with its actions as a .fhmodel file",
    "version": (0, 1, 0),
    "blender": (3, 4, 0),
    "location": "File > Export, and the Farhearth tab of the 3D view's sidebar",
    "category": "Import-Export",
}

ENDING = ".fhmodel"


def program_of(context: bpy.types.Context) -> str:
    given: str = context.preferences.addons[__package__].preferences.program
    found = shutil.which(str(bpy.path.abspath(given)) if given else "farhearth")
    if not found:
        raise ExportError(f"There is no program '{given or 'farhearth'}'; "
                          "say where it is in the add-on's preferences")
    return found


class FarhearthPreferences(bpy.types.AddonPreferences):
    bl_idname = __package__
    # Blender reads properties from the annotations, where a type checker expects types.
    __annotations__ = {
        "program": bpy.props.StringProperty(
            name="Program", subtype="FILE_PATH",
            description="The farhearth program, if it is not on the PATH"),
    }

    def draw(self, context: bpy.types.Context) -> None:
        self.layout.prop(self, "program")


class ExportModel(bpy.types.Operator, ExportHelper):
    """Export the selection with its actions as a Farhearth model"""

    bl_idname = "export_scene.farhearth"
    bl_label = "Export Farhearth Model"
    filename_ext = ENDING
    __annotations__ = {
        "filter_glob": bpy.props.StringProperty(default="*" + ENDING, options={"HIDDEN"}),
        "triangles": bpy.props.IntProperty(
            name="Triangles", min=0,
            description="Simplify the model to no more than this many; 0 keeps them all"),
        "outline": bpy.props.BoolProperty(name="Outline", default=True),
    }

    @classmethod
    def poll(cls, context: bpy.types.Context) -> bool:
        return bool(context.selected_objects) and context.mode in {"OBJECT", "POSE"}

    def execute(self, context: bpy.types.Context) -> set[str]:
        options = ["--triangles", str(self.triangles)] if self.triangles else []
        if not self.outline:
            options.append("--no-outline")
        try:
            if not self.filepath:
                raise ExportError("Save the .blend file first, or use File > Export")
            output = Path(bpy.path.abspath(self.filepath))
            remarks = export_selection(context, program_of(context), output, options)
        except ExportError as error:
            self.report({"ERROR"}, str(error))
            return {"CANCELLED"}
        context.scene.farhearth_output = self.filepath
        for remark in remarks:
            self.report({"WARNING"}, remark)
        self.report({"INFO"}, f"Wrote {output}")
        return {"FINISHED"}


class ExportPanel(bpy.types.Panel):
    """One click exports to the last file, or at first to one beside the .blend file."""

    bl_idname = "VIEW3D_PT_farhearth"
    bl_label = bl_category = "Farhearth"
    bl_space_type = "VIEW_3D"
    bl_region_type = "UI"

    def draw(self, context: bpy.types.Context) -> None:
        beside = str(Path(bpy.data.filepath).with_suffix(ENDING)) if bpy.data.filepath else ""
        output = context.scene.farhearth_output or beside
        self.layout.prop(context.scene, "farhearth_output", text="")
        self.layout.operator_context = "EXEC_DEFAULT" if output else "INVOKE_DEFAULT"
        self.layout.operator(ExportModel.bl_idname, text="Export Selection").filepath = output


CLASSES = (FarhearthPreferences, ExportModel, ExportPanel)


def draw_menu_entry(menu: bpy.types.Menu, context: bpy.types.Context) -> None:
    menu.layout.operator(ExportModel.bl_idname, text=f"Farhearth Model ({ENDING})")


def register() -> None:
    for kind in CLASSES:
        bpy.utils.register_class(kind)
    bpy.types.Scene.farhearth_output = bpy.props.StringProperty(
        name="Farhearth Model", subtype="FILE_PATH")
    bpy.types.TOPBAR_MT_file_export.append(draw_menu_entry)


def unregister() -> None:
    bpy.types.TOPBAR_MT_file_export.remove(draw_menu_entry)
    del bpy.types.Scene.farhearth_output
    for kind in reversed(CLASSES):
        bpy.utils.unregister_class(kind)
