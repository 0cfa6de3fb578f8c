/* How large the exact count of one set will be, judged from a random sample of its memo. */
#pragma once

#include "model/tax/orders/memo.h"
#include "model/tax/orders/precedence.h"

typedef struct {
  double groups, moves; /* that the count goes through */
  double bytes;         /* of the whole memo */
} YkCountSize;

typedef struct YkForecast YkForecast;

/* Takes a second at most, and a small share of what the count would take. */
YkForecast *yk_forecast_new(const YkPrecedence *precedence, const YkBudget *budget);
void yk_forecast_free(YkForecast *forecast);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkForecast, yk_forecast_free)

/* A trial that time cut off counts as finding nothing, so a doubtful count is still tried. */
YkCountSize yk_forecast_size(const YkForecast *forecast);

/* Roughly how much of the count `memo` holds, from 0 to 1. It never falls. */
double yk_forecast_progress(const YkForecast *forecast, const YkMemo *memo);
