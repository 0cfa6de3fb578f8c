/* How large the exact count of one set will be, judged from a random sample of its memo. */
#pragma once

#include "model/tax/orders/memo.h"
#include "model/tax/orders/precedence.h"

typedef struct YkForecast YkForecast;

/* Takes a second at most, and ends as soon as the count is seen to be hopeless. */
YkForecast *yk_forecast_new(const YkPrecedence *precedence, const YkBudget *budget);
void yk_forecast_free(YkForecast *forecast);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkForecast, yk_forecast_free)

/* Whether the count would take more than the time or the memory of that budget. */
gboolean yk_forecast_is_hopeless(const YkForecast *forecast);

/* Roughly how much of the count `memo` holds, from 0 to 1. It never falls. */
double yk_forecast_progress(const YkForecast *forecast, const YkMemo *memo);
