/* The rules of probability, worked with one experiment's numbers, for the screen and the CLI.
 *
 * A formula is plain text, with a space between its terms. A term that holds "/" is a fraction, and
 * may be set as one. */
#pragma once

#include "model/probability/chances.h"

typedef enum {
  YK_WORKING_SUM,
  YK_WORKING_PRODUCT,
  YK_WORKING_CONDITIONAL,
  YK_WORKING_BAYES,
  YK_WORKING_INDEPENDENT,
  YK_WORKING_EXCLUSIVE,
  YK_WORKINGS,
} YkWorkingKind;

typedef struct {
  char *rule;   /* in general: "P(A∪B) = P(A) + P(B) − P(A∩B)" */
  char *worked; /* how it goes on: "= 1/2 + 1/2 − 1/5 = 4/5"; NULL where it is undefined */
} YkWorkedLine;

typedef struct {
  const char *title;
  YkWorkedLine lines[2];
  guint line_count;
  GString *verdict; /* sentences, which are answers too; may be empty */
} YkWorkedRule;

YkWorkedRule *yk_worked_rule_new(const YkChances *chances, YkWorkingKind kind);
void yk_worked_rule_free(YkWorkedRule *working);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkWorkedRule, yk_worked_rule_free)

/* The sentence that says why P(event | given) is undefined. The caller frees it. */
char *yk_undefined_text(YkEvent event, YkEvent given);

/* What the first four rules come to, and the last two, each in a line. The caller frees them. */
char *yk_formulas_answer(const YkChances *chances);
char *yk_independence_answer(const YkChances *chances);
