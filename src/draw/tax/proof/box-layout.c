/* Frames stand side by side on shelves. All frames of a shelf put their cards in the same number of
 * rows, and the frames inside a frame stand to the left of its own cards. */
#include "draw/tax/proof/box-layout.h"

#include "draw/tax/proof/signs.h"

#include <math.h>

#define FRAME_GAP 10.0
#define TAG_DROP 9.0 /* how far a tag hangs below its card */
#define MOST_ON_A_SHELF 6
#define NONE G_MAXUINT

typedef struct {
  guint cards, parent, first_inner, next; /* `next` has the same parent */
  guint64 largest;
  double head_height;
} Frame;

/* The best way to shelve the frames from one on. */
typedef struct {
  guint count, rows; /* of the first shelf */
  double width, height, total_height;
} Shelf;

typedef struct {
  const YkBoxPlan *plan;
  Frame *frames;
  GArray *outer; /* of guint: the frames that are in no other */
  Shelf *shelves;
  double card; /* its height */
  YkBoxLayout *layout;
  guint most_cards; /* in one frame */
} Arranging;

guint *yk_innermost_boxes(const YkBoard *board, const YkBoxes *boxes, guint count) {
  guint *frame_of = g_new0(guint, yk_board_size(board));
  for (guint i = 0; i < yk_board_size(board); i++)
    frame_of[i] = count;
  for (guint box = count; box-- > 0;) {
    const YkCards *cards = yk_boxes_at(boxes, box)->cards;
    for (guint i = 0; i < cards->len; i++)
      frame_of[yk_cards_find(yk_board_cards(board), yk_cards_at(cards, i))] = box;
  }
  return frame_of;
}

static guint divided(guint count, guint by) {
  return (count + by - 1) / by;
}

static void find_frames(Arranging *a) {
  const YkBoxPlan *plan = a->plan;
  for (guint f = 0; f <= plan->count; f++) {
    const YkCards *keys = f < plan->count ? yk_boxes_at(plan->boxes, f)->keys : NULL;
    const guint lines = keys ? MAX(1, divided(keys->len, YK_FRAME_KEYS_IN_A_LINE)) : 1;
    a->frames[f] = (Frame){0, NONE, NONE, NONE, .head_height = lines * (YK_FRAME_LINE + 3) + 3};
  }
  for (guint i = 0; i < yk_board_size(plan->board); i++) {
    Frame *frame = &a->frames[a->layout->frame_of[i]];
    frame->cards++;
    frame->largest = yk_board_card(plan->board, i);
    a->most_cards = MAX(a->most_cards, frame->cards);
  }
  for (guint f = plan->count; f-- > 0;) {
    const guint64 card = yk_cards_at(yk_boxes_at(plan->boxes, f)->cards, 0);
    for (guint later = f + 1; later < plan->count && a->frames[f].parent == NONE; later++)
      if (yk_cards_find(yk_boxes_at(plan->boxes, later)->cards, card) >= 0) {
        a->frames[f].parent = later;
        a->frames[f].next = a->frames[later].first_inner;
        a->frames[later].first_inner = f;
      }
  }
  for (guint f = 0; f <= plan->count; f++)
    if (plan->last_only
            ? f + 1 == plan->count
            : a->frames[f].parent == NONE && (f < plan->count || a->frames[f].cards > 0))
      g_array_append_val(a->outer, f);
}

static double card_width(const Arranging *a, guint f) {
  const guint64 largest = a->frames[f].largest;
  return MAX(a->card, a->card < YK_LOWEST_USUAL_CARD ? yk_large_card_width(largest, a->card)
                                                     : yk_card_width(largest, a->card));
}

static YkPoint pitch(const Arranging *a, guint f) {
  const double gap = a->card * 0.12, scale = yk_tag_scale(a->card), tag = a->plan->tags[f] * scale;
  return (YkPoint){MAX(card_width(a, f) + gap, tag + 2),
                   a->card + gap + (tag > 0 ? TAG_DROP * scale : 0)};
}

/* Of the frame's own cards. */
static YkPoint grid_size(const Arranging *a, guint f, guint rows) {
  const guint cards = a->frames[f].cards, columns = divided(cards, rows);
  if (cards == 0)
    return (YkPoint){0, 0};
  return (YkPoint){columns * pitch(a, f).x, divided(cards, columns) * pitch(a, f).y};
}

static YkPoint frame_size(const Arranging *a, guint f, guint rows);

static YkPoint content_size(const Arranging *a, guint f, guint rows) {
  YkPoint size = grid_size(a, f, rows);
  for (guint inner = a->frames[f].first_inner; inner != NONE; inner = a->frames[inner].next) {
    const YkPoint its = frame_size(a, inner, rows);
    size = (YkPoint){size.x + its.x + FRAME_GAP, MAX(size.y, its.y + 4)};
  }
  return size;
}

static YkPoint frame_size(const Arranging *a, guint f, guint rows) {
  const YkPoint content = content_size(a, f, rows);
  return (YkPoint){MAX(content.x, a->plan->heads[f]) + 2 * YK_FRAME_PADDING,
                   a->frames[f].head_height + content.y + YK_FRAME_PADDING};
}

static guint outer_at(const Arranging *a, guint index) {
  return g_array_index(a->outer, guint, index);
}

