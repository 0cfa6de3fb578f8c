/* Walker's tidy trees, made linear as in Buchheim, Jünger and Leipert, "Improving Walker's
 * algorithm to run in linear time" (2002). "Left" and "right" are along a level. */
#include "draw/tree/tree-layout.h"

#include <math.h>

typedef struct Slot Slot;

struct Slot {
  Slot *parent, *first, *last, *before, *after;
  Slot *thread;   /* for a leaf, the next node down the outline that it lies on */
  Slot *ancestor; /* the root of the last subtree whose right outline held this node */
  guint number;   /* among its siblings */
  double breadth;
  double middle;        /* where it stands, in its children's frame */
  double place;         /* in the frame that it shares with its siblings */
  double offset;        /* from the next level's frame to its own */
  double shift, change; /* moves still owed to the siblings between two that collided */
};

/* A walk down one side of a subtree. */
typedef struct {
  Slot *at;
  double offset;
} Outline;

YkTreeLayout *yk_tree_layout_new(void) {
  return g_array_new(FALSE, FALSE, sizeof(YkTreeNode));
}

guint yk_tree_layout_add(YkTreeLayout *tree, guint parent, double width, double height) {
  g_assert(parent == YK_TREE_NO_PARENT || parent < tree->len);
  guint depth = parent == YK_TREE_NO_PARENT ? 0 : yk_tree_layout_node(tree, parent)->depth + 1;
  YkTreeNode node = {.parent = parent, .depth = depth, .width = width, .height = height};
  g_array_append_val(tree, node);
  return tree->len - 1;
}

static Slot *next_left(const Slot *slot) {
  return slot->first ? slot->first : slot->thread;
}

static Slot *next_right(const Slot *slot) {
  return slot->last ? slot->last : slot->thread;
}

static void step(Outline *outline, Slot *next) {
  outline->offset += outline->at->offset;
  outline->at = next;
}

/* Continues the shorter outline `end` at `next`, which lies below `longer`. */
static void join(Outline end, Outline longer, Slot *next) {
  end.at->thread = next;
  end.at->offset = longer.offset + longer.at->offset - end.offset;
}

static void push_apart(Slot *left, Slot *right, double distance) {
  double share = distance / (right->number - left->number);
  left->change += share;
  right->change -= share;
  right->shift += distance;
  right->place += distance;
  right->offset += distance;
}

/* Moves the subtree of `slot` clear of those before it. `deepest` is the last of those siblings to
 * have reached further down than all before it; returns the same with `slot` counted in. */
static Slot *clear_of_siblings(Slot *slot, Slot *deepest, double gap) {
  Outline far_left = {slot->parent->first}, left = {slot->before};
  Outline right = {slot}, far_right = {slot};
  while (next_right(left.at) && next_left(right.at)) {
    step(&far_left, next_left(far_left.at));
    step(&left, next_right(left.at));
    step(&right, next_left(right.at));
    step(&far_right, next_right(far_right.at));
    far_right.at->ancestor = slot;
    double overlap = left.at->place + left.offset + (left.at->breadth + right.at->breadth) / 2 +
                     gap - (right.at->place + right.offset);
    if (overlap > 0) {
      Slot *owner = left.at->ancestor;
      push_apart(owner->parent == slot->parent ? owner : deepest, slot, overlap);
      right.offset += overlap;
      far_right.offset += overlap;
    }
  }
  if (next_left(right.at)) {
    join(far_left, right, next_left(right.at));
    return slot;
  }
  if (next_right(left.at))
    join(far_right, left, next_right(left.at));
  return deepest;
}

static void pay_shifts(const Slot *parent) {
  double shift = 0, change = 0;
  for (Slot *child = parent->last; child; child = child->before) {
    child->place += shift;
    child->offset += shift;
    change += child->change;
    shift += child->shift + change;
  }
}

static void arrange_children(Slot *parent, YkTreeGaps gaps) {
  Slot *deepest = parent->first;
  if (!deepest)
    return;
  deepest->place = deepest->middle;
  for (Slot *child = deepest->after; child; child = child->after) {
    const Slot *before = child->before;
    child->place = before->place + (before->breadth + child->breadth) / 2 + gaps.siblings;
    child->offset = child->place - child->middle;
    deepest = clear_of_siblings(child, deepest, gaps.cousins);
  }
  pay_shifts(parent);
  parent->middle = (parent->first->place + (gaps.flush ? parent->first : parent->last)->place) / 2;
}

static void adopt(Slot *parent, Slot *child) {
  child->parent = parent;
  child->ancestor = child;
  child->before = parent->last;
  if (parent->last) {
    parent->last->after = child;
    child->number = parent->last->number + 1;
  } else {
    parent->first = child;
  }
  parent->last = child;
}

/* Returns the breadth of the whole. */
static double place_along_levels(YkTreeLayout *tree, gboolean down, YkTreeGaps gaps) {
  YkTreeNode *nodes = (YkTreeNode *)tree->data;
  /* The last slot is a parent for the roots. */
  g_autofree Slot *slots = g_new0(Slot, tree->len + 1);
  for (guint i = 0; i < tree->len; i++) {
    slots[i].breadth = down ? nodes[i].width : nodes[i].height;
    adopt(&slots[MIN(nodes[i].parent, tree->len)], &slots[i]);
  }
  /* Children come after their parents, so going backwards is going from the leaves up. */
  for (guint i = tree->len; i-- > 0;)
    arrange_children(&slots[i], gaps);
  arrange_children(&slots[tree->len], gaps);

  double low = INFINITY, high = -INFINITY;
  for (Slot *slot = slots; slot < slots + tree->len; slot++) {
    slot->place += slot->parent->offset;
    slot->offset += slot->parent->offset;
    low = MIN(low, slot->place - slot->breadth / 2);
    high = MAX(high, slot->place + slot->breadth / 2);
  }
  for (guint i = 0; i < tree->len; i++)
    *(down ? &nodes[i].x : &nodes[i].y) = slots[i].place - low;
  return high - low;
}

/* Returns the length of the whole, from the roots to the deepest level. */
static double place_levels(YkTreeLayout *tree, gboolean down, double gap) {
  YkTreeNode *nodes = (YkTreeNode *)tree->data;
  g_autofree double *level = g_new0(double, tree->len);
  guint levels = 0;
  for (guint i = 0; i < tree->len; i++) {
    level[nodes[i].depth] = MAX(level[nodes[i].depth], down ? nodes[i].height : nodes[i].width);
    levels = MAX(levels, nodes[i].depth + 1);
  }
  double start = 0;
  for (guint depth = 0; depth < levels; depth++) {
    double thickness = level[depth];
    level[depth] = start + thickness / 2;
    start += thickness + gap;
  }
  for (guint i = 0; i < tree->len; i++)
    *(down ? &nodes[i].y : &nodes[i].x) = level[nodes[i].depth];
  return start - gap;
}

YkTreeSize yk_tree_layout_place(YkTreeLayout *tree, YkTreeDirection direction, YkTreeGaps gaps) {
  if (tree->len == 0)
    return (YkTreeSize){0, 0};
  gboolean down = direction == YK_TREE_DOWN;
  double breadth = place_along_levels(tree, down, gaps);
  double length = place_levels(tree, down, gaps.levels);
  return down ? (YkTreeSize){breadth, length} : (YkTreeSize){length, breadth};
}
