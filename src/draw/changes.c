#include "draw/changes.h"

#include "draw/shape.h"

#define MOST_AREAS 24

static guint64 mix(guint64 hash, gconstpointer bytes, gsize size) {
  for (gsize i = 0; i < size; i++)
    hash = (hash ^ ((const guchar *)bytes)[i]) * G_GUINT64_CONSTANT(0x100000001B3); /* FNV-1a */
  return hash;
}

#define MIX(hash, value) mix(hash, &(value), sizeof(value))

static guint64 mix_pen(guint64 hash, const YkShape *shape) {
  const double sizes[] = {shape->pen.width, shape->pen.dashed, shape->pen.arrow, shape->radius};
  hash = MIX(MIX(MIX(hash, sizes), shape->pen.fill), shape->pen.stroke);
  return mix(hash, shape->data, shape->points * sizeof(YkPoint));
}

static guint64 mix_font(guint64 hash, const YkShape *shape) {
  const double sizes[] = {shape->font.size, shape->font.align, shape->font.bold,
                          shape->font.markup};
  return mix(MIX(MIX(hash, sizes), shape->font.ink), shape->data, strlen(shape->data));
}

/* Equal for shapes that paint the same. */
static guint64 fingerprint(const YkShape *shape) {
  guint64 hash = MIX(MIX(G_GUINT64_CONSTANT(0xCBF29CE484222325), shape->kind), shape->box);
  if (shape->kind == YK_SHAPE_DETAIL)
    return mix(MIX(hash, shape->detail), shape->data, shape->detail_size);
  if (shape->kind == YK_SHAPE_SCENE)
    return MIX(hash, shape->data);
  return shape->kind < YK_SHAPE_TEXT ? mix_pen(hash, shape) : mix_font(hash, shape);
}

static YkRect area_of(YkPainting painting, const YkShape *shape) {
  YkRect area = yk_rect_inset(yk_shape_reach(shape), -YK_SHAPE_OVERHANG);
  if (!yk_shape_is_moved(shape, painting.scene, painting.places))
    return area;
  YkRect home = yk_scene_item(painting.scene, (guint)shape->item)->bounds;
  YkRect place = painting.places[shape->item];
  double across = place.width / MAX(home.width, 1e-6), down = place.height / MAX(home.height, 1e-6);
  return (YkRect){place.x + (area.x - home.x) * across, place.y + (area.y - home.y) * down,
                  area.width * across, area.height * down};
}

/* Joins `area` with those that it overlaps. FALSE once there are too many. */
static gboolean add_area(GArray *areas, YkRect area) {
  for (guint i = areas->len; i-- > 0;) {
    if (yk_rect_overlaps(area, g_array_index(areas, YkRect, i))) {
      area = yk_rect_union(area, g_array_index(areas, YkRect, i));
      i = g_array_remove_index_fast(areas, i)->len;
    }
  }
  return g_array_append_val(areas, area)->len <= MOST_AREAS;
}

GArray *yk_changes_between(YkPainting before, YkPainting after) {
  guint old_count = 0, new_count = 0;
  const YkShape *old = yk_scene_shapes(before.scene, &old_count);
  const YkShape *new = yk_scene_shapes(after.scene, &new_count);
  g_autofree guint64 *prints = g_new(guint64, old_count);
  g_autoptr(GHashTable) still = g_hash_table_new(g_int64_hash, g_int64_equal);
  for (guint i = 0; i < old_count; i++) {
    prints[i] = fingerprint(&old[i]);
    if (!yk_shape_is_moved(&old[i], before.scene, before.places))
      g_hash_table_add(still, &prints[i]);
  }

  /* Shapes cover those before them, so two match only if the matches stay in order. */
  g_autoptr(GArray) areas = g_array_new(FALSE, FALSE, sizeof(YkRect));
  gboolean few = TRUE;
  guint next = 0;
  for (guint i = 0; few && i < new_count; i++) {
    guint64 print = fingerprint(&new[i]);
    const guint64 *twin = g_hash_table_lookup(still, &print);
    if (!twin || twin < prints + next || yk_shape_is_moved(&new[i], after.scene, after.places)) {
      few = add_area(areas, area_of(after, &new[i]));
      continue;
    }
    for (; few && prints + next < twin; next++)
      few = add_area(areas, area_of(before, &old[next]));
    next++;
  }
  for (; few && next < old_count; next++)
    few = add_area(areas, area_of(before, &old[next]));
  return few ? g_steal_pointer(&areas) : NULL;
}