/* In as few rows as fit the width, or else as narrow as it gets. */
static Shelf fill_shelf(const Arranging *a, guint first, guint count, double width) {
  Shelf best = {.width = INFINITY};
  for (guint rows = 1; rows <= 2 * a->most_cards && best.width > width; rows += 1 + rows / 8) {
    Shelf shelf = {count, rows, -FRAME_GAP};
    for (guint i = first; i < first + count; i++) {
      const YkPoint size = frame_size(a, outer_at(a, i), rows);
      shelf.width += size.x + FRAME_GAP;
      shelf.height = MAX(shelf.height, size.y);
    }
    if (shelf.width < best.width)
      best = shelf;
  }
  return best;
}

/* Returns the size of all the shelves. */
static YkPoint shelve(Arranging *a, double width) {
  const guint count = a->outer->len;
  a->shelves[count] = (Shelf){.total_height = -FRAME_GAP};
  for (guint first = count; first-- > 0;)
    for (guint taken = 1; taken <= MIN(MOST_ON_A_SHELF, count - first); taken++) {
      Shelf shelf = fill_shelf(a, first, taken, width);
      shelf.total_height = shelf.height + FRAME_GAP + a->shelves[first + taken].total_height;
      if (taken == 1 ||
          (shelf.width <= width && shelf.total_height < a->shelves[first].total_height))
        a->shelves[first] = shelf;
    }
  YkPoint size = {0, a->shelves[0].total_height};
  for (guint i = 0; i < count; i += a->shelves[i].count)
    size.x = MAX(size.x, a->shelves[i].width);
  return size;
}

static void place_frame(const Arranging *a, guint f, guint rows, YkRect frame) {
  a->layout->frames[f] = frame;
  const YkPoint content = content_size(a, f, rows), grid = grid_size(a, f, rows),
                step = pitch(a, f);
  const double top = frame.y + a->frames[f].head_height + 2;
  const double middle = (top + frame.y + frame.height - YK_FRAME_PADDING / 2) / 2;
  double x = frame.x + (frame.width - content.x + (grid.x > 0 ? 0 : FRAME_GAP)) / 2;
  for (guint inner = a->frames[f].first_inner; inner != NONE; inner = a->frames[inner].next) {
    const YkPoint size = frame_size(a, inner, rows);
    place_frame(a, inner, rows, (YkRect){x, middle - size.y / 2, size.x, size.y});
    x += size.x + FRAME_GAP;
  }
  const guint columns = MAX(1, divided(a->frames[f].cards, rows));
  const double width = card_width(a, f);
  for (guint i = 0, n = 0; i < yk_board_size(a->plan->board); i++) {
    if (a->layout->frame_of[i] != f)
      continue;
    const guint row = n / columns, column = n++ % columns;
    a->layout->cards[i] =
        (YkRect){x + column * step.x + (step.x - width) / 2,
                 middle - grid.y / 2 + row * step.y + a->card * 0.04, width, a->card};
  }
}

/* Every shelf is stretched to the width of the widest. */
static void place(const Arranging *a, YkRect bounds) {
  double y = bounds.y;
  for (guint first = 0; first < a->outer->len; first += a->shelves[first].count) {
    const Shelf *shelf = &a->shelves[first];
    const double gaps = (shelf->count - 1) * FRAME_GAP;
    const double stretch = (bounds.width - gaps) / (shelf->width - gaps);
    double x = bounds.x;
    for (guint i = first; i < first + shelf->count; i++) {
      const double width = frame_size(a, outer_at(a, i), shelf->rows).x * stretch;
      place_frame(a, outer_at(a, i), shelf->rows, (YkRect){x, y, width, shelf->height});
      x += width + FRAME_GAP;
    }
    y += shelf->height + FRAME_GAP;
  }
}

YkBoxLayout *yk_box_layout_new(const YkBoxPlan *plan, YkRect area) {
  YkBoxLayout *layout = g_new(YkBoxLayout, 1);
  layout->frames = g_new0(YkRect, plan->count + 1);
  layout->cards = g_new0(YkRect, yk_board_size(plan->board));
  layout->frame_of = yk_innermost_boxes(plan->board, plan->boxes, plan->count);
  g_autofree Frame *frames = g_new0(Frame, plan->count + 1);
  g_autofree Shelf *shelves = g_new0(Shelf, plan->count + 2);
  g_autoptr(GArray) outer = g_array_new(FALSE, FALSE, sizeof(guint));
  Arranging a = {plan, frames, outer, shelves, plan->largest, layout};
  find_frames(&a);
  YkPoint size = shelve(&a, area.width);
  while ((size.x > area.width || size.y > area.height) && a.card > plan->least) {
    a.card = MAX(a.card - 2, plan->least);
    size = shelve(&a, area.width);
  }
  layout->bounds =
      yk_rect_around(yk_rect_centre(area), MAX(size.x, MIN(area.width, size.x * 1.12)), size.y);
  layout->bounds.x = MAX(layout->bounds.x, area.x);
  layout->bounds.y = MAX(layout->bounds.y, area.y);
  place(&a, layout->bounds);
  return layout;
}

void yk_box_layout_free(YkBoxLayout *layout) {
  g_free(layout->frames);
  g_free(layout->cards);
  g_free(layout->frame_of);
  g_free(layout);
}
