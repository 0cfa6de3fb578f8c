/* With -Dprecompile=true, read once for the window. */
#include <adwaita.h>
#include <json-glib/json-glib.h>
