/* One factor tree or two, which the class splits in its own way: by clicks, or by typing. */
#include "base/language.h"
#include "ui/primes/views.h"

struct _YkTreesView {
  YkNumberView parent;
};

G_DEFINE_FINAL_TYPE(YkTreesView, yk_trees_view, YK_TYPE_NUMBER_VIEW)

static YkFactorForest shown_forest(gpointer view) {
  return yk_factor_forest_after(&yk_view_primes(view)->forest,
                                yk_view_figure(view) == &yk_two_trees_figure ? 2 : 1,
                                yk_view_revealed(view));
}

/* While presenting, even the last split leaves the factorisation as a question. */
static void commit_forest(gpointer view, const YkFactorForest *forest) {
  if (yk_view_commit(view, yk_primes_with_forest(yk_view_page(view), forest), NULL))
    yk_view_reveal(view, yk_presenting() ? yk_factor_forest_split_count(forest)
                                         : yk_view_figure(view)->read_revealed(yk_view_page(view)));
}

static void split_another_way(YkView *view, YkFactorForest *forest, guint tree, guint index) {
  const YkFactorBranch branch = yk_factor_tree_at(forest->trees[tree], index);
  if (branch.number < 2 || yk_is_prime(branch.number)) {
    yk_view_reveal(view, YK_REVEAL_ALL);
    return;
  }
  const guint64 split = yk_factor_tree_next_split(forest->trees[tree], index);
  if (split == branch.split) {
    yk_notice(GTK_WIDGET(view), _("This number splits in only one way."));
    return;
  }
  yk_factor_forest_split(forest, tree, index, split);
  commit_forest(view, forest);
}

static void activate(YkView *view, guint64 id) {
  g_auto(YkFactorForest) forest = shown_forest(view);
  for (guint tree = 0; tree < forest.count; tree++)
    for (guint i = 0; i < forest.trees[tree]->len; i++)
      if (yk_branch_id(&forest, tree, i) == id) {
        split_another_way(view, &forest, tree, i);
        return;
      }
}

static void on_split(YkTreesView *self, const char *text, YkField *field) {
  g_autoptr(GError) error = NULL;
  g_auto(YkFactorForest) forest = shown_forest(self);
  if (yk_field_is_blank(field))
    return;
  if (!yk_factor_forest_split_as_typed(&forest, text, &error)) {
    yk_field_refuse(field, error);
    return;
  }
  yk_field_show(field, "");
  commit_forest(self, &forest);
}

static void yk_trees_view_class_init(YkTreesViewClass *class) {
  YK_NUMBER_VIEW_CLASS(class)->advice =
      N_("Click a number to split it, and again for another way.");
  YK_NUMBER_VIEW_CLASS(class)->activate = activate;
}

static void yk_trees_view_init(YkTreesView *self) {
  YkField *field = yk_number_view_add_field(self, yk_number_view_add_tool, _("Pupil’s split"),
                                            G_CALLBACK(on_split));
  gtk_entry_set_placeholder_text(GTK_ENTRY(field), "□ × □");
}
