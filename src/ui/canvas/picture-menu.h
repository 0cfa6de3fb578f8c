/* The button whose menu exports or copies a canvas's picture. It hides while presenting. */
#pragma once

#include "ui/canvas/canvas.h"

#define YK_TYPE_PICTURE_MENU (yk_picture_menu_get_type())
G_DECLARE_FINAL_TYPE(YkPictureMenu, yk_picture_menu, YK, PICTURE_MENU, GtkBox)

GtkWidget *yk_picture_menu_new(YkCanvas *canvas);
