/* What the model needs to know of an activity. Its folder defines `const YkActivity yk_ID_activity`
 * and `activities` in src/meson.build lists ID. */
#pragma once

#include "model/json.h"

typedef struct {
  const char *id;
  const char *title; /* marked with N_(), like the next */
  const char *rules; /* a few short paragraphs for the class */

  /* The set-up of a new page: a new JSON object, the same every time. */
  JsonNode *(*default_setup)(void);
  /* Optional: a set-up from text that a file or another activity sends. */
  JsonNode *(*setup_from_text)(const char *text, GError **error);

  /* The state before any move. `setup` and `move` may come from a file: check all of them. These
   * run on any thread, and must be quick and give the same result every time. */
  gpointer (*open)(JsonNode *setup, GError **error);
  gboolean (*apply)(gpointer state, JsonNode *move, GError **error);
  /* Optional: spares a new move the replay of all the moves before it. */
  gpointer (*copy)(gconstpointer state);
  GDestroyNotify free;

  /* Optional: the set-up keys that hold one class's work, ended by NULL. They and the moves are its
   * results, of which each class has its own. */
  const char *const *classwork;
  /* Optional: a text that is the same for every set-up of one board, in every release, or NULL if
   * `setup` has no valid board. Results are then tied to their board: another one hides them, and
   * the same one brings them back. */
  char *(*board)(JsonNode *setup);
  /* Optional, in its place: the set-up keys that must be as a class left them for it to find its
   * results again, ended by NULL. Without either, that is all of the set-up. */
  const char *const *board_keys;

  /* True of one activity: a new lesson opens on it, and it reads files of board text. */
  gboolean is_main;
} YkActivity;

/* In the order of the menus, ended by NULL. */
const YkActivity *const *yk_activities(void);

const YkActivity *yk_activity_main(void);

/* NULL if there is none with that id. */
const YkActivity *yk_activity_find(const char *id);

/* Its place in this table, and in the tables of the other layers. */
guint yk_activity_index(const YkActivity *activity);
