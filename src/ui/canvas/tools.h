/* The buttons for a canvas: zoom out, fit and zoom in, unless the picture fits, and a menu that
 * exports or copies it, unless presenting. In a template it is a "YkCanvasTools" whose property
 * "canvas" names the canvas. */
#pragma once

#include <gtk/gtk.h>

#define YK_TYPE_CANVAS_TOOLS (yk_canvas_tools_get_type())
G_DECLARE_FINAL_TYPE(YkCanvasTools, yk_canvas_tools, YK, CANVAS_TOOLS, GtkBox)
