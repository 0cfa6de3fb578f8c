/* With -Dprecompile=true, read once for each library below the window. */
#include <json-glib/json-glib.h>
