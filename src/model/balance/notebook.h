/* The rules of the balance: what is still possible, and what a weighing can tell.
 * Balls are numbered from 1, and lists of balls are rising YkCards. */
#pragma once

#include "base/cards.h"

#define YK_MAX_BALLS 1000
#define YK_UNSOLVABLE G_MAXUINT

typedef enum {
  YK_BALL_NORMAL,
  YK_BALL_MAYBE_HEAVY = 1,
  YK_BALL_MAYBE_LIGHT = 2,
  YK_BALL_MAYBE_EITHER = YK_BALL_MAYBE_HEAVY | YK_BALL_MAYBE_LIGHT,
} YkSuspicion;

#define YK_SUSPICIONS 4

typedef enum { YK_LEFT_DOWN, YK_LEVEL, YK_RIGHT_DOWN } YkTilt;

#define YK_TILTS 3

typedef struct {
  guint ball;
  gboolean heavy;
} YkOddBall;

static inline gboolean yk_odd_ball_equal(YkOddBall a, YkOddBall b) {
  return a.ball == b.ball && a.heavy == b.heavy;
}

typedef struct {
  YkCards *left, *right;
} YkPans;

YkPans yk_pans_new(void);
YkPans yk_pans_copy(const YkPans *pans);
void yk_pans_clear(YkPans *pans);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(YkPans, yk_pans_clear)

/* Whether each ball is one of the first `balls`, and on one pan only; if not, why. */
gboolean yk_pans_check_balls(const YkPans *pans, guint balls, GError **error);

/* The same, and whether the pans hold as many balls each, and any. */
gboolean yk_pans_check(const YkPans *pans, guint balls, GError **error);

YkTilt yk_pans_tilt(const YkPans *pans, YkOddBall odd);

/* "left_down", "level" or "right_down", as files and JSON have it. */
const char *yk_tilt_id(YkTilt tilt);

/* A plain value. */
typedef struct {
  guint balls;
  guint count[YK_SUSPICIONS];         /* how many balls are under each suspicion */
  guint8 suspicion[YK_MAX_BALLS + 1]; /* a YkSuspicion for each ball */
} YkNotebook;

/* With `unknown`, the odd ball may be lighter too. */
YkNotebook yk_notebook_new(guint balls, gboolean unknown);

/* `pans` have passed yk_pans_check_balls(). If `tilt` cannot happen, no case is left. */
YkNotebook yk_notebook_after(const YkNotebook *notebook, const YkPans *pans, YkTilt tilt);

/* A ball that may be heavier or lighter is two cases. */
guint yk_notebook_cases(const YkNotebook *notebook);

/* The case at `index`, by ball and heavier first. */
YkOddBall yk_notebook_case(const YkNotebook *notebook, guint index);

gboolean yk_notebook_allows(const YkNotebook *notebook, YkOddBall odd);

/* The balls under exactly `suspicion`. The caller frees them. */
YkCards *yk_notebook_balls(const YkNotebook *notebook, YkSuspicion suspicion);

/* The fewest weighings that are sure to leave one case, or YK_UNSOLVABLE. */
guint yk_notebook_weighings_needed(const YkNotebook *notebook);

/* The tilt that leaves the most weighings to do, and of those the most cases. `chance` breaks ties.
 */
YkTilt yk_notebook_worst_tilt(const YkNotebook *notebook, const YkPans *pans, guint chance);
